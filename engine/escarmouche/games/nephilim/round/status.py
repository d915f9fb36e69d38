"""The fields of a fighter's status, and of the fight's options."""

from collections.abc import Callable
from typing import Any

from ....core.choices import Choice, Many
from ....core.fields import Flag, Integer, Words
from ....core.groups import Group, ListOf
from ....core.table import Option
from ....core.text import T, verbatim
from ....interface.pickers import Among, Someone
from ....interface.round import MAX_FIGHTERS, Acting
from ....interface.timed import Timed, timed_group
from .. import options
from ..fields import MAGICAL, MAX_DEGREE, NONE, PHYSICAL
from ..health import CONSEQUENCES
from ..kinds import KAS
from ..manoeuvres import MELEE_GUARDS
from ..model import Ka, Options
from ..situations import AIM_ROUNDS
from . import gear
from .casting import BOON_FIELDS, casting_group
from .fields import NOBODY, WEAPON, another, can_be_struck
from .records import HANDS, Boon, FightOptions, Healing, Magazine, Poison, State, Status
from .sheet import APPROACH, MAX_WEAPONS, poison_group

MAX_BOONS = 50
MAX_POISONS = 10
MAX_DEFENCES = 10_000
MAX_SECONDS = 10**13

CONDITIONS = {
    row.id: row
    for row in (
        Option("fighting", T("Au combat", "Fighting")),
        Option("out", T("Hors de combat", "Out of the fight")),
        Option("fled", T("En fuite", "Fled")),
        Option("conceded", T("A concédé", "Conceded")),
        Option("dead", T("Mort", "Dead")),
    )
}
TRACKS = (Option("physical", PHYSICAL), Option("magical", MAGICAL))


def _weapons(acting: Acting) -> list[Option]:
    return gear.weapon_options(acting.me)


def _has(test: Callable[[Status], object]) -> Callable[[Acting], bool]:
    return lambda acting: bool(test(acting.me.status))


_ELAPSED = Integer("elapsed", T("Temps écoulé (s)", "Time elapsed (s)"), 0, MAX_SECONDS)


def _poisoning() -> Group[Timed[Poison]]:
    """It is saved with the seconds gone by, not with those left."""
    row = poison_group("", weakest=1)

    def make(elapsed: int, **values: Any) -> Timed[Poison]:
        return Timed(poison := Poison(**values), poison.seconds - elapsed)

    def part(effect: Timed[Poison], key: str) -> Any:
        return effect.what.seconds - (effect.left or 0) if key == _ELAPSED.key else getattr(effect.what, key)

    fields = [*row.fields.values(), _ELAPSED]
    return Group(
        "", row.label, make, fields, scope=lambda _, each: each.what, verify=row.verify, part=part, widget="box"
    )


_MAGAZINE = Group(
    "",
    T("Chargeur entamé", "Part-used magazine"),
    Magazine,
    [Among("weapon", WEAPON, _weapons), Integer("left", T("Munitions restantes", "Rounds left"), 0, 1000, always=True)],
    widget="box",
)
_HEALING = Group(
    "",
    T("Guérison", "Healing"),
    Healing,
    [
        Choice("track", T("Santé", "Health"), TRACKS, "physical"),
        Choice("consequence", T("Conséquence", "Consequence"), CONSEQUENCES.values(), "mineure"),
        _ELAPSED,
    ],
    widget="box",
)

STATUS = Group(
    "status",
    T("État", "Status"),
    Status,
    [
        Choice("condition", T("État", "Condition"), CONDITIONS.values(), "fighting"),
        Among("weapon", T("Arme en main", "Weapon in hand"), _weapons, HANDS),
        Flag("acted", T("A agi ce round", "Has acted this round")),
        Integer("defences", T("Défenses faites ce round", "Defences made this round"), 0, MAX_DEFENCES),
        Flag("exposed", T("Ne peut plus se défendre ce round", "Can no longer defend this round")),
        ListOf("magazines", T("Munitions", "Ammunition"), _MAGAZINE, MAX_WEAPONS + 2, place="last"),
        ListOf(
            "boons",
            T("Effets en cours", "Running effects"),
            timed_group("", T("Effet", "Effect"), Boon, BOON_FIELDS, widget="box"),
            MAX_BOONS,
            place="last",
        ),
        ListOf("poisons", T("Poisons"), _poisoning(), MAX_POISONS, place="last"),
        Someone("held_by", T("Immobilisé par", "Held by"), can_be_struck, none=NOBODY, place="rare"),
        Flag(
            "consent",
            T("Peut agir malgré la prise", "May act despite the hold"),
            place="rare",
            shown=_has(lambda s: s.held_by),
        ),
        Flag("fallen", T("À terre", "Fallen"), place="rare"),
        Flag("disarmed", T("Désarmé", "Disarmed"), place="rare"),
        Words("subdued", T("Effet non létal subi", "Non-lethal effect suffered"), place="rare"),
        Integer("agony", T("Rounds d’agonie restants", "Rounds of agony left"), 1, MAX_DEGREE, None, place="rare"),
        Integer("aim", T("Rounds de visée", "Rounds aimed"), 0, AIM_ROUNDS, place="rare"),
        Someone(
            "aim_at",
            T("Cible visée", "Target aimed at"),
            another,
            none=NOBODY,
            place="rare",
            shown=_has(lambda s: s.aim),
        ),
        Many("hindrances", T("Malus de ce round", "This round’s penalties"), gear.HINDRANCES.values(), place="rare"),
        Many("coming", T("Malus du round suivant", "Next round’s penalties"), gear.HINDRANCES.values(), place="rare"),
        Flag("priority", T("Agit en priorité ce round", "Acts first this round"), place="rare"),
        Flag("priority_next", T("Agira en priorité au round suivant", "Will act first next round"), place="rare"),
        Flag(
            "sacrificed",
            T("A déjà sacrifié un degré de Ka-Soleil", "Has already sacrificed a degree of Ka-Soleil"),
            place="rare",
            shown=lambda acting: acting.me.sheet.kind == "initiate",
        ),
        Flag("guarding", T("En défense élaborée", "In an elaborate defence"), place="rare"),
        Flag("drawing", T("Arme prête au round suivant", "Weapon ready next round"), place="rare"),
        Flag("waits", T("Attend son initiative", "Waits for its initiative"), place="none"),
        Integer("lag", T("Initiative perdue ce round", "Initiative lost this round"), 0, 2 * MAX_DEGREE, place="none"),
        Integer(
            "die",
            T("Dé d’initiative", "Initiative die"),
            0,
            6,
            place="rare",
            shown=lambda acting: acting.arena.scene.options.variable_initiative,
        ),
        Integer(
            "preparing",
            T("Rounds de préparation restants", "Rounds of preparation left"),
            0,
            MAX_DEGREE,
            None,
            place="rare",
            shown=_has(lambda status: status.preparing is not None),
        ),
        casting_group("spell", 0, widget="box", place="rare", shown=_has(lambda status: status.preparing is not None)),
        ListOf("healing", T("Guérisons", "Healing"), _HEALING, 6, place="rare", shown=_has(lambda s: s.healing)),
        Choice("last_defence", T("Dernière défense", "Last defence"), MELEE_GUARDS.values(), place="none"),
        Choice("last_approach", APPROACH, KAS.values(), place="none"),
        Integer("numbers", T("Effectif du camp", "Its side’s numbers"), 0, MAX_FIGHTERS, place="none"),
        Integer(
            "kept_penalty",
            T("Malus avant les coups simultanés", "Penalty before simultaneous blows"),
            0,
            12,
            None,
            place="none",
        ),
        Group(
            "kept_ka", T("Ka"), Ka, [Integer(key, row.label, 0, MAX_DEGREE) for key, row in KAS.items()], place="none"
        ),
        Integer("kept_magical", T("Malus magique d’avant", "Magical penalty before"), 0, 12, place="none"),
        Flag("kept_held", T("Déjà immobilisé", "Already held"), place="none"),
    ],
)


def _options(**values: Any) -> FightOptions:
    return FightOptions(Options(**{key: values.pop(key) for key in Options._fields}), **values)


OPTIONS = Group(
    "options",
    options.OPTIONS.label,
    _options,
    [
        *options.FIELDS,
        Flag(
            "variable_initiative",
            T("Initiative variable (+1d6)", "Variable initiative (+1d6)"),
            help=T(
                "La règle optionnelle de la page, relancée à chaque round.",
                "The page’s optional rule, rolled each round.",
            ),
        ),
        Flag(
            "free_bows",
            T("Un arc se recharge sans action", "A bow reloads without an action"),
            help=T("La page ne fait pas d’exception pour l’arc.", "The page makes no exception for bows."),
        ),
        Flag(
            "non_lethal_stops",
            T("Un effet non létal met hors de combat", "A non-lethal effect puts out of the fight"),
            True,
            help=T(
                "La page nomme l’effet sans dire ce qu’il empêche. Sinon, il est seulement noté.",
                "The page names the effect, not what it prevents. Otherwise it is only noted.",
            ),
        ),
        Flag(
            "concede_needs_flight",
            T("Concéder demande de réussir à fuir", "Conceding takes a successful flight"),
            help=T("La page dit l’un, puis l’autre.", "The page says one, then the other."),
        ),
    ],
)

STATE = Group(
    "state",
    T("Combat", "Fight"),
    State,
    [
        Among(
            "ambush",
            T("Camp qui déclenche les hostilités", "Side that opens hostilities"),
            lambda acting: [Option(side, verbatim(side)) for side in dict.fromkeys(f.side for f in acting.arena)],
            none=NONE,
            help=T("En combat simplifié, il a l’initiative.", "In the simplified combat, it has the initiative."),
            shown=lambda acting: (acting.params or acting.arena.scene).options.rules.simplified,
        )
    ],
)
