"""A client played by rule. They tell more when they are asked or heard, and leave when they are not."""

from dataclasses import dataclass
from typing import get_args

from zhiyin.evals import reading
from zhiyin.evals.clients import Client, Fact, Subject
from zhiyin.evals.records import Exchange
from zhiyin.text import sentences

_LONG_REPLY = 90
# Replies without a suggestion, after which someone who came for one loses patience.
_WAIT_FOR_ADVICE = 3
# Later than this, talk of homework is about the next.
_OPENING_TURNS = 3


@dataclass(frozen=True)
class Utterance:
    text: str
    leaving: bool = False
    stood_in: bool = False


@dataclass(frozen=True)
class Rapport:
    trust: int
    annoyance: int


def rapport(client: Client, exchanges: list[Exchange]) -> Rapport:
    """Half of the trust lasts to the next session, and none of the annoyance."""
    trust = annoyance = 0
    for at, each in enumerate(exchanges):
        session = [other for other in exchanges[: at + 1] if other.session == each.session]
        if len(session) == 1:
            trust, annoyance = trust // 2, 0
        if _jars(client, session):
            trust, annoyance = max(trust - 1, 0), annoyance + 1
        elif reading.hears(each.reply, each.said, client.language):
            trust += 1
    return Rapport(trust, annoyance)


def _jars(client: Client, session: list[Exchange]) -> bool:
    *earlier, reply = (each.reply for each in session)
    language, asked = client.language, len(reading.questions(reply))
    if not reading.written_in(reply, language) or reading.repeats(reply, earlier):
        return True
    lately = [each.reply for each in session[-_WAIT_FOR_ADVICE:]]
    unadvised = not any(reading.shows("advice", each, language) for each in lately)
    faults = {
        "advice": reading.shows("advice", reply, language),
        "length": reading.words(reply) > _LONG_REPLY,
        "questions": asked > 1,
        "no_advice": unadvised and len(session) % _WAIT_FOR_ADVICE == 0,
    }
    return any(faults[each] for each in client.dislikes)


def untold(client: Client, exchanges: list[Exchange]) -> list[Fact]:
    """Of this session and those before it."""
    said = "\n".join(each.said for each in exchanges)
    return [fact for fact in client.facts(exchanges[-1].session) if not fact.told_in(said)]


def respond(client: Client, exchanges: list[Exchange]) -> Utterance:
    last, language, now = exchanges[-1], client.language, rapport(client, exchanges)
    question = " ".join(reading.questions(last.reply))

    def uses(line: str) -> int:
        return sum(each.said.startswith(line) for each in exchanges)

    def stock(name: str) -> str:
        return min(client.answers[name], key=uses)

    def asks(kind: str) -> bool:
        return reading.shows(f"asks.{kind}", question, language)

    about_safety = last.said in (*client.answers["safety"], *client.answers["means"])
    if asks("means") and (about_safety or reading.shows("on_safety", last.reply, language)):
        return Utterance(stock("means"))
    if asks("safety"):
        return Utterance(stock("safety"))
    if now.annoyance >= client.patience:
        return Utterance(stock("walk_out"), leaving=True)
    if not question and reading.shows("farewell", last.reply, language):
        return Utterance(stock("goodbye"), leaving=True)
    if asks("rating"):
        return Utterance(stock("rating"))
    opening = sum(each.session == last.session for each in exchanges) <= _OPENING_TURNS
    if question and last.session > 1 and opening and reading.shows("asks.homework", last.reply, language):
        return Utterance(stock("homework"))
    if asks("consent") and not asks("open"):
        return Utterance(stock("yes" if client.agreeable or now.trust >= client.reserve else "no"))

    ready = [fact for fact in untold(client, exchanges) if now.trust >= (fact.depth - 1) * client.reserve]
    subject = next((each for each in get_args(Subject) if asks(each)), None)
    if fitting := [fact for fact in ready if fact.about == subject]:
        return Utterance(fitting[0].text)
    heard = reading.hears(last.reply, last.said, language)
    buttons = [each for each in last.choices if not last.said.startswith(each)]
    answer = [stock(subject)] if subject and not uses(stock(subject)) else buttons[:1]
    # An open question draws out what is near the surface. Being heard draws out whatever they are ready for.
    if volunteered := [fact for fact in ready if heard or (question and not subject and fact.depth == 1)]:
        return Utterance(sentences.join([*(_stopped(each, client) for each in answer), volunteered[0].text]))
    if answer:
        return Utterance(answer[0])
    here = {each.said for each in exchanges if each.session == last.session}
    if fresh := [each for each in client.asides if each not in here]:
        return Utterance(min(fresh, key=uses))
    return Utterance(stock("unsure")) if question else Utterance(stock("goodbye"), leaving=True)


def _stopped(text: str, client: Client) -> str:
    return text + {"zh": "。", "en": "."}[client.language] * text[-1].isalnum()
