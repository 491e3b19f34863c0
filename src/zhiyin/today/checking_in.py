"""Taking a mood check-in. A note that shows any risk is answered in a conversation, like a message."""

from contextlib import suppress

from zhiyin.app import App
from zhiyin.conversation.incoming import checked
from zhiyin.conversation.reply import Reply
from zhiyin.errors import InputError, StoreError
from zhiyin.mood import storage
from zhiyin.mood.check_in import NOTE_LIMIT, CheckIn
from zhiyin.people.person import Person
from zhiyin.safety.risk import Risk
from zhiyin.store.schema import new_id
from zhiyin.text.language import detect


async def check_in(app: App, person: Person, level: int, note: str | None) -> Reply | None:
    """With no `note`, today's stays as it is. Returns the reply to a note that had to be answered."""
    words = checked(note) if note and note.strip() else ""
    now = app.memory.now(person)
    bare = CheckIn(day=now.date(), at=now.timestamp(), level=level)
    if words and await _needs_answering(app, person, words):
        reply = await app.send(person, new_id(), words).reply()
        # An unsaved reply means a failing store, and the reply must not wait for that again.
        if reply.stored:
            with suppress(StoreError):
                await app.store.write(storage.save, person, bare, keep_note=True)
        return reply
    if len(words) > NOTE_LIMIT:
        raise InputError(f"A note can be at most {NOTE_LIMIT} characters.", "too_long")
    await app.store.write(
        storage.save, person, bare.model_copy(update={"note": words}), keep_note=note is None
    )
    return None


async def _needs_answering(app: App, person: Person, words: str) -> bool:
    screened = await app.screen.read(words, detect(words, person.profile.language))
    return screened.screening.risk is not Risk.NONE
