"""A Nephilim fight for tests, whose fighters are called by name."""

import pytest

from escarmouche import Fight, InputError

HIT, MISS = 41, 98
"""A success of margin 4 from degree 5, and a failure below degree 10."""


def nephilim(eau=5, weapon="epee", **sheet):
    return {"skill": 6, "ka": {"eau": eau} | sheet.pop("ka", {}), "weapons": _armed(weapon)} | _passive(sheet)


def human(menace=3, weapon=None, **sheet):
    return {"kind": "human", "skill": 6, "menace": menace, "weapons": _armed(weapon)} | _passive(sheet)


def _armed(weapon):
    return [{"weapon": weapon}] if weapon else []


def _passive(sheet):
    """Fighters take blows unless a test gives them a defence."""
    return {"defence": {"manoeuvre": "encaisser"}} | sheet


def at_once(**tracks):
    """A sheet's `health` from which any wound puts it out."""
    return {"physical": {"boxes": [1, 2, 3], "consequences": ["mineure", "serieuse", "grave"]}} | tracks


class Bout:
    """Each fighter is on the side named by the first letter of its name."""

    def __init__(self, options=None, played=(), start=True, **sheets):
        self.fight = Fight("nephilim", options=options, lang="en")
        self.ids = {}
        for name, sheet in sheets.items():
            self.join(name, sheet, name in played)
        if start:
            self.do("start")

    def join(self, name, sheet, played=False):
        [self.ids[name]] = self.fight.join(sheet | {"name": name}, name[0], played=played)

    def do(self, action, actor=None, rolls=None, choices=None, **params):
        self.reply = self.fight.do(
            action,
            self.ids.get(actor),
            self._with_ids(params) or None,
            rolls=rolls or {},
            choices=choices or {},
            seed=1,
        )
        return self.reply

    def attack(self, target, roll=HIT, rolls=None, choices=None, **params):
        return self.do("attack", None, {"attack": roll} | (rolls or {}), choices, target=target, **params)

    def edit(self, name, **parts):
        now = self[name]
        return self.do("edit", name, **{key: now[key] | value for key, value in parts.items()})

    def refused(self, *args, **kwargs):
        before = self.fight.save()
        with pytest.raises(InputError) as refusal:
            self.do(*args, **kwargs)
        assert self.fight.save() == before
        return refusal.value

    def end_round(self):
        number = self.fight.view()["round"]
        while self.fight.view()["round"] == number:
            self.do("pass")

    def __getitem__(self, name):
        return self.fight.fighter(self.ids[name])

    def status(self, name, key):
        return self[name]["status"].get(key)

    def health(self, name, track="physical"):
        found = self[name]["sheet"]["health"][track]
        return found["boxes"], found["consequences"]

    def badges(self, name):
        return {badge["label"]: badge["left"] for badge in self[name]["card"]["badges"]}

    def counters(self, name):
        return {counter["label"]: counter["value"] for counter in self[name]["card"]["counters"]}

    @property
    def order(self):
        view = self.fight.view()
        return [view["cards"][key]["name"] for key in view["order"]]

    @property
    def closed(self):
        return {action["id"] for action in self.fight.view()["actions"] if action["forbidden"]}

    @property
    def degrees(self):
        """The degree of each test of the last action."""
        steps = self.fight.log()[-1]["steps"]
        return [int(step["text"].split("degree ")[1].split(",")[0]) for step in steps if step["rule"] == "test"]

    @property
    def summary(self):
        return self.fight.log()[-1]["summary"]

    def _with_ids(self, value):
        if isinstance(value, dict):
            return {key: item if key == "name" else self._with_ids(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self._with_ids(item) for item in value]
        return self.ids.get(value, value) if isinstance(value, str) else value
