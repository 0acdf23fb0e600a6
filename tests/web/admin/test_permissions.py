import pytest
from django.contrib.auth.models import Permission
from evennia.objects.models import ObjectDB

from scion.world.models import Sheet, TableRow
from tests.harness.failing import all_rows


@pytest.fixture
def pages(club):
    """A page of each model, with something that it shows."""
    ana = club.player("Ana", "dex 4")
    ana("+scene/start The wake")
    ana("+joinbattle", "8")
    ana.disconnect()
    row = TableRow.objects.create(table="gear", name="club", text="dmg 2B")
    return {
        f"sheet/{Sheet.objects.get().id}": "Dexterity 4",
        f"tablerow/{row.id}": "dmg 2B",
        f"room/{club.pier.id}": "Ana: tick 0",
        "game/1": "bleeding: on",
        "scenelog/2": "The wake",
        "entry/1": "Ana now has Dexterity 4",
    }


def test_the_front_page_leads_to_every_list(pages, odin):
    front = odin.client.get("/admin/").content.decode()
    for page in pages:
        assert f'href="/admin/scion/{page.split("/")[0]}/"' in front


def test_staff_without_permissions_see_and_change_nothing(pages, make_admin):
    loki, before = make_admin("Loki"), all_rows()
    for page in pages:
        model = page.split("/")[0]
        for path in (f"{model}/", f"{model}/add/", f"{page}/change/", f"{page}/delete/"):
            assert loki.get(path).status_code == loki.post(path).status_code == 403, path
    assert all_rows() == before


def test_the_view_permission_shows_all_and_changes_nothing(pages, make_admin):
    mimir, before = make_admin("Mimir"), all_rows()
    mimir.account.user_permissions.set(Permission.objects.filter(codename__startswith="view_"))
    for page, shown in pages.items():
        assert shown in mimir.read(f"{page}/change/")
        assert mimir.post(f"{page}/change/").status_code == 403
    mimir.act("award_experience", "Ana", points=5)
    assert all_rows() == before


def test_not_even_a_superuser_deletes_play_or_edits_the_journal(pages, odin):
    before = all_rows()
    for page in pages.keys() - {page for page in pages if page.startswith("tablerow")}:
        assert odin.post(f"{page}/delete/", post="yes").status_code == 403
    assert odin.post("entry/1/change/").status_code == 403
    odin.act("delete_selected", "Ana", post="yes")
    assert all_rows() == before


@pytest.mark.storage
def test_deleting_a_character_in_evennias_admin_keeps_the_sheet(pages, odin):
    sheet = Sheet.objects.get()
    odin.client.post(f"/admin/objects/objectdb/{sheet.object_id}/delete/", {"post": "yes"})

    assert not ObjectDB.objects.filter(id=sheet.object_id).exists()
    assert "deleted player" in odin.read("sheet/")
    assert "changed successfully" in odin.open_sheet("Ana")(wits=3)
    for page in pages:
        assert odin.get(f"{page}/change/").status_code == 200


def test_a_viewer_cannot_link_an_object_to_an_account(club, make_admin):
    viewer, ana = make_admin("Vic"), club.player("Ana")
    viewer.account.user_permissions.add(Permission.objects.get(codename="view_objectdb"))
    link = f"/admin/objects/objectdb/account-object-link/{ana.character.id}"
    assert viewer.client.get(link).status_code == 403
