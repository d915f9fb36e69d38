"""A series of blows in one line."""

from collections.abc import Sequence

from ...core.text import T, Text, joined
from .contest import CRITICAL, FUMBLE
from .fumbles import Fumbler, Toll
from .locations import BODY
from .results import EFFECTS
from .series import Blow, Series
from .wounds import WOUNDS

_THEN = T(" ; ", "; ")
_TOLD = {key: EFFECTS[key].label for key in ("give_ground", "exposed", "riposte", "attacker_riposte")} | {
    "lodged": T("l’arme reste plantée", "the weapon stays lodged"),
    "pulled_out": T("l’arme empale et ressort", "the weapon impales and comes out"),
    "weapon_broken": T("l’arme se brise", "the weapon breaks"),
    "thrown": T("projeté à terre", "thrown to the ground"),
}
# What a hit achieves when it wounds nobody: the effect, then the words with it and without it.
_FEATS = {
    "disarm": ("disarmed", T("Désarmé", "Disarmed"), T("Touché, mais pas désarmé", "Hit, but not disarmed")),
    "grapple": ("grappled", T("Empoigné", "Grappled"), T("La prise échoue", "The hold fails")),
    "break_free": ("freed", T("Libéré", "Breaks free"), T("Toujours empoigné", "Still held")),
    "immobilise": ("immobilised", T("Membre immobilisé", "Limb immobilised"), T("La prise échoue", "The hold fails")),
}
_TURNED = {"dodge": T("Esquivé", "Dodged"), "dive": T("Esquivé", "Dodged"), "parry": T("Paré", "Parried")}


def verdict(series: Series, tolls: Sequence[tuple[Fumbler, Toll]] = (), out: bool = False) -> Text:
    blows = series.blows
    parts = [_opening(series)]
    hurts = [_hurt(blow) for blow in blows if blow.damage]
    if series.e.purpose in ("wound", "strike_weapon") and any(blow.hit for blow in blows):
        if worn := blows[0].weapon_damage:
            hurts = [T("l’arme visée perd {n} PV", "{weapon} loses {n} HP")(weapon=series.s.aimed_at, n=worn)]
        what = joined(hurts) if hurts else T("aucun dégât", "no damage")
        parts = [T("{opening} : {what}", "{opening}: {what}")(opening=parts[0], what=what)]
    if out and hurts:
        parts.append(T("hors de combat", "out of the fight"))
    if metres := sum(blow.knockback for blow in blows):
        parts.append(T("recul de {n} m", "knocked back {n} m")(n=metres))
    effects = [effect for blow in blows for effect in blow.effects if effect != "exposed" or blow is blows[-1]]
    parts += [_TOLD[effect] for effect in dict.fromkeys(effects) if effect in _TOLD]
    if lost := sum(blow.attacker_damage for blow in blows):
        parts.append(T("l’attaquant perd {n} PV au bras", "the attacker’s arm loses {n} HP")(n=lost))
    parts += [toll.told(how) for how, toll in tolls]
    return joined(parts, _THEN)


def _opening(series: Series) -> Text:
    e, blows, only = series.e, series.blows, series.blows[0]
    hits = sum(blow.hit for blow in blows)
    if e.blows > 1:
        if not hits:
            return T("Aucun coup ne porte", "No blow lands")
        return T("{hits} coup{hits:s} sur {blows}", "{hits} blow{hits:s} of {blows}")(hits=hits, blows=len(blows))
    if e.purpose in _FEATS and (hits or e.s.holding):
        effect, done, failed = _FEATS[e.purpose]
        return done if effect in only.effects else failed
    if hits:
        return T("Critique", "Critical") if only.attack.level == CRITICAL else T("Touché", "Hit")
    if "cover" in only.effects:
        return (
            T("Un tiers est touché", "A bystander is hit")
            if e.s.defence.crowd
            else T("Dans le couvert", "Into the cover")
        )
    if only.attack.level == FUMBLE:
        return T("Échec absolu", "Fumble")
    if e.s.holding:
        return _FEATS["grapple"][2]
    turned = only.defence and only.attack._replace(level=only.attack.rolled).succeeds
    return _TURNED[e.s.defence.manoeuvre] if turned else T("Raté", "Miss")


def _hurt(blow: Blow) -> Text:
    text = T("{n} dégât{n:s} {at}", "{n} damage {at}")(n=blow.damage, at=BODY[blow.place or 0].at)
    return T("{hurt} ({wound})")(hurt=text, wound=WOUNDS[blow.wound]) if blow.wound else text
