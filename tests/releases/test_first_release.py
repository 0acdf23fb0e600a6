"""A game saved by release 0.1.0, which every later release must open whole.

Never regenerate the file: add a migration. Sam runs a scene and a battle in it, with Ana, Ben, two
thralls and a hidden giant. Its journal holds a result of most kinds, and it stops with Ana's sword
about to land on Ben. What each of them saw of it is kept beside it.
"""

import lzma
import re
from pathlib import Path

from tests.harness.dice import worth

SAVED = Path(__file__).with_name("0.1.0.backup.xz")
SEEN = Path(__file__).with_name("0.1.0.txt")
NUMBERS = re.compile(r"-?\d+")


def test_it_opens_and_the_fight_goes_on(empty_game, tmp_path):
    game, backup = empty_game, tmp_path / "game.backup"
    backup.write_bytes(lzma.decompress(SAVED.read_bytes()))
    game.init()
    game.scion("restore", backup)
    game.scion("start")
    players = {name: game.log_in(name) for name in ("Sam", "Ana", "Ben", "Odin")}

    # Wording may change between releases; the numbers may not.
    for screen in SEEN.read_text().split("\n\n"):
        name, line, seen = re.fullmatch(r"(\w+)> (.*?)\n(.*)", screen, re.DOTALL).groups()
        assert NUMBERS.findall(players[name].send(line)) == NUMBERS.findall(seen), line

    game.dice.queue(*map(int, worth(5, 9).split()))
    assert "Ben takes 3 lethal" in players["Ben"].send("+take")
    players["Sam"].send("+undo")
    assert "(attack, by Ana)" in players["Sam"].send("+undo")
    assert "Up now: Ana" in players["Ben"].send("+battle")
