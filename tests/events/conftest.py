import pytest

from tests.support.events import Competition


@pytest.fixture
def event(tmp_path, monkeypatch, caplog):
    made = Competition(tmp_path, monkeypatch)
    yield made
    made.check_books()
    made.database.close()
    assert not [record for record in caplog.get_records("call") if record.exc_info]
