"""What a command asked and dealt, for a person to answer or to overrule."""

from typing import Any

from ..core.fields import Json
from ..core.text import Lang, say
from .commands import Played
from .saved import detached


def questions(played: Played, overrules: bool, lang: Lang) -> dict[str, Any]:
    fighters = played.arena.fighters
    prompts = []
    for prompt in played.arena.table.prompts + ([played.pending] if played.pending else []):
        drawn: Json = prompt.to_json(lang) | {"who": fighters[prompt.owner].name if prompt.owner in fighters else ""}
        for option, row in zip(drawn.get("options", ()), prompt.options, strict=True):
            option["hint"] = say(row.hint, lang)
        prompts.append(drawn)
    return {"command": detached(played.command) | ({"overrule": True} if overrules else {}), "prompts": prompts}


def damage(played: Played, lang: Lang) -> list[Json]:
    """Each damage dealt, with the command in which to rule on it: the decisions that followed are to be taken again."""
    table, found = played.arena.table, []
    for index, (who, kind, due, amount, asked) in enumerate(table.dealt):
        command = detached(played.command) | {
            "overrule": True,
            "damage": [*table.damage, *[None] * (index + 1)][: index + 1],
        }
        for prompt in table.prompts[asked:]:
            if not prompt.die:
                del command["choices"].get(prompt.key, [])[prompt.nth :]
        found.append(
            {"index": index, "who": who, "kind": say(kind, lang), "due": due, "value": amount, "command": command}
        )
    return found
