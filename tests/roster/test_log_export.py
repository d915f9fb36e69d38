"""The log as Markdown and as wikitext."""

import html
import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from escarmouche import Fight, InputError

MARKDOWN = MarkdownIt("commonmark").enable(["strikethrough", "table"])
PIECES = [*"*_`#<>[](){}|~&\\=+-'!:;. 1a", "=1+1", "<b>", "{{x}}", "</nowiki>", "&amp;", "http://a.b", "~~~~", "__TOC__", "1. "]  # fmt: skip
NAMES = (
    st.lists(st.sampled_from(PIECES), min_size=1, max_size=6)
    .map(lambda parts: " ".join("".join(parts).split()))
    .filter(bool)
)


def fought(name="Éon"):
    fight = Fight("nephilim", name, lang="en")
    [hero] = fight.join({"name": name, "skill": 6, "ka": {"eau": 4}, "weapons": [{"weapon": "epee"}]}, side="PJ")
    [guard] = fight.join({"name": "Garde", "kind": "human", "skill": 3})
    fight.do("start")
    fight.do("attack", hero, {"target": guard}, rolls={"attack": [41], "defence": [90]})
    return fight


def test_both_formats_hold_the_rounds_the_actions_and_their_steps():
    fight, hit = fought(), "Éon → Garde — Hit: 2 physical damage (box\u00a02)"
    assert f"## Round 1\n\n- {hit}\n  - " in fight.export_log()
    assert f"=== Round 1 ===\n\n* {hit}\n** " in fight.export_log("wikitext")
    assert fight.export_log("wikitext", steps=False).endswith(f"* {hit}\n")
    with pytest.raises(InputError, match="format"):
        fight.export_log("html")


def test_an_overruled_action_is_struck_out():
    fight = fought()
    fight.send(fight.review()["command"] | {"rolls": {"attack": [99]}})
    assert "- ~~Éon → Garde — Hit" in fight.export_log()
    assert "* <s>Éon → Garde — Hit" in fight.export_log("wikitext")


@settings(derandomize=True, deadline=None, database=None, max_examples=80)
@given(NAMES)
@example("=1+1 <b> {{x}} </nowiki>")
def test_any_name_stays_text(name):
    fight = fought(name)
    expected = [name, *(entry["summary"] for entry in fight.log())]
    inline = [token.children for token in MARKDOWN.parse(fight.export_log(steps=False)) if token.type == "inline"]
    assert all([child.type for child in children] == ["text"] for children in inline)
    assert [c[0].content for c in inline if c[0].content not in ("Preparation", "Round 1")] == expected

    lines = re.findall(r"^== (.*) ==$|^\* (.*)$", fight.export_log("wikitext", steps=False), re.MULTILINE)
    written = ["".join(line) for line in lines]
    assert [html.unescape(line) for line in written] == expected
    assert not any(re.search(r"[<>\[\]{}|~]|''|__|://", line) for line in written)
