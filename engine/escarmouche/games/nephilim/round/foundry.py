"""An actor of Foundry VTT's `neph5e` system, as its data template describes it."""

import re
import unicodedata
from collections import Counter
from typing import Any

from ....core.errors import InputError, missing, quoted, too_large, wrong_type
from ....core.fields import MAX_NAME, Integer, Json
from ....core.text import T, Text, fold, joined
from ....interface.importing import Actor
from ..fields import MAX_DEGREE
from ..health import CONSEQUENCES
from ..kinds import ELEMENTS, KAS
from ..speed import natural_speed
from .sheet import SHEET

MAX_ITEMS = 5000

_TYPES = {"naturelle": "natural", "melee": "melee", "trait": "shot", "feu": "firearm"}
_TRACKS = {"physique": "physical", "magique": "magical"}
_BOXES = {"_1": 1, "_2": 2, "_3": 3, "_4": 1, "_5": 1}
"""`_4` and `_5` are the extra boxes that Ka-Terre gives."""
_CONTROLS = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff]+")


class _Data:
    """A JSON object in which anything may be absent or null, and a number may be written as text."""

    def __init__(self, raw: Json, path: str) -> None:
        if not isinstance(raw, dict | None):
            raise wrong_type(path, raw, T("un objet entre accolades", "an object in braces"))
        self.raw: dict[str, Json] = raw or {}
        self.path = path

    def at(self, key: str) -> str:
        return f"{self.path}.{key}".lstrip(".")

    def part(self, key: str) -> "_Data":
        return _Data(self.raw.get(key), self.at(key))

    def number(self, key: str, low: int = 0, high: int = MAX_DEGREE) -> int:
        value = self.raw.get(key)
        if isinstance(value, str) and re.fullmatch(r"\s*[+-]?[0-9]{1,9}\s*", value):
            value = int(value)
        return 0 if value is None or value == "" else Integer(key, T(key), low, high).parse(value, self.at(key))

    def flag(self, key: str) -> bool:
        value = self.raw.get(key)
        value = value.strip().lower() if isinstance(value, str) else value
        if value not in (None, "", True, False, "true", "false"):
            raise wrong_type(self.at(key), value, T("true ou false", "true or false"))
        return value in (True, "true")

    def words(self, key: str) -> str:
        value = self.raw.get(key)
        if not isinstance(value, str | int | None):
            raise wrong_type(self.at(key), value, T("un texte", "a text"))
        return unicodedata.normalize("NFC", _CONTROLS.sub(" ", "" if value is None else str(value))).strip()

    def keyword(self, key: str) -> str:
        return fold(self.words(key)).rstrip(".")

    def system(self) -> "_Data":
        """Newer versions keep the fields under `versions.v5`, and older exports call `system` `data`."""
        system = self.part("system" if "system" in self.raw else "data")
        newer = system.part("versions").part("v5")
        return _Data(system.raw | newer.raw, newer.path if newer.raw else system.path)


def read_actor(raw: Json) -> Actor | None:
    kind = raw.get("type") if isinstance(raw, dict) else None
    if not isinstance(kind, str) or fold(kind).rstrip(".") not in ("figure", "figurant"):
        return None
    return _Reader(_Data(raw, "")).actor()


class _Reader:
    def __init__(self, actor: _Data) -> None:
        self.data, self.system = actor, actor.system()
        self.bonus = {
            key: self.system.part("bonus").number(key, -MAX_DEGREE)
            for key in ("mouvement", "initiative", "dommage", "protection")
        }
        self.unread: list[Text] = []
        self.items: dict[str, list[_Data]] = {}
        items = actor.raw.get("items") or []
        if not isinstance(items, list):
            raise wrong_type("items", items, T("une liste", "a list"))
        if len(items) > MAX_ITEMS:
            raise too_large("items", MAX_ITEMS, T("éléments", "items"))
        for index, raw in enumerate(items):
            item = _Data(raw, f"items.{index}")
            self.items.setdefault(item.keyword("type"), []).append(item)

    def actor(self) -> Actor:
        if not self.data.words("name"):
            raise missing("name", T("Nom", "Name"))
        vecus, by_id = self._vecus()
        sheet: dict[str, Json] = {"name": self._name(self.data), "vecus": vecus}
        sheet |= self._extra() if self.data.keyword("type") == "figurant" else self._figure(vecus)
        weapons = sorted(self.items.pop("arme", []), key=lambda item: not item.system().flag("used"))
        sheet["weapons"] = [self._weapon(item, by_id, sheet["skill"]) for item in weapons]
        sheet |= self._armour()
        self._wounds(sheet)
        speed = natural_speed(SHEET.parse(sheet, ""))
        for key, own in (("initiative", "initiative"), ("mouvement", "movement")):
            if self.bonus[key]:
                sheet[own] = max(0, speed + self.bonus[key])
        if others := Counter({kind or "?": len(items) for kind, items in self.items.items()}):
            listed = joined(T("{kind} × {n}")(kind=kind[:40], n=count) for kind, count in others.most_common(20))
            self.unread.append(T("Objets non lus : {listed}.", "Items not read: {listed}.")(listed=listed))
        return Actor(sheet, self.unread)

    def _name(self, data: _Data) -> str:
        name = data.words("name")
        if len(name) > MAX_NAME:
            text = T("Le nom {name} est coupé à {n} caractères.", "The name {name} is cut to {n} characters.")
            self.unread.append(text(name=quoted(name), n=MAX_NAME))
        return name[:MAX_NAME]

    def _vecus(self) -> tuple[list[Json], dict[str, str]]:
        degrees: dict[str, int] = {}
        by_id = {}
        for item in self.items.pop("vecu", []):
            name = base = self._name(item) or "Vécu"
            number = 1
            while name in degrees:
                number += 1
                name = f"{base[: MAX_NAME - 7]} ({number})"
            degrees[name] = item.system().number("degre")
            by_id[item.system().words("id")] = name
        by_id.pop("", None)
        return [{"name": name, "degree": degree} for name, degree in degrees.items()], by_id

    def _extra(self) -> dict[str, Json]:
        if self.system.raw.get("menace") is None:
            raise InputError(
                self.system.at("menace"),
                "missing",
                T("La Menace manque : exportez l’acteur à nouveau.", "The Menace is missing: export the actor again."),
            )
        menace, ka = self.system.number("menace"), self.system.number("ka")
        text = T(
            "L’export ne dit pas sa nature : il est lu comme un humain ordinaire, et son Ka comme un Ka-Soleil.",
            "The export does not give its kind: it is read as an ordinary human, and its Ka as Ka-Soleil.",
        )
        self.unread.append(text)
        return {"kind": "human", "skill": menace, "menace": menace, "ka": {"soleil": ka}}

    def _figure(self, vecus: list[Json]) -> dict[str, Json]:
        ka = {key: self.system.part("ka").number(key) for key in KAS}
        options = self.system.part("options")
        kind = next((key for key in ("nephilim", "selenim") if options.flag(key)), None)
        if not kind:
            elemental = "nephilim" not in options.raw and any(ka[key] for key in ELEMENTS)
            kind = "nephilim" if elemental else "initiate" if ka["soleil"] else "human"
            text = T("Sa nature est déduite de ses Ka : vérifiez-la.", "Its kind is inferred from its Ka: check it.")
            self.unread.append(text)
        if not vecus:
            self.unread.append(
                T("Aucun Vécu dans l’export : son degré est 0.", "No Vécu in the export: its degree is 0.")
            )
        skill = max((vecu["degree"] for vecu in vecus), default=0)
        return {"kind": kind, "skill": skill, "ka": ka, "ps": self.system.number("sapience", high=1000)}

    def _weapon(self, item: _Data, vecus: dict[str, str], skill: int) -> Json:
        data, name = item.system(), self._name(item)
        kind = _TYPES.get(data.keyword("type"))
        if not kind:
            raise wrong_type(
                data.at("type"),
                data.raw.get("type"),
                T("naturelle, melee, trait ou feu", "naturelle, melee, trait or feu"),
            )
        damage = max(0, data.number("damages") + self.bonus["dommage"])
        weapon: dict[str, Any] = {"name": name, "type": kind, "physical": damage, "enchanted": data.flag("magique")}
        absent = []
        if kind in ("shot", "firearm"):
            weapon["magazine"] = data.number("munitions", high=1000)
            absent.append(T("sa portée (sans limite)", "its range (no limit)"))
        if kind == "firearm":
            modes = ["coup_par_coup"] * data.flag("salve") + ["rafale_controlee", "rafale_continue"] * data.flag(
                "rafale"
            )
            weapon["fire_modes"] = modes
        if weapon["enchanted"]:
            absent.append(T("son élément et ses dommages magiques (aucun)", "its element and magical damage (none)"))
        vecu = vecus.get(data.words("competence"))
        if not vecu and data.words("competence"):
            absent.append(
                T("le degré de sa compétence ({n} par défaut)", "its skill’s degree ({n} by default)")(n=skill)
            )
        if absent:
            text = T("{name} — absent de l’export : {absent}.", "{name} — not in the export: {absent}.")
            self.unread.append(text(name=name, absent=joined(absent)))
        return {"weapon": weapon, "vecu": vecu}

    def _armour(self) -> dict[str, Json]:
        """The best of those that are worn."""
        items = self.items.pop("armure", [])
        worn = [item for item in items if item.system().flag("used")]
        best = max(worn, key=lambda item: item.system().number("physique"), default=_Data(None, ""))
        text = T("{name} n’est pas l’armure portée : non lue.", "{name} is not the armour worn: not read.")
        self.unread += [text(name=self._name(item)) for item in items if item is not best]
        physical = max(0, best.system().number("physique") + self.bonus["protection"])
        magical = best.system().number("magique")
        armour = {"name": self._name(best), "physical": physical, "magical": magical}
        return {"armour": armour} if worn or physical else {}

    def _wounds(self, sheet: dict[str, Json]) -> None:
        """A ticked extra box that Ka-Terre does not account for is added to the sheet."""
        sheet["health"] = {}
        for key, track in _TRACKS.items():
            marks = self.system.part("dommage").part(key)
            boxes = [value for box, value in _BOXES.items() if marks.flag(box) and (track == "physical" or box < "_4")]
            sheet["health"][track] = {
                "boxes": boxes,
                "consequences": [each for each in CONSEQUENCES if marks.flag(each)],
            }
        ones = sheet["health"]["physical"]["boxes"].count(1)
        if ones > SHEET.parse(sheet, "").boxes("physical").count(1):
            sheet["physical_boxes"] = [1] * ones + [2, 3]
