"""The RuneQuest round: strike ranks, passes, actions and reactions, and what wounds do over time."""

from .rules import RuneQuestRound

ROUND = RuneQuestRound()
