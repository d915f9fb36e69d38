"""Advice for one attack: every attack against the present defence and its best reply, every defence, and what each effect is worth."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..calculator.scenario import ROLES, read_scenario
from ..conduct.attack_figures import FIGURES, Stakes, figures, one_of, shown, weigh
from ..conduct.options import ATTACK, DEFENCE, Rulebook, free_defences
from ..core.fields import Json
from ..core.forms import mended, settle
from ..core.groups import ListOf
from ..core.text import Lang, T, Text, joined, say
from ..interface.tactics import Price
from ..rounds.bout import read_bout
from .progress import Progress, Work
from .sheets import as_csv
from .worth import worth

AIMS: dict[str, Text] = {
    "out": T("Mettre hors de combat", "Put out"),
    "damage": T("Faire le plus de dommages", "Most damage"),
    "unhurt": T("Rester indemne", "Stay unhurt"),
}
LABELS = FIGURES | {"unhurt": T("Indemne", "Unhurt"), "backlash": T("Blesse l’attaquant", "Wounds the attacker")}
PARTS = {
    "attacks": (T("Attaque", "Attack"), "attacker"),
    "defences": (T("Défense", "Defence"), "defender"),
    "effects": (T("Effet", "Effect"), ""),
}

NEGLIGIBLE = 0.01
"""When no attack has this chance of putting the target out, they are ranked by their damage."""


class Adopted(NamedTuple):
    command: Json
    s: Any
    """The scenario that the command plays; None if it only prepares the attack."""


Adopt = Callable[[Json, Json], Adopted | None]
"""In a fight: what plays an attack, a defence or both; None if the fight forbids them."""

_INSTEAD = T("face à : {defence}", "against: {defence}")
_REPLY = T("meilleure réponse : {defence} (blesse {wound})", "best reply: {defence} (wounds {wound})")
_BEST = T("la meilleure réponse", "the best reply")
_HARMLESS = T("Aucune de ces attaques ne peut blesser.", "None of these attacks can wound.")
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
    useless: bool = False
    """It comes after the others, whatever the aim."""
    reply: "Line | None" = None
    command: Json = None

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


def advise(raw: Json, request: dict[str, Json], lang: Lang, adopt: Adopt | None = None) -> Work[dict[str, Any]]:
    """`request` has the `aim`, and what an attack's own figures are `against`."""
    setup = read_scenario(raw)
    aim = one_of(request.get("aim", "out"), AIMS, "aim")
    present = one_of(request.get("against", "reply"), ("reply", "present"), "against") == "present"
    book, declared = Rulebook(setup.game), setup.scenario
    threat = _threat(book, raw)
    yield Progress(0.1)

    weighed: dict[Any, Stakes] = {}

    def stakes(s: Any) -> Stakes:
        key = (s.attack, s.defence)
        return weighed.get(key) or weighed.setdefault(key, weigh(book, s))

    options = _open(book, book.options(declared, ATTACK), (ATTACK,), adopt)
    met = [_met(book, option, declared) for option, _ in options]
    outcomes = []
    for s, (_, adopted) in zip(met, options, strict=True):
        outcomes.append(weigh(book, adopted.s) if adopted and adopted.s else stakes(s))
        yield Progress(0.1 + 0.2 * len(outcomes) / len(options))
    order = "damage" if aim == "out" and all(each.out < NEGLIGIBLE for each in outcomes) else aim
    harmless = not any(each.wound or each.out for each in outcomes)
    attacks = []
    for s, outcome, (_, adopted) in zip(met, outcomes, options, strict=True):
        line = _attack(s, outcome, book.tactics.attack_prices(declared, s), threat, order)
        useless = not (harmless or outcome.wound or outcome.out)
        attacks.append(line._replace(useless=useless, command=adopted and adopted.command))

    defences: list[Line] = []
    for s, adopted in _open(book, book.options(declared, DEFENCE), (DEFENCE,), adopt):
        line = _defence(s, stakes(s), book.tactics.defence_prices(s), aim)
        defences.append(
            line._replace(useless=any(price.gives_up for price in line.prices), command=adopted and adopted.command)
        )
        yield Progress(0.3)
    effects = yield from worth(book, declared, lang)

    def answer() -> dict[str, Any]:
        listed = {
            "attacks": _ranked(book, declared, ATTACK, attacks, lang, present),
            "defences": _ranked(book, declared, DEFENCE, defences, lang),
            "effects": effects,
        }
        names = {role: say(book.name(declared, role), lang) for role in ROLES}
        rows = (
            [
                label,
                line["label"],
                *(line.get(key) for key in LABELS),
                line.get("remark"),
                names.get(line.get("owner", role)),
            ]
            for part, (label, role) in PARTS.items()
            for line in listed[part]
        )
        header = [T("Type"), T("Choix", "Choice"), *LABELS.values(), T("Remarque", "Remark"), T("Qui", "Who")]
        return {
            "aim": aim,
            **listed,
            "names": names,
            "against": say(book.label(declared, DEFENCE) if present else _BEST, lang),
            "note": say(_HARMLESS if harmless else None, lang),
            "aims": {key: say(label, lang) for key, label in AIMS.items()},
            "labels": {key: say(label, lang) for key, label in LABELS.items()},
            "csv": as_csv(header, rows, lang),
        }

    replies: dict[Any, list[Any]] = {}
    for index, line in enumerate(attacks):
        tried = []
        for s in _replies(book, line.s, replies, adopt):
            yield Progress(0.3 + 0.7 * index / len(attacks), answer if present else None)
            tried.append(_attack(s, stakes(s), line.prices, threat, aim))
        # The defender looks after their own skin, so does not choose by the attacker's risk.
        best = min(tried, key=lambda each: each.merits[aim == "unhurt" :])
        attacks[index] = (line if present else best._replace(command=line.command))._replace(reply=best)
    return answer()


def _met(book: Rulebook, attack: Any, declared: Any) -> Any:
    """An attack against the present defence, less what it makes illegal there."""
    s = attack._replace(defence=declared.defence)
    if not book.legal(s):
        s = attack._replace(defence=mended(book.game.scenario, s).defence)
    return s if book.legal(s) else attack


def best_attack(book: Rulebook, s: Any) -> Any:
    """Among the attacks that need no preparation, the likeliest to wound someone who does not defend."""
    options = [option for option in book.shortlist(s, ATTACK) if not _rounds(book.tactics.attack_prices(s, option))]
    weighed = [(weigh(book, option), option) for option in options or [s]]
    return max(weighed, key=lambda pair: (pair[0].wound, pair[0].damage))[1]


def best_defence(book: Rulebook, s: Any) -> Any:
    """The one that lets the least damage through."""
    return min(free_defences(book, s), key=lambda option: weigh(book, option).damage, default=s)


def _open(
    book: Rulebook, options: Sequence[Any], actions: tuple[str, ...], adopt: Adopt | None
) -> list[tuple[Any, Adopted | None]]:
    if adopt is None:
        return [(s, None) for s in options]
    tried = [(s, adopt(*[book.dump(s, key) if key in actions else None for key in (ATTACK, DEFENCE)])) for s in options]
    return [each for each in tried if each[1]]


def _replies(book: Rulebook, attack: Any, known: dict[Any, list[Any]], adopt: Adopt | None) -> list[Any]:
    """The defences worth trying, listed once for each value of the attack's first lever."""
    kind = book.choice(attack, ATTACK)[:1]
    if kind not in known:
        known[kind] = [s.defence for s, _ in _open(book, book.shortlist(attack, DEFENCE), (ATTACK, DEFENCE), adopt)]
    return [s for defence in known[kind] if book.legal(s := attack._replace(defence=defence))] or [attack]


def reply(book: Rulebook, raw: Json) -> Any:
    """The defender's own attack, as far as it is legal, in what both sides share."""
    fields = book.game.scenario.fields
    pair = {
        key: raw[key] for key in ("system", "packs", *fields) if key in raw and not isinstance(fields.get(key), ListOf)
    }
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


def _ranked(
    book: Rulebook, declared: Any, action: str, lines: list[Line], lang: Lang, present: bool = True
) -> list[dict[str, Any]]:
    """The best first. The order agrees with `dominates`, so a line never comes before one that beats it."""
    lines = sorted(
        sorted(lines, key=lambda line: (_cost(line), -sum(line.perks.values()))),
        key=lambda line: (not line.useless, line.merits),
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
            **_worded(line, lang),
            **({"command": line.command} if line.command else {}),
            "prices": [{"id": price.id, "text": say(price.label, lang)} for price in line.prices],
            "dominated": dominated,
        }
        remarks = [price.label for price in line.prices] + [_DOMINATED] * dominated
        if action == ATTACK:
            entry["rounds"] = 1 + _rounds(line.prices)
            if line.reply:
                guard = {
                    DEFENCE: book.dump(line.reply.s, DEFENCE),
                    "label": say(book.label(line.reply.s, DEFENCE), lang),
                }
                entry["reply"] = guard | _worded(line.reply, lang)
                if line.reply.figures != line.figures:
                    remarks.insert(0, _REPLY(defence=guard["label"], wound=entry["reply"]["texts"]["wound"]))
            if line.s.defence != declared.defence or not present:
                entry["changes"] |= book.differences(line.s, declared, DEFENCE) if present else {}
                remarks.insert(0, _INSTEAD(defence=book.label(line.s, DEFENCE)))
        listed.append(entry | {"remark": say(joined(remarks, T(" ; ", "; ")), lang)})
    return listed


def _worded(line: Line, lang: Lang) -> dict[str, Any]:
    return line.figures | {"texts": {key: shown(key, value, lang) for key, value in line.figures.items()}}
