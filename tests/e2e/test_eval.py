"""`clptx devices` and `clptx eval` on an OpenCL device. PoCL is enough."""

from pathlib import Path

import pytest
from devices import needs_device

pytestmark = needs_device("OpenCL C")


def outputs(result):
    return {output["name"]: output["value"] for output in result["outputs"]}


def test_devices_lists_one_default_that_eval_uses(clptx):
    defaults = [device for device in clptx.json("devices") if device["default"] and device["language"] == "opencl"]
    assert len(defaults) == 1
    text = clptx.run("eval", "convert_int_rtn(-1.5f)").stdout
    assert text.startswith(f"value   -2\ntype    int\nbits    0xfffffffe\ndevice  {defaults[0]['name']} (")


def test_a_vector_keeps_its_signs_and_special_values(clptx):
    result = clptx.json("eval", "-(float3)(0.0f, 0.1f, INFINITY);")
    assert (result["type"], result["value"]) == ("float3", [0, -0.1, "-inf"])
    assert result["bits"] == ["0x80000000", "0xbdcccccd", "0xff800000"]


def test_an_undeclared_pointer_argument_is_an_output(clptx):
    result = clptx.json("eval", "fract((float2)(-0.25f, 2.5f), &whole) + whole * frexp(8.0f, &exponent)")
    assert result["value"] == [0.25, 1.5]
    assert outputs(result) == {"whole": [-1, 2], "exponent": 4}


def test_an_output_may_have_the_name_of_a_builtin(clptx):
    result = clptx.json("eval", "frexp(lgamma_r(-0.5f, &sign), &exp) + sincos(0.0f, cos)")
    assert (outputs(result)["sign"], outputs(result)["exp"], outputs(result)["cos"]) == (-1, 1, 1)


@pytest.mark.parametrize("constant", ["1.5f", "NAN", "INFINITY", "INT_MIN", "M_PI_F", "OWN_NAN"])
def test_the_driver_cannot_fold_a_constant(clptx, constant):
    clptx.write("own.cl", "#define OWN_NAN as_float(0x7fc00001)\n"
                          "__attribute__((always_inline)) int folded(float x) { return __builtin_constant_p(x); }\n"
                          f"int unhidden(void) {{ return folded({constant}); }}\n")
    assert clptx.json("eval", "--include", "own.cl", f"(int2)(folded({constant}), unhidden())")["value"] == [0, 1]


def test_a_macro_may_hold_less_or_more_than_one_constant(clptx):
    clptx.write("own.cl", "#define BOTH (1.0f), (2.0f)\n#define SUM (1.0f) + (2.0f)\n#define SHIFT (1 << 2)\n")
    text = "float a[SHIFT] = {BOTH}; fmax(BOTH) + SUM * 2.0f + a[1] + SHIFT"
    assert clptx.json("eval", "--include", "own.cl", text)["value"] == 13


def test_a_half_store_shows_what_it_wrote_and_what_it_left(clptx):
    result = clptx.json("eval", "vstore_half3_rtz((float3)(1.0f, 65520.0f, -2.0f), 1, p)")
    assert result["type"] == "half"
    assert result["bits"] == [None] * 3 + ["0x3c00", "0x7bff", "0xc000"]


def test_statements_may_come_first(clptx):
    text = "ushort h[] = {0x3c00, 0xc100}; float whole; /* ; */ modf(vload_half(1, (half *)h), &whole)"
    result = clptx.json("eval", text)
    assert (result["value"], outputs(result)) == (-0.5, {"whole": -2})


def test_a_block_ends_a_statement_and_an_initialiser_does_not(clptx):
    assert clptx.json("eval", "int s = 0; for (int i = 0; i < 5; ++i) { s += i; } (int2){s, 2}")["value"] == [10, 2]


def test_all_roundings_stand_beside_the_exact_value(clptx):
    result = clptx.json("eval", "--all-roundings", "vstore_half_rtz(-2049.5f, 0, p)")
    assert (result["exact"], result["value"]) == ("-2049.5", -2048)
    assert {variant["name"]: variant["value"] for variant in result["roundings"]} == {
        "vstore_half": -2050, "vstore_half_rte": -2050, "vstore_half_rtz": -2048, "vstore_half_rtp": -2048,
        "vstore_half_rtn": -2050}


def test_an_include_is_read_however_it_was_saved_and_again_once_changed(clptx):
    clptx.write("my code/twice.cl",
                b'\xef\xbb\xbf#include "k.h"\r\nvoid scale(int x, int *y) { *y = K * x + B; } // \xe9')
    for factor in (2, 3):
        clptx.write("my code/k.h", f"#define K {factor}")
        result = clptx.json("eval", "--include", "my code/twice.cl", "scale(21, &y)", "--", "-DB=100")
        assert outputs(result) == {"y": 21 * factor + 100}


@pytest.mark.parametrize("arguments, message", [
    ([], "eval needs an expression"),
    (["convert_float_sat(1)"], "cannot evaluate 'convert_float_sat(1)'"),
    (["sin(x)"], "undeclared identifier 'x'"),
    (["fract(y, &whole)"], "undeclared identifier 'y'"),
    (["1) + (2"], "cannot evaluate"),
    (["barrier(0)"], "has the type void"),
    (["--all-roundings", "sin(1.0f)"], "needs a call that has rounding variants"),
    (["--include", "absent.cl", "1"], "absent.cl"),
    (["--device", "abacus", "1"], "no device for OpenCL C matches 'abacus'; choose 0"),
])
def test_a_mistake_is_named(clptx, arguments, message):
    assert message in clptx.run("eval", *arguments, status=2).stderr


def test_a_driver_that_cannot_write_its_cache_is_not_said_to_be_missing(clptx):
    icd = Path("/etc/OpenCL/vendors/pocl.icd")
    if not icd.exists():
        pytest.skip("PoCL is not installed")
    clptx.write("vendors/pocl.icd", icd.read_text())
    blocked = clptx.write("a-file", "") / "cache"
    settings = {"OCL_ICD_VENDORS": str(clptx.folder / "vendors"), "POCL_CACHE_DIR": str(blocked)}
    message = clptx.run("eval", "1 + 1", status=2, env=settings).stderr
    assert "POCL_CACHE_DIR" in message and "apt install" not in message
