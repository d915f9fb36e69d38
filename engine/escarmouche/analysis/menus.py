"""The duel that the page proposes for a scenario: a legal tactic for each side, and what else it could be."""

from typing import Any

from ..calculator.scenario import SIDES, read_scenario
from ..core.fields import Json
from ..core.forms import settle
from ..core.groups import ListOf
from ..core.text import Lang, say
from .advice import best_attack, best_defence
from .duels import undefended
from .match import ROLES, read_match, turned
from .options import ATTACK, DEFENCE, Rulebook
from .progress import Progress, Work


def duel_menus(raw: Json, benched: Json, lang: Lang) -> Work[dict[str, Any]]:
    """`benched` may hold the defender's `attack` and the attacker's `defence`.

    One that is missing is the preset's, if the fighter is a preset. One that is still missing, or illegal, is the best.
    """
    book = Rulebook(read_scenario(raw).game)
    fields = book.game.scenario.fields
    # One blow's dice and further targets have no place in a duel.
    single = {key: raw[key] for key in ("system", *fields) if key in raw and not isinstance(fields.get(key), ListOf)}
    forward = settle(read_scenario, single).effective
    draft = turned(book, forward)
    for action, role in ((ATTACK, "defender"), (DEFENCE, "attacker")):
        usual = next((getattr(each, action) for each in book.game.presets if each.combatant == raw[role]), None)
        given = benched.get(action) if isinstance(benched, dict) else None
        if (chosen := usual if given is None else given) is not None:
            draft[action] = chosen
    settled = settle(read_scenario, draft)
    refused = {error.field for error in settled.errors + settled.set_aside}
    back = settled.value.scenario
    if ATTACK not in draft or f"{ATTACK}.{book.levers[ATTACK][0].key}" in refused:
        attack = best_attack(book, back)
        back = met if book.legal(met := attack._replace(defence=back.defence)) else attack
    if DEFENCE not in draft or any(field.startswith(DEFENCE) for field in refused):
        back = best_defence(book, back)
    yield Progress(0.5)

    scenario = {key: value for key, value in forward.items() if key not in SIDES.values()}
    tactics = (
        {ATTACK: forward.get(ATTACK, {}), DEFENCE: book.dump(back, DEFENCE)},
        {ATTACK: book.dump(back, ATTACK), DEFENCE: forward.get(DEFENCE, {})},
    )
    scenario |= {role: forward[role] | {"tactic": tactic} for role, tactic in zip(ROLES, tactics, strict=True)}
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
