"""Add a home of the current format to `released`, with its export, for later versions to open.

uv run python -m tests.store.keep
"""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from tests.custody import lives
from zhiyin.store.database import DATABASE_FILE, REVISION


def main():
    kept = Path(__file__).parent / "released" / REVISION
    kept.mkdir()
    with tempfile.TemporaryDirectory() as folder:
        with lives.community(Path(folder), {}) as place:
            lives.live(client := place.join("ann"))
        with lives.community(Path(folder), {}) as place:
            (kept / "export.json").write_bytes(lives.exported(place.signed_in(client.person)))
        home = Path(folder) / "home"
        with closing(sqlite3.connect(home / DATABASE_FILE)) as database:
            (kept / "zhiyin.sql").write_text("\n".join(database.iterdump()) + "\n")
        shutil.copyfile(home / "master.key", kept / "test-master-key.txt")


if __name__ == "__main__":
    main()
