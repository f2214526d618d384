"""From guest to account and out again, over plain HTTP."""

import json

from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.conftest import LAN_HOST

PASSWORD = "bánh chưng xanh"


class AccountPage:
    def __init__(self, page, server, **guest):
        self.page = page
        self.dialog = page.get_by_role("dialog")
        page.goto(f"http://{LAN_HOST}:{server.port}/#/account")
        if guest:
            self.call("POST", "guests", **guest)
            page.reload()
        page.get_by_role("heading", name="Account", exact=True).wait_for()

    def call(self, method, path, **body):
        send = """([method, path, body]) => fetch(`api/${path}`, {
            method, body, headers: {"Content-Type": "application/json"}}).then(it => it.json())"""
        return self.page.evaluate(send, [method, path, json.dumps(body) if body else None])

    def me(self):
        return self.call("GET", "session")["me"]

    def front(self):
        return self.dialog if self.dialog.count() else self.page

    def button(self, name):
        return self.front().get_by_role("button", name=name, exact=True)

    def submit(self, button, fields):
        for label, text in fields.items():
            self.front().get_by_label(label, exact=True).fill(text)
        self.button(button).click()

    def enter(self, button, username, password=PASSWORD):
        self.submit(button, {"Username": username, "Password": password})

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()


def test_a_guest_makes_an_account_and_takes_it_to_another_phone(open_server, new_page):
    home = AccountPage(new_page(), open_server, name="An")
    guest = home.me()
    expect(home.button("Sign out")).to_have_count(0)
    expect(home.page.locator("[type=password]")).to_have_attribute("autocomplete", "new-password")
    check_page(home.page)
    home.enter("Create account", "Hường", "short")
    home.sees("A password needs 8")
    home.button("Show Password").click()
    expect(home.page.get_by_role("textbox", name="Password")).to_have_attribute("type", "text")
    home.submit("Create account", {"Password": PASSWORD})
    home.sees("Signed in as Hường")

    away = AccountPage(new_page(), open_server, name="Khách")
    away.enter("Create account", "hường")
    away.sees("Somebody has that username")
    away.button("Sign in").click()
    away.sees("the guest Khách, whose 10,000 chips and history stay behind")
    check_page(away.page)
    away.enter("Sign in", "Hường", "not the password")
    away.sees("The username or the password is wrong.")
    away.enter("Sign in", "Hu\u031bo\u031b\u0300ng")
    away.sees("Signed in as Hường")
    assert away.me() == {**guest, "username": "Hường"}

    away.button("Change password").click()
    check_page(away.page)
    away.submit("Save", {"Current password": PASSWORD, "New password": "dưa hành củ kiệu"})
    away.sees("Your password is changed.")
    home.sees("Your session on this device has ended")
    expect(home.page.get_by_text("Signed in as")).to_have_count(0)
    away.button("Sign out").click()
    away.sees("Play without an account")
    assert away.me() is None
    away.enter("Sign in", "Hường", "dưa hành củ kiệu")
    away.sees("Welcome back, An!")


def test_a_guest_renames_exports_and_deletes(open_server, new_page):
    guest = AccountPage(new_page(), open_server, name="An")
    page, name = guest.page, "<b>Mèo</b> &amp;"
    guest.button("Change name or avatar").click()
    page.get_by_role("radio", name="Buffalo").check()
    check_page(page)
    guest.submit("Save", {"Your name": name})
    expect(page.get_by_role("heading", name=name)).to_be_visible()
    expect(page.locator(".account-who .avatar")).to_have_attribute("data-avatar", "buffalo")
    page.get_by_label("Four-colour deck").check()
    expect(page.locator("html")).to_have_attribute("data-four-colours", "")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export data").click()
    exported = json.loads(download.value.path().read_text())
    assert (exported["player"]["name"], exported["statement"][0]["chips"]) == (name, 10_000)

    guest.button("Delete account").click()
    guest.sees(f"The account {name} will be gone")
    guest.sees("Any bots of your own go too.")
    expect(guest.button("Delete for good")).to_be_disabled()
    check_page(page)
    page.get_by_label("I understand").check()
    guest.button("Delete for good").click()
    guest.sees("Your account is deleted.")
    assert guest.call("GET", f"players/{exported['player']['id']}")["code"] == "not_found"


def test_a_member_of_an_invite_only_room_signs_in_and_deletes_by_password(start_server, new_page):
    server = start_server(invite_only=True)
    invitation = server.admin("invite").stdout.strip().rsplit("/", 1)[1]
    member = AccountPage(new_page(), server, name="An", invitation=invitation)
    member.enter("Create account", "an")
    member.sees("Signed in as an")

    visitor = AccountPage(new_page(), server)
    visitor.sees("You need an invitation link")
    field = visitor.page.locator("[type=password]")
    expect(field).to_have_attribute("autocomplete", "current-password")
    check_page(visitor.page)
    visitor.enter("Sign in", "an")
    visitor.sees("Signed in as an")
    check_page(visitor.page)
    visitor.button("Delete account").click()
    visitor.page.get_by_label("I understand").check()
    visitor.submit("Delete for good", {"Password": "not the password"})
    expect(visitor.dialog.get_by_role("alert")).to_have_text("The password is wrong.")
    visitor.submit("Delete for good", {"Password": PASSWORD})
    visitor.sees("Your account is deleted.")
    assert member.me() is None
