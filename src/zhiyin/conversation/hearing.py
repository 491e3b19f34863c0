"""A message as a mode is given it."""

from dataclasses import replace
from typing import Any

from zhiyin.conversation import notice
from zhiyin.conversation.context import Context
from zhiyin.conversation.incoming import Incoming
from zhiyin.conversation.screen import Screened
from zhiyin.conversation.services import Services
from zhiyin.emotion import local
from zhiyin.mode import AnyMode, Heard
from zhiyin.text.language import Language, detect


def heard(
    services: Services, incoming: Incoming, context: Context, screened: Screened, language: Language
) -> Heard:
    turn = context.turn
    return Heard(
        text=incoming.text,
        language=language,
        embedding=screened.embedding,
        seed=f"{turn.conversation_id}:{turn.number}",
        earlier_replies=[earlier.shown for earlier in context.earlier],
        privacy=notice.privacy(services, incoming.person, language, private=incoming.private),
        feeling=screened.feeling,
        distortions=screened.distortions,
        at=turn.created_at,
        earlier_messages=[each.said for each in context.exchanges],
        private=incoming.private,
        conversation_id=turn.conversation_id,
        turn=turn.number,
    )


def caught_up(mode: AnyMode, state: Any, context: Context, now: Heard) -> Any:
    """The state after what the crisis protocol answered, which takes no lease and so left it alone."""
    for turn in context.overheard:
        said = "…" if turn.withheld else turn.said
        language = detect(said, now.language)
        feeling = local.read(said, language, None)
        earlier = replace(now, text=said, language=language, embedding=None, feeling=feeling, distortions={})
        state = mode.overhear(state, mode.read(state, earlier))
    return state
