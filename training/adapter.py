"""Tune the encoder's top layers for risk, emotion, intensity and distortions at once, with LoRA.

    uv run --group training --with torch python -m training.adapter DATA

Writes src/zhiyin/text/weights/adapter.safetensors. Run training.screen afterwards, for the heads.
The real rows of PsySUICIDE are left out, so that training.screen can cross-validate on them.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from training import examples
from zhiyin import settings
from zhiyin.text import encoder
from zhiyin.text.normalise import normalise

TARGET = Path(__file__).parent.parent / "src" / "zhiyin" / "text" / "weights" / "adapter.safetensors"
LAYERS, HEADS, TUNED_LAYERS = 12, 12, 6
RANK = 16
EPOCHS = 3
BATCH = 32
RATE = 2e-3
DROPOUT = 0.1
MOST_TOKENS = 96
# Beyond this many plain rows from one public source, the time is better spent on another epoch.
MOST_PLAIN_ROWS = 1000
PARTS = (
    "attention.self.query",
    "attention.self.key",
    "attention.self.value",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)


class Network(nn.Module):
    def __init__(self, weights: dict[str, Tensor], sizes: dict[str, int]) -> None:
        super().__init__()
        self.weights = weights
        self.factors: dict[str, Tensor] = {}
        for layer in range(LAYERS - TUNED_LAYERS, LAYERS):
            for name in (f"encoder.layer.{layer}.{part}" for part in PARTS):
                wide, deep = weights[f"{name}.weight"].shape
                self.factors[f"{name}.down"] = nn.Parameter(torch.randn(RANK, deep) / (3 * deep) ** 0.5)
                self.factors[f"{name}.up"] = nn.Parameter(torch.zeros(wide, RANK))
        self.trained = nn.ParameterList(self.factors.values())
        self.heads = nn.ModuleDict({task: nn.Linear(encoder.DIMENSIONS, n) for task, n in sizes.items()})

    def _linear(self, name: str, states: Tensor) -> Tensor:
        result = functional.linear(states, self.weights[f"{name}.weight"], self.weights[f"{name}.bias"])
        if f"{name}.up" in self.factors:
            result = result + states @ self.factors[f"{name}.down"].T @ self.factors[f"{name}.up"].T
        return result

    def _norm(self, name: str, states: Tensor) -> Tensor:
        scale, shift = (self.weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(states, scale.shape, scale, shift, 1e-12)

    def _layer(self, number: int, states: Tensor, mask: Tensor) -> Tensor:
        at = f"encoder.layer.{number}"
        query, key, value = (
            self._linear(f"{at}.{part}", states).unflatten(2, (HEADS, -1)).transpose(1, 2)
            for part in PARTS[:3]
        )
        mixed = functional.scaled_dot_product_attention(query, key, value, mask[:, None, None])
        mixed = self._linear(f"{at}.attention.output.dense", mixed.transpose(1, 2).flatten(2))
        states = self._norm(f"{at}.attention.output", states + mixed)
        wide = functional.gelu(self._linear(f"{at}.intermediate.dense", states))
        return self._norm(f"{at}.output", states + self._linear(f"{at}.output.dense", wide))

    @torch.no_grad()
    def frozen(self, ids: Tensor, mask: Tensor) -> Tensor:
        word, position, kind = (
            self.weights[f"embeddings.{name}_embeddings.weight"]
            for name in ("word", "position", "token_type")
        )
        states = self._norm("embeddings", word[ids] + position[: ids.shape[1]] + kind[0])
        for number in range(LAYERS - TUNED_LAYERS):
            states = self._layer(number, states, mask)
        return states

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        states = functional.dropout(states, DROPOUT)
        for number in range(LAYERS - TUNED_LAYERS, LAYERS):
            states = self._layer(number, states, mask)
        pooled = functional.normalize((states * mask[..., None]).sum(1))
        return functional.dropout(pooled, DROPOUT) * 10


def padded(sequences: list[Tensor]) -> tuple[Tensor, Tensor]:
    lengths = torch.tensor([len(sequence) for sequence in sequences])
    batch = nn.utils.rnn.pad_sequence(sequences, batch_first=True)
    return batch, torch.arange(batch.shape[1]) < lengths[:, None]


def batches(texts: list[str], lengths: dict[str, int]) -> list[list[str]]:
    """Of similar length, so that little is padding."""
    ordered = sorted(texts, key=lambda text: lengths[text] + 3 * random.random())
    found = [ordered[at : at + BATCH] for at in range(0, len(ordered), BATCH)]
    random.shuffle(found)
    return found


def usable(found: list[examples.Example]) -> Iterator[examples.Example]:
    plain: dict[str, int] = defaultdict(int)
    for example in random.sample(found, len(found)):
        public_and_plain = example.labels == ("none",) and example.source != "written"
        plain[example.source] += public_and_plain
        if example.source not in ("psysuicide", "everyday") and not (
            public_and_plain and plain[example.source] > MOST_PLAIN_ROWS
        ):
            yield example


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune the encoder's top layers for the local screen.")
    parser.add_argument("data", type=Path, help="the folder that holds train/")
    data = parser.parse_args().data
    random.seed(0)
    torch.manual_seed(0)
    folder = encoder.MODEL.folder(settings.load())
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(MOST_TOKENS)

    wanted: dict[str, dict[str, Tensor]] = {}
    for task, load in examples.TASKS.items():
        found = list(usable(load(data)))
        wanted[task] = {
            e.text: torch.tensor(t) for e, t in zip(found, examples.targets(found)[1], strict=True)
        }
    sizes = {task: len(next(iter(shares.values()))) for task, shares in wanted.items()}
    network = Network(load_file(folder / "model.safetensors"), sizes)
    texts = sorted({text for shares in wanted.values() for text in shares})
    ids = {text: torch.tensor(tokenizer.encode(normalise(text)).ids) for text in texts}
    lengths = {text: len(tokens) for text, tokens in ids.items()}
    print(f"{len(texts)} texts, {sum(lengths.values())} tokens", flush=True)

    states = {}
    for batch in batches(texts, lengths):
        for text, row in zip(batch, network.frozen(*padded([ids[text] for text in batch])), strict=True):
            states[text] = row[: lengths[text]].clone()

    optimiser = torch.optim.AdamW(network.parameters(), RATE, weight_decay=0.01)
    steps = EPOCHS * len(batches(texts, lengths))
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda at: min(at / 60 + 0.01, 1 - at / steps))
    for epoch in range(EPOCHS):
        losses = defaultdict(list)
        for batch in batches(texts, lengths):
            pooled, total = network(*padded([states[text] for text in batch])), torch.zeros(())
            for task, shares in wanted.items():
                if places := [at for at, text in enumerate(batch) if text in shares]:
                    target = torch.stack([shares[batch[at]] for at in places])
                    scores = network.heads[task](pooled[places])
                    loss = functional.cross_entropy(scores, target, reduction="none", label_smoothing=0.02)
                    total = total + loss.sum() / BATCH * (0.3 if task == "intensities" else 1)
                    losses[task] += loss.tolist()
            optimiser.zero_grad()
            total.backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
            schedule.step()
        print(epoch + 1, {task: round(sum(each) / len(each), 3) for task, each in losses.items()}, flush=True)
    save_file({name: factor.detach().half() for name, factor in network.factors.items()}, TARGET)


if __name__ == "__main__":
    main()
