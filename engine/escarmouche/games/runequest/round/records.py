"""A fighter's sheet, which outlives the fight, and its status, which does not."""

from copy import copy
from typing import Any, NamedTuple

from ....core.choices import Choice, Many
from ....core.dice import Dice
from ....core.fields import Field, Flag, Integer, Place, Throw, Words
from ....core.groups import Group, ListOf
from ....core.table import Option
from ....core.text import T, Text
from ....interface import arena as generic
from ....interface.pickers import Among, Several, Someone
from ....interface.round import Acting
from .. import options
from ..attributes import MAX_ACTIONS
from ..locations import BODY
from ..manoeuvres import MANOEUVRES, MAX_AIM, REACTIONS
from ..model import Combatant, Options, Spare
from ..sheet import MAX_IMPALED, WEAPON, Owner, combatant_fields, skill
from ..situations import LIGHT, SITUATIONS, WIND
from ..weapons import MAX_LOAD, MAX_SCORE
from ..wounds import MAX_LOST

MAX_CARRIED = 20
MAX_OWED = 1000
MAIN, OFF_HAND = "weapon", "off_hand"
"""With "weapons.0", "weapons.1"…, the keys of a fighter's weapons: their paths on the sheet."""

STATES = {
    row.id: row
    for row in (
        Option("active", T("Conscient", "Conscious")),
        Option("unconscious", T("Inconscient", "Unconscious")),
        Option("dead", T("Mort", "Dead")),
    )
}
GUARDS = {
    row.id: row
    for row in (
        Option(OFF_HAND, T("Parade du bouclier ou de la seconde arme", "Parry with the shield or second weapon")),
        *(REACTIONS[key] for key in ("parry", "dodge", "dive", "none")),
    )
}


_RENAMED = {
    "weapon": T("Arme principale", "Main weapon"),
    "armour_pieces": T("Pièces d’armure", "Pieces of armour"),
    "conditions": T("États", "Conditions"),
}
_SAME = T("Vide : la compétence d’arme.", "Empty: the weapon skill.")


def _base(formula: Text) -> Text:
    return T("Vide : {formula}.", "Empty: {formula}.")(formula=formula)


def _placed(field: Field[Any], place: Place, help_: Text | None = None) -> Field[Any]:
    moved = copy(field)
    moved.place, moved.help = place, help_ or field.help
    return moved


def spare(label: Text) -> Group[Spare]:
    fields = [
        WEAPON,
        skill("skill", T("Compétence (%)", "Skill (%)"), place="main", help=_SAME),
        Integer("weapon_damage", T("PV perdus", "HP lost"), 0, MAX_LOST, place="rare"),
    ]
    return Group("", label, Spare, fields, widget="box")


def _sheet_fields() -> list[Field[Any]]:
    known = {field.key: field for field in combatant_fields("attacker")}
    for key, label in _RENAMED.items():
        known[key] = copy(known[key])
        known[key].label = label
    known["mount_siz"] = _placed(
        known["mount_siz"],
        "rare",
        T("Avec une monture, entre au combat à cheval.", "With a mount, joins a fight mounted."),
    )
    first = [
        *(_placed(known.pop(key), "main") for key in ("name", "skill", "weapon", "off_hand")),
        _placed(known.pop("dodge"), "main", _SAME),
        skill(
            "resilience", T("Endurance (%)", "Resilience (%)"), place="main", help=_base(T("CON + POU", "CON + POW"))
        ),
        *(_placed(known.pop(key), "main") for key in ("str", "con", "siz", "int", "pow", "dex")),
        *(_placed(known.pop(key), "last") for key in ("armour_pieces", "deduct_armour", "hit_points")),
        Integer("hero_points", T("Points d’Héroïsme", "Hero Points"), 0, MAX_SCORE, place="rare"),
        ListOf(
            "weapons",
            T("Autres armes", "Other weapons"),
            spare(T("Autre arme", "Other weapon")),
            MAX_CARRIED,
            {"weapon": "dagger"},
            place="rare",
        ),
        Choice(
            "manoeuvre",
            T("Attaque habituelle", "Usual attack"),
            [MANOEUVRES[key] for key in ("standard", "charge", "flurry")],
            "standard",
            place="rare",
        ),
        Choice(
            "reaction",
            T("Réaction habituelle", "Usual reaction"),
            GUARDS.values(),
            none=T("La meilleure", "The best"),
            place="rare",
        ),
        *(_placed(known.pop(key), "rare", _SAME) for key in ("off_hand_skill", "unarmed")),
        skill("acrobatics", T("Acrobatie (%)", "Acrobatics (%)"), help=_base(T("DEX"))),
        skill(
            "persistence",
            T("Persévérance (%)", "Persistence (%)"),
            help=_base(T("10 + deux fois le POU", "10 + twice POW")),
        ),
        skill("first_aid", T("Premiers Soins (%)", "First Aid (%)"), help=_base(T("INT"))),
        Choice("state", T("Conscience", "Consciousness"), STATES.values(), "active", place="rare"),
    ]
    return first + [_placed(field, "rare") for field in known.values()]


SHEET = Group("sheet", T("Fiche", "Sheet"), Combatant, _sheet_fields(), scope=lambda _, who: Owner(who, loose=True))
WOUNDS = ("hit_points", "impaled", "state", "weapon_damage", "off_hand_damage", "conditions")


class Lodged(NamedTuple):
    """A weapon left in a wound. One that was wielded goes back to its `owner` when they pull it out."""

    location: str = "chest"
    damage: Dice | None = Dice((6,))
    owner: str = ""
    key: str = ""


class Status(NamedTuple):
    strike_rank: int | None = None
    actions: int = 0
    reactions: int = 0
    lost_actions: int = 0
    passes: int = 0
    """How many of this round's passes it has played."""
    off_hand_used: bool = False
    delay: str | None = None
    held: str | None = MAIN
    dropped: tuple[str, ...] = ()
    loading: int = 0
    aim: int = 0
    aim_at: str | None = None
    engaged: tuple[str, ...] = ()
    grappling: str | None = None
    pinned: tuple[str, ...] = ()
    numb: bool = False
    lodged: tuple[Lodged, ...] = ()
    bleeding: int | None = None
    """Rounds left to live."""
    treated: tuple[str, ...] = ()
    fled: bool = False
    stumbling: int = 0
    """Actions until a stumble is over."""
    mending: tuple[str, ...] = ()
    """The locations that called for Resilience, and still do since their cure has not reached 1 hit point."""


class Ambience(NamedTuple):
    situation: tuple[str, ...] = ()


Arena = generic.Arena[Combatant, Status]
Fighter = generic.Fighter[Combatant, Status]


def arsenal(who: Combatant) -> dict[str, Spare]:
    """Every weapon that may be held in the main hand, by its key."""
    spares = {f"weapons.{index}": spare for index, spare in enumerate(who.weapons)}
    return {MAIN: Spare(who.weapon, who.skill, who.weapon_damage), **spares}


def in_fight(fighter: Fighter) -> bool:
    return fighter.sheet.state == "active" and not fighter.status.fled


def present(fighter: Fighter) -> bool:
    """Whether anything can still be done to them."""
    return fighter.sheet.state != "dead" and not fighter.status.fled


def other(acting: Acting, fighter: Fighter) -> bool:
    return bool(fighter.id != acting.me.id)


def _carried(acting: Acting) -> list[Option]:
    return [Option(key, spare.weapon.label) for key, spare in arsenal(acting.me.sheet).items()]


def _count(key: str, label: Text, most: int, place: Place = "rare") -> Integer:
    return Integer(key, label, 0, most, place=place)


class Held(Among):
    """Written as "" for empty hands, since a missing value means the main weapon."""

    def parse(self, raw: Any, path: str) -> Any:
        return super().parse(raw, path) or None

    def dump(self, value: str | None) -> Any:
        return value or ""

    def check(self, value: str | None, context: Any, path: str) -> None:
        """A key that an edit has just taken off the sheet means empty hands."""


_NOBODY = T("Personne", "Nobody")
_DELAYS = (Option("waiting", T("attend", "waiting")), Option("now", T("agit tout de suite", "acts at once")))
_LODGED = Group(
    "",
    T("Arme plantée", "Lodged weapon"),
    Lodged,
    [
        Choice("location", T("Localisation", "Location"), BODY, "chest"),
        Throw("damage", T("Dégâts de l’arme", "Weapon’s damage"), "1d6"),
        Words("owner", T("Propriétaire", "Owner"), place="none"),
        Words("key", T("Arme", "Weapon"), place="none"),
    ],
    widget="box",
)

STATUS = Group(
    "status",
    T("Dans ce combat", "In this fight"),
    Status,
    [
        Integer("strike_rank", T("Rang d’Action", "Strike rank"), -10 * MAX_SCORE, 10 * MAX_SCORE, None),
        _count("actions", T("Actions restantes", "Actions left"), MAX_ACTIONS, "main"),
        _count("reactions", T("Réactions restantes", "Reactions left"), MAX_ACTIONS, "main"),
        _count("lost_actions", T("Actions à perdre", "Actions to lose"), MAX_OWED, "main"),
        Held(
            "held",
            T("Arme en main", "Weapon in hand"),
            lambda acting: [*_carried(acting), Option("", T("Aucune", "None"))],
            MAIN,
        ),
        _count("passes", T("Passes jouées", "Passes played"), MAX_ACTIONS),
        Flag(
            "off_hand_used",
            T("Seconde arme déjà utilisée ce round", "Second weapon already used this round"),
            place="rare",
        ),
        Choice("delay", T("Action retardée", "Delayed action"), _DELAYS, none=T("Non", "No"), place="none"),
        ListOf("dropped", T("Armes à terre", "Weapons on the ground"), Words("", T("Arme", "Weapon")), place="none"),
        _count("loading", T("Actions avant d’avoir rechargé", "Actions until loaded"), MAX_LOAD),
        _count("aim", T("Actions passées à viser", "Actions spent aiming"), MAX_AIM),
        Someone("aim_at", T("Vise", "Aims at"), other, none=_NOBODY, place="rare"),
        Several("engaged", T("Au contact de", "In melee with"), other, place="rare"),
        Someone("grappling", T("Empoignade avec", "Grappling with"), other, none=_NOBODY, place="rare"),
        Many(
            "pinned",
            T("Membres immobilisés", "Immobilised limbs"),
            [row for row in BODY if not row.vital],
            place="rare",
            shown=lambda acting: bool(acting.me.status.grappling),
        ),
        Flag("numb", T("Membre engourdi", "Numb limb"), place="rare"),
        ListOf("lodged", T("Armes plantées", "Lodged weapons"), _LODGED, MAX_IMPALED, place="none"),
        Integer("bleeding", T("Rounds avant la mort", "Rounds until death"), 0, 2 * MAX_SCORE, None, place="rare"),
        Many(
            "treated",
            T("Localisations déjà soignées", "Locations already treated"),
            BODY,
            place="rare",
            widget="search",
        ),
        Flag("fled", T("A fui", "Has fled"), place="rare"),
        Integer(
            "stumbling",
            T("Actions avant de se remettre d’un faux pas", "Actions until a stumble is over"),
            0,
            MAX_OWED,
            place="rare",
            shown=lambda acting: "stumbled" in acting.me.sheet.conditions,
        ),
        Many("mending", T("Endurance jusqu’à 1 PV", "Resilience until 1 HP"), BODY, place="none"),
    ],
)

AMBIENT = [row for row in SITUATIONS.values() if row.family in (LIGHT, WIND) or row.id == "underwater"]
STATE = Group(
    "state",
    T("Lieu du combat", "The battlefield"),
    Ambience,
    [
        Many(
            "situation",
            T("Pour tout le monde", "For everyone"),
            AMBIENT,
            help=T("De chaque sorte, seule la pire compte.", "Of each kind, only the worst counts."),
        )
    ],
)

_HERO = Flag(
    "offer_hero_points",
    T("Proposer un Point d’Héroïsme à chaque échec", "Offer a Hero Point on every failure"),
    help=T(
        "Sinon, seulement pour un échec absolu, une Endurance ratée ou une blessure majeure ; le reste, en corrigeant l’action.",
        "Otherwise only for a fumble, a failed Resilience or a major wound; for the rest, amend the action.",
    ),
)
OPTIONS = Group("options", options.OPTIONS.label, Options, [*options.FIELDS[:-1], _HERO, options.FIELDS[-1]])
