"""The flow analysis as a whole. tests/rules has the cases of each rule in OpenCL C, and test_flow_ptx.py in PTX."""

import json
import random
import re
import shutil
import subprocess

import pytest
from random_kernels import Kernel

OPENCL = ["#define KERNEL(name) __attribute__((reqd_work_group_size(64, 1, 1))) kernel void name(global int *out)",
          "#define LOCAL local", "#define ID get_local_id(0)", "#define BARRIER barrier(CLK_LOCAL_MEM_FENCE)"]
CUDA = ['#define KERNEL(name) extern "C" __global__ void __launch_bounds__(64) name(int *out)',
        "#define LOCAL __shared__", "#define ID threadIdx.x", "#define BARRIER __syncthreads()"]
RACY = "__global__ void k(int *out) {\n  __shared__ int t[64];\n  t[threadIdx.x] = out[threadIdx.x];\n" \
       "  out[threadIdx.x] = __ldg(out + 64) + t[63 - threadIdx.x];\n}\n"


def compiled(clptx, source):
    if not shutil.which("nvcc"):
        pytest.skip("nvcc is not installed")
    subprocess.check_call(["nvcc", "-w", "-ptx", "-lineinfo", clptx.write("k.cu", source)], cwd=clptx.folder)
    return "k.ptx"


def test_random_kernels_get_the_faults_that_an_interpreter_finds(clptx):
    lines, generator = list(OPENCL), random.Random(1)
    kernels = [Kernel(generator, f"k{number}", lines) for number in range(200)]
    clptx.write("k.cl", "\n".join(lines))
    findings, faulty = clptx.json("lint", "k.cl", status=1), 0
    for kernel in kernels:
        faults, found = kernel.faults(), [one for one in findings if kernel.first <= one["line"] <= kernel.last]
        text = "\n".join(lines[kernel.first - 1:kernel.last])
        assert all(one["line"] in faults[one["rule"]] for one in found), (text, found)
        assert bool(found) == any(faults.values()), (text, faults)
        faulty += bool(found)
    assert 50 < faulty < 150


def test_random_kernels_that_nvcc_compiles_get_no_false_finding(clptx):
    lines, generator = list(CUDA), random.Random(2)
    kernels = [Kernel(generator, f"k{number}", lines) for number in range(100)]
    findings = clptx.json("lint", compiled(clptx, "\n".join(lines)), status=1)
    ptx = (clptx.folder / "k.ptx").read_text().splitlines()
    flagged = {re.findall(r"\.entry k(\d+)", "".join(ptx[:one["line"]]))[-1] for one in findings}
    verdicts = [(any(kernel.faults().values()), str(number) in flagged) for number, kernel in enumerate(kernels)]
    assert (False, True) not in verdicts
    # The compiler drops some of the accesses, and a barrier in PTX does not wait for warps that have ended.
    assert verdicts.count((True, True)) > verdicts.count((True, False))


def test_every_output_points_at_the_source_of_compiled_code(clptx):
    name = compiled(clptx, RACY)
    [finding] = clptx.json("lint", name, status=1)
    assert (finding["file"], finding["origin"]) == (name, {"file": "k.cu", "line": 4, "column": 3})
    assert "at line 3" in finding["message"] and finding["notes"][0]["origin"]["line"] == 3

    def output(kind):
        return clptx.run("lint", "--output-format", kind, name, status=1).stdout
    assert output("full").startswith("k.cu:4:3: warning") and "t[63 - threadIdx.x]" in output("full")
    assert f"k.ptx:{finding['line']}:" in output("full")
    assert output("github").startswith("::warning file=k.cu,line=4,")
    place = json.loads(output("sarif"))["runs"][0]["results"][0]["locations"][0]["physicalLocation"]
    assert (place["artifactLocation"]["uri"], place["region"]["startLine"]) == ("k.cu", 4)


def test_inlined_code_counts_as_its_call_and_the_source_may_be_gone(clptx):
    clptx.write("k.ptx", '.version 8.0\n.target sm_80\n.address_size 64\n.entry k() {\n.reg .b32 r;\n.loc 1 7 5\n'
                         '.loc 2 90 3, function_name name, inlined_at 1 7 5\nadd.rn.s32 r, r, r;\n.loc 1 0 0\n'
                         'sub.rn.s32 r, r, r;\n}\n.file 1 "gone.cu"\n.file 2 "/toolkit/intrinsics.h"\n')
    assert [one.get("origin") for one in clptx.json("lint", "k.ptx", status=1)] == [
        {"file": "gone.cu", "line": 7, "column": 5}, None]


@pytest.mark.parametrize(("source", "flags", "reason"), [
    ("kernel void k(local int *t) { int l = get_local_id(0); " + "t[l] = t[l] * 3 + 1; barrier(1); " * 5000 + "}", [],
     "gave up"),
    ("kernel void k(local int *t) { t[0] = get_local_id(0); }", ["-cl-std=CLC++"], "it is C++"),
    ("kernel void k(local int *t) { RETURN_IF_OUTSIDE; t[0] = get_local_id(0); }", [], "the host supplies")],
    ids=["budget", "C++", "host"])
def test_a_kernel_that_is_not_followed_to_its_end_is_listed(clptx, source, flags, reason):
    clptx.write("k.cl", source)
    messages = clptx.run("lint", "--verbose", "k.cl", "--", *flags).stderr
    assert "did not cover all of 'k'" in messages and reason in messages


def test_cub_gets_no_finding(clptx, corpus):
    assert clptx.json("lint", corpus / "ptx/cub_lineinfo.ptx", corpus / "ptx/cub_debug.ptx") == []


def test_an_edit_to_a_helper_or_a_size_reaches_the_kernel_in_the_editor(editor):
    def codes(size, wait):
        document.set_text(f"#define SIZE {size}\nvoid meet(void) {{ {wait} }}\nkernel void k(global int *o) {{\n"
                          "local int t[SIZE]; t[get_local_id(0)] = *o; meet(); o[get_global_id(0) + 1] = t[3]; }")
        return [found["code"] for found in document.diagnostics()]

    document = editor.open("")
    assert codes(4, "barrier(1);") == []
    assert codes(4, "") == ["data-race"]
    assert codes(3, "barrier(1);") == ["out-of-bounds"]
    assert codes(4, "barrier(1);") == []
