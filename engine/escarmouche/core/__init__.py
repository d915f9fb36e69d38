"""What every game needs and no game owns: text, refusals, dice, steps and field descriptions."""
