"""The seven hit locations of a humanoid."""

from typing import Generic, Literal, NamedTuple, TypeVar

from ...core.text import T, Text

V = TypeVar("V")


class Location(NamedTuple):
    id: str
    label: Text
    at: Text
    """The location after a verb: "in the head"."""
    part: Literal["leg", "abdomen", "chest", "arm", "head"]
    faces: range
    """Its faces on the d20."""

    @property
    def vital(self) -> bool:
        return self.part not in ("leg", "arm")


class ByLocation(NamedTuple, Generic[V]):
    """One value for each location, in the order of `BODY`."""

    right_leg: V
    left_leg: V
    abdomen: V
    chest: V
    right_arm: V
    left_arm: V
    head: V


BODY = (
    Location("right_leg", T("Jambe droite", "Right leg"), T("à la jambe droite", "to the right leg"), "leg", range(1, 4)),
    Location("left_leg", T("Jambe gauche", "Left leg"), T("à la jambe gauche", "to the left leg"), "leg", range(4, 7)),
    Location("abdomen", T("Abdomen"), T("à l’abdomen", "to the abdomen"), "abdomen", range(7, 10)),
    Location("chest", T("Poitrine", "Chest"), T("à la poitrine", "to the chest"), "chest", range(10, 13)),
    Location("right_arm", T("Bras droit", "Right arm"), T("au bras droit", "to the right arm"), "arm", range(13, 16)),
    Location("left_arm", T("Bras gauche", "Left arm"), T("au bras gauche", "to the left arm"), "arm", range(16, 19)),
    Location("head", T("Tête", "Head"), T("à la tête", "to the head"), "head", range(19, 21)),
)  # fmt: skip
PLACES = {location.id: place for place, location in enumerate(BODY)}
"""A location is handled as its place in `BODY`."""
BY_FACE = {face: place for place, location in enumerate(BODY) for face in location.faces}
LEGS = (PLACES["right_leg"], PLACES["left_leg"])
WEAPON_ARM, OFF_ARM = ARMS = (PLACES["right_arm"], PLACES["left_arm"])

NOWHERE: ByLocation[int] = ByLocation(0, 0, 0, 0, 0, 0, 0)
UNSTATED: ByLocation[int | None] = ByLocation(None, None, None, None, None, None, None)


def in_order(keys: set[str]) -> tuple[str, ...]:
    return tuple([key for key in PLACES if key in keys])
