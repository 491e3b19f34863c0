"""`zhiyin chat`: a conversation at a terminal, or a message a line from a pipe."""

import codecs
import contextlib
import io
import os
import sys
import threading
from collections.abc import Callable, Iterator
from functools import partial

from rich.console import Console

from zhiyin import courses, settings
from zhiyin.api import Zhiyin
from zhiyin.app import lines_for
from zhiyin.cli.meditate import show as show_meditation
from zhiyin.cli.output import Notices, emit, note
from zhiyin.cli.trace import show_trace
from zhiyin.conversation import wording
from zhiyin.conversation.reply import Reply
from zhiyin.counsel import silence
from zhiyin.errors import InputError, StoreError, ZhiyinError
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language, detect


class Terminal:
    """The conversation as a person sees it."""

    def __init__(self, *, interactive: bool) -> None:
        self.console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
        self.language: Language = "zh" if os.environ.get("LANG", "").startswith("zh") else "en"
        self._interactive = interactive
        self._words = read_yaml("zhiyin.cli", "content.yaml")
        self._choices: list[str] = []
        self._speaking = False
        self._under_banner = True
        # Gives the words for a long silence, while a session is waiting for an answer.
        self.after_silence: Callable[[], str | None] | None = None

    def word(self, key: str) -> str:
        return str(self._words[self.language][key])

    def lines(self) -> Iterator[str]:
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401  (gives input() line editing)
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="surrogateescape")
        self.console.print(self.word("notice"))
        self.console.print(self.word("keys"), style="dim")
        while True:
            try:
                self.console.print()
                line = self._ask(f"{self.word('you')} › ").strip()
            except EOFError:
                self.console.print()
                return
            if line == "/help":
                self._show_help()
            elif line:
                numbered = {str(number): choice for number, choice in enumerate(self._choices, 1)}
                self.language = detect(line, self.language)
                yield numbered.get(line, line)

    def _ask(self, prompt: str) -> str:
        timer = threading.Timer(silence.SILENCE_S, self._check_in, (prompt, _typed()))
        timer.daemon = True
        timer.start()
        try:
            return input(prompt)
        finally:
            timer.cancel()

    def _check_in(self, prompt: str, last_line: str) -> None:
        """Until a key is pressed, libedit still holds the last line."""
        if not self.after_silence or _typed() not in ("", last_line):
            return
        with contextlib.suppress(ZhiyinError):
            if text := self.after_silence():
                print(f"\r\x1b[K{self.word('name')} › {text}\n\n{prompt}", end="", flush=True)

    def on_text(self, piece: str) -> None:
        if self._interactive and not self._speaking:
            self.console.print(f"\n{self.word('name')} › ", style="bold green", end="")
        self._speaking = True
        self.console.print(piece, end="")

    def finish(self, reply: Reply) -> None:
        self._speaking, self._choices, self.language = False, reply.choices, reply.language
        sources = [
            self.word("source").format(
                title=each.title, book=" › ".join(filter(None, (each.book, each.chapter)))
            )
            for each in reply.sources
        ]
        if not self._interactive:
            self.console.print()
            for line in filter(None, [*sources, reply.notice]):
                note(line)
            return
        self.console.print(f"  [AI · {self.word(reply.engine)}]", style="dim")
        for line in sources:
            self.console.print(f"  {line}", style="dim")
        for number, choice in enumerate(reply.choices, 1):
            self.console.print(f"  {number}. {choice}", style="cyan")
        just_said = self._under_banner and reply.notice == wording.notice("ai", reply.language)
        self._under_banner = False
        if reply.notice and not just_said:
            self.console.print(reply.notice, style="yellow")

    def _show_help(self) -> None:
        lines = lines_for(settings.load(), self.language, None)
        self.console.print(lines.region_name, style="bold")
        if lines.emergency:
            self.console.print(f"  {self.word('emergency')}: {lines.emergency}")
        for line in lines.lines:
            self.console.print(f"  {line.name}: {line.number}  {line.hours}")
        for service in lines.services:
            self.console.print(f"  {service.name}: {service.address}  {service.hours}")
        self.console.print(f"  {self.word('directory')}: {lines.directory}")


def run(
    mode: str,
    user: str | None,
    *,
    new: bool,
    private: bool,
    persona: str | None,
    turns: int | None,
    debug: bool,
    as_json: bool,
) -> int:
    """Returns the exit status: 2 if any message was turned away."""
    shaping = persona is not None or turns is not None
    if shaping and mode != courses.MODE:
        raise InputError(f"--persona and --turns are for sessions; add --mode {courses.MODE}.")
    if shaping and private:
        raise InputError("--persona and --turns are saved with your course, so they can't go with --private.")
    interactive = sys.stdin.isatty() and not as_json
    terminal, notices = Terminal(interactive=interactive), Notices()
    conversation_id, answered = None, False
    refusals: set[str] = set()
    with Zhiyin() as zhiyin:
        if shaping:
            zhiyin.shape_sessions(persona=persona, turns=turns, user=user)
        notices.tell(zhiyin.notices())
        for number, line in enumerate(terminal.lines() if interactive else _piped_lines(), 1):
            if interactive and line == "/new":
                conversation_id, new, terminal.after_silence = None, True, None
                continue
            try:
                on_text = None if as_json else terminal.on_text
                reply = zhiyin.chat(
                    line,
                    user=user,
                    mode=mode,
                    new=new,
                    conversation_id=conversation_id,
                    on_text=on_text,
                    private=private,
                )
            except (InputError, StoreError) as error:
                if error.code == "bad_request":
                    raise
                note(str(error) if interactive else f"line {number}: {error}")
                if error.code == "not_found":
                    conversation_id, new = None, True
                refusals.add(error.code)
                continue
            conversation_id, answered = reply.conversation_id, True
            _show(reply, terminal, debug=debug, as_json=as_json)
            if reply.meditation and not as_json:
                terminal.console.print()
                show_meditation(zhiyin.meditation(reply.meditation, user=user))
            check_in = partial(zhiyin.check_in, conversation_id, user=user)
            terminal.after_silence = check_in if reply.mode == courses.MODE else None
            notices.tell(zhiyin.notices())
    if not (interactive or answered or refusals):
        note("There was no message on standard input.")
    # A blank line among messages is worth a word, but loses nothing.
    failed = refusals - {"empty"} if answered else refusals
    return 2 if failed and not interactive else 0


def _show(reply: Reply, terminal: Terminal, *, debug: bool, as_json: bool) -> None:
    if as_json:
        emit(
            reply.model_dump(mode="json") | ({"trace": reply.trace.model_dump(mode="json")} if debug else {})
        )
    else:
        terminal.finish(reply)
        if debug:
            show_trace(terminal.console, reply.trace)
    if not reply.stored:
        note(terminal.word("unsaved"))


def _typed() -> str:
    """What is on the line so far, where that can be known."""
    readline = sys.modules.get("readline")
    return readline.get_line_buffer() if readline else ""


def _piped_lines() -> Iterator[str]:
    """Bytes that aren't UTF-8 are kept as surrogates, so that only their own line is turned away."""
    source = io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False))
    wide = source.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    encoding, errors = ("utf-16", "replace") if wide else ("utf-8-sig", "surrogateescape")
    yield from io.TextIOWrapper(source, encoding=encoding, errors=errors)
