"""Hearing "it's Hanna, not Anna" as the correction of a name that is remembered."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from zhiyin.memory.finding import Finding, Kind, key
from zhiyin.memory.lexicon import content, either, fold, pattern, slot_of

_NAMED = ("name", "pet.", "person.", "partner", "city", "hometown", "employer", "school")
_LONGEST = 120
_ALIKE = 0.5


@dataclass(frozen=True)
class Correction:
    right: str
    # Empty if they only give the right one: "sorry, typo, Hanna".
    wrong: str = ""
    # Whose name it is, if they say.
    slot: str = ""
    # They say that it is a name which was wrong, so it need not have been told just now.
    explicit: bool = False

    def target(self, known: Sequence[Finding], recent: Sequence[Finding]) -> Finding | None:
        """In "it was Tom, not Anna", where both are known, no name is wrong."""
        if any(key(each.value) == key(self.right) and each not in recent for each in known):
            return None
        fitting = [
            each
            for each in (known if self.wrong and self.explicit else recent)
            if each.kind is Kind.fact
            and each.slot.startswith(_NAMED)
            and each.value
            and each.value in each.text
            and key(each.value) != key(self.right)
            and self.slot in ("", each.slot)
            and (not self.wrong or key(each.value) == key(self.wrong))
        ]
        if len(fitting) > 1 or not (self.wrong or self.slot):
            # "I meant well" corrects no name. A slip of the finger leaves much of one standing.
            fitting = [each for each in fitting if _likeness(each.value, self.right) >= _ALIKE]
        return fitting[0] if len(fitting) == 1 else None

    def applied(self, finding: Finding, said: str) -> Finding:
        text = finding.text.replace(finding.value, self.right)
        return finding.model_copy(update={"text": text, "value": self.right, "evidence": said})


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, key(one), key(other)).ratio()


def read(text: str) -> Correction | None:
    """None unless the message is a correction and nothing else."""
    text, table = text.strip(), content("corrections")
    if len(text) > _LONGEST:
        return None
    plain = fold(text)
    for language in ("en", "zh"):
        parts = table[language]
        for form in parts["forms"]:
            match = pattern(parts["lead"] + form.format_map(parts) + parts["tail"]).fullmatch(plain)
            if not match or either(content("blanks")["no_answer"]).fullmatch(match["right"]):
                continue
            right = text[slice(*match.span("right"))].strip()
            wrong = match.groupdict().get("wrong") or ""
            if wrong or either(table["slip"]).search(plain):
                who = match.groupdict().get("who")
                explicit = bool(either(table["naming"]).search(plain))
                return Correction(
                    right.title() if right.islower() else right, wrong, slot_of(who) if who else "", explicit
                )
    return None
