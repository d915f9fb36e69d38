"""The fields of a scenario."""

from collections.abc import Callable
from typing import Any

from ...core.choices import Choice
from ...core.fields import Field, Flag, Integer, Measure, Place, Reason
from ...core.groups import Group, ListOf
from ...core.table import Option
from ...core.text import T, Text
from ...interface import envelope
from . import legality
from .dice import DICE_PER_HIT, EDGES
from .model import Attack, Combatant, Defence, Scenario, Target
from .options import OPTIONS
from .sheet import COMBATANT, MAX_PASSES, Side
from .situations import COVERS, FOGS, LIGHTS, SITUATIONS
from .weapons import MAX_DISTANCE, MODES

MAX_MODIFIER = 100
MAX_TARGETS = 20
MAX_HELPERS = 10

NO, ZEN = T("Non", "No"), T("Zen (1 PA) : +2×PI", "Zen (1 AP): +2×IP")
_CLUB = Option(
    "club", T("Coup de crosse", "Club with the gun"), T("Armes de mêlée −4 ; VD +1E.", "Melee weapons −4; DV +1S.")
)

MANOEUVRES = {
    row.id: row
    for row in (
        Option("ranged", T("À distance", "Ranged"), T("Contre Réaction + Esquive.", "Against Reaction + Dodge.")),
        Option("melee", T("Corps à corps", "Melee"), T("Le perdant subit les dégâts.", "The loser takes the damage.")),
        _CLUB,
        Option(
            "suppressive",
            T("Tir de couverture", "Suppressive fire"),
            T("Gêne et blesse dans un cône de 10 m de large.", "Hinders and hurts in a cone 10 m wide."),
        ),
    )
}
GUARDS = {
    row.id: row
    for row in (
        Option("dodge", T("Esquiver", "Dodge"), T("Réaction + Esquive.", "Reaction + Dodge.")),
        Option(
            "melee",
            T("Avec son arme", "With their weapon"),
            T("Arme de poing −4, d’épaule −6. Blesse s’il l’emporte.", "Handgun −4, longarm −6. Hurts on a win."),
        ),
        Option(
            "unarmed", T("À mains nues", "Bare-handed"), T("VD +0E. Blesse s’il l’emporte.", "DV +0S. Hurts on a win.")
        ),
        _CLUB,
    )
}


def _test_fields(
    who: Callable[[Scenario], Combatant], test: Callable[[Scenario], Attack | Defence], untested: Reason, place: Place
) -> list[Field[Any]]:
    """The fields that an attack and a defence share."""

    def tested(s: Scenario) -> bool:
        return not untested(s)

    return [
        Integer(
            "modifier",
            T("Modificateur", "Modifier"),
            -MAX_MODIFIER,
            MAX_MODIFIER,
            place=place,
            shown=tested,
        ),
        Choice(
            "edge",
            T("Point de Chance", "Edge point"),
            EDGES.values(),
            forbids=lambda s, row: legality.edge(who(s), row),
            none=NO,
            unless=lambda s: untested(s) if who(s).edge else legality.NO_EDGE,
        ),
        Flag(
            "buy_hits",
            T("Sans jet : 1 succès pour {n} dés", "No roll: 1 hit for {n} dice")(n=DICE_PER_HIT),
            unless=lambda s: legality.with_edge(test(s)),
            shown=tested,
            place="rare",
        ),
        Integer(
            "harassed",
            T("Harcelé par (PI)", "Harassed by (IP)"),
            0,
            MAX_MODIFIER,
            place="rare",
            shown=tested,
            help=T("−2 par PI de qui le harcèle.", "−2 per IP of whoever harasses them."),
        ),
        Integer(
            "suppressed",
            T("Malus de tir de couverture", "Suppressive fire penalty"),
            0,
            MAX_DISTANCE,
            place="rare",
            shown=tested,
        ),
    ]


def _recalled(s: Scenario, row: Any) -> Text:
    return T("{row} ({dice:+})")(row=row, dice=getattr(s.options.recalled, row.id))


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
            implied=lambda s: s.manoeuvre,
        ),
        Choice(
            "fire_mode",
            T("Mode de tir", "Fire mode"),
            MODES.values(),
            forbids=legality.fire_mode,
            implied=lambda s: s.mode.id if s.manoeuvre == "ranged" else None,
            unless=legality.not_ranged,
            shown=lambda s: len(s.attacker.modes) > 1 and s.manoeuvre == "ranged",
        ),
        Measure("distance", T("Distance (m)"), MAX_DISTANCE, unless=legality.not_ranged),
        Flag(
            "dual_wield",
            T("Deux armes : −4 dés, VD +2", "Two weapons: −4 dice, DV +2"),
            unless=legality.no_pair,
            place="rare",
        ),
        Flag(
            "mixed_weapons",
            T("Une lame et une arme de poing", "One blade and one handgun"),
            unless=legality.not_dual,
            place="rare",
        ),
        Flag("zen", ZEN, unless=lambda s: legality.lacks_points(s.attacker, 1), place="last"),
        Flag(
            "tornado",
            T("Tornade (2 PA) : plusieurs cibles", "Tornado (2 AP): several targets"),
            unless=legality.no_tornado,
            place="last",
        ),
        Integer(
            "weak_point",
            T("Point faible (PA)", "Weak point (AP)"),
            0,
            MAX_PASSES,
            bounds=legality.weak_points,
            shown=lambda s: s.attacker.points > 0,
            help=T("VD +2 par PA.", "DV +2 per AP."),
        ),
        *_test_fields(lambda s: s.attacker, lambda s: s.attack, lambda s: None, "main"),
        ListOf(
            "helpers",
            T("Aide", "Teamwork"),
            Integer("", T("Compétence de l’aide", "Helper’s skill"), 0, 20, 2),
            MAX_HELPERS,
            place="rare",
            help=T("Chacun donne la moitié de sa compétence.", "Each gives half their skill."),
        ),
        Choice(
            "cover",
            T("Couvert", "Cover"),
            COVERS.values(),
            none=T("Aucun", "None"),
            caption=_recalled,
            unless=legality.not_ranged,
            place="situation",
        ),
        Choice("light", T("Lumière", "Light"), LIGHTS.values(), none=T("Normale", "Normal"), place="situation"),
        Choice("fog", T("Air"), FOGS.values(), none=T("Dégagé", "Clear"), place="situation"),
    ],
    verify=legality.check_range,
)

DEFENCE = Group(
    "defence",
    T("Défense", "Defence"),
    Defence,
    [
        Choice(
            "manoeuvre",
            T("Défense", "Defence"),
            GUARDS.values(),
            forbids=legality.defence_manoeuvre,
            implied=lambda s: s.guard if s.guard in GUARDS else None,
            unless=legality.cannot_answer,
            shown=lambda s: s.engaged or not s.at_range,
        ),
        Integer(
            "blast_distance",
            T("Distance de l’explosion (m)", "Distance from the blast (m)"),
            0,
            200,
            unless=legality.no_blast,
        ),
        Flag("zen", ZEN, unless=legality.no_zen),
        Flag(
            "anticipation",
            T("Anticipation (1 PA) : −2×PI au tir", "Anticipation (1 AP): −2×IP to the shot"),
            unless=legality.no_anticipation,
        ),
        *_test_fields(lambda s: s.defender, lambda s: s.defence, legality.no_test, "rare"),
    ],
)

TARGET = Group(
    "target",
    T("Cible", "Target"),
    Target,
    [COMBATANT, Flag("surprised", T("Surpris", "Surprised")), DEFENCE],
    scope=Scenario.against,
    widget="box",
)

SITUATION = envelope.situation(SITUATIONS.values(), legality.situation)

_TARGETS = envelope.Targets(TARGET, MAX_TARGETS, {"defender": {}}, legality.one_target)
SCENARIO = envelope.scenario(Scenario, Side, (ATTACK, SITUATION, DEFENCE), _TARGETS, OPTIONS, legality.check_targets)
