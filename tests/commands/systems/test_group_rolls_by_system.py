"""Contests, calls, teams, chases and extended rolls use the room's dice."""

import pytest


class TestWod:
    POOL = "str+athletics"

    @pytest.fixture
    def cast(self, club):
        """Ana and Ben have 3 dice, and an Epic success that must not count."""
        sam, traits = club.player("Sam"), "legend 2, str 2, epic str 1, athletics 1, willpower 3"
        ana, ben = club.player("Ana", traits), club.player("Ben", traits)
        sam("+system wod")
        sam("+scene/start")
        ana("+scene/join")
        ben("+scene/join")
        return sam, ana, ben

    def test_a_call(self, cast):
        sam, ana, ben = cast
        assert "from 2 to 10" in sam(f"+call {self.POOL} vs 11")
        sam(f"+call {self.POOL} vs 6")
        assert "3 dice, target 6: 3 successes" in ana("+answer", "9 8 6")
        assert "Ana 3 (success), Ben 2 (success)" in ben("+answer", "10 5 2", 6)

    def test_a_contest_compares_what_the_ones_leave(self, cast):
        _, ana, ben = cast
        ana(f"+contest {self.POOL} against ben", "6 6 1")
        assert "Ana 1, Ben 2. Ben wins" in ben("+answer", "6 6 2")

    def test_a_sides_target_is_not_taken_from_its_successes(self, cast):
        _, ana, ben = cast
        ana(f"+contest {self.POOL} vs 4 against ben: {self.POOL} vs 8", "4 4 2")
        assert "Ana 2, Ben 2. A tie" in ben("+answer", "8 8 7")

    def test_persuasion_is_resisted_with_willpower_alone(self, cast):
        _, ana, ben = cast
        ana("+contest cha+presence against ben: resist", 6)
        reply = ben("+answer", "6 6 2")
        assert "Ben rolls Willpower, 3 dice" in reply
        assert "Ana 1, Ben 2. Ben wins" in reply

    def test_a_full_team_adds_what_the_ones_leave(self, cast):
        _, ana, ben = cast
        ana(f"+team {self.POOL} vs 7, with ben", "7 7 1")
        assert "Ana 1, Ben 2. Total 3: success" in ben("+answer", "7 7 6")

    def test_an_assistant_adds_a_die(self, cast):
        _, ana, ben = cast
        ana(f"+team/limited {self.POOL} vs 7, with ben")
        ben("+answer")
        assert "4 dice, target 7: 3 successes" in ana("+answer", "7 7 7 6")

    def test_an_extended_roll_adds_successes_until_a_botch(self, cast):
        _, ana, _ = cast
        assert "Total 1 of 4" in ana(f"+extended {self.POOL} vs 7, total 4", "7 7 1")
        assert "Total 3 of 4" in ana("+extended/roll", "7 7 6")
        assert "Total 3 of 4" in ana("+extended/roll", "7 2 1")
        assert "The whole attempt is ruined" in ana("+extended/roll", "7 1 1")

    def test_a_chase(self, cast):
        _, ana, ben = cast
        ana(f"+extended/chase ana: {self.POOL}, lead 2 against ben: {self.POOL}, lead 2", "6 6 6")
        assert "Ana 3, Ben 1 (out). Ana wins" in ben("+answer", "6 6 1")


class TestAdps:
    """Ana has Body 3, Mind 2 and 2 tokens; Ben has Body 2, Mind 3 and 3 tokens."""

    def test_a_contest_between_players_earns_no_token(self, scene):
        _, ana, ben = scene
        ana("+contest body against ben", "5 1 1")
        assert "Ana 1, Ben 2. Ben wins" in ben("+answer", "5 6")
        assert "Tokens 2" in ana("+adps")

    def test_each_who_answers_a_call_rolls_against_the_gm(self, scene):
        sam, ana, ben = scene
        sam("+call mind vs 2")
        assert "Ana earns 2 tokens" in ana("+answer", "2 2", "5 1")
        reply = ben("+answer tokens 1", "6 6 5 1", "5 1")
        assert "Ana 0 (failure), Ben 2 (success)" in reply
        assert "Tokens 2" in reply

    def test_a_team_adds_its_margins(self, scene):
        _, ana, ben = scene
        ana("+team body vs 2, with ben", "5 5 5", "5 1")
        assert "Ana 2, Ben 1. Total 3: success" in ben("+answer", "5 1", "2 1")

    def test_an_assistant_adds_a_die(self, scene):
        _, ana, ben = scene
        ana("+team/limited body vs 1, with ben")
        ben("+answer")
        assert "4 dice: 4 successes against 1" in ana("+answer", "5 5 6 6", 5)

    def test_an_extended_roll_adds_its_margins(self, scene):
        _, ana, _ = scene
        assert "Total 2 of 4" in ana("+extended body vs 2, total 4", "5 5 5", "5 1")
        assert "Total 2 of 4" in ana("+extended/roll", "5 2 1", "5 1")

    def test_a_chase(self, scene):
        _, ana, ben = scene
        ana("+extended/chase ana: body, lead 2 against ben: body, lead 2", "5 5 6")
        assert "Ana 3, Ben 1 (out). Ana wins" in ben("+answer", "5 4")
