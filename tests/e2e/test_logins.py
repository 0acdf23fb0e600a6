"""Every door asks the same question, and every way of ending a login reaches every client."""

import re
from email import message_from_bytes
from itertools import count

import pytest
from aiosmtpd.controller import Controller

from tests.harness import stored
from tests.harness.game import ADMIN, running_game
from tests.harness.ports import reserved_ports
from tests.harness.telnet import PASSWORD
from tests.harness.web import Socket, Visitor, is_cut_off

NEW = "nectar-and-new-wine"
NUMBERS = count(10)


class Mailbox(list):
    async def handle_DATA(self, _server, _session, envelope):
        self.append(message_from_bytes(envelope.content).get_payload(decode=True).decode())
        return "250 OK"


@pytest.fixture(scope="module")
def game():
    """An account may have several clients at once, so that one can end another's login."""
    with reserved_ports() as port:
        mail = Controller(Mailbox(), "127.0.0.1", port)
        mail.start()
        settings = f"EMAIL_HOST, EMAIL_PORT = '127.0.0.1', {port}\nMULTISESSION_MODE = 1"
        with running_game(settings) as game:
            game.mailbox, game.odin = mail.handler, game.log_in()
            yield game
        mail.stop()


class Person:
    """With an account, an address of their own, and a login to the website."""

    def __init__(self, game):
        number = next(NUMBERS)
        self.game, self.name, self.address = game, f"Ben{number}", f"127.0.1.{number}"
        self.email, self.site = f"ben{number}@example.org", Visitor(game, self.address)
        form = {"username": self.name, "password1": PASSWORD, "password2": PASSWORD}
        assert self.site.post("/auth/register", email=self.email, **form).status == 302

    def on_telnet(self):
        client = self.game.client(self.address)
        client.connect(self.name)
        return client

    def on_a_page(self):
        page = Socket.of(self.site)
        page.expect("You become")
        return page

    def typing_in_the_web_client(self):
        page = Socket(self.game, self.address)
        page.write(f"connect {self.name} {PASSWORD}")
        page.expect("You become")
        return page


def on_the_site(ben):
    elsewhere = Visitor(ben.game)
    elsewhere.log_in(ben.name)
    form = {"old_password": PASSWORD, "new_password1": NEW, "new_password2": NEW}
    assert elsewhere.post("/auth/password_change/", **form).status == 302
    assert elsewhere.is_logged_in()


def by_mailed_link(ben):
    elsewhere = Visitor(ben.game)
    elsewhere.post("/auth/password_reset/", email=ben.email)
    link = elsewhere.get(re.search(r"/auth/reset/\S+", ben.game.mailbox.pop())[0])
    form = {"new_password1": NEW, "new_password2": NEW}
    assert elsewhere.post(link.headers["Location"], **form).status == 302


def by_command(ben):
    elsewhere = ben.on_telnet()
    assert "is changed" in elsewhere.send(f"password {PASSWORD}={NEW}")
    assert "rolls" in elsewhere.send("+roll 1")


def by_staff(ben):
    assert NEW not in ben.game.odin.send(f"userpassword {ben.name}={NEW}")


def ban(ben, what):
    ben.game.odin.write(f"ban {what}")
    ben.game.odin.expect("[Y]/N")
    ben.game.odin.write("y")
    ben.game.odin.expect("was added")


def ban_of_the_name(ben):
    ban(ben, f"{ben.name} : with a reason")


def ban_of_the_address(ben):
    ban(ben, ben.address)


def closing_the_account(ben):
    ben.game.odin.send(f"py a = me.search_account('{ben.name}'); a.is_active = False; a.save()")


def by_another_program(ben):
    with stored.connect(ben.game) as database:
        database.execute(
            f"UPDATE accounts_accountdb SET password = '!' WHERE username = '{ben.name}'"
        )
    ben.game.reload()


ENDINGS = {
    by_another_program: "password has changed",
    on_the_site: "password has changed",
    by_mailed_link: "password has changed",
    by_command: "password has changed",
    by_staff: "password has changed",
    ban_of_the_name: "You are banned",
    ban_of_the_address: "You are banned",
    closing_the_account: "has been closed",
}


@pytest.mark.parametrize("end", ENDINGS)
def test_each_ending_reaches_each_client(game, end):
    ben, bystander = Person(game), Person(game).on_telnet()
    clients = [ben.on_telnet(), ben.on_a_page(), ben.typing_in_the_web_client()]
    end(ben)
    for client in clients:
        assert NEW not in client.expect(ENDINGS[end])
        assert is_cut_off(client)
    assert "You become" not in Socket.of(ben.site).expect("You have logged out")
    assert not ben.site.is_logged_in()
    assert "You become" not in game.client(ben.address).send(f"connect {ben.name} {PASSWORD}")
    assert ben.site.log_in(ben.name).status == 200
    assert "rolls" in bystander.send("+roll 1")
    assert "Traceback" not in game.server_log


def test_logging_out_ends_that_browsers_sockets_and_no_other_client(game):
    ben = Person(game)
    telnet, pages = ben.on_telnet(), [ben.on_a_page(), ben.on_a_page()]
    game.reload()
    ben.site.post("/auth/logout/")
    for page in pages:
        page.expect("You have logged out")
        assert is_cut_off(page)
    assert "rolls" in telnet.send("+roll 1")


def test_a_banned_address_cannot_register_nor_claim_to_be_another(game):
    ben = Person(game)
    ban(ben, "127.0.5.1")
    form = {"username": "Loki", "password1": PASSWORD, "password2": PASSWORD}
    for header in ("X-Forwarded-For", "X_Forwarded_For"):
        liar = Visitor(game, "127.0.5.1", **{header: "127.0.2.1"})
        assert "banned" in liar.post("/auth/register", **form).text
    assert Visitor(game, "127.0.5.12").post("/auth/register", **form).status == 302


def test_what_a_banned_player_had_pasted_does_not_outlast_a_reload(game):
    ben, ana = Person(game), Person(game).on_telnet()
    ben.on_telnet().write("\r\n".join([":spams."] * 900))
    game.odin.write(f"ban {ben.name}\r\ny\r\nreload")
    ana.expect("Server restarted")
    assert "spams" not in ana.send("look") + ana.read()
    assert "Traceback" not in game.server_log + (game.folder.logs / "portal.log").read_text()


def test_logging_in_as_someone_else_ends_that_browsers_sockets(game):
    ben = Person(game)
    page = ben.on_a_page()
    ben.site.log_in(ADMIN)
    page.expect("You have logged out")
    assert is_cut_off(page)


def test_evennias_own_doors_for_a_browser_are_shut(game):
    ben = Person(game)
    page = Socket(game, query=f"?{ben.site.login}&firefox")
    assert "Log in first" in page.send("+roll 1")
    page.message("login", name=ben.name, password=PASSWORD)
    assert "Log in first" in page.send("+roll 1")
    assert ben.site.get("/webclientdata").status == 404


def test_a_strangers_guesses_lock_out_the_stranger_alone(game):
    site, telnet = Visitor(game, "127.0.2.2"), game.client("127.0.2.2")
    for _ in range(10):
        assert site.log_in(ADMIN, "wrong").status == 200
        assert "incorrect" in telnet.send(f"connect {ADMIN.upper()} wrong")
    assert site.log_in(ADMIN).status == 429
    assert "Too many" in telnet.send(f"connect {ADMIN} {PASSWORD}")
    assert Visitor(game).log_in(ADMIN).status == 302
    assert site.log_in(Person(game).name).status == 302


def test_guesses_at_ones_own_password_are_limited_too(game):
    ben = Person(game)
    telnet = ben.on_telnet()
    form = {"old_password": "wrong", "new_password1": NEW, "new_password2": NEW}
    for _ in range(7):
        telnet.send(f"password wrong={NEW}")
        ben.site.post("/auth/password_change/", **form)
        ben.site.post("/auth/account/", password="wrong")
    assert "Too many" in telnet.send(f"password {PASSWORD}={NEW}")
    form["old_password"] = PASSWORD
    assert "Too many" in ben.site.post("/auth/password_change/", **form).text
    assert "Too many" in ben.site.post("/auth/account/", password=PASSWORD).text


@pytest.mark.parametrize("password", ['say "friend" and enter', "a final space ", "a\ttab in it"])
def test_no_password_is_set_that_connect_cannot_read(game, password):
    ben = Person(game)
    form = {"old_password": PASSWORD, "new_password1": password, "new_password2": password}
    assert "cannot log in with" in ben.site.post("/auth/password_change/", **form).text
    if password == password.strip():
        assert "cannot log in with" in game.odin.send(f"userpassword {ben.name}={password}")
    ben.on_telnet()


def test_a_password_may_hold_commas_spaces_and_equals(game):
    ben, odd = Person(game), "one, two and e=mc2"
    telnet = ben.on_telnet()
    assert "password <old> = <new>" in telnet.send(f"password {PASSWORD}={odd}")
    assert "is changed" in telnet.send(f"password {PASSWORD} = {odd}")
    game.client().connect(ben.name, odd)


def test_a_stranger_leaves_no_row_behind(game):
    def rows():
        with stored.connect(game) as database:
            return database.execute("SELECT count(*) FROM django_session").fetchone()

    before = rows()
    for path in ("/", "/scion/", "/webclient/", "/scion/login/", "/help/", "/nowhere"):
        Visitor(game).get(path)
    assert rows() == before


def test_a_command_that_fails_shows_no_exception_and_logs_no_password(live_game):
    break_it = "py import scion.server.game.passwords as p; p._name_and_password = None"
    live_game.log_in().send(break_it)
    reply = live_game.client().send(f"connect {ADMIN} {PASSWORD}")
    assert reply.startswith("Something went wrong") and "Error" not in reply
    assert "TypeError" in live_game.server_log and PASSWORD not in live_game.server_log
