from pathlib import Path

import pytest

from scion.rules import Attack, Damage, Harm, Hurt, Intent, JoinBattle, Refusal, Take, User, apply
from scion.rules.values import no_dice
from tests.rules.playing import ANA, BEN, Game

MANUAL = Path(__file__).parents[3] / "docs" / "api.md"


def test_the_manuals_program_fights_to_the_end():
    program = MANUAL.read_text().partition("```python\n")[2].partition("```")[0]
    names = {}
    exec(program, names)
    assert any(one.health.serious == 10 for one in names["table"].characters.values())


@pytest.mark.parametrize(
    ("action", "said"),
    [
        (Attack(Intent(("nobody",)), who="ana"), "key 'nobody'"),
        (Attack(Intent(("ben",)), who="nobody"), "key 'nobody'"),
        (Attack(Intent(("ben",), specials=("spin",)), who="ana"), "has no spin"),
        (Attack(Intent(("ben",), weapons=("spoon",)), who="ana"), "no weapon called"),
        (Attack(Intent(()), who="ana"), "one attack, or two"),
        (Hurt("nobody", (Damage(1, Harm.LETHAL),)), "key 'nobody'"),
        (JoinBattle(("nobody",)), "key 'nobody'"),
        (JoinBattle(()), "Name who"),
        (Take("nobody"), "key 'nobody'"),
    ],
)
def test_a_wrong_name_is_a_refusal(action, said):
    with pytest.raises(Refusal, match=said):
        Game(ana=ANA, ben=BEN).fight(ana=0, ben=1).do(action)


def test_a_user_is_held_to_their_rights():
    table, hurt = Game(ana=ANA, ben=BEN).table, Hurt("ben", (Damage(1, Harm.LETHAL),))
    with pytest.raises(Refusal, match="may not do that for ben"):
        apply(table, hurt, dice=no_dice, user=User("ana"))
    assert apply(table, hurt, dice=no_dice, user=User("ben"))[0]["ben"].health.lethal == 1
