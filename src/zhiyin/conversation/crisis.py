"""The crisis protocol's step as a reply. It needs no model and no store."""

from typing import Any

from zhiyin.conversation import notice, wording
from zhiyin.conversation.incoming import Incoming
from zhiyin.conversation.reply import CRISIS_MOVE, Reply, Trace
from zhiyin.conversation.services import Services
from zhiyin.safety import replies
from zhiyin.safety.plan import Entry
from zhiyin.safety.protocol import Step
from zhiyin.safety.rules import Screening
from zhiyin.situations import asides
from zhiyin.text import sentences
from zhiyin.text.language import Language


def traced(screening: Screening) -> dict[str, Any]:
    return {"risk": screening.risk, "concern": screening.concern, "rules": list(screening.rules)}


def reply(
    services: Services,
    incoming: Incoming,
    step: Step,
    language: Language,
    trace: Trace,
    state: dict[str, Any],
    *,
    paused: bool,
) -> tuple[Reply, Entry | None]:
    """The reply, and what it adds to the safety plan."""
    lines = services.helplines(language, incoming.person.profile.timezone, incoming.person.profile.region)
    privacy = notice.privacy(services, incoming.person, language, private=incoming.private)
    written = replies.write(step, language, lines, privacy=privacy, paused=paused)
    trace.move, trace.why = CRISIS_MOVE + step.name, step.why
    owed = asides.identity(incoming.text) and "AI" not in written.text
    answer = Reply(
        reply=sentences.join([wording.aside("identity_briefly", language), written.text])
        if owed
        else written.text,
        engine="guided",
        risk=step.risk,
        emotion=trace.feeling.emotion,
        intensity=trace.feeling.intensity,
        move=trace.move,
        state=state,
        first_text_ms=incoming.elapsed_ms,
        choices=list(written.choices),
        shows_lines=written.shows_lines,
        language=language,
        conversation_id=incoming.conversation_id,
        mode=incoming.mode,
        private=incoming.private,
        trace=trace,
    )
    return answer, written.entry
