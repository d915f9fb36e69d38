"""A tactic, as the habits of an automatic fighter."""

from collections.abc import Sequence

from ....core.text import T, Text
from ....interface.plans import FLEE, PASS, RELOAD, Plans, Tactic
from ....interface.round import Acting, Order
from ..budget import Spent
from ..model import Scenario
from . import ROUND, attacks
from .records import MAIN, Arena, Fighter, Sheet, Status

_EDGE = T("en premier, pour 1 point de Chance", "first, for 1 point of Edge")


class ShadowrunPlans(Plans[Sheet, Status]):
    rules = ROUND
    deeds = (RELOAD, FLEE, PASS)
    firsts = ("first",)
    shared = frozenset({"engaged", "distance", "light", "fog"})
    fleeting = frozenset({"surprised"})
    one_blow = frozenset({"attack.tornado"})
    hands = {"weapon": {"held": MAIN, "wear": ()}}  # noqa: RUF012

    def school(self, me: Fighter, tactic: Tactic) -> Fighter:
        """The hindrances that a tactic states are no habit, nor is being engaged: each order brings them."""
        attack, defence = attacks.unhindered(tactic.attack), attacks.unhindered(tactic.defence)
        return me._replace(sheet=me.sheet._replace(attack=attack, defence=defence), remembered={})

    def declare(self, arena: Arena, me: Fighter, foe: Fighter, tactic: Tactic) -> None:
        if "surprised" in tactic.situation:
            arena.set_status(foe.id, surprised=True)

    def order(self, arena: Arena, me: Fighter, foe: Fighter, tactic: Tactic, theirs: Tactic) -> Order:
        usual = self.chosen(Acting(arena, me), tactic) or self.rules.automatic(arena, self.school(me, tactic), foe)
        if usual.action != "attack":
            return usual
        stated = usual.params.attack._replace(harassed=tactic.attack.harassed, suppressed=tactic.attack.suppressed)
        engaged = "engaged" in tactic.situation
        return Order("attack", usual.params._replace(attack=stated, defence=theirs.defence, engaged=engaged))

    def strike(self, arena: Arena, s: Scenario, attacker: str, targets: Sequence[str]) -> None:
        attacks.play_out(arena, arena[attacker], [arena[key] for key in targets], s)
        for key in (attacker, *targets):
            arena.set_status(key, spent=Spent())

    def priority(self, arena: Arena, me: Fighter) -> Text | None:
        return _EDGE if me.status.first else None


PLANS = ShadowrunPlans()
