"""The rules reference, read from the tables that the rules use."""

from collections.abc import Iterable

from ...core.text import T, Text, joined
from ...interface.reference import Line, Section, rulings
from . import situations
from .armours import ACTIVE_SHIELD, ARMOURS, MANTLE, SHIELDS
from .effects import EFFECTS
from .health import CONSEQUENCES
from .kinds import ELEMENTS, KINDS, ka_steps
from .manoeuvres import MANOEUVRES, MELEE_GUARDS, RANGED_GUARDS, Guard
from .principles import PRINCIPLES
from .rulings import RULINGS
from .spells import SCIENCE, SPELLS
from .weapons import AMMUNITION, FIRE_MODES, WEAPONS

NAME, EFFECT, APPROACH = T("Nom", "Name"), T("Effet", "Effect"), T("Approche")
PHYSICAL, MAGICAL, NOTES = T("Phys."), T("Mag."), T("Notes")
YES, NO, DASH = T("oui", "yes"), T("non", "no"), T("—")
SIGNED = T("{n:+}")


def _elements(keys: tuple[str, ...]) -> Text:
    return joined([ELEMENTS[key] for key in keys]) if keys else DASH


def _notes(*notes: object) -> Text:
    return joined([note for note in notes if note])


def _guards(title: Text, guards: Iterable[Guard], section: str) -> Section:
    arms = T("arme de mêlée ou bouclier", "melee weapon or shield")
    return Section(
        title,
        (NAME, APPROACH, EFFECT),
        [Line((row, _elements(row.elements), _notes(row.hint, row.needs_arms and arms))) for row in guards],
        section,
    )


SECTIONS = [
    *PRINCIPLES,
    Section(
        T("Combattants", "Combatants"),
        (NAME, T("Sensible à la magie", "Affected by magic")),
        [Line((row, YES if row.feels_magic else NO)) for row in KINDS.values()],
        "Types de combattants",
    ),
    Section(
        T("Attaques", "Attacks"),
        (NAME, APPROACH, EFFECT),
        [
            Line(
                (
                    row,
                    _elements(row.elements),
                    _notes(
                        row.hint,
                        row.nephilim_only and T("Nephilim seulement", "Nephilim only"),
                        row.simplified and T("combat simplifié", "simplified combat"),
                    ),
                )
            )
            for row in MANOEUVRES.values()
        ],
        "Attaques en mêlée",
    ),
    _guards(T("Défenses en mêlée", "Melee defences"), MELEE_GUARDS.values(), "Défenses en mêlée"),
    _guards(
        T("Défenses contre un tir", "Defences against a shot"), RANGED_GUARDS["tir"].values(), "Défenses à distance"
    ),
    _guards(
        T("Défenses contre un lancer", "Defences against a throw"),
        RANGED_GUARDS["lancer"].values(),
        "Défenses à distance",
    ),
    Section(
        T("Bonus et malus", "Bonuses and penalties"),
        (T("Situation"), EFFECT),
        [
            *(Line((row, row.hint)) for row in situations.SITUATIONS.values()),
            Line((T("Chaque défense déjà faite", "Each earlier defence"), SIGNED(n=situations.PER_DEFENCE))),
            Line(
                (
                    T("Visée", "Aiming"),
                    T("{n:+} par round, {rounds} rounds au plus", "{n:+} a round, for at most {rounds}")(
                        n=situations.AIM_PER_ROUND, rounds=situations.AIM_ROUNDS
                    ),
                )
            ),
            Line((T("Tir unique sans visée", "Single shot, unaimed"), SIGNED(n=situations.UNAIMED))),
            Line((T("Jusqu’au double de la portée", "Up to twice the range"), SIGNED(n=situations.LONG_RANGE))),
            Line((T("Chaque cible en plus", "Each further target"), SIGNED(n=situations.PER_CLOSE_TARGET))),
            *(
                Line(
                    (
                        T("{what}, à distance", "{what}, at range")(what=row),
                        joined([SIGNED(n=n) for n in row.among if n]),
                    )
                )
                for row in situations.HINDRANCES
            ),
        ],
        "Bonus et malus en mêlée",
    ),
    Section(
        T("Armes", "Weapons"),
        (NAME, PHYSICAL, MAGICAL, NOTES),
        [
            Line(
                (
                    row,
                    row.physical,
                    row.magical,
                    _notes(
                        row.family,
                        row.range and T("{n} m")(n=row.range),
                        row.magazine and T("{n} munition{n:s}", "{n} round{n:s}")(n=row.magazine),
                        *(FIRE_MODES[key] for key in row.fire_modes),
                        row.element and ELEMENTS[row.element],
                        row.enchanted and T("magique", "magical"),
                        row.piercing and T("transperce", "pierces"),
                    ),
                )
            )
            for row in WEAPONS.values()
        ],
        "Dommages des armes",
    ),
    Section(
        T("Munitions", "Ammunition"),
        (NAME, T("Dommages", "Damage"), T("Armes", "Weapons")),
        [
            Line((row, SIGNED(n=row.damage), joined([WEAPONS[key] for key in row.fits], T(" ; ", "; "))))
            for row in AMMUNITION.values()
        ],
        "Armes à feu et munitions",
    ),
    Section(
        T("Cadences de tir", "Fire modes"),
        (NAME, T("Malus par tir", "Penalty by shot"), T("Dommages", "Damage")),
        [Line((row, joined(row.penalties, " / "), SIGNED(n=row.burst))) for row in FIRE_MODES.values()],
        "Cadences de tir (armes à feu)",
    ),
    Section(
        T("Protections"),
        (NAME, PHYSICAL, MAGICAL, NOTES),
        [
            *(Line((row, row.physical, row.magical, row.family)) for row in (*ARMOURS.values(), *SHIELDS.values())),
            Line(
                (
                    T("Bouclier utilisé activement", "Shield actively used"),
                    SIGNED(n=ACTIVE_SHIELD),
                    SIGNED(n=ACTIVE_SHIELD),
                    "",
                )
            ),
            Line(
                (
                    T("Manteau élémentaire", "Elemental mantle"),
                    MANTLE,
                    MANTLE,
                    T("annule une arme du même élément", "cancels a weapon of the same element"),
                )
            ),
        ],
        "Armures et protections",
    ),
    Section(
        T("Effets magiques", "Magical effects"),
        (NAME, T("Type"), EFFECT),
        [Line((row, row.family, row.hint)) for row in EFFECTS.values()],
        "Effets magiques influençant le combat",
    ),
    Section(
        T("Sorts, invocations et formules", "Spells, invocations and formulas"),
        (NAME, SCIENCE, T("Donne", "Gives")),
        [Line((row, row.family, row.hint)) for row in SPELLS.values()],
        "Effets magiques influençant le combat",
    ),
    Section(
        T("Conséquences", "Consequences"),
        (NAME, T("Absorbe", "Absorbs"), T("Malus", "Penalty")),
        [Line((row, row.degrees, row.hint)) for row in CONSEQUENCES.values()],
        "Conséquences",
    ),
    Section(
        T("Paliers de Ka", "Ka thresholds"),
        (T("Ka"), T("Dommages (Feu), cases en plus (Terre)", "Damage (Fire), extra boxes (Earth)")),
        [
            Line((T("dès {n}", "from {n}")(n=ka), SIGNED(n=ka_steps(ka))), "peers")
            for ka in range(1, 30)
            if ka_steps(ka) > ka_steps(ka - 1)
        ],
        "Bonus de dommages Ka-Feu",
    ),
    rulings(RULINGS),
]
