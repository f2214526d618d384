import pytest

from tests.support.server import Server


@pytest.fixture
def start_server(tmp_path_factory):
    """Starts real servers. Afterwards none may have logged a traceback or lost a chip."""
    servers = []

    def start(**options):
        servers.append(Server(tmp_path_factory.mktemp("server"), **options))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()
    for server in servers:
        assert "Traceback" not in server.log.read_text(), server.log.read_text()
        server.check_books()


@pytest.fixture
def server(start_server):
    return start_server(seed=1)
