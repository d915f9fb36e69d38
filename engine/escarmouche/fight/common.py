"""The actions that every game has: the game master's."""

from functools import cache, partial
from typing import Any, NamedTuple

from ..core.fields import Field, Integer, Words
from ..core.groups import Group
from ..core.steps import Rule
from ..core.table import Option
from ..core.text import T, Text, joined, verbatim
from ..interface import clock, turns
from ..interface.effects import Effect
from ..interface.pickers import Among
from ..interface.round import Acting, Action, parameters
from ..interface.timed import EXPIRED, Effects
from . import conducting, improvising, ordering
from .arrivals import joining
from .edits import differences
from .recasting import recasting
from .records import Rules, fighter_fields, scene_fields

EDITED = Rule("edited", T("{what}"), "gm")
_ONE_SIDE = T(
    "Il n’y a qu’un camp : personne n’a d’adversaire. Ajoutez-en, ou changez quelqu’un de camp.",
    "There is only one side: nobody has an opponent. Add some, or move someone to another side.",
)
PARTIAL = ("edit", "settings")
"""Actions in which a parameter that is left out keeps its present value."""
GAME_MASTER = (
    *PARTIAL,
    "conduct",
    "own_conduct",
    "adopt",
    "recast",
    "modifier",
    "lift",
    "turn",
    "hurt",
    "affect",
    "ahead",
    "counter",
    "free_round",
)


class Edit(NamedTuple):
    side: str
    played: bool
    hidden: bool
    bystander: bool
    sheet: Any
    status: Any
    modifiers: Effects[Effect]


class Settings(NamedTuple):
    name: str
    options: Any
    state: Any


class Span(NamedTuple):
    amount: int
    unit: str


class Lift(NamedTuple):
    modifier: str | None


class Note(NamedTuple):
    text: str


def _leave(rules: Rules, acting: Acting) -> None:
    arena, me, _ = acting
    arena.remove(me.id)
    arena.tell(T("{who} est retiré du combat", "{who} is removed from the fight")(who=me.name))
    rules.left(arena, me)


def _report(acting: Acting, subject: Any, group: Group[Any], before: Any) -> None:
    found = list(differences(group, before, acting.params, acting))
    for text in found:
        acting.arena.log(EDITED, what=text)
    shown = joined(
        [*found[:3], "…"] if len(found) > 3 else found or [T("aucun changement", "no change")], T(" ; ", "; ")
    )
    acting.arena.tell(T("Le MJ modifie {who} — {what}", "The GM edits {who} — {what}")(who=subject, what=shown))


def _as_edit(acting: Acting) -> Edit:
    return Edit(*(getattr(acting.me, key) for key in Edit._fields))


def _edit(rules: Rules, acting: Acting) -> None:
    arena, me, params = acting
    _report(acting, me.name, actions_of(rules)["edit"].params, _as_edit(acting))
    rules.edited(arena, arena.put(me._replace(**params._asdict())), me)


def _as_settings(acting: Acting) -> Settings:
    scene = acting.arena.scene
    return Settings(scene.name, scene.options, scene.state)


def _settings(rules: Rules, acting: Acting) -> None:
    _report(acting, T("le combat", "the fight"), actions_of(rules)["settings"].params, _as_settings(acting))
    acting.arena.set_scene(acting.arena.scene._replace(**acting.params._asdict()))
    rules.configured(acting.arena)


def _modifiers(acting: Acting) -> list[Option]:
    return [Option(str(n), each.what.stated) for n, each in enumerate(acting.me.modifiers, 1)]


def _lift(acting: Acting) -> None:
    arena, me, (number,) = acting
    kept = list(me.modifiers)
    arena.tell(EXPIRED.text(who=me.name, what=kept.pop(int(number) - 1)))
    arena.put(me._replace(modifiers=tuple(kept)))


def _turn(rules: Rules, acting: Acting) -> None:
    arena, me, _ = acting
    arena.set_scene(arena.scene._replace(acting=me.id))
    arena.tell(T("Le MJ donne la main à {who}", "The GM gives the turn to {who}")(who=me.name))
    rules.begin_turn(arena, me)


def _no_turn(acting: Acting) -> Text | None:
    return None if acting.me.id in acting.arena.queue() else T("n’agit plus ce round", "has no turn left this round")


def _start(rules: Rules, acting: Acting) -> None:
    acting.arena.tell(T("Le combat commence", "The fight begins"))
    turns.open_round(rules, acting.arena, 1)


def _next_round(rules: Rules, acting: Acting) -> None:
    acting.arena.tell(T("Un round de plus", "One more round"))
    turns.open_round(rules, acting.arena, acting.arena.scene.round + 1)


def _advance(rules: Rules, acting: Acting) -> None:
    amount, unit = acting.params
    seconds = clock.seconds(amount, unit, rules.length(acting.arena.scene))
    span = clock.rounds(amount) if unit == "rounds" else clock.duration(seconds)
    acting.arena.tell(T("Le temps passe : {span}", "Time passes: {span}")(span=span))
    turns.pass_time(rules, acting.arena, seconds, amount if unit == "rounds" else 1)


@cache
def actions_of(rules: Rules) -> dict[str, Action]:
    """The game's actions, then the engine's."""
    fighter, scene = fighter_fields(rules), scene_fields(rules)
    # The status is read against the sheet that is being edited with it.
    edit = Group(
        "params",
        T("Combattant", "Fighter"),
        Edit,
        [fighter[key] for key in Edit._fields],
        scope=lambda acting, read: Acting(acting.arena, acting.me._replace(**read._asdict()), read),
    )
    span: list[Field[Any]] = [Integer("amount", T("Durée", "Duration"), 1, 1000, 1), clock.unit_field()]
    common = (
        Action(
            "start",
            T("Commencer le combat", "Start the fight"),
            partial(_start, rules),
            by="fight",
            shown=lambda acting: not acting.arena.scene.round,
            unless=lambda acting: None if acting.arena.fighters else T("ajoutez des combattants", "add fighters"),
            primary=True,
            hint=lambda acting: _ONE_SIDE if len(turns.camps(acting.arena)) < 2 else None,
        ),
        joining(rules),
        recasting(rules, partial(actions_of, rules)),
        Action(
            "advance",
            T("Avancer l’horloge", "Advance the clock"),
            partial(_advance, rules),
            parameters(Span, span),
            "fight",
            primary=lambda acting: bool(acting.arena.scene.round and not acting.arena.scene.acting),
            hint=T("termine le round en cours", "ends the current round"),
        ),
        Action(
            "next_round",
            T("Jouer un round de plus", "Play one more round"),
            partial(_next_round, rules),
            by="fight",
            shown=lambda acting: acting.arena.scene.ended,
        ),
        Action(
            "note",
            T("Noter au journal", "Write in the log"),
            lambda acting: acting.arena.tell(verbatim(acting.params.text)),
            parameters(Note, [Words("text", T("Note"), longest=1000, required=True)]),
            "fight",
        ),
        Action(
            "settings",
            T("Nom et options de table", "Name and table options"),
            partial(_settings, rules),
            parameters(Settings, [scene[key] for key in Settings._fields]),
            "fight",
            draft=_as_settings,
        ),
        *conducting.actions(rules),
        *improvising.effects(rules),
        Action(
            "lift",
            T("Retirer un modificateur", "Remove a modifier"),
            _lift,
            parameters(Lift, [Among("modifier", T("Modificateur", "Modifier"), _modifiers)]),
            "fighter",
            shown=lambda acting: bool(acting.me.modifiers),
        ),
        Action("edit", T("Modifier", "Edit"), partial(_edit, rules), edit, "fighter", draft=_as_edit),
        Action(
            "turn",
            T("Faire agir maintenant", "Give the turn now"),
            partial(_turn, rules),
            by="fighter",
            shown=lambda acting: acting.arena.scene.acting not in (None, acting.me.id),
            unless=_no_turn,
        ),
        *ordering.actions(rules),
        *improvising.NOTES,
        Action("leave", T("Retirer du combat", "Remove from the fight"), partial(_leave, rules), by="fighter"),
    )
    return {action.id: action for action in (*rules.actions, *common)}
