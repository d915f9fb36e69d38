"""What a Nephilim fighter may choose from, when left to itself."""

from collections.abc import Iterable, Iterator
from itertools import product
from math import inf

from ....interface import spells
from ....interface.round import Acting, Order
from ....interface.sense import Magic, Sense
from ..kinds import ELEMENTS
from ..model import Attack, Scenario
from ..round import actions, casting, harm, magic, turn
from ..round.records import CONJURED, Arena, Casting, Fighter, Sheet, Status
from ..spells import SPELLS, Spell
from ..weapons import FIRE_MODES
from .stance import scratch

_CHOSEN = ("manoeuvre", "approach", "margin_to_penalty", "fire_mode", "shots", "aim_rounds")


def _casting(acting: Acting, spell: Spell, foe: Fighter) -> Acting:
    """With its best Approche. What is for one ally is for itself."""
    me = acting.me
    c = Casting(SPELLS.key_of(spell), degree=None, approach=max(ELEMENTS, key=me.sheet.ka.of))
    alone = {spells.SELF: (me.id,), spells.ALLY: (me.id,), spells.ENEMY: (foe.id,)}
    return acting._replace(params=c._replace(targets=alone.get(casting.whom(c) or "")))


def _gifts(boon: tuple[object, ...]) -> tuple[object, ...]:
    """Whichever variant it is."""
    name, effect, weapon, armour, shield, mantle = boon
    return name, effect, bool(weapon), armour, shield, bool(mantle)


class NephilimSense(Sense[Sheet, Status]):
    attack, defence = ("attack",), ("defence",)

    def stated(self, sheet: Sheet) -> tuple[bool, bool]:
        return (
            any(getattr(sheet.attack, key) != getattr(Attack(), key) for key in _CHOSEN),
            sheet.defence._replace(modifier=0, active_shield=False) != Sheet().defence,
        )

    def steady(self, sheet: Sheet) -> Sheet:
        return sheet._replace(ps=0)

    def pace(self, s: Scenario) -> float:
        """A hold stops a foe, and does not fell it."""
        mode, magazine = FIRE_MODES[s.attack.fire_mode], s.attacker.weapon.magazine
        if s.manoeuvre.state == "held":
            return 0
        if not (magazine and s.manoeuvre.ranged):
            return 1
        turns = 1 if mode.sweeps else max(1, magazine // (mode.rounds * s.attack.shots))
        return turns / (turns + 1)

    def spending(self, sheet: Sheet) -> Sheet:
        spends = sheet.ps and sheet.kind == "nephilim"
        return sheet._replace(attack=sheet.attack._replace(mnemos=True)) if spends else sheet

    def hand(self, me: Fighter) -> str | None:
        return None if me.status.weapon in ("1", CONJURED) or not me.sheet.weapons else me.status.weapon

    def hands(self, sheet: Sheet) -> Iterable[str]:
        return [str(rank) for rank in range(1, len(sheet.weapons) + 1)] or ["0"]

    def holding(self, me: Fighter, hand: str) -> Fighter:
        return me._replace(status=me.status._replace(weapon=hand))

    def draw(self, acting: Acting, hand: str) -> Order | None:
        stays = acting.me.status.weapon in (hand, CONJURED) or turn.restrained(acting)
        return None if stays else Order("equip", actions.Equip(hand))

    def spells(self, arena: Arena, me: Fighter, foe: Fighter) -> Iterator[Magic]:
        known = me.sheet.spells if me.sheet.kind == "nephilim" else ()
        for spell in filter(None, [each.spell for each in known]):
            tried = scratch(arena.scene, me, foe)
            acting = _casting(Acting(tried, me), spell, foe)
            if (preparation := casting.preparation(acting)) is None:
                continue
            c, tried.deferred = casting.completed(acting), {}
            if foe.id in (c.targets or ()) and any(c.dealt[:2]):
                harm.inflict(tried, foe.id, c.dealt, c.label)
            for key, boon in product({me.id, foe.id}.intersection(c.targets or ()), c.boons):
                magic.grant(tried, key, boon)
            damage = sum(wound.physical + wound.magical for wound, _ in tried.deferred.get(foe.id, ()))
            victim = tried[foe.id] if tried[foe.id].status.boons != foe.status.boons else None
            yield Magic(spell, preparation + 1, magic.odds(acting, c), tried[me.id], c.rounds or None, damage, victim)

    def lasts(self, me: Fighter, spell: Spell) -> float:
        given = Casting(SPELLS.key_of(spell), variant=next(iter(spell.variants), None)).boons[:1]
        wanted = [_gifts(boon) for boon, *_ in given]
        return max((left or inf for boon, left, *_ in me.status.boons if _gifts(boon) in wanted), default=0)

    def cast(self, acting: Acting, spell: Spell, foe: Fighter) -> Order | None:
        return None if turn.restrained(acting) else Order("cast", _casting(acting, spell, foe).params)

    def flight(self, acting: Acting, foe: Fighter) -> Order | None:
        """It lets off what it has aimed or prepared."""
        status = acting.me.status
        if status.held_by or status.aim or status.preparing is not None:
            return None
        return Order("flee", actions.best_trial(acting.me, "fuir")._replace(opponent=foe.id))

    def fled(self, me: Fighter) -> bool:
        return me.status.condition in ("fled", "conceded")

    def nerve(self, sheet: Sheet, options: object, reserve: float) -> float:
        """A third lost: later, its consequences leave it no chance to get away. A reserve's decimals only break ties."""
        return int(reserve * 2 / 3) + 0.5


SENSE = NephilimSense()
