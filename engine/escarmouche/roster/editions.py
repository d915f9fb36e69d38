"""Files of other editions and other games. Their figures are on other scales, so they are named and not read."""

import re

from ..core.errors import InputError
from ..core.fields import Json
from ..core.forms import value_at
from ..core.text import T, Text

_CHUMMER = re.compile(r"\s*+(?:<\?xml[^>]{0,200}+>\s*+)?(?:<!--.{0,500}?-->\s*+)?<characters?[\s>]", re.DOTALL)
_SHADOWRUN = T(
    "les règles maison de Shadowrun, où une armure vaut de 1 à 4",
    "the Shadowrun house rules, where armour runs from 1 to 4",
)
_RUNEQUEST = T("le RuneQuest de Mongoose", "Mongoose’s RuneQuest")
_D20 = T("un d20 en opposition, avec ses propres caractéristiques", "an opposed d20, with abilities of its own")
_ACTORS = {
    "attributes.body": (T("un acteur Foundry VTT de Shadowrun 5", "a Foundry VTT actor for Shadowrun 5"), _SHADOWRUN),
    "abilities.str": (
        T("un acteur Foundry VTT de D&D ou de Pathfinder", "a Foundry VTT actor for D&D or Pathfinder"),
        _D20,
    ),
    "characteristics.siz": (
        T("un acteur Foundry VTT d’un autre jeu à d100", "a Foundry VTT actor for another d100 game"),
        _RUNEQUEST,
    ),
}
_ADVICE = T(
    "C’est {file}. Ses chiffres ne sont pas lus, car Escarmouche joue {ours}. Partez d’une fiche toute faite et "
    "ajustez-la, ou reportez les valeurs converties dans le modèle de tableur.",
    "This is {file}. Its figures are not read, as Escarmouche plays {ours}. Start from a preset and adjust it, or copy "
    "the converted values into the spreadsheet template.",
)


def check_text(text: str) -> None:
    if _CHUMMER.match(text):
        raise _other(
            T("un personnage de Chummer (Shadowrun 4 ou 5)", "a Chummer character (Shadowrun 4 or 5)"), _SHADOWRUN
        )


def check_json(document: Json) -> None:
    first = document[0] if isinstance(document, list) and document else document
    if not isinstance(first, dict):
        return
    if {"hit_locations", "combat_styles"} <= first.keys():
        raise _other(
            T("un export du Mythras Encounter Generator", "an export of the Mythras Encounter Generator"), _RUNEQUEST
        )
    for path, edition in _ACTORS.items():
        if any(value_at(first, f"{root}.{path}") is not None for root in ("system", "data")):
            raise _other(*edition)


def _other(file: Text, ours: Text) -> InputError:
    return InputError("file", "other_edition", _ADVICE(file=file, ours=ours))
