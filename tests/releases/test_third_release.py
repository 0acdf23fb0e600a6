"""A game saved by release 0.3.0, which every later release must open whole.

Never regenerate the files: add a migration. Ana is approved, and has spent XP. She has a relic, a
creature, a Fatebond and an Extremity. Ben waits for approval and has blocked Cat. In Sam's scene
one pose is edited and one withdrawn. Its battle has positions, a spot and a hidden NPC, and stops
on Ana's turn while Ben is under way.
"""

from tests.harness.reading import flat
from tests.releases.saved import HERE, THIRD, assert_shown_again, restored


def test_it_opens_and_the_campaign_goes_on():
    with restored(THIRD) as game:
        names = ("Sam", "Ana", "Ben", "Cat", "Odin")
        sam, ana, ben, cat, odin = players = [game.log_in(name) for name in names]
        assert_shown_again(THIRD, dict(zip(names, players, strict=True)))
        sheet = flat(ana.send("+sheet"))
        for kept in ("Relic (Hammer) 3", "Creature (Tanngrisnir) 2", "Coroner 3", "Blind Devotion"):
            assert kept in sheet
        assert "14 of 15 bonus points" in flat(ana.send("+sheet/check"))
        assert "0 XP for the Knack Charmer" in flat(ana.send("+xp/cost Charmer"))
        assert "takes no messages" in flat(cat.send("page Ben=Hello"))
        assert "Sam" in ben.send("@mail 1")
        log = flat(sam.send("+scene/log"))
        assert "her hammer" in log
        assert "too much" not in log

        # Ben has gone 10 yards in two ticks, and goes 5 more as the clock reaches his tick.
        assert "Ben is now at 15" in flat(ana.send("+act guard"))
        assert "is approved" in flat(odin.send("+request/grant 16"))

        game.scion("import", HERE / f"{THIRD}.sheets.yaml")
        assert "strength 3" in flat(ana.send("+fate"))
        assert "Traceback" not in game.server_log
