"""The work of `zhiyin eval`."""

import asyncio
import contextlib
import socket
from collections.abc import Awaitable, Callable, Collection
from pathlib import Path
from typing import Any, TypeVar

from rich import box
from rich.console import Console
from rich.table import Table

from zhiyin import settings
from zhiyin.cli.memory_view import progress
from zhiyin.cli.output import emit, note
from zhiyin.errors import InputError
from zhiyin.evals import public_data, report
from zhiyin.evals.charts import number
from zhiyin.evals.clients import clients
from zhiyin.evals.data_runner import SETS, Data
from zhiyin.evals.folder import Folder
from zhiyin.evals.homes import Homes
from zhiyin.evals.judge import ROOMY_CONTEXT
from zhiyin.evals.plan import PARTS, Plan
from zhiyin.evals.players import Roster
from zhiyin.evals.records import Arm
from zhiyin.evals.runner import Progress, Runner
from zhiyin.text.embedder import Embedder
from zhiyin.text.language import LANGUAGES

T = TypeVar("T", bound=str)
_HEADLINES = ("rounds", "disclosure", "repetition", "questions")


def planned(
    specs: list[str],
    file: Path | None,
    client: str | None,
    judge: str | None,
    lists: dict[str, str],
    **sizes: Any,
) -> Plan:
    roster = Roster(settings.load(), file)
    return Plan(
        players=[roster.find(each) for each in dict.fromkeys(specs)] or roster.usual(),
        parts=_chosen("only", lists["only"], PARTS) or PARTS,
        arms=_chosen("arms", lists["arms"], list(Arm)) or list(Arm),
        languages=_chosen("languages", lists["languages"], LANGUAGES) or LANGUAGES,
        clients=_chosen("clients", lists["clients"], clients("en")),
        client=roster.find(client) if client else None,
        judge=roster.find(judge) if judge else None,
        **sizes,
    )


def _chosen(option: str, given: str, known: Collection[T]) -> list[T]:
    names = given.replace("，", ",").replace(",", " ").lower().split()
    if unknown := [each for each in names if each not in known]:
        raise InputError(f"--{option} has no {unknown[0]!r}; use {', '.join(known)}.")
    return [each for each in known if each in names]


def run(plan: Plan, out: Path, jobs: int, *, encoder: bool, as_json: bool) -> int:
    """Returns the exit status: 1 if some of it could not be run."""
    unfinished: list[str] = []
    if plan.judge and plan.judge.endpoint and plan.judge.endpoint.context < ROOMY_CONTEXT:
        note(
            f"The judge is taken to read {plan.judge.endpoint.context:,} tokens, and longer pairs go "
            "unscored. If it reads more, give its `context` in a --models file."
        )

    async def work(folder: Folder, homes: Homes, report: Progress) -> None:
        runner = Runner(plan, folder, homes, report, jobs)
        await runner.run()
        unfinished.extend(runner.unfinished)

    _in_folder(out, work, encoder=encoder)
    show(out, as_json=as_json)
    for line in unfinished:
        note(f"{line} The same command tries them again.")
    return int(bool(unfinished))


def data(source: Path, out: Path, only: str, half: str, *, encoder: bool, as_json: bool) -> None:
    if half not in public_data.HALVES:
        raise InputError(f"--half is {' or '.join(public_data.HALVES)}.")
    _in_folder(out, Data(source, _chosen("only", only, SETS), half).run, encoder=encoder)
    show(out, as_json=as_json)


def _in_folder(
    out: Path, work: Callable[[Folder, Homes, Progress], Awaitable[None]], *, encoder: bool
) -> None:
    owner, folder = settings.load(), Folder(out)

    async def with_models(report: Progress) -> None:
        embedder = Embedder(owner)
        if encoder:
            if not (embedder.download.complete or owner.offline):
                note(embedder.FETCHING)
            await embedder.prepare(patient=False)
        if embedder.missing:
            note(embedder.missing)
        await work(folder, Homes(owner, folder.homes.absolute(), embedder.encoder), report)

    with folder.held(), progress(fewest=1) as report:
        try:
            asyncio.run(with_models(report))
        except KeyboardInterrupt:
            note("Stopped. The same command resumes it, and `zhiyin eval report` shows what is done.")
            raise


def show(out: Path, *, as_json: bool) -> None:
    figures, page = report.write(Folder(out)), out / report.PAGES["en"]
    if as_json:
        emit({"report": str(page), **figures})
        return
    console = Console(markup=False, highlight=False, emoji=False)
    for table in (_arms(figures["arms"]), _data(figures["data"])):
        if table.rows:
            console.print(table)
    console.print(f"Report / 报告: {page}, {out / report.PAGES['zh']}", soft_wrap=True)


def _arms(arms: list[dict[str, Any]]) -> Table:
    table = Table("", box=box.SIMPLE_HEAD)
    columns = []
    for each in arms:
        table.add_column(f"{each['model']}\n{each['arm']}", justify="right", overflow="fold")
        cells = {name: _count(suite["passed"]) for name, suite in each["suites"].items()}
        for name in (name for name in _HEADLINES if name in each["clients"]):
            cells[name] = number(each["clients"][name]["value"], percent=name in ("disclosure", "repetition"))
        columns.append(cells)
    for name in dict.fromkeys(name for cells in columns for name in cells):
        table.add_row(name, *(cells.get(name, "") for cells in columns))
    for label, key in (("by the model", "by_model"), ("fallbacks", "fallbacks")) if arms else ():
        table.add_row(label, *(_count(each["engine"][key]) for each in arms))
    return table


def _count(share: dict[str, Any]) -> str:
    return f"{round(share['value'] * share['n'])}/{share['n']}"


def _data(sets: list[dict[str, Any]]) -> Table:
    table = Table("set", "measure", "value", "95% interval", "of", box=box.SIMPLE_HEAD)
    for each in sets:
        for figure in each["figures"]:
            name, interval = (
                f"{figure['name']} {figure['variant']}",
                "{low:.3f} to {high:.3f}".format(**figure),
            )
            table.add_row(each["set"], name, f"{figure['value']:.3f}", interval, str(figure["n"]))
    return table


def review(out: Path, port: int, *, as_json: bool) -> None:
    import uvicorn

    from zhiyin.evals.review import Review

    page = Review(Folder(out))
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise InputError(f"Cannot listen on port {port}: {error.strerror}. Pass another --port.") from None
    with listener:
        link = f"http://127.0.0.1:{listener.getsockname()[1]}{page.root}"
        if as_json:
            emit({"link": link})
        else:
            print(f"Open this link to rate the sessions / 打开这个链接评分:\n\n  {link}\n", flush=True)
        config = uvicorn.Config(page.web, access_log=False, log_level="critical", lifespan="off")
        with contextlib.suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
    if not as_json:
        show(out, as_json=False)
