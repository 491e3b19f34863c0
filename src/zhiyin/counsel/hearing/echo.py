"""Saying their words back with the persons turned. When in doubt, nothing."""

import re
from collections.abc import Collection
from functools import cache
from string import ascii_lowercase

from zhiyin.counsel.hearing.cues import Cues, cues
from zhiyin.counsel.hearing.message import Clause, Message
from zhiyin.counsel.reading import Note
from zhiyin.counsel.terms import Area
from zhiyin.situations.topic import Topic
from zhiyin.text.files import read_text
from zhiyin.text.language import units

_FEWEST_UNITS = 3
_MOST_UNITS = {"en": 18, "zh": 14}
_SAYABLE = {"en": re.compile(r"[a-z0-9 ,-]+"), "zh": re.compile(r"[\u4e00-\u9fff0-9,]+")}
_ENDINGS = ("", "s", "es", "d", "ed", "ing", "ly", "er")
# The second 我 of 我担心我做不好.
_OWN_SELF = re.compile("(?<=我担心|我害怕|我觉得|我感到|我感觉)我(?=[很太不没会做处真已也还])")
_SUBJECT_REACH = 4
# The trouble is said back before the rest, and where they live or work last.
_WEIGHTS = {Area.PROBLEMS: 3, Area.BACKGROUND: 1, Area.RELATIONSHIPS: 1}


def echo(message: Message, notes: Collection[Note], *, a_thought: bool) -> str:
    """The clause that tells most, perhaps with its neighbour. `a_thought`: they were asked for one."""
    table = message.cues
    said = {clause: _said_back(clause, table, a_thought) for clause in message.clauses}
    weights = {
        clause: max((_WEIGHTS.get(n.area, 2) for n in notes if clause.words[-8:] in n.words), default=0)
        for clause in said
    }
    telling = [each for each in said if weights[each] or _weighty(each, table)]
    sayable = [each for each in telling if units(said[each]) >= _FEWEST_UNITS - 1]
    if not sayable:
        return ""
    best = max(sayable, key=lambda each: (weights[each], min(units(said[each]), 6)))
    at = message.clauses.index(best)
    for first, second in zip(
        message.clauses[max(at - 1, 0) :], message.clauses[max(at, 1) : at + 2], strict=False
    ):
        if (
            first in sayable
            and second in sayable
            and weights[first] != 1
            and (both := _joined(said[first], said[second], second, table))
        ):
            return both
    # Half of "I used to run, but I stopped" would say the opposite of what they meant.
    following = message.clauses[at + 1 : at + 2]
    undone = any(table.has("contrast", table.plain(each.words)) for each in following)
    parroted = said[best] == best.plain and not weights[best]
    flat = not table.has("charged", best.plain)
    return "" if undone or parroted or flat or units(said[best]) < _FEWEST_UNITS else said[best]


def _weighty(clause: Clause, table: Cues) -> bool:
    """Worth saying back, though it belongs under no heading."""
    churning = table.has("sign.rumination", clause.plain)
    return churning or (table.has("weighty", clause.plain) and not clause.run_on)


def wish(message: Message) -> str:
    table = message.cues
    for clause in message.clauses:
        for match in () if clause.asks or clause.theirs else table.captures("wish", clause.plain):
            what = match["what"].rstrip("吧了") if table.language == "zh" else match["what"]
            denied = table.has("denial", clause.plain[: match.start()])
            if table.has("wishable", what) and not denied and not table.has("unwishable", what):
                return _turned(what, clause, table, 1) if _fit(what, table) else ""
    return ""


def _said_back(clause: Clause, table: Cues, a_thought: bool) -> str:
    plain = clause.plain
    if clause.asks or not _fit(plain, table):
        return ""
    if impression := table.pattern("impression").search(plain):
        turned = _turned(plain, clause, table, impression[0].count(" ") + 1)
        return turned and str(table.table["as_impression"].format(turned))
    missing = next((each for start, each in table.table["clipped"].items() if plain.startswith(start)), "")
    # Its subject is someone named earlier, and would be lost.
    if clause.theirs and not table.has("theirs", plain):
        return ""
    if missing and "我" not in plain and table.has("frame", whole := table.plain(missing + plain)):
        plain = whole
    frame = table.pattern("frame").search(plain)
    if not frame or (not table.has("owned", plain) and (a_thought or table.has("foretelling", plain))):
        return ""
    if table.language == "zh" and "我" not in plain and _lacks_subject(plain, table):
        plain = "我" + plain.removeprefix("就")
    return _turned(plain, clause, table, frame[0].count(" ") + 1)


def _lacks_subject(plain: str, table: Cues) -> bool:
    return bool(
        re.match("".join(f"(?:{table.source(each)})" for each in ("when_said", "often", "my_verbs")), plain)
    )


def _fit(plain: str, table: Cues) -> bool:
    well_formed = _SAYABLE[table.language].fullmatch(plain) and units(plain) <= _MOST_UNITS[table.language]
    return bool(well_formed) and not table.has("unsayable", plain) and not table.has("dangling", plain)


def _joined(first: str, second: str, clause: Clause, table: Cues) -> str:
    if units(first + " " + second) > _MOST_UNITS[table.language] or re.search(
        r"\band\b|[,，]", first + second
    ):
        return ""
    if first[0] == "你":
        second = second.removeprefix("你") if not clause.theirs else second
    contrast = table.has("contrast", table.plain(clause.words))
    return str(table.table["contrasted" if contrast else "joined"].format(first, second))


def _turned(plain: str, clause: Clause, table: Cues, framed: int) -> str:
    """`framed` is how many words at the start are known to be in good order."""
    if table.language == "zh":
        plain = _OWN_SELF.sub("自己", plain)
        return plain.translate(str.maketrans(table.table["turned"] | {",": "，"}))
    if pair := re.match(r"(my \w+) and i\b", plain):
        plain = f"i and {pair[1]}{plain[pair.end() :]}"
    words = re.findall(r"[^ ,]+|,", plain)
    typed = {re.sub("['’]", "", each).lower(): each for each in re.findall(r"[\w'’-]+", clause.words)}
    if _runs_on(words, framed, table) or _misspelt(words, typed):
        return ""
    turned = [_word(words, at, typed, table) for at in range(len(words))]
    return "" if None in turned else " ".join(filter(None, turned)).replace(" ,", ",")


def _word(words: list[str], at: int, typed: dict[str, str], table: Cues) -> str | None:
    word, before = words[at], words[max(at - 1, 0)]
    if word in ("was", "wasnt"):
        if before == "i":
            return "were" if word == "was" else "weren't"
        if before in ("and", "but", "or") or table.pattern("often").fullmatch(f"{before} "):
            return None
    if word == "am" and not before.isdigit():
        return None
    if word == "ill":
        return "ill" if table.pattern("before_ill").fullmatch(before) else "you'll"
    if word in table.table["turned"]:
        return str(table.table["turned"][word])
    original = typed.get(word, word).replace("’", "'")
    # "my bosss" was "my boss's", and a name keeps its capital.
    keeps = at > 0 and not original.isupper() and ("'" in original or not _known(word))
    return str(table.table["restored"].get(word, original if keeps else word))


def _runs_on(words: list[str], framed: int, table: Cues) -> bool:
    finite, joining = table.pattern("finite"), table.pattern("joining")
    return any(
        finite.fullmatch(word)
        and not any(map(joining.fullmatch, words[max(at - _SUBJECT_REACH, 0) : at]))
        and words[at - 1] != "to"
        for at, word in enumerate(words)
        if at >= framed
    )


@cache
def _vocabulary() -> frozenset[str]:
    """The words of Zhiyin's own lines stand in for a dictionary."""
    table = cues("en").table
    lines = (
        read_text("zhiyin.situations", f"content/en/{each}.yaml") for each in Topic if each is not Topic.NONE
    )
    text = " ".join((*lines, table["words"], *table["turned"], *table["restored"]))
    return frozenset(re.findall("[a-z]+", text.lower().replace("'", "")))


def _known(word: str) -> bool:
    stems = [word.removesuffix(ending) for ending in _ENDINGS if word.endswith(ending)]
    if word.endswith(("ing", "ed")):
        stems += [stems[-1] + "e", re.sub(r"(.)\1$", r"\1", stems[-1])]
    return not word.isalpha() or not _vocabulary().isdisjoint(stems)


def _misspelt(words: list[str], typed: dict[str, str]) -> bool:
    """One rare word is let through, unless it is a letter away from a common one."""
    strange = [each for each in words if not _known(each) and not typed.get(each, each).istitle()]
    if len(strange) != 1:
        return bool(strange)
    word = strange[0]
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    near = {
        head + letter + rest
        for head, tail in cuts
        for rest in (tail, tail[1:])
        for letter in ("", *ascii_lowercase)
    }
    near |= {head + tail[1::-1] + tail[2:] for head, tail in cuts}
    return len(word) < 5 or any(map(_known, near))
