"""Asides are answered by code, the same in every mode, so that none is ever taken for an answer."""

from collections.abc import Callable

from zhiyin.companion.mode import Companion
from zhiyin.conversation import wording
from zhiyin.conversation.context import Context
from zhiyin.conversation.recalling import VISIT_S
from zhiyin.conversation.reply import ASIDE_MOVE, CRISIS_MOVE, MEMORY_MOVE
from zhiyin.mode import Heard
from zhiyin.reframe.mode import Rethink
from zhiyin.situations import asides
from zhiyin.situations.asides import Aside, Kind
from zhiyin.text import sentences
from zhiyin.text.language import Language

BOUNDARY_MOVE = MEMORY_MOVE + "boundary"


def noticed(context: Context, heard: Heard) -> Aside | None:
    if identity := asides.identity(heard.text):
        return identity
    last = context.earlier[-1] if context.earlier else None
    aside = asides.interruption(heard.text)
    if not (aside and last and last.reply) or heard.at - last.created_at >= VISIT_S:
        return None
    if aside.rest:
        return aside
    if heard.feeling.stated and heard.feeling.emotion.painful:
        return None
    if aside.kind is Kind.SMALL_TALK:
        # Talk writes nothing down, and can simply chat about the rain.
        exercising = context.conversation.mode != Companion.id
        return aside if exercising and not asides.asks_about_surroundings(last.shown) else None
    # Unless they were called away, "I'm back" is a greeting, and the mode has its own.
    unexplained = aside.kind is Kind.BACK and asides.only_returns(heard.text)
    return None if unexplained and last.reply.move != ASIDE_MOVE + Kind.AWAY else aside


def words(aside: Aside, context: Context, heard: Heard) -> str:
    """What is said about the aside itself. An excuse on the way to an answer needs nothing."""
    if aside.rest and aside.kind is not Kind.IDENTITY:
        return ""
    before = sum(bool(turn.reply and turn.reply.move == ASIDE_MOVE + aside.kind) for turn in context.earlier)
    return wording.aside(aside.kind, heard.language, before)


def onward(
    context: Context, move: str, language: Language, bars: Callable[[str], bool]
) -> tuple[str, list[str]]:
    """What follows those words, and the choices: an exercise's open question again, or else an invitation."""
    mode, boundary = context.conversation.mode, move == BOUNDARY_MOVE
    # A question from before a crisis is no longer open.
    shaken = any(turn.reply and turn.reply.move.startswith(CRISIS_MOVE) for turn in context.earlier[-1:])
    last = None if shaken or context.overheard or (boundary and mode != Rethink.id) else context.last_by_mode
    asked = [each for each in sentences.split(last.reply) if sentences.asks(each)] if last else []
    question = asked[-1] if asked and mode != Companion.id and not bars(asked[-1]) else ""
    choices = list(last.choices) if last and (question or not boundary) else []
    if move == ASIDE_MOVE + Kind.AWAY:
        return "", choices
    if boundary:
        return question or wording.boundary("onward", language), choices
    return question or wording.aside("onward", language, context.turn.number), choices
