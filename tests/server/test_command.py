"""`chieubai serve` as an operator runs it."""

import json
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from urllib.request import urlopen

SERVE = [sys.executable, "-m", "chieubai", "serve"]


@contextmanager
def serving(*flags, **environment):
    """Yields all that the server printed at its start, and then stops it with SIGTERM."""
    env = {**os.environ, **environment}
    with subprocess.Popen([*SERVE, *flags], env=env, stdout=subprocess.PIPE, text=True) as process:
        try:
            lines = []
            while (line := process.stdout.readline()) and "Ctrl+C" not in line:
                lines.append(line)
            yield "".join(lines)
        finally:
            process.terminate()
    assert process.returncode == 0


def link_in(text):
    return re.search(r"http://\S+", text).group()


def refusal(*flags):
    done = subprocess.run([*SERVE, *map(str, flags)], capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line


def test_it_needs_no_configuration_and_listens_on_loopback(tmp_path):
    home = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    with serving(CHIEUBAI_PORT="0", **home) as output:
        link = link_in(output)
        assert link.startswith("http://127.0.0.1:")
        assert json.load(urlopen(link + "healthz")) == {"ready": True}
        with urlopen(link) as page:
            assert "Chiếu Bài" in page.read().decode()
            assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert list(tmp_path.rglob("chieubai.sqlite3"))


def test_lan_prints_its_address_with_a_qr_code(tmp_path):
    environment = {"CHIEUBAI_DATA": str(tmp_path), "CHIEUBAI_HOST": "127.0.0.1"}
    with serving("--lan", "--port", "0", **environment) as output:
        link = link_in(output.split("Wi-Fi")[1])
        assert json.load(urlopen(link + "api/room"))["lan_url"] == link
        assert sum("█" in line for line in output.splitlines()) > 10


def test_a_busy_port_or_data_folder_gets_one_line(server, tmp_path):
    assert f"port {server.port} is already in use" in refusal(
        "--data", tmp_path, "--port", server.port
    )
    assert "another server is using" in refusal("--data", server.data, "--port", 0)
    assert "it is a file" in refusal("--data", server.log, "--port", 0)


def test_a_damaged_or_newer_database_is_refused_untouched(server, tmp_path):
    (tmp_path / "chieubai.sqlite3").write_bytes(b"something else entirely" * 100)
    assert "not a database" in refusal("--data", tmp_path, "--port", 0)

    server.kill()
    server.query("UPDATE alembic_version SET version_num = '9999'")
    path = server.data / "chieubai.sqlite3"
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    before = path.read_bytes()
    assert "newer" in refusal("--data", server.data, "--port", 0)
    assert path.read_bytes() == before
