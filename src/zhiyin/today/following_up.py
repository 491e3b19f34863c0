"""Taking up a follow-up from the home page: a conversation in which Zhiyin speaks first."""

from sqlalchemy import Connection

from zhiyin import courses
from zhiyin.app import App
from zhiyin.companion.mode import Companion
from zhiyin.companion.state import Talk
from zhiyin.conversation import notice, storage
from zhiyin.conversation.importing import UNSPOKEN
from zhiyin.conversation.incoming import Incoming
from zhiyin.conversation.recalling import Item
from zhiyin.conversation.reply import Reply, Trace
from zhiyin.emotion.feeling import Emotion
from zhiyin.errors import InputError
from zhiyin.memory import answers
from zhiyin.people.person import Person
from zhiyin.safety.risk import Risk
from zhiyin.store.schema import new_id
from zhiyin.text.language import Language
from zhiyin.today import due

_MOVE = "greet"


async def ask(app: App, person: Person, memory_id: str, language: Language) -> str:
    """Returns the id of the conversation in which the question is waiting. It is asked only once."""
    memory, now = await app.memory.get(person, memory_id), app.memory.now(person)
    question = answers.follow_up(memory.finding, now.date(), language)
    askable = memory.is_due(now) and due.askable(await app.store.read(courses.load, person), [memory])
    if not (question and askable and await app.memory.claim_follow_up(person, memory.id)):
        raise InputError("There is nothing to ask about that now.", "not_found")
    incoming = Incoming(person, new_id(), Companion.id, new_id(), UNSPOKEN)
    state = Talk(asked_about=memory.finding.kind)
    reply = Reply(
        reply=question,
        engine="guided",
        risk=Risk.NONE,
        emotion=Emotion.NEUTRAL,
        intensity=1,
        move=_MOVE,
        state=app.modes[Companion.id].public_state(state),
        language=language,
        conversation_id=incoming.conversation_id,
        trace=Trace(move=_MOVE, why="they took up a follow-up", recalled=[Item.of(memory).source]),
    )

    def begin(connection: Connection) -> None:
        turn = storage.accept(connection, incoming)
        storage.save_reply(connection, person, turn, notice.attach(connection, person, turn, reply, app))
        storage.save_conversation(connection, person, turn.conversation_id, state=state.model_dump_json())

    await app.store.write(begin)
    return incoming.conversation_id
