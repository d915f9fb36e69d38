"""A bout handed over to the tracker, as a fight that has reached the same round."""

from contextlib import suppress

from ..calculator.scenario import ROLES, bare
from ..core.errors import InputError
from ..core.fields import MAX_NAME, Json
from ..core.table import Table, source
from ..core.text import Lang, T, say
from ..fight.saved import header
from ..fight.state import empty_state
from ..interface.conduct import SENSIBLE, Conduct
from ..interface.turns import go_on, open_round, remember
from .bout import Bout
from .carrying import overlaid
from .tactics import ATTACK, DEFENCE

SIDES = (T("PJ", "PCs"), T("Adversaires", "Opponents"))


def saved_fight(bout: Bout, lang: Lang) -> Json:
    """Their tactics become their habits, and the form of each one's attack starts from its circumstances."""
    plans, rules, ids, tactics = bout.plans, bout.plans.rules, bout.ids, bout.facing.tactics
    fields, schooled, fighters = rules.game.scenario.fields, bout.schooled(lang), []
    for role, me, tactic, side in zip(ROLES, schooled, tactics, SIDES, strict=True):
        habits = (fields[ATTACK].dump(tactic.attack), fields[DEFENCE].dump(tactic.defence))
        who = bare(bout.raw[role])
        favoured = overlaid(plans, me, rules.sheet_of(who), rules.sheet_of(who, *habits))
        fighters.append(plans.school(favoured, tactic)._replace(side=say(side, lang)))
    arena = bout.arena(fighters, Table(source(None)))
    bout.declare(arena)
    open_round(rules, arena, bout.scene.round)
    for index, key in enumerate(ids):
        me, foe = arena[key], arena[ids[1 - index]]
        with suppress(InputError):
            order = plans.order(arena, me, foe, tactics[index]._replace(action=None), tactics[1 - index])
            # A sheet that its habit has changed, as a spell does, has another attack to start from.
            if order.action == "attack" and me.sheet == schooled[index].sheet:
                remember(arena, key, order.action, order.params)
    go_on(rules, arena)
    name = T("{first} contre {second}", "{first} against {second}")(first=fighters[0].name, second=fighters[1].name)
    arena.set_scene(arena.scene._replace(name=say(name, lang)[:MAX_NAME], conduct=Conduct(SENSIBLE)))
    arena.touched.update(ids)
    empty = empty_state(rules, "", rules.options.default)
    return header(rules) | {"base": empty.after(empty.changes_to(arena)).document}
