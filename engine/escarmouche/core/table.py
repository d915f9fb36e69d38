"""The table: where the rules get their dice and their players' decisions.

Rules are written straight through, asking the table as they go. The table answers from what was typed, or by rolling,
or by the proposed choice. When it must wait for a person it raises `Waiting`; the caller adds the answer and runs the
same action again, which is safe because rules change nothing in place.
"""

from collections.abc import Callable, Mapping, Sequence
from random import Random, SystemRandom
from typing import Any, NamedTuple, TypeVar

from .dice import Dice
from .errors import FORBIDDEN, InputError, out_of_range, quoted
from .text import Lang, T, Text, percent, say

Answers = Mapping[str, Sequence[Any]]
Source = Callable[[str, int], Random]
V = TypeVar("V")

_UNDER, _HOPELESS = T("{n} ou moins", "{n} or less"), T("aucune chance", "no chance")
_SIZED = T("{what} (d{sides})")


class Option(NamedTuple):
    """One answer of a closed list. A prompt shows its `chance` to succeed, and keeps a `rare` one behind « Autre… »."""

    id: str
    label: Text
    hint: Text | None = None
    chance: float | None = None
    rare: bool = False

    def to_json(self, lang: Lang) -> dict[str, Any]:
        drawn: dict[str, Any] = {"id": self.id, "label": say(self.label, lang)}
        if self.chance is not None:
            drawn["chance"] = percent(self.chance, 1, lang)
        return drawn | {"rare": True} if self.rare else drawn


class Die(NamedTuple):
    """A named draw, a key of `rolls`. A `single` one is reported as a number when it is drawn once, not as a list.

    A count of hits names in `faces` the key of `rolls` that keeps its d6, one string of digits per draw.
    A face of `hits_from` or more is a hit. `under` is the highest face that passes a test; `need` words
    any other number to roll, and `against` names whom the die is rolled against.
    """

    key: str
    label: Text
    high: int
    low: int = 1
    single: bool = False
    faces: str = ""
    hits_from: int = 0
    under: int | None = None
    need: Text | None = None
    against: str = ""


class Prompt(NamedTuple):
    """A die or a decision that the rules asked for. `value` is its answer, or the proposal while it waits."""

    key: str
    nth: int
    label: Text
    owner: str
    value: Any
    given: bool
    die: Die | None = None
    options: Sequence[Option] = ()
    faces: tuple[int, ...] = ()
    """The dice behind a count of hits, when they are known."""

    def to_json(self, lang: Lang) -> dict[str, Any]:
        shared = {"key": self.key, "index": self.nth, "label": say(self.label, lang), "owner": self.owner}
        shared |= {"value": self.value, "given": self.given}
        if self.die and self.faces:
            shared["faces"] = [{"face": shown, "hit": shown >= self.die.hits_from} for shown in self.faces]
        if self.die and self.die.under is not None:
            shared["need"] = say(_UNDER(n=self.die.under) if self.die.under else _HOPELESS, lang)
        if self.die and self.die.need:
            shared["need"] = say(self.die.need, lang)
        if self.die and self.die.against:
            shared["against"] = self.die.against
        if self.die:
            return {**shared, "part": "rolls", "min": self.die.low, "max": self.die.high}
        return {**shared, "part": "choices", "options": [option.to_json(lang) for option in self.options]}


class Waiting(Exception):
    """The action cannot go on until a person answers `prompt`."""

    def __init__(self, prompt: Prompt) -> None:
        super().__init__(prompt.key)
        self.prompt = prompt


def source(seed: int | None) -> Source:
    """Randomness for a table. Each seeded die has a stream of its own, so changing one die leaves the others alone."""
    if seed is None:
        system = SystemRandom()
        return lambda key, nth: system
    return lambda key, nth: Random(f"{seed}/{key}/{nth}")


def face(random: Random, sides: int) -> int:
    """One die. Only `Random.random` is guaranteed to repeat its sequence across Python versions."""
    return int(random.random() * sides) + 1


class Table:
    """Answers one action's dice and decisions, and keeps them in `prompts`. `waits` says which need a person."""

    weighs = False
    """Every outcome is wanted, with its chance: rules may `pick` among classes of rolls instead of rolling each die."""
    picked = False
    """Something has been left to chance on a table that `weighs`."""
    counts_blows = False
    """Its lists run on through several attacks, and some have one entry for each blow: see `striker` and `struck`."""

    def __init__(
        self,
        randomness: Source,
        rolls: Answers | None = None,
        choices: Answers | None = None,
        waits: Callable[[Prompt], bool] | None = None,
    ) -> None:
        self._randomness = randomness
        self._rolls = rolls or {}
        self._choices = choices or {}
        self._waits = waits
        self._next: dict[tuple[bool, str], int] = {}
        self.prompts: list[Prompt] = []

    def roll(
        self, die: Die, owner: str = "", nth: int | None = None, throw: Callable[[Random], int] | None = None
    ) -> int:
        """Draw `die`: the entry `nth` of its list, by default the next. `throw` replaces one fair face."""
        nth, value = self._answer(self._rolls, die.key, nth)
        prompt = Prompt(die.key, nth, die.label, owner, value, value is not None, die)
        if value is None:
            self._wait_for(prompt)
            random = self._randomness(die.key, nth)
            value = throw(random) if throw else face(random, die.high - die.low + 1) + die.low - 1
        elif not die.low <= value <= die.high:
            raise out_of_range(f"rolls.{die.key}", value, die.low, die.high).at(nth)
        self.prompts.append(prompt._replace(value=value))
        return int(value)

    def total(self, die: Die, dice: Dice, owner: str = "") -> int:
        """Throw some dice, each as the next entry of the list of `die`."""
        sized = (die._replace(label=_SIZED(what=die.label, sides=abs(sides)), high=abs(sides)) for sides in dice.sides)
        return dice.total([self.roll(one, owner) for one in sized])

    def count(
        self, die: Die, throw: Callable[[Callable[[], int]], int], owner: str = "", nth: int | None = None
    ) -> tuple[int, tuple[int, ...]]:
        """Count the hits of a pool of d6, and give its faces. `throw` draws the dice one by one and returns the hits.

        Hits that were typed prevail: they keep the typed faces only if those give the same count.
        """
        nth, value = self._answer(self._rolls, die.key, nth)
        typed = self._answer(self._rolls, die.faces, nth)[1] or ""
        prompt = Prompt(die.key, nth, die.label, owner, value, value is not None or bool(typed), die)
        if not prompt.given and die.high:
            self._wait_for(prompt)
        if value is not None and value > die.high:
            text = T(
                "{value} succès, c’est plus qu’il n’y a de dés : indiquez au plus {high}.",
                "{value} hit{value:s} is more than there are dice: give at most {high}.",
            )
            raise InputError(f"rolls.{die.key}", "out_of_range", text(value=value, high=die.high)).at(nth)
        faces: list[int] = []
        if value is None or typed:
            random = self._randomness(die.key, nth)

            def draw() -> int:
                faces.append(int(typed[len(faces)]) if len(faces) < len(typed) else face(random, 6))
                return faces[-1]

            counted = throw(draw)
            if value is None:
                value = counted
            elif value != counted or len(faces) > len(typed):
                faces.clear()
        self.prompts.append(prompt._replace(value=value, faces=tuple(faces)))
        return int(value), tuple(faces)

    def choose(
        self, key: str, label: Text, options: Sequence[Option], proposed: str, owner: str = "", nth: int | None = None
    ) -> str:
        """Ask `owner` to pick among `options`. A lone option is no question."""
        nth, value = self._answer(self._choices, key, nth)
        if value is not None and all(option.id != value for option in options):
            text = T(
                "{value} n’est pas permis ici. Choisissez parmi : {ids}.",
                "{value} is not allowed here. Choose among: {ids}.",
            )
            raise InputError(
                f"choices.{key}", FORBIDDEN, text(value=quoted(value), ids=[option.id for option in options])
            ).at(nth)
        if len(options) < 2:
            return proposed
        prompt = Prompt(key, nth, label, owner, proposed if value is None else value, value is not None, None, options)
        if value is None:
            self._wait_for(prompt)
        self.prompts.append(prompt)
        return str(prompt.value)

    def pick(self, outcomes: Sequence[tuple[V, int]]) -> V:
        """One of some weighted outcomes, on a table that `weighs`."""
        raise NotImplementedError

    def striker(self, owner: str) -> None:
        """An attack by `owner` begins, perhaps within another's action."""

    def struck(self, blows: int) -> None:
        """That attack is over."""

    def rolls(self) -> dict[str, Any]:
        """Every die used, in the shape of a scenario's `rolls`. An entry that was not needed is null."""
        drawn = [prompt for prompt in self.prompts if prompt.die]
        drawn += [
            prompt._replace(key=prompt.die.faces, value="".join(map(str, prompt.faces)))
            for prompt in self.prompts
            if prompt.die and prompt.faces
        ]
        single = {prompt.key for prompt in drawn if prompt.die and prompt.die.single}
        used = _by_key(drawn)
        return {key: values[0] if key in single and len(values) == 1 else values for key, values in used.items()}

    def choices(self) -> dict[str, Any]:
        """Every decision taken, in the shape of a scenario's `choices`."""
        return _by_key([prompt for prompt in self.prompts if not prompt.die])

    def _answer(self, answers: Answers, key: str, nth: int | None) -> tuple[int, Any]:
        # A die and a decision may share a key, and each counts for itself.
        counter = (answers is self._choices, key)
        if nth is None:
            nth = self._next.get(counter, 0)
        self._next[counter] = max(nth + 1, self._next.get(counter, 0))
        given = answers.get(key, ())
        return nth, given[nth] if nth < len(given) else None

    def _wait_for(self, prompt: Prompt) -> None:
        if self._waits and self._waits(prompt):
            raise Waiting(prompt)


class Unattended(Table):
    """Every die comes from one stream, and every decision is the proposed one. Nothing is kept."""

    def __init__(self, random: Random) -> None:
        super().__init__(lambda key, nth: random)
        self._random, self._draw = random, random.random

    def roll(
        self, die: Die, owner: str = "", nth: int | None = None, throw: Callable[[Random], int] | None = None
    ) -> int:
        return throw(self._random) if throw else int(self._draw() * (die.high - die.low + 1)) + die.low

    def total(self, die: Die, dice: Dice, owner: str = "") -> int:
        total = dice.bonus
        for sides in dice.sides:
            total += int(self._draw() * sides) + (1 if sides > 0 else -1)
        return total

    def choose(
        self, key: str, label: Text, options: Sequence[Option], proposed: str, owner: str = "", nth: int | None = None
    ) -> str:
        return proposed


def _by_key(prompts: list[Prompt]) -> dict[str, list[Any]]:
    found: dict[str, list[Any]] = {}
    for prompt in prompts:
        values = found.setdefault(prompt.key, [])
        values.extend([None] * (prompt.nth + 1 - len(values)))
        values[prompt.nth] = prompt.value
    return found
