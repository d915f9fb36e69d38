"""Advice, and what each effect is worth."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import escarmouche
from escarmouche import games
from escarmouche.analysis.progress import finish
from escarmouche.analysis.turns import advise_turn
from tests.support.drawn import scenarios, seeded
from tests.support.duels import between, by, fight_of, preset
from tests.support.nephilim import SWORD_AGAINST_DAGGER

SWORDS = between({"skill": 6, "ka": {"feu": 5, "terre": 2}, "weapon": "epee"}, {"skill": 5, "weapon": "epee"})
FIGURES = ("hit", "wound", "out", "damage", "unhurt")


def chosen(lines, action):
    return [(line[action].get("manoeuvre", "encaisser"), line[action].get("approach")) for line in lines]


def mean_damage(scenario):
    spreads = escarmouche.odds(scenario)["damage"]
    spreads = spreads.values() if scenario["system"] == "nephilim" else [spreads]
    return float(sum(int(amount) * Fraction(chance) for spread in spreads for amount, chance in spread.items()))


def adopted(scenario, changes):
    found = scenario | {action: dict(scenario.get(action) or {}) for action in ("attack", "defence")}
    for path, value in changes.items():
        action, key = path.split(".")
        found[action].pop(key, None) if value is None else found[action].update({key: value})
    return found


def assert_gives(line, scenario):
    odds = escarmouche.odds(scenario)
    assert [line[key] for key in FIGURES[:3]] == [float(Fraction(odds[key])) for key in FIGURES[:3]]
    assert line["damage"] == pytest.approx(mean_damage(scenario))


@pytest.mark.parametrize("system", games.NAMES)
def test_adopting_an_attack_gives_the_figures_of_its_line(system):
    game = games.load(system)
    advice = escarmouche.advise(game.example, "en", against="present")
    for line in advice["attacks"][:: 1 + len(advice["attacks"]) // 12]:
        assert_gives(line, adopted(game.example, line["changes"]))
    assert {row.rpartition(",")[2] for row in advice["csv"].splitlines()} >= {"Who", advice["names"]["attacker"]}


def test_a_better_reply_stands_beside_the_line():
    best = escarmouche.advise(SWORD_AGAINST_DAGGER, "en", aim="damage", against="present")["attacks"][0]
    assert best["wound"] > best["reply"]["wound"]
    assert f"best reply: Dodge · Sun 3 (wounds {best['reply']['texts']['wound']})" in best["remark"]


def test_a_defence_that_the_attack_rules_out_changes_with_it():
    scenario = between({"skill": 6, "weapon": "epee"}, {"skill": 5}, attack=by("immobiliser"), defence=by("se_liberer"))
    blow = next(
        line for line in escarmouche.advise(scenario, "en", against="present")["attacks"] if line["kind"] == "standard"
    )
    assert_gives(blow, adopted(scenario, blow["changes"]))
    assert blow["remark"].startswith("against: ")


@pytest.mark.parametrize("system", games.NAMES)
@pytest.mark.parametrize("aim", ["out", "unhurt"])
def test_no_useless_attack_leads(system, aim):
    presets = games.load(system).presets
    for mine, theirs in zip(presets[:4], presets[3:], strict=False):
        scenario = {"system": system, "attacker": mine.combatant, "defender": theirs.combatant}
        advice = escarmouche.advise(scenario, aim=aim, against="present")
        lines = advice["attacks"]
        assert bool(advice["note"]) == (not lines[0]["wound"])
        if aim == "out" and all(line["out"] < 0.01 for line in lines):
            assert lines[0]["damage"] / lines[0]["rounds"] == max(line["damage"] / line["rounds"] for line in lines)


def test_every_legal_manoeuvre_and_approche_is_listed():
    advice = escarmouche.advise(SWORDS)
    fiery = [
        (manoeuvre, element) for manoeuvre in ("force", "puissante", "faire_tomber") for element in ("feu", "terre")
    ]
    plain = ["standard", "force", "rapide", "puissante", "subtile", "etrange", "immobiliser", "faire_tomber"]
    assert set(chosen(advice["attacks"], "attack")) == {
        *fiery,
        ("immobiliser", "terre"),
        *((key, None) for key in plain),
    }
    guards = {
        "encaisser",
        "standard",
        "esquiver",
        "parer",
        "elaboree",
        "desarmer",
        "contre_attaquer",
        "fuir",
        "bloquer",
    }
    assert {key for key, _ in chosen(advice["defences"], "defence")} == guards


def test_a_rifle_gets_its_fire_modes_and_its_aiming_with_their_prices():
    lines = escarmouche.advise(between({"skill": 8, "weapon": "fusil_d_assaut"}, {"skill": 5}), "en")["attacks"]
    prices = {
        (attack.get("fire_mode", "unique"), attack.get("shots", 1), attack.get("aim_rounds", 0)): [
            price["text"] for price in line["prices"]
        ]
        for line in lines
        if (attack := line["attack"])["manoeuvre"] == "tir"
    }
    assert len(prices) == (1 + 4 + 3 + 1) * 4
    assert prices["unique", 1, 0] == []
    assert prices["unique", 1, 2] == ["2 rounds of aiming first, with no defence"]
    assert prices["rafale_controlee", 2, 0] == ["6 rounds of ammunition"]
    assert prices["rafale_continue", 1, 0] == ["empties the magazine"]


def test_giving_up_the_defence_is_priced_and_exposes_the_attacker():
    lines = escarmouche.advise(SWORDS, "en", aim="unhurt")["attacks"]
    force = next(line for line in lines if line["attack"] == by("force"))
    assert [price["text"] for price in force["prices"]] == ["no defence this round"]
    assert not lines[0]["prices"] and lines[0]["unhurt"] > force["unhurt"]


def test_the_risk_is_that_of_the_targets_own_attack():
    """A human of Vécu 5 lands half of the blows; a fighter of Vécu 0 has no defence that works."""
    advice = escarmouche.advise(between({"kind": "human", "skill": 0}, {"kind": "human", "skill": 5}))
    assert {line["unhurt"] for line in advice["attacks"]} == {0.5}


def test_the_reply_is_the_best_of_all_the_defences():
    scenario = between(preset("pyrim"), preset("hydrim"))
    for line in escarmouche.advise(scenario, aim="damage")["attacks"][::9]:
        declared = scenario | {"attack": line["attack"]}
        defences = [each for each in escarmouche.advise(declared, aim="damage")["defences"] if each["kind"] != "fuir"]
        assert line["damage"] == line["reply"]["damage"] == pytest.approx(defences[0]["damage"])


def test_a_dominated_manoeuvre_is_never_recommended():
    """With Ka-Feu 5 against Ka-Terre 2, the same manoeuvre in Terre is worse in every way. A block is a parry."""
    for aim in ("out", "damage", "unhurt"):
        lines = escarmouche.advise(SWORDS, aim=aim)["attacks"]
        order = chosen(lines, "attack")
        for manoeuvre in ("force", "puissante"):
            assert order.index((manoeuvre, "feu")) < order.index((manoeuvre, "terre"))
            assert lines[order.index((manoeuvre, "terre"))]["dominated"]


def test_a_free_choice_beats_a_priced_one_with_the_same_odds():
    lines = escarmouche.advise(SWORDS | {"attack": by("standard")})["defences"]
    order = chosen(lines, "defence")
    assert order.index(("parer", None)) < order.index(("elaboree", None))
    assert lines[order.index(("elaboree", None))]["dominated"]


@seeded(10)
@given(scenarios(), st.sampled_from(["out", "damage", "unhurt"]), st.sampled_from(["reply", "present"]))
def test_any_advice_is_legal_true_and_never_ranks_a_dominated_line_higher(scenario, aim, against):
    advice = escarmouche.advise(scenario, aim=aim, against=against)
    lines = advice["attacks"]
    assert not lines[0]["dominated"] and not advice["defences"][0]["dominated"]
    for line in lines[::7]:
        replied = scenario | {"attack": line["attack"], "defence": line["reply"]["defence"]}
        assert_gives(line, adopted(scenario, line["changes"]) if against == "present" else replied)
        assert_gives(line["reply"], replied)
    for index, earlier in enumerate(lines):
        for later in lines[index + 1 :]:
            if later["prices"] == earlier["prices"] or not later["prices"]:
                gains = [later[key] - earlier[key] for key in FIGURES]
                assert min(gains) < 0 or max(gains) == 0


def test_an_effect_is_worth_the_odds_with_it_less_the_odds_without():
    attacker = {"skill": 3, "weapon": "epee", "effects": ["kerubim", "poudre_des_brasiers"]}
    scenario = between(attacker, {"skill": 3, "effects": ["armure_invincible"]}, situation=["from_behind"])
    worth = {line["id"]: line for line in escarmouche.advise(scenario, "en")["effects"]}
    assert worth["kerubim"]["hit"] == pytest.approx(0.4) and worth["kerubim"]["texts"]["hit"] == "+40.0\u00a0pt"
    assert worth["from_behind"]["hit"] == pytest.approx(0.2)
    assert worth["armure_invincible"]["wound"] == pytest.approx(-0.9)
    assert worth["poudre_des_brasiers"]["idle"] and not worth["kerubim"]["idle"]


@pytest.mark.parametrize("aim", ["win", 3, None, ["out"]])
def test_an_unknown_aim_is_refused(aim):
    with pytest.raises(escarmouche.InputError) as refusal:
        escarmouche.advise(SWORDS, aim=aim)
    assert refusal.value.field == "aim"


def test_in_a_fight_advice_keeps_to_what_the_round_allows():
    fight = fight_of([preset("hydrim", by("rapide", "eau"))], [preset("pyrim", effects=["armure_invincible"])])
    fight.do("start")
    fight.do(
        "attack",
        params={"target": "f2", "attack": by("subtile", "eau"), "move": "double"},
        rolls={"attack": 5},
        wait=False,
    )
    advice = finish(advise_turn(fight, {}, "fr"))
    # The Pyrim has defended, and the Hydrim has given up defending.
    assert not {"force", "rapide"} & {line["kind"] for line in advice["attacks"]}
    assert [line["kind"] for line in advice["defences"]] == ["encaisser"]
    assert {line["reply"]["label"] for line in advice["attacks"]} == {"Encaisser"}
    command = advice["attacks"][0]["command"]
    assert fight.do(command["action"], command["actor"], command["params"], wait=False)["status"] == "done"
