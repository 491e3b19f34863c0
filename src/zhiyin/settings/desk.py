"""The operator's desk: alerts and metrics."""

from zhiyin.settings.kinds import Group


class Desk(Group):
    pass
