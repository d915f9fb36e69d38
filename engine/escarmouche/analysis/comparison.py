"""Set-ups side by side, and the table of every attack against every defence."""

from typing import Any

from ..calculator.scenario import SIDES, read_scenario
from ..conduct.attack_figures import FIGURES, figures, one_of, shown, weigh
from ..conduct.options import ATTACK, DEFENCE, Rulebook, described
from ..core.errors import InputError, too_large, wrong_type
from ..core.fields import Json
from ..core.groups import Group
from ..core.text import Lang, T, Text, joined, say
from .progress import Progress, Work
from .sheets import as_csv

MAX_SCENARIOS = 50


def weighed(book: Rulebook, s: Any, lang: Lang) -> dict[str, Any]:
    found = figures(weigh(book, s))
    return {**found, "texts": {key: shown(key, value, lang) for key, value in found.items()}}


def figure_labels(lang: Lang) -> dict[str, str]:
    return {key: say(label, lang) for key, label in FIGURES.items()}


def compare(scenarios: Json, lang: Lang) -> Work[dict[str, Any]]:
    if not isinstance(scenarios, list):
        raise wrong_type("scenarios", scenarios, T("une liste de scénarios", "a list of scenarios"))
    if len(scenarios) > MAX_SCENARIOS:
        raise too_large("scenarios", MAX_SCENARIOS, T("scénarios", "scenarios"))
    rows = []
    for index, raw in enumerate(scenarios):
        try:
            setup = read_scenario(raw)
        except InputError as error:
            error.field = f"scenarios.{index}.{error.field}"
            raise
        book, s = Rulebook(setup.game), setup.scenario
        sides = {role: say(_portrait(book, s, role), lang) for role in SIDES}
        rows.append({"label": " → ".join(sides.values()), **sides, **weighed(book, s, lang)})
        yield Progress((index + 1) / len(scenarios))
    lines = ([row["attacker"], row["defender"], *(row[key] for key in FIGURES)] for row in rows)
    header = [T("Attaquant", "Attacker"), T("Défenseur", "Defender"), *FIGURES.values()]
    return {"labels": figure_labels(lang), "rows": rows, "csv": as_csv(header, lines, lang)}


def heat_map(raw: Json, chance: object, lang: Lang) -> Work[dict[str, Any]]:
    """Each manoeuvre appears with its best Approche or the like; the scenario's own choices always appear."""
    setup = read_scenario(raw)
    chance = one_of(chance, FIGURES, "chance")
    book, declared = Rulebook(setup.game), setup.scenario
    attacks, defences = _headings(book, declared, ATTACK), _headings(book, declared, DEFENCE)
    cells: list[list[Json]] = []
    for attack in attacks:
        cells.append([])
        for defence in defences:
            s = attack._replace(defence=defence.defence)
            value = getattr(weigh(book, s), chance) if book.legal(s) else None
            cells[-1].append(None if value is None else {"value": value, "text": shown(chance, value, lang)})
            yield Progress(len(cells) / len(attacks))
    rows = [book.entry(s, ATTACK, declared, lang) for s in attacks]
    columns = [book.entry(s, DEFENCE, declared, lang) for s in defences]
    lines = ([row["label"], *(cell and cell["value"] for cell in line)] for row, line in zip(rows, cells, strict=True))
    return {
        "chance": chance,
        "label": say(FIGURES[chance], lang),
        "attacks": rows,
        "defences": columns,
        "cells": cells,
        "csv": as_csv(
            [
                T("{figure} ({pair})")(figure=FIGURES[chance], pair=book.pair(declared)),
                *(column["label"] for column in columns),
            ],
            lines,
            lang,
        ),
    }


def _headings(book: Rulebook, declared: Any, action: str) -> list[Any]:
    families: dict[Any, list[Any]] = {}
    for s in book.options(declared, action):
        if action == DEFENCE or not any(price.rounds for price in book.tactics.attack_prices(declared, s)):
            families.setdefault(book.choice(s, action)[:1], []).append(s)
    listed = {
        book.choice(s, action): s
        for family in families.values()
        for s in book.tactics.shortlist(action, family) or family[-1:]
    }
    listed.setdefault(book.choice(declared, action), declared)
    order = list(dict.fromkeys(choice[:1] for choice in listed))
    return [listed[choice] for choice in sorted(listed, key=lambda choice: order.index(choice[:1]))]


def _portrait(book: Rulebook, s: Any, role: str) -> Text:
    """Who it is and what it does, with all that sets it apart from the nearest preset and from the defaults."""
    group, who, action = book.group(role), getattr(s, role), SIDES[role]
    presets = [(_differences(group, who, group.parse(each.combatant, role)), each.label) for each in book.game.presets]
    details, known = min(
        [*presets, (_differences(group, who, group.default), group.label)], key=lambda pair: len(pair[0])
    )
    name = getattr(who, "name", "") or known
    parts = [T("{name} ({details})")(name=name, details=joined(details)) if details else name, book.label(s, action)]
    parts += _differences(book.group(action), getattr(book.plain(s, action), action), book.group(action).default)
    if role == "attacker":
        rest = book.game.scenario
        parts += _differences(
            rest,
            s,
            s._replace(
                **{key: field.default for key, field in rest.fields.items() if key not in (*SIDES, *SIDES.values())}
            ),
        )
    return joined(parts, " · ")


def _differences(group: Group[Any], record: Any, other: Any) -> list[Text]:
    found = []
    for key, field in group.fields.items():
        value, usual = getattr(record, key), getattr(other, key)
        if key != "name" and value != usual:
            inner = isinstance(field, Group) and _differences(field, value, usual)
            found.append(
                T("{label} — {parts}")(label=field.label, parts=joined(inner)) if inner else described(field, value)
            )
    return found
