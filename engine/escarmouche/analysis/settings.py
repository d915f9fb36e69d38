"""A simulation's settings, over the conduct that its fight keeps, and their form."""

from typing import Any, NamedTuple

from ..conduct.policy import Policy
from ..core.answers import SEED
from ..core.choices import Choice
from ..core.errors import as_object
from ..core.fields import Flag, Integer, Json, Measure, Words
from ..core.forms import form
from ..core.groups import Group
from ..core.table import Option
from ..core.text import Lang, T
from ..fight.conducting import by_side
from ..fight.records import CONDUCT
from ..fight.state import State
from ..fight.tracker import Fight
from ..interface.conduct import CHOICES, PLAIN, SENSIBLE, Conduct, Sides, choices
from ..interface.turns import camps

MAX_FIGHTS = 10_000_000
DEFAULT_TACTICS = SENSIBLE
"""Of a tuning, a grid and the page, for a fight that has none of its own."""
METHODS = (Option("tables", T("Avec un cache", "Cached")), Option("tracker", T("Sans cache", "Uncached")))
"""Both play every rule: the second is there to check the first."""


class Plan(NamedTuple):
    """How everyone fights. None is as the fight has it."""

    tactics: str | None = None
    targeting: str | None = None
    method: str = "tables"
    morale: str | None = None
    spending: str | None = None
    sides: tuple[Conduct, ...] = ()

    def conduct(self, own: Conduct | None) -> Conduct:
        return Conduct(self.tactics, self.targeting, self.morale, self.spending, sides=self.sides).amending(own)

    def policy(self, state: State) -> Policy:
        scene = state.scene._replace(conduct=self.conduct(state.scene.conduct))
        return Policy(state.rules, scene, state.fighters, as_they_stand=not state.scene.conduct)


class Settings(NamedTuple):
    plan: Plan
    side: str
    balance: bool
    precision: float | None
    fights: int | None
    seed: int | None


def _settings(**values: Any) -> Settings:
    return Settings(Plan(*map(values.pop, Plan._fields)), **values)


SETTINGS = Group(
    "",
    T("Simulation"),
    _settings,
    [
        *choices(lambda conduct: conduct.over(PLAIN)),
        Sides(lambda conduct: conduct),
        Choice("method", T("Méthode", "Method"), METHODS, "tables", place="none"),
        Words("side", T("Camp étudié", "Side to study"), place="none"),
        Flag(
            "balance",
            T("Essayer un adversaire de plus et de moins", "Try one opponent more and fewer"),
            True,
            place="rare",
        ),
        Measure("precision", T("Précision", "Precision"), 1, None, place="none"),
        Integer(
            "fights",
            T("Nombre de combats", "Number of fights"),
            1,
            MAX_FIGHTS,
            None,
            place="rare",
            help=T("Vide : jusqu’à ± 1 %.", "Empty: until ± 1%."),
        ),
        Integer(
            "seed",
            SEED.label,
            SEED.low,
            SEED.high,
            None,
            place="rare",
            help=T("La même graine rejoue les mêmes combats.", "The same seed replays the same fights."),
        ),
    ],
    scope=lambda own, settings: settings.plan.conduct(own if isinstance(own, Conduct) else None),
    part=lambda settings, key: getattr(settings.plan if key in Plan._fields else settings, key),
)


def default_tactics(own: Conduct | None) -> dict[str, Json]:
    return {} if own and any(each.tactics for each in (own, *own.sides)) else {"tactics": DEFAULT_TACTICS}


def to_keep(state: State, plan: Plan) -> Json:
    """The conduct with which the fight would be played by this plan; None if it already is."""
    own, wanted = state.scene.conduct or Conduct(), plan.conduct(state.scene.conduct)
    alike = all(own.of(side).over(PLAIN) == wanted.of(side).over(PLAIN) for side in camps(state.arena()))
    return None if alike else CONDUCT.dump(wanted)


def settings_form(draft: Json, saved: Json, lang: Lang) -> dict[str, Any]:
    """With a fight, each of its `sides` has its own controls, and `keep` is the command that makes it play so."""
    draft = as_object({} if draft is None else draft, "settings")
    if saved is None:
        return form(SETTINGS, default_tactics(None) | draft, lang)[1]
    state, listed = Fight.load(saved).state, SETTINGS.fields["sides"]
    asked = Conduct(sides=listed.parse(draft.get("sides", []), "sides"))
    sides = listed.dump(by_side(asked, camps(state.arena())).sides)
    draft = default_tactics(state.scene.conduct) | draft | {"sides": sides}
    settled, drawn = form(SETTINGS, draft, lang, state.scene.conduct)
    keep = to_keep(state, settled.value.plan)
    return drawn | {
        "controls": [each for each in drawn["controls"] if each["path"] not in CHOICES],
        "effective": drawn["effective"] | {"sides": [each for each in sides if len(each) > 1]},
        "sides": [each["side"] for each in sides],
        "keep": None if keep is None else {"action": "conduct", "params": keep},
    }
