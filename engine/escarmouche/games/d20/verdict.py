"""An action in one line."""

from ...core.text import T, Text, joined
from ...interface.names import target_name
from .action import MASSIVE_ENDS, PUSH_ENDS, Blow, Played
from .conditions import CONDITIONS
from .damage import harmful
from .manoeuvres import SAVE
from .model import Combatant, Scenario

_DAMAGE = T("{n} dégât{n:s}", "{n} damage")
_THEN = T(" ; ", "; ")


def verdict(s: Scenario, played: Played) -> Text:
    lines = [_blow(s, blow) for blow in played.blows]
    if s.targets:
        named = T("{who} — {verdict}")
        pairs = enumerate(zip(played.blows, lines, strict=True))
        return joined([named(who=target_name(blow.before, index), verdict=line) for index, (blow, line) in pairs], ". ")
    if played.counter:
        counter = T("contre-attaque : {hurt}", "counter-attack: {hurt}")
        lines.append(counter(hurt=suffered(played.counter, s.attacker, played.attacker)))
    return joined(lines, _THEN)


def suffered(damage: int, before: Combatant, after: Combatant) -> Text:
    """Some damage, and where it leaves its victim."""
    if not damage:
        return T("aucun dégât", "no damage")
    parts = [_DAMAGE(n=damage)]
    if after.state == "dead":
        parts.append(T("mort", "dead"))
    elif before.out:
        parts.append(T("un échec de survie", "one survival failure"))
    elif after.out:
        parts.append(T("à 0 PV, hors de combat", "at 0 HP, out of the fight"))
    elif after.life is not None:
        parts.append(T("reste {n} PV", "{n} HP left")(n=after.life))
    return joined(parts)


def _blow(s: Scenario, blow: Blow) -> Text:
    if blow.pushed:
        return T("La cible est {end}", "The target is {end}")(end=PUSH_ENDS[blow.pushed])
    parts = [_opening(s, blow)]
    if harmful(s) and (blow.contest.hit or s.manoeuvre is SAVE):
        hurt = suffered(blow.damage, blow.before, blow.after)
        parts = [T("{opening} : {hurt}", "{opening}: {hurt}")(opening=parts[0], hurt=hurt)]
    if blow.massive == "wound":
        parts.append(MASSIVE_ENDS["wound"].label)
    if blow.contest.hit:
        parts += [CONDITIONS[key].label for key in s.attack.inflicts]
    return joined(parts, _THEN)


def _opening(s: Scenario, blow: Blow) -> Text:
    if s.manoeuvre is SAVE:
        return T("Sauvegarde ratée", "Save failed") if blow.contest.hit else T("Sauvegarde réussie", "Save made")
    if blow.contest.hit:
        return T("Critique", "Critical") if blow.contest.critical else T("Touché", "Hit")
    if not (blow.attack and blow.defence):
        return T("Raté", "Miss")
    if blow.attack.roll == 1:
        return T("Raté, avec une complication", "Miss, with a complication")
    return T("Raté ({attack} contre {defence})", "Miss ({attack} against {defence})")(
        attack=blow.attack.total, defence=blow.defence.total
    )
