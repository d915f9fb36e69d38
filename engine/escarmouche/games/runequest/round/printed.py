"""What printed stat blocks say: “4D6 (14)”, “1-3 Right Leg 2/6”, “Talon 40% 1D6+1D2”."""

import re
from collections.abc import Iterator, Sequence

from ....core.dice import Dice, read_dice
from ....core.errors import wrong_type
from ....core.fields import Json
from ....core.text import T, fold
from ....interface.importing import Guess, row_guess, sort_of_weapon
from ..attributes import damage_modifier
from ..model import Combatant, Options
from ..weapons import TYPES, WEAPONS

_DICE = r"[0-9]*+[dD][0-9]++(?: ?[+−–-] ?[0-9]*+[dD]?[0-9]*+){0,5}+"
_MEAN = re.compile(rf"{_DICE} *\( ?([0-9]{{1,4}}) ?\)|([0-9]{{1,4}}) *\( ?{_DICE} ?\)")
_OVER = re.compile(r"([0-9]{1,4}|[–—-]) ?/ ?([0-9]{1,4})")
_LOCATION = re.compile(rf"(?:[0-9]{{1,2}}(?: ?[–-] ?[0-9]{{1,2}})?\s+)([^\d:]{{2,30}}?)\s+({_OVER.pattern})")
_ATTACK = re.compile(rf"([^\d:%]{{2,60}}?(?:\([12]H\))?)[\s:]+([0-9]{{1,3}}) ?%[\s(]+({_DICE})[\s/)]*(.*)")
_LISTED = re.compile(r"(?:skills|weapons|attacks|compétences|armes|attaques)\s*:\s*(\D.*%.*)", re.IGNORECASE)
_SKILL = re.compile(r"(\D{2,60}?)\s+([0-9]{1,3}) ?%")
_TITLES = re.compile(
    r"characteristics|caracteristiques|hit locations?|localisations?|weapons|armes|attacks|"
    r"1?d20 (?:hit )?loca\w+ (?:ap/hp|pa/pv)|(?:type|weapon|arme) (?:weapon )?(?:skill|competence) (?:damage|degats).*"
)
_LAST_DICE = re.compile(r"(.*[dD].*?)([+−–-] ?[0-9]*[dD][0-9]+)([^dD]*)")
_NAMES = {fold(name): key for key in WEAPONS for name in WEAPONS.all_names(key)}
TYPE_OF_SORT = {"shot": "missile", "firearm": "missile", "thrown": "thrown", "natural": "natural"}
_WHOSE = [
    ("non", T("Le modificateur aux dégâts", "The damage modifier")),
    ("oui", T("Un dé de l’arme", "The weapon’s own")),
]


def mean(text: str) -> int | None:
    found = _MEAN.fullmatch(text)
    return int(found[1] or found[2]) if found else None


def over(first: str, second: str, text: str) -> Json:
    """“4/7” gives these two figures."""
    found = _OVER.fullmatch(text)
    return {first: int(found[1]) if found[1].isdecimal() else 0, second: int(found[2])} if found else None


def location(text: str) -> Json:
    if not (found := over("armour", "max_hit_points", text)):
        expected = T(
            "PA/PV, comme « 4/7 », ou précisez l’en-tête, comme « PA tête »",
            "AP/HP, such as “4/7”, or say which in the header, such as “Head AP”",
        )
        raise wrong_type("", text, expected)
    return found


def phrase(piece: str) -> Sequence[tuple[str, str]] | None:
    if _TITLES.fullmatch(fold(piece).rstrip(" :")):
        return []
    if found := _LOCATION.fullmatch(piece):
        return [(found[1], found[2])]
    listed = _LISTED.fullmatch(piece)
    if found := _ATTACK.fullmatch(listed[1] if listed else piece):
        name, skill, damage, rest = found.groups()
        pairs = [("arms.#", name), ("arms.#.skill", skill), ("arms.#.weapon.damage", damage)]
        points = rest.isdecimal() or _OVER.fullmatch(rest)
        return pairs + [("arms.#.weapon.ap", rest) if points else (f"{name} {rest}", "")] * bool(rest)
    if listed and (found := _SKILL.fullmatch(listed[1])):
        return [(found[1], found[2])] if fold(piece).startswith(("skill", "comp")) else [("arms.#", listed[1])]
    return None


def review(row: dict[str, Json]) -> Iterator[Guess]:
    holders = [(row, "weapon", "weapon"), (row, "off_hand", "off_hand")]
    holders += [
        (each, "weapon", f"{key}.{n}.weapon") for key in ("arms", "weapons") for n, each in enumerate(row.get(key, []))
    ]
    typed = [(holder, key, path) for holder, key, path in holders if isinstance(holder.get(key), dict)]
    own_dice = row.pop("own_dice", False)
    for holder, key, path in typed:
        weapon = holder[key]
        if "pack" in weapon:
            continue
        sort = sort_of_weapon(name := weapon.get("name", ""))
        if "type" not in weapon and not _model(name):
            weapon["type"] = TYPE_OF_SORT.get(sort or "", "melee")
            yield row_guess(
                name or T("Arme", "Weapon"), f"{path}.type", TYPES, weapon["type"], sort in ("melee", "natural")
            )
        if not own_dice and weapon.get("type") not in ("missile", "area") and (guess := _once(row, weapon)):
            holder[key] = _as_listed(weapon)
            yield guess


def _once(row: dict[str, Json], weapon: dict[str, Json]) -> Guess | None:
    """Printed damage ends with the damage modifier, which the rules would add again."""
    found = _LAST_DICE.fullmatch(weapon.get("damage", ""))
    if not found or not ("str" in row or "damage_modifier" in row):
        return None
    last, given = read_dice(found[2], ""), row.get("damage_modifier")
    if given is not None and read_dice(given, "") != last:
        text = T(
            "{damage} est lu comme les dés de l’arme seule : le modificateur aux dégâts s’y ajoute.",
            "{damage} is read as the weapon’s own dice: the damage modifier is added to it.",
        )
        return Guess(text(damage=found[0]))
    if given is None and last != _derived(row):
        row["damage_modifier"] = str(last)
    weapon["damage"] = found[1] + found[3]
    text = T(
        "Dans {damage}, {last} est lu comme le modificateur aux dégâts, et ne compte qu’une fois.",
        "In {damage}, {last} is read as the damage modifier, and counts once.",
    )
    return Guess(text(damage=found[0], last=found[2]), "own_dice", _WHOSE, "non")


def _derived(row: dict[str, Json]) -> Dice:
    return damage_modifier(Combatant()._replace(**{key: row[key] for key in ("str", "siz") if key in row}), Options())[
        0
    ]


def _model(name: str) -> str | None:
    return _NAMES.get(fold(name))


def _as_listed(weapon: dict[str, Json]) -> Json:
    """Without the modifier, it may be the table's row again."""
    key, group = _model(weapon.get("name", "")), WEAPONS.group
    same = key and group.parse(weapon | {"name": ""}, "") == group.parse(group.dump(WEAPONS[key]), "")
    return key if same else weapon
