"""The calculator, for any game: read a scenario, then resolve it, weigh it, or draw its form."""
