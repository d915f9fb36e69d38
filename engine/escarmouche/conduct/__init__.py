"""What a fighter chooses when nobody chooses for it. The tracker and the simulation both ask here; no rule is here."""
