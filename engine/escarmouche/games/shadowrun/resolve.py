"""A whole attack action, played at a table and reported as JSON."""

from typing import Any, NamedTuple

from ...core.fields import Json
from ...core.steps import SILENT, Log, Rule
from ...core.table import Die, Table
from ...core.text import T, Text, joined
from ...interface.game import Outcome
from ...interface.names import ATTACKER, DEFENDER, called, target_name
from ...interface.needs import AT_LEAST
from ...interface.ruled import ruled
from ...interface.stacking import explain
from .damage import boxes_text
from .dice import ATTACK_HITS, BURNT_HITS, DEFENCE_HITS, GLITCHES, THRESHOLD, Pool, Thrown, throw, to_beat
from .effects import EFFECTS
from .exchange import Exchange, Impact, condition, forced_net, hurt, suppression
from .model import Combatant, Options, Scenario
from .pools import attack_pool, defence_pool
from .sheet import COMBATANT

DICE = (ATTACK_HITS, DEFENCE_HITS)
DECISIONS = ("glitch",)

ATTACKS = Rule("attack", T("{who} attaque", "{who} attacks"), kind="heading")
DEFENDS = Rule("defence", T("{who} se défend", "{who} defends"), kind="heading")
ZONE = Rule(
    "suppressive_fire",
    T(
        "Seuil de {threshold} atteint : {penalty:+} aux actions de quiconque est dans la zone",
        "Threshold of {threshold} met: {penalty:+} to the actions of anyone in the zone",
    ),
    kind="total",
)
NO_ZONE = Rule(
    "suppressive_fire",
    T("Aucun succès : la zone n’est pas couverte", "No hit: the zone is not covered"),
    "ruling",
    kind="total",
)
FIRED = Rule("ammunition", T("{n} munition{n:s} tirée{n:s}", "{n} round{n:s} fired"), "source", kind="note")
MISHAPS = {"glitch": T("l’arme s’enraye", "the weapon jams"), "critical": T("l’arme explose", "the weapon explodes")}
MISHAP = Rule("omega_weapon", T("Qualité Oméga : {what}", "Omega grade: {what}"), "source", kind="note")


class Blow(NamedTuple):
    """What became of one target."""

    exchange: Exchange
    defence: Thrown
    net: int
    impact: Impact
    defender: Combatant


class Played(NamedTuple):
    """`suppression` is the penalty that suppressive fire puts on its zone; `mishap` is a key of `MISHAPS`."""

    attack: Thrown
    attacker: Combatant
    blows: list[Blow]
    suppression: int | None
    mishap: str | None


def play(s: Scenario, table: Table, log: Log, owners: list[str]) -> Played:
    """One throw of the attack, and one of each defence. `owners` are the attacker, then each target."""
    attacker, options = s.attacker, s.options
    log(ATTACKS, who=called(attacker, ATTACKER))
    pool = attack_pool(s, log)
    explain(EFFECTS, attacker.effects, ("attack", "damage"), s, log)
    attack = throw(pool, ATTACK_HITS if log is SILENT else _attack_die(s), table, owners[0], options.recalled, log)
    if s.mode and (s.weapon.magazine or s.attack.fire_mode):
        log(FIRED, n=s.rounds_fired)
    mishap = _mishap(attack, table, owners[0], log) if can_jam(s, pool) else None
    suppressive = s.manoeuvre == "suppressive"
    zone = suppression(pool, attack.hits) if suppressive else None
    if suppressive:
        log(NO_ZONE if zone is None else ZONE, threshold=THRESHOLD, penalty=-(zone or 0))

    blows = []
    for index, (each, owner) in enumerate(zip(s.each_target(), owners[1:], strict=True)):
        exchange, defender = Exchange(each), each.defender
        log(DEFENDS, who=target_name(defender, index) if s.targets else called(defender, DEFENDER))
        answer = defence_pool(each, log)
        explain(EFFECTS, defender.effects, ("defence", "protection"), each, log)
        if (pool.way == "burn" and not suppressive) or (suppressive and zone is None):
            defence = Thrown(answer.dice, 0)
        else:
            die = DEFENCE_HITS
            if log is not SILENT:
                die = die._replace(
                    against=attacker.name, need=AT_LEAST(n=exchange.strike.dv if suppressive else attack.hits)
                )
            defence = throw(answer, die, table, owner, options.recalled, log, index)
        if suppressive:
            net = zone or 0
            dodged = BURNT_HITS if answer.way == "burn" else defence.hits
            impact = Impact() if zone is None else exchange.sprayed(dodged, log)
        else:
            forced = forced_net(pool, answer)
            net = attack.hits - defence.hits if forced is None else forced
            impact = exchange.opposed(net, answer, log)
        if log is not SILENT and impact.hit:
            impact = impact._replace(damage=ruled(impact.damage, defender.name, table, log))
        elif log is not SILENT and impact.countered:
            impact = impact._replace(attacker_damage=ruled(impact.attacker_damage, attacker.name, table, log))
        defender = hurt(defender, impact.damage, exchange.strike.stun, options, log)
        if exchange.counter:
            attacker = hurt(attacker, impact.attacker_damage, exchange.counter.stun, options, log)
        blows.append(Blow(exchange, defence, net, impact, defender))
    return Played(attack, attacker, blows, zone, mishap)


def _attack_die(s: Scenario) -> Die:
    each = s.each_target()
    need = AT_LEAST(n=THRESHOLD) if s.manoeuvre == "suppressive" else to_beat([defence_pool(one) for one in each])
    return ATTACK_HITS._replace(against=", ".join(filter(None, [one.defender.name for one in each])), need=need)


def can_jam(s: Scenario, pool: Pool) -> bool:
    thrown = pool.dice > 0 and pool.way not in ("bought", "burn")
    return thrown and s.attacker.weapon_grade == "omega" and s.mode is not None


def _mishap(attack: Thrown, table: Table, owner: str, log: Log) -> str | None:
    """Typed hits do not show a glitch, so the table is asked."""
    options = [GLITCHES["none"], GLITCHES["glitch" if attack.hits else "critical"]]
    glitch = attack.glitch or table.choose("glitch", T("Complication ?", "Any glitch?"), options, "none", owner)
    if glitch == "none":
        return None
    log(MISHAP, what=MISHAPS[glitch])
    return glitch


def verdict(s: Scenario, played: Played) -> Text:
    lines = [_blow_verdict(blow, played) for blow in played.blows]
    if s.targets:
        lines = [
            T("{who} — {line}")(who=target_name(blow.defender, index), line=line)
            for index, (blow, line) in enumerate(zip(played.blows, lines, strict=True))
        ]
    if s.manoeuvre == "suppressive":
        if played.suppression is None:
            lines = [T("Tir de couverture raté", "Suppressive fire fails")]
        else:
            zone = (
                T("Zone couverte ({n:+})", "Zone covered ({n:+})")
                if played.suppression
                else T("Zone couverte", "Zone covered")
            )
            lines.insert(0, zone(n=-played.suppression))
    line = joined(lines, ". ")
    return joined([line, MISHAPS[played.mishap]], T(" ; ", "; ")) if played.mishap else line


def _blow_verdict(blow: Blow, played: Played) -> Text:
    exchange, impact = blow.exchange, blow.impact
    s = exchange.s
    if impact.hit:
        harm = _harm(impact.damage, exchange.strike.stun, blow.defender, s.options)
        return T("Touché : {harm}", "Hit: {harm}")(harm=harm)
    if impact.countered and exchange.counter:
        harm = _harm(impact.attacker_damage, exchange.counter.stun, played.attacker, s.options)
        return T("Riposte, l’attaquant est touché : {harm}", "Counter, the attacker is hit: {harm}")(harm=harm)
    if s.manoeuvre == "suppressive" or (s.at_range and played.attack.hits):
        return T("Esquivé", "Dodged")
    return T("Égalité : aucun dégât", "A tie: no damage") if not (blow.net or s.at_range) else T("Raté", "Miss")


def _harm(boxes: int, stun: bool, victim: Combatant, options: Options) -> Text:
    if not boxes:
        return T("aucun dégât", "no damage")
    return T("{boxes}, {state}")(boxes=boxes_text(boxes, stun), state=condition(victim, options))


def resolve(s: Scenario, table: Table, log: Log) -> Outcome:
    paths = ["defender", *(f"targets.{index}.defender" for index in range(len(s.targets)))]
    played = play(s, table, log, ["attacker", *paths])
    changes = _changes("attacker", s.attacker, played.attacker)
    for path, blow in zip(paths, played.blows, strict=True):
        changes |= _changes(path, blow.exchange.s.defender, blow.defender)
    first, *others = [report(played.attack, blow, s.options) for blow in played.blows]
    fields = first | {
        "attacker": _after(played.attacker, s.options),
        "attacker_damage": sum(blow.impact.attacker_damage for blow in played.blows),
        "attacker_out": not played.attacker.standing(s.options),
        "rounds_fired": s.rounds_fired,
        "suppression": played.suppression,
        "mishap": played.mishap,
    }
    return Outcome(fields | {"targets": others} if others else fields, verdict(s, played), changes)


def report(attack: Thrown, blow: Blow, options: Options) -> dict[str, Any]:
    impact = blow.impact
    dealt = {"hit": impact.hit, "damage": impact.damage}
    sides = {"attack": _thrown(attack), "defence": _thrown(blow.defence), "net_hits": blow.net}
    return dealt | {
        "blows": [sides | dealt | {"stun": blow.exchange.strike.stun, "attacker_damage": impact.attacker_damage}],
        "out": not blow.defender.standing(options),
        "defender": _after(blow.defender, options),
    }


def _thrown(thrown: Thrown) -> Json:
    return thrown._asdict() | {"faces": list(thrown.faces)}


def _after(who: Combatant, options: Options) -> Json:
    return COMBATANT.dump(who._replace(state=who.gauge(options).state(who.monitor)))


def _changes(path: str, before: Combatant, after: Combatant) -> dict[str, Json]:
    return {f"{path}.monitor": after.monitor._asdict()} if before.monitor != after.monitor else {}
