"""« Armures et protections »."""

from typing import NamedTuple

from ...core.text import T, Text, verbatim

MANTLE = 3
ACTIVE_SHIELD = 2


class Armour(NamedTuple):
    """An armour or a shield: a row of the tables, or typed values (whose `id` is empty)."""

    id: str = ""
    title: Text = T("Protection")
    physical: int = 0
    magical: int = 0
    enchanted: bool = False
    name: str = ""

    @property
    def label(self) -> Text:
        return verbatim(self.name) if self.name else self.title

    @property
    def family(self) -> Text:
        return T("Magique", "Magical") if self.enchanted else T("Ordinaire", "Mundane")

    @property
    def hint(self) -> Text | None:
        if not (self.physical or self.magical):
            return None
        return (T("{p} + {m} mag.") if self.magical else T("{p}"))(p=self.physical, m=self.magical)


ARMOURS = {
    armour.id: armour
    for armour in (
        Armour("aucune", T("Aucune", "None")),
        Armour("cuir_leger", T("Cuir léger", "Light leather"), 1),
        Armour("cuir_renforce", T("Cuir renforcé", "Reinforced leather"), 2),
        Armour("gilet_leger", T("Gilet léger", "Light vest"), 2),
        Armour("gilet_lourd", T("Gilet lourd", "Heavy vest"), 3),
        Armour("militaire", T("Militaire", "Military armour"), 3),
        Armour("militaire_integrale", T("Militaire intégrale", "Full military armour"), 4),
        Armour("dents_semees", T("Armure des dents semées", "Armour of the sown teeth"), 4, 4, True),
        Armour("boucliers_celestes", T("Boucliers célestes", "Celestial shields"), 4, 4, True),
        Armour("ecailles_d_argent", T("Écailles d’argent", "Silver scales"), 4, 4, True),
        Armour("cuirasses_de_feu", T("Puissantes cuirasses de feu", "Mighty cuirasses of fire"), 4, 4, True),
        Armour("tissus_imperissables", T("Tissus impérissables du temps", "Imperishable fabrics of time"), 4, 4, True),
        Armour("carapace", T("Carapace du Serviteur", "Servant’s carapace"), 4, 0, True),
        Armour("gardien_silencieux", T("Gardien silencieux", "Silent guardian"), 10, 10, True),
    )
}

SHIELDS = {"targe_parcheminee": Armour("targe_parcheminee", T("Targe parcheminée", "Parchment targe"), 4, 4, True)}
