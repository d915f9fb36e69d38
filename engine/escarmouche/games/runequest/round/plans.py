"""A tactic, as the orders of the round."""

from collections.abc import Sequence

from ....core.fields import Json
from ....core.forms import mended
from ....core.text import T, Text
from ....interface.arena import Modifier
from ....interface.plans import AIM, FLEE, PASS, RELOAD, Plans, Tactic
from ....interface.round import Acting, Order
from ....interface.timed import Timed
from ..model import HOLDS, Combatant, Options, Scenario
from ..resolve import spelt_out
from ..sheet import COMBATANT
from . import ROUND, attacks, exchange, skill_tests, staging
from .records import AMBIENT, MAIN, Arena, Fighter, Status

_IN_HAND = {"held": MAIN, "dropped": (), "loading": 0, "aim": 0, "aim_at": None}


class RuneQuestPlans(Plans[Combatant, Status]):
    rules = ROUND
    deeds = (AIM, RELOAD, FLEE, PASS)
    shared = frozenset({"distance", *(row.id for row in AMBIENT)})
    one_blow = frozenset({"attack.blows", "defence.reactions"})
    own_dice = frozenset({skill_tests.RESILIENCE.key, skill_tests.HERO_ROLL.key, skill_tests.HERO_POINT})
    hands = {"weapon": _IN_HAND, "off_hand": {"dropped": ()}}  # noqa: RUF012
    tie_break = T("à égalité, la meilleure DEX", "on a tie, the better DEX")

    def school(self, me: Fighter, tactic: Tactic) -> Fighter:
        habit, defence = tactic.attack.manoeuvre, tactic.defence
        sheet = me.sheet._replace(
            manoeuvre=habit if habit in ("charge", "flurry") else "standard", reaction=staging.guard_of(defence)
        )
        return me._replace(
            sheet=sheet, modifiers=(Timed(Modifier("", defence.modifier, "defence")),) * bool(defence.modifier)
        )

    def deed(self, acting: Acting, key: str) -> Order | Text:
        found = self.opened(acting, {RELOAD.id: "load", FLEE.id: "move"}.get(key, key))
        if key == FLEE.id and isinstance(found, Order):
            return found._replace(params=found.params._replace(gait="flee"))
        return found

    def order(self, arena: Arena, me: Fighter, foe: Fighter, tactic: Tactic, theirs: Tactic) -> Order:
        acting, wanted, defence = Acting(arena, me), tactic.attack, theirs.defence
        usual = self.chosen(acting, tactic) or self.rules.automatic(arena, me, foe)
        if usual.action != "attack":
            return usual
        if me.status.aim < wanted.aim and isinstance(aim := self.deed(acting, AIM.id), Order):
            return aim
        strike: staging.Strike = usual.params
        # The habit has settled whether a charge or a flurry is open, and a hold leaves no other choice.
        own = wanted.manoeuvre not in ("charge", "flurry", "set") and (wanted.manoeuvre in HOLDS) == bool(
            me.status.grappling
        )
        strike = strike._replace(
            **{key: getattr(wanted, key) for key in ("precise", "location", "at_off_hand", "distance", "pull_out")},
            manoeuvre=wanted.manoeuvre if own else strike.manoeuvre,
            modifier=wanted.modifier,
            situation=tactic.situation,
            cover=defence.cover,
            crowd=defence.crowd,
        )
        legal = mended(attacks.STRIKE, strike, acting)
        return Order("attack", legal._replace(opposed_skill=defence.opposed_skill))

    def strike(self, arena: Arena, s: Scenario, attacker: str, targets: Sequence[str]) -> None:
        """Whether to riposte is left to the table."""
        exchange.play_out(arena, arena[attacker], arena[targets[0]], s)
        if s.attack.aim:
            arena.set_status(attacker, aim=0, aim_at=None)

    def reported(self, combatant: Json, options: Options) -> Json:
        return spelt_out(COMBATANT.parse(combatant, ""), options)


PLANS = RuneQuestPlans()
