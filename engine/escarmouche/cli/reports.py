"""The analyses' answers as text for a terminal."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from ..core.text import Lang, T, say

Answer = dict[str, Any]
BAR = 30


def _table(header: Sequence[Any], rows: Sequence[Sequence[str]], lang: Lang, words: int = 1) -> Iterator[str]:
    """The first `words` columns are aligned left, and the figures right."""
    lines = [[say(cell, lang) for cell in header], *rows]
    widths = [max(len(line[index]) for line in lines) for index in range(len(header))]
    for line in lines:
        cells = (cell.ljust(widths[n]) if n < words else cell.rjust(widths[n]) for n, cell in enumerate(line))
        yield "  ".join(cells).rstrip()


def _marked(line: Answer) -> str:
    return ("→ " if line.get("current") else "  ") + str(line["label"])


def _advice(answer: Answer, lang: Lang) -> Iterator[str]:
    labels = answer["labels"]
    yield say(T("Objectif : {aim}", "Aim: {aim}")(aim=answer["aims"][answer["aim"]]), lang)
    keys, names = ("hit", "wound", "out", "damage", "unhurt"), answer["names"]
    attacks = T("Attaques : {who}, face à {defence}", "Attacks: {who}, against {defence}")
    defences = T("Défenses : {who}", "Defences: {who}")(who=names["defender"])
    yield from filter(None, [answer["note"]])
    for part, title in (("attacks", attacks(who=names["attacker"], defence=answer["against"])), ("defences", defences)):
        rows = [[_marked(line), *(line["texts"][key] for key in keys)] for line in answer[part]]
        header, *lines = _table([title, *(labels[key] for key in keys)], rows, lang)
        yield from ("", header)
        for text, line in zip(lines, answer[part], strict=True):
            yield f"{text}  {line['remark']}".rstrip()
    if answer["effects"]:
        yield ""
        rows = [[_marked(line), *(line["texts"][key] for key in keys[:4])] for line in answer["effects"]]
        yield from _table(
            [T("Apport des effets", "What effects are worth"), *(labels[key] for key in keys[:4])], rows, lang
        )


def _lengths(answer: Answer, lang: Lang) -> Iterator[str]:
    if answer["texts"]["rounds"]:
        yield ""
        yield say(T("Durée moyenne : {n} rounds", "Mean length: {n} rounds")(n=answer["texts"]["rounds"]), lang)
    tallest = max((bar["chance"] for bar in answer["lengths"]), default=0) or 1
    for bar in answer["lengths"]:
        yield f"{bar['label']:>5}{bar['text']:>10}  {'█' * round(bar['chance'] / tallest * BAR)}".rstrip()


def _duel(answer: Answer, lang: Lang) -> Iterator[str]:
    yield from (f"{tactic['name']} — {tactic['label']}" for tactic in answer["tactics"].values())
    yield from _table(["", ""], [[label, answer["texts"][key]] for key, label in answer["labels"].items()], lang)
    yield answer["method"]
    yield from _lengths(answer, lang)


def _ranking(answer: Answer, lang: Lang) -> Iterator[str]:
    rows = [
        [
            _marked(line),
            line["texts"]["wins"] + ("" if line["exact"] else f" ± {line['texts']['margin']}"),
            line["texts"]["loses"],
            line["texts"]["rounds"],
        ]
        for line in answer["tactics"]
    ]
    return _table([T("Tactique", "Tactic"), T("Victoire", "Wins"), T("Défaite", "Loses"), T("Rounds")], rows, lang)


def _figures(answer: Answer, lang: Lang) -> Iterator[str]:
    lines = answer["points"] if "points" in answer else answer["rows"]
    rows = [[_marked(line), *(line["texts"][key] for key in answer["labels"])] for line in lines]
    return _table([answer.get("label", ""), *answer["labels"].values()], rows, lang)


def _heat_map(answer: Answer, lang: Lang) -> Iterator[str]:
    rows = [
        [_marked(attack), *(cell["text"] if cell else "—" for cell in cells)]
        for attack, cells in zip(answer["attacks"], answer["cells"], strict=True)
    ]
    return _table([answer["label"], *(defence["label"] for defence in answer["defences"])], rows, lang)


def _simulation(answer: Answer, lang: Lang) -> Iterator[str]:
    others = [answer[key] for key in ("all_out", "stalemate") if answer[key]["chance"]]
    party = answer["party"]
    parts = (
        (T("Victoire", "Victory"), [*answer["sides"], *others]),
        (T("Pertes : {side}", "Losses: {side}")(side=answer["side"]), [party["any_falls"], party["all_fall"]]),
        (T("Risque de tomber", "Risk of falling"), [each | each["fallen"] for each in answer["fighters"]]),
        (
            T("Chance de fuir", "Chance of fleeing"),
            [each | each["fled"] for each in answer["fighters"] if each["fled"]["chance"]],
        ),
        (T("Équilibre, pour {side}", "Balance, for {side}")(side=answer["side"]), answer["balance"]),
    )
    yield from (answer["summary"], "")
    for title, lines in parts:
        if lines:
            rows = [["  " + line.get("name", line.get("label")), line["text"], line["interval_text"]] for line in lines]
            yield from (*_table([title, "", ""], rows, lang), "")
    rows = [["  " + each["name"], each["wounded"]["text"], each["damage_text"]] for each in party["members"]]
    yield from _table(
        [T("Blessures", "Wounds"), T("Blessé", "Wounded"), T("Dommages moyens", "Mean damage")], rows, lang
    )
    yield from (*_lengths(answer, lang), "", answer["texts"]["method"])
    yield from (f"- {assumption}" for assumption in answer["texts"]["assumptions"])
    yield from (f"! {habit['text']}" for habit in answer["habits"])


def _tuning(answer: Answer, lang: Lang) -> Iterator[str]:
    rows = [
        [f"{n}. {each['label']}", each["text"], each["interval_text"]] for n, each in enumerate(answer["options"], 1)
    ]
    yield from (answer["texts"]["verdict"], "")
    yield from _table([T("Réglage", "Change"), T("Victoire", "Victory"), ""], rows, lang)
    yield from ("", answer["texts"]["method"])
    yield from (f"- {assumption}" for assumption in answer["texts"]["assumptions"])


REPORTS: dict[str, Callable[[Answer, Lang], Iterator[str]]] = {
    "advise": _advice,
    "duel": _duel,
    "rank_tactics": _ranking,
    "compare": _figures,
    "plot": _figures,
    "heat_map": _heat_map,
    "simulate": _simulation,
    "tune": _tuning,
}
