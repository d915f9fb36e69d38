"""The rules reference, built from the tables that the rules use."""

from ...core.text import T
from ...interface.reference import Line, Section, rulings
from . import contest, health, saves
from .abilities import ABILITIES, CLASSES, HIT_DICE, TIER_BONUSES, hit_points, tier_label
from .conditions import CONDITIONS, SITUATIONS
from .equipment import ARMOURS, SHIELDS, WEAPONS
from .manoeuvres import MANOEUVRES
from .model import MARKS, SECONDS
from .round import care, flight, manoeuvres, turn
from .rulings import RULINGS

_EFFECT, _SIGNED = T("Effet", "Effect"), T("{n:+}")

_FORMULAS = [
    Line(
        [
            T("Frappe", "Strike"),
            T("1d20 + PUI (mêlée) ou AGI (distance) + maîtrise", "1d20 + PUI (melee) or AGI (ranged) + proficiency"),
        ]
    ),
    Line(
        [
            T("Attaque magique", "Magical attack"),
            T("1d20 + FOI, OCC ou PRÉ + maîtrise", "1d20 + FOI, OCC or PRÉ + proficiency"),
        ]
    ),
    Line([contest.DEF_P, T("1d20 + AGI + ⌊VIG ÷ 2⌋ + armure + bouclier", "1d20 + AGI + ⌊VIG ÷ 2⌋ + armour + shield")]),
    Line(
        [
            contest.DEF_M,
            T(
                "1d20 + caractéristique (à défaut FOI ou SAV) + maîtrise",
                "1d20 + ability (else FOI or SAV) + proficiency",
            ),
        ]
    ),
    Line(
        [
            T("Arme non maîtrisée", "Not proficient"),
            T("désavantage, et pas de bonus de maîtrise", "disadvantage, and no proficiency bonus"),
        ]
    ),
    Line([T("Arme improvisée", "Improvised weapon"), T("désavantage", "disadvantage")]),
    Line(
        [
            T("Parade de bouclier", "Shield parry"),
            T("DEF-P +1d{n}, en réaction, si le MJ le permet", "DEF-P +1d{n}, as a reaction, if the GM allows it")(
                n=contest.SHIELD_DIE
            ),
        ]
    ),
    Line([T("Égalité", "Tie"), T("la défense l’emporte", "the defence wins")]),
    Line(
        [
            T("DD d’un sort", "A spell’s DC"),
            T("{n} + maîtrise + caractéristique", "{n} + proficiency + ability")(n=saves.BASE_DC),
        ]
    ),
    Line(
        [
            T("Dégâts", "Damage"),
            T(
                "dés + caractéristique + vulnérabilité − résistance, au moins 0",
                "dice + ability + vulnerability − resistance, at least 0",
            ),
        ]
    ),
    Line([T("Modificateur", "Modifier"), T("⌊(score − 10) ÷ 2⌋")], "ruling"),
    Line(
        [
            T("Avantage, désavantage", "Advantage, disadvantage"),
            T(
                "le meilleur ou le pire de deux d20 ; ensemble, ils s’annulent",
                "the better or the worse of two d20; together, they cancel out",
            ),
        ],
        "unverified",
    ),
]

_NATURALS = [
    Line(
        [
            T("20 en attaque", "20 in attack"),
            T("touche d’office ; dés de dégâts lancés deux fois", "always hits; damage dice rolled twice"),
        ]
    ),
    Line(
        [
            T("1 en attaque", "1 in attack"),
            T("rate d’office, avec une complication", "always misses, with a complication"),
        ]
    ),
    Line(
        [
            T("20 en défense", "20 in defence"),
            T(
                "{n:+}, ou contre-attaque (1d{die}) selon la classe",
                "{n:+}, or a counter-attack (1d{die}) for some classes",
            )(n=contest.NATURAL, die=contest.COUNTER_DIE),
        ]
    ),
    Line([T("1 en défense", "1 in defence"), _SIGNED(n=-contest.NATURAL)]),
]

_AT_ZERO = [
    Line(
        [
            T("Jet de survie", "Survival roll"),
            T(
                "en fin de tour, 1d20 + VIG contre DD {n} ; un 20 ou un 1 compte double",
                "at the end of the turn, 1d20 + VIG against DC {n}; a 20 or a 1 counts double",
            )(n=health.SURVIVAL_DC),
        ]
    ),
    Line([T("{n} succès", "{n} successes")(n=MARKS), health.STATES["stabilised"]]),
    Line([T("{n} échecs", "{n} failures")(n=MARKS), health.STATES["dead"]]),
    Line([T("Blessé à 0 PV", "Hurt at 0 HP"), T("un échec", "one failure")]),
    Line(
        [
            T("Dégâts ≥ PV max", "Damage ≥ maximum HP"),
            T("mort ou blessure grave, au choix du MJ", "death or a grave wound, as the GM chooses"),
        ]
    ),
]

_TURN = [
    Line([T("Initiative"), T("1d20 + AGI, une fois pour le combat", "1d20 + AGI, once for the fight")]),
    Line([T("Round"), T("{n} secondes", "{n} seconds")(n=SECONDS)], "unverified"),
    Line(
        [
            T("Tour", "Turn"),
            T(
                "un déplacement, une action, parfois une action bonus ; une réaction jusqu’au suivant",
                "a move, an action, sometimes a bonus action; one reaction until the next",
            ),
        ]
    ),
    Line([manoeuvres.AIM, CONDITIONS["aiming"].hint]),
    Line([manoeuvres.PREPARE, CONDITIONS["prepared"].hint]),
    Line(
        [
            T("1 Discipline"),
            T("une manœuvre de plus, ou un désavantage annulé", "one more manoeuvre, or one disadvantage cancelled"),
        ]
    ),
    Line(
        [
            care.MEDICINE,
            T(
                "INS + maîtrise contre DD {n} : stabilise, arrête un saignement ou rend {dice} + INS PV",
                "INS + proficiency against DC {n}: stabilises, stops bleeding or restores {dice} + INS HP",
            )(n=care.MEDICINE_DC, dice=care.MEDICINE_DICE),
        ]
    ),
    *(Line([T("Retraite, DD {n}", "Retreat, DC {n}")(n=dc), when]) for dc, when in flight.DIFFICULTIES),
    Line(
        [
            flight.PURSUIT,
            T(
                "Athlétisme (PUI) ou Survie (INS) ; le premier à {n} l’emporte",
                "Athletics (PUI) or Survival (INS); the first to {n} wins",
            )(n=flight.DECISIVE),
        ],
        "ruling",
    ),
]

SECTIONS = [
    Section(T("Jets opposés", "Opposed rolls"), [T("Jet", "Roll"), T("Formule", "Formula")], _FORMULAS, "Jets opposés"),
    Section(
        T("Résultats naturels", "Natural results"), [T("Dé", "Die"), _EFFECT], _NATURALS, "Résultats extrêmes (d20)"
    ),
    Section(
        T("Attaques", "Attacks"),
        [T("Attaque", "Attack"), T("Jet", "Roll")],
        [Line([row, row.hint]) for row in MANOEUVRES.values()],
        "Frappe",
    ),
    Section(
        T("Caractéristique de la DEF-M", "The DEF-M’s ability"),
        [T("Caractéristique", "Ability"), T("Contre", "Against")],
        [Line([row, row.hint]) for row in ABILITIES.values() if row.hint],
        "Défense magique (DEF-M)",
    ),
    Section(
        T("Armures", "Armour"),
        [T("Armure", "Armour"), contest.DEF_P, T("Exemples", "Examples")],
        [Line([row, _SIGNED(n=row.bonus), row.hint]) for row in ARMOURS.values()],
        "Armure & bouclier",
    ),
    Section(
        T("Boucliers", "Shields"),
        [T("Bouclier", "Shield"), contest.DEF_P],
        [Line([row, _SIGNED(n=row.bonus)]) for row in SHIELDS.values() if row.bonus],
        "Armure & bouclier",
    ),
    Section(
        T("Situations"),
        [T("Situation"), _EFFECT],
        [Line([row, row.hint]) for row in SITUATIONS.values() if row.physical],
        "Bonus situationnels",
    ),
    Section(
        T("États", "Conditions"),
        [T("État", "Condition"), _EFFECT, T("Durée", "Lasts")],
        [Line([row, row.hint, row.lasts]) for row in CONDITIONS.values()],
        "États de combat",
    ),
    Section(T("Le tour", "The turn"), [T("Cas", "Case"), _EFFECT], _TURN, turn.SECTION),
    Section(T("À 0 PV", "At 0 HP"), [T("Cas", "Case"), _EFFECT], _AT_ZERO, health.SECTION),
    Section(
        T("Discipline"),
        [T("Classe", "Class"), T("Points, rendus au repos court", "Points, regained on a short rest")],
        [
            Line([row, row.discipline], "ruling" if row.id == "marin" else "page")
            for row in CLASSES.values()
            if row.physical
        ],
        "Manœuvres",
    ),
    Section(
        T("Armes", "Weapons"),
        [T("Arme", "Weapon"), T("Dés", "Dice"), T("Type"), T("Usage", "Use")],
        [
            Line([row, row.damage, row.type, row.family], "unverified" if row.recalled else "page")
            for row in WEAPONS.values()
        ],
    ),
    Section(
        T("Maîtrise", "Proficiency"),
        [T("Palier", "Tier"), T("Bonus")],
        [Line([tier_label(tier), _SIGNED(n=bonus)], "unverified") for tier, bonus in enumerate(TIER_BONUSES)],
    ),
    Section(
        T("Points de vie", "Hit points"),
        [
            T("Dé de vie", "Hit die"),
            T("Niveau 1 (+ VIG)", "Level 1 (+ VIG)"),
            T("Par niveau (+ VIG)", "Per level (+ VIG)"),
        ],
        [
            Line([row, hit_points(row, 1, 0), hit_points(row, 2, 0) - hit_points(row, 1, 0)], "unverified")
            for row in HIT_DICE.values()
        ],
    ),
    rulings(RULINGS),
]
