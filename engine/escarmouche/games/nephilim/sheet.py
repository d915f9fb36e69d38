"""The fields of a combatant."""

from typing import Any, Literal, Unpack

from ...core.choices import Choice, Entry, Many
from ...core.errors import FORBIDDEN, InputError, too_large, wrong_type
from ...core.fields import Common, Field, Integer, Json, Place, Words
from ...core.groups import Group, itself
from ...core.text import Lang, T, Text
from .armours import ARMOURS, SHIELDS
from .effects import EFFECTS
from .fields import MAX_DAMAGE, MAX_DEGREE, NAME, NONE
from .health import CONSEQUENCES, fitting
from .kinds import ELEMENTS, KAS, KINDS, PENTACLES
from .model import Combatant, Health, Ka, Track
from .weapons import WEAPONS

MAX_BOXES = 12


class Boxes(Field[tuple[int, ...]]):
    """The values of some damage boxes, ascending. With a `track`, they are the ticked ones among the combatant's own."""

    widget = "numbers"
    _BOX = Integer("", T("Case", "Box"), 1, MAX_DAMAGE)

    def __init__(self, key: str, label: Text, track: str = "", **common: Unpack[Common]) -> None:
        super().__init__(key, label, (), **common)
        self.track = track

    def parse(self, raw: Json, path: str) -> tuple[int, ...]:
        if not isinstance(raw, list):
            raise wrong_type(
                path, raw, T("une liste de valeurs de cases, comme [1, 3]", "a list of box values, such as [1, 3]")
            )
        if len(raw) > MAX_BOXES:
            raise too_large(path, MAX_BOXES, T("cases", "boxes"))
        return tuple(sorted(self._BOX.parse(box, path) for box in raw))

    def dump(self, value: tuple[int, ...]) -> Json:
        return list(value)

    def has_rules(self) -> bool:
        return bool(self.track)

    def check(self, value: tuple[int, ...], context: Combatant, path: str) -> None:
        boxes = context.boxes(self.track)
        if (kept := fitting(value, boxes)) != value:
            text = T(
                "Ce combattant n’a pas ces cases : cochez parmi {boxes}.",
                "This combatant has no such boxes: tick among {boxes}.",
            )
            raise InputError(path, FORBIDDEN, text(boxes=boxes), list(kept))

    def control(self, value: tuple[int, ...], context: Combatant, path: str, lang: Lang) -> dict[str, Any]:
        drawn = super().control(value, context, path, lang) | {"active": len(value)}
        return drawn | {"widget": "boxes", "slots": list(context.boxes(self.track))} if self.track else drawn

    def schema(self) -> dict[str, Any]:
        return super().schema() | {"type": "array", "items": self._BOX.schema(), "maxItems": MAX_BOXES}


def _track(key: str, label: Text, **common: Unpack[Common]) -> Group[Track]:
    boxes = Boxes("boxes", T("Cases", "Boxes"), key, always=True)
    consequences = Many(
        "consequences", T("Conséquences", "Consequences"), CONSEQUENCES.values(), widget="toggles", always=True
    )
    drawn: Common = {"widget": "track", "always": True, **common}
    return Group(key, label, Track, [boxes, consequences], **drawn)


def _is_nephilim(who: Combatant) -> bool:
    return who.kind == "nephilim"


def _has_ka(element: str) -> Common:
    # A creature's own Ka may be any element; it serves for initiative only.
    kinds = (
        ("initiate", "human", "magical_creature", "selenim")
        if element == "soleil"
        else ("nephilim", "magical_creature", "selenim")
    )
    return {"shown": lambda who: who.kind in kinds}


def combatant_fields(role: Literal["attacker", "defender"]) -> list[Field[Any]]:
    """Both roles read the same keys. The role decides only which fields a form keeps in view."""
    worn: Place = "main" if role == "defender" else "rare"
    magical = _track("magical", T("Santé magique", "Magical health"), shown=lambda who: KINDS[who.kind].feels_magic)
    return [
        Choice("kind", T("Nature", "Kind"), KINDS.values(), "nephilim"),
        Integer("skill", T("Vécu ou Menace", "Vécu or Menace"), 0, MAX_DEGREE, required=True),
        Group(
            "ka",
            T("Ka"),
            Ka,
            [Integer(key, row.label, 0, MAX_DEGREE, **_has_ka(key)) for key, row in KAS.items()],
            widget="row",
            shown=lambda who: who.kind != "animal",
        ),
        Entry("weapon", T("Arme", "Weapon"), WEAPONS, "mains_nues"),
        Entry("armour", T("Armure", "Armour"), ARMOURS, "aucune", place=worn),
        EFFECTS.field(T("Effets magiques", "Magical effects"), place="last"),
        Group(
            "health",
            T("Santé", "Health"),
            Health,
            [_track("physical", T("Santé physique", "Physical health")), magical],
            always=True,
            place="last" if role == "defender" else "rare",
        ),
        Words("name", NAME, place="rare"),
        Choice("mantle", T("Manteau élémentaire", "Elemental mantle"), ELEMENTS.values(), none=NONE, place="rare"),
        Entry("shield", T("Bouclier", "Shield"), SHIELDS, None, none=NONE, place="rare"),
        Choice(
            "dominant",
            T("Ka dominant", "Dominant Ka"),
            ELEMENTS.values(),
            none=T("Le plus haut", "The highest"),
            place="rare",
            shown=_is_nephilim,
        ),
        Integer(
            "metamorphe",
            T("Métamorphe"),
            0,
            MAX_DEGREE,
            place="rare",
            shown=_is_nephilim,
            help=T(
                "+1 par degré exprimé, avec l’Approche du Ka dominant.",
                "+1 per expressed degree, with the dominant Ka’s Approche.",
            ),
        ),
        Choice(
            "pentacle", T("Pentacle"), PENTACLES, "intact", place="rare", shown=lambda who: who.pentacle != "intact"
        ),
        Integer(
            "menace",
            T("Menace (initiative)"),
            0,
            MAX_DEGREE,
            None,
            place="rare",
            shown=lambda who: who.kind != "nephilim",
        ),
        Boxes(
            "physical_boxes",
            T("Cases physiques particulières", "Own physical boxes"),
            place="rare",
            help=T("Par exemple 1 2 3 4. Vide : les cases habituelles.", "Such as 1 2 3 4. Empty: the usual boxes."),
        ),
        Boxes(
            "magical_boxes",
            T("Cases magiques particulières", "Own magical boxes"),
            place="rare",
            shown=lambda who: KINDS[who.kind].feels_magic,
        ),
    ]


def combatant(role: Literal["attacker", "defender"], label: Text) -> Group[Combatant]:
    return Group(role, label, Combatant, combatant_fields(role), scope=itself, required=True)


COMBATANT = combatant("defender", T("Défenseur", "Defender"))
