"""A fighter who repeats one attack, as chances: the calculator's branches, within the round's budget.

Without a map, nobody moves and nothing provokes a free attack. Of a fumble, only the actions that it costs are kept.
A duel ends as the calculator's `out` says; a simulated fight rolls Resilience, as the tracker does.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from functools import cache, partial
from typing import Any, NamedTuple

from ....interface.tactics import Entry, Fighter, Move, Moves, Weights
from .. import attributes, contest, fumbles, legality, skills, wounds
from ..branches import Blows, Effects, Landings
from ..engagement import Engagement
from ..locations import ARMS, BODY, LEGS, WEAPON_ARM, ByLocation
from ..model import AVERAGE, Attack, Combatant, Defence, Scenario
from ..round import gear, skill_tests, staging
from ..round.records import Status
from ..series import ends_the_flurry

Body = tuple[int, ...]
Harm = tuple[int, int]
Chances = dict[Effects, dict[Harm | None, float]]
Event = tuple[str, ...]
"""Words that `follow` reads in order."""

PICKING_UP = 2
"""Actions, to take up a dropped weapon."""
MAX_OWED = 8
MAX_IMPALED = MAX_REELING = 2
_FUMBLE_COSTS = {"hesitate": 1, "entangled": 2, "stumble": 2, "drop": PICKING_UP, "drop_near": PICKING_UP}
"""Mean actions lost."""


class Shape(NamedTuple):
    """What weighs on a fighter's tests."""

    useless: tuple[int, ...] = ()
    prone: bool = False
    exposed: bool = False
    impaled: int = 0
    stuck: bool = False


class Stance(NamedTuple):
    up: bool
    shape: Shape
    actions: int
    reactions: int
    extra: bool
    """The second weapon has yet to give its attack or its parry."""
    owed: int = 0
    reeling: int = 0
    """Serious wounds whose lost actions are yet to be rolled."""
    preparing: int = 0
    """Actions of loading and aiming before the next shot."""
    opening: bool = False
    flurrying: bool = False
    tests: int = 0
    """Resilience tests to pass each round."""


class Duellist(Fighter[Scenario, Stance, Body]):
    def __init__(self, entry: Entry[Scenario]) -> None:
        s = self.s = entry.s
        who, options = s.attacker, s.options
        self.sheet: Combatant = entry.carried.sheet if entry.carried else who
        self.endures = entry.carried is not None
        self._chances: dict[Any, Chances] = {}
        self._landings: dict[Any, Landings] = {}
        self._shapes: dict[Shape, Combatant] = {}
        self.full, self.count = attributes.full_hit_points(who, options), attributes.combat_actions(who)
        self.resilience = self._chance(
            skill_tests.score(self.sheet, "resilience") + skill_tests.resilience_cap(self.sheet, options)
        )
        body = tuple(attributes.hit_points(who, options))
        weapon = s.weapon
        self.between_shots = (weapon.load or weapon.type == "thrown") + s.attack.aim
        status: Status = entry.carried.status if entry.carried else Status()
        shape = Shape(
            _useless(body), "prone" in who.conditions, "exposed" in who.conditions, min(MAX_IMPALED, who.impaled)
        )
        opens = s.attack.manoeuvre in ("charge", "set") or (self.sheet.manoeuvre == "charge" and not status.engaged)
        tests = max(
            (self._tests(place, left) for place, left in enumerate(body) if BODY[place].id not in status.treated),
            default=0,
        )
        up, owed = self.endures or not tests, min(MAX_OWED, status.lost_actions)
        self.start = (
            Stance(up, shape, self.count, self.count, True, owed, 0, status.loading + s.attack.aim, opens, tests=tests),
            body,
        )

    def standing(self, stance: Stance) -> bool:
        return stance.up

    def reserve(self, body: Body) -> float:
        return sum(body) + sum(self.full)

    def initiative(self, stance: Stance) -> Weights[Any]:
        modifier = attributes.strike_rank_modifier(self.sheet, self.s.options)
        return {(roll + modifier, self.sheet.dex or AVERAGE): 1 for roll in range(1, 11)}

    def attacking(self, stance: Stance) -> Hashable | None:
        """What the next action is, the fighter's shape, and whether they could answer a riposte."""
        shape, manoeuvre = stance.shape, self.s.attack.manoeuvre
        if not stance.actions or "helpless" in self.s.attacker.conditions:
            return None
        if (stance.owed or stance.reeling) and not stance.flurrying:
            return "reel" if stance.reeling else "forfeit", None, False
        if shape.prone and LEGS[1] not in shape.useless:
            return "stand", None, False
        if shape.stuck or stance.preparing:
            return "pull" if shape.stuck else "prepare", None, False
        if manoeuvre == "flurry":
            doing = "flurry" if stance.actions > 1 else "last_blow" if stance.flurrying else "standard"
        elif stance.opening:
            doing = "set" if manoeuvre == "set" else "charge"
        else:
            doing = (
                "standard"
                if manoeuvre in ("charge", "set") or (manoeuvre == "off_hand" and not stance.extra)
                else manoeuvre
            )
        return doing, shape, self._may_react(stance)

    def defending(self, stance: Stance) -> Hashable:
        return (
            stance.shape,
            self._may_react(stance),
            stance.extra and self.s.attacker.off_hand is not None and not stance.reactions,
        )

    def follow(self, stance: Stance, event: Event) -> Stance:
        shape = stance.shape
        for word in event:
            if word == "act":
                stance, shape = (
                    stance._replace(actions=max(0, stance.actions - 1), opening=False),
                    shape._replace(exposed=False),
                )
            elif word == "react":
                stance = (
                    stance._replace(reactions=stance.reactions - 1)
                    if stance.reactions
                    else stance._replace(extra=False)
                )
                shape = shape._replace(exposed=False)
            elif word in ("owe", "forfeit"):
                stance = stance._replace(owed=min(MAX_OWED, stance.owed + (1 if word == "owe" else -1)))
            elif word in ("shot", "prepare"):
                stance = stance._replace(preparing=self.between_shots if word == "shot" else stance.preparing - 1)
            elif word == "reel":
                stance = stance._replace(reeling=stance.reeling - 1)
            elif word == "impaled":
                shape = shape._replace(impaled=min(MAX_IMPALED, shape.impaled + 1))
            elif word in _SHAPES:
                shape = shape._replace(**_SHAPES[word])
            else:
                stance = stance._replace(**_STANCES[word])
        return stance._replace(shape=shape)

    def suffer(self, stance: Stance, body: Body, harm: Harm) -> Weights[tuple[Stance, Body]]:
        place, amount = harm
        left, options = body[place] - amount, self.s.options
        after = (*body[:place], left, *body[place + 1 :])
        if left > 0:
            return {(stance, after): 1}
        level, tests = wounds.wound(left, self.full[place], options), self._tests(place, left)
        fallen = (self.start[0]._replace(up=False), after)
        if tests and not self.endures:
            return {fallen: 1}
        falls = level == "major" or (level == "serious" and BODY[place].part == "leg")
        shape = stance.shape._replace(useless=_useless(after), prone=stance.shape.prone or falls)
        drops = place == WEAPON_ARM and left < 0 and not self.s.attacker.weapon.bodily
        owed = stance.owed + PICKING_UP * drops + (options.value("minor_lost_actions") if level == "minor" else 0)
        reeling = min(MAX_REELING, stance.reeling + (level == "serious"))
        hurt = stance._replace(shape=shape, owed=min(MAX_OWED, owed), reeling=reeling, tests=max(stance.tests, tests))
        holds = self.resilience**tests
        return {(hurt, after): holds, fallen: 1 - holds} if tests else {(hurt, after): 1}

    def rest(self, stance: Stance) -> Weights[tuple[Stance, Any]]:
        fresh = stance._replace(actions=self.count, reactions=self.count, extra=True, flurrying=False)
        holds = self.resilience**stance.tests
        return {(fresh, None): holds, (self.start[0]._replace(up=False), None): 1 - holds}

    def against(self, s: Scenario, target: "Duellist") -> Moves:
        return cache(partial(self._moves, s, target))

    def _may_react(self, stance: Stance) -> bool:
        return stance.reactions > 0 and not self.s.attack.aim

    def _chance(self, skill: int) -> float:
        return contest.passing(skill, self.s.options) / 100

    def _tests(self, place: int, left: int) -> int:
        """Two for a mortal wound, one for any other that puts a fighter out."""
        options, full = self.s.options, self.full[place]
        return (left <= wounds.out_at(place, full, options)) + (
            BODY[place].vital and left <= wounds.major_at(full, options)
        )

    def _shaped(self, shape: Shape) -> Combatant:
        """Surprise is over too soon to count, and a fighter who was already crippled is as the scenario says."""
        who, start = self.s.attacker, self.start[0].shape
        marks = ByLocation(
            *[-1 if place in shape.useless and shape.useless != start.useless else None for place in range(len(BODY))]
        )
        gained = {key for key in ("prone", "exposed") if getattr(shape, key)}
        who = wounds.changed(
            who._replace(hit_points=marks, impaled=shape.impaled), gained, {"prone", "exposed", "surprised", "stumbled"}
        )
        return gear.combatant(who, Status(held=None) if shape.stuck else Status(), self.s.options)

    def _moves(self, s: Scenario, target: "Duellist", view: Any, guard: Any) -> Weights[Move]:
        doing, shape, my_reaction = view
        if doing == "pull":
            who = self.s.attacker
            chance = self._chance(skills.athletics(who, s.options)) * self._chance(skill_tests.score(who, "unarmed"))
            return {Move(("act", "freed")): chance, Move(("act",)): 1 - chance}
        if doing == "reel":
            counts = s.options.value("serious_lost_actions").weights().items()
            owed = Counter[Move]()
            for count, weight in counts:
                owed[Move(("reel",) + ("owe",) * count, again=True)] += weight
            return owed
        if shape is None:
            return {Move(("act", doing)): 1}
        their_shape, their_reaction, extra_parry = guard
        attacker, defender = (
            each._shapes.get(own) or each._shapes.setdefault(own, each._shaped(own))
            for each, own in ((self, shape), (target, their_shape))
        )
        reacts = their_reaction or (extra_parry and s.defence.with_off_hand and not target.s.attack.aim)
        met = _legal(
            s._replace(attacker=attacker, defender=defender), "flurry" if doing == "last_blow" else doing, reacts
        )
        found: dict[Move, float] = defaultdict(float)
        for effects, harms in self._blow(met).items():
            ripostes: dict[Harm | None, float] = {}
            if "riposte" in effects and not defender.weapon.ranged and their_reaction:
                back = _legal(
                    Scenario(defender, attacker, Attack(), target.s.defence, (), s.options), "standard", my_reaction
                )
                ripostes = target._riposte(back)
            for (mine, theirs, _, backlash, again), share in self._outcomes(met, doing, effects, target):
                if not ripostes:
                    for harm, chance in harms.items():
                        found[Move(mine, theirs, harm, backlash, again)] += chance * share
                else:
                    mine += ("react",) * (back.defence.manoeuvre != "none")
                    theirs += ("react",) * s.options.riposte_costs_reaction
                    for wound, chance in ripostes.items():
                        found[Move(mine, theirs, None, wound or backlash, again)] += chance * share * harms[None]
        return found

    def _blow(self, s: Scenario) -> Chances:
        """Blows that differ only by their skills land alike, and are weighed once."""
        e = Engagement(s)
        alike = (
            e.weapon,
            e.modifier,
            e.charge,
            e.parry_ap,
            e.layers,
            s.attack,
            s.defence.cover,
            s.defender.siz,
            tuple(e.places),
        )
        pair = skills.attack_skill(s, "exposed" in s.attacker.conditions), e.reactions and skills.defence_skill(s, True)
        key = (alike, pair, e.table.id, e.reactions > 0, e.certain)
        if key not in self._chances:
            blows = Blows(e, self._landings.setdefault(alike, {}) if e.purpose == "wound" else None)
            branches = blows.branches(e.reactions > 0, True, "exposed" in s.attacker.conditions)
            self._chances[key] = {
                effects: {harm: weight / blows.total for harm, weight in harms.items()}
                for effects, harms in branches.items()
            }
        return self._chances[key]

    def _riposte(self, s: Scenario) -> dict[Harm | None, float]:
        found: dict[Harm | None, float] = defaultdict(float)
        for harms in self._blow(s).values():
            for harm, chance in harms.items():
                found[harm] += chance
        return found

    def _outcomes(self, s: Scenario, doing: str, effects: Effects, target: "Duellist") -> Iterator[tuple[Move, float]]:
        weapon, reacted = s.weapon, s.defence.manoeuvre != "none" and not skills.hopeless(s)
        mine: Event = ("off_hand",) if doing == "off_hand" else ("act",)
        mine += ("shot",) * weapon.ranged + ("exposed",) * ("exposed" in effects)
        mine += ("stuck",) * ("lodged" in effects and not (weapon.ranged or weapon.bodily))
        again = doing == "off_hand" or (doing == "flurry" and not ends_the_flurry(effects))
        if doing == "flurry":
            mine += ("flurrying",) if again else ("spent",)
        theirs: Event = ("react",) * reacted + ("prone",) * ("thrown" in effects or s.defence.manoeuvre == "dive")
        theirs += ("impaled",) * ("lodged" in effects and weapon.ranged) + ("owe",) * (
            PICKING_UP * ("disarmed" in effects)
        )
        steady = target._chance(
            skill_tests.score(target.sheet, "riding" if "mounted" in s.defender.conditions else "acrobatics")
        )
        falls: dict[Event, float] = {(): steady, ("prone",): 1 - steady} if "knockback" in effects else {(): 1}
        parrying = s.parrying if s.defence.manoeuvre == "parry" else None
        for my_cost, one in _fumbled("attacker_fumble" in effects, fumbles.table_for(weapon, s.options)).items():
            for their_cost, two in _fumbled(
                "defender_fumble" in effects, fumbles.table_for(parrying, s.options)
            ).items():
                for fall, three in falls.items():
                    if "limb_parried" not in effects:
                        yield Move(mine + my_cost, theirs + their_cost + fall, None, None, again), one * two * three
                        continue
                    cuts = s.parrying.damage.weights()
                    for cut, weight in cuts.items():
                        lost = cut - attributes.layers(s.attacker, s.options)[WEAPON_ARM].ap
                        move = Move(
                            mine + my_cost,
                            theirs + their_cost + fall,
                            None,
                            (WEAPON_ARM, lost) if lost > 0 else None,
                            again,
                        )
                        yield move, one * two * three * weight / sum(cuts.values())


_SHAPES: dict[str, dict[str, Any]] = {
    "exposed": {"exposed": True},
    "prone": {"prone": True},
    "stand": {"prone": False},
    "stuck": {"stuck": True},
    "freed": {"stuck": False},
}
_STANCES: dict[str, dict[str, Any]] = {
    "off_hand": {"extra": False},
    "flurrying": {"flurrying": True},
    "spent": {"actions": 0},
}


def _useless(body: Body) -> tuple[int, ...]:
    """One lost leg weighs as much as the other."""
    legs = sum([body[place] < 0 for place in LEGS])
    return (*LEGS[:legs], *[place for place in ARMS if body[place] < 0])


def _legal(s: Scenario, manoeuvre: str, reacts: bool) -> Scenario:
    """What a lost limb or a lost weapon forbids gives way to a plain attack, and to a dodge."""
    attack = s.attack._replace(manoeuvre=manoeuvre, pull_out=s.attack.pull_out and s.attacker.weapon.impales)
    if manoeuvre == "off_hand" and legality.no_off_hand_parry(s._replace(defender=s.attacker)):
        attack = attack._replace(manoeuvre="standard")
    s = s._replace(
        attack=attack if s.attacker.weapon.ranged else attack._replace(aim=0),
        defence=s.defence._replace(reactions=None),
    )
    if not reacts:
        return s._replace(defence=s.defence._replace(manoeuvre="none", with_off_hand=False))
    tried = (s.defence, *(s.defence._replace(manoeuvre=key, with_off_hand=False) for key in ("parry", "dodge")))
    defence = next(
        (each for each in tried if staging.allowed(s._replace(defence=each))), Defence(cover=s.defence.cover)
    )
    return s._replace(defence=defence)


@cache
def _fumbled(fumbles_: bool, table: tuple[fumbles.Row, ...]) -> dict[Event, float]:
    """A fumble costs two actions or none, so as to cost as many as its table does on average."""
    share = sum(_FUMBLE_COSTS.get(fumbles.row_at(table, face).id, 0) for face in range(1, 21)) / (2 * 20)
    return {("owe", "owe"): share, (): 1 - share} if fumbles_ else {(): 1}
