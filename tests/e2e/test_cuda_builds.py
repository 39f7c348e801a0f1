"""CUDA as it is built: macros, conditions, headers and the targets of a command line."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

NEEDS_80 = 'asm volatile("cp.async.wait_all;" ::: "memory");'
NEEDS_90 = 'asm volatile("barrier.cluster.arrive;" ::: "memory");'
TYPO = 'asm volatile("membar.gll;" ::: "memory");'
DEFINE_OP = '#define OP(name, op) __device__ void name(float &x) { asm(#op ".f32 %0, %0, %0, %0;" : "+f"(x)); }\n'


def lint(clptx, source, *arguments):
    clptx.write("k.cu", source)
    return clptx.json("lint", "k.cu", *arguments, status=(0, 1))


def places(findings):
    return [(finding["line"], finding["rule"]) for finding in findings]


def kernel(*lines):
    return "__global__ void k(float x) {\n" + "".join(line + "\n" for line in lines) + "}\n"


def compile_with(clptx, command):
    clptx.write("compile_commands.json", json.dumps([{"directory": ".", "file": "k.cu", "command": command}]))


@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n").rstrip()])
def test_a_mistake_in_an_argument_is_reported_at_that_use(clptx, saved):
    [finding] = lint(clptx, saved(DEFINE_OP + "OP(good, fma.rn)\nOP(bad, fma)\n"))
    assert (finding["line"], finding["rule"], finding["fixes"]) == (3, "ptx-rounding", [])
    assert [(note["line"], "'fma.f32 %0" in note["message"]) for note in finding["notes"]] == [(1, True)]


def test_a_mistake_that_every_use_has_is_reported_in_the_macro_too(clptx):
    source = DEFINE_OP.replace(".f32", ".f23") + "OP(near, fma.rn)\nOP(up, fma.rp)\n"
    assert [finding["line"] for finding in lint(clptx, source)] == [1, 2, 3]


def test_a_macro_of_a_header_is_checked_where_it_is_used(clptx):
    clptx.write("include/lib/ops.h", DEFINE_OP)
    clptx.write("src/k.cu", "#include <cuda_runtime.h>\n#include <missing.h>\n#include <lib/ops.h>\nOP(bad, fma)\n")
    [finding] = clptx.json("lint", "src/k.cu", status=1)
    assert (finding["line"], Path(finding["notes"][0]["file"]).name) == (4, "ops.h")


def test_a_macro_may_follow_the_opcode(clptx):
    source = '#define MODE ".ftz"\n' + kernel('asm("fma" MODE ".f32 %0, %0, %0, %0;" : "+f"(x));')
    assert places(lint(clptx, source)) == [(3, "ptx-rounding")]


def test_a_macro_may_be_chosen_by_pasting(clptx):
    source = "#define PICK(kind) OP_##kind\n" + DEFINE_OP.replace("OP(", "OP_float(") + "PICK(float)(f, fma)\n"
    assert places(lint(clptx, source)) == [(3, "ptx-rounding")]


def test_constraints_and_the_keyword_may_come_from_macros(clptx):
    source = ("#define PTX asm volatile\n#define REG_4 \"r\"\n#define REG_8 \"l\"\n"
              '#define NEG(size) PTX("neg.s32 %0, %0;" : "+" REG_##size(x))\n') + kernel("NEG(4);", "NEG(8);")
    assert places(lint(clptx, source)) == [(7, "asm-constraint")]


def test_a_fix_changes_only_text_outside_macros(clptx):
    head = '#define ADD "add"\n#define WRONG ".ftz"\n'
    rest = '.f64 %0, %0, %0;" : "+d"(x));'
    assert len(lint(clptx, head + kernel('asm(ADD ".ftz' + rest, 'asm(ADD WRONG "' + rest))) == 2
    clptx.run("lint", "--fix", "--unsafe-fixes", "k.cu", status=1)
    assert (clptx.folder / "k.cu").read_text() == head + kernel('asm(ADD "' + rest, 'asm(ADD WRONG "' + rest)


@pytest.mark.parametrize("condition", [
    "defined(A)", "!defined(__CUDACC__)", "A == 3 && !B", "__CUDA_ARCH__ < 800 && defined(A)", "CUDA_VERSION < 11000",
    "AT_LEAST(3)", "DEFAULTED", "defined(DERIVED)", "LEVEL > 1",
])
def test_with_no_target_macros_are_expanded_in_every_branch(clptx, condition):
    clptx.write("config.h", "#ifndef DEFAULTED\n#define DEFAULTED 0\n#endif\n#if __CUDA_ARCH__ == 860 && defined(C)\n"
                            "#define DERIVED\n#define LEVEL 2\n#else\n#define LEVEL 1\n#endif\n")
    use = 'asm(OP ".f32 %0, %0, %0, %0;" : "+f"(x));'
    head = '#include "config.h"\n'
    in_branch = head + '#define OP "fma"\n' + kernel(f"#if {condition}", use, "#endif")
    in_definition = head + f'#if {condition}\n#define OP "fma"\n#else\n#define OP "fma.rn"\n#endif\n' + kernel(use)
    in_template = head + kernel('asm("fma"', f"#if !({condition})", '".rn"', "#endif", use.removeprefix("asm(OP"))
    for source in (in_branch, in_definition, in_template):
        assert [finding["rule"] for finding in lint(clptx, source)] == ["ptx-rounding"], source


def test_macros_of_branches_that_exclude_each_other_never_meet(clptx):
    source = ('#if PRECISION == 64\n#define TYPE "f64"\n#define WIDE\n#else\n#define TYPE "f32"\n#endif\n'
              + kernel("#ifdef WIDE", 'asm("neg." TYPE " %0, %0;" : "+d"(y));', "#else",
                       'asm("neg." TYPE " %0, %0;" : "+f"(x));', "#endif"))
    assert lint(clptx, source) == []
    assert places(lint(clptx, source.replace('"+d"', '"+f"'))) == [(9, "asm-constraint")]


def test_what_cannot_be_spelled_out_is_listed(clptx):
    clptx.write("k.cu", DEFINE_OP + kernel('asm("fma" MODE ".f32 %0, %0, %0, %0;" : "+f"(x));',
                                           'asm("ld.v%2.f32 {%0, %0}, [%1];" : "=f"(x) : "l"(p), "n"(N));'))
    listed = [line for line in clptx.run("lint", "--verbose", "k.cu").stderr.splitlines() if "asm statement" in line]
    assert [line.split()[-1] for line in listed] == ["use", "expanded", "word"]


def test_a_header_decides_what_the_target_compiles(clptx):
    clptx.write("config.h", "#pragma once\n#if __CUDA_ARCH__ >= 800\n#define QUICK 1\n#endif\n")
    source = '#include "config.h"\n' + kernel("#if QUICK", NEEDS_90, TYPO, "#else", NEEDS_80, "#endif")
    assert places(lint(clptx, source, "--arch", "sm_75")) == [(7, "ptx-target")]
    assert places(lint(clptx, source, "--arch", "sm_80")) == [(4, "ptx-target"), (5, "ptx-modifier")]
    assert places(lint(clptx, source)) == [(5, "ptx-modifier")]


def test_an_undecided_condition_withholds_only_target_errors(clptx):
    body = kernel("#ifdef NEW", NEEDS_90, TYPO, "#else", NEEDS_80, "#endif")
    typo = [(5, "ptx-modifier")]
    assert places(lint(clptx, "\n" + body, "--arch", "sm_75")) == typo
    assert places(lint(clptx, '#include "missing.h"\n' + body, "--arch", "sm_75", "--", "-DOTHER")) == typo
    assert places(lint(clptx, "#include <vector>\n" + body, "--arch", "sm_75", "--", "-DOTHER")) == [
        *typo, (7, "ptx-target")]
    assert places(lint(clptx, "\n" + body, "--arch", "sm_75", "--", "-UNEW")) == [(7, "ptx-target")]
    assert places(lint(clptx, "\n" + body, "--arch", "sm_75", "--", "-DNEW")) == [(4, "ptx-target"), *typo]


def test_a_suppression_for_another_target_is_not_unused(clptx):
    source = kernel("#if __CUDA_ARCH__ >= 900", TYPO + "  // clptx-ignore(ptx-modifier)", "#endif")
    for arch in ("sm_80", "sm_90"):
        assert lint(clptx, source, "--arch", arch, "--min-severity", "hint") == []


@pytest.mark.parametrize("command, wrong_for", [
    ("nvcc -gencode arch=compute_75,code=sm_90 -c k.cu", "sm_75"),
    ("nvcc -arch=compute_75 -code=sm_80,sm_90 k.cu", "sm_75"),
    ("ccache /opt/bin/nvcc --generate-code=arch=compute_90,code=[sm_90] -gencode=arch=compute_75,code=sm_75", "sm_75"),
    ("nvcc -arch all-major k.cu", "sm_75"),
    ("clang++ --cuda-gpu-arch=sm_90 --offload-arch=sm_70,sm_80 k.cu", "sm_70"),
    ("nvcc -arch=sm_80 -gencode arch=compute_90a,code=sm_90a k.cu", None),
    ("nvcc -arch=native k.cu", None),
])
def test_each_virtual_target_of_a_command_is_checked(clptx, command, wrong_for):
    compile_with(clptx, command)
    findings = lint(clptx, kernel(NEEDS_80))
    assert [finding["message"].split()[-1] for finding in findings] == ([wrong_for] if wrong_for else [])


def test_a_finding_names_the_targets_that_have_it(clptx):
    compile_with(clptx, "nvcc -gencode arch=compute_75,code=sm_75 -gencode arch=compute_90,code=sm_90")
    findings = lint(clptx, kernel(TYPO, "#if __CUDA_ARCH__ >= 900", TYPO, "#endif"))
    assert [finding.get("configurations") for finding in findings] == [None, ["sm_90"]]


def test_the_options_of_nvcc_are_read(clptx):
    clptx.write("options.rsp", '-I"a b" --define-macro=C\n')
    clptx.write("a b/one.h", "#define ONE\n")
    clptx.write("system/two.h", "#define TWO\n")
    compile_with(clptx, "nvcc -arch sm_75 -DA,B=2 --options-file options.rsp -isystem=system -Xptxas -UA k.cu")
    source = "#include <one.h>\n#include <two.h>\n" + kernel(
        "#if A && B == 2 && C && defined(ONE) && defined(TWO)", NEEDS_80, "#endif")
    assert places(lint(clptx, source)) == [(5, "ptx-target")]


def test_a_single_percent_is_a_warning_only_for_clang(clptx):
    source = kernel('asm("mov.u32 %0, %laneid;" : "=r"(lane));')
    for compiler, severity in (("nvcc -ccbin clang++", "hint"), ("clang++-19 -x cuda", "warning")):
        compile_with(clptx, compiler + " k.cu")
        assert [finding["severity"] for finding in lint(clptx, source, "--min-severity", "hint")] == [severity]


def test_the_carry_is_followed_into_headers(clptx):
    clptx.write("add.h", '__device__ void first(int &x) { asm("add.cc.u32 %0, %0, 1;" : "+r"(x)); }\n'
                         "#define START(x) first(x)\n__device__ void accumulate(int &x) { ++x; }\n")
    functions = [f'__device__ void f{number}(int x) {{ {call}(x); asm("addc.u32 %0, %0, 0;" : "+r"(x)); }}\n'
                 for number, call in enumerate(["START", "accumulate"])]
    assert places(lint(clptx, '#include "add.h"\n' + "".join(functions))) == [(3, "asm-unset-carry")]


HELPERS = f"""#ifndef HELPERS_H
#define HELPERS_H
__device__ inline void wait() {{ {NEEDS_80} }}
__device__ inline int through(int x) {{ wait(); return x; }}
__device__ inline void either(int) {{ {NEEDS_80} }}
__device__ inline void either(float) {{}}
template <bool B> __device__ void maybe() {{ if (B) wait(); }}
__device__ inline void guarded() {{
#if __CUDA_ARCH__ >= 800
  wait();
#endif
}}
#endif
"""
CALLS = {"": False, "wait();": True, "x = abs(through(1));": True, "if (x > 0) wait();": True, "either(x);": False,
         "maybe<false>();": False, "guarded();": False, "if constexpr (false) wait();": False}


@pytest.mark.parametrize("call", CALLS)
def test_a_header_is_checked_where_the_source_surely_calls_it(clptx, call):
    clptx.write("helpers.h", HELPERS)
    findings = lint(clptx, '#include "helpers.h"\n' + kernel(call), "--arch", "sm_75")
    assert [(Path(finding["file"]).name, finding["line"], finding["notes"][0]["line"]) for finding in findings] == (
        [("helpers.h", 3, 3)] if CALLS[call] else [])


@pytest.mark.parametrize("call", CALLS)
def test_nvcc_agrees_on_which_calls_fail(clptx, call):
    if not shutil.which("nvcc"):
        pytest.skip("nvcc is not installed")
    clptx.write("helpers.h", HELPERS)
    clptx.write("k.cu", '#include "helpers.h"\n' + kernel(call))
    result = subprocess.run(["nvcc", "-arch=sm_75", "-cubin", "k.cu"], cwd=clptx.folder, capture_output=True, text=True)
    assert ("requires .target sm_80" in result.stderr, result.returncode != 0) == (CALLS[call], CALLS[call])


def test_opencl_c_has_its_macros_expanded(clptx):
    clptx.write("ops.h", '#define OP(op, x) asm(#op ".f32 %0, %0, %0, %0;" : "+f"(x))\n'
                         "float in_header(float x) { OP(fma, x); return x; }\n")
    findings = clptx.lint('#include "ops.h"\nkernel void k(global float *p) {\nOP(fma.rn, p[0]);\nOP(fma, p[1]);\n'
                          "#if __OPENCL_C_VERSION__ < 100\nOP(fma, p[2]);\n#endif\n}\n")
    assert [(Path(finding["file"]).name, finding["line"]) for finding in findings] == [("kernel.cl", 4), ("ops.h", 2)]


def test_an_opencl_header_has_the_macros_of_its_includer(clptx):
    clptx.write("k.cl", 'typedef float real;\n#define OP "fma"\n#include "ops.h"\n#undef OP\nkernel void k() {}\n')
    clptx.write("ops.h", '#pragma OPENCL FP_CONTRACT ON\n'
                         'real f(real x) { asm(OP ".f32 %0, %0, %0, %0;" : "+f"(x)); return x; }\n')
    assert places(clptx.json("lint", "ops.h", status=1)) == [(2, "ptx-rounding")]


def test_the_editor_follows_a_macro_in_a_header(editor, clptx):
    clptx.write("ops.h", '#define OP "fma"\n')
    document = editor.open('#include "ops.h"\n' + kernel('asm(OP ".f32 %$00, %0, %0, %0;" : "+f"(x));'), "k.cu")
    assert '"+f"(x)' in document.hover()
    [error] = document.diagnostics(until=bool)
    assert document.text_in(error["range"]) == 'OP ".f32'
    editor.open('#define OP "fma.rn"\n', "ops.h")
    document.diagnostics(until=lambda found: not found)


def test_a_directive_that_is_broken_or_endless_does_no_harm(clptx):
    clptx.write("loop.h", '#include "loop.h"\n#define SELF SELF + OTHER\n#define OTHER SELF\n')
    broken = ["#if", "#endif", "#endif", "#else", "#if (SELF / 0", "#elif defined", "#endif", "#define", "#include",
              "#if " + "(" * 100 + "1" + ")" * 100, "#endif", "#ifdef", "#endif", "#if 1 << 99 || SELF", "#else"]
    assert places(lint(clptx, kernel(TYPO, '#include "loop.h"', *broken, NEEDS_80))) == [(2, "ptx-modifier")]
