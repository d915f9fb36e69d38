"""« Lancer un sort / invocation »: the preparation, the casting roll, and what it gives."""

from typing import NamedTuple

from ....core.errors import missing
from ....core.steps import Rule, Term
from ....core.table import Die, Option
from ....core.text import T, Text, joined
from ....interface import clock, spells
from ....interface.pickers import Among
from ....interface.round import Acting, Action, Shortcut, effect_parameters, parameters
from ....interface.timed import EXPIRED, Timed, aged
from ..degrees import APPROACH, MODIFIER
from ..kinds import KAS
from ..resolve import TARGET
from ..spells import SPELLS
from . import casting, gear, harm, skill_tests, turn
from .fields import anyone
from .records import CONJURED, HANDS, Arena, Boon, Casting, Fighter
from .sheet import CREATURE, MAX_SPELLS
from .status import MAX_BOONS

CASTING = Die("spell", T("Art occulte", "Occult Art"), 100)
_SECTION = "Actions de combat communes"
ART = Rule("occult_art", T("Art occulte {amount}", "Occult Art {amount}"), "page", _SECTION)
SPELL = Rule("spell", T("{what} : {gives}", "{what}: {gives}"), "page", "Effets magiques influençant le combat", "note")
WOUNDS = Rule(
    "magical_consequences",
    T("Conséquences magiques {amount:+}", "Magical consequences {amount:+}"),
    "page",
    "Conséquences",
)


class Release(NamedTuple):
    targets: tuple[str, ...] | None = None
    """None keeps those for which it was prepared."""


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


def _terms(me: Fighter, c: Casting) -> list[Term]:
    terms = [Term(ART, c.degree or 0), Term(WOUNDS, -gear.wound_penalty(me, "magical"))]
    if c.approach:
        terms += (Term(APPROACH, me.sheet.ka.of(c.approach), KAS[c.approach]), *gear.kept_ka(me, c.approach))
    return [*terms, Term(MODIFIER, c.modifier), *gear.burdens(me)]


def _cast(acting: Acting, c: Casting) -> None:
    arena, me, _ = acting
    if row := c.row:
        arena.log(SPELL if row.id else SPELL._replace(standing="gm", section=""), what=row, gives=row.hint)
    others = [arena[key].name for key in c.targets or () if key != me.id and key in arena.fighters]
    reading = skill_tests.roll(arena, me, CASTING._replace(against=", ".join(others)), _terms(me, c))
    text = T("{who} lance {spell} : {outcome}", "{who} casts {spell}: {outcome}")
    arena.tell(text(who=me.name, spell=c, outcome=skill_tests.outcome(reading)))
    for key in (c.targets or ()) if reading.succeeds else ():
        if key not in arena.fighters or arena[key].status.condition not in ("fighting", "out"):
            continue
        if c.dealt.physical or c.dealt.magical:
            arena.log(TARGET, who=arena[key].name)
            harm.keep_degree(arena, me.id, key)
            hurt = harm.inflict(arena, key, c.dealt, c.label)
            arena.tell(T("{who} : {hurt}", "{who}: {hurt}")(who=arena[key].name, hurt=hurt))
        for boon in c.boons:
            grant(arena, key, boon if row else casting.usual_duration(boon))
    turn.spend(arena, me.id, preparing=None, spell=Casting())


def _release(acting: Acting) -> None:
    prepared, (targets,) = acting.me.status.spell, acting.params
    _cast(acting, prepared if targets is None else prepared._replace(targets=targets))


def _prepare(acting: Acting, spell: Casting, left: int) -> None:
    text = (
        T("{who} prépare {spell} : encore {left}", "{who} prepares {spell}: {left} to go")
        if left
        else T("{who} prépare {spell}, à lancer au round suivant", "{who} prepares {spell}, to cast next round")
    )
    acting.arena.tell(text(who=acting.me.name, spell=spell, left=clock.rounds(left)))
    turn.spend(acting.arena, acting.me.id, preparing=left, spell=spell)


def _playable(acting: Acting) -> None:
    if casting.preparation(acting) is None:
        raise missing(f"params.{CREATURE.key}", CREATURE.label)
    if acting.params.row:
        spells.needs_targets(casting.completed(acting).targets)


def _learn(acting: Acting) -> None:
    """The sheet keeps the spell, and each answer that it lacked. A figure typed over one that it had serves once."""
    arena, me, c = acting
    was = now = casting.known(me.sheet, c)
    if c.row.lasts and casting.duration(acting) is None:
        now = now._replace(rounds=c.rounds or spells.NO_LIMIT)
    if casting.science(c).work == "invocation" and casting.creature(acting) is None:
        now = now._replace(creature=c.creature)
    book = [now if each == was else each for each in me.sheet.spells]
    if now not in book and len(book) < MAX_SPELLS:
        book.append(now)
        arena.tell(T("{spell} rejoint la fiche de {who}", "{spell} joins {who}’s sheet")(spell=c, who=me.name))
    degrees, key = me.sheet.sciences, casting.science(c).id
    if getattr(degrees, key) is None:
        degrees = degrees._replace(**{key: c.degree})
    arena.set_sheet(me.id, spells=tuple(book), sciences=degrees)


def _begin(acting: Acting) -> None:
    _playable(acting)
    c, rounds = casting.completed(acting), casting.preparation(acting)
    if c.row:
        _learn(acting)
    if rounds:
        _prepare(acting, c, rounds - 1)
    else:
        _cast(acting, c)


def _abandon(acting: Acting) -> None:
    arena, me, _ = acting
    arena.tell(T("{who} abandonne {spell}", "{who} gives up {spell}")(who=me.name, spell=me.status.spell))
    arena.set_status(me.id, preparing=None, spell=Casting())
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


def _draft(acting: Acting) -> Casting:
    """The last spell that it improvised, unless that hurt it. The others have their shortcuts."""
    last: Casting | None = acting.me.remembered.get("cast")
    if last is None or last.row:
        return Casting(degree=None)
    last = last._replace(modifier=0)
    return last._replace(targets=None) if last.harmful and acting.me.id in (last.targets or ()) else last


def _shortcuts(acting: Acting) -> list[Shortcut]:
    """Each known spell. The last one cast starts from the same choices."""
    found, last = [], acting.me.remembered.get("cast")
    for row in filter(None, [known.spell for known in acting.me.sheet.spells]):
        c = Casting(SPELLS.key_of(row), degree=None)
        if last and last.row == row:
            c = c._replace(approach=last.approach, variant=last.variant, quick=last.quick)
        found.append(Shortcut(row.label, c, row.hint))
    return found


def _chance(acting: Acting, c: Casting) -> Text:
    return skill_tests.chance(acting.arena, _terms(acting.me, c))


def odds(acting: Acting, c: Casting) -> float:
    """That the casting roll succeeds."""
    return skill_tests.odds(acting.arena, _terms(acting.me, c))


def _cast_hint(acting: Acting) -> Text | None:
    if acting.params is None:
        return None
    parts = [_chance(acting, casting.completed(acting))]
    if rounds := casting.preparation(acting):
        parts.append(T("après {rounds} de préparation", "after {rounds} of preparation")(rounds=clock.rounds(rounds)))
    return joined(parts)


def _release_hint(acting: Acting) -> Text:
    prepared = acting.me.status.spell
    return T("{spell} — {chance}")(spell=prepared, chance=_chance(acting, prepared))


def _prepared_targets(acting: Acting) -> list[str]:
    return [key for key in acting.me.status.spell.targets or () if key in acting.arena.fighters]


def _spell_name(acting: Acting) -> Text:
    label: Text = acting.me.status.spell.label
    return label


ACTIONS = (
    Action(
        "release",
        T("Lancer le sort préparé", "Cast the prepared spell"),
        _release,
        parameters(
            Release,
            [spells.Targets(anyone, lambda acting: casting.whom(acting.me.status.spell), proposed=_prepared_targets)],
        ),
        shown=lambda acting: acting.me.status.preparing == 0,
        primary=True,
        hint=_release_hint,
        verb=lambda acting: spells.CAST,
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
        casting.casting_group("params", None),
        shown=lambda acting: acting.me.sheet.kind == "nephilim" and acting.me.status.preparing is None,
        unless=turn.restrained,
        hint=_cast_hint,
        draft=_draft,
        remembers=True,
        playable=_playable,
        shortcuts=_shortcuts,
        verb=lambda acting: spells.CAST if casting.preparation(acting) == 0 else T("Préparer", "Prepare"),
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
        lambda acting: grant(acting.arena, acting.me.id, casting.usual_duration(acting.params)),
        effect_parameters(Boon, casting.BOON_FIELDS),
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
