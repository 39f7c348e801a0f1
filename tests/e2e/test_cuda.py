"""The CUDA back end: its checks and messages against mock_cuda.c, and its results on a real GPU if there is one."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
from devices import listing, needs_device

SCALE = """// café
.version 8.0
.target sm_70
.address_size 64
.visible .entry scale(.param .f32 factor, .param .u64 data) {
  .reg .f32 %f<2>;
  .reg .b32 %r;
  .reg .b64 %p;
  ld.param.f32 %f0, [factor];
  ld.param.u64 %p, [data];
  mov.u32 %r, %tid.x;
  mad.wide.u32 %p, %r, 4, %p;
  ld.f32 %f1, [%p];
  mul.f32 %f1, %f1, %f0;
  st.f32 [%p], %f1;
  ret;
}
"""
RUN_SCALE = ["run", "scale.ptx", "--arg", "1.5", "--arg", "f32:range:600"]


@pytest.fixture(scope="module")
def mock_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mock")
    subprocess.run(["cc", "-shared", "-fPIC", "-o", folder / "libcuda.so.1", Path(__file__).with_name("mock_cuda.c")],
                   check=True)
    (folder / "libOpenCL.so.1").touch()
    return folder


@pytest.fixture
def mock(clptx, mock_folder):
    """The environment in which the mock is the only device."""
    clptx.write("scale.ptx", SCALE)
    libraries = [str(mock_folder), *filter(None, [os.environ.get("LD_LIBRARY_PATH")])]
    return {"LD_LIBRARY_PATH": ":".join(libraries)}


def modules(clptx):
    return sorted(clptx.folder.glob("module-*.ptx"))


def test_with_no_runtime_it_says_what_to_install_and_the_rest_works(clptx, mock):
    nothing = mock | {"MOCK_CUDA_FAIL": "cuInit"}
    for arguments in (["devices"], ["eval", "1 + 1"]):
        assert "pocl-opencl-icd" in clptx.run(*arguments, status=2, env=nothing).stderr
    for arguments in (["devices"], ["eval", "--device", "GPU", "add.f32 1, 1"], RUN_SCALE):
        assert "install NVIDIA's driver" in clptx.run(*arguments, status=2, env=nothing).stderr
    assert "fract" in clptx.run("doc", "fract", env=nothing).stdout


def test_a_launch_gets_its_shape_and_arguments(clptx, mock):
    result = clptx.json(*RUN_SCALE, env=mock)
    assert (result["buffers"][0]["value"], result["seconds"]) == (list(range(600)), 0.002)
    assert (clptx.folder / "launch.txt").read_text() == "grid 3,1,1 block 200,1,1 shared 0 first 3fc00000"
    clptx.run(*RUN_SCALE, "--arg", "f32:local:8", "--global-size", "64,6", "--local-size", "32,2", env=mock)
    assert (clptx.folder / "launch.txt").read_text().startswith("grid 2,3,1 block 32,2,1 shared 32")


def test_reqntid_sets_the_block(clptx, mock):
    clptx.write("scale.ptx", SCALE.replace("data) {", "data) .reqntid 32, 2 {"))
    clptx.run(*RUN_SCALE, env=mock)
    assert (clptx.folder / "launch.txt").read_text().startswith("grid 10,1,1 block 32,2,1")
    assert "requires a local size of 32,2,1" in clptx.run(*RUN_SCALE, "--local-size", "8", status=2, env=mock).stderr


def test_a_struct_is_given_by_typed_fields(clptx, mock):
    clptx.write("scale.ptx", SCALE.replace(".f32 factor", ".align 4 .b8 factor[12]"))
    clptx.run("run", "scale.ptx", "--arg", "{u8:1, s16:{2, 3}, f16:1, u8:0}", "--arg", "f32:[1]", env=mock)
    assert (clptx.folder / "launch.txt").read_text().endswith("first 00020001")


@pytest.mark.parametrize("function", [
    "cuDeviceGetCount", "cuDeviceGet", "cuDeviceGetName", "cuDeviceTotalMem_v2", "cuDeviceGetAttribute",
    "cuDriverGetVersion", "cuDevicePrimaryCtxRetain", "cuCtxSetCurrent", "cuEventCreate", "cuModuleLoadDataEx",
    "cuMemAlloc_v2", "cuMemcpyHtoD_v2", "cuModuleGetFunction", "cuFuncGetAttribute", "cuEventRecord", "cuLaunchKernel",
    "cuEventElapsedTime", "cuMemcpyDtoH_v2"])
def test_a_failed_call_is_named(clptx, mock, function):
    message = clptx.run(*RUN_SCALE, status=2, env=mock | {"MOCK_CUDA_FAIL": function}).stderr
    assert f"{function} failed with CUDA_ERROR_ILLEGAL_ADDRESS" in message


def test_a_fault_and_a_hang_are_reported(clptx, mock):
    fault = clptx.run(*RUN_SCALE, status=2, env=mock | {"MOCK_CUDA_FAIL": "cuCtxSynchronize"})
    assert "the kernel failed with CUDA_ERROR_ILLEGAL_ADDRESS (an illegal memory access" in fault.stderr
    hang = clptx.run(*RUN_SCALE, "--time-limit", "0.3", status=2, env=mock | {"MOCK_CUDA_HANG": "cuCtxSynchronize"})
    assert "did not finish in 0.3 s" in hang.stderr


@pytest.mark.skipif("ASAN_OPTIONS" in os.environ, reason="a sanitizer's shadow memory cannot live under a cap")
def test_a_driver_cannot_take_all_memory(clptx, mock):
    assert "driver crashed" in clptx.run(*RUN_SCALE, status=2, env=mock | {"MOCK_CUDA_GROW": "cuCtxSynchronize"}).stderr


def test_a_build_failure_is_shown_at_the_users_line(clptx, mock):
    clptx.write("scale.ptx", SCALE.replace("%tid.x", "REJECTED"))
    message = clptx.run(*RUN_SCALE, status=2, env=mock).stderr
    assert message.endswith("\nscale.ptx:11: error: Unknown symbol 'REJECTED'\n")


def test_the_version_is_one_that_the_driver_takes(clptx, mock):
    old = mock | {"MOCK_CUDA_VERSION": "11080"}
    assert ".version 8.0 is read as 7.8" in clptx.run(*RUN_SCALE, env=old).stderr
    assert "did not run to its end" in clptx.run("eval", "add.f32 1, 2", status=2, env=old).stderr
    assert [".version 7.8\n" in module.read_text(encoding="ascii") for module in modules(clptx)] == [True, True]


@pytest.mark.parametrize("arguments, message", [
    (["eval", "cvt.f16.f32 1.0"], "rounding"),
    (["eval", "fma.rn.f32 1, 2"], "it takes 3 source operands, not 2"),
    (["eval", "add.f32 %f1, %f2, 1.0;"], "'%f2' is not a value of float"),
    (["eval", "add.f16x2 1, 2"], "as 2 numbers in braces"),
    (["eval", "abs.f32 0f3F80"], "needs 8 hexadecimal digits"),
    (["eval", "ld.global.f32 [0]"], "put it in a kernel for 'clptx run'"),
    (["eval", "add.f32x2 {1,2}, {3,4}"], "sm_100"),
    (["run", "scale.ptx", "--arg", "1", "--arg", "zeros:4"], "say what type its numbers have"),
    (["run", "scale.ptx", "--arg", "f64:1", "--arg", "0"], ".f32 takes 4 bytes, not 8"),
])
def test_a_mistake_is_named(clptx, mock, arguments, message):
    assert message in clptx.run(*arguments, status=2, env=mock).stderr


def test_a_device_that_writes_nothing_fails_verification(clptx, mock):
    results = clptx.json("verify", "testp.finite.f32", "add.rn.f16x2", "add.f32x2", status=1, env=mock)["results"]
    assert [result["verdict"] for result in results] == ["fail", "fail", "skipped"]


def test_matrix_kernels_assemble_and_a_failure_has_a_command(clptx, mock):
    results = clptx.json("verify", "mma*m8n8k4.col.row.f32*", "mma.sp.*k16*bf16*", "wmma*row.row.m8n32k16.f16.f32",
                         "wgmma*sp*n24k32.f16*", "--samples", 1, status=1, env=mock)["results"]
    assert [result["verdict"] for result in results] == ["fail"] * 6
    for result in results:
        failure = result["failures"][0]
        assert clptx.json(*shlex.split(failure["command"])[1:], "--model", "sm_90a")["bits"] == failure["expected"]
    if not shutil.which("ptxas"):
        pytest.skip("there is no ptxas")
    for module in modules(clptx):
        subprocess.run(["ptxas", "-arch=sm_90a", "-o", "/dev/null", module], check=True)


INSTRUCTIONS = {
    "cvt.rn.f16.f32 0f477FF000": "0x7c00",
    "cvt.rzi.s8.f64 -200.5": "0x80",
    "fma.rp.f32 %f1, 0.1, 10, -1;": "0x32800000",
    "cvt.rz.f16x2.f32 1, -2": ["0xc000", "0x3c00"],
    "add.bf16x2 {1, 2}, 0x3f803f80": ["0x4000", "0x4040"],
    "setp.ltu.and.f32 nan, 1, !0": "0x01",
    "lop3.b32 0xf0, 0xcc, 0xaa, 0x80": "0x00000080",
    "mul.wide.s32 -2, 3": "0xfffffffffffffffa",
    "mov.u32 %ntid.x": "0x00000001",
}
LEAST_SM = {"cvt.rz.f16x2.f32": 80, "add.bf16x2": 90}


def test_generated_modules_assemble(clptx, mock):
    if not shutil.which("ptxas"):
        pytest.skip("there is no ptxas")
    old = mock | {"MOCK_CUDA_VERSION": "12010"}
    for instruction in INSTRUCTIONS:
        clptx.run("eval", instruction, status=2, env=old)
    clptx.run("verify", "set.lt.xor.u32.f16x2", "setp.eq.or.bf16x2", "cvt.rn.satfinite.e4m3x2.f32", "cvt.rn.f32.u8",
              status=1, env=old)
    assert len(modules(clptx)) == len(INSTRUCTIONS) + 1
    for module in modules(clptx):
        subprocess.run(["ptxas", "-arch=sm_90a", "-o", "/dev/null", module], check=True)


@needs_device("PTX")
@pytest.mark.parametrize("instruction", INSTRUCTIONS)
def test_an_instruction_runs_on_the_gpu(clptx, instruction):
    least = LEAST_SM.get(instruction.split()[0], 0)
    if int(re.search(r"default for PTX\)\s+CUDA driver API, sm_(\d+)", listing())[1]) < least:
        pytest.skip(f"the GPU is older than sm_{least}")
    assert clptx.json("eval", instruction)["bits"] == INSTRUCTIONS[instruction]


@needs_device("PTX")
def test_roundings_and_a_kernel_run_on_the_gpu(clptx):
    result = clptx.json("eval", "--all-roundings", "div.rn.f32 1, 3")
    assert result["exact"] == "0.333333333333333333..."
    assert [variant["bits"] for variant in result["roundings"] if variant["name"] in ("div.rm.f32", "div.rp.f32")] == [
        "0x3eaaaaaa", "0x3eaaaaab"]
    clptx.write("scale.ptx", SCALE)
    clptx.run("run", "scale.ptx", "--arg", "1.5", "--arg", "f32:range:4", "--expect", "data=0,1.5,3,4.5")
    assert [result["verdict"] for result in clptx.json("verify", "fma.rm.ftz.sat.f32")["results"]] == ["pass"]
