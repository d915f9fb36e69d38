"""A fight with its history: the public class, which the page's calls also go through."""

from typing import Any

from ..calculator.links import read_link, write_link
from ..calculator.packs import read_packs
from ..core.errors import FORBIDDEN, InputError, as_object, speaking, too_large
from ..core.fields import Integer, Json
from ..core.text import Lang, T
from ..interface.round import Acting, Action
from . import carrying, circumstances, commands, players, reviewing, view
from .commands import KEYS, OVERRULE
from .common import actions_of
from .conducting import Stage
from .export import written
from .history import entry_of, logged
from .records import CONDUCT, NAME, fighter_fields, rules_of
from .saved import MAX_ENTRIES, detached, header, read_saved
from .state import Changes, State, difference, empty_state

RECENT = 5
"""Log entries in a view."""

Reply = dict[str, Any]


class Fight:
    """A fight of one game. Methods take and return plain JSON values; a refusal is an `InputError`, and changes nothing.

    `lang` is the language of texts and refusals, and may be changed at any time. Commands may name the rows of
    `packs`; the fight keeps those that its fighters use, and not the packs.
    """

    def __init__(
        self,
        system: str = "nephilim",
        name: str = "",
        options: Json = None,
        lang: str = "fr",
        packs: Json = None,
        conduct: Json = None,
    ) -> None:
        self.lang = lang
        with speaking(lang):
            self.rules = rules_of(system)
            read = self.rules.options.read({} if options is None else options, "options")
            own = None if conduct is None else CONDUCT.parse(conduct, "conduct")
            self.state = self._base = empty_state(self.rules, NAME.parse(name, "name"), read, own)
        self._entries: list[Json] = []
        self.use(packs)
        self.cursor = 0
        """How many entries are in force; those after it have been undone."""
        self.revision = 0
        """Goes up by one at each command, undo and redo."""
        self.migrated = False
        """It was loaded from an older format, so a store must save it whole before adding to it."""

    @classmethod
    def load(cls, saved: Json, lang: str = "fr", packs: Json = None) -> "Fight":
        """The fight that `save` gave, as JSON values or as text."""
        with speaking(lang):
            loaded = read_saved(saved)
        fight = cls(loaded.base.rules.game.id, lang=lang)
        fight._base, fight._entries, fight.cursor, fight.revision, fight.state, fight.migrated = loaded
        fight.use(packs)
        return fight

    @classmethod
    def from_link(cls, link: str, lang: str = "fr") -> "Fight":
        with speaking(lang):
            return cls.load(read_link(link), lang)

    def use(self, packs: Json) -> None:
        """From now on, commands may name the rows of these packs, and those that the fighters already hold."""
        with speaking(self.lang):
            self._shelf = read_packs(self.rules.game.id, [] if packs is None else packs)
        for fighter in self.state.document["fighters"].values():
            for key, field in fighter_fields(self.rules).items():
                self._shelf.learn(field, fighter.get(key))

    def _stocked(self, action: Json, params: Json) -> Json:
        """An action's parameters, with the packs' rows written out. A modifier that has only a name is that effect."""
        found = actions_of(self.rules).get(action) if isinstance(action, str) else None
        if not (found and self._shelf and isinstance(params, dict)):
            return params
        if action == "modifier" and params.keys() <= {"name", "rounds", "turns"}:
            row = self._shelf(self.rules.game.effects, params.get("name"))
            if isinstance(row, dict) and "name" in row:
                # A duration that is given replaces the row's, in whichever unit.
                timeless = {key: value for key, value in row.items() if key not in ("rounds", "turns")}
                params = (timeless if len(params) > 1 else row) | params | {"name": row["name"]}
        if action == "join" and "sheet" in params:
            params = params | {"sheet": self._shelf.creature(params["sheet"])}
        stocked = found.params.stocked(params, self._shelf)
        return {key: stocked[key] for key in params}

    def save(self, history: bool = True) -> Reply:
        """Everything, or without `history` only the present state."""
        if history:
            body = {"base": self._base.document, "entries": self._entries}
            body |= {"cursor": self.cursor, "revision": self.revision}
        else:
            body = {"base": self.state.document}
        saved: Reply = detached(header(self.rules) | body)
        return saved

    def link(self) -> str:
        """The present state as URL-safe text."""
        with speaking(self.lang):
            return write_link(self.save(history=False))

    def snapshot(self) -> str:
        """What the players see now, as URL-safe text from which no fight can be opened."""
        with speaking(self.lang):
            return write_link(players.snapshot(self.view("players")))

    def sequel(self) -> "Fight":
        """A new fight in preparation, with the played fighters as they stand."""
        with speaking(self.lang) as lang:
            fight = Fight(self.rules.game.id, lang=lang)
            fight.state = fight._base = carrying.sequel(self.state, lang)
            fight._shelf = self._shelf
            return fight

    def join(
        self,
        sheet: Json,
        side: str | None = None,
        count: int = 1,
        played: bool = False,
        hidden: bool = False,
        bystander: bool = False,
        state: Json = None,
    ) -> list[str]:
        """Add `count` copies of a sheet, and return their ids. `state` is that of a roster's fighter."""
        params = {"sheet": sheet, "count": count, "played": played, "hidden": hidden, "bystander": bystander}
        params |= {key: value for key, value in (("side", side), ("state", state)) if value is not None}
        self.do("join", params=params, wait=False)
        return list(self.state.fighters)[-count:]

    def do(self, action: str, actor: str | None = None, params: Json = None, **rest: Json) -> Reply:
        """`send` for a command given as arguments."""
        return self.send({"action": action, "actor": actor, "params": params, **rest})

    def send(self, command: Json) -> Reply:
        """Play a command. If it waits for a person nothing changes: add their answer to `command`, and send it again."""
        with speaking(self.lang) as lang:
            overrules = OVERRULE.parse(as_object(command, "command", KEYS).get("overrule", False), "overrule")
            if self.cursor >= MAX_ENTRIES:
                raise too_large("entries", MAX_ENTRIES, T("actions par combat", "actions in a fight"))
            command = command | {"params": self._stocked(command.get("action"), command.get("params"))}
            start = self._before_last() if overrules else self.state
            if overrules:
                played = commands.replay(start, command, self._entries[self.cursor - 1]["command"])
            else:
                played = commands.play(start, command)
            if played.pending:
                steps = [step.to_json(lang) for step in played.arena.log.steps]
                return {"status": "waiting", "steps": steps} | reviewing.questions(played, overrules, lang)
            changes = start.changes_to(played.arena)
            state = start.after(changes)
            if overrules:
                changes = difference(self.state.document, state.document)
            entry = entry_of(played, changes, start.scene.round, overrules)
            suggestions = [view.rendered(offer._asdict(), lang) for offer in played.arena.suggestions]
            reply = reviewing.questions(played, False, lang) | {"suggestions": suggestions}
            reply |= {"next": detached(played.then)} if played.then else {}
            return reply | self._move(state, changes, self.cursor + 1, lang, entry)

    def undo(self) -> Reply:
        with speaking(self.lang) as lang:
            changes = self._last()["changes"]
            return self._move(self.state.after(changes, forward=False), changes, self.cursor - 1, lang)

    def redo(self) -> Reply:
        with speaking(self.lang) as lang:
            if self.cursor == len(self._entries):
                raise InputError("", FORBIDDEN, T("Il n’y a rien à rétablir.", "There is nothing to redo."))
            changes = self._entries[self.cursor]["changes"]
            return self._move(self.state.after(changes), changes, self.cursor + 1, lang)

    def review(self) -> Reply:
        """The last action's command, prompts and damage. Change an answer in that command and send it, to overrule it."""
        with speaking(self.lang) as lang:
            command, before = self._last()["command"], self._before_last()
            # Hurrying gives played fighters their conduct's habits: only do so if the rules now ask something more.
            played = commands.replay(before, command, command)
            if played.pending:
                played = commands.replay(before, command | {"wait": False}, command)
            played = played._replace(command=played.command | {"wait": command.get("wait", True)})
            return reviewing.questions(played, True, lang) | {"damage": reviewing.damage(played, lang)}

    def view(self, audience: str = "gm") -> Reply:
        with speaking(self.lang) as lang:
            if players.is_audience(audience):
                return players.view(self.state, self._entries[: self.cursor], RECENT, lang)
            recent = self._entries[max(0, self.cursor - RECENT) : self.cursor]
            return self._view(self.state, None, self.cursor, len(self._entries), recent, lang) | {
                "revision": self.revision
            }

    def log(self, start: int = 0, stop: int | None = None) -> list[Reply]:
        """The entries in force from `start` up to `stop`, oldest first."""
        with speaking(self.lang) as lang:
            first = Integer("start", T("Début", "Start"), 0, MAX_ENTRIES).parse(start, "start")
            last = self.cursor if stop is None else Integer("stop", T("Fin", "End"), 0, 2**31).parse(stop, "stop")
            return _logged(self._entries[first : min(last + 1, self.cursor)], first, lang)[: max(0, last - first)]

    def export_log(self, format: str = "markdown", steps: bool = True, audience: str = "gm") -> str:
        """The log as "markdown" or "wikitext"; without `steps`, only each action's summary."""
        with speaking(self.lang) as lang:
            if players.is_audience(audience):
                told = list(players.told(self.state, self._entries[: self.cursor], lang))
                return written("", told[::-1], format, False, lang)
            return written(self.state.scene.name, self.log(), format, steps, lang)

    def recap(self, scope: str = "action") -> str:
        """For a chat, the last "action" or the last "round" that the players have seen."""
        with speaking(self.lang) as lang:
            return players.recap(players.told(self.state, self._entries[: self.cursor], lang), scope, lang)

    def fighter(self, fighter_id: str) -> Reply:
        """A fighter's values, card and out-of-turn actions, and its form for the calculator."""
        with speaking(self.lang) as lang:
            arena = self.state.arena()
            me = commands.fighter_of(arena, fighter_id, "id")
            found: Reply = detached(self.state.document["fighters"][me.id])
            return found | {
                "id": me.id,
                "card": view.card(self.rules, arena, me, lang),
                "actions": view.offered(self.rules, Acting(arena, me), "fighter", lang),
                "calculator": self.rules.combatant_of(me.sheet, me.status),
            }

    def preview(self, action: str, actor: str | None = None, params: Json = None) -> Reply:
        """The form of an action for a draft of its parameters, by default the actor's usual ones, with its odds."""
        with speaking(self.lang) as lang:
            return view.preview(self.rules, *self._drafting(action, actor, params), lang)

    def drafted(self, action: str, actor: str | None = None, params: Json = None) -> tuple[Action, Acting]:
        """For the analyses: an open action with its parsed parameters, as its `scenario` and `rules.adopt` take them."""
        with speaking(self.lang):
            found, acting, raw = self._drafting(action, actor, params)
            raw = circumstances.opening(self.rules, found, acting) if raw is None else raw
            acting = acting._replace(params=found.params.read(raw, "params", acting))
            found.playable(acting)
            return found, acting

    def _drafting(self, action: str, actor: str | None, params: Json) -> tuple[Action, Acting, Json]:
        stage = Stage(self.rules, self.state.arena())
        found, acting = commands.find(self.rules, stage.arena, action, actor)
        return found, *stage.drafting(found, acting, self._stocked(action, params))

    def _last(self) -> Json:
        if not self.cursor:
            raise InputError("", FORBIDDEN, T("Aucune action n’a encore été jouée.", "No action has been played yet."))
        return self._entries[self.cursor - 1]

    def _before_last(self) -> State:
        """The state before the last action, however many times it has been overruled since."""
        state, index = self.state.after(self._last()["changes"], forward=False), self.cursor - 1
        while "overrules" in self._entries[index]:
            index -= 1
            state = state.after(self._entries[index]["changes"], forward=False)
        return state

    def _move(self, state: State, changes: Changes, cursor: int, lang: Lang, entry: Json = None) -> Reply:
        """Everything that can fail comes before the fight is changed."""
        recent = self._entries[max(0, cursor - RECENT) : cursor - 1 if entry else cursor] + ([entry] if entry else [])
        revision = self.revision + 1
        drawn = self._view(state, changes, cursor, cursor if entry else len(self._entries), recent, lang)
        persist = {"revision": revision, "cursor": cursor}
        if entry:
            persist |= {"index": cursor - 1, "put": detached(entry)}
            self._entries[cursor - 1 :] = [entry]
        self.state, self.cursor, self.revision = state, cursor, revision
        return {"status": "done", "persist": persist, "view": drawn | {"revision": revision}}

    def _view(
        self, state: State, changes: Changes | None, cursor: int, length: int, recent: list[Json], lang: Lang
    ) -> Reply:
        history = {"cursor": cursor, "can_undo": cursor > 0, "can_redo": cursor < length}
        return view.view(state, lang, changes) | history | {"log": _logged(recent, cursor - len(recent), lang)}


def _logged(entries: list[Json], first: int, lang: Lang) -> list[Reply]:
    overruled = ["overrules" in entry for entry in entries[1:]] + [False]
    return [logged(entry, first + index, overruled[index], lang) for index, entry in enumerate(entries)]
