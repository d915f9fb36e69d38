"""A series of blows in one line."""

from collections.abc import Iterable, Sequence

from ...core.text import AND, T, Text, joined, verbatim
from . import orichalque
from .blow import Body, Wound
from .kinds import PENTACLES
from .manoeuvres import CLASH, STATES
from .series import Series

_PHYSICAL = T("{n} dommage{n:s} physique{n:s}", "{n} physical damage")
_MAGICAL = T("{n} dommage{n:s} magique{n:s}", "{n} magical damage")
_THEN = T(" ; ", "; ")


def total(wounds: Iterable[Wound | None]) -> Wound:
    return Wound(*(sum(part) for part in zip(*(wound for wound in wounds if wound), strict=True)))


def verdict(series: Series) -> Text:
    blows, after, e = series.blows, series.after, series.engagement
    hits = [blow for blow in blows if blow.impact.wound]
    parts = [_opening(series)]
    if hits:
        hurt = hurt_text(
            total(blow.impact.wound for blow in hits), after.defender, [way for blow in hits for way in blow.ways]
        )
        parts = [T("{opening} : {hurt}", "{opening}: {hurt}")(opening=parts[0], hurt=hurt)]
    if ripostes := [blow for blow in blows if blow.impact.riposte]:
        hurt = hurt_text(
            total(blow.impact.riposte for blow in ripostes),
            after.attacker,
            [way for blow in ripostes for way in blow.ways],
        )
        parts.append(T("riposte : {hurt}", "riposte: {hurt}")(hurt=hurt))
    parts += [STATES[state].label for state in dict.fromkeys(state for blow in blows for state in blow.impact.states)]
    for body, victim, striker in (
        (after.defender, e.s.defender, e.s.attacker),
        (after.attacker, e.s.attacker, e.s.defender),
    ):
        if body.subdued:
            parts.append(verbatim(striker.weapon.non_lethal))
        if body.drained:
            parts.append(T("Ka dominant −{n}", "dominant Ka −{n}")(n=body.drained))
            now = orichalque.pentacle(victim, body.drained)
            parts += [row.label for row in PENTACLES if row.id == now != victim.pentacle]
    return joined(parts, _THEN)


def _opening(series: Series) -> Text:
    blows, guard = series.blows, series.engagement.guard
    hits = sum(1 for blow in blows if blow.impact.wound)
    if len(blows) > 1:
        if not hits:
            return T("Aucun des {blows} coups ne porte", "None of {blows} blows lands")(blows=len(blows))
        return T("{hits} coup{hits:s} sur {blows}", "{hits} blow{hits:s} of {blows}")(hits=hits, blows=len(blows))
    only = blows[0]
    if hits:
        return T("Critique", "Critical") if only.attack.level == "critical" else T("Touché", "Hit")
    if guard is CLASH:
        return T("Le défenseur l’emporte", "The defender wins") if only.works else T("Nul ne l’emporte", "Nobody wins")
    if only.attack.succeeds:
        return T("Coup annulé ({guard})", "Blow cancelled ({guard})")(guard=guard)
    return T("Maladresse", "Fumble") if only.attack.level == "fumble" else T("Raté", "Miss")


def hurt_text(wound: Wound, body: Body, ways: Sequence[object]) -> Text:
    amounts = [text(n=n) for text, n in ((_PHYSICAL, wound.physical), (_MAGICAL, wound.magical)) if n]
    if not amounts:
        return T("aucun dommage", "no damage")
    if body.out:
        return T("{amounts}, hors de combat", "{amounts}, out of the fight")(amounts=joined(amounts, AND))
    return T("{amounts} ({ways})")(amounts=joined(amounts, AND), ways=ways) if ways else joined(amounts, AND)
