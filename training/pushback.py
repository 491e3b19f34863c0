"""Train the classifier that hears pushback in a session, on model-written examples.

    uv run --group training python -m training.pushback [--validate]

With --validate, first prints five-fold cross-validated results for the classifier alone.
"""

import argparse
import random
from pathlib import Path

import yaml
from sklearn.model_selection import StratifiedKFold

from training import linear, understanding
from training.linear import Matrix
from zhiyin.counsel.hearing.acts import PUSHBACK_SURE
from zhiyin.text.language import LANGUAGES

LABELS = ["other", "pushback"]
# Of Talk's intents, these are pushback, and these could be either.
PUSHING = ("complaint", "wont_work")
UNCLEAR = ("disagree", "not_now", "just_listen")
BORROWED = 700


def examples() -> tuple[list[str], list[str]]:
    rows = []
    for language in LANGUAGES:
        source = (Path(__file__).parent / "counsel" / f"pushback.{language}.yaml").read_text(encoding="utf-8")
        rows += [(text, label) for label, each in yaml.load(source, yaml.BaseLoader).items() for text in each]
    intents = list(zip(*understanding.examples("intents"), strict=True))
    rows += [(text, "pushback") for text, intent in intents if intent in PUSHING]
    others = [text for text, intent in intents if intent not in PUSHING + UNCLEAR]
    for texts in (others, understanding.examples("situations")[0]):
        rows += [(text, "other") for text in random.Random(0).sample(texts, BORROWED)]
    return [text for text, _ in rows], [label for _, label in rows]


def validate(texts: list[str], labels: list[str], embeddings: Matrix) -> None:
    flagged: dict[str, list[str]] = {"full": [], "plain": []}
    for seen, unseen in StratifiedKFold(5, shuffle=True, random_state=0).split(texts, labels):
        tensors = understanding.train(
            [texts[at] for at in seen], [labels[at] for at in seen], embeddings[seen]
        )
        model = linear.loaded(LABELS, tensors)
        for at in unseen:
            for head, embedding in (("full", embeddings[at]), ("plain", None)):
                if model.odds(texts[at], embedding)["pushback"] >= PUSHBACK_SURE:
                    flagged[head].append(labels[at])
    for head, found in flagged.items():
        print(head, *(f"flags {found.count(each)} of {labels.count(each)} {each};" for each in LABELS))


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the pushback classifier.")
    parser.add_argument("--validate", action="store_true")
    validating = parser.parse_args().validate
    texts, labels = examples()
    embeddings = linear.vectors(texts, linear.load_encoder().embed)
    if validating:
        validate(texts, labels, embeddings)
    linear.save("counsel", "pushback", LABELS, understanding.train(texts, labels, embeddings))


if __name__ == "__main__":
    main()
