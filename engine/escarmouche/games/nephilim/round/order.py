"""« Ordre des actions et initiative », and what a turn spends."""

from collections import Counter
from typing import Any

from ....core.steps import Rule
from ....core.table import Die
from ....core.text import T, Text
from ....interface.arena import Rank, Scene
from ....interface.round import Acting, Action
from ..model import Ka
from ..speed import AMETHYSTE, natural_speed
from . import gear
from .records import Arena, Fighter, Spell, Status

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

_RENEWED = {key: Status._field_defaults[key] for key in Status._fields[Status._fields.index("priority") :]}


def _speed(me: Fighter, typed: int | None) -> int:
    sheet = me.sheet
    base = natural_speed(sheet) if typed is None else typed
    if "amethyste" not in gear.effects(me):
        return base
    return base + (0 if me.remembered.get("attack", sheet).attack.approach == "feu" else AMETHYSTE)


def initiative(me: Fighter) -> int:
    return _speed(me, me.sheet.initiative) + me.status.die


def movement(me: Fighter, moves: int = 1) -> int:
    """The metres that so many moves cover. The held cannot move, and the fallen spend one move to stand."""
    return 0 if me.status.held_by else (moves - me.status.fallen) * _speed(me, me.sheet.movement)


def rank(scene: Scene, me: Fighter) -> Rank | None:
    status, nephilim = me.status, me.sheet.kind == "nephilim"
    if status.acted or not (gear.in_fight(me) or (status.condition == "out" and status.kept_penalty is not None)):
        return None
    if status.priority:
        return (SAPIENCE if nephilim else SUN,)
    if status.preparing == 0:
        return (SPELLS,)
    if scene.options.rules.simplified:
        return ORDINARY, me.side != scene.state.ambush, -status.numbers, not nephilim
    if status.aim and gear.carried(me).weapon.type == "firearm":
        return (AIMED,)
    return ORDINARY, -initiative(me), not nephilim


def begin_round(arena: Arena) -> None:
    numbers = _numbers(arena)
    for me in arena:
        renewed: dict[str, Any] = _RENEWED | {"priority": me.status.priority_next, "hindrances": me.status.coming}
        if not gear.in_fight(me):
            renewed |= {"aim": 0, "aim_at": None, "preparing": None, "spell": Spell()}
        status = me.status._replace(**renewed, priority_next=False, coming=())
        if status != me.status:
            arena.put(me._replace(status=status))
        take_place(arena, me.id, numbers)


def take_place(arena: Arena, fighter_id: str, numbers: Counter[str] | None = None) -> None:
    """Work out a fighter's initiative for this round. A newcomer shares its side's place."""
    me, options = arena[fighter_id], arena.scene.options
    if options.rules.simplified:
        allies = (other.status.numbers for other in arena if other.side == me.side)
        arena.set_status(me.id, numbers=(max(allies) or 1) if numbers is None else numbers[me.side])
    elif options.variable_initiative and gear.in_fight(me):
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
    done = {"acted": True, "aim": 0, "aim_at": None, "kept_penalty": None, "kept_ka": Ka()}
    arena.set_status(me.id, **done | status)


def restrained(acting: Acting) -> Text | None:
    """Why the acting fighter cannot do as it likes."""
    status = acting.me.status
    if status.preparing is not None:
        return T("un sort est en préparation", "a spell is being prepared")
    if is_pinned(acting.arena, acting.me):
        return T("immobilisé : il faut l’accord du MJ", "held: it takes the GM’s consent")
    return None


def is_pinned(arena: Arena, me: Fighter) -> bool:
    """Held, and neither excused by the game master nor seized at the very moment of its own action."""
    return bool(gear.holder(arena, me)) and not me.status.consent and me.status.kept_penalty is None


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


ACTIONS = (
    _priority_action("spend_ps", T("Prendre l’initiative (1 PS)", "Seize the initiative (1 PS)"), "nephilim"),
    _priority_action(
        "sacrifice", T("Prendre l’initiative (−1 Ka-Soleil)", "Seize the initiative (−1 Ka-Soleil)"), "initiate"
    ),
)
