"""A fighter as it stands: the weapon in hand, its ammunition, what spells have given, and what weighs on its tests."""

from ....core.steps import Rule, Term
from ....core.table import Option
from ....core.text import T, Text
from ....interface.effects import THEIRS, Effect
from ....interface.timed import Timed
from ..effects import EFFECTS
from ..health import penalty
from ..model import Combatant
from ..situations import COWED, UNSETTLED
from ..weapons import Weapon
from .records import CONJURED, HANDS, Arena, Carried, Fighter, Magazine

HINDERED = Rule("hindrance", T("{what} {amount:+}"), "page", "Attaques en mêlée")
KEPT_KA = Rule(
    "simultaneous",
    T("Ka d’avant les coups simultanés {amount:+}", "Ka from before the simultaneous blows {amount:+}"),
    "ruling",
    "Calcul de l'initiative",
)
HINDRANCES = {
    row.id: row
    for row in (
        Option(
            "unsettled",
            T("Attaque étrange", "Strange attack"),
            T("{n} à tous les tests", "{n} on every test")(n=UNSETTLED),
        ),
        Option(
            "cowed", T("Prince de la spirale", "Prince of the spiral"), T("{n} en attaque", "{n} on attacks")(n=COWED)
        ),
    )
}
_BARE = Carried()


def armoury(me: Fighter) -> dict[str, Carried]:
    """Every weapon that it owns, by id."""
    owned = {str(rank): carried for rank, carried in enumerate(me.sheet.weapons, 1)}
    for boon, *_ in me.status.boons:
        if boon.weapon:
            owned[CONJURED] = Carried(boon.weapon, me.sheet.weapons[0].vecu if me.sheet.weapons else None)
    return owned | {HANDS: _BARE}


def in_hand(me: Fighter) -> str:
    return HANDS if me.status.disarmed else me.status.weapon


def carried(me: Fighter, weapon_id: str | None = None) -> Carried:
    """By default the one in hand. A weapon that is gone leaves bare hands."""
    key = weapon_id or in_hand(me)
    return me.sheet.weapons[0] if key == "1" and me.sheet.weapons else armoury(me).get(key, _BARE)


def weapon_options(me: Fighter) -> list[Option]:
    return [Option(key, each.weapon.label, each.weapon.hint) for key, each in armoury(me).items()]


def effects(me: Fighter) -> tuple[str, ...]:
    """Its sheet's and its spells', where the same one counts once, then the game master's."""
    given = [EFFECTS.key_of(boon.effect) for boon, *_ in me.status.boons if boon.effect]
    own = tuple(dict.fromkeys([*me.sheet.effects, *given])) if given else me.sheet.effects
    return (*own, *me.laden) if me.modifiers else own  # type: ignore[arg-type]


def borne(me: Fighter) -> list[Timed[Effect]]:
    given = [Timed(boon.effect, left) for boon, left, *_ in me.status.boons if boon.effect]
    once = {each.what: each for each in (*given, *(Timed(EFFECTS[key]) for key in me.sheet.effects))}
    return [*once.values(), *me.modifiers]


def combatant(me: Fighter, weapon_id: str | None = None, vecu: str | None = None) -> Combatant:
    """The calculator's combatant. The latest spell's armour, shield or mantle replaces the sheet's."""
    weapon = carried(me, weapon_id)
    who = me.sheet.combatant(weapon.weapon, vecu or weapon.vecu)
    for boon, *_ in me.status.boons:
        who = who._replace(
            armour=boon.armour or who.armour, shield=boon.shield or who.shield, mantle=boon.mantle or who.mantle
        )
    return who._replace(effects=effects(me)) if me.status.boons or me.modifiers else who


def at_the_ready(me: Fighter) -> str:
    """The weapon that it defends with: « Arme prête au round suivant »."""
    return HANDS if me.status.drawing else in_hand(me)


def defender(me: Fighter) -> Combatant:
    return combatant(me, at_the_ready(me), me.sheet.defence_vecu)


def ammunition(me: Fighter, weapon_id: str | None = None) -> int | None:
    """The rounds left, or None for a weapon that does not count them."""
    key = weapon_id or in_hand(me)
    full = carried(me, key).weapon.magazine
    return next((min(each.left, full) for each in me.status.magazines if each.weapon == key), full) if full else None


def load(arena: Arena, fighter_id: str, weapon_id: str, left: int | None) -> None:
    """Set the rounds left in a weapon; None fills it."""
    others = tuple(each for each in arena[fighter_id].status.magazines if each.weapon != weapon_id)
    arena.set_status(fighter_id, magazines=others if left is None else (*others, Magazine(weapon_id, left)))


def follow_weapons(arena: Arena, me: Fighter, before: Fighter) -> None:
    """Once a weapon is off the sheet, those after it have new ids: the hand and the magazines follow them."""
    free, renamed = armoury(me), {}
    for old, owned in armoury(before).items():
        if new := next((key for key, each in free.items() if each.weapon == owned.weapon), None):
            renamed[old] = new
            del free[new]
    magazines = [
        each._replace(weapon=renamed[each.weapon]) for each in before.status.magazines if each.weapon in renamed
    ]
    arena.set_status(me.id, weapon=renamed.get(before.status.weapon, HANDS), magazines=tuple(magazines))


def replace_weapon(arena: Arena, me: Fighter, weapon_id: str, weapon: Weapon) -> None:
    if weapon_id == CONJURED:
        boons = [
            each._replace(what=each.what._replace(weapon=weapon)) if each.what.weapon else each
            for each in me.status.boons
        ]
        arena.set_status(me.id, boons=tuple(boons))
    else:
        ranked = enumerate(me.sheet.weapons, 1)
        weapons = tuple(each._replace(weapon=weapon) if str(rank) == weapon_id else each for rank, each in ranked)
        arena.set_sheet(me.id, weapons=weapons)


def burdens(me: Fighter, test: str = "all") -> tuple[Term, ...]:
    """The named modifiers and this round's penalties on an "attack", a "defence", or another test."""
    terms = me.terms(test) if me.modifiers and test != "all" else ()
    if test == "all":
        rows = [row for row, *_ in borne(me) if row.amount and row.on == test and not row.when]
        terms = tuple([Term(THEIRS, row.amount, row) for row in rows])
    if "unsettled" in me.status.hindrances:
        terms += (Term(HINDERED, UNSETTLED, HINDRANCES["unsettled"]),)
    if test == "attack" and "cowed" in me.status.hindrances:
        terms += (Term(HINDERED, COWED, HINDRANCES["cowed"]),)
    return terms


def wound_penalty(me: Fighter, track: str = "physical") -> int:
    """That of its own action, which simultaneous blows do not lower."""
    now, status = penalty(getattr(me.sheet.health, track).consequences), me.status
    if status.kept_penalty is None:
        return now
    return min(now, status.kept_penalty if track == "physical" else status.kept_magical)


def kept_ka(me: Fighter, approach: str | None) -> tuple[Term, ...]:
    """What simultaneous blows have taken from the Approche of its own action."""
    lost = 0 if me.status.kept_penalty is None else me.status.kept_ka.of(approach) - me.sheet.ka.of(approach)
    return (Term(KEPT_KA, lost),) if lost > 0 else ()


def in_fight(me: Fighter) -> bool:
    return me.status.condition == "fighting"


def holder(arena: Arena, me: Fighter) -> Fighter | None:
    found = arena.fighters.get(me.status.held_by or "")
    return found if found and in_fight(found) else None


def metres(count: int) -> Text:
    return T("{n} m")(n=count)
