"""The sentence encoder: multilingual MiniLM, in int8 on CTranslate2."""

import shutil
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray

from zhiyin.hub import HubModel
from zhiyin.text.normalise import normalise

Vector = NDArray[np.float32]

MODEL = HubModel(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    ("tokenizer.json", "model.safetensors"),
    revision="e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
)
DIMENSIONS = 384
_LAYERS = 12
_HEADS = 12
_WINDOW = 126  # it was trained on 128 tokens, two of which mark the start and the end


class Encoder:
    """Two networks from one download: the original, for meaning, and one tuned for the local screen."""

    def __init__(self, folder: Path) -> None:
        """Load from a folder that holds the hub's files, converting them the first time."""
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._start, self._end = (self._tokenizer.token_to_id(mark) for mark in ("<s>", "</s>"))
        adapter = (files("zhiyin.text") / "weights" / "adapter.safetensors").read_bytes()
        self._original = _load(folder, "int8", None)
        self._tuned = _load(folder, f"int8-{sha256(adapter).hexdigest()[:12]}", adapter)

    def embed(self, text: str) -> Vector:
        """A unit vector for the whole text: a long one is read in windows, weighted by length."""
        return self._pool(self._original, text)

    def features(self, text: str) -> Vector:
        """The same from the tuned network, which only the screen's classifiers can read."""
        return self._pool(self._tuned, normalise(text))

    def _pool(self, network: Any, text: str) -> Vector:
        ids = self._tokenizer.encode(text, add_special_tokens=False).ids
        total = np.zeros(DIMENSIONS, np.float32)
        for at in range(0, len(ids) or 1, _WINDOW):
            framed = [self._start, *ids[at : at + _WINDOW], self._end]
            output = network.forward_batch([framed], token_type_ids=[[0] * len(framed)])
            total += np.array(output.last_hidden_state)[0].sum(axis=0)
        return np.asarray(total / np.linalg.norm(total), dtype=np.float32)


def discard_converted(folder: Path) -> None:
    for converted in folder.glob("int8*"):
        shutil.rmtree(converted, ignore_errors=True)


def _load(folder: Path, name: str, adapter: bytes | None) -> Any:
    import ctranslate2

    converted = folder / name
    if not converted.is_dir():
        with FileLock(folder / ".convert.lock"):
            if not converted.is_dir():
                _convert(_weights(folder / "model.safetensors", adapter), converted)
    return ctranslate2.Encoder(str(converted), device="cpu", compute_type="int8", intra_threads=1)


def _weights(source: Path, adapter: bytes | None) -> dict[str, Any]:
    """An adapter holds two thin matrices for each tuned layer, whose product is added to its weight."""
    from safetensors.numpy import load, load_file

    weights = load_file(source)
    factors = {key: value.astype(np.float32) for key, value in load(adapter).items()} if adapter else {}
    for name in (key.removesuffix(".up") for key in factors if key.endswith(".up")):
        weights[f"{name}.weight"] = (
            weights[f"{name}.weight"] + factors[f"{name}.up"] @ factors[f"{name}.down"]
        )
    return weights


def _convert(weights: dict[str, Any], target: Path) -> None:
    from ctranslate2.specs import common_spec, transformer_spec

    def linear(spec: Any, *names: str) -> None:
        spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        spec.bias = np.concatenate([weights[f"{name}.bias"] for name in names])

    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = weights[f"{name}.LayerNorm.weight"], weights[f"{name}.LayerNorm.bias"]

    encoder = transformer_spec.TransformerEncoderSpec(
        _LAYERS,
        _HEADS,
        pre_norm=False,
        activation=common_spec.Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=common_spec.EmbeddingsMerge.ADD,
    )
    encoder.scale_embeddings = False
    words = weights["embeddings.word_embeddings.weight"]
    encoder.embeddings[0].weight = words
    encoder.embeddings[1].weight = weights["embeddings.token_type_embeddings.weight"]
    encoder.position_encodings.encodings = weights["embeddings.position_embeddings.weight"]
    norm(encoder.layernorm_embedding, "embeddings")
    for number, layer in enumerate(encoder.layer):
        at = f"encoder.layer.{number}"
        attention = layer.self_attention
        linear(attention.linear[0], *(f"{at}.attention.self.{part}" for part in ("query", "key", "value")))
        linear(attention.linear[1], f"{at}.attention.output.dense")
        norm(attention.layer_norm, f"{at}.attention.output")
        linear(layer.ffn.linear_0, f"{at}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{at}.output.dense")
        norm(layer.ffn.layer_norm, f"{at}.output")

    model = transformer_spec.TransformerEncoderModelSpec(encoder)
    model.config.layer_norm_epsilon = 1e-12
    # The encoder is given token ids, so its vocabulary only has to be the right size.
    model.register_vocabulary([str(number) for number in range(len(words))])
    model.validate()
    model.optimize(quantization="int8")
    draft = target.with_suffix(".part")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir()
    model.save(str(draft))
    draft.replace(target)
