"""What wounds leave on a fighter, and damage that comes from no blow."""

from typing import NamedTuple

from ....core.steps import Rule
from ....core.table import Option
from ....core.text import T, Text, verbatim
from ....interface.timed import Timed
from .. import blow, series
from ..blow import Body, Wound
from ..contest import Contest
from ..damage import damage, unprotected
from ..engagement import Engagement
from ..health import Absorption, penalty
from ..kinds import ELEMENTS
from ..model import Combatant, Scenario
from ..verdict import hurt_text
from ..weapons import Weapon
from . import gear, turn
from .records import Arena, Damage, Fighter, Poison
from .status import MAX_POISONS

FREED = Rule(
    "freed", T("{who} n’est plus immobilisé", "{who} is no longer held"), "ruling", "Attaques en mêlée", "note"
)
POISONED = Rule(
    "poisoned",
    T("{who} est empoisonné : {what}, Virulence {virulence}", "{who} is poisoned: {what}, Virulence {virulence}"),
    "ruling",
    "Poisons et dommages récurrents",
    "total",
)


class Harm(NamedTuple):
    """A wound that has yet to be absorbed. `effect` is that of the non-lethal weapon that dealt it."""

    wound: Wound
    effect: str = ""


def keep_degree(arena: Arena, actor_id: str, victim_id: str) -> None:
    if victim_id != actor_id and arena.tied(actor_id, victim_id):
        brace(arena, victim_id)


def brace(arena: Arena, fighter_id: str) -> None:
    """Before a simultaneous fighter is struck: it will act as it is now, even if felled."""
    me = arena[fighter_id]
    if me.status.kept_penalty is None:
        physical, magical = (penalty(track.consequences) for track in me.sheet.health)
        held = bool(me.status.held_by)
        arena.set_status(me.id, kept_penalty=physical, kept_ka=me.sheet.ka, kept_magical=magical, kept_held=held)


def settle(arena: Arena, fighter_id: str, body: Body, effect: str = "") -> None:
    """Write wounds on the sheet. `effect` is that of the non-lethal weapon that dealt them."""
    before = me = arena[fighter_id]
    if body.drained or body[:2] != me.sheet.health:
        after = blow.aftermath(me.sheet.combatant(), body, 0)
        me = arena.set_sheet(me.id, health=after.health, ka=after.ka, dominant=after.dominant, pentacle=after.pentacle)
        if body.drained and after.dominant is None and after.pentacle == "cruxim":
            _next_dominant(arena, me)
        if body.drained and (lost := turn.initiative(before) - turn.initiative(me)):
            arena.set_status(me.id, lag=me.status.lag + lost)
    stopped = blow.stopped(body, arena.scene.options.rules)
    if body.subdued:
        arena.set_status(me.id, subdued=effect)
    if body.subdued and not stopped:
        label = T("{who} ({effect}) : le mettre hors de combat", "{who} ({effect}): put out of the fight")
        arena.suggest(label(who=me.name, effect=effect), "knock_out", me.id)
    if stopped and me.status.condition in ("fighting", "fled"):
        withdraw(arena, me.id, "out")


def _next_dominant(arena: Arena, me: Fighter) -> None:
    ka = me.sheet.ka
    left = [Option(key, T("{element} {ka}")(element=row, ka=ka.of(key))) for key, row in ELEMENTS.items() if ka.of(key)]
    if left:
        label = T("Nouveau Ka dominant de {who}, devenu Cruxim", "New dominant Ka of {who}, now a Cruxim")(who=me.name)
        chosen = arena.table.choose("dominant", label, left, me.sheet.combatant().dominant_element, me.id)
        arena.set_sheet(me.id, dominant=chosen)


def withdraw(arena: Arena, fighter_id: str, condition: str) -> None:
    """Who is out keeps nothing prepared, but for a simultaneous action that is still due."""
    me = arena.set_status(fighter_id, condition=condition, held_by=None)
    if not turn.is_owed(me):
        arena.set_status(fighter_id, **turn.UNPREPARED)
    let_go(arena, fighter_id)


def let_go(arena: Arena, holder_id: str) -> None:
    for other in [other for other in arena.fighters.values() if other.status.held_by == holder_id]:
        arena.set_status(other.id, held_by=None)
        arena.log(FREED, who=other.name)


def inflict(arena: Arena, victim_id: str, harm: Damage, source: Text) -> Text:
    """Deal damage with no attack and no defence, and say what came of it."""
    victim, log = gear.defender(arena[victim_id]), arena.log
    weapon = Weapon("", source, "shot", harm.physical, harm.magical, harm.element, enchanted=True)
    e = Engagement(Scenario(Combatant(kind="human", weapon=weapon), victim, options=arena.scene.options.rules))
    wound = Wound(*(unprotected(e, log) if harm.unprotected else damage(e, Contest(True), log)))
    if not arena.quiet:
        wound = series.ruled_wound(wound, e, arena.table, log)
    taken: list[Absorption] = []
    if any(wound):
        arena.wounded.add(victim_id)
    if arena.deferred is not None:
        arena.deferred.setdefault(victim_id, []).extend([Harm(wound)] * any(wound))
        return source

    def pick(track: str, amount: int, ways: tuple[Absorption, ...]) -> Absorption | None:
        way = series.absorb(verbatim(victim.name), track, amount, ways, arena.table, log, victim_id, None)
        taken.extend([way] if way else [])
        return way

    body = blow.suffer(e, Body(*victim.health), wound, pick)
    settle(arena, victim_id, body)
    return hurt_text(wound, body, taken)


def envenom(arena: Arena, victim_id: str, poison: Poison) -> None:
    """A further dose of the same poison starts its duration again, without putting off its next test."""
    victim = arena[victim_id]
    gone = next((poison.seconds - (left or 0) for row, left, *_ in victim.status.poisons if row == poison), 0)
    others = [each for each in victim.status.poisons if each.what != poison]
    dose = Timed(poison, poison.seconds - gone % poison.interval)
    arena.set_status(victim_id, poisons=(*others, dose)[-MAX_POISONS:])
    arena.log(POISONED, who=victim.name, what=poison, virulence=poison.virulence)
    arena.tell(T("{who} est empoisonné ({what})", "{who} is poisoned ({what})")(who=victim.name, what=poison))
