"""Keeping score, without cards. The engine uses it, and so can a real table.

>>> from poker10_ref import Settings, Target
>>> settings = Settings(ending=Target(3))
>>> standing = start(settings)
>>> for outcome in (Outcome.LOSS, Outcome.WIN, Outcome.WIN, Outcome.WIN):
...     standing = after_duel(settings, standing, outcome)
>>> standing
Standing(base=1, streak=3, scores=(0, 3, 0), pot=None)
>>> ended_by(settings, standing), winners(standing)
('target', (1,))
"""

from poker10_ref._engine.standings import after_duel, ended_by, points_for, start, winners
from poker10_ref._values.results import Outcome, Standing

__all__ = ["Outcome", "Standing", "after_duel", "ended_by", "points_for", "start", "winners"]
