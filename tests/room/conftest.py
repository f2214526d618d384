import logging

import pytest

from tests.support.virtual import Evening


@pytest.fixture
def evening(tmp_path, caplog, monkeypatch):
    made = Evening(tmp_path, monkeypatch)
    yield made
    made.database.close()
    made.check_books()
    crashes = [r for r in caplog.get_records("call") if r.exc_info and r.levelno >= logging.ERROR]
    assert [record for record in crashes if "bot failed" not in record.msg] == []
