"""The PTX and CUDA pages: `clptx doc` on them, and what they say against ptxas and nvcc."""

import re
import shutil
import subprocess
import xml.etree.ElementTree as ElementTree
from collections import defaultdict
from pathlib import Path

import pytest

SPECS = Path(__file__).resolve().parents[2] / "specs"
FACTS = "{urn:clptx:facts:1}"


def read_page(path):
    return ElementTree.fromstring(path.read_text().replace("&modes;", ""))


def examples(language):
    """Yield the page's name, the target and the text of each example."""
    for path in sorted([*SPECS.glob("ptx/*/*.xml"), *SPECS.glob("cuda/*.xml")]):
        for listing in read_page(path).iterfind(f"refsect1[@id='example']/programlisting[@language='{language}']"):
            yield path.stem.replace("-", "_"), listing.get(FACTS + "flags", "sm_90"), listing.text


def tool(name):
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


def run_tool(*command):
    result = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stderr


@pytest.fixture
def modules(clptx):
    """The PTX examples as files, each with its target. One that defines no function is the body of a kernel."""
    bodies = defaultdict(str)
    written = []
    for name, target, text in examples("ptx"):
        if ".version" in text:
            written.append((clptx.write(f"{name}.ptx", text), target))
        elif re.search(r"\.(entry|func)\b", text):
            bodies[target] += text
        else:
            bodies[target] += f"\n.entry example_{name}() {{{text}\nret;\n}}\n"
    for flags, text in bodies.items():
        target, version, *_ = *flags.split(), "9.0"
        header = f".version {version}\n.target {target}\n.address_size 64\n"
        written.append((clptx.write(f"{target}-{version}.ptx", header + text), flags))
    return written


def test_ptxas_assembles_the_examples(modules):
    ptxas = tool("ptxas")
    for path, target in modules:
        if " " not in target:  # An example that names its version is too new for ptxas.
            run_tool(ptxas, "-O0", "-arch", target, path, "-o", path.with_suffix(".cubin"))


def test_the_examples_lint_clean(clptx, modules):
    sources = [clptx.write(f"{name}.cu", text) for name, _, text in examples("cuda")]
    assert clptx.json("lint", "--min-severity", "hint", *sources, *(path for path, _ in modules)) == []


def intrinsics(clptx):
    """Yield each overload's prototype, and the instructions that its page gives."""
    modes = {value.get("text"): value.get("foreign") for value in ElementTree.parse(SPECS / "cuda/modes.ent").getroot()}
    for path in sorted(SPECS.glob("cuda/*.xml")):
        page = clptx.json("doc", "cuda:" + path.stem)
        instructions = defaultdict(list)
        for fact in read_page(path).iter(FACTS + "equivalent"):
            for suffix, modifier in modes.items() if "{mode}" in fact.get("ptx") else [("", "")]:
                name = fact.get("function").replace("{mode}", suffix)
                instructions[name].append(set(fact.get("ptx").replace("{mode}", modifier).split()))
        for prototype in page["signatures"]:
            yield prototype, instructions[re.search(r"(\w+)\(", prototype)[1]].pop(0)


def emits(kernel, instructions):
    """A move may be optimised away, so it stands for a kernel that computes nothing."""
    found = set(re.findall(r"(?<![\w.%$])[a-z]\w*(?:\.\w+)+", kernel))
    if all(one.startswith("mov.") for one in instructions):
        return all(one.startswith(("mov.", "ld.param", "cvta.", "st.global")) for one in found)
    return instructions <= found


def test_nvcc_emits_the_instruction_of_each_intrinsic(clptx):
    nvcc = tool("nvcc")
    source = "#include <cuda_bf16.h>\n#include <cuda_fp16.h>\n#include <cuda_fp8.h>\n#include <type_traits>\n"
    expected = list(intrinsics(clptx))
    for number, (prototype, _) in enumerate(expected):
        result, name, parameters = re.fullmatch(r"(.*) (\w+)\((.*)\)", prototype).groups()
        parameters = [] if parameters == "void" else parameters.split(",")
        call = name + "(" + ", ".join(re.split(r"\W", parameter)[-1] for parameter in parameters) + ")"
        source += (f'extern "C" __global__ void probe{number}({", ".join([result + " *out", *parameters])}) {{\n'
                   f"  static_assert(std::is_same_v<decltype({call}), {result}>);\n"
                   f"  {'' if result == 'void' else '*out = '}{call};\n}}\n")
    source += "".join(text for _, _, text in examples("cuda"))
    path = clptx.write("probes.cu", source)
    run_tool(nvcc, "-arch=sm_100a", "-ptx", path, "-o", path.with_suffix(".ptx"))

    kernels = dict(re.findall(r"\.entry probe(\d+)\((.*?)^\tret;", path.with_suffix(".ptx").read_text(), re.S | re.M))
    assert len(kernels) == len(expected) > 700
    wrong = [(prototype, instructions) for number, (prototype, instructions) in enumerate(expected)
             if not emits(kernels[str(number)], instructions)]
    assert wrong == []


def test_every_intrinsic_with_a_rounding_suffix_has_a_page(clptx, cuda_headers):
    headers = [*cuda_headers.glob("*.h"), *cuda_headers.glob("crt/*.h")]
    declared = {name for header in headers
                for name in re.findall(rb"\b(__(?!internal|nv)\w+_r[nzud])\(", header.read_bytes())}
    documented = {re.search(r"(\w+)\(", prototype)[1].encode() for prototype, _ in intrinsics(clptx)}
    assert declared == {name for name in documented if re.search(rb"_r[nzud]$", name)}


def test_every_intrinsic_of_the_documented_families_has_a_page(clptx, cuda_headers):
    families = {
        "cuda_fp16.h": r"_?_?h\w+", "cuda_bf16.h": r"_?_?h\w+", "cuda_fp8.h": r"__nv_cvt_\w+",
        "crt/device_functions.h": r"__v\w+", "sm_30_intrinsics.h": r"__[a-z_]+_sync", "sm_61_intrinsics.h": r"__dp\w+",
        "crt/sm_70_rt.h": r"__match\w+", "crt/sm_80_rt.h": r"__reduce\w+"}
    documented = {re.search(r"(\w+)\(", prototype)[1] for prototype, _ in intrinsics(clptx)}
    for header, pattern in families.items():
        declared = set(re.findall(rf"^__\w+__ [\w ]+ ({pattern})\(", (cuda_headers / header).read_text(), re.M))
        assert declared and declared - documented <= {"__barrier_sync"}, header


@pytest.mark.parametrize("name, language, signature, said", [
    ("cvt.rzi.s32.f32", "ptx", "cvt.rzi.s32.f32 d, a", "Converts"),
    ("ptx:cvt.rzi.s32.f32", "ptx", "cvt.rzi.s32.f32 d, a", "Converts"),
    ("ptx:fma", "ptx", "fma.rz.ftz.sat.f32 d, a, b, c", "rounds once"),
    ("fma", "opencl", "float fma(float a, float b, float c)", ""),
    ("lop3", "ptx", "lop3.b32 d, a, b, c, immLut", "truth table"),
    ("cp.async", "ptx", "cp.async.wait_group N", "without waiting"),
    ("min.f32", "ptx", "min.f32 d, a, b, c", "smaller"),
    ("__fadd_rz", "cuda", "float __fadd_rz(float x, float y)", "never fuses"),
    ("cuda:__ull2double_rd", "cuda", "double __ull2double_rd(unsigned long long x)", "neighbour"),
    ("__byte_perm", "cuda", "unsigned int __byte_perm(unsigned int x, unsigned int y, unsigned int selector)", "digit"),
    ("__activemask", "cuda", "unsigned int __activemask(void)", "ballot"),
    (".reg", "ptx", None, "virtual registers"),
    ("%laneid", "ptx", None, "position in its warp"),
    ("%tid.x", "ptx", None, "components"),
    (".rzi", "ptx", None, "toward zero"),
    ("ptx:rounding", "ptx", None, "no rounding state"),
])
def test_doc_finds_a_name(clptx, name, language, signature, said):
    page = clptx.json("doc", name)
    assert page["language"] == language and page["summary"] and said in page["description"]
    assert signature in page["signatures"] if signature else page["signatures"] == []
    assert len(set(page["signatures"])) == len(page["signatures"])


@pytest.mark.parametrize("output_format", ["text", "markdown"])
@pytest.mark.parametrize("name, pieces", [
    ("cvt.rzi.s32.f32", ["toward zero", "NaN gives 0", "__float2int_rz", "convert_int"]),
    ("ptx:fma", ["{.ftz}", "sm_53", "correctly rounded"]),
    ("fma", ["ptx:fma"]),
    ("__fadd_rz", ["add.rz.f32", "toward zero"]),
    ("__expf", ["ex2.approx.f32", "ulp"]),
    ("fma.rn.bf16x2", ["__hfma2"]),
])
def test_doc_renders(clptx, name, pieces, output_format):
    text = " ".join(clptx.run("doc", name, "--output-format", output_format).stdout.split())
    assert [piece for piece in pieces if piece not in text] == []


@pytest.mark.parametrize("name, reason", [
    ("cvt.rz.s32.f32", "cvt.rzi.s32.f32"),
    ("fma.f32", "rounding"),
    ("add.ftz.f64", ".ftz"),
    ("ptx:fract", "no builtin or page"),
    ("cuda:fma", "no builtin or page"),
    ("__fadd_rm", "__fadd_r"),
    ("add.", "add."),
    ("lop3 (x & y) | z", "give a, b, c"),
    ("lop3 0x1ff", "up to 255"),
    ("ptx:", "no builtin or page"),
])
def test_doc_refuses_a_name(clptx, name, reason):
    result = clptx.run("doc", name, status=1)
    assert reason in result.stderr and result.stdout == ""


def test_opencl_repairs_never_offer_ptx_names(clptx):
    findings = clptx.lint("kernel void k(global float *p) { p[0] = ptx_fma(p[1]) + cuda__fadd_rz(p[1], p[2]); }")
    assert len(findings) == 2 and not re.search("ptx:|cuda:", str(findings))


def test_doc_decodes_and_makes_constants(clptx):
    assert clptx.json("doc", "lop3", "0xEA")["meaning"] == "(a & b) | c"
    assert clptx.json("doc", "lop3 (a & b) ^ c")["constant"] == 0x6A
    assert clptx.json("doc", "prmt.b32 d, a, b, 0x0123;")["meaning"] == "{a3, a2, a1, a0}"
    assert "M 128" in clptx.json("doc", "tcgen05.mma.kind::f16", "0x08400010")["meaning"]
    assert "swizzle 128B" in clptx.json("doc", "tcgen05.mma.kind::f16", "0x4000404000010000")["meaning"]


def test_doc_gives_the_fragments_of_a_matrix_form(clptx):
    fragments = clptx.json("doc", "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32")["fragments"]
    assert {name: (len(lanes), lanes[5]) for name, lanes in fragments.items()} == {
        "a": (32, [[1, 2], [1, 3], [9, 2], [9, 3], [1, 10], [1, 11], [9, 10], [9, 11]]),
        "b": (32, [[2, 1], [3, 1], [10, 1], [11, 1]]),
        "c": (32, [[1, 2], [1, 3], [9, 2], [9, 3]]),
        "d": (32, [[1, 2], [1, 3], [9, 2], [9, 3]])}
    assert clptx.json("doc", "wgmma.mma_async.sync.aligned.m64n8k8.f32.tf32.tf32")["fragments"]["a"][127][3] == [63, 7]
    assert "fragments" not in clptx.json("doc", "wmma.load.a.sync.aligned.row.m16n16k16.f16")


@pytest.mark.parametrize("name", [
    "mma.sp.sync.aligned.m16n8k128.row.col.s32.u4.u4.s32", "wgmma.mma_async.sync.aligned.m64n256k16.f32.f16.f16",
    "tcgen05.ld.sync.aligned.16x256b.x32.pack::16b.b32"])
def test_the_grids_of_large_fragments_fit_a_terminal(clptx, name):
    grid = [line for line in clptx.run("doc", name).stdout.splitlines() if re.search(r"\d:\d+  ", line)]
    assert 0 < len(grid) < 40 and max(map(len, grid)) <= 80


def section(page, name):
    return " ".join(next(one["text"] for one in page["sections"] if one["id"] == name).split())


def test_a_modifier_lists_the_instructions_that_take_it(clptx):
    page = clptx.json("doc", ".ftz")
    assert page["instructions"] == ("abs add cos cvt div ex2 fma lg2 mad max min mul neg rcp rsqrt set setp sin slct "
                                    "sqrt sub").split()
    assert "ex2.approx .bf16 .bf16x2 required" in section(page, "instructions")
    assert "add, mul, sub .f32 .f32x2 .f16 .f16x2 optional" in section(page, "instructions")
    assert "mad .f32 .f64 .rn .rz .rm .rp required" in section(clptx.json("doc", "ptx:rounding"), "instructions")
    assert clptx.json("doc", ".m64n40k16")["instructions"] == ["wgmma"]
    both = clptx.json("doc", ".global")
    assert "ld" in both["instructions"] and "atom" in section(both, "instructions") and section(both, "example")


def test_an_equivalent_leads_back_to_the_exact_name(clptx):
    text = clptx.run("doc", "__float2int_rd").stdout
    assert "convert_int_rtn" in text and not re.search(r"convert_int\b", text)
    assert "popc.b32 popcount" in section(clptx.json("doc", "popc"), "equivalent")
