"""`clptx eval` of PTX and CUDA on the host's model, and what the reference says of tensor cores."""

import pytest
from devices import listing

TF32 = "mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32"
SPARSE = "mma.sp.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32"
SCALED = "mma.sync.aligned.m16n8k64.row.col.kind::mxf4.block_scale.f32.e2m1.e2m1.f32.ue8m0"
ONES = "{1,1,1,1,1,1,1,1}"
SMALL_TERMS = f"{TF32} {{1,0x1p-25,0x1p-25,0x1p-25,0x1p-25,0x1p-26,0,0}}, {ONES}, 0"
without_gpu = pytest.mark.skipif("for PTX" in listing(), reason="there is an NVIDIA GPU")


def repeated(value, count):
    return "{" + ",".join([value] * count) + "}"


def test_generations_differ_and_the_error_is_shown(clptx):
    hopper, ampere = (clptx.json("eval", "--model", target, SMALL_TERMS) for target in ("sm_90a", "sm_80"))
    assert (hopper["bits"], ampere["bits"]) == ("0x3f800001", "0x3f800000")
    assert float(hopper["exact"].rstrip(".")) == 1 + 2 ** -23 + 2 ** -26
    assert (hopper["ulp"], ampere["ulp"], hopper["error"][:7]) == (0.125, 1.125, "-1.4901")
    assert "not measured" in ampere["notes"][0] and "not measured" not in hopper["notes"][0]


@pytest.mark.parametrize("target, text, value", [
    ("sm_90a", f"{SPARSE} {{1,0,0,2,0,0,3,0}}, {{1,2,3,4,5,6,7,8}}, 0.5", 30.5),
    ("sm_120a", f"{SCALED} {repeated('1.5', 64)}, {repeated('-2', 64)}, 1, {{1,4}}, {{0.5,0.5}}", -239),
    ("sm_90a", "setp.lt.f32 1, 2", 1),
    ("sm_100a", "cvt.rn.satfinite.e2m1x2.f32 2.5, nan", [6, 2]),
    ("sm_100a", "cvt.rn.f16x2.e3m2x2 {0.0625, -28}", [0.0625, -28]),
    ("sm_100a", "cvt.rp.ue8m0x2.f32 3, 0.3", [0.5, 4]),
    ("sm_100a", "cvt.rn.satfinite.scaled::n2::ue8m0.s2f6x2.f32 1, -9, 0x8180", [-2, 0.25]),
    # A quarter of the last place is dropped, so it takes three quarters to carry.
    ("sm_100a", "cvt.rs.bf16x2.f32 0f43804000, 0fC3808000, 0xe0007fff", [-256, 258]),
    ("sm_100a", "cvt.rs.f16x2.f32 2048.5, 2048.5, 0x180017ff", [2048, 2050]),
    ("sm_100a", "cvt.rs.satfinite.e4m3x4.f32 {17, 17, 17, 1e9}, 0xffff0000", [448, 16, 18, 18]),
    ("sm_100a", "add.rp.f32x2 {1, -1}, {1e-9, 1e-9}", [1.0000001, -0.99999994]),
    ("sm_90", "sqrt.rn.f64 -1e-300", "nan"),
    ("sm_90", "__fmaf_rn(0.1f, 10.f, -1.f);", 1.4901161e-08),
    ("sm_90", "__half2float(__hadd(2048.f, 1))", 2048),
    ("sm_90", "__hadd(-7, 2)", -3),
    ("sm_90", "__nv_cvt_float_to_fp8(0.9f, __NV_SATFINITE, __NV_E4M3)", 0.875),
])
def test_the_model_gives_numbers(clptx, target, text, value):
    result = clptx.json("eval", "--model", target, text)
    assert (result["value"], result["model"]) == (value, target)


def test_all_roundings_of_an_intrinsic(clptx):
    result = clptx.json("eval", "--model", "sm_80", "--all-roundings", "__fdiv_rn(1, 3)")
    assert result["exact"] == "0.333333333333333333..."
    assert {one["name"][-2:]: one["bits"][-1] for one in result["roundings"]} == dict(rn="b", rz="a", rd="a", ru="b")


@pytest.mark.parametrize("target, text, message", [
    ("sm_90a", "ex2.approx.f32 1.5", "not defined exactly"),
    ("sm_90a", "__expf(1.5f)", "not defined exactly"),
    ("sm_100a", "cvt.rs.satfinite.e4m3x4.f32 {17, 17, 17, 17}, 0x12345678", "17 becomes 16 or 18"),
    ("sm_90a", "div.s32 1, 0", "division by zero"),
    ("sm_90a", "mov.u32 %laneid", "only a GPU"),
    ("sm_90a", "addc.u32 1, 2", "more than its operands"),
    ("sm_90a", "__ballot_sync(1, 1)", "needs other threads"),
    ("sm_90a", "__fadd_rn(1)", "declared as float __fadd_rn(float x, float y)"),
    ("sm_90a", "__fadd_rn(1, x)", "'x' is neither a number nor a call"),
    ("sm_90a", "__fadd_rn(1, 2) + 1", "neither a number nor a call"),
    ("sm_90a", "__fadd_rn(,)", "'' is neither"),
    ("sm_90a", "__nv_cvt_float_to_fp8(1, __NV_E4M3, __NV_NOSAT)", "it is declared as"),
    ("sm_90a", "sin(1.0f)", "--model takes a PTX instruction or a CUDA intrinsic"),
    ("sm_91", "add.f32 1, 2", "--model takes a target"),
    ("sm_75", f"{TF32} {ONES}, {ONES}, 0", "sm_80"),
    ("sm_110a", f"{TF32} {ONES}, {ONES}, 0", "no model of that for sm_110a"),
    ("sm_90a", f"{TF32} {{1,2}}, {ONES}, 0", "the row of A takes 8 values, not 2"),
    ("sm_90a", f"{SPARSE} {ONES}, {ONES}, 0", "1 of its elements 0 to 1 must be 0"),
    ("sm_100a", "cvt.rn.f16x2.e2m1x2 {1, 8}", "8 does not fit in e2m1"),
])
def test_it_says_what_it_cannot_compute(clptx, target, text, message):
    assert message in clptx.run("eval", "--model", target, text, status=2).stderr


@without_gpu
def test_with_no_gpu_eval_uses_the_model_and_says_so(clptx):
    text = clptx.run("eval", "__fmaf_rn(0.1f, 10.f, -1.f)").stdout
    assert "0x32800000" in text and "the model of sm_90a" in text and "no NVIDIA GPU" in text
    assert clptx.json("eval", "add.f32x2 {1, 2}, {3, 4}")["model"] == "sm_100"


@without_gpu
def test_with_no_gpu_the_editor_uses_the_model_and_says_so(editor):
    arguments = [{"expression": "cvt.rz.f16.f32 65520"}]
    text = editor.request("workspace/executeCommand", {"command": "clptx.evaluate", "arguments": arguments})["text"]
    assert "65504" in text and "the model of sm_90a" in text


def test_the_editor_explains_a_form_and_offers_an_intrinsic(editor):
    document = editor.open(f'void f() {{\n__fadd_rn(1, 2) + 3;\nasm("{TF32} a, b, c, d;"); }}', "k.cu")
    hover = editor.request("textDocument/hover", {"textDocument": {"uri": document.uri},
                                                  "position": {"line": 2, "character": 6}})
    assert "keeping 25 bits" in hover["contents"]["value"]

    def titles(first, last):
        selection = {"start": {"line": 1, "character": first}, "end": {"line": 1, "character": last}}
        asked = {"textDocument": {"uri": document.uri}, "range": selection, "context": {"diagnostics": []}}
        return [action["title"] for action in editor.request("textDocument/codeAction", asked)]

    assert "Evaluate on the device" in titles(0, 15) and "Evaluate on the device" not in titles(10, 14)


def test_pages_say_how_a_form_accumulates(clptx):
    form = " ".join(clptx.run("doc", "wgmma.mma_async.sync.aligned.m64n8k32.f32.e4m3.e4m3").stdout.split())
    assert "On sm_90: it adds 32 products and C at once, keeping 13 bits" in form
    assert "from published results, not measured" in " ".join(clptx.run("doc", "ptx:mma").stdout.split())
