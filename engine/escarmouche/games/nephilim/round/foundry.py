"""An actor of Foundry VTT's `neph5e` system, as its template and its code describe it."""

from collections import Counter
from typing import Any

from ....core.errors import InputError, missing, quoted, too_large
from ....core.fields import MAX_NAME, Json
from ....core.text import T, Text, fold, joined
from ....interface.importing import Actor
from ..fields import MAX_DEGREE
from ..health import CONSEQUENCES
from ..kinds import ELEMENTS, KAS, KINDS
from ..speed import natural_speed
from ..weapons import BARE_HANDS
from .foundry_data import Data, lived, skill_degrees
from .records import HANDS
from .sheet import MAX_VECUS, MAX_WEAPONS, SHEET

MAX_ITEMS = 5000

_TYPES = {"naturelle": "natural", "melee": "melee", "trait": "shot", "feu": "firearm"}
_TRACKS = {"physique": "physical", "magique": "magical"}
_BOXES = {"_1": 1, "_2": 2, "_3": 3, "_4": 1, "_5": 1}
"""`_4` and `_5` are the extra boxes that Ka-Terre gives."""
_BURSTS = {"salve": "rafale_controlee", "rafale": "rafale_continue"}
_OTHER_KINDS = {"selenim": "selenim", "soleil": "initiate", "bohemien": "initiate"}
_STATUSES = {
    "stun": T("désorienté", "stunned"),
    "restrain": T("immobilisé", "restrained"),
    "prone": T("à terre", "prone"),
    "dead": T("mort", "dead"),
}
_OTHER_KAS = {
    "pavane": T("Pavane"),
    "reserve": T("Réserve"),
    "reserveCourante": T("Réserve courante", "current Réserve"),
    "brume": T("Ka-Brume"),
    "orichalque": T("Orichalque"),
}
_OF_A_WEAPON = {
    "defense": T("son bonus de défense", "its defence bonus"),
    "blocage": T("sa parade des projectiles", "that it parries missiles"),
    "lance": T("qu’elle se lance", "that it can be thrown"),
    "tire": T("les coups déjà tirés", "the rounds already fired"),
    "ammunition": T("son type de munitions", "its kind of ammunition"),
    "visee": T("la visée en cours", "the aim under way"),
    "cible": T("sa cible", "its target"),
}
_OLD = T(
    "Cet acteur vient de neph5e 1.1, dont les fiches sont faites autrement : mettez le système à jour dans Foundry, "
    "puis exportez-le à nouveau.",
    "This actor comes from neph5e 1.1, whose sheets are made otherwise: update the system in Foundry, then export it "
    "again.",
)
_GROUP = T(
    "Une fraternité est un groupe, pas un combattant : exportez ses membres.",
    "A fraternité is a group, not a fighter: export its members.",
)


def read_actor(raw: Json) -> Actor | None:
    kind = raw.get("type") if isinstance(raw, dict) else None
    kind = fold(kind).rstrip(".") if isinstance(kind, str) else ""
    if kind == "fraternite":
        raise InputError("", "not_a_roster", _GROUP)
    if kind not in ("figure", "figurant", "simulacre"):
        return None
    marks = Data(raw).system().part("dommage").part("physique").raw
    if kind == "simulacre" or ("cases" in marks and "_1" not in marks):
        raise InputError("", "other_edition", _OLD)
    return _Reader(Data(raw), kind == "figurant").actor()


def _is_set(value: Json) -> bool:
    return value not in (None, "", "0", "false", 0, [], {})


class _Reader:
    def __init__(self, actor: Data, extra: bool) -> None:
        self.data, self.system, self.extra = actor, actor.system(), extra
        keys = ("mouvement", "initiative", "dommage", "protection")
        self.bonus = {key: self.system.part("bonus").number(key, -MAX_DEGREE) for key in keys}
        self.unread: list[Text] = []
        self.skipped: list[Text] = []
        self.degrees: dict[str, int] = {}
        """The sheet's Vécus, by name."""
        self.named: dict[str, str] = {}
        """Their names, by the id of a Vécu or of a compétence."""
        self.skills: dict[str, int] = {}
        self.items: dict[str, list[Data]] = {}
        items = actor.listed("items")
        if len(items) > MAX_ITEMS:
            raise too_large("", MAX_ITEMS, T("objets", "items"))
        for item in (Data({"items": raw}).part("items") for raw in items):
            self.items.setdefault(item.keyword("type"), []).append(item.system(item.words("name")))

    def actor(self) -> Actor:
        if not self.data.words("name"):
            raise missing("", T("Nom", "Name"))
        self._vecus()
        sheet: dict[str, Json] = {"name": self._cut(self.data.words("name"))}
        sheet |= self._extra() if self.extra else self._figure()
        sheet |= self._weapons() | self._armour()
        sheet["vecus"] = [{"name": name, "degree": degree} for name, degree in self.degrees.items()]
        out = self._wounds(sheet)
        speed = natural_speed(SHEET.parse(sheet, ""))
        for key, own in (("initiative", "initiative"), ("mouvement", "movement")):
            if self.bonus[key]:
                sheet[own] = max(0, speed + self.bonus[key])
        self._the_rest()
        felled = {"condition": "out", "weapon": "1" if sheet.get("weapons") else HANDS}
        return Actor(sheet, self.unread, status=felled if out else None)

    def _say(self, fr: str, en: str, **values: Any) -> None:
        self.unread.append(T(fr, en)(**values))

    def _cut(self, name: str) -> str:
        if len(name) > MAX_NAME:
            text = T("Le nom {name} est coupé à {n} caractères.", "The name {name} is cut to {n} characters.")
            self.unread.append(text(name=quoted(name), n=MAX_NAME))
        return name[:MAX_NAME]

    def _add_vecu(self, key: str, base: str, degree: int) -> None:
        name, number = base, 1
        while name in self.degrees:
            number += 1
            name = f"{base[: MAX_NAME - 7]} ({number})"
        self.degrees[name], self.named[key] = degree, name

    def _vecus(self) -> None:
        """One that names no period at all counts: later versions keep that elsewhere."""
        periods, vecus = lived(self.items.pop("periode", []), self.system.words("periode")), self.items.pop("vecu", [])
        counting = [
            each for each in vecus if self.extra or "periode" not in each.raw or each.words("periode") in periods
        ]
        if len(counting) > MAX_VECUS:
            raise too_large("", MAX_VECUS, T("Vécus"))
        for vecu in counting:
            self._add_vecu(vecu.words("id"), self._cut(vecu.owner) or "Vécu", vecu.number("degre"))
        self.skills = skill_degrees(counting)
        if idle := [each.owner[:MAX_NAME] for each in vecus if each not in counting][:20]:
            self._say(
                "Vécus hors des périodes actives, non comptés : {names}.",
                "Vécus outside the active periods, not counted: {names}.",
                names=idle,
            )
        if any(_is_set(each.raw.get("incarnation")) and "periode" not in each.raw for each in counting):
            self.skipped.append(
                T("les incarnations (tous leurs Vécus comptent)", "incarnations (all their Vécus count)")
            )
        for key, what in (
            ("mnemos", T("les Mnémos", "Mnémos")),
            ("element", T("l’élément des Vécus", "the Vécus’ elements")),
        ):
            self.skipped += [what] * any(_is_set(each.raw.get(key)) for each in counting)

    def _vecu_for(self, key: str, use: str) -> str | None:
        """A compétence becomes a Vécu, named after its use: its own name is not exported."""
        if not key or self.extra:
            return None
        if key not in self.named:
            self._add_vecu(key, f"Compétence ({use[: MAX_NAME - 20]})", self.skills.get(key, 0))
            if key not in self.skills:
                self._say(
                    "{use} — aucun Vécu actif ne donne sa compétence : degré 0.",
                    "{use} — no active Vécu gives its skill: degree 0.",
                    use=use,
                )
        return self.named[key]

    def _extra(self) -> dict[str, Json]:
        if self.system.raw.get("menace") is None:
            text = T(
                "La Menace manque : exportez l’acteur à nouveau.", "The Menace is missing: export the actor again."
            )
            raise InputError("", "missing", text)
        menace, ka = self.system.number("menace"), self.system.number("ka")
        self._say(
            "L’export ne dit pas sa nature : il est lu comme un humain ordinaire, et son Ka comme un Ka-Soleil.",
            "The export does not give its kind: it is read as an ordinary human, and its Ka as Ka-Soleil.",
        )
        return {"kind": "human", "skill": menace, "menace": menace, "ka": {"soleil": ka}}

    def _figure(self) -> dict[str, Json]:
        ka = {key: self.system.part("ka").number(key) for key in KAS}
        if not self.degrees:
            self._say("Aucun Vécu actif : son degré est 0.", "No active Vécu: its degree is 0.")
        sheet = {"kind": self._kind(ka), "skill": max(self.degrees.values(), default=0), "ka": ka}
        sheet["ps"] = self.system.number("sapience", high=1000)
        sheet["defence_vecu"] = self._vecu_for(self.system.part("manoeuvres").words("esquive"), "Esquive")
        if (core := self.system.part("ka").number("noyau")) and sheet["kind"] == "selenim":
            sheet["menace"] = core
            self.bonus["dommage"] += core // 10
        self.skipped += [T("le Noyau comme Approche", "the Noyau as an Approche")] * bool(core)
        for form in self.items.pop("metamorphe", [])[:1]:
            traits = zip(form.listed("formed")[:10], form.listed("visible"), strict=False)
            sheet["metamorphe"] = sum(_is_set(formed) and _is_set(visible) for formed, visible in traits)
        return sheet

    def _kind(self, ka: dict[str, int]) -> str:
        """Nephilim stays ticked when another kind is, so it gives way only if there is no Pentacle."""
        options = self.system.part("options")
        other = next((kind for key, kind in _OTHER_KINDS.items() if options.flag(key)), None)
        nephilim = options.flag("nephilim", True) and (not other or any(ka[key] for key in ELEMENTS))
        kind = "nephilim" if nephilim else other or ("initiate" if ka["soleil"] else "human")
        if sum(options.flag(key, key == "nephilim") for key in ("nephilim", *_OTHER_KINDS)) != 1 or kind == "initiate":
            self._say(
                "Sa nature est lue comme : {kind}. Vérifiez-la.",
                "Its kind is read as: {kind}. Check it.",
                kind=KINDS[kind],
            )
        return kind

    def _weapons(self) -> dict[str, Json]:
        """The first is in hand. What is held to parry is not what strikes."""

        def strikes(item: Data) -> bool:
            return item.flag("used", True) and not item.flag("parade")

        items = sorted(self.items.pop("arme", []), key=lambda item: not strikes(item))
        if len(items) > MAX_WEAPONS:
            raise too_large("", MAX_WEAPONS, T("armes", "weapons"))
        held = items[0] if items and strikes(items[0]) else None
        weapons = [self._weapon(item, item is held) for item in items]
        hands: Json = BARE_HANDS.id
        if self.bonus["dommage"]:
            damage = max(0, BARE_HANDS.physical + self.bonus["dommage"])
            hands = {"name": BARE_HANDS.label.fr, "type": BARE_HANDS.type, "physical": damage}
        if self.bonus["dommage"] or (items and not held):
            weapons.insert(len(weapons) if held else 0, {"weapon": hands})
        return {"weapons": weapons, "attack": {"modifier": held.number("attack", -MAX_DEGREE) if held else 0}}

    def _weapon(self, item: Data, held: bool) -> Json:
        name, kind = self._cut(item.owner), _TYPES.get(item.keyword("type") or "melee")
        if not kind:
            raise item.wrong("type", T("naturelle, melee, trait ou feu", "naturelle, melee, trait or feu"))
        damage = max(0, item.number("damages") + self.bonus["dommage"])
        weapon: dict[str, Any] = {"name": name, "type": kind, "physical": damage}
        if item.flag("magique"):
            weapon |= {"magical": damage, "enchanted": True}
        if kind == "firearm":
            weapon["magazine"] = item.number("munitions", high=1000, default=1)
            bursts = [mode for key, mode in _BURSTS.items() if item.flag(key)]
            weapon["fire_modes"] = ["coup_par_coup"] * (weapon["magazine"] != 1) + bursts
        if kind in ("shot", "firearm"):
            self._say(
                "{name} — absent de l’export : sa portée (sans limite).",
                "{name} — not in the export: its range (no limit).",
                name=name,
            )
        skipped = [what for key, what in _OF_A_WEAPON.items() if _is_set(item.raw.get(key))]
        skipped += [T("qu’elle est tenue pour parer", "that it is held to parry")] * item.flag("parade")
        if (attack := item.number("attack", -MAX_DEGREE)) and held:
            self._say(
                "{name} — son {n:+} en attaque est le modificateur de l’attaque habituelle : ôtez-le avec une autre arme.",
                "{name} — its {n:+} to attack is the usual attack’s modifier: remove it with another weapon.",
                name=name,
                n=attack,
            )
        elif attack:
            skipped.append(T("son {n:+} en attaque", "its {n:+} to attack")(n=attack))
        if skipped:
            self._say("{name} — non lu : {what}.", "{name} — not read: {what}.", name=name, what=skipped)
        return {"weapon": weapon, "vecu": self._vecu_for(item.words("competence"), name)}

    def _armour(self) -> dict[str, Json]:
        items = self.items.pop("armure", [])
        worn = next((item for item in items if item.flag("used", True)), Data({}))
        text = T("{name} n’est pas l’armure portée : non lue.", "{name} is not the armour worn: not read.")
        self.unread += [text(name=item.owner[:MAX_NAME]) for item in items if item is not worn]
        figures = {track: max(0, worn.number(key) + self.bonus["protection"]) for key, track in _TRACKS.items()}
        return {"armour": {"name": self._cut(worn.owner), **figures}} if worn.owner or any(figures.values()) else {}

    def _wounds(self, sheet: dict[str, Json]) -> bool:
        """Whether they put it out."""
        """A ticked extra box that Ka-Terre does not account for is added to the sheet."""
        marks = {track: self.system.part("dommage").part(key) for key, track in _TRACKS.items()}
        sheet["health"] = {
            track: {
                "boxes": [n for box, n in _BOXES.items() if each.flag(box) and (track == "physical" or box < "_4")],
                "consequences": [key for key in CONSEQUENCES if each.flag(key)],
            }
            for track, each in marks.items()
        }
        ones = sheet["health"]["physical"]["boxes"].count(1)
        if ones > SHEET.parse(sheet, "").boxes("physical").count(1):
            sheet["physical_boxes"] = [1] * ones + [2, 3]
        mortal = [track for track, each in marks.items() if each.flag("mortelle")]
        for track in mortal:
            sheet["health"][track] = {"boxes": [*SHEET.parse(sheet, "").boxes(track)], "consequences": [*CONSEQUENCES]}
            self._say(
                "Blessure mortelle : toutes ses cases et conséquences sont cochées, et il arrive hors de combat.",
                "Mortal wound (mortelle): every box and consequence is ticked, and it arrives out of the fight.",
            )
        return bool(mortal)

    def _the_rest(self) -> None:
        system = self.system
        self.skipped += [
            what for key, what in _OTHER_KAS.items() if not self.extra and _is_set(system.part("ka").raw.get(key))
        ]
        for value, what in (
            (system.part("manoeuvres").raw.get("lutte"), T("le Vécu de lutte", "the Vécu for wrestling")),
            (system.raw.get("simulacre"), T("le simulacre", "the simulacre")),
            (system.part("stase").raw.get("ka"), T("la Stase", "the Stase")),
        ):
            self.skipped += [what] * _is_set(value)
        for effect in (Data({"effects": raw}).part("effects") for raw in self.data.listed("effects")[:20]):
            known = [label for key, label in _STATUSES.items() if key in effect.listed("statuses")]
            name = joined(known) if known else (effect.words("name") or effect.words("label") or "?")[:40]
            self.skipped.append(T("l’état « {name} »", "the status “{name}”")(name=name))
        if self.skipped:
            self._say("Non lu : {what}.", "Not read: {what}.", what=self.skipped)
        if others := Counter({kind or "?": len(items) for kind, items in self.items.items()}):
            listed = joined(T("{kind} × {n}")(kind=kind[:40], n=count) for kind, count in others.most_common(20))
            self._say("Objets non lus : {listed}.", "Items not read: {listed}.", listed=listed)
