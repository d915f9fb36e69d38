"""The tests that a fight adds, and the Hero Point that rolls one again."""

from functools import lru_cache

from ....core.steps import Log, Rule, Term
from ....core.table import Die, Option
from ....core.text import T, Text
from .. import rolling, situations, skills
from ..contest import FUMBLE, Reading
from ..model import AVERAGE, Combatant, Options
from ..rolling import Roller, Side
from . import gear
from .records import Arena

RESILIENCE = Die("resilience", T("Endurance", "Resilience"), 100)
TEST = Die("test", T("Test"), 100)
HERO_ROLL = Die("hero_roll", T("Relance héroïque", "Heroic second roll"), 100)
DICE = (RESILIENCE, TEST, HERO_ROLL)
HERO_POINT, PULL_OUT = "hero_point", "pull_out"
RESILIENCE_PER_CON = 5

YES, NO = "yes", "no"
_ANSWERS = (Option(YES, T("Oui", "Yes")), Option(NO, T("Non", "No")))
SPENT = Rule(
    "hero_point", T("{who} dépense un Point d’Héroïsme", "{who} spends a Hero Point"), "unverified", kind="note"
)
CAPPED = Rule("resilience_cap", T("Plafond de CON × 5 {amount:+} %", "Capped at CON × 5 {amount:+}%"), "gm")

NAMES = {
    "resilience": RESILIENCE.label,
    "acrobatics": T("Acrobatie", "Acrobatics"),
    "athletics": skills.ATHLETICS,
    "dodge": T("Esquive", "Dodge"),
    "unarmed": T("Bagarre", "Unarmed"),
    "riding": T("Équitation", "Riding"),
    "persistence": T("Persévérance", "Persistence"),
    "first_aid": T("Premiers Soins", "First Aid"),
    "skill": T("Compétence d’arme", "Weapon skill"),
}
_NOBODY: dict[Side, str] = {"attacker": "", "defender": ""}
_MENTAL = ("resilience", "persistence", "first_aid")


def score(who: Combatant, key: str) -> int:
    """A skill as the sheet gives it, or else its base."""
    stated: int | None = getattr(who, key)
    if stated is not None:
        return stated
    dex, power = who.dex or AVERAGE, who.pow or AVERAGE
    bases = {"resilience": who.con + power, "acrobatics": dex, "riding": dex + power, "persistence": 10 + 2 * power}
    return (bases | {"first_aid": who.int or AVERAGE}).get(key, who.skill)


def resilience_cap(who: Combatant, options: Options) -> int:
    return min(0, RESILIENCE_PER_CON * who.con - score(who, "resilience")) if options.resilience_cap else 0


def agrees(arena: Arena, key: str, question: Text, proposed: bool, owner: str) -> bool:
    return arena.table.choose(key, question, _ANSWERS, YES if proposed else NO, owner) == YES


def spends_hero_point(arena: Arena, fighter_id: str, question: Text, vital: bool, asked: bool = True) -> bool:
    """Left to itself, a fighter spends one only when it is `vital`. Unless `asked`, nobody is waited for."""
    fighter = arena[fighter_id]
    if not fighter.sheet.hero_points:
        return False
    text = T("{who} : {question} (Points d’Héroïsme : {n})", "{who}: {question} (Hero Points: {n})")
    if not agrees(
        arena,
        HERO_POINT,
        text(who=fighter.name, question=question, n=fighter.sheet.hero_points),
        vital,
        fighter_id if asked else "",
    ):
        return False
    arena.log(SPENT, who=fighter.name)
    arena.set_sheet(fighter_id, hero_points=fighter.sheet.hero_points - 1)
    return True


class FightRoller(Roller):
    """A command may hold several attacks, so each die is the next of its kind, unless the table counts the blows.

    `unattended` waits for nobody.
    """

    def __init__(self, arena: Arena, attacker: str, defender: str = "", unattended: bool = False) -> None:
        self.arena, self.table, self.log, self.options = arena, arena.table, arena.log, arena.scene.options
        self.numbered = arena.table.counts_blows
        self.owners = _NOBODY if unattended else {"attacker": attacker, "defender": defender or attacker}

    def failed(self, reading: Reading, die: Die, side: Side, name: Text | None) -> Reading:
        owner = self.owners[side]
        if not owner or die is HERO_ROLL or not self.arena.fighters[owner].sheet.hero_points:
            return reading
        vital = die is RESILIENCE
        asked = vital or reading.level == FUMBLE or self.options.offer_hero_points
        question = T("relancer ce {roll} ?", "roll this {roll} again?")(roll=reading.roll)
        if spends_hero_point(self.arena, owner, question, vital, asked):
            return self.test(HERO_ROLL, side, reading.skill, name or die.label)
        return reading


class AskingRoller(FightRoller):
    """For an attacker who decides about an impaling weapon once it is in the wound."""

    def pulls_out(self) -> bool:
        owner = self.owners["attacker"]
        question = T("L’arme de {who} empale : la retirer ?", "{who}’s weapon impales: pull it out?")
        return agrees(self.arena, PULL_OUT, question(who=self.arena[owner].name), True, owner)


def rating(arena: Arena, fighter_id: str, key: str, modifier: int = 0) -> int:
    """What a fighter rolls against in a test of `key`, with its steps."""
    fighter = arena.fighters[fighter_id]
    posture = gear.view(arena, fighter).posture
    named = fighter.terms() if fighter.modifiers or fighter.sheet.effects else ()
    return (_known_rating if arena.quiet else _rating)(posture, key, named, modifier, arena.log)


def _rating(posture: gear.Posture, key: str, named: tuple[Term, ...], modifier: int, log: Log) -> int:
    who, options = posture.who, posture.options
    if getattr(who, key) is None and key not in ("athletics", "dodge", "unarmed"):
        log(skills.BASE_SCORE, what=NAMES[key])
    terms = [*named, Term(skills.MODIFIER, modifier)]
    if key in _MENTAL:
        terms.append(Term(skills.IMPALED, situations.IMPALED * who.impaled))
        terms.append(Term(CAPPED, resilience_cap(who, options) if key == "resilience" else 0))
        return log.sum([Term(skills.SKILL, score(who, key), NAMES[key]), *terms])
    legs = [situations.CONDITIONS[key] for key in ("both_legs", "one_leg") if key in who.conditions]
    terms += [skills.term(skills.CONDITION, row.dodge, row, options) for row in legs[:1]]
    if "grappled" in who.conditions:
        terms.append(skills.term(skills.CONDITION, "grappled", situations.CONDITIONS["grappled"], options))
    base = (
        skills.athletics(who, options, log)
        if key == "athletics"
        else skills.plain_skill(who, score(who, key), NAMES[key], options, log)
    )
    return base + log.sum(terms)


_known_rating = lru_cache(maxsize=2048)(_rating)
_DIE_OF = {key: TEST._replace(label=label) for key, label in NAMES.items()}
_DIE_OF |= {"resilience": RESILIENCE, "athletics": rolling.ATHLETICS}


def passes(arena: Arena, fighter_id: str, key: str, modifier: int = 0, unattended: bool = False) -> bool:
    name = (
        None if arena.quiet else T("{skill} de {who}", "{who}’s {skill}")(skill=NAMES[key], who=arena[fighter_id].name)
    )
    skill = rating(arena, fighter_id, key, modifier)
    return FightRoller(arena, fighter_id, "", unattended).test(_DIE_OF[key], "attacker", skill, name).succeeds
