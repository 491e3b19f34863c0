"""Commands for many workers. They import what they need when they run, so that `--help` is quick."""

import typer

from zhiyin.cli.options import Json
from zhiyin.cli.output import emit

app = typer.Typer()


@app.command()
def worker(as_json: Json = False) -> None:
    """Do the servers' background work: summaries, memories, sweeps and turns left unfinished."""
    import asyncio

    asyncio.run(_work(as_json))


@app.command()
def move(as_json: Json = False) -> None:
    """Copy this home from SQLite into the empty PostgreSQL database at database_url, and verify it."""
    from zhiyin import settings
    from zhiyin.store import moving
    from zhiyin.store.database import DATABASE_FILE

    chosen = settings.load()
    rows = moving.move(chosen)
    if as_json:
        emit({"rows": rows})
    else:
        print(
            f"Copied and verified {sum(rows.values()):,} rows. Servers and workers need this home's master "
            f"key.\nOnce they run well, delete {chosen.home / DATABASE_FILE}: erasing no longer reaches it."
        )


async def _work(as_json: bool) -> None:
    import asyncio
    import contextlib
    import signal

    from zhiyin import settings
    from zhiyin.app import App
    from zhiyin.cli.output import Notices, note

    loop, stopping, notices = asyncio.get_running_loop(), asyncio.Event(), Notices()
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: loop.call_soon_threadsafe(stopping.set))
    async with App(settings.load(), serving=True) as running:
        running.chores.work()
        store = running.store
        if not store.relay.configured:
            note(f"Without {settings.describe('redis_url')} servers hand over no jobs, so this only sweeps.")
        if as_json:
            emit({"database": store.location, "redis": store.relay.location or None})
        else:
            print(f"A worker is running on {store.location}. Stop it with Ctrl-C.", flush=True)
        while not stopping.is_set():
            notices.tell(running.notices())
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(stopping.wait(), 1)
