"""Advice for one attack: every attack against its best reply, every defence, and what each effect is worth."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..calculator.scenario import read_scenario
from ..core.fields import Json
from ..core.forms import settle
from ..core.groups import ListOf
from ..core.text import Lang, T, Text, joined, say
from ..interface.tactics import Price
from ..rounds.bout import read_bout
from .attack_figures import FIGURES, Stakes, figures, one_of, shown, weigh
from .options import ATTACK, DEFENCE, Rulebook
from .progress import Progress, Work
from .sheets import as_csv
from .worth import worth

AIMS: dict[str, Text] = {
    "out": T("Mettre hors de combat", "Put out"),
    "damage": T("Faire le plus de dommages", "Most damage"),
    "unhurt": T("Rester indemne", "Stay unhurt"),
}
LABELS = FIGURES | {"unhurt": T("Indemne", "Unhurt"), "backlash": T("Blesse l’attaquant", "Wounds the attacker")}
PARTS = {"attacks": T("Attaque", "Attack"), "defences": T("Défense", "Defence"), "effects": T("Effet", "Effect")}

Adopt = Callable[[Json, Json], Json]
"""In a fight: from an attack, a defence or both, to the command that plays them, or None if the fight forbids them."""

_REPLY = T("face à : {defence}", "against: {defence}")
_DOMINATED = T("un autre choix fait mieux en tout", "another choice is better in every way")


class Threat(NamedTuple):
    """The chance that the defender's own attack wounds the attacker, who defends or cannot."""

    defended: float
    bare: float


class Line(NamedTuple):
    s: Any
    figures: dict[str, float]
    prices: Sequence[Price]
    merits: tuple[float, ...]
    """More is better in each, for the one who chooses. The aim comes first."""
    perks: dict[str, float]
    """The game's own events."""

    def dominates(self, other: "Line") -> bool:
        """At least as good in every way, and better in one."""
        if not all(mine >= theirs for mine, theirs in zip(self.merits, other.merits, strict=True)):
            return False
        owed = {price.id: (price.rounds, price.amount) for price in other.prices}
        if any(price.id not in owed or (price.rounds, price.amount) > owed[price.id] for price in self.prices):
            return False
        if not other.perks.keys() <= self.perks.keys():
            return False
        return self.merits != other.merits or _cost(self) < _cost(other)


def advise(raw: Json, aim: object, lang: Lang, adopt: Adopt | None = None) -> Work[dict[str, Any]]:
    setup = read_scenario(raw)
    aim = one_of(aim, AIMS, "aim")
    book, declared = Rulebook(setup.game), setup.scenario
    threat = _threat(book, raw)
    yield Progress(0.1)

    attacks: list[Line] = []
    replies: dict[Any, list[Any]] = {}
    options = _open(book, book.options(declared, ATTACK), (ATTACK,), adopt)
    for index, option in enumerate(options):
        prices = book.tactics.attack_prices(declared, option)
        met = []
        for s in _replies(book, option, replies, adopt):
            met.append(_attack(s, weigh(book, s), prices, threat, aim))
            yield Progress(0.1 + 0.8 * index / len(options))
        # The defender looks after their own skin, so does not choose by the attacker's risk.
        attacks.append(min(met, key=lambda line: line.merits[aim == "unhurt" :]))

    defences: list[Line] = []
    for s in _open(book, book.options(declared, DEFENCE), (DEFENCE,), adopt):
        defences.append(_defence(s, weigh(book, s), book.tactics.defence_prices(s), aim))
        yield Progress(0.9)

    listed = {
        "attacks": _ranked(book, declared, ATTACK, attacks, lang),
        "defences": _ranked(book, declared, DEFENCE, defences, lang),
        "effects": (yield from worth(book, declared, lang)),
    }
    for line in listed["attacks"] + listed["defences"] if adopt else ():
        line["command"] = adopt and adopt(line.get(ATTACK), line.get(DEFENCE))
    rows = (
        [PARTS[part], line["label"], *(line.get(key) for key in LABELS), line.get("remark")]
        for part, lines in listed.items()
        for line in lines
    )
    return {
        "aim": aim,
        **listed,
        "aims": {key: say(label, lang) for key, label in AIMS.items()},
        "labels": {key: say(label, lang) for key, label in LABELS.items()},
        "csv": as_csv([T("Type"), T("Choix", "Choice"), *LABELS.values(), T("Remarque", "Remark")], rows, lang),
    }


def best_attack(book: Rulebook, s: Any) -> Any:
    """Among the attacks that need no preparation, the likeliest to wound someone who does not defend."""
    options = [option for option in book.shortlist(s, ATTACK) if not _rounds(book.tactics.attack_prices(s, option))]
    weighed = [(weigh(book, option), option) for option in options or [s]]
    return max(weighed, key=lambda pair: (pair[0].wound, pair[0].damage))[1]


def free_defences(book: Rulebook, s: Any) -> list[Any]:
    """The defences worth trying for someone who also attacks."""
    prices = book.tactics.defence_prices
    return [option for option in book.shortlist(s, DEFENCE) if not any(price.takes_action for price in prices(option))]


def best_defence(book: Rulebook, s: Any) -> Any:
    """The one that lets the least damage through."""
    return min(free_defences(book, s), key=lambda option: weigh(book, option).damage, default=s)


def _open(book: Rulebook, options: Sequence[Any], actions: tuple[str, ...], adopt: Adopt | None) -> Sequence[Any]:
    if adopt is None:
        return options
    return [s for s in options if adopt(*[book.dump(s, key) if key in actions else None for key in (ATTACK, DEFENCE)])]


def _replies(book: Rulebook, attack: Any, known: dict[Any, list[Any]], adopt: Adopt | None) -> list[Any]:
    """The defences worth trying, listed once for each value of the attack's first lever."""
    kind = book.choice(attack, ATTACK)[:1]
    if kind not in known:
        known[kind] = [s.defence for s in _open(book, book.shortlist(attack, DEFENCE), (ATTACK, DEFENCE), adopt)]
    return [s for defence in known[kind] if book.legal(s := attack._replace(defence=defence))] or [attack]


def reply(book: Rulebook, raw: Json) -> Any:
    """The defender's own attack, as far as it is legal, in what both sides share."""
    fields = book.game.scenario.fields
    pair = {key: raw[key] for key in ("system", *fields) if key in raw and not isinstance(fields.get(key), ListOf)}
    return settle(read_bout, pair, book.game.example).value.facing.scenarios[1]


def _threat(book: Rulebook, raw: Json) -> Threat:
    back = book.plain(reply(book, raw), DEFENCE)
    back = back if ATTACK in raw["defender"].get("tactic", ()) else best_attack(book, back)
    bare = weigh(book, back).wound
    return Threat(min([bare, *(weigh(book, s).wound for s in free_defences(book, back))]), bare)


def _rounds(prices: Sequence[Price]) -> int:
    return sum(price.rounds for price in prices)


def _cost(line: Line) -> tuple[int, int]:
    return len(line.prices), sum(price.rounds + price.amount for price in line.prices)


def _attack(s: Any, stakes: Stakes, prices: Sequence[Price], threat: Threat, aim: str) -> Line:
    unhurt = 1 - stakes.backlash
    for price in prices:
        unhurt *= (1 - (threat.bare if price.undefended else threat.defended)) ** price.rounds
    exposed = any(price.undefended and not price.rounds for price in prices)
    unhurt *= 1 - (1 - stakes.out) * (threat.bare if exposed else threat.defended)
    rounds = 1 + _rounds(prices)
    merits = {"out": stakes.out / rounds, "damage": stakes.damage / rounds, "unhurt": unhurt}
    ordered = (merits[aim], *merits.values(), stakes.wound / rounds, stakes.hit / rounds)
    return Line(s, figures(stakes) | {"unhurt": unhurt}, prices, ordered, stakes.events)


def _defence(s: Any, stakes: Stakes, prices: Sequence[Price], aim: str) -> Line:
    merits = {"out": -stakes.out, "damage": -stakes.damage, "unhurt": -stakes.wound}
    ordered = (merits[aim], *merits.values(), -stakes.hit, stakes.backlash)
    return Line(
        s, figures(stakes) | {"unhurt": 1 - stakes.wound, "backlash": stakes.backlash}, prices, ordered, stakes.events
    )


def _ranked(book: Rulebook, declared: Any, action: str, lines: list[Line], lang: Lang) -> list[dict[str, Any]]:
    """The best first. The order agrees with `dominates`, so a line never comes before one that beats it."""
    lines = sorted(
        sorted(lines, key=lambda line: (_cost(line), -sum(line.perks.values()))),
        key=lambda line: line.merits,
        reverse=True,
    )
    leaders: list[Line] = []
    listed = []
    for line in lines:
        dominated = any(leader.dominates(line) for leader in leaders)
        if not dominated:
            leaders.append(line)
        entry = {
            **book.entry(line.s, action, declared, lang),
            "kind": next(iter(book.choice(line.s, action)), None),
            **line.figures,
            "texts": {key: shown(key, value, lang) for key, value in line.figures.items()},
            "prices": [{"id": price.id, "text": say(price.label, lang)} for price in line.prices],
            "dominated": dominated,
        }
        remarks = [price.label for price in line.prices] + [_DOMINATED] * dominated
        if action == ATTACK:
            reply = {DEFENCE: book.dump(line.s, DEFENCE), "label": say(book.label(line.s, DEFENCE), lang)}
            entry |= {"rounds": 1 + _rounds(line.prices), "reply": reply}
            remarks.insert(0, _REPLY(defence=reply["label"]))
        listed.append(entry | {"remark": say(joined(remarks, T(" ; ", "; ")), lang)})
    return listed
