"""A game saved by release 0.1.0, which every later release must open whole.

Never regenerate the file: add a migration. Sam runs a scene and a battle in it, with Ana, Ben, two
thralls and a hidden giant. It stops with Ana's sword about to land on Ben. What each of them saw of
it is kept beside it.
"""

import re

from tests.harness.dice import worth
from tests.releases.saved import FIRST, HERE, restored
from tests.releases.screens import SHEET, lacks, number, ticks, undid, values


def screens():
    for screen in (HERE / f"{FIRST}.txt").read_text(encoding="utf-8").split("\n\n"):
        yield re.fullmatch(r"(\w+)> (.*?)\n(.*)", screen, re.DOTALL).groups()


def numbers(screen):
    return set(re.findall(r"\d+", screen))


def test_it_opens_and_the_fight_goes_on():
    with restored(FIRST) as game:
        players = {name: game.log_in(name) for name in ("Sam", "Ana", "Ben", "Odin")}

        for name, line, seen in screens():
            shown = players[name].send(line)
            match line.split()[0]:
                case "+why":
                    assert number(shown) == number(seen), shown
                    assert not lacks(shown, values(seen)), shown
                case "+battle":
                    assert ticks(seen).items() <= ticks(shown).items(), shown
                    assert not lacks(shown, values(seen)), shown
                    assert ("Hrym" in shown) == ("Hrym" in seen), shown
                case "+sheet" | "+adps":
                    assert not lacks(shown, values(seen, SHEET)), shown
                case _:  # These have no fixed phrases.
                    assert numbers(seen) <= numbers(shown), shown

        game.dice.queue(*map(int, worth(5, 9).split()))
        taken = players["Ben"].send("+take")
        assert not lacks(taken, "takes 3 lethal"), taken
        assert undid(players["Sam"].send("+undo"), number(taken))
        assert undid(players["Sam"].send("+undo"), 40)
        assert ticks(players["Ben"].send("+battle"))["Ana"] == 5
