"""Any run of actions, undos, overrulings, exports and imports keeps a fight whole, in every game that has a round."""

import json
from importlib.util import find_spec
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from escarmouche import Fight, InputError, games, simulate
from escarmouche.bridge.fight import CALLS
from escarmouche.core.forms import walk

SYSTEMS = [system for system in games.NAMES if find_spec(f"escarmouche.games.{system}.round")]
SEEDS = st.integers(0, 2**32)


def sheets(system):
    return [preset["sheet"] for preset in CALLS["catalogue"]({"system": system}, "fr")["presets"]]


def fiddle(draft, control, random):
    """Change one control, as a person could on the page."""
    options = [
        option["id"] for option in control.get("options", ()) if "forbidden" not in option and option["id"] != "*"
    ]
    if control["widget"] == "list":
        value = [*control["value"], control["fresh"]]
    elif options:
        many = isinstance(control["value"], list)
        value = random.sample(options, min(len(options), 2)) if many else random.choice(options)
    elif control["widget"] == "flag":
        value = not control["value"]
    elif control["widget"] == "number":
        value = max(control["min"], min(control["max"], random.choice([-3, 0, 1, 2, 3, 7])))
    else:
        return
    *above, last = control["path"].split(".")
    for key in above:
        draft = draft[int(key)] if isinstance(draft, list) else draft.setdefault(key, {})
    draft[int(last) if isinstance(draft, list) else last] = value


class Evening(RuleBasedStateMachine):
    """The model is what a page keeps: the stored entries, the cards merged from each reply, and each state seen."""

    system = ""

    @initialize(seed=SEEDS)
    def prepare(self, seed):
        random = Random(seed)
        self.fight = Fight(self.system)
        self.store, self.cards, self.states = self.fight.save(), {}, [self.fight.save(history=False)]
        for side in "ABAB":
            params = {"sheet": random.choice(sheets(self.system)), "side": side, "played": random.random() < 0.3}
            self.send({"action": "join", "params": params}, random)
        self.send({"action": "start"}, random)

    def send(self, command, random):
        reply = self.fight.send({"seed": random.getrandbits(32)} | command)
        while reply["status"] == "waiting":
            prompt, command = reply["prompts"][-1], reply["command"]
            given = command[prompt["part"]].setdefault(prompt["key"], [])
            given += [None] * (prompt["index"] + 1 - len(given))
            given[prompt["index"]] = random.choice(prompt["options"])["id"] if "options" in prompt else None
            reply = self.fight.send(command)
        self.states[self.fight.cursor :] = [self.fight.save(history=False)]
        self.receive(reply)

    def receive(self, reply):
        persist, view = json.loads(json.dumps([reply["persist"], reply["view"]]))
        assert persist["revision"] == self.store["revision"] + 1
        if "put" in persist:
            self.store["entries"][persist["index"] :] = [persist["put"]]
        self.store |= {"cursor": persist["cursor"], "revision": persist["revision"]}
        self.cards = {key: view["cards"].get(key) or self.cards[key] for key in view["fighters"]}

    def fill(self, actions, actor, random):
        """Whatever a form accepts, the fight accepts, but for a shot with an empty gun."""
        if open_ones := [action["id"] for action in actions if not action["forbidden"]]:
            action = random.choice(open_ones)
            preview = self.fight.preview(action, actor)
            for _ in range(random.randrange(5) if preview["controls"] else 0):
                draft = json.loads(json.dumps(preview["effective"]))
                fiddle(draft, random.choice(list(walk(preview["controls"]))), random)
                preview = self.fight.preview(action, actor, draft)
            if not preview["errors"]:
                self.send({"action": action, "actor": actor, "params": preview["effective"]}, random)

    @precondition(lambda self: self.fight.state.scene.acting)
    @rule(seed=SEEDS, kind=st.sampled_from(["auto", "attack", "attack", "any"]))
    def take_a_turn(self, seed, kind):
        if kind == "auto":
            self.send({"action": "auto"}, Random(seed))
        else:
            actions = [action for action in self.fight.view()["actions"] if kind in ("any", action["id"])]
            self.fill(actions, None, Random(seed))

    @precondition(lambda self: self.cards)
    @rule(seed=SEEDS)
    def touch_a_fighter(self, seed):
        random = Random(seed)
        actor = random.choice(list(self.cards))
        self.fill(self.fight.fighter(actor)["actions"], actor, random)

    @rule(seed=SEEDS)
    def run_the_fight(self, seed):
        self.fill(self.fight.view()["fight_actions"], None, Random(seed))

    @precondition(lambda self: self.fight.cursor)
    @rule(seed=SEEDS)
    def overrule(self, seed):
        command = self.fight.review()["command"]
        self.send(command | {"rolls": {}, "seed": seed}, Random(seed))

    @rule(steps=st.sampled_from([-2, -1, 1, 2]))
    def rewind(self, steps):
        for _ in range(abs(steps)):
            if self.fight.view()["can_undo" if steps < 0 else "can_redo"]:
                self.receive(self.fight.undo() if steps < 0 else self.fight.redo())
            else:
                with pytest.raises(InputError):
                    self.fight.undo() if steps < 0 else self.fight.redo()

    @rule()
    def reload(self):
        view = self.fight.view()
        assert self.fight.save() == self.store
        assert Fight.from_link(self.fight.link()).view()["cards"] == view["cards"]
        self.fight = Fight.load(json.dumps(self.store))
        assert self.fight.view() == view

    @invariant()
    def is_whole(self):
        view = self.fight.view()
        assert self.fight.save(history=False) == self.states[self.fight.cursor]
        assert view["cards"] == self.cards
        assert len(set(view["order"])) == len(view["order"])
        assert set(view["order"]) <= set(view["fighters"])
        assert view["acting"] == (view["order"][0] if view["round"] and view["order"] else None)


@pytest.mark.parametrize("system", SYSTEMS)
def test_any_run_keeps_the_fight_whole(system):
    quick = settings(
        max_examples=8,
        stateful_step_count=40,
        phases=[Phase.generate],  # Shrinking a run takes minutes.
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(type("Evening", (Evening,), {"system": system}), settings=quick)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_headless_fight_is_repeatable_and_leaves_its_state_alone(system):
    fight = Fight(system)
    for index, sheet in enumerate(sheets(system)):
        fight.join(sheet, "AB"[index % 2])
    saved = fight.save()
    first, second = (simulate(fight, method="tracker", fights=2, seed=3, balance=False) for _ in range(2))
    assert first == second and not first["stalemate"]["chance"]
    assert fight.save() == saved


def test_a_headless_fight_between_the_invulnerable_stops():
    fight = Fight()
    for side in "AB":
        fight.join({"skill": 5, "effects": ["armure_invincible"]}, side)
    assert simulate(fight, method="tracker", fights=1, balance=False)["stalemate"]["chance"] == 1
