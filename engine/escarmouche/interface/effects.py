"""An effect: a row of figures, on a sheet or on a fighter for a while. No rule tests an effect's id.

A game names the conditions under which a bonus counts, and may have stats of its own beside the plain figures.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ..core.choices import Choice, Many
from ..core.fields import Field, Integer, Words
from ..core.groups import Group, ListOf
from ..core.rows import Rows
from ..core.steps import Log, Rule, Term
from ..core.text import AND, OR, T, Text, joined, verbatim
from . import clock
from .cards import Tone

MAX_AMOUNT = 200
MAX_EACH_ROUND = 100
MAX_TEXT = 1000

THEIRS = Rule("named_modifier", T("{what} {amount:+}"), "gm")
UNMET = Rule(
    "effect.idle", T("{what} : sans effet, il faut {needs}", "{what}: no effect, it needs {needs}"), "gm", "", "note"
)
PROSE = Rule("effect.text", T("{what} : {text}", "{what}: {text}"), "gm", "", "note")


class Condition(NamedTuple):
    """`label` completes "it needs…". `holds` takes the game's parsed scenario."""

    id: str
    label: Text
    holds: Callable[[Any], bool]


class Stat(NamedTuple):
    """What a bonus acts on. `text` may use its `{n}`, and `needs` are the conditions that go without saying."""

    id: str
    text: Text
    needs: tuple[str, ...] = ()

    @property
    def label(self) -> Text:
        return self.text(n=1)


class Bonus(NamedTuple):
    stat: str
    amount: int = 1
    when: tuple[str, ...] = ()


class Effect(NamedTuple):
    """Its figures are in the game's own units. `when` bears on those of a blow, and not on the last two."""

    name: str = ""
    amount: int = 0
    """On every test."""
    on: str = "all"
    """A named modifier may keep its `amount` for the "attack" or the "defence"."""
    attack: int = 0
    defence: int = 0
    damage: int = 0
    protection: int = 0
    initiative: int = 0
    each_round: int = 0
    when: tuple[str, ...] = ()
    bonuses: tuple[Bonus, ...] = ()
    rounds: int | None = None
    turns: int | None = None
    """How long it usually lasts: some `rounds`, or some of its bearer's `turns`."""
    text: str = ""
    """Prose, which is shown and changes nothing."""
    id: str = ""
    title: Text = T("Modificateur", "Modifier")
    pack: str = ""
    kind: str = ""
    family: Text | None = None
    hint: Text | None = None

    @property
    def label(self) -> Text:
        return verbatim(self.name) if self.name else self.title

    @property
    def usual_rounds(self) -> int | None:
        """Where only rounds are counted: enough for its turns, since the round in which it is given counts."""
        return self.turns + 1 if self.turns else self.rounds

    @property
    def plain(self) -> bool:
        """Whether a blow has only its `amount` to count."""
        return not (
            self.attack or self.defence or self.damage or self.protection or self.when or self.bonuses or self.text
        )

    @property
    def acts(self) -> list[Bonus]:
        """All that it does in a blow. A plain figure replaces the `bonuses` to the same stat."""
        own = [Bonus(stat, amount, self.when) for stat, amount in self._figures() if amount]
        stats = [bonus.stat for bonus in own]
        return own + [
            bonus
            for bonus in self.bonuses
            if bonus.stat.removeprefix("physical_").removeprefix("magical_") not in stats
        ]

    def _figures(self) -> Iterator[tuple[str, int]]:
        yield ATTACK, self.attack + self.amount * (self.on != DEFENCE)
        yield DEFENCE, self.defence + self.amount * (self.on != ATTACK)
        yield DAMAGE, self.damage
        yield PROTECTION, self.protection

    @property
    def stated(self) -> Text:
        """Its name with what it does."""
        if self.plain and not (self.initiative or self.each_round):
            return T("{what} {amount:+}")(what=self.label, amount=self.amount)
        return T("{what} — {hint}")(what=self.label, hint=self.hint)

    @property
    def tone(self) -> Tone:
        good = sum(bonus.amount for bonus in self.acts) + self.initiative - self.each_round
        return "good" if self.id or good > 0 else "bad" if good else "neutral"


ATTACK, DEFENCE, DAMAGE, PROTECTION = "attack", "defence", "damage", "protection"
_FIGURES = {
    "amount": (T("Tous les tests", "Every test"), T("tous les tests {n:+}", "every test {n:+}")),
    ATTACK: (T("Attaque", "Attack"), T("attaque {n:+}", "attack {n:+}")),
    DEFENCE: (T("Défense", "Defence"), T("défense {n:+}", "defence {n:+}")),
    DAMAGE: (T("Dommages", "Damage"), T("dommages {n:+}", "damage {n:+}")),
    PROTECTION: (T("Protection"), T("protection {n:+}")),
    "initiative": (T("Initiative"), T("initiative {n:+}")),
}
_EACH_ROUND = T("{n} dommage{n:s} par round", "{n} damage each round")


class Effects(Rows[Effect]):
    """A game's effects. `kinds` are the families of its built-in ones."""

    def __init__(
        self,
        conditions: Sequence[Condition],
        module: str | None = None,
        stats: Sequence[Stat] = (),
        kinds: Mapping[str, Text] | None = None,
    ) -> None:
        self.conditions = {row.id: row for row in conditions}
        self.stats = {key: Stat(key, _FIGURES[key][1]) for key in (ATTACK, DEFENCE, DAMAGE, PROTECTION)}
        self.stats |= {row.id: row for row in stats}
        when = Many("when", T("Seulement avec", "Only with"), conditions, place="rare", widget="toggles")
        bonus: list[Field[Any]] = [
            Choice("stat", T("Porte sur", "Applies to"), self.stats.values(), ATTACK, always=True),
            Integer("amount", T("Bonus"), -MAX_AMOUNT, MAX_AMOUNT, 1),
            when,
        ]
        fields: list[Field[Any]] = [
            Words("name", T("Nom", "Name")),
            *(Integer(key, label, -MAX_AMOUNT, MAX_AMOUNT) for key, (label, _) in _FIGURES.items()),
            Integer("each_round", T("Dommages par round", "Damage each round"), 0, MAX_EACH_ROUND),
            clock.TURNS_LEFT,
            clock.ROUNDS_LEFT,
            when,
            Words("text", T("Description"), longest=MAX_TEXT, place="rare"),
            ListOf("bonuses", T("Bonus", "Bonuses"), Group("", T("Bonus"), Bonus, bonus), 20, place="none"),
        ]
        group = Group("effect", T("Nouvel effet…", "New effect…"), self.make, fields)
        super().__init__("effects", T("Effets", "Effects"), group, module, ("kind",))
        for key, row in self.items():
            self[key] = row._replace(family=(kinds or {}).get(row.kind))

    def make(self, **values: Any) -> Effect:
        row = Effect(**values)
        if row.rounds and row.turns:
            row = row._replace(turns=None)
        if row.on != "all" and not row.plain:
            row = row._replace(amount=0, on="all", **{row.on: getattr(row, row.on) + row.amount})
        return row._replace(hint=self._worded(row))

    def _worded(self, row: Effect) -> Text:
        alike: dict[tuple[str, ...], list[Text]] = {}
        if row.amount:
            alike[row.when] = [_FIGURES["amount" if row.on == "all" else row.on][1](n=row.amount)]
        for stat, amount, when in row._replace(amount=0).acts:
            alike.setdefault(when, []).append(self.stats[stat].text(n=amount))
        always = [_FIGURES["initiative"][1](n=row.initiative)] * bool(row.initiative)
        always += [_EACH_ROUND(n=row.each_round)] * bool(row.each_round)
        parts = [
            T("avec {needs} : {what}", "with {needs}: {what}")(what=texts, needs=self._needs(when, AND))
            if when
            else joined(texts)
            for when, texts in alike.items()
        ]
        return joined([*parts, *always, *[verbatim(row.text)] * bool(row.text)], T(" ; ", "; "))

    def _needs(self, ids: Iterable[str], glue: Text) -> Text:
        return joined([self.conditions[key] for key in dict.fromkeys(ids)], glue)

    def unmet(self, bonus: Bonus, s: Any) -> str | None:
        """The first of its conditions that does not hold in this scenario."""
        wanted = (*bonus.when, *self.stats[bonus.stat].needs)
        return next((key for key in wanted if not self.conditions[key].holds(s)), None)

    def terms(self, borne: Iterable[Any], stat: str, s: Any) -> list[Term]:
        """What a combatant's `effects` add to one stat."""
        return [
            Term(THEIRS, bonus.amount, row)
            for row in map(self.__getitem__, borne)
            for bonus in row.acts
            if bonus.stat == stat and not self.unmet(bonus, s)
        ]

    def explain(self, row: Effect, bonuses: Sequence[Bonus], s: Any, log: Log, idle: Rule = UNMET) -> None:
        """Its prose, and why none of these bonuses counts here, if that is so."""
        unmet = [key for bonus in bonuses if (key := self.unmet(bonus, s))]
        if unmet and len(unmet) == len(bonuses):
            log(idle, what=row, needs=self._needs(unmet, OR))
        if row.text:
            log(PROSE, what=row, text=row.text)

    def field(self, label: Text | None = None, **common: Any) -> Many:
        """A combatant's `effects`."""
        return Many("effects", label or self.label, self, widget="search", **common)
