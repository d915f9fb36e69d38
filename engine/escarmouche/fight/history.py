"""One entry of a fight's history: its command, its changes, and its log already worded in both languages."""

from typing import Any

from ..core.fields import Json
from ..core.steps import Step
from ..core.text import LANGUAGES, Lang, T, Text, joined
from .commands import Played
from .common import GAME_MASTER
from .state import Changes


def entry_of(played: Played, changes: Changes, round_number: int, overrules: bool) -> Json:
    summary = joined(played.arena.summary, ". ")
    if overrules:
        summary = T("Le MJ corrige — {summary}", "The GM overrules — {summary}")(summary=summary)
    entry = {
        "command": compact(played.command),
        "changes": changes,
        "round": round_number,
        "summary": _worded(summary),
        "steps": [_stored(step) for step in played.arena.log.steps],
    }
    if played.events:
        entry["public"] = [list(event) for event in played.events]
    return entry | {"overrules": True} if overrules else entry


def compact(command: Json) -> Json:
    return {key: value for key, value in command.items() if value is not None and (value != {} or key == "params")}


def logged(entry: Json, index: int, overruled: bool, lang: Lang) -> dict[str, Any]:
    """An entry as a reader gets it."""
    column, command = LANGUAGES.index(lang), entry["command"]
    return {
        "index": index,
        "round": entry["round"],
        "action": command["action"],
        "actor": command.get("actor"),
        "summary": entry["summary"][column],
        "gm": command["action"] in GAME_MASTER or "overrules" in entry,
        "overruled": overruled,
        "steps": [
            {"rule": rule, "standing": standing, "section": section, "kind": kind, "text": texts[column]}
            for rule, standing, section, kind, *texts in entry["steps"]
        ],
    }


def _stored(step: Step) -> list[str]:
    rule, (standing, text) = step.rule, step.sourced()
    return [rule.id, standing, rule.section, rule.kind, *_worded(text)]


def _worded(text: Text) -> list[str]:
    return [text.render(lang) for lang in LANGUAGES]
