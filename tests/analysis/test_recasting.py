"""The action that changes several sorts of fighter at once, and each game's strength."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from escarmouche import Fight, InputError, games
from escarmouche.analysis.workbench import workbench
from escarmouche.fight.recasting import Change, sorts_of, strength_of
from tests.support.encounters import even, standing


def foes_key(fight):
    return list(sorts_of(fight.rules, fight.state.fighters))[-1]


@pytest.mark.parametrize("system", games.NAMES)
@settings(max_examples=25, derandomize=True, deadline=None)
@given(data=st.data())
def test_any_change_to_any_preset_in_mid_fight_is_one_step_that_saves_and_undoes(system, data):
    fight = Fight(system)
    strength, preset = strength_of(fight.rules), data.draw(st.sampled_from(list(fight.rules.game.presets)))
    for side in "AB":
        fight.join(fight.rules.sheet_of(preset.combatant, preset.attack, preset.defence), side, 3)
    for seed, action in enumerate(["start", "auto", "auto", "auto"][: data.draw(st.integers(0, 4))]):
        fight.do(action, seed=seed)
    before, sort = (fight.state.document, fight.cursor), sorts_of(fight.rules, fight.state.fighters)[foes_key(fight)]
    count, standing_before = data.draw(st.integers(0, 6)), len(standing(fight, sort.side))
    steps, weapon = (
        data.draw(st.integers(*strength.span(sort.sheet))),
        data.draw(st.none() | st.sampled_from(list(strength.weapons))),
    )
    change = Change(
        sort.key,
        count,
        steps,
        data.draw(st.integers(0, 2)),
        weapon,
        *data.draw(st.tuples(st.booleans(), st.booleans())),
    )
    fight.do("recast", params={"changes": [change.to_json()]}, seed=0)
    assert len(standing(fight, sort.side)) == standing_before - len(sort.members) + count
    assert Fight.load(fight.save()).state.document == fight.state.document
    fight.undo()
    assert (fight.state.document, fight.cursor) == before


@pytest.mark.parametrize(
    ("system", "said"),
    [
        ("nephilim", "3 × Garde (+1): Vécu 9, but 1 at Vécu 10, Bare hands"),
        (
            "shadowrun",
            "3 × Garde (+1): 10 attack dice, 6 in defence, but 1 at 11 attack dice, 7 in defence, Bare hands",
        ),
        ("d20", "3 × Garde (+1): 22 HP, PUI +1, AGI +1, but 1 at 23 HP, Bare hands"),
        ("runequest", "3 × Garde (+1): 70%, but 1 at 75%, Unarmed"),
    ],
)
def test_the_log_says_the_change_in_the_games_own_words(system, said):
    fight = even(system)
    fight.lang = "en"
    change = Change(foes_key(fight), 3, 2, 1, strength_of(fight.rules).feeblest_weapon)
    fight.do("recast", params={"changes": [change.to_json()]})
    assert fight.log()[-1]["summary"] == f"The GM tunes the fight — {said}"
    assert [me.name for me in standing(fight)] == ["Garde 1", "Garde 2", "Garde 3"]


def test_a_change_follows_wounds_but_not_another_sheet():
    fight = even("d20")
    changes = [{"sort": foes_key(fight), "count": 3}]
    fight.do("edit", "f3", {"sheet": fight.fighter("f3")["sheet"] | {"hp": 2}})
    fight.do("recast", params={"changes": changes})
    assert [me.sheet.life for me in standing(fight)] == [2, 18, 18]
    fight.do("recast", params={"changes": [{"sort": foes_key(fight), "steps": 1}]})
    with pytest.raises(InputError) as refusal:
        fight.do("recast", params={"changes": changes})
    assert refusal.value.code == "stale"
    assert workbench({"fight": fight, "changes": changes}, "fr")["changes"] == []


def test_reinforcements_are_as_hidden_as_their_like():
    fight = even("d20", 1)
    fight.do("edit", "f2", {"hidden": True})
    fight.do("recast", params={"changes": [{"sort": foes_key(fight), "count": 2}]})
    assert [me.hidden for me in standing(fight)] == [True, True]
