"""How long personal data is kept."""

from zhiyin.settings.kinds import Group


class Custody(Group):
    pass
