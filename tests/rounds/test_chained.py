"""Rounds chained through `next` equal the same dice played in a `Fight`, in each game."""

import json
from collections import deque
from unittest.mock import patch

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from escarmouche import Fight, InputError, games, resolve_round
from escarmouche.calculator.scenario import ROLES, read_scenario
from escarmouche.conduct.options import Rulebook
from escarmouche.fight.records import fighter_fields, rules_of
from escarmouche.rounds.bout import LOT, read_bout
from escarmouche.rounds.chronicle import Chronicle
from tests.support.drawn import seeded

ROUNDS = 6


@st.composite
def duels(draw, system):
    """Two presets with any habits that a sheet can hold, as a scenario and as a fight in preparation."""
    game, rules = games.load(system), rules_of(system)
    presets = [draw(st.sampled_from(game.presets)) for _ in ROLES]
    scenario, fight = {"system": system}, Fight(system, lang="en")
    habits, book = [{}, {}], Rulebook(game)
    for side, (mine, theirs) in enumerate((presets, presets[::-1])):
        raw = {"system": system, "attacker": mine.combatant, "defender": theirs.combatant}
        s = read_scenario(raw | {"attack": mine.attack if system == "d20" and mine.attack else {}}).scenario
        for action, owner in (("attack", side), ("defence", 1 - side)):
            s = draw(st.sampled_from(list(book.options(s, action))))
            habits[owner][action] = book.dump(s, action)
    for role, preset, habit in zip(ROLES, presets, habits, strict=True):
        sheet = rules.sheet_of(preset.combatant | {"name": role}, habit["attack"], habit["defence"])
        [key] = fight.join(sheet, role)
        seen = fight.fighter(key)["calculator"]
        attack = seen["attack"] | ({"manoeuvre": "charge"} if sheet.get("manoeuvre") == "charge" else {})
        scenario[role] = seen["combatant"] | {"tactic": {"attack": attack, "defence": seen["defence"]}}
    return scenario, fight


def chain(scenario, seed):
    """Each round's result, and every die in the order that it was rolled. A tie goes to who joined first."""
    results, dice = [], deque()
    while len(results) <= ROUNDS:
        scenario = scenario | {"seed": seed + len(results), "rolls": {"attacker": {LOT.key: 1}}}
        results.append(resolve_round(scenario, "en"))
        dice += [each for each in Chronicle(read_bout(scenario), "en").table.prompts if each.die not in (None, LOT)]
        scenario = json.loads(json.dumps(results[-1]["next"]))
    return results, dice


def play(fight, action, dice):
    """One command, given each die that it asks for."""
    rolls, given = {}, 0
    while True:
        reply = fight.do(action, rolls=rolls, seed=0)
        asked = [prompt for prompt in reply["prompts"] if prompt["part"] == "rolls"]
        if len(asked) == given:
            return reply
        fight.undo()
        prompt, die = asked[given], dice.popleft()
        assert (prompt["key"], prompt["label"]) == (die.key, die.to_json("en")["label"])
        for key, value in ((die.key, die.value), (die.die.faces, "".join(map(str, die.faces)))):
            if key and value != "":
                faces = rolls.setdefault(key, [])
                faces += [None] * (prompt["index"] + 1 - len(faces))
                faces[prompt["index"]] = value
        given += 1


@pytest.mark.parametrize("system", games.NAMES)
@given(data=st.data(), seed=st.integers(0, 10**6))
@seeded(25)
def test_the_same_dice_give_the_same_fight(system, data, seed):
    scenario, fight = data.draw(duels(system))
    try:
        results, dice = chain(scenario, seed)
    except InputError as error:
        assume(not error.field.endswith(("manoeuvre", "with_off_hand")))
        raise
    rules, between = fight.rules, {}
    fields, begin_round = fighter_fields(rules), rules.begin_round

    def noting(arena):
        between[arena.scene.round - 1] = list(arena)
        begin_round(arena)

    with patch.object(rules, "begin_round", noting):
        view = play(fight, "start", dice)["view"]
        while view["round"] <= ROUNDS and view["acting"]:
            view = play(fight, "auto", dice)["view"]

    assert 1 in between
    for result in results[: max(between)]:
        for role, me in zip(ROLES, between[result["round"]], strict=True):
            state = result["next"][role]["state"]
            status = json.dumps(fields["status"].dump(me.status))
            if role == "defender":
                status = status.replace('"f1"', '"-"').replace('"f2"', '"f1"').replace('"-"', '"f2"')
            assert state["status"] == json.loads(status)
            carried = rules.combatant_of(rules.sheet.read(state["sheet"], ""), me.status)
            assert carried["combatant"] == rules.combatant_of(me.sheet, me.status)["combatant"]
            assert result[f"{role}_out"] == (not rules.in_fight(me))
    told = [turn["verdict"] for result in results[: max(between)] for turn in result["turns"] if turn.get("blows")]
    summaries = "\n".join(entry["summary"] for entry in fight.log())
    assert [verdict for verdict in told if verdict not in summaries] == [], summaries
