"""A new host follows the hosting guide to the letter, with the real command and its defaults."""

import shutil
import signal
import subprocess
import sys
import time
from os import environ

import pytest
from playwright.sync_api import expect

from tests.browser.table import TablePage, deal, play_to_the_end, take_turns
from tests.support.books import Books
from tests.support.operator import succeeds
from tests.support.server import ROOT

GUIDE = (ROOT / "docs/hosts/hosting.md").read_text("utf-8")
HOST, AUNT, COUSIN = NAMES = "Bác Nguyễn Thị Hường", "Dì Lan", "Minh"
PASSWORD = "bánh chưng xanh"


class Computer(Books):
    """Its browser is a page that the test hands over. An address on loopback stands for Wi-Fi."""

    def __init__(self, folder):
        self.data, self.process = folder / "data", None
        self.browser, self.opened = folder / "browser", folder / "opened"
        self.browser.write_text(f'#!/bin/sh\necho "$1" > "{self.opened}"\n')
        self.browser.chmod(0o755)

    def double_click(self, address, page):
        self.opened.write_text("")
        given = {"CHIEUBAI_HOST": address, "CHIEUBAI_PORT": "0", "CHIEUBAI_DATA": str(self.data)}
        self.process = subprocess.Popen(
            [sys.executable, "-m", "chieubai", "start"],
            env={**environ, **given, "BROWSER": str(self.browser)},
            stdout=subprocess.DEVNULL,
        )
        while not (link := self.opened.read_text()).endswith("\n"):
            assert self.process.poll() is None
            time.sleep(0.05)
        self.url = link.partition("#")[0]
        page.goto(link.strip())

    def has_stopped(self):
        return self.process.wait(timeout=60) == 0


@pytest.fixture
def computer(tmp_path):
    computer = Computer(tmp_path)
    yield computer
    if computer.process:
        computer.process.kill()
        computer.process.wait()


def tap(page, label, more=""):
    """The guide must name each step of hosting."""
    assert f"**{label}**" in GUIDE
    name = f"{label} {more}".strip()
    page.get_by_role("button", name=name, exact=True).or_(
        page.get_by_role("link", name=name, exact=True)
    ).last.click()


def link_in_dialog(page):
    link = page.get_by_role("dialog").last.get_by_role("textbox").last.input_value()
    page.reload()
    return link


def groups_link(page):
    expect(page.get_by_role("button", name="Copy link")).to_be_visible()
    return page.get_by_label("The room's link", exact=True).input_value()


def move_by(link, page, name):
    page.goto(link)
    tap(page, "Carry on as", name)
    expect(page.get_by_text("Welcome back!")).to_be_hidden()


def open_on_phone(desk, phone):
    tap(desk, "Open on your phone")
    move_by(link_in_dialog(desk), phone, HOST)


def give_password(page, button):
    page.get_by_label("Username").fill("lan")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_role("button", name=button, exact=True).last.click()
    page.get_by_label("Username").wait_for(state="detached")


def let_everybody_in(desk, host, *others):
    """A browser knows nobody at a new address."""
    link = groups_link(desk)
    open_on_phone(desk, host)
    for phone, name in zip(others, NAMES[1:], strict=True):
        phone.goto(link)
        phone.get_by_role("button", name=name).click()
        expect(phone.get_by_text("Waiting for the owner")).to_be_visible()
        expect(host.get_by_text(f"{name} asks to come back")).to_be_visible()
        tap(host, "Let in")
        expect(phone.get_by_text("Waiting for the owner")).to_be_hidden()


def bring_back_without_faces(desk, host, aunt, cousin):
    link = groups_link(desk)
    open_on_phone(desk, host)
    aunt.goto(link)
    tap(aunt, "Sign in")
    give_password(aunt, "Sign in")
    tap(desk, "Players")
    desk.get_by_role("button", name=COUSIN).click()
    tap(desk, "Issue a move code")
    move_by(link_in_dialog(desk), cousin, COUSIN)


def belongings(computer, page):
    """A player's name, chips and games, as the room tells them to their own browser."""
    me, games = (
        page.request.get(f"{computer.url}api/{it}").json() for it in ("session", "me/games")
    )
    return me["me"], games


def test_an_evening_outlasts_a_stop_a_new_address_and_a_lost_folder(computer, new_page, tmp_path):
    desk, phones = new_page(), [new_page() for _ in NAMES]
    computer.double_click("127.0.0.1", desk)
    desk.get_by_label("Your name").fill(HOST)
    tap(desk, "Become the owner")
    link = groups_link(desk)
    for phone, name in zip(phones[1:], NAMES[1:], strict=True):
        phone.goto(link)
        phone.get_by_label("Your name").fill(name)
        tap(phone, "Come in")
        expect(phone.get_by_role("button", name="Come in")).to_be_hidden()
    open_on_phone(desk, phones[0])
    phones[1].goto(f"{computer.url}#/account")
    give_password(phones[1], "Create account")

    host, aunt, cousin = people = [
        TablePage(phone, computer, name, is_member=True)
        for phone, name in zip(phones, NAMES, strict=True)
    ]
    host.open_table("xito", seats=3)
    for person in (aunt, cousin):
        person.visit(host.code)
        person.sit()
    for person in people:
        person.see_deal(1)
    play_to_the_end(*people)
    first_game = host.nets()
    deal(*people, label="Next game")
    while not take_turns(*people):
        pass
    tap(desk, "Room")
    tap(desk, "Stop the room")
    tap(desk, "Stop the room")
    assert computer.has_stopped()
    ((moves,),) = computer.query("SELECT moves FROM heads")

    computer.double_click("127.0.0.2", desk)
    tap(desk, "Carry on as", HOST)
    bring_back_without_faces(desk, *phones)
    # A move code leads straight to the seat, and the home page offers it.
    expect(host.page.get_by_text(f"Waiting for {AUNT} to come back.")).to_be_visible()
    assert computer.query("SELECT moves FROM heads") == [(moves,)]
    aunt.page.locator(".people-table").click()
    expect(host.page.get_by_text("The game is paused")).to_be_hidden()
    play_to_the_end(*people)
    second_game = host.nets()
    for person in people:
        person.leave()
        person.stage.wait_for(state="detached")
    before = [belongings(computer, phone) for phone in phones]
    for name, (me, history) in zip(NAMES, before, strict=True):
        assert (me["name"], len(history["games"])) == (name, 2)
        assert me["chips"] == 10_000 + first_game[name] + second_game[name]

    tap(desk, "Data")
    with desk.expect_download() as downloading:
        tap(desk, "Download")
    downloading.value.save_as(copy := tmp_path / downloading.value.suggested_filename)
    computer.process.send_signal(signal.SIGHUP)
    assert computer.has_stopped()
    shutil.rmtree(computer.data)

    computer.double_click("127.0.0.3", desk)
    with desk.expect_file_chooser() as choosing:
        tap(desk, "Restore from a file")
    choosing.value.set_files(copy)
    tap(desk, "Restore")
    let_everybody_in(desk, *phones)
    assert [belongings(computer, phone) for phone in phones] == before
    assert [name for (name,) in computer.query("SELECT name FROM players ORDER BY id")] == [*NAMES]
    succeeds("audit", "--data", computer.data)
