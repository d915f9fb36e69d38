"""A round as it is told: the order and its reason, each turn, and what happens between them."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..calculator.scenario import ROLES
from ..core.fields import Json
from ..core.steps import Log, Step
from ..core.table import Prompt, Waiting
from ..core.text import Lang, T, Text, joined, say
from ..interface.arena import Fighter
from ..interface.round import Acting, Action
from .bout import Bout, following
from .play import Witness, leader_of, play_round
from .table import RoundTable

_THEN = T(" ; ", "; ")
_RANKED = T("{who} ({why})")
_BEFORE = T("{first} agit avant {second}", "{first} acts before {second}")
_TOGETHER = T("{first} et {second} agissent en même temps", "{first} and {second} act at the same time")
_ALONE = T("{first} agit seul", "{first} acts alone")
_NOBODY_ACTS = T("Personne ne peut agir", "Nobody can act")
_BY_LOT = T("à égalité, le sort en a décidé", "on a tie, lots were drawn")
_INITIATIVE = T("initiative {n}")
_OUT = T("{who} {n:est|sont} hors de combat", "{who} {n:is|are} out of the fight")
_WOUNDED = T("{who} {n:subit|subissent} des dommages", "{who} {n:takes|take} damage")
_UNHURT = T("Personne n’est blessé ce round", "Nobody is hurt this round")


class Moment(NamedTuple):
    """An action, or without one what happens between two."""

    side: int | None
    action: Action | None
    scenario: Any
    """For an attack, the calculator's scenario that it amounts to."""
    summary: list[Text]
    steps: list[Step]
    prompts: list[tuple[int, Prompt]]
    """Each with the side whose list it is in."""
    report: Json


class Chronicle(Witness):
    """Plays a bout's round. With `waits`, it stops at the first die that needs a person, and is not `complete`."""

    def __init__(self, bout: Bout, lang: Lang, waits: Callable[[str, Prompt], bool] | None = None) -> None:
        self.bout, self.lang, self.table = bout, lang, RoundTable(bout, waits)
        self.arena = bout.arena(bout.schooled(lang), self.table, Log())
        self.moments: list[Moment] = []
        self.order: list[int] = []
        self.reason: Text | None = None
        self.simultaneous = False
        self._begun: tuple[int | None, Action | None, Any] = None, None, None
        self._noted = [0, 0, 0, 0]
        self._idle = False
        try:
            self.leader, self.complete = play_round(bout, self.arena, bout.facing.tactics, leader_of(bout), self), True
        except Waiting:
            self.leader, self.complete = None, False
        self._note()

    def ordered(self) -> None:
        arena, plans, ids = self.arena, self.bout.plans, self.bout.ids
        queue = arena.queue()
        ranked = [arena[key] for key in sorted(queue, key=queue.__getitem__) if plans.rules.in_fight(arena[key])]
        whys = [self._why(me) for me in ranked]
        named = [_RANKED(who=me.name, why=why) for me, why in zip(ranked, whys, strict=True)]
        self.order = [ids.index(me.id) for me in ranked]
        self.simultaneous = plans.rules.simultaneous and arena.tied(*ids)
        if len(ranked) < 2:
            self.reason = _ALONE(first=named[0]) if ranked else _NOBODY_ACTS
        elif self.simultaneous:
            self.reason = _TOGETHER(first=named[0], second=named[1])
        else:
            tie = (_BY_LOT if arena.tied(*ids) else plans.tie_break) if whys[0] == whys[1] else None
            self.reason = joined([_BEFORE(first=named[0], second=named[1]), *([tie] if tie else [])], _THEN)
        self._note()

    def begins(self, action: Action, acting: Acting, idle: bool) -> None:
        self._note()
        self.table.actor, self._idle = acting.me.id, idle
        if not idle:
            self._begun = self.bout.ids.index(acting.me.id), action, action.scenario and action.scenario(acting)

    def ends(self) -> None:
        self._note()
        self.table.actor, self._idle = None, False

    def verdict(self) -> Text:
        rules, fighters = self.bout.plans.rules, [self.arena[key] for key in self.bout.ids]
        out = [me.name for me in fighters if not rules.in_fight(me)]
        hurt = [me.name for me in fighters if rules.in_fight(me) and me.id in self.arena.wounded]
        said = [
            text(who=joined(who, T(" et ", " and ")), n=len(who))
            for text, who in ((_OUT, out), (_WOUNDED, hurt))
            if who
        ]
        return joined(said, _THEN) if said else _UNHURT

    def following(self) -> dict[str, Json]:
        return following(self.bout, self.arena, self.leader)

    def result(self) -> dict[str, Json]:
        """What `resolve_round` answers."""
        bout, arena, lang = self.bout, self.arena, self.lang
        after = self.following()
        for role in ROLES:
            kept = {key: after[role].pop(key) for key in ("state", "tactic")}
            after[role] = bout.plans.reported(after[role], arena.scene.options) | kept
        fates = list(zip(ROLES, bout.ids, strict=True))
        return {
            "round": bout.scene.round,
            "order": {
                "actors": [ROLES[side] for side in self.order],
                "simultaneous": self.simultaneous,
                "text": say(self.reason, lang),
            },
            "turns": [self.told(moment) for moment in self.moments if moment.action],
            **{f"{role}_out": not bout.plans.rules.in_fight(arena[key]) for role, key in fates},
            **{f"{role}_wounded": key in arena.wounded for role, key in fates},
            "verdict": self.verdict().render(lang),
            "rolls": self.table.rolls(),
            "choices": self.table.choices(),
            "steps": [step.to_json(lang) for step in arena.log.steps],
            "next": after,
        }

    def told(self, moment: Moment) -> dict[str, Json]:
        return {
            "actor": None if moment.side is None else ROLES[moment.side],
            "action": moment.action and moment.action.id,
            "verdict": joined(moment.summary, ". ").render(self.lang),
            "steps": [step.to_json(self.lang) for step in moment.steps],
            **moment.report,
        }

    def _why(self, me: Fighter[Any, Any]) -> Text:
        plans = self.bout.plans
        return plans.priority(self.arena, me) or _INITIATIVE(n=plans.rules.card(self.arena, me).initiative)

    def _note(self) -> None:
        """Close the moment under way, with all that was said and asked since the last."""
        arena, table = self.arena, self.table
        lists: list[Any] = [
            arena.summary,
            arena.log.steps,
            list(zip(table.sides, table.prompts, strict=True)),
            arena.reports,
        ]
        summary, steps, prompts, reports = (each[start:] for each, start in zip(lists, self._noted, strict=True))
        self._noted = [len(each) for each in lists]
        side, action, scenario = self._begun
        self._begun = None, None, None
        if action or prompts or (not self._idle and (summary or any(step.rule.id != "round" for step in steps))):
            struck = reports[0] if reports else {"blows": [], "hit": False, "damage": 0} if scenario else {}
            self.moments.append(Moment(side, action, scenario, summary, steps, prompts, struck))
