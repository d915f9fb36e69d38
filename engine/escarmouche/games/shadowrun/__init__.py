"""The « Shadowrun 54 » house rules, which are no official edition.

Tables: `weapons`, `armours`, `situations`, `monitor`.
An attack, stage by stage: `pools`, `dice`, `damage`, `monitor`, joined in `exchange`.
`resolve` feeds the stages one count of net hits, and `odds` feeds them every count, weighed by `chances`.
"""
