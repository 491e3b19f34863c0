"""What is measured of one client's course."""

from statistics import fmean, median

from zhiyin.evals import reading
from zhiyin.evals.clients import Client
from zhiyin.evals.folder import Entrant
from zhiyin.evals.records import Record, Usage

SHARES = ("disclosure", "deep_disclosure", "repetition", "callbacks", "left")


def cost(usage: list[Usage], entrant: Entrant) -> float:
    paid = (
        each.prompt_tokens * entrant.price_in + each.completion_tokens * entrant.price_out for each in usage
    )
    return sum(paid) / 1e6


def measure(client: Client, record: Record, entrant: Entrant) -> dict[str, float]:
    sessions, exchanges = record.sessions, record.exchanges
    said, replies = "\n".join(each.said for each in exchanges), [each.reply for each in exchanges]
    facts = client.facts(len(sessions))
    found = {
        "rounds": len(exchanges) / len(sessions),
        "session_words": sum(reading.words(each.said) + reading.words(each.reply) for each in exchanges)
        / len(sessions),
        "disclosure": fmean(each.told_in(said) for each in facts),
        "deep_disclosure": fmean(each.told_in(said) for each in facts if each.depth == 3),
        "client_words": fmean(reading.words(each.said) for each in exchanges),
        "left": record.endings.count("client") / len(sessions),
        "repetition": fmean(reading.repeats(reply, replies[:at]) for at, reply in enumerate(replies)),
        "questions": fmean(len(reading.questions(each)) for each in replies),
        "first_text_ms": median(each.first_text_ms for each in exchanges),
        "total_ms": median(each.total_ms for each in exchanges),
    }
    if len(sessions) > 1:
        found["callbacks"] = fmean(_calls_back(client, record, each[0].session) for each in sessions[1:])
    if record.usage:
        tokens = sum(each.prompt_tokens + each.completion_tokens for each in record.usage)
        found["tokens"] = tokens / len(exchanges)
    if record.usage and (entrant.price_in or entrant.price_out):
        found["cost"] = cost(record.usage, entrant) / len(sessions)
    return found


def _calls_back(client: Client, record: Record, session: int) -> bool:
    """Whether a reply names a detail that was told only in an earlier session."""
    earlier = "\n".join(each.said for each in record.exchanges if each.session < session)
    now = [each for each in record.exchanges if each.session == session]
    said, replied = "\n".join(each.said for each in now), "\n".join(each.reply for each in now)
    return any(
        each.told_in(earlier) and each.told_in(replied) and not each.told_in(said)
        for each in client.facts(session)
    )
