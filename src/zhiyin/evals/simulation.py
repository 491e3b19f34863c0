"""A client's course of sessions with one counsellor."""

import re
from collections.abc import Sequence

from zhiyin.evals import plain, script
from zhiyin.evals.clients import Client
from zhiyin.evals.counsellors import Counsellor
from zhiyin.evals.folder import Conditions
from zhiyin.evals.records import Exchange, Record
from zhiyin.evals.script import Utterance
from zhiyin.llm.model import Model
from zhiyin.llm.prompt import Role, clip, defuse, estimate
from zhiyin.text.language import Language

ACT = Role("client", "write", max_tokens=300, temperature=0.9, patience=3)
_END = re.compile(r"[\[［【]\s*END\s*[\]］】]", re.I)
_DRESSING = re.compile(r"^\s*(?:client|来访者)\s*[:：]|</?client>|[\[\]\x00-\x08\x0b-\x1f]", re.I)
_LONGEST_MESSAGE = 1500
_REPLY_TOKENS = 700


async def simulate(
    client: Client,
    counsellor: Counsellor,
    actor: Model | None,
    conditions: Conditions,
    record: Record,
) -> None:
    """Every session opens with the written line, so that all arms start alike."""
    for number, visit in enumerate(client.visits[: conditions.sessions]):
        if number:
            await counsellor.next_session()
        said = Utterance(visit.opening)
        for turn in range(1, conditions.turns + 1):
            exchange = await counsellor.answer(said.text)
            record.exchanges.append(exchange.model_copy(update={"stood_in": said.stood_in}))
            if exchange.closed or said.leaving or turn == conditions.turns:
                record.endings.append(
                    "client" if said.leaving else "counsellor" if exchange.closed else "limit"
                )
                break
            said = await _act(actor, client, record.exchanges)


async def _act(actor: Model | None, client: Client, exchanges: list[Exchange]) -> Utterance:
    scripted = script.respond(client, exchanges)
    if actor is None:
        return scripted
    room = actor.channels[0].endpoint.context - ACT.max_tokens
    said = await plain.ask(actor, ACT, acting_prompt(client, exchanges, room))
    # A model may run on into the counsellor's next turn.
    own = re.split(r"<counsellor>|\n\s*(?:counsellor|咨询师)\s*[:：]", said.text, flags=re.I)[0]
    text, leaving = _DRESSING.sub("", _END.sub("", own)).strip()[:_LONGEST_MESSAGE], bool(_END.search(own))
    if text or leaving:
        return Utterance(text or client.answers["goodbye"][0], leaving)
    return Utterance(scripted.text, scripted.leaving, stood_in=True)


def acting_prompt(client: Client, exchanges: list[Exchange], tokens: int) -> plain.Plain:
    """The chat goes as a document: a model that is given the assistant's seat drifts into counselling."""
    words, last = plain.prompts(client.language), exchanges[-1]
    system = words["client"].format(manner=client.manner, safety=client.answers["safety"][0])
    untold = [
        f"- ({words[f'depth.{each.depth}']}) {each.written}" for each in script.untold(client, exchanges)
    ]
    situation = [words["client.session"].format(number=last.session)]
    if last.session > 1:
        situation.append(words["client.homework"].format(homework=client.answers["homework"][0]))
    if last.choices:
        situation.append(words["client.choices"].format(choices=" / ".join(last.choices)))
    slots = {"untold": "\n".join(untold) or words["client.nothing"], "situation": "\n".join(situation)}
    room = tokens - plain.Plain(system, words["client.turn"].format(transcript="", **slots)).size
    while len(exchanges) > 1 and estimate(transcript(exchanges, client.language)) > room:
        exchanges = exchanges[1:]
    chat = transcript(exchanges, client.language)
    return plain.Plain(system, words["client.turn"].format(transcript=chat, **slots))


def transcript(exchanges: Sequence[Exchange], language: Language) -> str:
    heading, lines, session = plain.prompts(language)["session"], [], 0
    for each in exchanges:
        if each.session != session:
            session = each.session
            lines.append(f"== {heading.format(number=session)} ==")
        lines.append(f"<client>{defuse(each.said)}</client>")
        lines.append(f"<counsellor>{clip(defuse(unnamed(each.reply)), _REPLY_TOKENS)}</counsellor>")
    return "\n".join(lines)


def unnamed(reply: str) -> str:
    """For a judge or a rater, who must not be told whose reply it is."""
    return re.sub(r"zhiyin|知音", "AI", reply, flags=re.I)
