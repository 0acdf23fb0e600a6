"""A game saved by release 0.2.0, which every later release must open whole.

Never regenerate the files: add a migration. Sam's scene has moved to a place made for it. Ben has
stepped out, and Cat is invited. Ana has a pasted sheet, powers, a relic and allies. Requests,
proposed XP and mail wait, and a price and a house rule are changed. It stops with the Wyrm's hit
about to land on Ana.
"""

from tests.harness.dice import worth
from tests.releases.saved import HERE, SECOND, assert_shown_again, restored
from tests.releases.screens import lacks, number, undid


def test_it_opens_and_the_campaign_goes_on():
    with restored(SECOND) as game:
        names = ("Sam", "Ana", "Ben", "Cat", "Odin")
        sam, ana, ben, cat, odin = players = [game.log_in(name) for name in names]
        assert_shown_again(SECOND, dict(zip(names, players, strict=True)))
        assert "Ísafjörður" in ana.send("+sheet/note Background")
        assert "The pier, at 8." in ana.send("@mail 1")
        assert "After 19" in ana.send("+finger cat")
        assert "rich" in cat.send("+display")

        # The Wyrm's 9L and a threshold of 2, made bashing, against a bashing soak of 4.
        game.dice.queue(*map(int, worth(7, 11).split()), *[8] * 5)
        taken = ana.send("+power damage conversion")
        assert not lacks(taken, "damage, 11 dice; takes 3 bashing; legend points 7/9"), taken
        assert undid(sam.send("+undo"), number(taken))

        assert "The Barrow" in ben.send("+scene/join 15")
        assert "The Barrow" in cat.send("+scene/join 15")
        odin.send("+xp/grant 24")
        assert "3 XP" in ben.send("+xp")
        sam.send("+scene/end")
        assert "The Crossroads" in ana.send("look")
        sam.send("+scene/start")
        assert "Enter Jarl" in sam.send("+npc Jarl")

        game.scion("import", HERE / f"{SECOND}.sheets.yaml")
        assert not lacks(ana.send("+sheet"), "legend points 8/9; dodge dv 6")
        assert "Traceback" not in game.server_log
