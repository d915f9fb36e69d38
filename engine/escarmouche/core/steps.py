"""Explanations: a result is a list of steps, each an applied rule with its values."""

from typing import Any, Literal, NamedTuple

from .text import Lang, T, Text, say

Standing = Literal["page", "wiki", "source", "peers", "ruling", "unverified", "gm"]

# A short name, and what it means.
STANDINGS: dict[Standing, tuple[Text, Text]] = {
    "page": (T("règle", "rule"), T("La page de règles le dit.", "The rules page says so.")),
    "wiki": (T("wiki"), T("Une autre page du même wiki le dit.", "Another page of the same wiki says so.")),
    "source": (T("source"), T("Le texte d’origine du jeu le dit.", "The game’s source text says so.")),
    "peers": (
        T("usage", "practice"),
        T("D’autres outils publics jouent ainsi.", "Other public tools play it this way."),
    ),
    "ruling": (
        T("arbitrage", "ruling"),
        T("Notre lecture, là où la règle se tait.", "Our reading, where the rules are silent."),
    ),
    "unverified": (
        T("à vérifier", "unverified"),
        T("Cité de mémoire, et modifiable.", "Recalled, not checked, and editable."),
    ),
    "gm": (T("MJ", "GM"), T("Décision de la table.", "The table’s decision.")),
}

_FROM_PACK = T("{text} (d’après « {pack} »)", "{text} (from “{pack}”)")


class Rule(NamedTuple):
    """One rule: a stable id, its sentence, where it comes from, and the heading of its section on the rules page.

    `kind` is how its step reads: a `heading` opens a blow, a `term` is one item of a sum, a `total` closes a sum,
    and a `note` changes nothing.
    """

    id: str
    text: Text
    standing: Standing = "page"
    section: str = ""
    kind: Literal["heading", "term", "total", "note"] = "term"


class Step(NamedTuple):
    rule: Rule
    values: dict[str, Any]

    def sourced(self) -> tuple[Standing, Text]:
        """Its standing and its sentence. A figure from a pack's row is the table's, and says where it comes from."""
        text = self.rule.text(**self.values)
        for value in self.values.values():
            if pack := getattr(value, "pack", ""):
                return "gm", _FROM_PACK(text=text, pack=pack)
        return self.rule.standing, text

    def to_json(self, lang: Lang) -> dict[str, Any]:
        standing, text = self.sourced()
        return {
            "rule": self.rule.id,
            "values": {name: _plain(value, lang) for name, value in self.values.items()},
            "standing": standing,
            "section": self.rule.section,
            "kind": self.rule.kind,
            "text": text.render(lang),
        }


class Term(NamedTuple):
    """One item of a sum. Its rule's sentence may use `{amount}` and `{what}`."""

    rule: Rule
    amount: int
    what: Any = None


class Log:
    """Collects steps: `log(RULE, amount=2)`. Stages take `SILENT` when only their result is wanted."""

    __slots__ = ("steps",)

    def __init__(self) -> None:
        self.steps: list[Step] = []

    def __call__(self, rule: Rule, /, **values: Any) -> None:
        self.steps.append(Step(rule, values))

    def sum(self, terms: list[Term]) -> int:
        """Add the terms up, with a step for each that counts."""
        for rule, amount, what in terms:
            if amount:
                self.steps.append(Step(rule, {"amount": amount} if what is None else {"amount": amount, "what": what}))
        return sum(term.amount for term in terms)


class _Silent(Log):
    def __call__(self, rule: Rule, /, **values: Any) -> None:
        pass

    def sum(self, terms: list[Term]) -> int:
        total = 0
        for term in terms:
            total += term[1]
        return total


SILENT: Log = _Silent()


def _plain(value: Any, lang: Lang) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    if hasattr(value, "id"):
        return value.id or say(value, lang)
    return [_plain(item, lang) for item in value] if isinstance(value, list | tuple) else say(value, lang)
