"""Every document that a release stored still loads, and loses nothing when it is saved again."""

import json

import pytest

from scion.world.documents import CHARACTERS, HOUSE_RULES, RESULTS, ROOMS
from scion.world.text.results import describe_result, explain_result
from scion.world.text.viewer import Viewer
from tests.harness.displays import words
from tests.releases.journal import kinds
from tests.releases.saved import EVERY_KIND, FIRST, SECOND, THIRD, documents, recorded

CODECS = {"sheet": CHARACTERS, "entry": RESULTS, "room": ROOMS, "game": HOUSE_RULES}
RETIRED = {
    "dealt", "modifier_removed", "modifier_expired", "wish_granted", "wish_denied", "sent_back",
    "OwnPowerBought", "Bolted",
}  # fmt: skip


def saved_again(codec, text):
    return json.loads(codec.dump(codec.load(text)))["content"]


def losses(old, new, path=""):
    """The values of `old` that `new` lacks. It may have more fields, and longer arrays."""
    if type(old) is not type(new) or (not isinstance(old, dict | list) and old != new):
        yield f"{path}: {old!r} became {new!r}"
    elif isinstance(old, list):
        yield from losses(dict(enumerate(old)), dict(enumerate(new)), path)
    elif isinstance(old, dict):
        for key, value in old.items():
            if key in new:
                yield from losses(value, new[key], f"{path}/{key}")
            else:
                yield f"{path}/{key}: {value!r} is gone"


@pytest.mark.parametrize("model", CODECS)
@pytest.mark.parametrize("game", [FIRST, EVERY_KIND, SECOND, THIRD])
def test_no_value_is_lost(game, model):
    texts = documents(game, model)
    assert texts
    for text in texts:
        old = json.loads(text)["content"]
        for event in old.get("events", ()):
            if event.get("fact", event["type"]) in RETIRED:  # The next tests follow these.
                for field in event.keys() - {"who", "audience"}:
                    del event[field]
        lost = list(losses(old, saved_again(CODECS[model], text)))
        # By design, what was permanent and cost nothing is now always on.
        lost = [one for one in lost if not one.endswith("until: 'removed' became 'always'")]
        assert not lost, text[:100]


def test_the_journal_keeps_its_kinds():
    results = [saved_again(RESULTS, text) for text in documents(EVERY_KIND, "entry")]
    expected = recorded(EVERY_KIND)["kinds"]
    expected["actions"].append("Reroll")  # The payment, which format 1 made within the roll.
    expected["specials"].append("ram")  # Format 1 asked for it by the speed alone.
    expected["facts"] = set(expected["facts"]) - RETIRED
    expected["events"] += ["Dealt", "ModifierEnded"]
    assert kinds(results) == {group: set(names) for group, names in expected.items()}


@pytest.mark.parametrize(
    ("stored", "told"),
    [
        (
            {
                "fact": "dealt",
                "other": {"key": "2", "name": "Ben"},
                "amount": 3,
                "detail": "lethal",
            },
            "Ben takes 3 lethal.",
        ),
        ({"fact": "modifier_removed", "detail": "Curse"}, "Ana is no longer under Curse."),
        ({"fact": "modifier_expired", "detail": "Curse"}, "Ana is no longer under Curse."),
        ({"fact": "wish_granted", "detail": "a wolf"}, "Ana's request (a wolf) is granted."),
        ({"fact": "wish_denied", "detail": "a wolf"}, "Ana's request (a wolf) is closed."),
        (
            {"fact": "sent_back", "detail": "Too strong"},
            'Ana\'s request (approval) is denied. "Too strong"',
        ),
        (
            {"type": "OwnPowerBought", "name": "Zap", "power": {"costs": {"Legend": 1}}},
            "Ana now has Knack Zap: Pay 1 Legend. The storyteller says what comes of it.",
        ),
    ],
)
def test_an_event_that_is_no_longer_made_reads_as_its_successor(stored, told):
    event = {"type": "Note", "who": {"key": "1", "name": "Ana"}} | stored
    result = RESULTS.load(json.dumps({"format": 2, "content": {"number": 7, "events": [event]}}))
    assert words(describe_result(result, Viewer("1"))) == f"[#7] {told}"


def test_a_bolt_reads_as_an_attack_on_each_target():
    """These events are as format 2's code wrote them."""
    ana, ben, cy = ({"key": name, "name": name} for name in ("Ana", "Ben", "Cy"))
    dice = [[["Wits", 1, "trait"], ["Marksmanship", 1, "trait"]]]
    pool = {"dice": dice, "bonus": [[]], "difficulty": [[["standard", 1, ""]]]}
    used = {"type": "Note", "fact": "power_used_on", "who": ana, "detail": "Zap"}
    rolled = {"type": "Rolled", "who": ana, "traits": "Wits + Marksmanship", "purpose": "use Zap"}
    bolted = {"type": "Bolted", "power": "Zap"}
    damage = {"pool": {"dice": [[["Zap", 1, ""]]], "botch": "never"}, "faces": [8]}
    blasted = {"type": "Blasted", "who": ben, "harm": "lethal", "roll": damage, "soak": [[]]}
    events = [
        used | {"other": ben},
        used | {"other": cy},
        rolled | {"roll": {"pool": pool, "faces": [8, 8]}},
        bolted | {"who": ben, "dv": [[["Dodge", 0, "Dodge"]]], "threshold": 1},
        bolted | {"who": cy, "dv": [[["Dodge", 5, "Dodge"]]], "threshold": None},
        blasted | {"levels": [[["successes", 1, ""]]]},
    ]
    result = RESULTS.load(json.dumps({"format": 2, "content": {"number": 7, "events": events}}))
    assert words(describe_result(result, Viewer("Ben"))) == (
        "[#7] Ana uses Zap on Ben and Cy. Ana rolls to use Zap, 2 dice: 2 successes. (8 8) "
        "The same attack on Ben with Zap against DV 0: HIT. The same roll, threshold 1. "
        "The same attack on Cy with Zap against DV 5: MISS. "
        "Damage, 1 die: 1 success, soak 0: Ben takes 1 lethal. (8)"
    )
    assert "Cy's DV 5: Dodge +5" in words(explain_result(result, Viewer("Cy")))
    assert RESULTS.load(RESULTS.dump(result)) == result


@pytest.mark.parametrize("format", [1, 2])
def test_a_ram_that_was_asked_for_by_its_speed_alone_gains_its_special(format):
    rams = [json.loads(text) for text in documents(EVERY_KIND, "entry") if '"ramming"' in text]
    results = [RESULTS.load(json.dumps(one | {"format": format})) for one in rams]
    assert {one.actions[0].intent.specials for one in results} == {("ram",), ("offroad", "ram")}


@pytest.mark.parametrize(
    ("new", "lost"),
    [
        ({"dv": [["Dodge", 1, "base"]], "kind": "prone"}, 0),
        ({"dv": [["Dodge", 2]]}, 1),
        ({"dv": [["Dodge", True]]}, 1),
        ({"dv": [["Dodge"]]}, 1),
        ({"dv": [["base", "Dodge", 1]]}, 2),
        ({}, 1),
    ],
)
def test_only_additions_pass(new, lost):
    assert len(list(losses({"dv": [["Dodge", 1]]}, new))) == lost
