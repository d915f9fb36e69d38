"""What time does: holds at the end of a round, poisons, agony, rest and healing."""

from ....core.steps import Rule
from ....core.table import Die, Option
from ....core.text import T, Text
from ....interface.clock import DAY, HOUR, MINUTE, MONTH, WEEK
from ....interface.timed import aged
from .. import contest, series, situations
from ..damage import MAGICAL, PHYSICAL
from ..health import CONSEQUENCES
from ..model import Health, Track
from . import gear, harm, magic, turn
from .records import SECONDS, Arena, Damage, Fighter, Healing, Poison
from .sheet import MAX_POISON_TESTS
from .status import TRACKS

REST = 5 * MINUTE
HEALING_UNITS = {
    "physical": {"mineure": DAY, "serieuse": WEEK, "grave": MONTH},
    "magical": {"mineure": HOUR, "serieuse": DAY, "grave": WEEK},
}
VIRULENCE = Die("virulence", T("Virulence"), 100)
RESISTANCE = Die("resistance", T("Résistance au poison", "Resisting the poison"), 100)

_POISONS, _DEATH = "Poisons et dommages récurrents", "Mort du Simulacre"
POISON = Rule("poison", T("{who} : {what}", "{who}: {what}"), "page", _POISONS, "heading")
RESISTED = Rule(
    "poison_resisted", T("Le poison ne l’emporte pas", "The poison does not prevail"), "ruling", _POISONS, "note"
)
SPENT = Rule("poison_over", T("{who} : fin de « {what} »", "{who}: “{what}” ends"), "page", _POISONS, "note")
HOLD = Rule(
    "hold",
    T("{holder} serre sa prise sur {who}", "{holder} tightens the hold on {who}"),
    "page",
    "Attaques en mêlée",
    "heading",
)
DIES = Rule("death", T("{who} meurt", "{who} dies"), "page", _DEATH, "total")
JESUS = Rule(
    "effet_jesus",
    T(
        "Le Simulacre de {who} meurt : le Nephilim quitte ce corps et subit un Effet Jésus",
        "{who}’s Simulacre dies: the Nephilim leaves the body and suffers an Effet Jésus",
    ),
    "page",
    _DEATH,
    "total",
)
RESTED = Rule("rested", T("{who} récupère ses cases", "{who} clears every box"), "peers", "Cases de dommages", "total")
WAKES = Rule("wakes", T("{who} reprend connaissance", "{who} comes round"), "ruling", "Mise hors de combat", "total")
HEALED = Rule(
    "healed",
    T("{who} guérit de sa conséquence {track} {what}", "{who} heals the {what} consequence ({track})"),
    "peers",
    "Conséquences",
    "total",
)
_SQUEEZE = (Option("yes", T("Infliger 1 dommage", "Deal 1 damage")), Option("no", T("Seulement retenir", "Only hold")))
_HOLDS = T("{holder} tient {who}", "{holder} holds {who}")
_TRACK_WORDS = {"physical": PHYSICAL, "magical": MAGICAL}
_HURT = T("{who} ({cause}) : {hurt}", "{who} ({cause}): {hurt}")


def end_round(arena: Arena) -> None:
    _squeeze(arena)
    turn.renew(arena)


def _squeeze(arena: Arena) -> list[Fighter]:
    """Every hold tightens at the same moment. Gives those whose holder chose to hurt them."""
    holds = [(me, gear.holder(arena, me)) for me in arena.fighters.values() if me.status.held_by and gear.in_fight(me)]
    squeezed = []
    for held, holder in holds:
        if (
            holder
            and arena.table.choose("hold", _HOLDS(holder=holder.name, who=held.name), _SQUEEZE, "yes", holder.id)
            == "yes"
        ):
            arena.log(HOLD, holder=holder.name, who=held.name)
            hurt(arena, held, situations.HOLD, T("prise", "hold"))
            squeezed.append(held)
    return squeezed


def elapse(arena: Arena, seconds: int) -> None:
    """The rounds that the clock skips end as any other: their holds are played for as long as they can tell."""
    if seconds > SECONDS and arena.scene.round:
        step = SECONDS
        for me in arena:
            if me.status.hindrances:
                arena.set_status(me.id, hindrances=())
        while 0 < step < seconds and any(me.status.held_by for me in arena):
            _go_by(arena, step)
            seconds -= step
            arena.wounded.clear()
            lasting = [boon.left for me in _squeeze(arena) for boon in me.status.boons if boon.left]
            step = SECONDS * (1 if arena.wounded else min(lasting, default=0))
    _go_by(arena, seconds)


def _go_by(arena: Arena, seconds: int) -> None:
    rounds = seconds // SECONDS
    for me in arena:
        status = me.status
        if status.poisons or arena.scene.state.resting:
            _endure(arena, me.id, seconds)
        if status.boons:
            magic.age(arena, me.id, rounds)
        if status.agony and status.agony > rounds:
            arena.set_status(me.id, agony=status.agony - rounds)
        elif status.agony:
            die(arena, me.id)
        # The seconds of the fight itself are nothing beside the hours that healing takes.
        if seconds > SECONDS and arena[me.id].status.condition != "dead":
            _heal(arena, me, seconds)


def die(arena: Arena, fighter_id: str) -> None:
    me = arena.set_status(fighter_id, agony=None, poisons=(), healing=())
    harm.withdraw(arena, me.id, "dead")
    rule = JESUS if me.sheet.kind == "nephilim" else DIES
    arena.log(rule, who=me.name)
    arena.tell(rule.text(who=me.name))


def healing_left(me: Fighter, track: str, consequence: str) -> int:
    """The seconds before a consequence is gone."""
    done = sum(each.elapsed for each in me.status.healing if each[:2] == (track, consequence))
    return max(1, 11 - me.sheet.ka.terre) * HEALING_UNITS[track][consequence] - done


def hurt(arena: Arena, victim: Fighter, amount: int, cause: Text) -> None:
    outcome = harm.inflict(arena, victim.id, Damage(amount, unprotected=True), cause)
    arena.tell(_HURT(who=victim.name, cause=cause, hurt=outcome))


def _endure(arena: Arena, fighter_id: str, seconds: int) -> None:
    """Roll, in order, each poison test that falls due. At rest, five minutes without a wound clear the boxes."""
    poisons, calm_since = arena[fighter_id].status.poisons, 0
    due = [
        (moment, index)
        for index, each in enumerate(poisons)
        for moment in each.ticks(each.what.interval, each.what.seconds, seconds)[:MAX_POISON_TESTS]
    ]
    for moment, index in sorted(due):
        if moment - calm_since >= REST:
            _recover(arena, arena[fighter_id])
        if arena[fighter_id].status.condition != "dead" and _poisons(arena, fighter_id, poisons[index].what):
            calm_since = moment
    if seconds - calm_since >= REST:
        _recover(arena, arena[fighter_id])
    if poisons:
        arena.set_status(fighter_id, poisons=aged(poisons, seconds, arena.log, arena[fighter_id].name, SPENT))


def _poisons(arena: Arena, fighter_id: str, poison: Poison) -> bool:
    me = arena[fighter_id]
    ka = me.sheet.ka.soleil if me.sheet.kind in ("human", "initiate", "animal") else me.sheet.ka.terre
    arena.log(POISON, who=me.name, what=poison)
    if not _prevails(arena, poison.virulence, ka, me.id):
        arena.log(RESISTED)
        return False
    hurt(arena, me, poison.virulence, poison.label)
    return True


def _prevails(arena: Arena, virulence: int, ka: int, victim_id: str) -> bool:
    table, options = arena.table, arena.scene.options.rules
    if table.weighs:
        return table.pick(contest.winners(virulence, ka, options)) > 0
    attack = series.test(VIRULENCE, virulence, "", None, options, table, arena.log)
    if not attack.succeeds:
        return False
    resistance = series.test(RESISTANCE, ka, victim_id, None, options, table, arena.log, contest.rank(attack, options))
    return contest.winner(attack, resistance, options) > 0


def _recover(arena: Arena, me: Fighter) -> None:
    if not arena.scene.state.resting or me.status.condition == "dead" or me.status.agony:
        return
    if me.status.condition == "out" and me.side in arena.scene.state.beaten and not me.bystander:
        return
    if any(track.boxes for track in me.sheet.health):
        arena.set_sheet(me.id, health=Health(*(Track((), track.consequences) for track in me.sheet.health)))
        arena.log(RESTED, who=me.name)
    if me.status.condition == "out" and me.sheet.pentacle != "narcose":
        arena.set_status(me.id, condition="fighting")
        arena.log(WAKES, who=me.name)
    if me.status.fallen or me.status.subdued or me.status.aim:
        arena.set_status(me.id, fallen=False, subdued="", aim=0, aim_at=None)


def _heal(arena: Arena, before: Fighter, seconds: int) -> None:
    """Only the consequences that it had `before` this time went by have had the benefit of it."""
    healing, tracks = [], []
    for row, old, track in zip(TRACKS, before.sheet.health, arena[before.id].sheet.health, strict=True):
        for key in old.consequences:
            if healing_left(before, row.id, key) > seconds:
                done = sum(each.elapsed for each in before.status.healing if each[:2] == (row.id, key))
                healing.append(Healing(row.id, key, done + seconds))
            else:
                track = Track(track.boxes, tuple(other for other in track.consequences if other != key))
                arena.log(HEALED, who=before.name, what=CONSEQUENCES[key], track=_TRACK_WORDS[row.id])
                arena.tell(HEALED.text(who=before.name, what=CONSEQUENCES[key], track=_TRACK_WORDS[row.id]))
        tracks.append(track)
    if healing or before.status.healing:
        arena.set_status(before.id, healing=tuple(healing))
    if Health(*tracks) != arena[before.id].sheet.health:
        arena.set_sheet(before.id, health=Health(*tracks))
