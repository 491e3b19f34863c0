"""Make the vectors of the shipped cards and of everyday talk.

uv run --group training python -m training.card_vectors
"""

from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

from training import linear
from zhiyin.library import shipped


def main() -> None:
    encoder, made = linear.load_encoder(), {}
    for name, texts in shipped.examples().items():
        mean = linear.vectors(texts, encoder.embed).mean(axis=0)
        made[name] = (mean / np.linalg.norm(mean)).astype(np.float16)
    target = Path(shipped.__file__).parent / shipped.VECTORS
    target.parent.mkdir(exist_ok=True)
    save_file(made, target, {"examples": shipped.fingerprint()})


if __name__ == "__main__":
    main()
