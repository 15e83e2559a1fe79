"""Reading sheets in tests."""

from service.colossal.sheets import read_sheet
from tests.support.api import COLOSSAL

PLAIN = {"position": "any", "ap": 0, "materials": 0}


def read(text, **request):
    """The reply without `read_as`, which only puts the rest into words."""
    reply = COLOSSAL.post("sheet", text=text, **request)
    assert len(reply.pop("read_as")) == len(reply["options"]) + ("hunter" in reply)
    return reply


def check_sheet(text, options, remarks=()):
    """`options` gives each option's fields by its id, without the defaults. `remarks` are lines with reasons."""
    assert [(each.passage.line, each.reason) for each in read_sheet(text, False).remarks] == list(remarks)
    english, japanese = read(text), read(text, lang="ja")
    assert english["options"] == [{"id": name} | PLAIN | fields for name, fields in options.items()]
    assert [note["line"] for note in japanese["notes"]] == [line for line, _ in remarks]
    return english
