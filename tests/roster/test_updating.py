"""« Mettre à jour sa fiche » writes what the fight changed, and leaves the sheet's later edits alone."""

from escarmouche import Fight
from escarmouche.fight.records import rules_of
from escarmouche.roster.entries import entry_of
from escarmouche.roster.updating import updated

BASILE = {
    "name": "Basile",
    "kind": "human",
    "skill": 4,
    "vecus": [{"name": "Moine", "degree": 3}, {"name": "Soldat", "degree": 2}],
    "weapons": [{"weapon": "dague"}],
}


def stored(sheet, system="nephilim", **joining):
    return entry_of(rules_of(system), sheet, joining)


def fight_with(sheet, system="nephilim"):
    fight = Fight(system)
    fight.join(sheet)
    return fight


def edit(fight, **changes):
    params = fight.preview("edit", "f1")["effective"]
    fight.do("edit", "f1", params | {"sheet": params["sheet"] | changes})


def boxes(physical=(), magical=()):
    return {
        "physical": {"boxes": list(physical), "consequences": []},
        "magical": {"boxes": list(magical), "consequences": []},
    }


def test_later_edits_stand_beside_the_fights_own():
    fight = fight_with(BASILE)
    edit(fight, health=boxes([1]), weapons=[{"weapon": "epee"}])
    edit(fight, vecus=[BASILE["vecus"][0], {"name": "Soldat", "degree": 5}])
    since = {
        "skill": 7,
        "health": boxes(magical=[1]),
        "vecus": [{"name": "Scribe", "degree": 1}, {"name": "Moine", "degree": 6}, BASILE["vecus"][1]],
        "weapons": [{"weapon": "dague"}, {"weapon": "arc"}],
    }
    wanted = since | {
        "health": boxes([1], [1]),
        "vecus": [*since["vecus"][:2], {"name": "Soldat", "degree": 5}],
        "weapons": [{"weapon": "epee"}, {"weapon": "arc"}],
    }
    joining = {"side": "PJ", "played": True, "count": 2}
    assert updated(stored(BASILE | since, **joining), fight, "f1") == stored(BASILE | wanted, **joining)
    unhurt = updated(stored(BASILE | since), fight, "f1", wounds=False)
    assert unhurt == stored(BASILE | wanted | {"health": since["health"]})


def test_a_wound_written_then_healed_in_the_same_fight_goes():
    fight = fight_with(BASILE)
    edit(fight, health=boxes([1]))
    wounded = updated(stored(BASILE), fight, "f1")
    assert updated(wounded, fight, "f1") == wounded != stored(BASILE)
    edit(fight, health=boxes())
    assert updated(wounded, fight, "f1") == stored(BASILE)


def test_a_box_ticked_twice_is_written_twice_and_no_more():
    joined = {"name": "Éon", "skill": 4, "ka": {"feu": 5, "terre": 6}, "health": boxes([1])}
    fight = fight_with(joined)
    edit(fight, health=boxes([1, 1]))
    once = updated(stored(joined | {"health": boxes([1, 2])}), fight, "f1")
    assert sorted(once["sheet"]["health"]["physical"]["boxes"]) == [1, 1, 2]
    assert updated(once, fight, "f1") == once


def test_what_was_undone_or_came_with_a_link_is_no_change():
    fight, raised = fight_with(BASILE), stored(BASILE | {"skill": 7})
    edit(fight, skill=5)
    assert updated(raised, Fight.from_link(fight.link()), "f1") == raised
    assert updated(raised, fight, "f1")["sheet"]["skill"] == 5
    fight.undo()
    assert updated(raised, fight, "f1") == raised


def test_lost_hit_points_leave_a_raised_maximum():
    fight = fight_with({"name": "Ajax", "hp": 20}, "d20")
    edit(fight, hp=12)
    sheet = updated(stored({"name": "Ajax", "hp": 25}, "d20"), fight, "f1")["sheet"]
    assert (sheet["hp"], sheet["max_hp"]) == (12, 25)
