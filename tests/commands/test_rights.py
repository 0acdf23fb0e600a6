"""Each command against the table of rights."""

import pytest
from django.db import transaction

from tests.commands.casts import ANA, number

OWNER, PLAYER, STRANGER, STORYTELLER, STAFF = "Ana", "Ben", "Cy", "Sam", "Odin"
EVERYONE = {OWNER, PLAYER, STRANGER, STORYTELLER, STAFF}
RULERS = {STORYTELLER, STAFF}
REFUSED = ("Only ", "You may not", "has not joined")

# Ana and Ben are in Sam's battle, with Ana up. Cy and Dee look on.
RIGHTS = {
    "+health ana": EVERYONE,
    "+battle": EVERYONE,
    "+sheet ana": {OWNER, *RULERS},
    "+sheet/set ana/str 4": {OWNER, STAFF},
    "+sheet/pregen ana/healer": {OWNER, STAFF},
    "+as ana=+sheet/set str 4": {OWNER, STAFF},
    "+as ana=+take/auto on": {OWNER, STAFF},
    "+sheet/approve ana": {STAFF},
    "+sheet thug": RULERS,
    "+gear ana": {OWNER, *RULERS},
    "+gear/add ana/knife": {OWNER, *RULERS},
    "+wield ana/none": {OWNER, *RULERS},
    "+hurt ana=1B": {OWNER, *RULERS},
    "+heal ana=all": {OWNER, *RULERS},
    "+spend ana/1 legend": {OWNER, *RULERS},
    "+mod ana=prone": {OWNER, *RULERS},
    "+as ana=+act guard": {OWNER, *RULERS},
    "+battle/skip ana": {OWNER, *RULERS},
    "+battle/remove ana": {OWNER, *RULERS},
    "+battle/nudge": EVERYONE - {STRANGER},
    "+hurt dee=1B": {STAFF},
    "+as dee=+roll 0": {STAFF},
    "+stunt dee=1": {STAFF},
    "+hurt thug=1B": RULERS,
    "+as thug=+roll 0": RULERS,
    "+stunt ana=1": RULERS,
    "+fix ana=tick 3": RULERS,
    "+fix {roll}=dice 0": RULERS,
    "+undo": RULERS,
    "+object door=window": RULERS,
    "+npc/hide thug": RULERS,
    "+battle/go": RULERS,
    "+battle/end": RULERS,
    "+battle/transfer dee": RULERS,
    "+rule knockback=on": {STAFF},
    "+as thug=+rule knockback=on": {STAFF},
    "+as thug=+hurt dee=1B": {STAFF},
    "+as dee=+joinbattle 0": {STAFF},
    "+as ana=+roll/save shoot=dex": {OWNER, STAFF},
    "+as ana=+adps/set body 3, mind 3, spirit 4": {OWNER, STAFF},
    "+xp/award ana=5": {STAFF},
    "+expose dee=thirst": {STAFF},
    "+expose ana=thirst": {OWNER, *RULERS},
    "+fall dee=2": {STAFF},
    "+system wod": RULERS,
}


@pytest.fixture
def cast(club):
    cast = {name: club.player(name, ANA, staff=name == STAFF) for name in (*EVERYONE, "Dee")}
    cast[STORYTELLER]("+battle/start")
    cast[OWNER]("+joinbattle 1", 10)
    cast[PLAYER]("+joinbattle 0")
    cast[STORYTELLER]("+npc thug", "2 2 2")
    return cast


@pytest.mark.parametrize(("line", "allowed"), RIGHTS.items())
def test_who_may(cast, line, allowed):
    line = line.format(roll=number(cast[OWNER]("+roll 0")))
    for name in sorted(EVERYONE - allowed):
        assert any(refusal in cast[name](line) for refusal in REFUSED), name
    for name in sorted(allowed):
        with transaction.atomic():
            reply = cast[name](line)
            transaction.set_rollback(True)
        assert reply.startswith("[#") or not any(refusal in reply for refusal in REFUSED), name


def test_a_storyteller_who_fights_keeps_only_the_npcs(cast):
    sam = cast[STORYTELLER]
    sam("+joinbattle 0")
    assert "may not" in sam("+hurt ana=1B")
    assert "takes 1 bashing" in sam("+hurt thug=1B")
    cast[OWNER]("+act guard")
    assert "It takes +undo from Ana" in sam("+undo")


def test_consent_ends_with_leaving(cast):
    cast[OWNER]("+battle/leave")
    assert "may not" in cast[STORYTELLER]("+hurt ana=1B")


def test_the_storyteller_permission_is_staff(cast):
    cast[STRANGER].character.permissions.add("Storyteller")
    assert "takes 1 bashing" in cast[STRANGER]("+hurt dee=1B")


def test_a_refusal_is_the_same_whatever_the_npc_has(cast):
    for line in ("+wield thug/{}", "+gear/remove thug/{}", "+mod/remove thug={}"):
        for name in ("knife", "kn", "banana"):
            assert cast[PLAYER](line.format(name)).startswith("You may not do that for thug")
    for line in ("+spend thug/9 legend", "+heal thug=1L", "+expose/end thug=thirst"):
        assert cast[PLAYER](line).startswith("You may not do that for thug")
    for line in ("+xp/cost thug/dex", "+sheet/check thug", "+power/remove thug/Foo"):
        assert cast[PLAYER](line) == "Only its owner and staff may see thug's sheet."


def test_a_hidden_name_is_refused_like_any_other(cast):
    cast[STORYTELLER]("+npc/hide thug")
    lines = ("+attack {}", "+act guard, until {}", "+rolls {}", "+npc/reveal {}", "+npc {}=cop")
    for line in lines:
        hidden, absent = (cast[OWNER](line.format(name)) for name in ("thug", "wxyz"))
        assert hidden == absent.replace("wxyz", "thug")


def test_a_latecomer_steers_a_duel_only_when_its_first_fighters_have_left(club):
    ana, ben, cy = map(club.player, ("Ana", "Ben", "Cy"))
    ana("+joinbattle 0")
    ben("+joinbattle 0")
    ana("+act guard")
    cy("+joinbattle 0")
    ben.disconnect()
    for line in ("+battle/end", "+battle/go", "+battle/skip ben"):
        assert "someone who was in it when it began" in cy(line)
    ana("+battle/leave")
    ben("+battle/leave")
    assert "The battle ends" in cy("+battle/end")
