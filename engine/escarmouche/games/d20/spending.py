"""What an attack uses up on each side, and the conditions that it leaves. Hit points are for `health`."""

from . import contest, saves
from .contest import Contest
from .damage import harmful
from .manoeuvres import SAVE
from .model import Combatant, Scenario


def paying(who: Combatant, points: int = 1) -> Combatant:
    return who._replace(discipline=who.discipline_left - points) if points else who


def attacker_after(s: Scenario) -> Combatant:
    cancels = s.attack.discipline and not contest.unseeing(s) and contest.attack_check(s).spends_discipline
    who = paying(s.attacker, cancels + (s.attack.aim == "discipline"))
    return who.losing("aiming") if s.manoeuvre.strike else who


def defender_after(s: Scenario, result: Contest) -> Combatant:
    who = s.defender
    if s.manoeuvre.opposed and not contest.unseeing(s):
        who = paying(who, s.defence.discipline and contest.defence_check(s).spends_discipline).losing("prepared")
    if (s.manoeuvre is SAVE and not saves.cannot_save(s)) or (s.manoeuvre.strike and result.hit and harmful(s)):
        who = who.losing("fragile")
    return who.gaining(*s.attack.inflicts) if result.hit and s.attack.inflicts else who
