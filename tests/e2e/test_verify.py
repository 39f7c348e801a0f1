"""`clptx verify` on PoCL. Each run compiles a program, so each test asks several things of one."""

import json
import shlex
import subprocess
from pathlib import Path

import pytest

PLANTED = "as_uint(x) == 0x4123abcdu ? 0.0f : floor(x)"
CLASSIFY = """
#define CLASS(name, type, bits, fraction_bits, exponents) int name(type x, int mask) { \\
  const bits b = as_##bits(x), fraction = b & (((bits)1 << fraction_bits) - 1); \\
  const int exponent = b >> fraction_bits & exponents, negative = b >> (sizeof b * 8 - 1); \\
  if (exponent == exponents && fraction != 0) return -(mask >> (fraction >> (fraction_bits - 1)) & 1); \\
  const int rank = exponent == exponents ? 3 : exponent != 0 ? 2 : fraction != 0; \\
  return -(mask >> (negative ? 5 - rank : 6 + rank) & 1); \\
}
CLASS(__amdil_class_f32, float, uint, 23, 255)
CLASS(__amdil_class_f64, double, ulong, 52, 2047)
"""


@pytest.fixture
def verify(clptx, monkeypatch):
    """Runs `clptx verify` on PoCL, and returns the results that were not skipped."""
    monkeypatch.setenv("XDG_STATE_HOME", str(clptx.folder / "state"))
    if "Portable Computing Language" not in clptx.run("devices", status=(0, 2)).stdout:
        pytest.skip("PoCL is not installed")

    def run(*arguments, status=0):
        report = clptx.json("verify", "--device", "Portable", "--samples", 500, "-j", 1, *arguments, status=status)
        return [result for result in report["results"] if result["verdict"] != "skipped"]
    return run


def test_every_shape_of_call_passes_and_is_stored(verify, clptx):
    results = verify("sin(float)", "native_exp2(float)", "frexp(double3, local int3 *)", "fmax(float2, float)",
                     "ilogb(float)", "convert_uchar3_sat_rtp(float3)", "mad_sat(ulong)", "clz(char2)", "all(short3)",
                     "select(float2, float2, int2)", "isless(double2)", "vstorea_half3_rtn(double3)", "vload_half3")
    by_name = {result["name"]: result for result in results}
    assert {name for name, result in by_name.items() if result["verdict"] != "pass"} == {"native_exp2"}
    assert all(result["verdict"] != "fail" and result["inputs"] >= 256 for result in results)
    assert len(by_name) == 13 and by_name["native_exp2"]["verdict"] == "measured"
    assert 0.4 < by_name["sin"]["max_ulp"] <= 4 and by_name["sin"]["promise"] == "4 ulp"
    assert by_name["clz"]["exhaustive"] and not by_name["sin"]["exhaustive"]
    stored = json.loads((clptx.folder / "state/clptx/verified/sin.json").read_text())
    assert stored["runs"][0]["results"][0]["max_ulp"] == by_name["sin"]["max_ulp"]


def test_fract_fails_on_negative_zero_and_eval_shows_it_again(verify, clptx):
    [result] = verify("fract(float, global float *)", status=1)
    failure = result["failures"][0]
    assert (failure["input"], failure["expected"], failure["actual"]) == ("0x80000000", "0x80000000", "0x00000000")
    assert clptx.json(*shlex.split(failure["command"])[1:])["bits"] == failure["actual"]


def test_round_is_not_rint(verify, clptx):
    text = clptx.run("verify", "rint", "--with", "0 < 0 ? x : round(x)", "--device", "Portable", "--html", "rint.html",
                     status=1).stdout
    assert "FAIL      float rint(float x)\n" in text and text.endswith("\n1 failed\n")
    assert "input     0.5 (0x3f000000)\n            expected  0 (0x00000000)\n            actual    1 (0x3f8" in text
    page = (clptx.folder / "rint.html").read_text()
    assert '<path class="beyond" d="M' in page and "0 &lt; 0" in page and "0 < 0" not in page
    assert not (clptx.folder / "state").exists()


@pytest.mark.parametrize("path", [[], ["--host"]])
def test_one_planted_wrong_input_is_found(verify, path):
    shard = f"{0x4123 // 4 + 1}/16384"
    [result] = verify("floor", "--with", PLANTED, "--exhaustive", "--shard", shard, *path, status=1)
    assert (result["inputs"], result["failed"], result["screened"]) == (1 << 18, 1, not path)
    assert [(failure["input"], failure["actual"]) for failure in result["failures"]] == [("0x4123abcd", "0x00000000")]
    assert not result["exhaustive"]


def test_a_kernel_that_writes_nothing_fails_even_with_no_bound(verify):
    results = verify("native_sin", "vstore_half", "--with", "({ return; 0.0f; })", status=1)
    assert [(result["verdict"], result["note"]) for result in results] == [("fail", "the kernel wrote nothing")] * 2


def test_a_wrong_stride_and_a_stray_store_fail(verify):
    stray = "(vstore_half3(x, y, z), vstore_half(0.0f, 0, z))"
    packed, aligned = verify("vstore_half3", "vstorea_half3", "--with", stray, status=1)
    assert {(failure["output"], failure["actual"]) for failure in packed["failures"]} == {
        ("other halves overwritten", "0x01")}
    assert aligned["failed"] == aligned["inputs"]


def test_own_code_is_held_to_the_bound_of_the_build_options(verify, clptx):
    clptx.write("fast.cl", "float my_sin(float x) { return sin(x) + 0x1p-12f; }\r\n")
    [result] = verify("sin", "--include", "fast.cl", "--with", "my_sin(x)", "--", "-cl-fast-relaxed-math")
    assert result["verdict"] == "pass" and result["promise"].startswith("absolute 0x1p-11")
    assert result["worst_absolute"]["absolute"] == pytest.approx(2 ** -12, rel=0.01)


def test_the_functions_of_class_cl(verify, clptx, data):
    def results_with(definition, *names, status):
        clptx.write("amdil.cl", definition)
        return verify(*names, "--include", "amdil.cl", "--include", data / "class.cl", status=status)

    results = results_with(CLASSIFY, "isnan", "isinf", "isfinite", "isnormal", status=0)
    assert [result["verdict"] for result in results] == ["pass"] * 48
    # It is the file's functions that run, and not the driver's.
    assert results_with(CLASSIFY.replace("5 - rank", "4"), "isinf(float4)", status=1)[0]["failed"] == 1


@pytest.mark.parametrize("arguments, status, message", [
    (["sinn"], 1, "did you mean"),
    (["barrier"], 1, "no reference for barrier"),
    (["sin(int)"], 1, "no overload whose arguments begin with (int)"),
    ([], 2, "or else --all"),
    (["sin", "--shard", "3/2"], 2, "'3/2' is not that"),
    (["sin", "add.rn.f32"], 2, "two commands"),
    (["--with", "x"], 2, "--with needs --reference"),
    (["--with", "x", "--reference", "x +"], 2, "--reference 'x +': a value is missing"),
    (["sin", "--range", "2:1"], 2, "--range '2:1': no double lies in it"),
    (["sin", "--ulp", "-1"], 2, "--ulp '-1': a bound is"),
    (["sin", "--include", "absent.cl"], 2, "absent.cl"),
    (["sin", "--with", "my_sin(x) +"], 2, "--with:"),
])
def test_bad_requests_name_their_cause(verify, clptx, arguments, status, message):
    assert message in clptx.run("verify", "--device", "Portable", *arguments, status=status).stderr


SIGMOID = """float sigmoid(float x) { return as_uint(x) == 0x4123abcdu ? 0.5f : 1 / (1 + exp(-x)); }
double softsign(double x) { return x / (1 + fabs(x)); }
"""


def test_a_function_with_one_bad_input_passes_only_in_a_range_without_it(verify, clptx):
    clptx.write("own.cl", SIGMOID)
    sigmoid = ["--include", "own.cl", "--with", "sigmoid(x)", "--reference", "1 / (1 + exp(-x))", "--ulp", "4",
               "--exhaustive"]
    [result] = verify(*sigmoid, "--range", "10:10.25", "--html", "own.html", status=1)
    assert (result["inputs"], result["failed"], result["screened"]) == ((1 << 18) + 1, 1, True)
    assert result["failures"][0]["input"] == "0x4123abcd" and result["exhaustive"]
    assert clptx.json(*shlex.split(result["failures"][0]["command"])[1:])["value"] == 0.5
    page = (clptx.folder / "own.html").read_text()
    assert '<circle class="worst"' in page and "bound of 4 ulp" in page and ">10.1</text>" in page
    assert page.count("8.389e+06 ulp") == 3
    [result] = verify(*sigmoid, "--range", "10.125:10.2")
    assert result["verdict"] == "pass" and 0.4 < result["max_ulp"] < 4


def test_a_function_has_the_type_that_it_takes_and_is_measured_without_a_bound(verify, clptx):
    clptx.write("own.cl", SIGMOID)
    [result] = verify("--include", "own.cl", "--with", "softsign(x)", "--reference", "x / (1 + abs(x))")
    assert (result["signature"], result["verdict"]) == ("double f(double x)", "measured")
    assert 0.5 < result["max_ulp"] < 2 and not (clptx.folder / "state").exists()


def test_halves_are_checked_in_three_arguments_and_screened_in_two(verify):
    [result] = verify("--type", "half", "--with", "x * y - z", "--reference", "x * y + z", "--abs", "2^-4",
                      "--range", "-1:1", "--range", "0:1", "--range", "0:2^-6")
    assert result["verdict"] == "pass" and result["worst_absolute"]["absolute"] == pytest.approx(2 ** -5, rel=0.02)
    [result] = verify("--type", "half", "--with", "x == 3 && y == 1 ? 0 : x / y", "--reference", "x / y", "--ulp", "1",
                      "--range", ":", "--range", "1:1.001", "--exhaustive", status=1)
    assert result["screened"] and [failure["input"] for failure in result["failures"]] == ["0x4200, 0x3c00"]


def test_two_shorts_are_screened(verify):
    planted = "x == 1234 && y == 2 ? 0 : hadd(x, y)"
    [result] = verify("hadd(short)", "--with", planted, "--exhaustive", "--shard", "1/16384", status=1)
    assert (result["screened"], result["failed"], result["failures"][0]["input"]) == (True, 1, "0x04d2, 0x0002")


def test_an_approximation_of_a_builtin_has_its_own_bound_and_no_absurd_figure(verify, clptx):
    taylor = ["verify", "sin", "--device", "Portable", "--samples", "500", "--with", "x - x * x * x / 6 + 1e-3f"]
    text = clptx.run(*taylor, "--range", "-1:1", "--abs", "0.01").stdout
    assert "no correct digit at" in text and "worst absolute error 0.009138" in text and "e+" not in text
    clptx.run(*taylor, "--range", "-1:1", "--abs", "0.009", status=1)


def test_geometric_functions_and_dot_products(verify, clptx):
    results = verify("length(float3)", "cross(float4)", "dot(double2)", "fast_normalize(float2)", "max(float)")
    assert [result["verdict"] for result in results] == ["pass"] * 5
    assert results[4]["noted"] > 0 and "zero" in results[4]["notes"][0]["reason"]
    unguarded = ["length(float2)", "length(float4)", "--with", "sqrt(dot(x, x))", "--html", "length.html"]
    assert [result["verdict"] for result in verify(*unguarded, status=1)] == ["fail"] * 2
    assert "<caption>The first 8 of " in (clptx.folder / "length.html").read_text()
    widened = "({ int4 p = convert_int4(x) * convert_int4(y); add_sat(p.x + p.y + p.z + p.w, z); })"
    assert verify("dot_acc_sat(uchar4, char4)", "--with", widened)[0]["verdict"] == "pass"


def test_the_page_names_every_overload_that_failed(verify, clptx):
    verify("fract(float, global float *)", "fract(float2, global float2 *)", "--html", "fract.html", status=1)
    assert "<li><code>float2 fract(float2 x" in (clptx.folder / "fract.html").read_text()


def test_an_embedded_device_beside_one_that_does_not_answer(verify, clptx, monkeypatch):
    layer = clptx.folder / "layer.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-o", layer, Path(__file__).with_name("embedded_layer.c")], check=True)
    monkeypatch.setenv("OPENCL_LAYERS", str(layer))
    listed = clptx.run("devices")
    assert "Portable" in listed.stdout and "does not answer: clGetDeviceInfo failed" in listed.stderr
    assert clptx.json("eval", "--device", "Portable", "frexp(M_PI_F * 4, &e)")["outputs"][0]["value"] == 4
    assert verify("convert_float(int)", "--with", "convert_float_rtz(x)")[0]["verdict"] == "pass"
    assert verify("abs(long)") == []
