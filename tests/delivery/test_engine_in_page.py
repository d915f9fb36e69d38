"""The engine inside the built page, through `window.escarmouche`."""

import json

import pytest

from escarmouche.games import NAMES
from tests.support.cases import CASES, cut_to
from tests.support.page import call, open_ready, reply

SCENARIO = {"system": "nephilim", "attacker": {"skill": 6}, "defender": {"skill": 5}}
# As text both ways, so that nothing but the page's own bridge handles the values.
ASK_ALL = """async (text) => JSON.stringify(await Promise.all(JSON.parse(text).map(([name, payload]) =>
    escarmouche.call(name, payload).then((ok) => ({ok}), ({field}) => ({refused: field})))))"""


@pytest.fixture(scope="module")
def app(new_module_page, app_url):
    return open_ready(new_module_page(), app_url)


def ask_all(page, calls):
    return json.loads(page.evaluate(ASK_ALL, json.dumps(calls)))


@pytest.mark.parametrize("game", NAMES)
def test_every_case_passes(app, game):
    cases = [case for case in CASES if case["scenario"]["system"] == game]
    answers = ask_all(app, [[case["call"], case["scenario"]] for case in cases])
    assert cases
    for case, answer in zip(cases, answers, strict=True):
        expected = {"refused": case["refused"]} if "refused" in case else {"ok": case["expect"]}
        assert cut_to(answer, expected) == expected, case["name"]


def test_calls_are_answered_in_order_and_once_each(app):
    order = app.evaluate(
        """async (scenario) => {
            const order = [];
            const ask = (n) => escarmouche.call(n % 5 ? "resolve" : "nothing", {...scenario, rolls: {attack: n}})
                .then((result) => order.push(result.blows[0].attack.roll), () => order.push(n));
            await Promise.all(Array.from({length: 30}, (_, index) => ask(index + 1)));
            return order;
        }""",
        SCENARIO,
    )
    assert order == list(range(1, 31))


def test_a_refusal_has_its_field_its_code_and_its_message(app):
    error = reply(app, "odds", SCENARIO | {"atacker": {}})["error"]
    assert (error["field"], error["code"]) == ("atacker", "unknown_key")
    assert "attacker" in error["message"]


@pytest.mark.parametrize(
    "payload", ["JSON.parse('['.repeat(3000) + ']'.repeat(3000))", "((a) => (a.self = a))({})", "10n", "undefined"]
)
def test_a_payload_that_is_no_scenario_is_refused_and_the_worker_lives(app, payload):
    [worker] = app.workers
    assert app.evaluate(f"escarmouche.call('odds', {payload}).catch((error) => error.name)") == "EngineError"
    assert call(app, "odds", SCENARIO)["hit"] != "0"
    assert app.workers == [worker]


def test_two_loads_roll_different_dice(page, app_url):
    def dice():
        page.goto("about:blank")
        return [answer["ok"]["rolls"] for answer in ask_all(open_ready(page, app_url), [["resolve", SCENARIO]] * 8)]

    assert dice() != dice()
