"""What each active effect is worth: the odds with it, less the odds without."""

from typing import Any

from ..conduct.attack_figures import figures, weigh
from ..conduct.options import Rulebook, changed
from ..core.choices import Listed
from ..core.fields import Field
from ..core.groups import Group
from ..core.text import NBSP, Lang, T, number, say
from .progress import Progress, Work

POINTS = T("pt")


def worth(book: Rulebook, s: Any, lang: Lang) -> Work[list[dict[str, Any]]]:
    """An effect that the chosen attack or defence cannot do without is left out."""
    present = figures(weigh(book, s))
    listed = []
    for path in book.tactics.effects:
        owner, _, key = path.rpartition(".")
        group: Group[Any] = book.group(owner) if owner else book.game.scenario
        field: Field[Any] | None = group.fields.get(key)
        if not isinstance(field, Listed):
            continue
        active = getattr(getattr(s, owner) if owner else s, key)
        for effect in active:
            rest = {key: tuple(other for other in active if other != effect)}
            without = changed(s, owner, rest) if owner else s._replace(**rest)
            if book.legal(without, whole=True):
                gains = {name: present[name] - value for name, value in figures(weigh(book, without)).items()}
                texts = {name: _signed(name, gain, lang) for name, gain in gains.items()}
                label = say(field.rows[effect], lang)
                named = {"path": path, "id": field.rows[effect].id or label, "label": label, "owner": owner or None}
                listed.append(named | gains | {"texts": texts, "idle": not any(gains.values())})
                yield Progress(0.3)
    return listed


def _signed(name: str, gain: float, lang: Lang) -> str:
    size = abs(gain) if name == "damage" else abs(gain) * 100
    if not size:
        return "0"
    written = number(size, lang, 1) if size >= 0.05 else f"<{NBSP}{number(0.1, lang)}"
    return ("+" if gain > 0 else "−") + written + ("" if name == "damage" else NBSP + say(POINTS, lang))
