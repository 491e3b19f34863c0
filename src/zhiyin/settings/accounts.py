"""Who may join a shared server, and how fast."""

from zhiyin.settings.kinds import Group


class Accounts(Group):
    pass
