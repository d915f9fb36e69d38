"""Opposed d20, after the rules page « Combat », where both sides roll and there is no fixed armour class.

Tables: `abilities`, `equipment`, `conditions`, `manoeuvres`.
A blow, stage by stage: `checks`, `contest` or `saves`, `damage`, `health`.
`action` feeds the stages one roll, and `odds` feeds them every roll.
"""
