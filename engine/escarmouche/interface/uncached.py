"""For a game whose predictions are all played by the tracker: its `can_hold` is always false."""

from typing import Any

from .tactics import Fighter, Moves, Weights


class Uncached(Fighter[Any, None, float]):
    """All that is asked of it is its `reserve`, which tells the weakest target."""

    def __init__(self, reserve: float) -> None:
        self.start = (None, reserve)

    def reserve(self, body: float) -> float:
        return body

    def standing(self, stance: None) -> bool:
        return True

    def initiative(self, stance: None) -> Weights[Any]:
        return {}

    def against(self, s: Any, target: Any) -> Moves:
        raise NotImplementedError

    def suffer(self, stance: None, body: float, harm: Any) -> Weights[tuple[None, float]]:
        raise NotImplementedError
