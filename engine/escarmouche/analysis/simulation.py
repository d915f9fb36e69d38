"""Group against group: a fight played many times from where it stands, then with one opponent more and fewer."""

from collections import Counter
from functools import lru_cache, partial
from itertools import count, repeat
from random import SystemRandom
from typing import Any, NamedTuple

from ..conduct.attack_figures import one_of
from ..core.errors import FORBIDDEN, InputError, out_of_range
from ..core.fields import Json
from ..core.text import Lang, T, Text, number, percent, say
from ..fight.recasting import sorts_of
from ..fight.state import State
from ..fight.tracker import Fight
from ..interface.conduct import PLAIN
from ..interface.round import MAX_FIGHTERS
from .assumed import assumptions, poor_habits
from .crew import Crew, Errand, Key
from .estimates import estimate, margin, sampled_lengths
from .progress import Progress, Work, within
from .sampler import Tally
from .settings import MAX_FIGHTS, SETTINGS, Settings
from .sheets import as_csv
from .simulators import Memory, Simulator, learn, sides_of
from .tallies import CUT_SHORT, FEWEST_FIGHTS, overlong, packed, qualified, too_long, unfinished, unpacked
from .toll import party_of, toll

FINEST = 0.001

_TWO_SIDES = T(
    "Il faut au moins deux camps encore debout : ajoutez des combattants.",
    "This needs at least two sides still standing: add fighters.",
)
_METHOD = T(
    "{fights} combat{fights:s} simulé{fights:s}, à ± {margin} près (confiance à 95 %). Graine {seed}.",
    "{fights} simulated fight{fights:s}, to ± {margin} (95% confidence). Seed {seed}.",
)
_CHANGES = {
    -1: T("Un de moins : sans {who}", "One fewer: without {who}"),
    1: T("Un de plus : un autre {who}", "One more: another {who}"),
}


class Variant(NamedTuple):
    """The fight as it is (`change` is 0), or with an opponent more or fewer."""

    change: int
    who: str
    state: State


class Simulation(NamedTuple):
    settings: Settings
    sides: list[str]
    variants: list[Variant]

    def errand(self, memory: Memory | None = None) -> Errand:
        """A key is a variant and the number of a batch of its fights."""
        shared, plan, learnt = memory or Memory(), self.settings.plan, set()

        @lru_cache(1)
        def simulator(variant: int) -> Simulator:
            state = self.variants[variant].state
            return Simulator(state, self.sides, plan, party_of(state, self.settings.side), shared)

        def do(key: Key) -> Work[Json]:
            variant, index = key
            if variant not in learnt:
                yield from learn(plan.policy(self.variants[variant].state))
                learnt.add(variant)
            size, most = simulator(variant).batch, self.settings.fights or MAX_FIGHTS
            fights = max(0, min(size, most - index * size))
            return packed(simulator(variant).play(f"{self.settings.seed}/{variant}/{index}", fights))

        return do


def _without_bystanders(fight: Fight) -> Fight:
    if bystanders := [me.id for me in fight.state.fighters.values() if me.bystander]:
        fight = Fight.load(fight.save(history=False))
    for key in bystanders:
        fight.do("leave", key, wait=False, seed=0)
    return fight


def fresh_seed() -> int:
    return SystemRandom().randrange(10**9)


def read_simulation(request: dict[str, Json]) -> Simulation:
    settings = SETTINGS.read({key: value for key, value in request.items() if key != "fight"})
    if settings.precision is not None and not FINEST <= settings.precision <= 0.5:
        raise out_of_range("precision", settings.precision, FINEST, 0.5)
    given = request.get("fight")
    fight = _without_bystanders(given if isinstance(given, Fight) else Fight.load(given))
    state = fight.state
    sides = sides_of(state)
    if len({fighter.side for fighter in state.fighters.values() if state.rules.in_fight(fighter)}) < 2:
        raise InputError("fight", FORBIDDEN, _TWO_SIDES)
    for index, each in enumerate(settings.plan.sides):
        one_of(each.side, sides, f"sides.{index}.side")
    party = next((fighter.side for fighter in state.fighters.values() if fighter.played), sides[0])
    settings = settings._replace(
        side=one_of(settings.side, sides, "side") if settings.side else party,
        seed=fresh_seed() if settings.seed is None else settings.seed,
    )
    return Simulation(
        settings, sides, [Variant(0, "", state), *(_variants(fight, settings.side) if settings.balance else ())]
    )


def simulate(simulation: Simulation, lang: Lang, crew: Crew, memory: Memory | None = None) -> Work[dict[str, Any]]:
    """The variants get a quarter of the fights, so twice the margin."""
    settings, tallies, do = simulation.settings, list[Tally](), simulation.errand(memory)
    weights = [1.0] + [0.25] * (len(simulation.variants) - 1)
    share, so_far = 0.0, partial(_answer, simulation, tallies, lang)
    for variant, weight in enumerate(weights):
        precision = (settings.precision or (0.03 if settings.plan.method == "tracker" else 0.01)) / weight**0.5
        crew.plan(zip(repeat(variant), count()))
        tallies.append(unpacked((yield from within(crew.take(do), share, share))))
        while (done := _done(tallies[-1], settings.fights, weight, precision)) < 1:
            if overlong(tallies[0]):
                raise too_long("fight")
            share = max(share, (sum(weights[:variant]) + weight * done) / sum(weights))
            yield Progress(share, so_far)
            tallies[-1].add(unpacked((yield from within(crew.take(do), share, share, so_far))))
    return so_far() | (yield from within(habits(simulation, lang), share, share, so_far))


def habits(simulation: Simulation, lang: Lang) -> Work[dict[str, Any]]:
    return {"habits": (yield from poor_habits(simulation.settings.plan.policy(simulation.variants[0].state), lang))}


def _done(tally: Tally, fights: int | None, weight: float, precision: float) -> float:
    played = sum(tally.ends)
    if fights:
        return played / (fights * weight)
    return min(played * precision * 100 / (FEWEST_FIGHTS * weight**0.5), (precision / margin(tally.ends)) ** 2)


def _variants(fight: Fight, party: str) -> list[Variant]:
    """The opponent who comes or goes is the last of the commonest sort. A newcomer is unhurt."""
    rules = fight.rules
    foes = [each for each in fight.state.fighters.values() if each.side != party and rules.in_fight(each)]
    sheets = {
        each.id: {
            key: value for key, value in rules.sheet.dump(each.sheet).items() if key not in (*rules.wounds, "name")
        }
        for each in foes
    }
    sorts = Counter(repr(sheet) for sheet in sheets.values())
    typical = max(reversed(foes), key=lambda each: sorts[repr(sheets[each.id])])
    found = []
    if len(foes) > 1:
        fewer = Fight.load(fight.save(history=False))
        fewer.do("leave", typical.id, wait=False, seed=0)
        found.append(Variant(-1, typical.name, fewer.state))
    if len(fight.state.fighters) < MAX_FIGHTERS:
        more = Fight.load(fight.save(history=False))
        sort = next(each for each in sorts_of(rules, fight.state.fighters).values() if typical in each.members)
        more.do("recast", params={"changes": [{"sort": sort.key, "count": len(sort.members) + 1}]}, wait=False, seed=0)
        found.append(Variant(1, typical.name.rstrip("0123456789").strip() or typical.name, more.state))
    return found


def _answer(simulation: Simulation, tallies: list[Tally], lang: Lang) -> dict[str, Any]:
    settings, sides, variants = simulation
    tally, party = tallies[0], sides.index(settings.side)
    fights, state, plan = sum(tally.ends), variants[0].state, settings.plan
    conduct = plan.conduct(state.scene.conduct).over(PLAIN)
    rounds, lengths = sampled_lengths(tally.lengths, fights, lang)
    ends = [estimate(count, fights, lang) for count in tally.ends]
    names: list[Text | str] = [*sides, T("Tous tombent", "All fall"), CUT_SHORT]
    fighters: list[dict[str, Any]] = [
        {"id": each.id, "name": each.name, "side": each.side}
        | estimate(falls, fights, lang)
        | {"fallen": estimate(falls - fled, fights, lang), "fled": estimate(fled, fights, lang)}
        for each, falls, fled in zip(state.fighters.values(), tally.falls, tally.fled, strict=True)
    ]
    balance = [
        {"change": change, "label": say(_CHANGES[change](who=who), lang), "fights": sum(other.ends)}
        | estimate(other.ends[party], sum(other.ends), lang)
        for (change, who, _), other in zip(variants[1:], tallies[1:], strict=False)
    ]
    rows: list[tuple[Any, Any, dict[str, Any]]] = [
        *(
            (T("Victoire", "Victory") if n < len(sides) else "", name, end)
            for n, (name, end) in enumerate(zip(names, ends, strict=True))
        ),
        *((T("Risque de tomber", "Risk of falling"), each["name"], each["fallen"]) for each in fighters),
        *(
            (T("Chance de fuir", "Chance of fleeing"), each["name"], each["fled"])
            for each in fighters
            if any(tally.fled)
        ),
        *((T("Victoire : {side}", "Victory: {side}")(side=settings.side), each["label"], each) for each in balance),
    ]
    header = (
        T("Mesure", "Measure"),
        T("Qui", "Who"),
        T("Probabilité", "Chance"),
        T("Borne basse", "Low"),
        T("Borne haute", "High"),
    )
    method = _METHOD(fights=fights, margin=percent(margin(tally.ends), 1, lang), seed=str(settings.seed))
    return toll(state, settings.side, tally, tally.ends[party], rounds, lang) | {
        "side": settings.side,
        "victory": ends[party],
        "sides": [{"name": side} | end for side, end in zip(sides, ends, strict=False)],
        "all_out": ends[-2] | {"label": say(names[-2], lang)},
        "stalemate": ends[-1] | {"label": say(names[-1], lang)},
        "unfinished": unfinished(tally) / fights,
        "fighters": fighters,
        "rounds": rounds,
        "lengths": lengths,
        "balance": balance,
        "fights": fights,
        "margin": margin(tally.ends),
        "seed": settings.seed,
        "settings": {"tactics": conduct.tactics, "targeting": conduct.targeting, "method": plan.method},
        "texts": {
            "rounds": "" if rounds is None else number(rounds, lang, 1),
            "method": say(qualified(method, tally), lang),
            "assumptions": assumptions(plan.policy(state), lang),
        },
        "csv": as_csv(header, ([what, who, end["chance"], *end["interval"]] for what, who, end in rows), lang),
    }
