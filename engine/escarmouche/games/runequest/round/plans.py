"""A tactic, as the orders of the round."""

from collections.abc import Sequence
from functools import lru_cache

from ....core.fields import Json
from ....core.forms import mended
from ....core.text import T, Text
from ....interface.actions import Aimed
from ....interface.effects import Effect
from ....interface.plans import AIM, FLEE, PASS, RELOAD, Plans, Tactic
from ....interface.round import Acting, Order
from ....interface.timed import Timed
from ..engagement import Engagement
from ..model import HOLDS, Combatant, Defence, Options, Scenario
from ..resolve import spelt_out
from ..sheet import COMBATANT
from . import ROUND, attacks, exchange, gear, skill_tests, staging
from .records import AMBIENT, MAIN, Arena, Fighter, Status

_IN_HAND = {"held": MAIN, "dropped": (), "loading": 0, "aim": 0, "aim_at": None}


@lru_cache(maxsize=256)
def _wished(usual: staging.Strike, tactic: Tactic, defence: Defence, held: bool) -> staging.Strike:
    """The habit has settled whether a charge or a flurry is open, and a hold leaves no other choice."""
    wanted = tactic.attack
    own = wanted.manoeuvre not in ("charge", "flurry", "set") and (wanted.manoeuvre in HOLDS) == held
    return usual._replace(
        **{key: getattr(wanted, key) for key in ("precise", "location", "at_off_hand", "distance", "pull_out")},
        **{key: getattr(defence, key) for key in ("cover", "crowd", "opposed_skill")},
        manoeuvre=wanted.manoeuvre if own else usual.manoeuvre,
        modifier=wanted.modifier,
        situation=tactic.situation,
    )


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
        named = [each for each in me.modifiers if each.source != me.id]
        own = [Timed(Effect("", defence.modifier, "defence"), source=me.id)] * bool(defence.modifier)
        return me._replace(sheet=sheet, modifiers=(*named, *own))

    def deed(self, acting: Acting, key: str) -> Order | Text:
        found = self.opened(acting, {RELOAD.id: "load", FLEE.id: "move"}.get(key, key))
        if key == FLEE.id and isinstance(found, Order):
            return found._replace(params=found.params._replace(gait="flee"))
        return found

    def order(self, arena: Arena, me: Fighter, foe: Fighter, tactic: Tactic, theirs: Tactic) -> Order:
        chosen = self.chosen(Acting(arena, me), tactic) if tactic.action else None
        usual, status = chosen or self.rules.automatic(arena, me, foe), me.status
        if usual.action != "attack":
            return usual
        posture = gear.view(arena, me).posture
        if status.aim < tactic.attack.aim and not status.grappling and posture.ranged:
            return Order("aim", Aimed(foe.id))
        strike = _wished(usual.params, tactic, theirs.defence, bool(status.grappling))
        foe = arena[strike.target or ""]
        orders = staging.stage(arena, me, foe, posture, gear.view(arena, foe).posture, strike).orders
        key = foe.id, status.grappling, status.actions < 2, status.off_hand_used, status.loading
        if key not in orders:
            legal = mended(attacks.STRIKE, strike, Acting(arena, me))
            orders[key] = Order("attack", legal._replace(opposed_skill=strike.opposed_skill))
        return orders[key]

    def strike(self, arena: Arena, s: Scenario, attacker: str, targets: Sequence[str]) -> None:
        """Whether to riposte is left to the table."""
        exchange.play_out(arena, arena[attacker], arena[targets[0]], Engagement(s), s.attacker, s.defender)
        if s.attack.aim:
            arena.set_status(attacker, aim=0, aim_at=None)

    def reported(self, combatant: Json, options: Options) -> Json:
        return spelt_out(COMBATANT.parse(combatant, ""), options)


PLANS = RuneQuestPlans()
