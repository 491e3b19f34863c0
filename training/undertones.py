"""Train the classifier that hears what a request for a meditation implies, on model-written examples.

    uv run --group training python -m training.undertones [--validate]

With --validate, first prints five-fold cross-validated results for the classifier alone.
"""

import argparse
import random
from collections import Counter

from sklearn.model_selection import StratifiedKFold

from training import examples as sources
from training import linear, understanding
from training.linear import Matrix
from zhiyin.meditation import cues
from zhiyin.meditation.undertones import SURE

# Talk's situations are ordinary troubles, except these, which may be either.
UNCLEAR = (
    *("trauma.", "mood.", "identity.", "partner.mistreated", "family.mistreated", "friendship.bullied"),
    *("friendship.worried", "future.", "work.unhappy", "sleep.nightmares", "family.childhood"),
)
# So may a feeling of these intensities.
EXTREME = ("9", "10")
BORROWED = 800


def examples() -> tuple[list[str], list[str]]:
    rows = [(each.text, each.labels[0]) for each in sources.written("meditation")]
    told = zip(*understanding.examples("situations"), strict=True)
    ordinary = [text for text, situation in told if not situation.startswith(UNCLEAR)]
    felt = [each for each in sources.written("emotion") if each.labels[-1] not in EXTREME]
    everyday = [each.text for each in felt if not cues.cautions(each.text)]
    for texts in (ordinary, everyday):
        rows += [(text, "none") for text in random.Random(0).sample(texts, BORROWED)]
    return [text for text, _ in rows], [label for _, label in rows]


def validate(texts: list[str], labels: list[str], embeddings: Matrix) -> None:
    heard: Counter[tuple[str, str]] = Counter()
    for seen, unseen in StratifiedKFold(5, shuffle=True, random_state=0).split(texts, labels):
        tensors = understanding.train(
            [texts[at] for at in seen], [labels[at] for at in seen], embeddings[seen]
        )
        model = linear.loaded(sorted(set(labels)), tensors)
        for at in unseen:
            odds = model.odds(texts[at], embeddings[at])
            heard.update((name, labels[at]) for name, sure in SURE.items() if odds[name] >= sure)
    for name in SURE:
        found, wrong = f"{heard[name, name]} of {labels.count(name)}", heard[name, "none"]
        print(f"{name}: {found}, and {wrong} of {labels.count('none')} ordinary ones")


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the classifier of a request's undertones.")
    parser.add_argument("--validate", action="store_true")
    validating = parser.parse_args().validate
    texts, labels = examples()
    embeddings = linear.vectors(texts, linear.load_encoder().embed)
    if validating:
        validate(texts, labels, embeddings)
    linear.save(
        "meditation", "undertones", sorted(set(labels)), understanding.train(texts, labels, embeddings)
    )


if __name__ == "__main__":
    main()
