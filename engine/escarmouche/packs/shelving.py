"""What the packs that a page keeps add to its menus. Unlike a scenario's, a kept pack's bad row is only set aside."""

from typing import Any, NamedTuple

from .. import games
from ..calculator.packs import CREATURES, MAX_PACKS, Shelf, Stock, rows_in
from ..calculator.scenario import ROLES
from ..core.errors import InputError, as_object, too_large, wrong_type
from ..core.fields import Json
from ..core.rows import PACK, Rows
from ..core.text import Lang, T
from ..fight.records import rules_of


class Shelved(NamedTuple):
    """One row of a pack, and what came of it."""

    table: str
    raw: Json
    outcome: Stock | InputError


def shelve(shelf: Shelf, pack: Json) -> list[Shelved]:
    """Add the sound rows of a pack. Only a bad header is refused."""
    found = []
    for key, raw, name, _ in list(rows_in(shelf, pack, "pack")):
        try:
            found.append(Shelved(key, raw, shelf.add(key, raw, name, "")))
        except InputError as error:
            found.append(Shelved(key, raw, error))
    return found


def shelved(system: Json, packs: Json) -> tuple[Shelf, list[list[Shelved] | InputError]]:
    """A shelf of all that is sound, and what came of each pack."""
    if not isinstance(packs, list):
        raise wrong_type("packs", packs, T("une liste", "a list"))
    if len(packs) > MAX_PACKS:
        raise too_large("packs", MAX_PACKS, T("packs"))
    shelf, outcomes = Shelf(system), list[list[Shelved] | InputError]()
    for pack in packs:
        try:
            outcomes.append(shelve(shelf, pack))
        except InputError as error:
            outcomes.append(error)
    return shelf, outcomes


def offer(shelf: Shelf, lang: Lang) -> dict[str, Any]:
    """The menus' `options` by table, the `creatures`, and the `example` and the `presets` as the packs correct them."""
    game = games.load(shelf.system)
    combatant = game.scenario.fields[ROLES[0]]
    creatures = [stock for stock in shelf if stock.table == CREATURES]
    return {
        "options": shelf.options(lang),
        "creatures": [_creature(shelf, stock) for stock in creatures],
        "example": game.scenario.stocked(game.example, shelf),
        "presets": {preset.id: combatant.stocked(preset.combatant, shelf) for preset in game.presets},
    }


def _creature(shelf: Shelf, stock: Stock) -> dict[str, Json]:
    """As a preset of the calculator, with its `sheet`."""
    rules, (name, *names) = rules_of(shelf.system), stock.names
    sheet = corrected_sheet(shelf, stock.written)
    listed = {"id": f"pack-{name}", "label": name, "names": names, "family": stock.pack, "sheet": sheet}
    return listed | rules.combatant_of(rules.sheet.parse(sheet, "sheet"))


def corrected_sheet(shelf: Shelf, sheet: Json) -> Json:
    """The rows that it has written out stay as they are."""
    return rules_of(shelf.system).sheet.stocked(sheet, shelf)


def corrected_draft(shelf: Shelf, draft: Json) -> Json:
    """With today's corrections in place of earlier ones. Two fighters who are in mid-fight are left as they are."""

    def today(table: Rows[Any], raw: Json) -> Json:
        earlier = raw.get("id") if isinstance(raw, dict) and raw.get(PACK.key) else None
        return shelf(table, earlier if isinstance(earlier, str) and earlier in table else raw)

    sides = [as_object(draft, "draft").get(role) for role in ROLES]
    if any(isinstance(side, dict) and isinstance(side.get("state"), dict) for side in sides):
        return draft
    return games.load(shelf.system).scenario.stocked(draft, today)
