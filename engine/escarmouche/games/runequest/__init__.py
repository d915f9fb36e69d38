"""RuneQuest (Mongoose, first edition, with its 2007 combat update), after « Règles OGL : Combat ».

Tables: `locations`, `weapons`, `armours`, `manoeuvres`, `situations`, `results`, `fumbles`, and `recalled` for the
figures that could not be checked. A blow, stage by stage: `skills`, `contest`, `results`, `damage`, `wounds`.
`series` feeds the stages one roll, and `odds` feeds them every roll.
"""
