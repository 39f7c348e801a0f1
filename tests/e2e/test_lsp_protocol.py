"""The server's life cycle, synchronisation and answers to bad input."""

import contextlib
import os
import signal
import time
from pathlib import Path

import pytest
from conftest import PROGRAM, unprivileged
from lsp_client import Editor, ResponseError

STORE = "kernel void k(global half *p, global float4 *v) {{\n  {}(v[0], 0, p);\n}}\n"


def error_of(editor, key):
    with pytest.raises(ResponseError) as caught:
        editor.result(key)
    return caught.value


def codes(diagnostics):
    return [diagnostic["code"] for diagnostic in diagnostics]


def test_open_hover_complete_break_and_fix(editor):
    document = editor.open(STORE.format("vstorea_half4_r$0tz"))
    assert document.diagnostics() == []
    hover = document.hover()
    assert "vstorea_half4_rtz(float4 data, size_t offset, __global half *p)" in hover
    assert all(word in hover for word in ("toward zero", "aligned", "8", "_rte", "_rtp", "_rtn"))

    items = document.completions()
    assert "toward negative" in items["vstorea_half4_rtn"]["detail"]
    assert "nearest" in editor.request("completionItem/resolve", items["vstorea_half4_rte"])["documentation"]["value"]

    document.replace(document.cursor, document.cursor + 2, "z")
    [error] = document.diagnostics()
    assert (error["code"], error["severity"]) == ("builtin-variant", 1)
    assert document.text_in(error["range"]) == "vstorea_half4_rz"

    [fix] = document.actions(only=["quickfix"]).values()
    assert fix["diagnostics"] == [error]
    document.apply(fix["edit"])
    assert document.text == STORE.format("vstorea_half4_rtz")
    assert document.diagnostics() == []


@pytest.mark.parametrize(("offered", "encoding", "column"), [([], "utf-16", 29), (["utf-16", "utf-8"], "utf-8", 32)])
def test_columns_count_the_agreed_unit(new_editor, offered, encoding, column):
    capabilities = new_editor.initialize({"general": {"positionEncodings": offered}})["capabilities"]
    assert capabilities["positionEncoding"] == encoding
    document = new_editor.open("/*é😀*/ kernel void k() {\t;;\ty; }")
    [error] = document.diagnostics()
    assert error["range"]["start"] == {"line": 0, "character": column}
    change = {"range": error["range"], "text": "sin(1.f)"}
    document.version += 1
    new_editor.notify("textDocument/didChange",
                      {"textDocument": {"uri": document.uri, "version": 2}, "contentChanges": [change]})
    assert "compile-error" not in codes(document.diagnostics())
    assert "sine" in document.ask("hover", position=error["range"]["start"])["contents"]["value"].lower()


@pytest.mark.parametrize("saved", [lambda text: text.replace("\n", "\r\n"), lambda text: "\ufeff" + text, str.rstrip])
@pytest.mark.parametrize("name", ["k.cl", "a b/#1 é%.cl"])
def test_saving_style_and_path_change_nothing(editor, saved, name):
    document = editor.open(saved(STORE.format("vstorea_half4_$0rz")), name)
    [error] = document.diagnostics()
    assert error["range"] == {"start": {"line": 1, "character": 2}, "end": {"line": 1, "character": 18}}
    document.apply(next(iter(document.actions().values()))["edit"])
    assert document.text == saved(STORE.format("vstorea_half4_rtz"))


def test_empty_and_untitled_documents(editor):
    assert editor.open("").diagnostics() == []
    assert codes(editor.open("kernel void k() { x; }", uri="untitled:Untitled-1").diagnostics()) == ["compile-error"]


def test_closing_clears_the_diagnostics(editor):
    document = editor.open("int f() { return x; }")
    assert document.diagnostics()
    editor.notify("textDocument/didClose", document.params())
    editor.wait_until(lambda: editor.published[document.uri]["diagnostics"] == [])
    assert "not open" in str(error_of(editor, editor.start("textDocument/hover", document.params())))


def test_life_cycle(new_editor):
    assert error_of(new_editor, new_editor.start("textDocument/hover", {})).code == -32002
    new_editor.initialize()
    assert error_of(new_editor, new_editor.start("initialize", {})).code == -32600
    document = new_editor.open("int f(int a$0bc) { return abc; }")
    pending = new_editor.start("textDocument/hover", document.params())
    assert new_editor.request("shutdown") is None
    assert "int abc" in new_editor.result(pending)["contents"]["value"]
    assert error_of(new_editor, new_editor.start("textDocument/hover", document.params())).code == -32600
    new_editor.notify("exit")
    assert new_editor.process.wait(60) == 0


def test_exit_without_shutdown_is_status_1(new_editor):
    new_editor.initialize()
    new_editor.notify("exit")
    assert new_editor.process.wait(60) == 1


@pytest.mark.parametrize(("data", "code", "cause"), [
    (b"Content-Length: 5\r\n\r\n{oops", -32700, "not JSON"),
    (b"Content-Length: 3\r\n\r\n\"\xff\"", -32700, "UTF-8"),
    (b"Content-Length: many\r\n\r\n{}", -32700, "'many' is not a number"),
    (b"Content-Length: -2\r\n\r\n{}", -32700, "'-2' is not a number"),
    (b"Content-Length: 999999999999\r\n\r\n{}", -32700, "limit of 128 MiB"),
    (b"Content-Type: text\r\n\r\n{}", -32700, "no Content-Length"),
    (b"x" * 10000, -32700, "header does not end"),
    (b"Content-Length: 100000\r\n\r\n" + b"[" * 100000, -32700, "nested"),
    (b"Content-Length: 2\r\n\r\n[]", -32600, "must be an object"),
    (b"Content-Length: 12\r\n\r\n{\"method\":5}", -32600, "must be an object"),
], ids=range(10))
def test_a_malformed_message_is_named_and_the_session_goes_on(editor, data, code, cause):
    editor.write(data)
    error = error_of(editor, None)
    assert error.code == code and cause in str(error)
    assert editor.open("").diagnostics() == []


def test_bad_requests(editor):
    document = editor.open("int x;")
    assert error_of(editor, editor.start("no/such")).code == -32601
    error = error_of(editor, editor.start("textDocument/hover", {"textDocument": {"uri": document.uri}}))
    assert error.code == -32602 and "position" in str(error)
    assert document.ask("hover", position={"line": 99, "character": -4}) is None
    editor.notify("textDocument/didChange", document.params(contentChanges=[{"text": 5}]))
    editor.wait_until(lambda: editor.notices)
    assert "didChange has invalid parameters" in editor.notices[0]["params"]["message"]


def test_a_waiting_request_is_cancelled_or_outdated_once(editor):
    bomb = "#define A0 1+\n" + "".join(f"#define A{i + 1} A{i} A{i}\n" for i in range(40)) + "#if A40 1\n#endif\n"
    document = editor.open(bomb)
    cancelled = editor.start("textDocument/semanticTokens/full", document.params())
    outdated = editor.start("textDocument/semanticTokens/full", document.params())
    editor.notify("$/cancelRequest", {"id": cancelled})
    assert error_of(editor, cancelled).code == -32800
    document.set_text(bomb + "fra$0ct")
    assert error_of(editor, outdated).code == -32801
    assert "fract" in document.ask("hover")["contents"]["value"]
    document.set_text("")
    assert document.diagnostics() == []
    assert not any(editor.responses.values())


def test_a_crash_of_clang_costs_one_diagnostic(editor):
    document = editor.open("int f(int x) { return " + "!" * 100000 + "x; }")
    [failure] = document.diagnostics()
    assert failure["code"] == "analysis-failed" and "crashed" in failure["message"]
    document.set_text("int f(int x) { return y; }")
    assert codes(document.diagnostics()) == ["compile-error"]


def test_a_killed_clang_is_replaced(editor):
    document = editor.open("int f() { return y; }")
    document.diagnostics()
    [clang] = editor.children()
    os.kill(clang, signal.SIGKILL)
    document.set_text("int f() { return 1; }")
    assert document.diagnostics() == []


def test_a_clang_that_is_killed_in_a_parse_costs_nothing(editor):
    document = editor.open("int f() { return 1; }")
    document.diagnostics()
    [clang] = editor.children()

    def bytes_of_memory():
        return int(Path(f"/proc/{clang}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE")
    idle = bytes_of_memory()
    # Clang holds the whole request long before it has parsed what the macros give.
    macros = "".join(f"#define M{i + 1} M{i} M{i}\n" for i in range(16))
    document.set_text(f"#define M0 ;\n{macros}void f() {{ M16 }}\n#error reached\n")
    deadline = time.monotonic() + 10
    while bytes_of_memory() < idle + (2 << 20) and time.monotonic() < deadline:
        time.sleep(0.001)
    os.kill(clang, signal.SIGKILL)
    assert [found["message"] for found in document.diagnostics()] == ["reached"]


def test_clang_ends_with_the_server(new_editor):
    new_editor.initialize()
    new_editor.open("").diagnostics()
    [clang] = new_editor.children()
    new_editor.close()

    def is_running():
        try:
            return Path(f"/proc/{clang}/stat").read_text().split()[2] != "Z"
        except OSError:
            return False
    deadline = time.monotonic() + 60
    while is_running() and time.monotonic() < deadline:
        time.sleep(0.01)
    assert not is_running()


def test_a_header_refreshes_its_includers(editor, clptx):
    kernel = editor.open('#include "lib.h"\nint f() { return WIDTH; }\n')
    assert "lib.h" in kernel.diagnostics()[0]["message"]
    clptx.write("lib.h", "#define WIDTH 4\n")
    kernel.diagnostics(until=lambda found: not found)

    header = editor.open("#define WIDTH 4\nint g() { return nothing; }\n", "lib.h")
    [error] = kernel.diagnostics(until=bool)
    assert kernel.text_in(error["range"]) == '"lib.h"' and error["message"].startswith("in lib.h: ")
    assert header.text_in(error["relatedInformation"][0]["location"]["range"]) == "nothing"
    header.set_text("")
    kernel.diagnostics(until=lambda found: "WIDTH" in found[0]["message"])
    editor.notify("textDocument/didClose", header.params())
    kernel.diagnostics(until=lambda found: not found)


def test_settings_are_reloaded(editor, clptx):
    document = editor.open("int f() { return width; }\n")
    assert document.diagnostics()
    clptx.write("clptx.toml", 'flags = ["-Dwidth=4"]\n')
    document.diagnostics(until=lambda found: not found)
    clptx.write("clptx.toml", '\nflgas = []\n')
    [error] = document.diagnostics(until=bool)
    assert "clptx.toml:2" in error["message"] and "flgas" in error["message"]
    (clptx.folder / "clptx.toml").unlink()
    document.diagnostics(until=lambda found: codes(found) == ["compile-error"])
    editor.notify("workspace/didChangeConfiguration", {"settings": {"clptx": {"flags": ["-Dwidth=1"]}}})
    document.diagnostics(until=lambda found: not found)


def test_a_change_of_one_setting_keeps_the_others(new_editor):
    def change(**settings):
        new_editor.notify("workspace/didChangeConfiguration", {"settings": {"clptx": settings}})
        document.type(" ")
        return document.diagnostics()

    new_editor.initialize(options={"flags": ["-Dwidth=1"]})
    document = new_editor.open("int f() { return width; }\n")
    assert change(device="0") == []
    assert change(databases=["missing.db"], flags=[]) == change(arch="sm_90") == []
    assert codes(change(flags=None)) == ["compile-error"]


def test_a_client_gets_only_what_it_says_that_it_takes(new_editor):
    offered = new_editor.initialize({"workspace": {"applyEdit": True}})["capabilities"]
    assert offered["renameProvider"] is offered["codeActionProvider"] is True
    document = new_editor.open("#define R(x) (x == y)\nstruct S { int a; };\nenum E { A };\n"
                               "int f(float x) { R(x); return $0convert_int_rte_sat(x); }\n")
    assert [set(found) & {"relatedInformation"} for found in document.diagnostics()] == [set(), set()]
    for items in document.ask("documentSymbol"), new_editor.request("workspace/symbol", {"query": ""}):
        assert {"S", "A"} <= {item["name"] for item in items} and max(item["kind"] for item in items) <= 18
    fix = document.actions()["Change to 'convert_int_sat_rte': round to nearest even"]
    assert set(fix) == {"title", "command", "arguments"}
    assert fix["command"] in offered["executeCommandProvider"]["commands"]
    new_editor.request("workspace/executeCommand", fix)
    assert new_editor.notices[-1]["method"] == "workspace/applyEdit"
    document.apply(new_editor.notices[-1]["params"]["edit"])
    assert "sat_rte" in document.text
    document.set_text("int f() { return CLK_LOCAL_MEM$0; }")
    assert document.completions()["CLK_LOCAL_MEM_FENCE"]["kind"] <= 18


def test_the_outline_does_not_depend_on_the_clock(editor):
    document = editor.open("".join(f"int f{i}(int x) {{ return x * {i} + 1; }}\n" for i in range(2000)))
    document.diagnostics()
    # The parse then runs across a whole second, where tree-sitter 0.20 takes any timeout to have passed.
    time.sleep((0.995 - time.monotonic()) % 1)
    assert len(document.ask("documentSymbol")) == 2000


def test_an_unreadable_folder_does_not_stop_a_search(clptx):
    clptx.write("other.cl", '#include "lib.h"\nint g() { return twice(1); }\n')
    text = "int tw$0ice(int x) { return x + x; }\n"
    clptx.write("lib.h", text.replace("$0", ""))
    (clptx.folder / "locked").mkdir(mode=0)
    with contextlib.closing(Editor([*unprivileged(), PROGRAM, "lsp"], clptx.folder)) as editor:
        editor.initialize()
        header = editor.open(text, "lib.h")
        assert len(header.ask("references")) == 2
        assert [symbol["name"] for symbol in editor.request("workspace/symbol", {"query": "twice"})] == ["twice"]
        assert len(header.ask("rename", newName="doubled")["changes"]) == 2
        assert f"{clptx.folder}/locked (Permission denied)" in editor.notices[-1]["params"]["message"]


def test_open_documents_stand_in_for_headers_that_were_never_saved(editor):
    editor.open('#include "inner.h"\n', "outer.h")
    inner = editor.open("#define width 4\n", "inner.h")
    kernel = editor.open('#include "outer.h"\nint f() { return width; }\n')
    assert kernel.diagnostics() == []
    inner.set_text("")
    assert codes(kernel.diagnostics(until=bool)) == ["compile-error"]


def test_invalid_editor_settings_are_shown(new_editor):
    new_editor.initialize(options={"databases": ["missing.db"]})
    assert new_editor.open("").diagnostics() == []
    assert "missing.db" in new_editor.notices[0]["params"]["message"]
