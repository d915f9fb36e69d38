"""One attacker against one target: what stays the same from blow to blow, worked out once."""

from ...core.steps import Log, Rule, Term
from ...core.text import T
from ...interface import effects
from ...interface.effects import THEIRS, Bonus, Effect
from .effects import ATTACK_STATS, DEFENCE_STATS, EFFECTS
from .manoeuvres import CLASH, TAKE_IT
from .model import Attack, Scenario
from .weapons import BARE_HANDS, FIRE_MODES

SECTION = "Effets magiques influençant le combat"
EFFECT = Rule("effect", T("{what} {amount:+}"), "page", SECTION)
UNMET = effects.UNMET._replace(standing="page", section=SECTION)
DEFENDS_ONLY = Rule(
    "effect.idle", T("{what} : sans effet en attaque", "{what}: no effect when attacking"), "page", SECTION, "note"
)
ATTACKS_ONLY = Rule(
    "effect.idle", T("{what} : sans effet en défense", "{what}: no effect when defending"), "page", SECTION, "note"
)
SAME_FURY = Rule(
    "effect.idle",
    T("{what} : son bonus en force ne se cumule pas", "{what}: its forceful bonus does not stack"),
    "ruling",
    SECTION,
    "note",
)


class Engagement:
    """`first_shot` is the rank, in the whole action, of the first blow at this target."""

    __slots__ = (
        "_bonuses",
        "_reverse",
        "blows",
        "fire_mode",
        "first_shot",
        "guard",
        "manoeuvre",
        "rolls_defence",
        "s",
        "sums",
        "weapon",
    )

    def __init__(self, s: Scenario, first_shot: int = 0) -> None:
        self.s = s
        self.first_shot = first_shot
        self.manoeuvre = s.manoeuvre
        self.guard = s.guard
        self.weapon = s.attacker.weapon
        self.fire_mode = FIRE_MODES[s.attack.fire_mode]
        self.blows = self.manoeuvre.blows * s.attack.shots
        automatic = self.guard.id == "standard" and s.options.standard_defence == "automatic"
        self.rolls_defence = self.guard is not TAKE_IT and not automatic
        self.sums: dict[bool, tuple[int, int]] = {}
        """Kept by `damage`."""
        self._reverse: Engagement | None = None
        self._bonuses: dict[str, list[Term]] = {}
        for effect, bonuses, _ in self._borne():
            for bonus in bonuses:
                if not EFFECTS.unmet(bonus, s):
                    term = Term(EFFECT if effect.id else THEIRS, bonus.amount, effect)
                    self._bonuses.setdefault(bonus.stat, []).append(term)

    def bonuses(self, stat: str) -> list[Term]:
        """The effects that act on `stat` here."""
        return self._bonuses.get(stat, [])

    @property
    def reverse(self) -> "Engagement":
        """The defender's blow in return: a standard attack, undefended, bare-handed for lack of a melee weapon."""
        if self._reverse is None:
            s = self.s
            striker = s.defender if s.defender.weapon.handheld else s.defender._replace(weapon=BARE_HANDS)
            shared = tuple(key for key in s.situation if key == "poor_visibility")
            attack = Attack(CLASH.id if s.options.simplified else "standard", carried=s.defence.carried)
            self._reverse = Engagement(Scenario(striker, s.attacker, attack, situation=shared, options=s.options))
        return self._reverse

    def explain_idle_effects(self, log: Log) -> None:
        """A step for each chosen effect that does nothing here, with the reason."""
        for effect, bonuses, wrong_role in self._borne():
            if effect.id and not bonuses:
                log(wrong_role, what=effect)
            EFFECTS.explain(effect, bonuses, self.s, log, UNMET if effect.id else effects.UNMET)
        for term in self.bonuses("force")[1:]:
            log(SAME_FURY, what=term.what)

    def _borne(self) -> list[tuple[Effect, list[Bonus], Rule]]:
        """Each side's effects, with their bonuses in that side's role."""
        sides = ((self.s.attacker, ATTACK_STATS, DEFENDS_ONLY), (self.s.defender, DEFENCE_STATS, ATTACKS_ONLY))
        return [
            (effect, [bonus for bonus in effect.acts if bonus.stat in stats], wrong_role)
            for combatant, stats, wrong_role in sides
            for effect in map(EFFECTS.__getitem__, combatant.effects)
        ]


def engagements(s: Scenario) -> list[Engagement]:
    """One per target, in firing order."""
    found = [Engagement(s)]
    for target in s.targets:
        found.append(Engagement(s.against(target), found[-1].first_shot + found[-1].blows))
    return found
