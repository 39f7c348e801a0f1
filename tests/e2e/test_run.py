"""`clptx run` on an OpenCL device, and what becomes of a kernel that hangs or crashes. PoCL is enough."""

import signal
import struct
import subprocess
import time
from pathlib import Path

import pytest
from conftest import PROGRAM
from devices import needs_device

pytestmark = needs_device("OpenCL C")

KERNELS = """typedef float real;
kernel void saxpy(real a, global const real *x, global real *y) {
  y[get_global_id(0)] += a * x[get_global_id(0)];
}
kernel void mirror(global int3 *v, local int3 *held, int3 shift) {
  held[get_local_id(0)] = v[get_global_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  v[get_global_id(0)] = held[get_local_size(0) - 1 - get_local_id(0)] + shift;
}
kernel void spin(volatile global int *flag) { while (*flag == 0) {} }
kernel void poke(global int *p, long at) { p[at] = 1; }
"""


@pytest.fixture(autouse=True)
def kernels(clptx):
    clptx.write("k.cl", KERNELS)


def command(kernel, *values):
    return ["run", "k.cl", "--kernel", kernel, *(f"--arg={value}" for value in values)]


def test_buffers_that_may_change_are_printed(clptx):
    text = clptx.run(*command("saxpy", "-2", "range:4", "fill:4:0.5")).stdout
    assert text.startswith("y (float[4]): 0.5, -1.5, -3.5, -5.5\nsaxpy ran with a global size of 4 in ")


def test_vectors_local_memory_and_names(clptx):
    result = clptx.json(*command("mirror", "shift=10,20,30", "range:4", "local:2"), "--local-size", "2")
    assert result["buffers"][0]["value"] == [13, 24, 35, 10, 21, 32, 19, 30, 41, 16, 27, 38]


def test_files_go_in_and_come_out(clptx):
    clptx.write("x.csv", b"\xef\xbb\xbf# x\r\n1, 2\r\n0x40400000")
    clptx.write("y.bin", struct.pack("3f", 0.25, 0.5, 1))
    clptx.run(*command("saxpy", "2", "@x.csv", "@y.bin"), "--save", "y=out.txt", "--save", "2=out.bin")
    assert (clptx.folder / "out.txt").read_text() == "2.25\n4.5\n7\n"
    assert (clptx.folder / "out.bin").read_bytes() == struct.pack("3f", 2.25, 4.5, 7)


def test_expected_values_are_compared_by_bits_or_within_ulps(clptx):
    saxpy = command("saxpy", "1", "[1,0,nan]", "zeros:3")
    assert "y: 3 numbers as expected" in clptx.run(*saxpy, "--expect", "y=1,0,nan").stdout
    assert clptx.run(*saxpy, "--expect", "y=1.0000002,-0,nan", status=1).stdout.startswith(
        "y: 2 of 3 numbers not as expected\n  y[0]: expected 1.0000002 (0x3f800002), actual 1 (0x3f800000)\n")
    assert clptx.json(*saxpy, "--expect", "y=1.0000002,-0,nan", "--ulp", "2")["passed"]
    assert not clptx.json(*saxpy, "--expect", "y=1.0000002,0,nan", "--ulp", "1", status=1)["passed"]


def test_a_write_past_the_end_is_reported(clptx):
    assert "p: the kernel wrote past its end" in clptx.run(*command("poke", "zeros:4", "4"), status=1).stdout


def test_the_projects_flags_and_a_required_group_size_apply(clptx):
    clptx.folder /= "my project"
    clptx.write("compile_flags.txt", "-DWIDE=2\n-Iheaders\n")
    clptx.write("headers/shape.h", "#define SHAPE __attribute__((reqd_work_group_size(WIDE, 1, 1)))")
    clptx.write("one.cl",
                "#include <shape.h>\nkernel SHAPE void k(global uint *o) { o[get_global_id(0)] = get_local_id(0); }")
    clptx.run("run", "one.cl", "--arg", "zeros:4", "--expect", "o=0,1,0,1")


@pytest.mark.parametrize("arguments, message", [
    (["run", "k.cl"], "has several kernels; give --kernel with saxpy, mirror, spin or poke"),
    (command("saxpy", "1", "[1]"), "needs an --arg for y"),
    (command("spin", "[1]", "2"), "has no parameter left for --arg '2'"),
    (command("spin", "[1.5]"), "for flag: '1.5' is not a value of int"),
    (command("spin", "[3000000000]"), "3000000000 does not fit in int"),
    (command("spin", "zeros:99999999999"), "may hold at most"),
    (command("spin", "@k.cl"), "only a .txt or .csv file is read as text"),
    (command("saxpy", "1,2", "[1]", "[1]"), "float takes 4 bytes, not 8"),
    (command("mirror", "1,2", "local:1", "0"), "each int3 takes 3 numbers"),
    (command("mirror", "range:1", "range:1", "0"), "write local:COUNT"),
    (command("spin", "[1]") + ["--expect", "flag=1,1"], "flag holds 1 value of int, not 2"),
    (command("spin", "[1,1,1]") + ["--local-size", "2"], "no multiple of the group size 2"),
])
def test_a_mistake_is_named(clptx, arguments, message):
    assert message in clptx.run(*arguments, status=2).stderr


def test_a_build_failure_is_shown_at_the_users_line(clptx):
    clptx.write("bad.cl", "kernel void k(global int *p) {\n\n  *p = missing;\n}\n")
    assert "bad.cl:3:8" in clptx.run("run", "bad.cl", "--arg", "0", status=2).stderr


def test_a_hang_ends_at_the_time_limit(clptx):
    assert "did not finish in 1.5 s" in clptx.run(*command("spin", "[0]"), "--time-limit", "1.5", status=2).stderr


def test_a_crash_is_reported(clptx):
    message = clptx.run(*command("poke", "zeros:1", 1 << 50), status=2).stderr
    assert "driver crashed" in message or "the kernel failed" in message


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()) and time.monotonic() < deadline:
        time.sleep(0.02)
    return result


def process_state(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[1:3]
    except OSError:
        return ["", "Z"]


def test_an_interrupt_leaves_no_process(clptx):
    process = subprocess.Popen([PROGRAM, *command("spin", "[0]")], cwd=clptx.folder,
                               preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
    try:
        drivers = wait_until(lambda: [pid for pid in children.read_text().split()
                                      if process_state(pid)[0] == "(clptx-driver)"])
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == -signal.SIGINT
    finally:
        process.kill()
    assert drivers and wait_until(lambda: process_state(drivers[0])[1] == "Z")


def test_a_mismatch_far_into_a_buffer_of_vectors_has_its_own_index(clptx):
    clptx.write("k.cl", "kernel void k(global int3 *v) { v[5000].y = 7; }\n")
    result = clptx.run("run", "k.cl", "--global-size", "1", "--arg", "range:6000", "--expect", "v=range:6000", status=1)
    assert "1 of 18000 numbers not" in result.stdout and "v[5000].s1: expected 15001" in result.stdout


SHAPES = """typedef struct { int n; float v[3]; } Item;
struct Mixed { char c; double d; struct { short a, b; } pair; struct { uchar z; } one; union { int i; float f; } u; };
kernel void copy(Item item, global Item *out) { out[get_global_id(0)] = item; out[1].n = 7; }
kernel void touch(global struct Mixed *m) { m->pair.b = -1; m->u.f = 1; }
kernel void blur(read_only image2d_t in, sampler_t sampler, write_only image2d_t out) {
  const int2 at = (int2)(get_global_id(0), get_global_id(1));
  write_imagef(out, at, read_imagef(in, sampler, convert_float2(at)));
}
"""


def test_structs_are_given_printed_and_compared_by_field(clptx):
    clptx.write("k.cl", SHAPES)
    text = clptx.run(*command("copy", "{3, {1, 2, 4}}", "zeros:2"), "--save", "out=out.txt").stdout
    assert text.startswith("out (Item[2]): {.n = 3, .v = {1, 2, 4}}, {.n = 7, .v = {1, 2, 4}}\n")
    text = clptx.run(*command("copy", "{.v = {1, 2, 5}, .n = 3}", "zeros:2"), "--expect=out=@out.txt", status=1).stdout
    assert text.startswith("out: 2 of 8 numbers not as expected\n  out[0].v[2]: expected 4 ")
    assert clptx.json(*command("touch", "{1, 0.5, {2, 3}, {4}, {5}}"))["buffers"][0]["structs"] == [
        {"c": 1, "d": 0.5, "pair": {"a": 2, "b": -1}, "one": {"z": 4}, "u": {"i": 0x3f800000, "f": 1}}]
    for value, message in [("{3}", "Item.v needs a value"), ("{3, {1, 2, x}}", "Item.v[2]: 'x' is not"),
                           ("{3, 1, 2}", "no room for '2}'"), ("{.m = 1}", "no field 'm'"), ("{3, 1", "is missing")]:
        assert message in clptx.run(*command("copy", value, "zeros:2"), status=2).stderr


def test_images_and_samplers_are_passed(clptx):
    clptx.write("k.cl", SHAPES)
    blur = command("blur", "image:2x1:unorm8:fill:255", "CLK_FILTER_LINEAR|CLK_ADDRESS_CLAMP", "image:2x1")
    assert clptx.run(*blur).stdout.startswith("out (float4[2]): (0.25, 0.25, 0.25, 0.25), (0.5, 0.5, 0.5, 0.5)\n")
    assert "write image:WxH[" in clptx.run(*command("blur", "image:4", "0", "image:2x1"), status=2).stderr
    assert "'LINEAR' does not" in clptx.run(*command("blur", "image:1x1", "LINEAR", "image:1x1"), status=2).stderr


def test_a_write_before_the_start_is_reported(clptx):
    assert "p: the kernel wrote before its start" in clptx.run(*command("poke", "zeros:4", "-5"), status=1).stdout


def test_settings_reach_the_driver_as_they_reach_lint(clptx):
    clptx.write("clptx.toml", 'preamble = "#define SCALE 5"\n')
    clptx.write("one.cl", "kernel void k(global T *o) {\n*o = SCALE * Y;\n#ifdef X\n*o = 0;\n#endif\n}\n")
    clptx.run("run", "one.cl", "--arg", "zeros:1", "--expect", "o=10", "--",
              "-DX", "-UX", "-UY", "-D", "Y=2", "-DT=unsigned int", "-cl-std=CL1.0")
    assert clptx.json("eval", "SCALE * 2")["value"] == 10
