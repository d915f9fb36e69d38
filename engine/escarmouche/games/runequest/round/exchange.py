"""One attack in a fight, with all that follows it: wounds, falls, fumbles, ripostes and free attacks."""

from functools import lru_cache

from ....core.steps import Rule
from ....core.table import Option
from ....core.text import T, Text, verbatim
from ....interface.round import Order
from .. import damage, fumbles, rolling, skills
from ..engagement import Engagement
from ..locations import BODY, in_order
from ..manoeuvres import REACTIONS
from ..model import Combatant, Scenario
from ..resolve import report
from ..rolling import Side
from ..series import NAMES, Blow, Series
from ..sheet import MAX_IMPALED
from ..verdict import verdict
from ..weapons import Weapon
from . import gear, health, skill_tests, staging, turn
from .records import GUARDS, MAX_OWED, OFF_HAND, Arena, Fighter, Lodged, in_fight, present
from .staging import Strike

REACTION, FREE_ATTACK, VICTIM = "reaction", "free_attack", "victim"
MAX_ALLIES = 20

OPENING = Rule("attack", T("{who} → {target}"), kind="heading")
FREE = Rule("free_attack", T("{what} : {who} → {target}", "{what}: {who} → {target}"), kind="heading")
MISHAP = Rule("fumbler", T("Échec absolu de {who}", "{who} fumbles"), kind="heading")

RIPOSTE, COUNTER, SET = T("Riposte"), T("Contre-attaque", "Free attack"), T("Arme calée", "Set weapon")
_STRIKES_BACK = T("{what} de {who} sur {target} ?", "{what} by {who} on {target}?")
_FREE_LINE = T("{what} de {who} — {verdict}", "{what} by {who} — {verdict}")
_RIPOSTES = frozenset({"riposte", "attacker_riposte"})
_ROUTINE = _RIPOSTES | {"give_ground", "exposed"}
"""The effects that leave `play_out` nothing to do."""
_SKILL = T("{what}, {skill} %", "{what}, {skill}%")


def strike(arena: Arena, attacker: str, plan: Strike, what: Text | None = None) -> bool:
    """Play an attack, which `what` names if it is a free one. Gives whether it did damage."""
    me, target = arena.fighters[attacker], arena.fighters[plan.target or ""]
    mine, theirs, guard = gear.view(arena, me), gear.view(arena, target), plan.reaction
    stage = staging.stage(arena, me, target, mine.posture, theirs.posture, plan)
    if not arena.quiet:
        arena.log(FREE if what else OPENING, who=me.name, target=target.name, **({"what": what} if what else {}))
        guard = guard or _asked(arena, stage, me, target)
    asks = me.played if what else plan.ask_pull_out
    series = play_out(arena, me, target, stage.met(me, target, guard), mine.who, theirs.who, what, plan.wall, asks)
    if not _RIPOSTES.isdisjoint(series.effects):
        for effect, one, other in (("riposte", target.id, me.id), ("attacker_riposte", me.id, target.id)):
            for _ in range(series.effects.count(effect)):
                free_attack(arena, one, other, RIPOSTE, arena.scene.options.riposte_costs_reaction)
    return series.damage > 0


def play_out(
    arena: Arena,
    me: Fighter,
    target: Fighter,
    e: Engagement,
    attacker: Combatant,
    defender: Combatant,
    what: Text | None = None,
    wall: bool = False,
    asks: bool = False,
) -> Series:
    """Play an engagement between two combatants, and write what it does to both."""
    arena.table.striker(me.id)
    roller = skill_tests.AskingRoller if asks else skill_tests.FightRoller
    series = Series(e, roller(arena, me.id, target.id), attacker, defender)
    if not arena.quiet:
        line = _FREE_LINE if what else T("{who} → {target} — {verdict}")
        arena.tell(line(what=what, who=me.name, target=target.name, verdict=verdict(series)))
    if not e.ranged and in_fight(target):
        turn.engage(arena, me, target)
    if series.reactions and not e.holding:
        turn.react(arena, target.id, series.reactions)
    eventful = not _ROUTINE.issuperset(series.effects)
    if eventful:
        _weapons(arena, series, me, target)
        _holds(arena, series, me.id, target.id)
    if series.defender is not defender:
        health.suffer(arena, target.id, defender, series.defender)
    if series.attacker is not attacker:
        health.suffer(arena, me.id, attacker, series.attacker)
    if eventful:
        for blow in series.blows:
            if blow.knockback:
                _knock_back(arena, series, blow, target.id, wall)
        for side, fighter_id in zip(NAMES, (me.id, target.id), strict=True):
            for _ in range(series.effects.count(f"{side}_fumble")):
                _fumble(arena, series, side, fighter_id)
    if e.ranged:
        _spent_shot(arena, me, e.weapon)
    if not arena.quiet:
        arena.report(report(series), what is not None)
    return series


def cannot_strike_back(arena: Arena, me: Fighter, target: Fighter, costs: bool = True) -> Text | None:
    if not turn.may_react(me, target) or not present(target):
        return T("ne peut pas réagir", "cannot react")
    if costs and not me.status.reactions:
        return T("plus de Réaction", "no reaction left")
    return T("il faut une arme de mêlée", "needs a melee weapon") if gear.view(arena, me).posture.ranged else None


def free_attack(
    arena: Arena, attacker: str, target: str, what: Text, costs: bool = True, manoeuvre: str = "standard"
) -> bool:
    """Offer a free attack, and play it if it is taken. Gives whether it did damage."""
    me, foe = arena[attacker], arena[target]
    if cannot_strike_back(arena, me, foe, costs) or not in_fight(foe):
        return False
    question = _STRIKES_BACK if arena.quiet else _STRIKES_BACK(what=what, who=me.name, target=foe.name)
    if not skill_tests.agrees(arena, FREE_ATTACK, question, True, attacker):
        return False
    turn.react(arena, attacker, int(costs))
    return strike(arena, attacker, plain(gear.view(arena, me).posture, target, manoeuvre).params, what)


@lru_cache(maxsize=4096)
def plain(posture: gear.Posture, target: str | None, manoeuvre: str = "standard") -> Order:
    """A plain attack, which pulls its weapon back out."""
    return Order("attack", Strike(target, manoeuvre, pull_out=posture.weapon.impales and not posture.ranged))


def provoke(arena: Arena, fighter_id: str, foes: tuple[str, ...]) -> bool:
    """Let each adjacent foe make a free attack. Gives whether any did damage."""
    hurt = [free_attack(arena, foe, fighter_id, COUNTER) for foe in foes]
    return any(hurt)


def guard_options(s: Scenario, target: Fighter, keys: list[str]) -> list[Option]:
    """Each reaction with its weapon and its skill."""
    found, hint = [], T("fait perdre la visée", "loses the aim") if target.status.aim else None
    for key in keys:
        met, row = staging.defended(s, key), GUARDS[key]
        parries = met.defence.manoeuvre == "parry"
        what = T("{parry} ({weapon})")(parry=REACTIONS["parry"], weapon=met.parrying) if parries else row.label
        label = row.label if key == "none" else _SKILL(what=what, skill=skills.defence_skill(met, True))
        found.append(Option(key, label, None if key == "none" else hint))
    return found


def _asked(arena: Arena, stage: staging.Stage, me: Fighter, target: Fighter) -> str:
    keys = stage.guards(me, target)
    if len(keys) < 2:
        return keys[0]
    label = T("{who} réagit (Réactions : {n})", "{who} reacts (reactions: {n})")(
        who=target.name, n=target.status.reactions
    )
    return arena.table.choose(REACTION, label, guard_options(stage.s, target, keys), keys[0], target.id)


def _weapons(arena: Arena, series: Series, me: Fighter, target: Fighter) -> None:
    s = series.s
    if "disarmed" in series.effects:
        gear.drop(arena, target.id, s.attack.at_off_hand)
    for blow in series.blows:
        if "lodged" in blow.effects:
            off_hand, wielded = s.attack.manoeuvre == "off_hand", not (s.weapon.ranged or s.weapon.bodily)
            key = (OFF_HAND if off_hand else me.status.held or "") if wielded else ""
            lodged = Lodged(BODY[blow.place or 0].id, s.weapon.damage, me.id, key)
            arena.set_status(target.id, lodged=(*arena[target.id].status.lodged, lodged)[-MAX_IMPALED:])
            if wielded and off_hand:
                arena.set_status(me.id, dropped=(*me.status.dropped, OFF_HAND))
            elif wielded:
                gear.empty_handed(arena, me.id)


def _holds(arena: Arena, series: Series, attacker: str, target: str) -> None:
    if "grappled" in series.effects:
        for one in (attacker, target):
            turn.release(arena, one)
        for one, other in ((attacker, target), (target, attacker)):
            arena.set_status(one, grappling=other)
    elif "freed" in series.effects or "thrown" in series.effects:
        turn.release(arena, attacker)
    elif "immobilised" in series.effects:
        arena.set_status(target, pinned=in_order({*arena[target].status.pinned, BODY[series.blows[0].place or 0].id}))


def _knock_back(arena: Arena, series: Series, blow: Blow, target: str, wall: bool) -> None:
    fighter = arena[target]
    who, stays_up = fighter.sheet, True
    if not in_fight(fighter):
        return
    if "mounted" in who.conditions:
        stays_up = skill_tests.passes(arena, target, "riding")
        if stays_up and not damage.knockback(series.e, blow.force, who.siz + who.mount_siz):
            arena.tell(
                T("{who} reste en selle, sans reculer", "{who} stays in the saddle, and is not moved")(who=fighter.name)
            )
            return
    elif "prone" not in who.conditions:
        stays_up = skill_tests.passes(arena, target, "acrobatics")
    turn.disengage(arena, target)
    if not stays_up:
        gear.set_conditions(arena, target, ("prone",), ("mounted",))
        arena.tell(T("{who} tombe", "{who} falls")(who=fighter.name))
    if wall and not skill_tests.passes(arena, target, "dodge"):
        roller = skill_tests.FightRoller(arena, target)
        die = rolling.FUMBLE_EFFECT._replace(label=T("Choc contre le mur", "Hitting the wall"))
        amount = roller.throw(die, "attacker", arena.scene.options.value("knockback_wall"))
        health.injure(arena, target, roller.place(rolling.FUMBLE_LOCATION, "attacker"), max(0, amount))


def _fumble(arena: Arena, series: Series, side: Side, fighter_id: str) -> None:
    fighter = arena[fighter_id]
    if not in_fight(fighter):
        return
    arena.log(MISHAP, who=fighter.name)
    allies = [each for each in arena if each.side == fighter.side and each.id != fighter_id and in_fight(each)]
    who, how = gear.seen(arena, fighter_id), series.fumbler(side)._replace(has_ally=bool(allies))
    toll = fumbles.fumble(who, how, series.roller)
    arena.tell(toll.told(how))
    health.suffer(arena, fighter_id, who, toll.who)
    if in_fight(arena[fighter_id]):
        turn.owe(arena, fighter_id, toll.lost_actions)
        arena.set_status(fighter_id, stumbling=min(MAX_OWED, fighter.status.stumbling + toll.stumble_actions))
    if toll.numb:
        arena.set_status(fighter_id, numb=True)
    if toll.weapon == "lost" and how.weapon and how.weapon.type == "missile":
        now = gear.seen(arena, fighter_id)
        gear.store(arena, fighter_id, now, now._replace(weapon_damage=max(now.weapon_damage, how.weapon.hp)))
    if toll.weapon in ("dropped", "lost"):
        gear.drop(arena, fighter_id, how.off_hand)
    victims = [Option(each.id, verbatim(each.name)) for each in allies[:MAX_ALLIES]]
    victims.append(Option(fighter_id, T("Aucun allié proche", "No ally nearby")))
    for place, amount in toll.ally_hits:
        victim = arena.table.choose(VICTIM, T("Allié touché", "Ally who is hit"), victims, victims[0].id, fighter_id)
        health.injure(arena, victim, place, amount)


def _spent_shot(arena: Arena, me: Fighter, weapon: Weapon) -> None:
    """A thrown weapon leaves the hand, and a missile weapon must be loaded again."""
    if weapon.type == "thrown":
        gear.empty_handed(arena, me.id)
    elif arena[me.id].status.held:
        arena.set_status(me.id, loading=weapon.load)
