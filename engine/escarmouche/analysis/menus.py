"""The duel that the page proposes for a scenario: a legal tactic for each side, and what else it could be."""

from typing import Any

from ..calculator.scenario import ROLES, SIDES, bare, game_of, read_tactic
from ..conduct.options import ATTACK, DEFENCE, Rulebook
from ..core.errors import as_object
from ..core.fields import Json
from ..core.forms import settle
from ..core.groups import ListOf
from ..core.text import Lang, say
from ..rounds.bout import read_bout
from .advice import best_attack, best_defence
from .duels import undefended
from .match import read_match
from .progress import Progress, Work


def duel_menus(raw: Json, benched: Json, lang: Lang) -> Work[dict[str, Any]]:
    """`benched` may hold the defender's `attack` and the attacker's `defence`, where their `tactic` does not.

    One that is missing is the preset's, if the fighter is a preset. One that is still missing, or illegal, is the best.
    """
    book = Rulebook(game_of(raw))
    fields = book.game.scenario.fields
    # One blow's dice and further targets have no place in a duel.
    kept = [key for key in ("system", "round", *fields) if key in raw and not isinstance(fields.get(key), ListOf)]
    draft = {key: raw[key] for key in kept}
    returns = ((ATTACK, "defender"), (DEFENCE, "attacker"))
    for action, role in returns:
        tactic = read_tactic(book.game, role, as_object(raw.get(role), role))
        usual = next((getattr(each, action) for each in book.game.presets if each.combatant == bare(raw[role])), None)
        given = benched.get(action, usual) if isinstance(benched, dict) else usual
        draft[role] = raw[role] | {"tactic": ({} if given is None else {action: given}) | tactic}
    settled = settle(read_bout, draft)
    scenario, back = settled.effective, settled.value.facing.scenarios[1]
    refused = {error.field for error in settled.errors + settled.set_aside}
    if ATTACK not in draft["defender"]["tactic"] or f"defender.tactic.attack.{book.levers[ATTACK][0].key}" in refused:
        attack = best_attack(book, back)
        back = met if book.legal(met := attack._replace(defence=back.defence)) else attack
        scenario["defender"]["tactic"][ATTACK] = book.dump(back, ATTACK)
        scenario["attacker"]["tactic"][DEFENCE] = book.dump(back, DEFENCE)
    if DEFENCE not in draft["attacker"]["tactic"] or any(
        field.startswith("attacker.tactic.defence") for field in refused
    ):
        scenario["attacker"]["tactic"][DEFENCE] = book.dump(best_defence(book, back), DEFENCE)
    for role, action in SIDES.items():
        scenario[role]["tactic"].setdefault(action, scenario.get(action, {}))
    yield Progress(0.5)

    match = read_match(scenario)
    sides = [
        {
            "id": role,
            "name": say(match.name(side), lang),
            ATTACK: _menu(book, match.scenarios[side], ATTACK, lang),
            DEFENCE: None if undefended(match, side) else _menu(book, match.scenarios[1 - side], DEFENCE, lang),
        }
        for side, role in enumerate(ROLES)
    ]
    return {"scenario": scenario, "sides": sides}


def _menu(book: Rulebook, s: Any, action: str, lang: Lang) -> list[dict[str, Any]]:
    options = {book.choice(option, action): option for option in book.options(book.plain(s, action), action)}
    options.setdefault(book.choice(s, action), s)
    return [book.entry(option, action, s, lang) for option in options.values()]
