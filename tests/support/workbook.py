"""Reads an .xlsx with another library than the one that wrote it."""

import io

import openpyxl


def read_workbook(data):
    """Each tab's rows, by its title. Every cell must be plain text or a number."""
    book = openpyxl.load_workbook(io.BytesIO(data))
    for cell in (cell for tab in book for row in tab for cell in row):
        assert cell.data_type in ("s", "n") and not cell.hyperlink, cell.value
    return {tab.title: [list(row) for row in tab.values] for tab in book}
