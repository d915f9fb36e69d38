"""What the calculator, the fight and the analyses ask of a game."""
