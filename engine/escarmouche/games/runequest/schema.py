"""The fields of a scenario."""

from ...core.choices import Choice, Many
from ...core.fields import Flag, Integer, Measure
from ...core.groups import Group
from ...core.text import T
from ...interface import envelope
from . import legality
from .attributes import MAX_ACTIONS, combat_actions
from .locations import BODY
from .manoeuvres import MANOEUVRES, MAX_AIM, PRECISE, REACTIONS
from .model import Attack, Defence, Scenario
from .options import OPTIONS
from .sheet import MAX_SKILL, combatant
from .situations import SITUATIONS
from .weapons import MAX_DISTANCE

_STEPS = T("Difficulté : de +60 à −80, par 20.", "Difficulty: +60 to −80, by 20.")

ATTACK = Group(
    "attack",
    T("Attaque", "Attack"),
    Attack,
    [
        Choice("manoeuvre", T("Attaque", "Attack"), MANOEUVRES.values(), "standard", forbids=legality.manoeuvre),
        Choice(
            "precise",
            T("Attaque précise", "Precise attack"),
            PRECISE.values(),
            none=T("Non", "No"),
            forbids=legality.precise,
            shown=lambda s: s.attack.manoeuvre in ("standard", "set"),
        ),
        Choice(
            "location",
            T("Localisation", "Location"),
            BODY,
            forbids=legality.location,
            unless=legality.no_location,
            none=T("Non choisie", "Not chosen"),
        ),
        Flag(
            "at_off_hand",
            T("Viser le bouclier ou la seconde arme", "Aim at the shield or second weapon"),
            unless=legality.no_second_target,
        ),
        Integer(
            "blows",
            T("Coups", "Blows"),
            1,
            MAX_ACTIONS,
            None,
            unless=legality.not_flurry,
            bounds=lambda s: (1, combat_actions(s.attacker) if s.attacker.dex else MAX_ACTIONS),
            help=T(
                "Vide : toutes ses Actions de Combat, d’après sa DEX.", "Empty: all their combat actions, from DEX."
            ),
        ),
        Measure(
            "distance",
            T("Distance (m)"),
            MAX_DISTANCE,
            None,
            unless=legality.no_distance,
            shown=lambda s: s.weapon.ranged or s.attack.distance is not None,
        ),
        Integer("aim", T("Actions passées à viser", "Actions spent aiming"), 0, MAX_AIM, unless=legality.not_ranged),
        Flag(
            "pull_out",
            T("Retirer l’arme si elle empale", "Pull the weapon out if it impales"),
            unless=legality.no_pulling,
        ),
        Integer(
            "modifier",
            T("Modificateur d’attaque (%)", "Attack modifier (%)"),
            -MAX_SKILL,
            MAX_SKILL,
            place="situation",
            help=_STEPS,
        ),
    ],
)

DEFENCE = Group(
    "defence",
    T("Défense", "Defence"),
    Defence,
    [
        Choice(
            "manoeuvre",
            T("Réaction", "Reaction"),
            REACTIONS.values(),
            "none",
            forbids=legality.reaction,
            unless=legality.in_a_hold,
            widget="segments",
        ),
        Flag(
            "with_off_hand",
            T("Parer du bouclier ou de la seconde arme", "Parry with the shield or second weapon"),
            unless=legality.no_off_hand_parry,
            shown=lambda s: s.defence.manoeuvre == "parry",
        ),
        Integer(
            "reactions",
            T("Réactions disponibles", "Reactions left"),
            0,
            MAX_ACTIONS + 1,
            None,
            unless=legality.not_flurry,
            shown=lambda s: s.defence.manoeuvre != "none",
            help=T("Vide : toutes, d’après sa DEX.", "Empty: all of them, from DEX."),
        ),
        Integer(
            "opposed_skill",
            T("Compétence du test opposé (%)", "Skill in the opposed test (%)"),
            0,
            MAX_SKILL,
            None,
            unless=legality.no_second_test,
            help=T(
                "L’arme contre un désarmement ; Bagarre, Bouclier ou Esquive contre une prise. Vide : la même.",
                "The weapon against a disarming; Unarmed, Shield or Dodge against a hold. Empty: the same skill.",
            ),
        ),
        Integer(
            "modifier",
            T("Modificateur de défense (%)", "Defence modifier (%)"),
            -MAX_SKILL,
            MAX_SKILL,
            place="situation",
            shown=lambda s: s.holding or s.defence.manoeuvre != "none",
        ),
        Many("cover", T("À couvert", "In cover"), BODY, place="situation", unless=legality.no_cover),
        Flag(
            "crowd",
            T("Le couvert est une foule", "The cover is a crowd"),
            place="situation",
            shown=lambda s: bool(s.defence.cover),
        ),
    ],
)

SITUATION = envelope.situation(SITUATIONS.values(), legality.situation)

SCENARIO = envelope.scenario(Scenario, combatant, (ATTACK, DEFENCE, SITUATION), None, OPTIONS, legality.verify)
