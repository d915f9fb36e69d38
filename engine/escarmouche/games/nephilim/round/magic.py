"""« Lancer un sort / invocation »: the preparation, the casting roll, and what it gives."""

from typing import NamedTuple

from ....core.steps import Rule, Term
from ....core.table import Die, Option
from ....core.text import T, Text
from ....interface import clock
from ....interface.pickers import Among
from ....interface.round import Acting, Action, effect_parameters, parameters
from ....interface.timed import EXPIRED, Timed, aged
from ..degrees import APPROACH, MODIFIER
from ..kinds import KAS
from ..resolve import TARGET
from . import gear, harm, skill_tests, turn
from .records import CONJURED, HANDS, Arena, Boon, Spell
from .status import BOON_FIELDS, MAX_BOONS, simplified, spell_group

CASTING = Die("spell", T("Art occulte", "Occult Art"), 100)
_SECTION = "Actions de combat communes"
ART = Rule("occult_art", T("Art occulte {amount}", "Occult Art {amount}"), "page", _SECTION)
WOUNDS = Rule(
    "magical_consequences",
    T("Conséquences magiques {amount:+}", "Magical consequences {amount:+}"),
    "page",
    "Conséquences",
)


class Dispel(NamedTuple):
    effect: str | None


def grant(arena: Arena, fighter_id: str, effect: Timed[Boon]) -> None:
    """The same gift again only renews its duration. A conjured weapon comes in hand, and replaces an earlier one."""
    me = arena[fighter_id]
    kept = [old for old in me.status.boons if old.what != effect.what]
    if effect.what.weapon:
        kept = [old for old in kept if not old.what.weapon or len(old.what.gifts) > 1]
        kept = [old._replace(what=old.what._replace(weapon=None)) for old in kept]
        arena.set_status(me.id, weapon=CONJURED, disarmed=False, drawing=False, aim=0, aim_at=None)
        gear.load(arena, me.id, CONJURED, None)
    arena.set_status(me.id, boons=(*kept, effect)[-MAX_BOONS:])
    mend_hand(arena, me.id)
    text = T("{who} reçoit {what} ({lasting})", "{who} gets {what} ({lasting})")
    arena.tell(text(who=me.name, what=effect, lasting=clock.lasting(effect.left)))


def age(arena: Arena, fighter_id: str, rounds: int) -> None:
    me = arena[fighter_id]
    for boon in me.status.boons:
        if boon.left and boon.left <= rounds:
            arena.tell(EXPIRED.text(who=me.name, what=boon))
    arena.set_status(me.id, boons=aged(me.status.boons, rounds, arena.log, me.name))
    mend_hand(arena, me.id)


def mend_hand(arena: Arena, fighter_id: str) -> None:
    """Forget the weapons that are gone. Whoever held one is back to the first on the sheet."""
    me = arena[fighter_id]
    owned, status = gear.armoury(me), me.status
    weapon = status.weapon if status.weapon in owned else "1" if me.sheet.weapons else HANDS
    magazines = tuple({each.weapon: each for each in status.magazines if each.weapon in owned}.values())
    if (weapon, magazines) != (status.weapon, status.magazines):
        arena.set_status(me.id, weapon=weapon, magazines=magazines)


def _cast(acting: Acting, spell: Spell) -> None:
    arena, me, _ = acting
    terms = [Term(ART, spell.degree or 0), Term(WOUNDS, -gear.wound_penalty(me, "magical"))]
    if spell.approach:
        terms += (
            Term(APPROACH, me.sheet.ka.of(spell.approach), KAS[spell.approach]),
            *gear.kept_ka(me, spell.approach),
        )
    reading = skill_tests.roll(arena, me, CASTING, [*terms, Term(MODIFIER, spell.modifier), *gear.burdens(me)])
    text = T("{who} lance {spell} : {outcome}", "{who} casts {spell}: {outcome}")
    arena.tell(text(who=me.name, spell=spell, outcome=skill_tests.outcome(reading)))
    for key in spell.targets if reading.succeeds else ():
        if key not in arena.fighters or arena[key].status.condition not in ("fighting", "out"):
            continue
        if spell.damage.physical or spell.damage.magical:
            arena.log(TARGET, who=arena[key].name)
            harm.keep_degree(arena, me.id, key)
            hurt = harm.inflict(arena, key, spell.damage, spell.label)
            arena.tell(T("{who} : {hurt}", "{who}: {hurt}")(who=arena[key].name, hurt=hurt))
        if spell.boon.what.gifts or (spell.boon.what.name and not (spell.damage.physical or spell.damage.magical)):
            grant(arena, key, spell.boon)
    turn.spend(arena, me.id, preparing=None, spell=Spell())


def _prepare(acting: Acting, spell: Spell, left: int) -> None:
    text = (
        T("{who} prépare {spell} : encore {left}", "{who} prepares {spell}: {left} to go")
        if left
        else T("{who} prépare {spell}, à lancer au round suivant", "{who} prepares {spell}, to cast next round")
    )
    acting.arena.tell(text(who=acting.me.name, spell=spell, left=clock.rounds(left)))
    turn.spend(acting.arena, acting.me.id, preparing=left, spell=spell)


def _begin(acting: Acting) -> None:
    spell: Spell = acting.params
    if spell.degree is None:
        spell = spell._replace(degree=acting.me.sheet.skill)
    invoked = spell.science == "invocation" and not simplified(acting)
    if invoked and spell.quick:
        _cast(acting, spell)
    else:
        _prepare(acting, spell, spell.creature - 1 if invoked else 0)


def _abandon(acting: Acting) -> None:
    arena, me, _ = acting
    arena.tell(T("{who} abandonne {spell}", "{who} gives up {spell}")(who=me.name, spell=me.status.spell))
    arena.set_status(me.id, preparing=None, spell=Spell())
    if me.status.preparing == 0 and not me.status.priority:
        arena.set_status(me.id, **turn.KEPT)
    if me.status.preparing == 0 and arena.scene.acting == me.id:
        arena.end_turn()


def _running(acting: Acting) -> list[Option]:
    status = acting.me.status
    return [Option(str(n), each.label) for n, each in enumerate((*status.boons, *status.poisons), 1)]


def _dispel(acting: Acting) -> None:
    arena, me, (number,) = acting
    boons, poisons, index = list(me.status.boons), list(me.status.poisons), int(number) - 1
    ended = boons.pop(index) if index < len(boons) else poisons.pop(index - len(boons))
    arena.set_status(me.id, boons=tuple(boons), poisons=tuple(poisons))
    mend_hand(arena, me.id)
    arena.tell(EXPIRED.text(who=me.name, what=ended))


def _draft(acting: Acting) -> Spell:
    me = acting.me
    return me.remembered.get("cast") or Spell(degree=me.sheet.skill, targets=(me.id,))


def _spell_name(acting: Acting) -> Text:
    label: Text = acting.me.status.spell.label
    return label


ACTIONS = (
    Action(
        "release",
        T("Lancer le sort préparé", "Cast the prepared spell"),
        lambda acting: _cast(acting, acting.me.status.spell),
        shown=lambda acting: acting.me.status.preparing == 0,
        primary=True,
        hint=_spell_name,
    ),
    Action(
        "prepare",
        T("Poursuivre la préparation", "Keep preparing"),
        lambda acting: _prepare(acting, acting.me.status.spell, acting.me.status.preparing - 1),
        shown=lambda acting: bool(acting.me.status.preparing),
        primary=True,
        hint=_spell_name,
    ),
    Action(
        "cast",
        T("Sort ou invocation", "Spell or invocation"),
        _begin,
        spell_group("params", None),
        shown=lambda acting: acting.me.sheet.kind == "nephilim" and acting.me.status.preparing is None,
        unless=turn.restrained,
        draft=_draft,
        remembers=True,
    ),
    Action(
        "abandon",
        T("Abandonner le sort", "Give up the spell"),
        _abandon,
        by="fighter",
        shown=lambda acting: acting.me.status.preparing is not None,
    ),
    Action(
        "grant",
        T("Donner un effet magique", "Give a magical effect"),
        lambda acting: grant(acting.arena, acting.me.id, acting.params),
        effect_parameters(Boon, BOON_FIELDS),
        "fighter",
    ),
    Action(
        "dispel",
        T("Mettre fin à un effet ou à un poison", "End an effect or a poison"),
        _dispel,
        parameters(Dispel, [Among("effect", T("Effet", "Effect"), _running)]),
        "fighter",
        shown=lambda acting: bool(acting.me.status.boons or acting.me.status.poisons),
    ),
)
