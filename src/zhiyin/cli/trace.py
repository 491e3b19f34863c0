"""A turn's trace, laid out for the terminal."""

from collections.abc import Mapping

from rich.console import Console
from rich.table import Table
from rich.text import Text

from zhiyin.conversation.reply import Trace


def show_trace(console: Console, trace: Trace) -> None:
    rows = [
        ("screen", _pairs(trace.screen)),
        ("reading", _pairs(trace.reading)),
        (
            "emotion",
            f"local: {_pairs(trace.local_feeling.model_dump())}\nfused: {_pairs(trace.feeling.model_dump())}",
        ),
        ("move", f"{trace.move}: {trace.why}"),
        ("draft", trace.draft if trace.calls else ""),
    ]
    for call in trace.calls:
        facts = _pairs(call.model_dump(exclude={"role", "system_digest", "history", "guidance", "output"}))
        given = f"system prompt {call.system_digest}, {len(call.history)} earlier turns, the message, and:"
        rows.append((call.role, f"{facts}\nin:  {given}\n{call.guidance}\nout: {call.output!r}"))
    rows += [
        ("guard", ", ".join(trace.guard)),
        ("fallbacks", _pairs(trace.fallbacks)),
        ("ms", _pairs(trace.timings_ms)),
    ]
    table = Table.grid(padding=(0, 2))
    table.add_column(style="magenta", no_wrap=True)
    table.add_column(style="dim", overflow="fold")
    for name, value in rows:
        if value:
            table.add_row(f"  {name}", Text(value))
    console.print(table, soft_wrap=False)


def _pairs(values: Mapping[str, object]) -> str:
    return "  ".join(f"{name}={value}" for name, value in values.items() if value)
