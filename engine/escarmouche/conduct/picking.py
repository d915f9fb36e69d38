"""The tactic that a careful or an aggressive fighter takes for a whole fight."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from ..calculator.scenario import read_scenario
from ..core.fields import Json
from ..core.forms import settle
from ..interface.arena import Fighter
from ..interface.plans import Tactic
from .attack_figures import weigh
from .options import ATTACK, DEFENCE, free_defences
from .sorts import KEPT, Kit

MOST_FOES = 8
"""Sorts of foe that a defence is weighed against."""


def picked(kit: Kit, me: Fighter[Any, Any], foes: Sequence[Fighter[Any, Any]], careful: bool) -> Tactic:
    """The most damage to the first foe, and the defence that lets the least through from them all."""
    sorts = dict.fromkeys(_written(kit, foe) for foe in {id(foe): foe for foe in foes}.values())
    return _picked(kit, _written(kit, me), tuple(sorts)[:MOST_FOES], careful)


def _written(kit: Kit, me: Fighter[Any, Any]) -> str:
    return json.dumps(kit.rules.combatant_of(me.sheet._replace(name=""), me.status))


@lru_cache(KEPT)
def _picked(kit: Kit, me: str, foes: tuple[str, ...], careful: bool) -> Tactic:
    book, plans = kit.book, kit.plans
    s = _scenario(kit, json.loads(me), json.loads(foes[0]))
    plain = book.plain(s, ATTACK)
    attacks = [
        met if book.legal(met := option._replace(defence=s.defence)) else option
        for option in book.shortlist(plain, ATTACK)
        if not any(
            price.rounds or (price.undefended and careful) for price in book.tactics.attack_prices(plain, option)
        )
    ]
    threats = [book.plain(_scenario(kit, json.loads(foe), json.loads(me)), DEFENCE) for foe in foes]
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


def _scenario(kit: Kit, mine: Json, theirs: Json) -> Any:
    """Their habits, less what is not legal between these two."""
    rules, known = kit.rules, kit.book.group("options").fields
    raw = {"system": rules.game.id, "attacker": mine["combatant"], "defender": theirs["combatant"]}
    raw |= {ATTACK: mine.get(ATTACK) or {}, DEFENCE: theirs.get(DEFENCE) or {}}
    raw["options"] = {key: value for key, value in rules.options.dump(kit.scene.options).items() if key in known}
    return settle(read_scenario, raw).value.scenario
