"""A Shadowrun fight: one turn each by initiative, with action points to spend around it."""

from .rules import ROUND

__all__ = ["ROUND"]
