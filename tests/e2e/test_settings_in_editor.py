"""clptx.toml in the editor: its mistakes, and its schema."""

import json
import re

from conftest import ROOT

SCHEMA = json.loads((ROOT / "editors/clptx.schema.json").read_text())


def last_published(editor, path):
    return editor.published[path.as_uri()]["diagnostics"]


def test_a_mistake_shows_in_the_saved_file_until_it_is_mended(editor, clptx):
    path = clptx.write("clptx.toml", 'std = "CL1.2"\n  flgas = []\n')
    document = editor.open("int f() { return 1; }")
    assert "not checked" in document.diagnostics()[0]["message"]
    [mistake] = last_published(editor, path)
    assert mistake["range"] == {"start": {"line": 1, "character": 2}, "end": {"line": 1, "character": 12}}
    assert mistake["message"].startswith("'flgas': no such key")
    path.write_text("flags = []\n")
    document.diagnostics(until=lambda found: not found)
    assert last_published(editor, path) == []


def test_the_open_file_is_checked_as_it_is_typed(editor, clptx):
    path = clptx.write("clptx.toml", "")
    document = editor.open("std = ", "clptx.toml")
    assert document.ask("hover") is None
    assert len(last_published(editor, path)) == 1
    document.set_text('std = "CL2.0"\n')
    assert document.ask("hover") is None
    assert last_published(editor, path) == []


def test_the_schema_has_the_keys_and_choices_that_clptx_takes(clptx):
    def offered(text, lead):
        clptx.write("clptx.toml", text)
        clptx.write("k.cl", "")
        listing = clptx.run("lint", "k.cl", status=2).stderr.split(lead)[1].split("\n")[0]
        return set(re.findall(r"[\w-]+", listing)) - {"and"}

    top = SCHEMA["properties"]
    assert offered("zzzzzz = 1", "keys are") == set(top)
    assert offered("[[override]]\nzzzzzz = 1", "keys are") == set(top["override"]["items"]["properties"])
    assert (offered("[[configuration]]\nzzzzzz = 1", "keys are") - {"language", "max-configurations"}
            == set(top["configuration"]["items"]["properties"]))
    preset, table = top["device"]["anyOf"]
    assert offered("[device]\nzzzzzz = 1", "keys are") == set(table["properties"])
    assert offered('device = "?"', "presets are") == set(preset["examples"])
    for key in ("language", "unknown-names"):
        assert offered(f'{key} = "?"', "one of") == set(top[key]["enum"])
