"""Nephilim Légende, after the wiki article « Combat (règles) ».

Tables: `kinds`, `weapons`, `armours`, `manoeuvres`, `situations`, `effects`.
A blow, stage by stage: `degrees`, `contest`, `damage`, `orichalque`, `health`, joined in `blow`.
`resolve` feeds the stages one roll, and `odds` feeds them every roll.
"""
