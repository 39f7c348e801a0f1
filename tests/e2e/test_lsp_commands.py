"""What the editor can ask to run on a device."""

import pytest
from lsp_client import ResponseError


def execute(editor, command, **argument):
    return editor.request("workspace/executeCommand", {"command": command, "arguments": [argument]})


def notices(editor, method):
    return [notice["params"] for notice in editor.notices if notice["method"] == method]


def test_a_selection_is_evaluated(editor):
    document = editor.open("int f() { return $0convert_int_rtn(-1.5f); }")
    action = document.actions(end=document.text.index(";"))["Evaluate on the device"]
    assert "0xfffffffe" in editor.request("workspace/executeCommand", action["command"])["text"]
    assert "value -2; type int" in notices(editor, "window/showMessage")[0]["message"]


def test_an_evaluation_sees_the_file_and_keeps_its_driver(editor):
    document = editor.open("#define SCALE 21\nint inner(int x) { return 2 * x; }\n"
                           "int twice(int x) { return inner(x); }\nkernel void k(global int *p) { *p = $0; }\n")

    def value(expression):
        return execute(editor, "clptx.evaluate", uri=document.uri, expression=expression)["text"].split()[1]
    assert value("twice(SCALE) + 1") == "43"
    processes = editor.children()
    assert value("twice(SCALE) + 2") == "44" and editor.children() == processes
    with pytest.raises(ResponseError, match="undeclared identifier 'OTHER'"):
        value("OTHER * 2")


def test_hover_tells_what_was_verified_and_nothing_runs_unasked(editor):
    document = editor.open("float f(float x) { return flo$0or(x); }")
    assert "Measured" not in document.hover()
    action = document.actions()["Verify floor on the device"]
    assert len(editor.children()) == 1
    results = editor.request("workspace/executeCommand", action["command"])["results"]
    assert {result["verdict"] for result in results} - {"skipped"} == {"pass"}
    kinds = [progress["value"]["kind"] for progress in notices(editor, "$/progress")]
    assert kinds[0] == "begin" and "report" in kinds and kinds[-1] == "end"
    assert "Measured" in document.hover()


def test_a_verification_is_cancelled_from_its_progress(editor):
    key = editor.start("workspace/executeCommand",
                       {"command": "clptx.verify", "arguments": [{"name": "tgamma(float)", "exhaustive": True}]})
    editor.wait_until(lambda: notices(editor, "$/progress"))
    editor.notify("window/workDoneProgress/cancel", {"token": notices(editor, "$/progress")[0]["token"]})
    with pytest.raises(ResponseError, match="cancelled"):
        editor.result(key)
    assert execute(editor, "clptx.devices")


def test_an_untrusted_workspace_runs_nothing(new_editor):
    new_editor.initialize(options={"runCode": False})
    document = new_editor.open("float f(float x) { return flo$0or(x); }")
    assert document.actions() == {}
    with pytest.raises(ResponseError, match="trusted"):
        execute(new_editor, "clptx.evaluate", expression="1")
    assert execute(new_editor, "clptx.page", uri=document.uri, range=document.range(28, 28))["title"] == "floor"
    assert "cvt" in execute(new_editor, "clptx.page", name="cvt.rzi.s32.f32")["markdown"]


def test_a_verdict_comes_first_and_the_whole_report_is_there(editor):
    result = execute(editor, "clptx.verify", name="floor(float)")
    [shown] = notices(editor, "window/showMessage")
    assert shown["message"] == result["message"] and shown["message"].startswith("Passed: floor(float) (1 passed)")
    assert "float floor(float" in result["text"]
    execute(editor, "clptx.verify", name="floor(float)", quiet=True)
    assert len(notices(editor, "window/showMessage")) == 1


@pytest.mark.parametrize("choice, marked", [("", 1), ("no such device", 0)])
def test_the_current_device_is_marked(new_editor, choice, marked):
    new_editor.initialize(options={"device": choice})
    assert [device["current"] for device in execute(new_editor, "clptx.devices")].count(True) == marked


def test_a_page_has_links_and_colours(editor):
    page = execute(editor, "clptx.page", name="ptx:cvt")
    assert '<a href="clptx:ptx:rounding">' in page["html"] and '<span class="t">.rzi</span>' in page["html"]
    assert page["links"][".ftz"] == "ptx:modifier.ftz" and "cvt.rzi.s32.f32" in page["links"]
    for name in ("ptx:modifier.ftz", "ptx:cvt.rzi.s32.f32", "cuda:__float2int_rn", "convert"):
        assert name in page["links"].values() and execute(editor, "clptx.page", name=name)["html"]
