"""The calls of the rules reference, and of the table's options."""

from ..calculator.reference import reference
from ..core.errors import InputError
from ..core.fields import Json
from ..core.forms import form, settle
from ..core.groups import Group
from ..core.text import Lang, say
from ..fight.edits import differences
from ..fight.records import keyed, rules_of
from . import Call, member


def _options(payload: Json, lang: Lang) -> Json:
    """Their controls, with the paths that they have in a draft."""
    options = keyed(rules_of(member(payload, "system")).options, "options", own_context=True)
    whole = Group("", options.label, dict, [options], part=dict.__getitem__)
    controls = form(whole, {"options": payload.get("options")}, lang)[1]["controls"]
    return controls[0]["children"] if controls[0]["path"] == "options" else controls


def _differences(payload: Json, lang: Lang) -> Json:
    """What differs from one set of options to another. One that is refused counts as different."""
    group = rules_of(member(payload, "system")).options
    before = settle(group.read, payload.get("before"), {}).value
    try:
        after = group.read(payload.get("after") or {})
    except InputError as error:
        return [say(error.text, lang)]
    return [say(text, lang) for text in differences(group, before, after, after)]


CALLS: dict[str, Call] = {
    "tables": lambda payload, lang: reference(member(payload, "system"), lang),
    "options": _options,
    "differences": _differences,
}
