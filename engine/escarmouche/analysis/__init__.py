"""Advice, comparisons, duels and simulations, for any game. Long analyses are generators: see `progress`."""
