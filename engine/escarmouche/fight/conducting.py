"""A fight's conduct at the table: the actions that set it, and its automatic fighters playing by it.

What weighs the odds is imported only by a fight that has a conduct, so that the page's first screen does not load it.
"""

from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from ..core.fields import Json
from ..core.forms import settle
from ..core.groups import Group
from ..core.text import T, Text, joined
from ..interface.arena import Arena, Fighter
from ..interface.conduct import CHOICES, TITLE, USUAL, Conduct
from ..interface.pickers import Several
from ..interface.round import Acting, Action, Order, parameters
from ..interface.turns import camps
from . import circumstances
from .records import CONDUCT, OWN_CONDUCT, Rules

if TYPE_CHECKING:
    from ..conduct.policy import Policy


class Adopting(NamedTuple):
    targets: tuple[str, ...]


class Stage:
    """An arena whose fighters wear the habits of their conduct while they act or are struck. No sheet keeps those."""

    def __init__(self, rules: Rules, arena: Arena[Any, Any], everyone: bool = False) -> None:
        """Played fighters are left as they are, unless nobody is there to ask: `everyone`."""
        self.rules, self.arena, self.everyone = rules, arena, everyone
        self.policy: Policy | None = None
        self._worn: dict[str, tuple[Fighter[Any, Any], Fighter[Any, Any]]] = {}
        if arena.scene.conduct or any(me.conduct for me in arena.fighters.values()):
            from ..conduct import policy

            self.policy = policy.Policy(rules, arena.scene, arena.fighters)

    def _dressed(self, key: str) -> Fighter[Any, Any]:
        """It keeps its last choices, which may be the game master's."""
        me = self.arena[key]
        if self.policy and key not in self._worn and self.policy.conduct(me).tactics != USUAL:
            dressed = self.policy.dressed(me)
            now = dressed._replace(played=me.played, remembered={**dressed.remembered, **me.remembered})
            self._worn[key], self.arena.fighters[key] = (me, now), now
        return self.arena[key]

    def dress(self, action: Action, acting: Acting, params: Json = None) -> Acting:
        """The actor of a turn or of an attack, and whoever its parameters name."""
        if not (self.policy and acting.me and (action.by == "turn" or action.scenario)):
            return acting
        for key in (acting.me.id, *_words(params)):
            if key in self.arena.fighters and (self.everyone or not self.arena[key].played):
                self._dressed(key)
        return acting._replace(me=self.arena[acting.me.id])

    def undress(self) -> None:
        fighters = self.arena.fighters
        for key, (was, worn) in self._worn.items():
            assert self.policy
            if (now := fighters[key]) is not worn:
                habits = {
                    name: getattr(was.sheet, name) for name in (*self.policy.sense.attack, *self.policy.sense.defence)
                }
                sheet = was.sheet if now.sheet is worn.sheet else now.sheet._replace(**habits)
                was = now._replace(
                    sheet=sheet, remembered=was.remembered if now.remembered is worn.remembered else now.remembered
                )
            fighters[key] = was
        self._worn.clear()

    def order(self, me: Fighter[Any, Any], seed: object) -> Order:
        """What the acting fighter does."""
        rules, arena, policy = self.rules, self.arena, self.policy
        if policy is None:
            return rules.automatic(arena, me, rules.target(arena, me))
        return policy.order(arena, policy.dressed(me), policy.target(arena, me, Random(str(seed)).random))

    def proposed(self) -> Order | None:
        """The order of an automatic fighter whose turn it is, the same each time that it is asked."""
        scene = self.arena.scene
        me = self.arena.fighters.get(scene.acting or "")
        me = self._worn[me.id][0] if me and me.id in self._worn else me
        return self.order(me, (scene.name, scene.round, me.id)) if self.policy and me and not me.played else None

    def opening(self, action: Action, acting: Acting) -> Json:
        """The parameters that an action starts from, once its actor is dressed. An attack's target is the conduct's."""
        draft = circumstances.opening(self.rules, action, acting)
        order = self.proposed() if action.by == "turn" and action.scenario else None
        if not (self.policy and order and order.action == action.id):
            return draft
        was = self._worn.get(acting.me.id, (acting.me,))[0]
        if "attack" not in was.remembered or self.policy.drill(was).attack.tactic:
            return circumstances.pinned(action, acting, action.params.dump(order.params))
        aimed = draft | {"target": order.params.target}
        return (
            draft if aimed == draft else settle(lambda raw: action.params.read(raw, "", acting), aimed, draft).effective
        )

    def drafting(self, action: Action, acting: Acting, params: Json) -> tuple[Acting, Json]:
        """Dress those whom an action involves. Without a conduct, parameters that are left out stay so."""
        if params is None and self.policy and action.scenario and self.rules.target(self.arena, acting.me):
            params = self.opening(action, self.dress(action, acting))
        return self.dress(action, acting, params), params


def _words(value: Json) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _words(item)


def stated(conduct: Conduct) -> list[Text]:
    """The choices that it makes itself."""
    said = [
        T("{label} : {row}", "{label}: {row}")(label=label, row=row)
        for key, (label, rows) in CHOICES.items()
        for row in rows
        if row.id == getattr(conduct, key)
    ]
    return said + [T("Chef", "Leader")] * conduct.leader


def _tell(arena: Arena[Any, Any], parts: list[Text]) -> None:
    told = joined(parts or [T("comme d’habitude", "as usual")], T(" ; ", "; "))
    arena.tell(T("{title} — {what}")(title=TITLE, what=told))


def _forget(arena: Arena[Any, Any], fighters: list[Fighter[Any, Any]]) -> None:
    """A form starts from the new conduct, and not from the last attack."""
    for me in fighters:
        if not me.played and "attack" in me.remembered:
            arena.put(me._replace(remembered={key: each for key, each in me.remembered.items() if key != "attack"}))


def set_conduct(arena: Arena[Any, Any], conduct: Conduct) -> None:
    before, now = arena.scene.conduct or Conduct(), conduct.amending(None)
    arena.set_scene(arena.scene._replace(conduct=None if now == Conduct() else now))
    _forget(arena, [me for me in arena if now.of(me.side)[:2] != before.of(me.side)[:2]])
    sides = [T("{side} ({what})")(side=each.side, what=stated(each)) for each in now.sides]
    _tell(arena, [*stated(now), *sides])


def _set_own(acting: Acting) -> None:
    arena, me, own = acting
    now = arena.put(me._replace(conduct=None if own == Conduct() else own))
    _forget(arena, [now] * (own[:2] != (me.conduct or Conduct())[:2]))
    _tell(arena, [T("{who} ({what})")(who=me.name, what=stated(own) or T("comme son camp", "as its side"))])


def by_side(conduct: Conduct | None, sides: list[str]) -> Conduct:
    """With an entry for each side, as a form needs it."""
    whole = conduct or Conduct()
    own = {each.side: each for each in whole.sides}
    return whole._replace(sides=tuple(own.get(side, Conduct(side=side)) for side in sides))


def _adopt(rules: Rules, acting: Acting) -> None:
    from ..conduct.hints import better
    from ..conduct.policy import Policy

    arena, policy = acting.arena, Policy(rules, acting.arena.scene, acting.arena.fighters)
    told: dict[str, tuple[Text, list[str]]] = {}
    for me in map(arena.__getitem__, acting.params.targets):
        if hint := better(policy, me):
            sheet = rules.sheet.parse(rules.sheet.dump(me.sheet._replace(**dict(hint.values))), "sheet")
            rules.edited(arena, arena.put(me._replace(sheet=sheet)), me)
            _forget(arena, [arena[me.id]])
            told.setdefault(hint.label.render("en"), (hint.label, []))[1].append(me.name)
    for label, names in told.values():
        arena.tell(T("{names} : nouvelle habitude, {what}", "{names}: new habit, {what}")(names=names, what=label))
    if not told:
        arena.tell(T("Aucune habitude à changer", "No habit to change"))


def actions(rules: Rules) -> list[Action]:
    def form(group: Group[Conduct]) -> Group[Conduct]:
        return parameters(Conduct, list(group.fields.values()))

    targets = Several("targets", T("Combattants", "Fighters"), lambda acting, me: True)
    return [
        Action(
            "conduct",
            TITLE,
            lambda acting: set_conduct(acting.arena, acting.params),
            form(CONDUCT),
            "fight",
            hint=T(
                "Pour les combattants automatiques, et pour « Qui gagne ? ».",
                "For the automatic fighters, and for “Who wins?”.",
            ),
            draft=lambda acting: by_side(acting.arena.scene.conduct, camps(acting.arena)),
        ),
        Action("own_conduct", TITLE, _set_own, form(OWN_CONDUCT), "fighter", draft=lambda acting: acting.me.conduct),
        Action(
            "adopt",
            T("Adopter une meilleure habitude", "Adopt a better habit"),
            lambda acting: _adopt(rules, acting),
            parameters(Adopting, [targets]),
            "fight",
            listed=False,
        ),
    ]
