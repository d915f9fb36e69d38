"""The tactic that a careful or an aggressive fighter takes for a whole fight."""

from collections.abc import Sequence
from typing import Any

from ..calculator.scenario import read_scenario
from ..core.forms import settle
from ..fight.state import State
from ..interface.arena import Fighter
from ..interface.plans import Tactic
from ..rounds.bout import calculators, plans_of
from .advice import free_defences
from .attack_figures import weigh
from .options import ATTACK, DEFENCE, Rulebook

MOST_FOES = 8
"""Sorts of foe that a defence is weighed against."""


def picked(state: State, me: Fighter[Any, Any], foes: Sequence[Fighter[Any, Any]], careful: bool) -> Tactic:
    """The most damage to the first foe, and the defence that lets the least through from them all."""
    book, plans = Rulebook(state.rules.game), plans_of(state.rules.game.id)
    s = _scenario(state, me, foes[0])
    plain = book.plain(s, ATTACK)
    attacks = [
        met if book.legal(met := option._replace(defence=s.defence)) else option
        for option in book.shortlist(plain, ATTACK)
        if not any(
            price.rounds or (price.undefended and careful) for price in book.tactics.attack_prices(plain, option)
        )
    ]
    threats = [book.plain(_scenario(state, foe, me), DEFENCE) for foe in foes[:MOST_FOES]]
    once = {
        key: field.default for key, field in book.group(DEFENCE).fields.items() if f"{DEFENCE}.{key}" in plans.one_blow
    }
    guards = dict.fromkeys(each.defence._replace(**once) for threat in threats for each in free_defences(book, threat))

    def let_through(guard: Any) -> float:
        return sum(
            weigh(book, met if book.legal(met := each._replace(defence=guard)) else each).damage for each in threats
        )

    hardest = max(attacks, key=lambda option: weigh(book, option).damage, default=s)
    return Tactic(hardest.attack, min(guards, key=let_through, default=book.group(DEFENCE).default))


def _scenario(state: State, me: Fighter[Any, Any], foe: Fighter[Any, Any]) -> Any:
    """Their habits, less what is not legal between these two."""
    rules = state.rules
    mine, theirs = (rules.combatant_of(each.sheet, each.status) for each in (me, foe))
    raw = {"system": rules.game.id, "attacker": mine["combatant"], "defender": theirs["combatant"]}
    raw |= {ATTACK: mine.get(ATTACK) or {}, DEFENCE: theirs.get(DEFENCE) or {}}
    raw["options"] = calculators(plans_of(rules.game.id), rules.options.dump(state.scene.options))
    return settle(read_scenario, raw).value.scenario
