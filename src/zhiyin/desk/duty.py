"""Who answers alerts, and when."""

from dataclasses import dataclass
from zoneinfo import ZoneInfo

from zhiyin.settings import Settings, hours
from zhiyin.text.language import Language


@dataclass(frozen=True)
class Duty:
    names: dict[Language, str]
    hours: hours.Hours
    zone: ZoneInfo
    escalate_s: float

    @classmethod
    def of(cls, settings: Settings) -> "Duty | None":
        """None when alerts are off."""
        if not (settings.alert_responder and settings.alert_hours):
            return None
        return cls(
            {"en": settings.alert_responder, "zh": settings.alert_responder_zh or settings.alert_responder},
            hours.parse(settings.alert_hours),
            ZoneInfo(settings.alert_timezone or "UTC"),
            settings.alert_escalate_minutes * 60,
        )

    def staffed(self, at: float) -> bool:
        return self.hours.staffed(at, self.zone)

    def next_start(self, after: float) -> float | None:
        return self.hours.next_start(after, self.zone)
