"""What the players see holds nothing that they should not."""

import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from escarmouche import Fight, InputError, games
from escarmouche.calculator.links import read_link, write_link
from escarmouche.fight.players import read_snapshot
from tests.fight.test_any_run import sheets
from tests.support.fights import HIT, Bout, human, nephilim

FROZEN = Path(__file__).parents[1] / "frozen"
SECRET = "Zzsecret"


def seen(fight):
    """All that can reach a player."""
    logs = [fight.export_log(markup, audience="players") for markup in ("markdown", "wikitext")]
    return [fight.view("players"), read_link(fight.snapshot()), fight.recap("action"), fight.recap("round"), *logs]


def leaves(value):
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else None
    return [value] if parts is None else [leaf for part in parts for leaf in leaves(part)]


@pytest.mark.parametrize("system", games.NAMES)
@settings(max_examples=4, derandomize=True, deadline=None, database=None, phases=[Phase.generate])
@given(seed=st.integers(0, 2**32))
def test_no_secret_and_no_figure_of_a_foe_reaches_the_players(system, seed):
    random, fight, presets = Random(seed), Fight(system, SECRET), sheets(system)

    def join(name, side, **how):
        return fight.join(random.choice(presets) | {"name": name}, side, **how)[0]

    heroes = [join(name, "PJ", played=True) for name in ("Ana", "Bob")]
    foes = [join("Chef", "Eux", played=True), join("Sbire", "Eux")]
    lurker = join(SECRET, "Eux", hidden=True)
    join(f"{SECRET} bis", f"{SECRET} camp", hidden=True, bystander=True)
    fight.do("start", wait=False, seed=seed)
    for _ in range(25):
        foe, anyone = random.choice(foes), random.choice(heroes + foes)
        action, actor, params = random.choice(
            [
                ("note", None, {"text": SECRET}),
                ("modifier", foe, {"name": SECRET, "amount": -1, "turns": 1}),
                ("modifier", heroes[0], {"name": "Sort", "text": SECRET, "rounds": 1}),
                ("counter", anyone, {"name": SECRET, "value": 3}),
                ("remind", None, {"text": SECRET, "before": anyone}),
                ("edit", foe, {"sheet": fight.fighter(foe)["sheet"]}),
                *[("pass" if fight.state.scene.acting == lurker else "auto", None, None)] * 12,
            ]
        )
        if fight.view()["over"]:
            break
        fight.do(action, actor, params, wait=False, seed=random.getrandbits(32))
        if not fight.state.fighters[lurker].hidden:
            fight.do("edit", lurker, {"hidden": True}, wait=False)
        view, *others = seen(fight)
        assert SECRET not in json.dumps([view, others]) and lurker not in leaves([view, others[0]])
        for key, card in view["cards"].items():
            if key in heroes:
                assert card["health"] == fight.view()["cards"][key]["health"]
            else:
                words = [leaf for leaf in leaves(card | {"id": ""}) if not isinstance(leaf, bool | type(None))]
                assert all(isinstance(word, str) and not any(map(str.isdigit, word)) for word in words)
        told = [line for line in others[3].splitlines() if not line.startswith("#")]
        assert not any(map(str.isdigit, "".join(told)))
    assert told and seen(Fight.load(fight.save())) == seen(fight)


def test_a_hidden_fighter_appears_by_attacking_and_an_undo_hides_it_again():
    bout = Bout(Ana=nephilim(1), Bob=nephilim(9), played=["Ana"], start=False)
    bout.do("edit", "Bob", hidden=True)
    bout.do("start")
    before = bout.fight.view("players")
    assert before["fighters"] == before["order"] == ["f1"] and before["acting"] == "f1"
    bout.attack("Ana", 98)
    assert bout.fight.recap() == "**Round 1**\nBob appears. Bob attacks Ana, and does not hit."
    bout.fight.undo()
    assert bout.fight.view("players") == before


def test_a_foe_s_wounds_are_told_in_words_and_an_overruled_blow_is_not():
    bout = Bout(Ana=nephilim(9), Bob=human(), played=["Ana"])
    bout.attack("Bob", HIT)
    assert bout.fight.view("players")["log"][-1]["summary"] == "Ana wounds Bob. Bob is wounded."
    bout.fight.send(bout.fight.review()["command"] | {"rolls": {"attack": [98]}})
    assert bout.fight.recap("round") == "**Round 1**\nAna attacks Bob, and does not hit."


@pytest.mark.parametrize("path", sorted(FROZEN.glob("fight-*1.json")), ids=lambda path: path.stem)
def test_the_release_s_entries_tell_nothing(path):
    frozen = json.loads(path.read_text("utf-8"))
    fight = Fight.load(frozen.get("saved", frozen))
    assert fight.log() and fight.view("players")["log"] == []


def test_a_long_round_fits_a_chat_message():
    fight = Fight()
    for side in "AB":
        fight.join(human(name="@everyone " + "🐀" * 30), side, count=20)
    fight.do("start")
    fight.do("extras", seed=1)
    recap = fight.recap("round")
    assert 1800 < len(recap.encode("utf-16-le")) // 2 <= 2000 and " @" not in recap


def test_a_snapshot_is_read_back_and_is_no_fight():
    fight = Bout(Ana=nephilim(), Bob=human(), played=["Ana"]).fight
    assert read_snapshot(fight.snapshot())["cards"] == fight.view("players")["cards"]
    assert read_snapshot(json.loads((FROZEN / "snapshot-1.json").read_text("utf-8")))["round"] == 1
    document = read_link(fight.snapshot())
    refusals = [
        (Fight.from_link, fight.snapshot(), "not_a_fight"),
        (read_snapshot, fight.link(), "damaged"),
        (read_snapshot, write_link(document | {"cards": [{"id": 1}]}), "damaged"),
        (read_snapshot, write_link(document | {"version": 2}), "newer_version"),
        (fight.view, "everyone", "unknown_id"),
    ]
    for reader, value, code in refusals:
        with pytest.raises(InputError) as refusal:
            reader(value)
        assert refusal.value.code == code
