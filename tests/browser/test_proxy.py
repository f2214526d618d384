"""Two nodes behind a real nginx, with the configuration in deploy/."""

import json
import signal
import ssl
import subprocess
from contextlib import closing
from http.client import HTTPSConnection
from string import Template

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import launch
from tests.browser.spares import SPARE_FLAGS
from tests.browser.table import TablePage, deal, play_to_the_end
from tests.support.server import ROOT
from tests.support.services import Redis, Service, find_program, free_port

GUESTS_A_MINUTE = 3


class Nginx(Service):
    stop_signal = signal.SIGTERM

    def __init__(self, folder, nodes):
        self.port, self.certificate = free_port(), folder / "fullchain.pem"
        self.url = f"https://127.0.0.1:{self.port}/cards/"
        request = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
        names = ["-subj", "/CN=cards", "-addext", "subjectAltName=IP:127.0.0.1"]
        openssl = find_program("openssl", "openssl")
        subprocess.run([openssl, *request.split(), *names], cwd=folder, check=True)
        site = Template((ROOT / "deploy/nginx.conf.template").read_text()).safe_substitute(
            {f"NODE_{n}": f"127.0.0.1:{node.port}" for n, node in enumerate(nodes, start=1)},
            LISTEN=f"127.0.0.1:{self.port}",
            TLS_FOLDER=folder,
        )
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; error_log error.log; events {}\n"
            f"http {{ access_log off; {scratch}\n{site} }}"
        )
        self.command = [find_program("nginx", "nginx"), "-p", folder, "-c", "nginx.conf"]
        self.start()

    def status(self, method, path, body=None, source="127.0.0.1", headers=()):
        trust = ssl.create_default_context(cafile=self.certificate)
        connection = HTTPSConnection(
            "127.0.0.1", self.port, source_address=(source, 0), context=trust
        )
        with closing(connection):
            connection.request(method, path, body, dict(headers))
            return connection.getresponse().status


@pytest.fixture(scope="module")
def browser(browser):
    """A context's `ignore_https_errors` does not reach the service worker."""
    with launch(browser.browser_type, "--ignore-certificate-errors", *SPARE_FLAGS) as trusting:
        yield trusting


@pytest.fixture
def nodes(start_server, postgres):
    redis, database = Redis(), postgres.new_room()
    try:
        rates = {"guests": GUESTS_A_MINUTE}
        options = {"database": database, "redis": redis.url, "invite_only": False}
        yield [start_server(rates=rates, **options) for _ in range(2)]
    finally:
        redis.crash()


@pytest.fixture
def proxy(nodes, tmp_path):
    nginx = Nginx(tmp_path, nodes)
    yield nginx
    nginx.crash()


def check_limits_follow_the_real_address(proxy):
    def arrive(source, claimed):
        headers = {"X-Forwarded-For": claimed}
        return proxy.status("POST", "/cards/api/guests", '{"name": "A"}', source, headers)

    statuses = [arrive("127.0.0.2", f"192.0.2.{number}") for number in range(12)]
    # Each node counts for itself, so this also shows that both are in use.
    assert statuses[: 2 * GUESTS_A_MINUTE] == [201] * 2 * GUESTS_A_MINUTE and 429 in statuses
    assert [arrive("127.0.0.3", "127.0.0.2") for _ in range(2)] == [201, 201]


def test_the_room_answers_behind_it_to_its_own_name_and_to_the_invited(start_server, tmp_path):
    node = start_server(public_url="https://cards.test/cards/")
    token = node.admin("invite").stdout.strip().rpartition("/")[2]
    nginx = Nginx(tmp_path, [node, node])

    def arrive(host, invitation):
        body = json.dumps({"name": "A", "invitation": invitation})
        headers = {"Host": host, "Origin": f"https://{host}"}
        return nginx.status("POST", "/cards/api/guests", body, headers=headers)

    try:
        assert arrive("other.invalid", token) == arrive("cards.test", None) == 403
        assert arrive("cards.test", token) == 201
    finally:
        nginx.crash()


def test_two_people_play_under_a_sub_path_over_tls(proxy, new_page):
    check_limits_follow_the_real_address(proxy)
    assert proxy.status("GET", "/cards/readyz") == 200
    assert proxy.status("GET", "/cards/metrics") == 404
    assert proxy.status("POST", "/cards/api/admin/owner-link", "{}") == 403

    pages = [new_page(ignore_https_errors=True, service_workers="allow") for _ in range(2)]
    responses, sockets = [], []
    for page in pages:
        page.context.on("response", lambda response: responses.append(response))
        page.on("websocket", lambda socket: sockets.append(socket.url))
    url = proxy.url
    an, binh = TablePage(pages[0], proxy, "An"), TablePage(pages[1], proxy, "Bình")
    (cookie,) = an.page.context.cookies()
    assert (cookie["secure"], cookie["httpOnly"], cookie["path"]) == (True, True, "/cards/")

    an.page.goto(url.removesuffix("/"))
    expect(an.page.get_by_role("button", name="Play now")).to_have_count(2)
    assert an.page.url == url
    scope = """Promise.race([navigator.serviceWorker.ready.then(it => it.scope),
        new Promise(resolve => setTimeout(resolve, 30000))])"""
    assert an.page.evaluate(scope) == url

    an.open_table("xito", seats=3, rules={"checking": True})
    with an.page.expect_request("**/api/qr") as asked:
        an.page.get_by_role("button", name="Invite").first.click()
    expect(an.dialog.get_by_role("img", name="QR code")).to_be_visible()
    link = asked.value.post_data_json["text"]
    assert link == f"{url}?t={an.code}"
    expect(an.dialog.get_by_role("textbox")).to_have_value(link)
    an.press("Escape")

    binh.page.goto(link)
    binh.sit()
    deal(an, binh)
    play_to_the_end(an, binh)
    assert an.nets() == binh.nets() and sum(an.nets().values()) == 0

    binh.page.goto("about:blank")
    binh.page.goto(f"{url}#/lobby")
    expect(binh.page.get_by_text("2/3")).to_be_visible()
    binh.page.wait_for_timeout(1000)
    an.page.request.post(f"{url}api/tables", data={"game": "samloc", "name": "Bàn mới"})
    expect(binh.page.get_by_text("Bàn mới")).to_be_visible()

    paths = ("socket", f"tables/{an.code}/socket")
    assert set(sockets) == {f"wss{url.removeprefix('https')}api/{path}" for path in paths}
    assert {".js", ".css"} <= {"." + each.url.rpartition(".")[2] for each in responses}
    strays = [each for each in responses if each.status >= 400 or "/cards" not in each.url]
    assert not strays
