"""What a simulation has played, in words, and the habits that it finds far worse than they could be."""

from itertools import islice
from typing import Any

from ..conduct.hints import better
from ..conduct.policy import Anyone, Policy
from ..core.text import Lang, T, Text, joined, say
from ..interface.conduct import CHOICES, SENSIBLE
from .progress import Progress, Work

MOST_SORTS = 12
MOST_NAMED = 3

_OF = T("{who} : {what}", "{who}: {what}")
_LED = T("{side} a pour chef {who}", "{side} is led by {who}")
_NO_LEADER = T("{side} n’a pas de chef", "{side} has no leader")
_POOR = T("{who} : {why}.", "{who}: {why}.")
_ALREADY = T("{who} : {why}. Le jeu sensé la prend déjà.", "{who}: {why}. Sensible play already takes it.")


def _names(fighters: list[Anyone]) -> Text:
    names = [me.name for me in fighters]
    return joined(names if len(names) <= MOST_NAMED else [names[0], "…", names[-1]])


def assumptions(policy: Policy, lang: Lang) -> list[str]:
    """One for each choice that all make alike. Otherwise it names the sides, or the fighters, that make each."""
    said: list[Text] = []
    everyone = [me for members in policy.members.values() for me in members]
    for key, (_, rows) in CHOICES.items():
        asked = [me for me in everyone if key != "spending" or policy.conduct(me).tactics == SENSIBLE]
        for row in rows:
            alike = [me for me in asked if getattr(policy.conduct(me), key) == row.id]
            if alike and row.hint and (row.id != "end" or len(alike) < len(everyone)):
                said.append(row.hint if len(alike) == len(everyone) else _OF(who=_whom(policy, alike), what=row.hint))
    for side, members in policy.members.items():
        if any(policy.conduct(me).morale == "break" for me in members):
            leaders = [me.name for me in members if me.id == policy.leader(side)]
            said.append((_LED if leaders else _NO_LEADER)(side=side, who=leaders))
    return [say(text, lang) for text in said]


def _whom(policy: Policy, fighters: list[Anyone]) -> Text:
    ids = {me.id for me in fighters}
    sides = [side for side, members in policy.members.items() if all(me.id in ids for me in members)]
    rest = [me for me in fighters if me.side not in sides]
    return joined([*sides, *([_names(rest)] if rest else ())])


def poor_habits(policy: Policy, lang: Lang) -> Work[list[dict[str, Any]]]:
    """Of those who play their own habit. Each line's `command` adopts the better one in the fight."""
    alike: dict[tuple[Any, ...], list[Anyone]] = {}
    for me in [me for members in policy.members.values() for me in members if policy.rules.in_fight(me)]:
        alike.setdefault((me.side, policy.sort(me), policy.conduct(me).tactics), []).append(me)
    lines = []
    for fighters in islice(alike.values(), MOST_SORTS):
        if hint := better(policy, fighters[0]):
            ids, taken = [me.id for me in fighters], set(hint.values) <= set(policy.drill(fighters[0]).attack.values)
            text = (_ALREADY if taken else _POOR)(who=_names(fighters), why=hint.why)
            command = {"action": "adopt", "params": {"targets": ids}}
            lines.append({"fighters": ids, "label": say(hint.label, lang), "text": say(text, lang), "command": command})
        yield Progress(0)
    return lines
