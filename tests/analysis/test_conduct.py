"""Fighters who play sensibly, at the table and in a prediction."""

import json
from math import sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import escarmouche
from builder.paths import ROOT
from escarmouche import Fight, InputError, games
from escarmouche.analysis.progress import finish
from escarmouche.analysis.settings import settings_form
from escarmouche.analysis.tasks import begin
from escarmouche.conduct.sorts import kit_of
from escarmouche.interface.conduct import CHOICES
from escarmouche.screens import changes
from tests.support.conducts import SENSIBLE, fight_of, gain, match_up, played_out, sheet
from tests.support.duels import between, preset
from tests.support.one_model import assert_agree, assert_simulations_agree

TEAMS = {
    "nephilim": ("pyrim initie", "selenim homme_de_main garde"),
    "shadowrun": ("street_samurai face", "ork_enforcer guard guard"),
    "d20": ("soldat mystique", "mercenaire pillard pillard"),
    "runequest": ("veteran", "bandit militia"),
}
CONDUCTS = {
    "sensible": SENSIBLE,
    "hurt": SENSIBLE | {"morale": "hurt", "targeting": "weakest"},
    "sides": {"sides": [{"side": "A", "tactics": "careful", "targeting": "first"}, {"side": "B", "morale": "break"}]},
}
THUG, GHOST = sheet("nephilim", "homme_de_main"), {"skill": 2, "effects": ["corps_brumeux"]}
MAGE = sheet("nephilim", "pyrim", False, sciences={"magie": 5})
BOLT = {"name": "Foudre", "magical": 6, "target": "enemy"}


def skirmish(system, conduct=None):
    teams = ([sheet(system, key, False) for key in team.split()] for team in TEAMS[system])
    return fight_of(system, *teams, conduct=conduct)


def quickly(fight, **given):
    return escarmouche.simulate(fight, "en", **{"seed": 1, "fights": 300, "balance": False} | given)


def wins(fight, **given):
    return quickly(fight, **given)["victory"]["chance"]


def first_action(fight, action="act", actor="f1"):
    fight.do("start", seed=1)
    if fight.view()["acting"] != actor:
        fight.do("turn", actor)
    return fight.do(action, seed=1)["command"]


def test_four_newly_awakened_fell_a_thug_and_are_told_why():
    fight = fight_of("nephilim", [sheet("nephilim", "eveille")] * 4, [THUG])
    plain = quickly(fight, fights=30)
    assert plain["rounds"] > 30 and quickly(fight, **SENSIBLE)["rounds"] < 4 and wins(fight, **SENSIBLE) > 0.99
    [hint] = plain["habits"]
    assert hint["fighters"] == ["f1", "f2", "f3", "f4"] and hint["label"] in hint["text"]
    fight.send(hint["command"])
    adopted = quickly(fight)
    assert adopted["rounds"] < 6 and not adopted["habits"]
    fight.undo()
    assert quickly(fight, fights=30) == plain


def test_no_habit_takes_an_approche_and_no_sheet_keeps_it():
    fight = fight_of("nephilim", [sheet("nephilim", "pyrim", False, ps=0)], [THUG], conduct=SENSIBLE)
    before = fight.fighter("f1")["sheet"]
    assert first_action(fight)["params"]["attack"] == {"manoeuvre": "puissante", "approach": "feu"}
    assert fight.fighter("f1")["sheet"] == before
    assert fight.preview("attack")["scenario"]["defence"]["approach"] == "feu"


def test_a_stated_habit_stands_and_auto_means_the_sheet():
    stated = sheet("nephilim", "pyrim", attack={"manoeuvre": "subtile", "approach": "eau"}, ps=0)
    target = sheet("nephilim", "figurant")
    assert (
        first_action(fight_of("nephilim", [stated], [target], conduct=SENSIBLE))["params"]["attack"] == stated["attack"]
    )
    bare = sheet("nephilim", "pyrim", False)
    assert "attack" not in first_action(fight_of("nephilim", [bare], [THUG], conduct=SENSIBLE), "auto")["params"]


@pytest.mark.parametrize("system", games.NAMES)
def test_without_a_conduct_nothing_changes(system):
    fight = skirmish(system)
    assert "conduct" not in json.dumps(fight.save())
    assert first_action(fight) == first_action(skirmish(system), "auto")
    assert (
        quickly(skirmish(system, SENSIBLE | {"targeting": "first"}), fights=20, tactics="usual")["sides"]
        == (quickly(skirmish(system), fights=20, targeting="first")["sides"])
    )


@pytest.mark.parametrize("system", games.NAMES)
def test_an_automatic_fighters_form_starts_from_what_it_would_play(system):
    fight = skirmish(system, CONDUCTS["hurt"])
    view = fight.do("start", seed=2)["view"]
    for seed in range(12):
        if view["over"]:
            break
        opened = view.get("proposed", {"action": "attack", "params": None})
        fresh = "attack" not in fight.state.fighters[view["acting"]].remembered
        drafted = fight.preview(opened["action"], params=opened["params"])
        reply = fight.do("act", seed=seed)
        command, view = reply["command"], reply["view"]
        assert not drafted["errors"] and command["action"] == opened["action"]
        assert command["params"].get("target") == drafted["effective"].get("target")
        assert command["params"] == drafted["effective"] or not fresh


@pytest.mark.parametrize("system", games.NAMES)
def test_sensible_play_is_never_worse_than_the_plain_habit(system):
    for seed in range(2 if system == "runequest" else 8):
        plain, sensible = gain(match_up(system, seed), 60 if system == "runequest" else 300)
        assert sensible["interval"][1] >= plain["interval"][0]


@pytest.mark.parametrize("system", ["nephilim", "shadowrun", "d20"])
@pytest.mark.parametrize("conduct", CONDUCTS)
def test_the_cache_and_the_tracker_agree(system, conduct):
    cached, tracked = assert_simulations_agree(skirmish(system, CONDUCTS[conduct]), 100)
    for fast, slow in zip(cached["fighters"], tracked["fighters"], strict=True):
        assert_agree(fast["fled"]["chance"], slow["fled"]["chance"], 100)
    assert any(each["fled"]["chance"] for each in cached["fighters"]) == (conduct != "sensible")


@pytest.mark.parametrize("system", games.NAMES)
def test_the_evening_goes_as_predicted(system):
    fight, evenings = skirmish(system, SENSIBLE | {"sides": [{"side": "B", "morale": "break"}]}), 30
    predicted, played = quickly(fight), [played_out(fight, seed) for seed in range(evenings)]
    sense = kit_of(fight.rules, fight.state.scene.options).sense
    for line in predicted["fighters"]:
        after = [each.state.fighters[line["id"]] for each in played]
        assert_agree(line["chance"], sum(not fight.rules.in_fight(me) for me in after) / evenings, evenings)
        assert_agree(line["fled"]["chance"], sum(map(sense.fled, after)) / evenings, evenings)
    rounds = [each.log()[-1]["round"] for each in played]
    mean = sum(rounds) / evenings
    assert abs(mean - predicted["rounds"]) <= 4 * sqrt(sum((n - mean) ** 2 for n in rounds)) / evenings + 0.2


def test_a_side_breaks_with_its_leader_and_who_flees_has_not_fallen():
    conduct = {"sides": [{"side": "B", "morale": "break"}]}
    fight = fight_of("nephilim", [MAGE], [sheet("nephilim", "selenim"), *[THUG] * 4], conduct=conduct)
    assert "B is led by selenim" in quickly(fight, fights=1)["texts"]["assumptions"]
    fight.do("own_conduct", "f3", {"leader": True})
    fight.do("own_conduct", "f4", {"morale": "end"})
    fight.do("knock_out", "f3")
    answer = quickly(fight, side="B")
    assert [each["fled"]["chance"] > 0.5 for each in answer["fighters"]] == [False, True, False, False, True, True]
    assert [each["chance"] for each in answer["party"]["members"]] == [
        each["fallen"]["chance"] for each in answer["fighters"] if each["id"] not in ("f1", "f3")
    ]
    assert first_action(fight, actor="f2")["action"] == "flee"


CANNOT_HURT = {
    "nephilim": (
        THUG | {"weapons": [{"weapon": "dague"}, {"weapon": "glaive_feu"}]},
        GHOST,
    ),
    "d20": (
        {"hp": 30, "weapon": {"damage": "1d8", "type": "feu"}, "weapons": [{"damage": "1d6", "type": "froid"}]},
        {"hp": 5, "immunities": ["feu"]},
    ),
    "shadowrun": (
        {"agility": 4, "skill": 4, "weapon": {"dv": 1}, "spares": [{"weapon": {"dv": 16}}]},
        {"armour": 14, "weapon": {"dv": 0}},
    ),
    "runequest": (
        {"skill": 70, "weapon": {"damage": "1d2"}, "weapons": [{"weapon": {"damage": "5d6+8"}}]},
        {
            "skill": 30,
            "weapon": {"damage": "1d6"},
            "armour": dict.fromkeys(("right_leg", "left_leg", "abdomen", "chest", "right_arm", "left_arm", "head"), 9),
        },
    ),
}


@pytest.mark.parametrize("system", games.NAMES)
def test_a_weapon_that_cannot_hurt_is_changed(system):
    fight = fight_of(system, *([each] for each in CANNOT_HURT[system]), conduct=SENSIBLE)
    assert wins(fight, fights=30) > 0.7
    command = first_action(fight)
    assert command["params"]["weapon"] in ("2", "1", "weapons.0")


@pytest.mark.parametrize("spell", [BOLT, "glaive_elementaire", "armure_invincible"])
def test_a_spell_is_cast_when_it_pays(spell):
    mage = MAGE | {
        "spells": [{"spell": spell}],
        "weapons": [{"weapon": "dague"}] if spell != "armure_invincible" else MAGE["weapons"],
    }
    fight = fight_of("nephilim", [mage], [sheet("nephilim", "selenim", skill=7)], conduct=SENSIBLE)
    cached, _ = assert_simulations_agree(fight, 25)
    assert cached["victory"]["chance"] > wins(fight, spending="keep") + 0.1
    assert first_action(fight)["action"] == "cast"


@pytest.mark.parametrize(("rounds", "pays"), [(0, True), (1, False)])
def test_a_curse_is_cast_on_a_foe_if_it_lasts_long_enough(rounds, pays):
    mage = MAGE | {"spells": [{"spell": {"name": "Terreur", "amount": -6, "rounds": rounds}}]}
    fight = fight_of("nephilim", [mage], [sheet("nephilim", "selenim", skill=8)], conduct=SENSIBLE)
    if pays:
        cached, _ = assert_simulations_agree(fight, 25)
        assert cached["victory"]["chance"] > wins(fight, spending="keep") + 0.1
    first = first_action(fight)
    assert (first["action"], first["params"].get("targets")) == (("cast", ["f2"]) if pays else ("attack", None))


def test_a_defence_is_not_given_up_for_a_slight_gain_that_one_foe_would_punish():
    foes = [sheet("nephilim", "garde"), sheet("nephilim", "commando", False), sheet("nephilim", "faerim", False)]
    plain, sensible = gain(fight_of("nephilim", [sheet("nephilim", "creature", False)], foes), 400)
    assert sensible["interval"][1] >= plain["interval"][0] > 0.1


def test_a_spell_that_does_not_pay_is_not_cast():
    weak = MAGE | {"spells": [{"spell": BOLT | {"magical": 1}}, {"spell": "point_faible"}]}
    assert (
        first_action(fight_of("nephilim", [weak], [sheet("nephilim", "figurant")], conduct=SENSIBLE))["action"]
        == "attack"
    )


def test_a_helping_spell_opens_a_d20_fight():
    caster = sheet(
        "d20", "soldat", hp=60, spells=[{"name": "Fureur", "target": "self", "damage_bonus": 8, "rounds": 0}]
    )
    fight = fight_of("d20", [caster], [sheet("d20", "soldat", hp=60)], conduct=SENSIBLE)
    assert wins(fight, fights=60) > 0.8
    assert first_action(fight)["action"] == "cast"


@pytest.mark.parametrize(
    ("system", "own", "key", "after"),
    [
        ("nephilim", {"ps": 2}, "ps", 1),
        ("shadowrun", {"edge": 2}, "edge_spent", 1),
        ("d20", {"discipline": 2}, "discipline", 1),
    ],
)
def test_points_are_spent_unless_they_are_kept(system, own, key, after):
    for spending, expected in (("spend", after), ("keep", own.get(key))):
        me, foe = (sheet(system, team.split()[0], False) for team in TEAMS[system])
        fight = fight_of(system, [me | own], [foe], conduct=SENSIBLE | {"spending": spending})
        first_action(fight)
        assert fight.fighter("f1")["sheet"].get(key) == expected


def test_a_fighter_overrides_its_side_which_overrides_the_fight():
    fight = skirmish("nephilim", SENSIBLE | {"sides": [{"side": "B", "tactics": "usual"}]})
    fight.do("own_conduct", "f3", {"tactics": "aggressive"})
    said = quickly(fight, fights=1)["texts"]["assumptions"]
    assert [line.split(":")[0] for line in said[:3]] == ["A", "homme_de_main, garde", "selenim"]
    assert Fight.load(fight.save()).sequel().state.scene.conduct == fight.state.scene.conduct


def test_the_form_has_each_side_and_the_command_that_keeps_it():
    fight = skirmish("d20")
    form = settings_form({"sides": [{"side": "B", "morale": "hurt"}, {"side": "Z"}]}, fight.save(), "en")
    assert [each["label"] for each in form["controls"][:2]] == form["sides"] == ["A", "B"]
    asked = quickly(fight, **form["effective"])
    fight.send(form["keep"])
    assert quickly(fight) == asked and settings_form({}, fight.save(), "en")["keep"] is None


def test_a_tuned_fight_keeps_the_conduct_that_it_was_tuned_for():
    best = escarmouche.tune(skirmish("d20"), target=0.5, seed=1, morale="break")["options"][0]
    assert best["settings"]["tactics"] == "sensible"
    assert wins(best["fight"], seed=2, fights=1500) == pytest.approx(0.5, abs=0.07)


@pytest.mark.parametrize(
    ("given", "field"),
    [({"morale": "never"}, "morale"), ({"sides": [{"side": "Z"}]}, "sides.0.side"), ({"sides": [{}]}, "sides.0.side")],
)
def test_a_bad_conduct_is_refused(given, field):
    with pytest.raises(InputError) as refusal:
        quickly(skirmish("d20"), **given)
    assert refusal.value.field == field


def test_a_duellist_with_a_poor_tactic_is_offered_a_better_one():
    def offered(scenario):
        return finish(begin("better_tactics", {"scenario": scenario}, "en"))["better"]

    assert offered(between(preset("pyrim"), preset("homme_de_main"))) == []
    draft = between(preset("pyrim", {}, weapon="dague"), preset("homme_de_main"))
    [line] = offered(draft)
    assert line["side"] == "attacker" and offered(changes.adopted(draft, "attacker", line["changes"])) == []


def test_a_stored_conduct_opens_and_is_played():
    fight = Fight.load(json.loads((ROOT / "tests/frozen/conduct-1.json").read_text("utf-8")), "en")
    assert [badge["label"] for badge in fight.view()["cards"]["f4"]["badges"]] == ["Targeting: The weakest", "Leader"]
    assert "B is led by homme_de_main" in quickly(fight, fights=1)["texts"]["assumptions"]
    while fight.cursor:
        fight.undo()
    assert fight.state.scene.conduct.sides == ()


CHOSEN = st.fixed_dictionaries({key: st.sampled_from([row.id for row in rows]) for key, (_, rows) in CHOICES.items()})


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.sampled_from(list(games.NAMES)), st.integers(0, 999), CHOSEN)
def test_any_conduct_gives_legal_orders_and_leaves_habits_alone(system, seed, conduct):
    fight = match_up(system, seed)
    fight.do("conduct", params=conduct)
    sense = kit_of(fight.rules, fight.state.scene.options).sense

    def habits():
        return [
            [getattr(me.sheet, key) for key in (*sense.attack, *sense.defence)] for me in fight.state.fighters.values()
        ]

    before, view = habits(), fight.do("start", seed=seed)["view"]
    while not view["over"] and view["round"] < 6:
        view = fight.do("extras", seed=seed + view["round"])["view"]
    assert habits() == before and Fight.load(fight.save()).state.fighters == fight.state.fighters
