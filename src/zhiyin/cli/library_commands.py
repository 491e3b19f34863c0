"""The work of `zhiyin library`. Only `add` starts or calls a language model."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import cache
from pathlib import Path

from anyio.from_thread import BlockingPortal, start_blocking_portal

from zhiyin import settings
from zhiyin.app import App
from zhiyin.cli.library_view import JsonView, PlainView
from zhiyin.cli.memory_view import progress
from zhiyin.cli.output import Notices, note
from zhiyin.cli.remembered import piped_lines
from zhiyin.errors import InputError
from zhiyin.library.book import Holding


class Commands:
    """Each returns the exit status."""

    def __init__(
        self, portal: BlockingPortal, app: App, view: JsonView | PlainView, start: Callable[[], object]
    ) -> None:
        """`start` loads the models, for which a refusal or a listing need not wait."""
        self._call, self._app, self._library, self._view = portal.call, app, app.library, view
        self._start = cache(start)
        self._notices = Notices()

    def add(self, files: list[Path]) -> int:
        """A file that is refused does not stop the others."""
        status = 0
        for file in files:
            try:
                self._add(file)
            except InputError as error:
                note(str(error))
                status = 2
        return status

    def _add(self, file: Path) -> None:
        book_id, new = self._call(self._library.keep, file, file.name)
        self._start()
        before = held = self._call(self._library.queue, book_id)
        if held.waiting or held.queued:
            note(f"Read {file.name} (chapters: {len(held.book.chapters):,}; passages: {held.passages:,}).")
            self._settle()
            if self._app.model and self._app.remote_hosts:
                self._notices.tell(
                    [f"The text goes to {', '.join(self._app.remote_hosts)} to be made into cards."]
                )
            with progress(fewest=2) as report:
                self._call(self._library.make_cards, held, report)
            held = self._call(self._library.get, held.id)
            self._explain(held)
        self._view.added(held, new=new, cards=max(held.cards - before.cards, 0), changed=held != before)

    def _explain(self, held: Holding) -> None:
        unread = held.passages - held.withheld - held.distilled
        if unread and (model := self._app.model):
            cause = f"did not answer ({model.trouble})" if model.trouble else "gave no usable card"
            note(
                f"The model {cause} for {unread:,} passages, which have passage cards. Add it again to retry."
            )

    def search(self, query: str | None, limit: int) -> int:
        """Every piped line gets an answer, so that the two line up."""
        self._settle()
        for line in [query] if query is not None else piped_lines():
            skipped = query is None and not line.strip()
            hits = [] if skipped else self._call(self._library.find, line, limit)
            self._view.hits(line.strip(), hits)
        return 0

    def listing(self, *, chapters: bool) -> int:
        self._view.listing(self._call(self._library.books), chapters=chapters)
        return 0

    def remove(self, reference: str) -> int:
        held = self._call(self._library.get, reference)
        self._call(self._library.remove, held)
        self._view.removed(held)
        return 0

    def _settle(self) -> None:
        self._start()
        self._notices.tell(self._app.notices())
        self._call(self._app.encoder_settled)
        self._notices.tell(self._app.notices())


def run(
    command: Callable[[Commands], int], user: str | None, *, as_json: bool, with_model: bool = False
) -> int:
    chosen = settings.load() if with_model else settings.load(llm="off")
    with start_blocking_portal() as portal, ExitStack() as stack:
        app = portal.call(App, chosen)
        stack.callback(app.store.close)
        language = portal.call(app.person, user).profile.language
        view = JsonView() if as_json else PlainView(language)
        running = portal.wrap_async_context_manager(app)
        return command(Commands(portal, app, view, lambda: stack.enter_context(running)))
