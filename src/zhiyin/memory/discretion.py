"""What was told in a crisis, or about abuse, is never made into small talk."""

from zhiyin.memory.finding import Finding, Kind
from zhiyin.memory.lexicon import cue, fold
from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import screen


def grave(text: str) -> bool:
    return screen(text).risk is not Risk.NONE or bool(cue("private").search(fold(text)))


def discreet(findings: list[Finding], message: str) -> list[Finding]:
    """One message's findings, without those that must not be followed up, and with the sensitive marked."""
    if not findings:
        return []
    around = grave(message)
    sentences = {evidence: grave(evidence) for evidence in {finding.evidence for finding in findings}}
    kept = []
    for finding in findings:
        within = sentences[finding.evidence]
        # Beside a crisis, "I'll write to my mum tonight" may be a goodbye.
        if (finding.kind is Kind.promise and (within or around)) or (finding.kind is Kind.event and within):
            continue
        sensitive = within or (around and finding.kind in (Kind.event, Kind.emotion))
        kept.append(finding.model_copy(update={"sensitive": sensitive}))
    return kept
