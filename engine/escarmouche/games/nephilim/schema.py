"""The fields of a scenario."""

from collections.abc import Callable
from typing import Any

from ...core.choices import Choice
from ...core.fields import Field, Flag, Integer, Measure, Reason
from ...core.groups import Group
from ...core.table import Option
from ...core.text import T, Text
from ...interface import envelope
from . import legality
from .fields import MAX_DEGREE, MAX_DISTANCE
from .kinds import KAS
from .manoeuvres import MANOEUVRES, MELEE_GUARDS, TAKE_IT
from .model import Attack, Combatant, Defence, Scenario, Target
from .options import OPTIONS
from .sheet import COMBATANT, combatant
from .situations import AIM_ROUNDS, HINDRANCES, SITUATIONS
from .weapons import AMMUNITION, FIRE_MODES

MAX_TARGETS = 20
MAX_SHOTS = max(len(mode.penalties) for mode in FIRE_MODES.values())


def _rolls_defence(s: Scenario) -> bool:
    return s.guard is not TAKE_IT


def _test_fields(
    who: Callable[[Scenario], Combatant],
    forbids: Callable[[Scenario, Any], Text | None],
    tested: Callable[[Scenario], bool],
) -> list[Field[Any]]:
    """The fields that an attack and a defence share, the Approche first."""

    def caption(s: Scenario, row: Option) -> Text:
        return T("{element} {ka}")(element=row, ka=who(s).ka.of(row.id))

    def not_nephilim(s: Scenario) -> Text | None:
        return None if who(s).kind == "nephilim" else legality.NEPHILIM_ONLY

    spend = T(
        "Au-delà de 10 de marge, combien de points baissent le degré adverse plutôt que de jouer sur les dommages.",
        "Past a margin of 10, how many points lower the other side’s degree instead of changing the damage.",
    )
    return [
        Choice(
            "approach",
            T("Approche"),
            KAS.values(),
            forbids=forbids,
            none=T("Aucune", "None"),
            caption=caption,
            widget="segments",
            shown=lambda s: tested(s) and who(s).kind in ("nephilim", "initiate"),
        ),
        Integer("modifier", T("Modificateur", "Modifier"), -MAX_DEGREE, MAX_DEGREE, place="rare", shown=tested),
        Integer(
            "margin_to_penalty",
            T("Marge en malus", "Margin as penalty"),
            0,
            10 * MAX_DEGREE,
            place="rare",
            shown=lambda s: tested(s) and not s.options.simplified,
            help=spend,
        ),
        Integer(
            "stase", T("Bonus de Stase", "Stase bonus"), 0, MAX_DEGREE, place="rare", unless=not_nephilim, shown=tested
        ),
        Flag(
            "mnemos",
            T("Effet Mnémos (+2, pour 1 PS)", "Effet Mnémos (+2, for 1 PS)"),
            place="rare",
            unless=not_nephilim,
            shown=tested,
        ),
    ]


def _no_orichalque(s: Scenario) -> Text | None:
    return None if s.attacker.weapon.orichalque else T("il faut une arme en orichalque", "needs an orichalque weapon")


def _no_shield(s: Scenario) -> Text | None:
    return None if s.defender.shield else T("le défenseur n’a pas de bouclier", "the defender has no shield")


def _has_range(s: Scenario) -> bool:
    return s.attacker.weapon.range > 0


def _fires_several(s: Scenario) -> bool:
    return len(FIRE_MODES[s.attack.fire_mode].penalties) > 1


_RANGED: Reason = legality.not_ranged
_SHOTS, _DISTANCE = T("Tirs", "Shots"), T("Distance (m)")

ATTACK = Group(
    "attack",
    T("Attaque", "Attack"),
    Attack,
    [
        Choice(
            "manoeuvre",
            T("Attaque", "Attack"),
            MANOEUVRES.values(),
            forbids=legality.attack_manoeuvre,
            implied=lambda s: s.manoeuvre.id,
            shown=lambda s: not s.options.simplified,
        ),
        *_test_fields(lambda s: s.attacker, legality.attack_approach, lambda s: True),
        Choice(
            "fire_mode",
            T("Cadence", "Fire mode"),
            FIRE_MODES.values(),
            "unique",
            forbids=legality.fire_mode,
            unless=legality.not_gunfire,
            shown=lambda s: bool(s.attacker.weapon.fire_modes),
        ),
        Integer(
            "shots", _SHOTS, 1, MAX_SHOTS, 1, bounds=legality.shots, unless=legality.single_shot, shown=_fires_several
        ),
        Choice(
            "ammunition",
            T("Munitions", "Ammunition"),
            AMMUNITION,
            "standard",
            forbids=legality.ammunition,
            unless=legality.not_firearm,
        ),
        Integer(
            "aim_rounds",
            T("Rounds de visée", "Rounds aimed"),
            0,
            1000,
            unless=_RANGED,
            help=T("+2 par round, jusqu’à {n} rounds.", "+2 a round, for up to {n} rounds.")(n=AIM_ROUNDS),
        ),
        Measure("distance", _DISTANCE, MAX_DISTANCE, unless=_RANGED, shown=_has_range),
        Integer(
            "extra_targets",
            T("Cibles en plus", "Further targets"),
            0,
            MAX_TARGETS,
            place="situation",
            unless=legality.single_shot,
            help=T(
                "Pour le seul malus. « Autres cibles » résout aussi leurs tirs.",
                "For the penalty alone. “Other targets” also resolves their shots.",
            ),
        ),
        *(
            Integer(
                row.id, row.label, min(row.among), max(row.among), among=row.among, place="situation", unless=_RANGED
            )
            for row in HINDRANCES
        ),
        Flag(
            "ka_soleil",
            T("Ajouter le Ka-Soleil à l’orichalque", "Add Ka-Soleil to the orichalque"),
            unless=_no_orichalque,
        ),
    ],
    verify=legality.check_reach,
)

DEFENCE = Group(
    "defence",
    T("Défense", "Defence"),
    Defence,
    [
        Choice(
            "manoeuvre",
            T("Défense", "Defence"),
            MELEE_GUARDS.values(),
            TAKE_IT.id,
            forbids=legality.defence_manoeuvre,
            variant=lambda s, row: s.guards.get(row.id, row),
            unless=legality.simplified,
            shown=lambda s: not s.helpless,
        ),
        *_test_fields(lambda s: s.defender, legality.defence_approach, _rolls_defence),
        Integer(
            "previous_defences",
            T("Défenses déjà faites", "Earlier defences"),
            0,
            1000,
            place="rare",
            unless=legality.simplified,
            shown=_rolls_defence,
        ),
        Flag("active_shield", T("Bouclier utilisé activement (+2)", "Shield actively used (+2)"), unless=_no_shield),
    ],
)

TARGET = Group(
    "target",
    T("Cible", "Target"),
    Target,
    [
        COMBATANT,
        DEFENCE,
        Integer("shots", _SHOTS, 1, MAX_SHOTS, 1, shown=_fires_several),
        Measure("distance", _DISTANCE, MAX_DISTANCE, None, shown=_has_range),
    ],
    scope=Scenario.against,
    verify=legality.check_reach,
    widget="box",
)

SITUATION = envelope.situation(SITUATIONS.values(), legality.situation)

_TARGETS = envelope.Targets(TARGET, MAX_TARGETS, {"defender": {"kind": "human", "skill": 3}}, legality.single_shot)
SCENARIO = envelope.scenario(
    Scenario, combatant, (ATTACK, SITUATION, DEFENCE), _TARGETS, OPTIONS, legality.check_series
)
