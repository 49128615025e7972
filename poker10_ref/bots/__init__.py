"""Computer players. Each takes one seat's view, so none can see a hidden card."""

from poker10_ref.bots._expert import advise, expert
from poker10_ref.bots._novice import novice
from poker10_ref.bots._regular import regular

__all__ = ["advise", "expert", "novice", "regular"]
