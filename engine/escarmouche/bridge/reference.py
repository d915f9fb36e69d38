"""The rules reference's call."""

from ..calculator.reference import reference
from . import Call, member

CALLS: dict[str, Call] = {"tables": lambda payload, lang: reference(member(payload, "system"), lang)}
