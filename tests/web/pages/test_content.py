"""What the pages draw."""

import re

from scion.rules.state import Harm
from scion.web.pages import wheel
from scion.world.text.document import Grid
from scion.world.text.render.lines import labelled
from tests.harness.displays import words


def on_the_wheel(sectors):
    return {s.tick: [token.label for token in s.tokens] for s in sectors if s.tokens}


def board(site, name):
    return site.get(name, site.battle).context["board"]


def roster(site, name):
    return {str(one.names): (one.dv, list(one.track)) for one in board(site, name).battle.groups}


def test_the_wheel_holds_everyone_standing_at_their_tick(site):
    assert on_the_wheel(board(site, "Ana").sectors) == {0: ["Ana"], 1: ["Ben"], 2: ["ogre"]}
    assert "Your turn.</strong> Tick 0. Up now: Ana." in site.text("Ana", site.battle)
    assert "Your turn" not in site.text("Ben", site.battle)
    site.sam("+hurt ben=10B")
    assert on_the_wheel(board(site, "Sam").sectors) == {0: ["Ana"], 2: ["ogre", "lurker"]}
    assert "Ben" not in roster(site, "Sam")
    assert "Fallen: Ben (unconscious)." in site.text("Sam", site.battle)


def test_a_crowd_is_grouped_with_the_players_first(site):
    for name in ("frost giant x6", "thrall x18", "Hrym", "Skadi", "Thjazi"):
        site.sam(f"+npc {name}=join battle 1", 2)
    site.sam("+fix frost*, thrall*, hrym, skadi, thjazi=tick 0")
    site.sam("+fix ben=tick 0")
    seen = board(site, "Ben")
    assert on_the_wheel(seen.sectors)[0] == ["Ana", "Ben", "frost … x6", "21 more"]
    assert seen.up_now == "Up now: Ana, Ben, frost giant1 to 6 and 21 more."


def test_an_old_result_does_not_say_that_it_is_your_turn(site):
    site.ana("+act guard")
    assert "Up now on tick 0: Ana." in site.text("Ana", site.battle)
    assert "Your turn" not in site.text("Ana", site.battle)


def test_a_tick_keeps_its_place_as_the_wheel_turns():
    assert wheel.sectors(0, [])[2].number_at == wheel.sectors(10, [])[0].number_at == (204, 0)


def test_an_npcs_dv_and_track_are_its_storytellers(site):
    assert roster(site, "Ana")["ogre"] == (None, [])
    dv, boxes = roster(site, "Sam")["ogre"]
    assert (dv, len(boxes)) == (4, 10)


def test_a_track_is_marked_worst_first(site):
    site.sam("+hurt ben=2B")
    site.sam("+hurt ben=1L")
    _, boxes = roster(site, "Ana")["Ben"]
    assert boxes[:4] == [("0", Harm.LETHAL), ("0", Harm.BASHING), ("0", Harm.BASHING), ("-0", None)]
    assert boxes[-1] == ("Inc", None)


def test_an_undone_result_says_so(site):
    hurt = site.number(site.sam("+hurt ben=1B"))
    site.sam("+undo")
    for url in site.battle, f"/scion/results/{hurt}/", site.pages["scene"]:
        assert f"Undone by #{hurt + 1}" in site.text("Ben", url)


def test_a_rerolled_result_leads_to_its_replacement(site):
    first = site.number(site.ana("+roll 1", 2))
    site.ana("+reroll", 7)
    link = f'href="/scion/results/{first + 1}/">Replaced by #{first + 1}<'
    assert link in site.text("Ben", f"/scion/results/{first}/")


def test_a_result_draws_its_dice(site):
    page = site.get("Ben", site.pages["public roll"])
    assert [(str(one["caption"]), one["dice"]) for one in page.context["throws"]] == [
        ("Ana, 3 dice: 4 successes (1 Epic)", [(10, 2), (7, 1), (1, 0)])
    ]


def test_a_sheet_has_dots_and_boxes(site):
    site.ana("+spend 1 legend")
    site.ana("+sheet/set Nature: Rebel")
    site.ana("+power/add Dazzle (Sun 1)=dice-2, 5 ticks")
    page = site.text("Ana", site.sheet("Ana"))

    def marks(name):
        row = re.search(rf"<dt>{name}\b.*?</dd>", page, re.DOTALL)[0]
        return re.findall(r'class="(dot[^"]*|marks epic)"', row)

    assert marks("Dexterity") == [*["dot full"] * 3, *["dot"] * 2, "marks epic", "dot full"]
    assert "Occult" not in page
    assert "<dt>Legend points</dt> <dd>3/4</dd>" in page
    assert page.count('<i class="box"></i>') == 10
    assert "<dt>Move</dt> <dd>4</dd>" in page
    assert ">Nature: Rebel</p>" in page
    assert '<span class="strong">Dazzle (Sun 1)</span>' in page


def test_an_export_is_a_download_of_what_the_game_prints(site):
    response = site.get("Ben", f"/scion/scenes/{site.scene}/text/")
    assert response["Content-Disposition"] == f'attachment; filename="scene-{site.scene}.txt"'
    assert response["Content-Type"] == "text/plain; charset=utf-8"
    assert 'Ana rolls Dexterity for "Leap"' in response.text


def test_odds_are_charted(site):
    page = site.get("Ana", "/scion/odds/?pool=1")
    assert "40.0% to succeed, 10.0% to botch" in page.text
    assert labelled(page.context["odds"])[1:] == [
        "  Successes 0: Chance 60.0%, Or more 100.0%.",
        "  Successes 1: Chance 30.0%, Or more 40.0%.",
        "  Successes 2: Chance 10.0%, Or more 10.0%.",
    ]


def test_odds_in_every_system(site):
    for system, title in {"overhaul": "Overhaul", "wod": "WoD", "adps": "ADPS"}.items():
        assert f"{title}: 4 dice" in site.text("Ana", f"/scion/odds/?pool=4 vs 3&system={system}")


def test_a_bad_question_is_told_why(site):
    complaints = {
        "pool=501": "500",
        "pool=dex%2B": "missing",
        "pool=": "required",
        "system=x": "valid",
    }
    for query, complaint in complaints.items():
        page = site.text("Ana", f"/scion/odds/?{query}")
        assert complaint in re.search(r'role="alert">(.*)</p>', page)[1]


def test_fairness_charts_public_faces_against_expectation(site):
    _, own = site.get("Ana", "/scion/fairness/").context["tests"]
    (faces,) = (block for block in own if isinstance(block, Grid))
    assert [int(count) for _, count, _ in faces.rows] == [1, 0, 0, 0, 0, 0, 1, 0, 0, 2]
    assert "Too few" in words(own)
    site.ana("+roll 40", *[10] * 40)
    assert "look loaded" in site.text("Ana", "/scion/fairness/")


def test_a_published_log_says_where_a_pose_was_changed(site):
    for line in (":draws her swrod.", "+scene/edit swrod=<b>", "say Rude.", "+scene/strike"):
        site.ana(line)
    for line in ("+scene/end", "+scene/title Mist", "+scene/publish"):
        site.sam(line)
    for form in ("", "markdown/"):
        page = site.text(None, f"/scion/scenes/{site.scene}/{form}")
        assert "Mist" in page and "Ana draws her &lt;b&gt;." in page
        assert "(Edited by its author.)" in page and "(A pose was withdrawn by its author.)" in page
        assert "swrod" not in page and "Rude" not in page
