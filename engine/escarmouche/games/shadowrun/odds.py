"""Exact odds: every count of net hits goes through the stages of `exchange`."""

from ...core.steps import SILENT
from ...core.text import T
from ...interface.game import Chance, Odds, Spread
from ...interface.names import target_name
from . import chances
from .damage import Strike
from .dice import BURNT_HITS, Pool, ones_to_glitch
from .exchange import Exchange, Impact, forced_net, suppression
from .model import Combatant, Options, Scenario
from .pools import attack_pool, defence_pool
from .resolve import can_jam

EVENTS = {
    "dying": T("Mourant", "Dying"),
    "dead": T("Mort", "Dead"),
    "attacker_wound": T("Attaquant blessé", "Attacker wounded"),
    "attacker_out": T("Attaquant hors de combat", "Attacker out"),
    "jam": T("Arme enrayée", "Weapon jams"),
}


def impacts(exchange: Exchange, attack: Pool, defence: Pool) -> dict[Impact, int]:
    """The weight of each thing that can come of one attack on one target."""
    s = exchange.s
    if s.manoeuvre == "suppressive":
        weighed = _sprayed(exchange, attack, defence)
    elif (forced := forced_net(attack, defence)) is not None:
        weighed = [(exchange.opposed(forced, defence), 1)]
    else:
        highest = _horizon(attack, exchange.strike, s.defender, s.options)
        lowest = -_horizon(defence, exchange.counter, s.attacker, s.options)
        law = chances.net_hits(attack, defence, lowest, highest)
        weighed = [(exchange.opposed(net, defence), weight) for net, weight in law.items()]
    merged: dict[Impact, int] = {}
    for impact, weight in weighed:
        if weight:
            merged[impact] = merged.get(impact, 0) + weight
    return merged


def sprays(exchange: Exchange, defence: Pool) -> list[tuple[Impact, int]]:
    """What may become of a target once its zone is under suppressive fire."""
    dodges = [0] * BURNT_HITS + [1] if defence.way == "burn" else chances.hits(defence, max(1, exchange.strike.dv))
    return [(exchange.sprayed(hits), weight) for hits, weight in enumerate(dodges)]


def _sprayed(exchange: Exchange, attack: Pool, defence: Pool) -> list[tuple[Impact, int]]:
    fired = chances.hits(attack, 1)
    covers = sum(weight for hits, weight in enumerate(fired) if suppression(attack, hits) is not None)
    return [
        outcome
        for impact, weight in sprays(exchange, defence)
        for outcome in ((impact, covers * weight), (Impact(), (sum(fired) - covers) * weight))
    ]


def _horizon(pool: Pool, strike: Strike | None, victim: Combatant, options: Options) -> int:
    """The net hits at which an exploding pool's odds stop: at least its dice, and enough that the victim's fate is known."""
    if pool.way != "exploding" or not strike:
        return 1
    if strike.bounded:
        return strike.enough
    gauge, net = victim.gauge(options), pool.dice
    while (
        not (boxes := strike.boxes(net, SILENT))
        or gauge.state(gauge.marked(victim.monitor, boxes, strike.stun)) != "dead"
    ):
        net += 1
    return net


def odds(s: Scenario) -> Odds:
    attack = attack_pool(s)
    first, *others = [_odds(each, attack) for each in s.each_target()]
    if can_jam(s, attack):
        first = _with_jam(first, attack.dice, s.options)
    named = zip(s.targets, others, strict=True)
    return first._replace(
        others=[(target_name(target.defender, index), found) for index, (target, found) in enumerate(named, 1)]
    )


def _odds(s: Scenario, attack: Pool) -> Odds:
    exchange, defence = Exchange(s), defence_pool(s)
    gauge, own = s.defender.gauge(s.options), s.attacker.gauge(s.options)
    total = hit = out = 0
    damage: dict[int, int] = {}
    events = dict.fromkeys(EVENTS, 0)
    for impact, weight in impacts(exchange, attack, defence).items():
        total += weight
        hit += impact.hit * weight
        damage[impact.damage] = damage.get(impact.damage, 0) + weight
        state = gauge.state(gauge.marked(s.defender.monitor, impact.damage, exchange.strike.stun))
        out += (state != "standing") * weight
        if state in events:
            events[state] += weight
        if impact.attacker_damage and exchange.counter:
            events["attacker_wound"] += weight
            marks = own.marked(s.attacker.monitor, impact.attacker_damage, exchange.counter.stun)
            events["attacker_out"] += (own.state(marks) != "standing") * weight
    endless = attack.way == "exploding" and defence.way != "burn" and s.manoeuvre != "suppressive"
    label = T("Cases étourdissantes", "Stun boxes") if exchange.strike.stun else T("Cases physiques", "Physical boxes")
    spread = Spread("", label, damage, endless and not exchange.strike.bounded)
    listed = [Chance(key, EVENTS[key], weight) for key, weight in events.items() if weight]
    return Odds(
        total, hit, total - damage.get(0, 0), out, [spread], listed, fells=None if s.defender.standing(s.options) else 0
    )


def _with_jam(found: Odds, dice: int, options: Options) -> Odds:
    """Add the chance of a glitch, which the 1s decide and which changes no damage."""
    scale = 6**dice
    jams = sum(chances.binomial(dice, 1, 5)[ones_to_glitch(dice, options.recalled) :]) * found.total
    spreads = [
        spread._replace(weights={boxes: weight * scale for boxes, weight in spread.weights.items()})
        for spread in found.damage
    ]
    events = [event._replace(weight=event.weight * scale) for event in found.events]
    events += [Chance("jam", EVENTS["jam"], jams)] if jams else []
    return Odds(
        found.total * scale,
        found.hit * scale,
        found.wound * scale,
        found.out * scale,
        spreads,
        events,
        fells=found.fells,
    )
