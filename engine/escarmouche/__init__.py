"""Escarmouche: a combat calculator for tabletop role-playing games.

Every function takes and returns plain JSON values, never modifies its input, and refuses with `InputError`.
`lang` ("fr" or "en") is the language of texts and refusals.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from .calculator.answers import exact, resolved
from .calculator.scenario import read_scenario
from .core.errors import InputError, speaking

if TYPE_CHECKING:
    from .fight.tracker import Fight

__version__ = "1.0.0"
__all__ = [
    "Fight",
    "InputError",
    "advise",
    "compare",
    "duel",
    "heat_map",
    "import_roster",
    "odds",
    "plot",
    "rank_tactics",
    "read_backup",
    "read_pack",
    "resolve",
    "resolve_round",
    "roster_template",
    "round_odds",
    "simulate",
    "tune",
]


def resolve(scenario: dict[str, Any], lang: str = "fr") -> dict[str, Any]:
    """Resolve one attack action, with the steps that explain it. Dice that `rolls` lacks are rolled."""
    with speaking(lang) as language:
        return resolved(read_scenario(scenario), language)


def odds(scenario: dict[str, Any], lang: str = "fr") -> dict[str, Any]:
    """The exact chances of one attack action, as fractions."""
    with speaking(lang):
        setup = read_scenario(scenario)
        return exact(setup.game.odds(setup.scenario))


def resolve_round(scenario: dict[str, Any], lang: str = "fr") -> dict[str, Any]:
    """Play one round between two combatants, each with its `tactic`. The result's `next` is the following round."""
    from .rounds.bout import read_bout
    from .rounds.chronicle import Chronicle

    with speaking(lang) as language:
        return Chronicle(read_bout(scenario), language).result()


def round_odds(scenario: dict[str, Any], lang: str = "fr") -> dict[str, Any]:
    """Each combatant's chances of being wounded and of being out after that round, and whether they are `exact`."""
    return _analysed("round_odds", {"scenario": scenario}, lang)


def advise(scenario: dict[str, Any], lang: str = "fr", *, aim: str = "out", against: str = "reply") -> dict[str, Any]:
    """Every legal attack against its best reply, every defence, and what each effect is worth.

    `aim` is "out", "damage" or "unhurt". With `against="present"`, attacks meet the scenario's own defence instead.
    """
    return _analysed("advise", {"scenario": scenario, "aim": aim, "against": against}, lang)


def duel(scenario: dict[str, Any], lang: str = "fr", *, lengths: bool = False) -> dict[str, Any]:
    """Who wins when both combatants repeat their `tactic`. `lengths` adds the chance of ending in each round."""
    return _analysed("duel", {"scenario": scenario, "lengths": lengths}, lang)


def rank_tactics(
    scenario: dict[str, Any],
    lang: str = "fr",
    *,
    side: str = "attacker",
    progress: Callable[[float], None] | None = None,
) -> dict[str, Any]:
    """The tactics of one `side`, by their chance of winning the duel. `progress` is told the share done."""
    return _analysed("rank_tactics", {"scenario": scenario, "side": side}, lang, progress)


def compare(scenarios: list[dict[str, Any]], lang: str = "fr") -> dict[str, Any]:
    """The main figures of several scenarios, side by side."""
    return _analysed("compare", {"scenarios": scenarios}, lang)


def plot(
    scenario: dict[str, Any], lang: str = "fr", *, field: str | None = None, values: list[Any] | None = None
) -> dict[str, Any]:
    """The main figures at each value of the dotted path `field`: its usual `values`, unless they are given."""
    return _analysed("plot", {"scenario": scenario, "field": field, "values": values}, lang)


def heat_map(scenario: dict[str, Any], lang: str = "fr", *, chance: str = "wound") -> dict[str, Any]:
    """One figure ("hit", "wound", "out" or "damage") for each attack against each defence."""
    return _analysed("heat_map", {"scenario": scenario, "chance": chance}, lang)


def simulate(
    fight: "Fight | dict[str, Any]",
    lang: str = "fr",
    *,
    progress: Callable[[float], None] | None = None,
    **settings: Any,
) -> dict[str, Any]:
    """Play a `Fight`, or a saved one, thousands of times from where it stands. The fight itself is left as it is.

    `settings` are `seed`, `fights`, `precision`, `method`, `side` and `balance`; and `tactics`, `targeting`, `morale`,
    `spending` and `sides`, which are by default the fight's own.
    """
    return _analysed("simulate", {"fight": fight, **settings}, lang, progress)


def tune(
    fight: "Fight | dict[str, Any]",
    lang: str = "fr",
    *,
    target: float | str = "fair",
    progress: Callable[[float], None] | None = None,
    **settings: Any,
) -> dict[str, Any]:
    """The smallest changes to the opponents that give the party a `target` chance to win, within 5 points.

    `target` is from 0.01 to 0.99, or "easy", "fair", "hard" or "deadly". `settings` are those of `simulate`, less
    `fights` and `balance`. Each of the `options` has its `label`, its `chance`, its `fight` and its `settings`.
    """
    return _analysed("tune", {"fight": fight, "target": target, **settings}, lang, progress)


def import_roster(
    data: bytes | str,
    system: str | None = None,
    lang: str = "fr",
    *,
    packs: list[Any] | None = None,
    partial: bool = False,
    edits: dict[str, str] | None = None,
) -> dict[str, Any]:
    """The `fighters` in a spreadsheet, stat blocks, a Foundry VTT export, a backup or a saved fight, and what was left
    `unread` or guessed.

    `data` is the file's content. Without a `system`, the game is guessed. One unreadable row refuses the whole file,
    unless `partial` is set: it is then listed in `problems`. `edits` replaces cells, by the id that a remark gives.
    """
    from .roster.files import read_file, report
    from .roster.found import RosterError

    with speaking(lang) as language:
        found = read_file(data, system, packs, edits)
        if found.problems and not partial:
            raise RosterError(found.problems)
        problems = {"problems": [problem.to_json(language) for problem in found.problems]} if partial else {}
        return report(found, language) | problems


def roster_template(system: str = "nephilim", lang: str = "fr") -> str:
    """A spreadsheet to start from, in CSV."""
    from .fight.records import rules_of
    from .roster.template import template

    with speaking(lang) as language:
        return template(rules_of(system), language)


def read_backup(data: bytes | str, lang: str = "fr") -> dict[str, Any]:
    """The `fights`, `roster` and `calculator` drafts of a backup, each fight and fighter with its `error` or None."""
    from .roster import backup

    with speaking(lang) as language:
        return backup.read_backup(data, language)


def read_pack(data: bytes | str, system: str = "nephilim", lang: str = "fr", *, name: str = "") -> dict[str, Any]:
    """The `pack` in wikitext, a rendered wiki page, a spreadsheet or a pack's JSON, with its `unread` and `problems`."""
    from .packs.reading import read_pack

    with speaking(lang) as language:
        return read_pack(data, system, name, language)


def _analysed(
    task: str, request: dict[str, Any], lang: str, progress: Callable[[float], None] | None = None
) -> dict[str, Any]:
    from .analysis.progress import finish
    from .analysis.tasks import begin

    with speaking(lang) as language:
        return finish(begin(task, request, language), progress)


def __getattr__(name: str) -> Any:
    """`Fight` loads on first use, so that the calculator starts without it."""
    if name != "Fight":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .fight.tracker import Fight

    return Fight
