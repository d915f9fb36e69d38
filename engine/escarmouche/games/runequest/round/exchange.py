"""One attack in a fight, with all that follows it: wounds, falls, fumbles, ripostes and free attacks."""

from ....core.steps import Rule
from ....core.table import Option
from ....core.text import T, Text, verbatim
from .. import damage, fumbles, rolling, skills
from ..engagement import Engagement
from ..locations import BODY, in_order
from ..manoeuvres import REACTIONS
from ..model import Scenario
from ..resolve import report
from ..rolling import Side
from ..series import NAMES, Blow, Series
from ..sheet import MAX_IMPALED
from ..verdict import verdict
from . import gear, health, skill_tests, staging, turn
from .records import GUARDS, MAX_OWED, OFF_HAND, Arena, Fighter, Lodged, in_fight, present
from .staging import Strike

REACTION, FREE_ATTACK, VICTIM = "reaction", "free_attack", "victim"
MAX_ALLIES = 20

OPENING = Rule("attack", T("{who} → {target}"), kind="heading")
FREE = Rule("free_attack", T("{what} : {who} → {target}", "{what}: {who} → {target}"), kind="heading")
MISHAP = Rule("fumbler", T("Échec absolu de {who}", "{who} fumbles"), kind="heading")

RIPOSTE, COUNTER, SET = T("Riposte"), T("Contre-attaque", "Free attack"), T("Arme calée", "Set weapon")
_SKILL = T("{what}, {skill} %", "{what}, {skill}%")


def strike(arena: Arena, attacker: str, plan: Strike, what: Text | None = None) -> bool:
    """Play an attack, which `what` names if it is a free one. Gives whether it did damage."""
    me, target = arena[attacker], arena[plan.target or ""]
    arena.log(FREE if what else OPENING, who=me.name, target=target.name, **({"what": what} if what else {}))
    s = staging.undefended(arena, me, target, plan)
    s = staging.defended(s, target, plan.reaction or _reaction(arena, s, me, target))
    series = play_out(arena, me, target, s, what, plan.wall)
    for effect, one, other in (("riposte", target.id, me.id), ("attacker_riposte", me.id, target.id)):
        for _ in range(series.count(effect)):
            free_attack(arena, one, other, RIPOSTE, arena.scene.options.riposte_costs_reaction)
    return any(blow.damage for blow in series.blows)


def play_out(
    arena: Arena, me: Fighter, target: Fighter, s: Scenario, what: Text | None = None, wall: bool = False
) -> Series:
    """Play a scenario, and write what it does to both."""
    arena.table.striker(me.id)
    series = Series(Engagement(s), skill_tests.FightRoller(arena, me.id, target.id))
    if not arena.quiet:
        line = (
            T("{what} de {who} — {verdict}", "{what} by {who} — {verdict}")
            if what
            else T("{who} → {target} — {verdict}")
        )
        arena.tell(line(what=what, who=me.name, target=target.name, verdict=verdict(series)))
    if not s.weapon.ranged and in_fight(target):
        turn.engage(arena, me.id, target.id)
    if not s.holding and (reactions := sum(blow.defence is not None for blow in series.blows)):
        turn.react(arena, target.id, reactions)
    _weapons(arena, series, me, target)
    _holds(arena, series, me.id, target.id)
    health.suffer(arena, target.id, s.defender, series.defender)
    health.suffer(arena, me.id, s.attacker, series.attacker)
    for blow in series.blows:
        if blow.knockback:
            _knock_back(arena, series, blow, target.id, wall)
    for side, fighter_id in zip(NAMES, (me.id, target.id), strict=True):
        for _ in range(series.count(f"{side}_fumble")):
            _fumble(arena, series, side, fighter_id)
    if s.weapon.ranged:
        _spent_shot(arena, me, s)
    if not arena.quiet:
        arena.report(report(series), what is not None)
    return series


def cannot_strike_back(arena: Arena, me: Fighter, target: Fighter, costs: bool = True) -> Text | None:
    if not turn.may_react(me, target) or not present(target):
        return T("ne peut pas réagir", "cannot react")
    if costs and not me.status.reactions:
        return T("plus de Réaction", "no reaction left")
    return T("il faut une arme de mêlée", "needs a melee weapon") if gear.seen(arena, me.id).weapon.ranged else None


def free_attack(
    arena: Arena, attacker: str, target: str, what: Text, costs: bool = True, manoeuvre: str = "standard"
) -> bool:
    """Offer a free attack, and play it if it is taken. Gives whether it did damage."""
    me, foe = arena[attacker], arena[target]
    if cannot_strike_back(arena, me, foe, costs) or not in_fight(foe):
        return False
    question = T("{what} de {who} sur {target} ?", "{what} by {who} on {target}?")(
        what=what, who=me.name, target=foe.name
    )
    if not skill_tests.agrees(arena, FREE_ATTACK, question, True, attacker):
        return False
    turn.react(arena, attacker, int(costs))
    return strike(arena, attacker, plain(arena, attacker, target)._replace(manoeuvre=manoeuvre), what)


def plain(arena: Arena, attacker: str, target: str | None) -> Strike:
    """A plain attack, which pulls its weapon back out."""
    weapon = arena.scene.options.row(gear.seen(arena, attacker).weapon)
    return Strike(target, pull_out=weapon.impales and not weapon.ranged)


def provoke(arena: Arena, fighter_id: str, foes: tuple[str, ...]) -> bool:
    """Let each adjacent foe make a free attack. Gives whether any did damage."""
    hurt = [free_attack(arena, foe, fighter_id, COUNTER) for foe in foes]
    return any(hurt)


def guard_options(s: Scenario, target: Fighter, keys: list[str]) -> list[Option]:
    """Each reaction with its weapon and its skill."""
    found = []
    for key in keys:
        met, row = staging.defended(s, target, key), GUARDS[key]
        what = (
            T("{parry} ({weapon})")(parry=REACTIONS["parry"], weapon=met.parrying)
            if met.defence.manoeuvre == "parry"
            else row.label
        )
        label = row.label if key == "none" else _SKILL(what=what, skill=skills.defence_skill(met, True))
        found.append(
            Option(
                key, label, T("fait perdre la visée", "loses the aim") if target.status.aim and key != "none" else None
            )
        )
    return found


def _reaction(arena: Arena, s: Scenario, me: Fighter, target: Fighter) -> str:
    keys = staging.guards(s, me, target)
    if arena.quiet or len(keys) < 2:
        return keys[0]
    label = T("{who} réagit (Réactions : {n})", "{who} reacts (reactions: {n})")(
        who=target.name, n=target.status.reactions
    )
    return arena.table.choose(REACTION, label, guard_options(s, target, keys), keys[0], target.id)


def _weapons(arena: Arena, series: Series, me: Fighter, target: Fighter) -> None:
    s = series.s
    if series.count("disarmed"):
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
    if series.count("grappled"):
        for one in (attacker, target):
            turn.release(arena, one)
        for one, other in ((attacker, target), (target, attacker)):
            arena.set_status(one, grappling=other)
    elif series.count("freed") or series.count("thrown"):
        turn.release(arena, attacker)
    elif series.count("immobilised"):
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
        gear.set_conditions(arena, target, {"prone"}, {"mounted"})
        arena.tell(T("{who} tombe", "{who} falls")(who=fighter.name))
    if wall and not skill_tests.passes(arena, target, "dodge"):
        roller = skill_tests.FightRoller(arena, target)
        amount = roller.throw(
            rolling.FUMBLE_EFFECT._replace(label=T("Choc contre le mur", "Hitting the wall")),
            "attacker",
            arena.scene.options.value("knockback_wall"),
        )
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
        health.injure(
            arena,
            arena.table.choose(VICTIM, T("Allié touché", "Ally who is hit"), victims, victims[0].id, fighter_id),
            place,
            amount,
        )


def _spent_shot(arena: Arena, me: Fighter, s: Scenario) -> None:
    """A thrown weapon leaves the hand, and a missile weapon must be loaded again."""
    if s.weapon.type == "thrown":
        gear.empty_handed(arena, me.id)
    elif arena[me.id].status.held:
        arena.set_status(me.id, loading=s.weapon.load)
