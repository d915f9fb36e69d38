"""Comparing a game's cache of the rules with the tracker itself."""

from math import sqrt
from random import Random

import escarmouche
from escarmouche.analysis.chain import ENDS, chances
from escarmouche.analysis.round_odds import OneRound
from escarmouche.conduct.options import Rulebook
from escarmouche.core.branches import branches
from escarmouche.interface.round import Acting
from escarmouche.interface.tactics import Entry
from escarmouche.interface.turns import act, close_round, go_on, open_round

OUT = "out"


def cast_of(state):
    """The cache's two fighters, for a fight of two."""
    tactics, ids = Rulebook(state.rules.game).tactics, list(state.fighters)
    return tactics, [
        tactics.fighter(Entry(state.fighters[key], state.scene, 1, foe))
        for key, foe in zip(ids, reversed(ids), strict=True)
    ]


def tracked_round(state, cast):
    """The chance of each pair of states after the round under way, from every branch of the tracker's own code."""
    rules, ids = state.rules, list(state.fighters)

    def run(table):
        arena = state.arena(table)
        if not arena.scene.round:
            open_round(rules, arena, 1)
        while go_on(rules, arena):
            me = arena[arena.scene.acting]
            foe = arena[ids[1 - ids.index(me.id)]]
            order = rules.automatic(arena, me, foe if rules.in_fight(foe) else None)
            act(rules.action(order.action), Acting(arena, me, order.params))
        close_round(rules, arena, rules.length(arena.scene))
        return _seen(
            cast, [fighter.enter(arena[key], foe) for fighter, key, foe in zip(cast, ids, ids[::-1], strict=True)]
        )

    return branches(run)


def cached_round(tactics, cast):
    """The same, from the cache."""

    class Whole(OneRound):
        def _new_round(self, stances, order):
            return [(stances, 1.0)]

        def _eliminate(self, first, size):
            return None

    chain = Whole(tactics, tuple(cast), 0)
    found, moving = {}, [(node, [each.start[1] for each in cast], chance) for node, chance in chain.start()]
    while moving:
        node, bodies, mass = moving.pop()
        if isinstance(node, tuple):
            key = _seen(cast, list(zip(node, bodies, strict=True)))
            found[key] = found.get(key, 0) + mass
            continue
        list(chain.explore())
        assert node >= len(ENDS)
        moving += [(other, bodies, mass * share) for other, share in chain.quiet[node].items()]
        for way in chain.exits[node]:
            first, second = (
                chances(fighter.suffer(stance, body, harm)) if harm else [((stance, body), 1)]
                for fighter, stance, body, harm in zip(cast, way.stances, bodies, way.harms, strict=True)
            )
            moving += [
                (other, [body, its_body], mass * way.chance * chance * its_chance * share)
                for (stance, body), chance in first
                for (its_stance, its_body), its_chance in second
                for other, share in chain.after(way, (stance, its_stance))
            ]
    return found


def _seen(cast, states):
    """While both stand, all of both states. Afterwards, who stands and with what body."""
    up = [fighter.standing(stance) for fighter, (stance, _) in zip(cast, states, strict=True)]
    return (
        tuple(states) if all(up) else tuple(body if holds else OUT for holds, (_, body) in zip(up, states, strict=True))
    )


def assert_agree(first, second, fights):
    """Two estimates of one chance, from ten times so many fights and from so many, within four standard errors."""
    error = sqrt(first * (1 - first) * 1.1 / fights)
    assert abs(first - second) <= 4 * error + 2 / fights, (first, second)


def assert_simulations_agree(fight, fights, seed=1, **settings):
    """Whole fights from the cache against whole fights in the tracker: every side's chance, and every fighter's."""
    settings |= {"seed": Random(seed).randrange(10**6), "balance": False}
    cached = escarmouche.simulate(fight, fights=10 * fights, **settings)
    tracked = escarmouche.simulate(fight, fights=fights, method="tracker", **settings)
    for part in ("sides", "fighters"):
        for fast, slow in zip(cached[part], tracked[part], strict=True):
            assert_agree(fast["chance"], slow["chance"], fights)
    return cached, tracked
