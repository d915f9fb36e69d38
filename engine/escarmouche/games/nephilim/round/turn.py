"""« Ordre des actions et initiative », and what a turn spends."""

from collections import Counter
from typing import Any

from ....core.steps import Rule
from ....core.table import Die
from ....core.text import T, Text
from ....interface.arena import Rank, Scene
from ....interface.round import Acting, Action
from ..speed import natural_speed
from . import gear
from .records import Arena, Casting, Fighter, Status

INITIATIVE = Die("initiative", T("Initiative"), 6)
SAPIENCE, SUN, SPELLS, AIMED, ORDINARY = range(5)

ROLLED = Rule(
    "initiative",
    T("{who} : initiative {total} (dé {die})", "{who}: initiative {total} (die {die})"),
    "page",
    "Calcul de l'initiative",
)
STANDS = Rule(
    "stands_up",
    T("{who} se relève, au prix de son déplacement", "{who} stands up, which takes the move"),
    "ruling",
    "Mouvement",
    "note",
)
AIM_LOST = Rule("aim_lost", T("{who} perd sa visée", "{who} loses the aim"), "ruling", "Attaques à distance", "note")

EARLY = T(
    "la priorité ne vaut que pour le tir visé : attendez son initiative",
    "the priority is for the aimed shot only: wait for its initiative",
)
UNPREPARED: dict[str, Any] = {"aim": 0, "aim_at": None, "preparing": None, "spell": Casting()}
UNPREPARED |= {"priority": False, "priority_next": False}
KEPT = {key: value for key, value in Status._field_defaults.items() if key.startswith("kept_")}
_RENEWED = {key: Status._field_defaults[key] for key in Status._fields[Status._fields.index("priority") :]}


def _speed(me: Fighter, typed: int | None) -> int:
    sheet = me.sheet
    base = natural_speed(sheet) if typed is None else typed
    if not (sheet.effects or me.status.boons) or me.remembered.get("attack", sheet).attack.approach == "feu":
        return base
    return base + sum(bonus.amount for row, *_ in gear.borne(me) for bonus in row.bonuses if bonus.stat == "speed")


def initiative(me: Fighter) -> int:
    given = gear.borne(me) if me.sheet.effects or me.status.boons else me.modifiers
    return _speed(me, me.sheet.initiative) + me.status.die + sum(each.what.initiative for each in given)


def movement(me: Fighter, moves: int = 1) -> int:
    """The metres that so many moves cover. The held cannot move, and the fallen spend one move to stand."""
    return 0 if me.status.held_by else (moves - me.status.fallen) * _speed(me, me.sheet.movement)


def is_owed(me: Fighter) -> bool:
    """Felled by a simultaneous blow, it has yet to act."""
    return me.status.condition == "out" and me.status.kept_penalty is not None and not me.status.acted


def rank(scene: Scene, me: Fighter) -> Rank | None:
    return None if me.status.acted or not (gear.in_fight(me) or is_owed(me)) else place(scene, me)


def place(scene: Scene, me: Fighter) -> Rank:
    status, nephilim = me.status, me.sheet.kind == "nephilim"
    if status.priority:
        return (SAPIENCE if nephilim else SUN,)
    if status.preparing == 0:
        return (SPELLS,)
    if scene.options.rules.simplified:
        return ORDINARY, me.side != scene.state.ambush, -status.numbers, not nephilim
    if status.aim and not (status.waits or is_pinned(me)) and gear.carried(me).weapon.type == "firearm":
        return (AIMED,)
    return ORDINARY, -initiative(me) - status.lag, not nephilim


def waiting(me: Fighter) -> Fighter:
    return me._replace(status=me.status._replace(waits=True))


def is_early(arena: Arena, me: Fighter) -> bool:
    """Only its aim puts it ahead of someone: that priority is for the shot, and for nothing else."""
    if not me.status.aim or place(arena.scene, me) != (AIMED,):
        return False
    own = place(arena.scene, waiting(me))
    return any(key != me.id and other[:-1] <= own for key, other in arena.queue().items())


def renew(arena: Arena) -> None:
    """Forget what lasted one round."""
    for me in arena:
        status = me.status._replace(**_RENEWED | ({} if gear.in_fight(me) else UNPREPARED))
        if status != me.status:
            arena.put(me._replace(status=status))
        promote(arena, arena[me.id])


def promote(arena: Arena, me: Fighter) -> None:
    """What was for the next round is now for this one."""
    status = me.status
    if status.priority_next or status.coming:
        hindrances = tuple(key for key in gear.HINDRANCES if key in (*status.hindrances, *status.coming))
        priority = status.priority or status.priority_next
        arena.set_status(me.id, priority=priority, hindrances=hindrances, priority_next=False, coming=())


def begin_round(arena: Arena) -> None:
    numbers = _numbers(arena)
    for me in arena:
        promote(arena, me)
        take_place(arena, me.id, numbers)


def take_place(arena: Arena, fighter_id: str, numbers: Counter[str] | None = None) -> None:
    """Work out a fighter's initiative for this round. A newcomer shares its side's place, and a typed die stands."""
    me, options = arena[fighter_id], arena.scene.options
    if options.rules.simplified:
        allies = (other.status.numbers for other in arena if other.side == me.side)
        arena.set_status(me.id, numbers=(max(allies) or 1) if numbers is None else numbers[me.side])
    elif options.variable_initiative and gear.in_fight(me) and not me.status.die:
        me = arena.set_status(me.id, die=arena.table.roll(INITIATIVE, me.id))
        arena.log(ROLLED, who=me.name, total=initiative(me), die=me.status.die)


def reconsider(arena: Arena) -> None:
    """The table options have changed: the round's order follows them."""
    if not arena.scene.round:
        return
    numbers, options = _numbers(arena), arena.scene.options
    for me in arena:
        if me.status.die and not options.variable_initiative:
            arena.set_status(me.id, die=0)
        if not (me.status.numbers if options.rules.simplified else me.status.die):
            take_place(arena, me.id, numbers)
    reorder(arena)


def _numbers(arena: Arena) -> Counter[str]:
    counted = arena.scene.options.rules.simplified
    return Counter([me.side for me in arena if gear.in_fight(me)] if counted else ())


def spend(arena: Arena, fighter_id: str, **status: Any) -> None:
    """End a fighter's turn. Its aim is lost, unless `status` keeps it."""
    me = arena[fighter_id]
    if me.status.aim and "aim" not in status:
        arena.log(AIM_LOST, who=me.name)
    if me.status.fallen and not me.status.held_by and gear.in_fight(me):
        arena.log(STANDS, who=me.name)
        status["fallen"] = False
    done = {"acted": True, "aim": 0, "aim_at": None} | KEPT
    arena.set_status(me.id, **done | status | ({} if gear.in_fight(me) else UNPREPARED))


def hampered(acting: Acting) -> Text | None:
    """Why the acting fighter can neither attack nor aim."""
    if acting.me.status.preparing is not None:
        return T("un sort est en préparation", "a spell is being prepared")
    return T("immobilisé : il faut l’accord du MJ", "held: it takes the GM’s consent") if is_pinned(acting.me) else None


def too_early(acting: Acting) -> Text | None:
    return EARLY if is_early(acting.arena, acting.me) else None


def restrained(acting: Acting) -> Text | None:
    """Why it cannot do as it likes."""
    return hampered(acting) or too_early(acting)


def is_pinned(me: Fighter) -> bool:
    """Held, and neither excused by the game master nor seized at the very moment of its own action."""
    status = me.status
    return bool(status.held_by) and not status.consent and (status.kept_penalty is None or status.kept_held)


def has_defended(me: Fighter) -> Text | None:
    """Why it can no longer give up its defences."""
    return T("s’est déjà défendu ce round", "has already defended this round") if me.status.defences else None


def is_fresh(arena: Arena) -> bool:
    """Nobody has acted in this round, so its order may still change."""
    return bool(arena.scene.round) and not any(me.status.acted for me in arena.fighters.values())


def reorder(arena: Arena) -> None:
    if is_fresh(arena):
        arena.end_turn()


def _no_priority(acting: Acting) -> Text | None:
    sheet, status = acting.me.sheet, acting.me.status
    if status.priority if is_fresh(acting.arena) else status.priority_next:
        return T("a déjà la priorité", "already goes first")
    if sheet.kind == "nephilim":
        return None if sheet.ps else T("plus de PS", "no PS left")
    if status.sacrificed:
        return T("une seule fois par combat", "only once a fight")
    return None if sheet.ka.soleil else T("plus de Ka-Soleil", "no Ka-Soleil left")


def _priority(acting: Acting) -> None:
    arena, me, _ = acting
    if me.sheet.kind == "nephilim":
        arena.set_sheet(me.id, ps=me.sheet.ps - 1)
        price = T("dépense 1 PS", "spends 1 PS")
    else:
        arena.set_sheet(me.id, ka=me.sheet.ka._replace(soleil=me.sheet.ka.soleil - 1))
        arena.set_status(me.id, sacrificed=True)
        price = T("sacrifie un degré de Ka-Soleil", "sacrifices a degree of Ka-Soleil")
    arena.tell(
        T("{who} {price} pour agir en priorité {when}", "{who} {price} to act first {when}")(
            who=me.name, price=price, when=_when(acting)
        )
    )
    if is_fresh(arena):
        arena.set_status(me.id, priority=True)
        arena.end_turn()
    else:
        arena.set_status(me.id, priority_next=True)


def _when(acting: Acting) -> Text:
    if not acting.arena.scene.round:
        return T("au premier round", "in the first round")
    return T("ce round", "this round") if is_fresh(acting.arena) else T("au round suivant", "next round")


def _priority_action(key: str, label: Text, kind: str) -> Action:
    def shown(acting: Acting) -> bool:
        return bool(acting.me.sheet.kind == kind and gear.in_fight(acting.me))

    return Action(key, label, _priority, by="fighter", shown=shown, unless=_no_priority, primary=True, hint=_when)


def _wait(acting: Acting) -> None:
    """It is no longer simultaneous with the other aimed shots."""
    acting.arena.set_status(acting.me.id, waits=True, **KEPT)
    acting.arena.tell(T("{who} attend son initiative", "{who} waits for its initiative")(who=acting.me.name))
    acting.arena.end_turn()


ACTIONS = (
    Action(
        "wait",
        T("Attendre son initiative", "Wait for its initiative"),
        _wait,
        shown=lambda acting: is_early(acting.arena, acting.me),
        primary=True,
        hint=T("pour faire autre chose que le tir visé", "to do anything but the aimed shot"),
    ),
    _priority_action("spend_ps", T("Prendre l’initiative (1 PS)", "Seize the initiative (1 PS)"), "nephilim"),
    _priority_action(
        "sacrifice", T("Prendre l’initiative (−1 Ka-Soleil)", "Seize the initiative (−1 Ka-Soleil)"), "initiate"
    ),
)
