"""`clptx capture` on real hosts and a real driver, and what the other commands make of its file."""

import json
import os
import shlex
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from conftest import PROGRAM, ROOT
from devices import needs_device
from lsp_client import ResponseError

BUILDS = "clptx-builds.json"
COMMON = "// Shared by all kernels.\nreal twice(real x) { return x + x; }\n"
SCALE = '#include "gain.h"\nkernel void scale(global real *x) {\n  x[0] = twice(x[0]) * GAIN + OFFSET;\n}\n'
on_a_device = needs_device("OpenCL C")


def compiled(folder, source, *flags):
    if not shutil.which("cc"):
        pytest.skip("there is no C compiler")
    program = folder / Path(source).stem
    subprocess.run(["cc", "-DCL_TARGET_OPENCL_VERSION=120", source, "-o", program, *flags], check=True)
    return program


@pytest.fixture(scope="session")
def host(tmp_path_factory):
    return compiled(tmp_path_factory.mktemp("host"), ROOT / "tests/e2e/opencl_host.c", "-lOpenCL", "-pthread")


def builds_in(clptx):
    return json.loads((clptx.folder / BUILDS).read_text())["builds"]


def errors(clptx, *arguments):
    findings = clptx.json("lint", "--min-severity", "error", *arguments, status=(0, 1))
    return [(finding["file"], finding["line"], finding.get("configurations")) for finding in findings]


def scale_build(kind, offset):
    return [f"-D OFFSET={offset} -I include", f"typedef {kind} real;\n", "@kernels/common.cl", "@kernels/scale.cl"]


@on_a_device
def test_joined_builds_serve_lint_run_and_eval_in_any_checkout(clptx, host):
    clptx.folder /= "first"
    clptx.write("include/gain.h", "#define GAIN 3\n")
    clptx.write("kernels/common.cl", COMMON)
    clptx.write("kernels/scale.cl", SCALE)
    threads = shlex.join([str(host), *scale_build("int", 2), "+", *scale_build("float", 1)])
    again = shlex.join([str(host), *scale_build("int", 2), "+", "", "kernel void made_up(void) {}"])
    result = clptx.run("capture", "--", "sh", "-c", f"{threads} & {again}; wait")
    assert result.stdout == "status 0\n" * 4
    assert "captured 3 builds of 2 files" in result.stderr and "kernels/scale.cl: 2 builds" in result.stderr
    assert "1 build matched no file of the project: made_up" in result.stderr
    written = (clptx.folder / BUILDS).read_text()
    assert str(clptx.folder) not in written and "twice" not in written
    clptx.run("capture", "--", "sh", "-c", f"{again}; {threads}")
    assert (clptx.folder / BUILDS).read_text() == written

    clptx.folder = clptx.folder.rename(clptx.folder.with_name("moved here"))
    assert "checked 2 files in 4 configurations: no findings" in clptx.run("lint").stderr
    ran = clptx.run("run", "kernels/scale.cl", "--arg", "[0.5]", "--expect", "x=[4]")
    assert "the first of 2 configurations" in ran.stderr
    clptx.run("run", "kernels/scale.cl", "--configuration", "2", "--arg", "[5]", "--expect", "x=[32]")
    assert "float" in clptx.run("eval", "--include", "kernels/scale.cl", "twice(GAIN)").stdout
    assert "1  -DOFFSET=1" in clptx.run("run", "kernels/scale.cl", "--configuration", "3", status=2).stderr

    clptx.write("kernels/common.cl", COMMON.replace("twice", "doubled"))
    clptx.write("kernels/scale.cl", SCALE.replace("twice", "doubled").replace("}", "  x[1] %= 2;\n  x[2] = OFSET;\n}"))
    assert errors(clptx) == [("kernels/scale.cl", 4, ["-DOFFSET=1 typedef float real;"]), ("kernels/scale.cl", 5, None)]


@on_a_device
def test_files_of_any_name_in_raw_strings_and_joined_twice(clptx, host):
    first = "kernel void first(global T *x) { x[0] = ONE; }\n"
    second = "kernel void NAME(global T *x) { x[0] = convert_int_rtp((T)ONE / 2); }\n"
    clptx.write("wrapped.opencl", f'// Embedded with #include.\nR"(\n{first})"\n')
    clptx.write("second.txt", second)
    clptx.run("capture", "--", host, "-DONE=1", "#define T int\n#define NAME whole\n", first, second,
              "#undef T\n#undef NAME\n#define T float\n#define NAME real\n", second)
    assert "checked 2 files in 3 configurations: no findings" in clptx.run("lint", "--fix").stderr
    assert (clptx.folder / "second.txt").read_text() == second
    clptx.run("run", "second.txt", "--configuration", "2", "--arg", "[0.5]", "--expect", "x=[1]")
    clptx.write("wrapped.opencl", f'R"(\n{first.replace("ONE", "TWO")})"\n')
    assert errors(clptx) == [("wrapped.opencl", 2, None)]


@on_a_device
def test_compile_and_link_with_headers_from_memory(clptx, host):
    clptx.write("src/gain.h", "#define GAIN 3\n")
    clptx.write("k.cl", '#include "a/b.h"\n#include "c.h"\nkernel void k(global int *x) { x[0] = GAIN * SIZE; }\n')
    headers = ["header:a/b.h", "@src/gain.h", "header:c.h", "#define SIZE 7"]
    assert clptx.run("capture", "--", host, "", "@k.cl", *headers).stdout == "status 0\n"
    assert errors(clptx) == []
    clptx.write("src/gain.h", "#define GAIN 4\n")
    clptx.run("run", "k.cl", "--arg", "[0]", "--expect", "x=[28]")


@on_a_device
def test_a_failed_build_is_captured_and_others_can_be_appended(clptx, host):
    clptx.write("k.cl", "\ufeffkernel void k(global int *x) {\n  x[0] = N\n}\n")
    assert clptx.run("capture", "--", host, "-DN=1", "typedef int T;", "@k.cl").stdout == "status -11\n"
    assert errors(clptx) == [("k.cl", 2, None)]
    clptx.run("capture", "--append", "--", host, "-DN=2", "@k.cl")
    assert sorted(build["options"][0] for build in builds_in(clptx)) == ["-DN=1", "-DN=2"]
    assert "unchanged" in clptx.run("capture", "--", "true").stderr and len(builds_in(clptx)) == 2
    clptx.run("capture", "--", host, "-DN=3", "@k.cl")
    assert [build["options"][0] for build in builds_in(clptx)] == ["-DN=3"]

    assert "list it under 'builds'" in clptx.run("capture", "-o", "gpu.json", "--", host, "-DN=4", "@k.cl").stderr
    clptx.write("clptx.toml", 'builds = "gpu.json"\n')
    assert "in 2 configurations" in clptx.run("lint", status=1).stderr


@on_a_device
def test_another_layer_keeps_working(clptx, host):
    source = clptx.write("layer.c", r"""
        #include <CL/cl_layer.h>
        #include <stdio.h>
        static cl_icd_dispatch own, next;
        static cl_int build(cl_program p, cl_uint n, const cl_device_id *d, const char *options,
                            void (*notify)(cl_program, void *), void *data) {
          puts("the other layer saw it");
          return next.clBuildProgram(p, n, d, options, notify, data);
        }
        cl_int clGetLayerInfo(cl_layer_info name, size_t size, void *value, size_t *written) {
          *(cl_uint *)value = CL_LAYER_API_VERSION_100;
          return 0;
        }
        cl_int clInitLayer(cl_uint count, const cl_icd_dispatch *target, cl_uint *own_count,
                           const cl_icd_dispatch **out) {
          next = *target, own.clBuildProgram = build, *own_count = count, *out = &own;
          return 0;
        }""")
    layer = compiled(clptx.folder, source, "-shared", "-fPIC")
    result = clptx.run("capture", "--", host, "", "kernel void k(void) {}", env={"OPENCL_LAYERS": str(layer)})
    assert result.stdout == "the other layer saw it\nstatus 0\n" and len(builds_in(clptx)) == 1


@on_a_device
def test_pyopencl_even_when_its_cache_has_the_program(clptx):
    python = "/usr/bin/python3"
    if subprocess.run([python, "-c", "import pyopencl"], capture_output=True).returncode != 0:
        pytest.skip("python3-pyopencl is not installed")
    clptx.write("k.cl", "#include <pyopencl-complex.h>\r\nkernel void k(global cfloat_t *z) { z[0].real = N * M; }")
    clptx.write("app.py", "import pyopencl as cl\n"
                          "cl.Program(cl.create_some_context(False), '#define M 2\\n' + open('k.cl').read())"
                          ".build(['-DN=1'])\n")
    cache = {"XDG_CACHE_HOME": str(clptx.folder / ".cache")}
    subprocess.run([python, "app.py"], cwd=clptx.folder, env=os.environ | cache, check=True, capture_output=True)
    assert "k.cl: 1 build" in clptx.run("capture", "--", python, "app.py", env=cache).stderr
    assert errors(clptx, "k.cl") == []
    clptx.write("k.cl", "#include <pyopencl-complex.h>\nkernel void k(global cfloat_t *z) { z[0].reel = N * M; }")
    assert errors(clptx, "k.cl") == [("k.cl", 2, None)]


@on_a_device
def test_clblast(clptx):
    if not Path("/usr/include/clblast_c.h").exists():
        pytest.skip("libclblast-dev is not installed")
    source = clptx.write("axpy.c", """
        #include <clblast_c.h>
        int main(void) {
          cl_platform_id platform;
          cl_device_id device;
          clGetPlatformIDs(1, &platform, 0);
          clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, 0);
          cl_context context = clCreateContext(0, 1, &device, 0, 0, 0);
          cl_command_queue queue = clCreateCommandQueue(context, device, 0, 0);
          cl_mem x = clCreateBuffer(context, CL_MEM_READ_WRITE, 64, 0, 0);
          return CLBlastSaxpy(4, 2, x, 0, 1, x, 4, 1, &queue, 0) || CLBlastDaxpy(4, 2, x, 0, 1, x, 4, 1, &queue, 0) ||
                 clFinish(queue);
        }""")
    program = compiled(clptx.folder, source, "-lclblast", "-lOpenCL")
    assert "2 builds matched no file of the project: Xaxpy" in clptx.run("capture", "--", program).stderr
    # The package has no kernel files, so its last part is taken from the capture.
    text = "\n".join(builds_in(clptx)[0]["source"][0]["text"])
    kernels = text[text.rindex("\n", 0, text.index("__kernel")):] + "\n"
    clptx.write("axpy.cl", kernels)
    assert "matched no file" not in clptx.run("capture", "--", program).stderr
    assert errors(clptx, "axpy.cl") == []
    clptx.write("axpy.cl", "#if PRECISION == 64\n#error\n#endif\n" + kernels)
    [(_, line, [name])] = errors(clptx, "axpy.cl")
    assert line == 2 and "PRECISION=64" in name


def test_input_output_and_exit_status_pass_through(clptx):
    result = clptx.run("capture", "--", "sh", "-c", "cat; echo sad >&2; exit 7", stdin="in", status=7)
    assert result.stdout == "in" and result.stderr.startswith("sad\nclptx: captured no builds")
    assert "did not use OpenCL" in result.stderr and not (clptx.folder / BUILDS).exists()
    clptx.run("capture", "--", "sh", "-c", "kill -KILL $$", status=128 + signal.SIGKILL)


@on_a_device
def test_builds_are_saved_when_the_user_stops_the_program(clptx, host):
    script = f"{host} '' 'kernel void k(void) {{}}'; exec sleep 100"
    command = [PROGRAM, "capture", "--", "sh", "-c", script]
    with subprocess.Popen(command, cwd=clptx.folder, stdout=subprocess.PIPE) as run:
        assert run.stdout.readline() == b"status 0\n"
        run.terminate()
    assert run.returncode == 128 + signal.SIGTERM and len(builds_in(clptx)) == 1


@pytest.mark.parametrize(("arguments", "cause"), [
    ([], "give the program"), (["touch", "ran"], "after '--'"), (["--", "./nothing"], "cannot run ./nothing"),
    (["-o", "no/folder.json", "--", "touch", "ran"], "cannot write no/folder.json"),
    (["-o", ".", "--", "touch", "ran"], "not a regular file"),
    (["--append", "-o", "other.json", "--", "touch", "ran"], "has no version")])
def test_mistakes_show_before_the_program_runs(clptx, arguments, cause):
    clptx.write("other.json", "[]")
    assert cause in clptx.run("capture", *arguments, status=2).stderr
    assert not (clptx.folder / "ran").exists()


@pytest.fixture
def version_1(clptx):
    shutil.copytree(ROOT / "tests/fixtures/builds-v1", clptx.folder, dirs_exist_ok=True)
    return clptx


def test_a_file_of_version_1_opens(version_1):
    assert errors(version_1) == [("kernels/scale.cl", 7, ["-DWIDTH=8 -I${folder}/include"])]
    version_1.write("clptx.toml", 'flags = "-DWIDTH=2"\npreamble = "typedef double real;"\n')
    assert len(version_1.json("lint", status=1)) == 1
    (version_1.folder / "kernels/common.cl").unlink()
    assert "needs kernels/common.cl, which is missing" in version_1.run("lint", status=2).stderr


@pytest.mark.parametrize(("text", "cause"), [
    ('{"version": 2, "builds": 0}', "is of version 2"), ('{"version": 1, "builds": [', "run 'clptx capture' again"),
    ('{"version": 1, "builds": [{"source": [{"file": 1}]}]}', "must be string"), ("[" * 100000, "capture"),
    ("{}".encode("utf-16"), "UTF-16")], ids=range(5))
def test_a_damaged_file_is_named(clptx, text, cause):
    clptx.write("k.cl", "")
    clptx.write(BUILDS, text)
    message = clptx.run("lint", status=2).stderr
    assert BUILDS in message and cause in message


def test_captured_options_and_text_are_not_trusted(clptx):
    clptx.write("k.cl", "int f(void) { return N; }\n")
    build = {"options": ["-DN=1", "-MD", "-MF", "deps", "-o", "out", "-Xclang", "-load", "-Xclang", "./plugin.so"],
             "headers": {"../escaped.h": {"text": ["#error"]}},
             "source": [{"text": ["#warning mild", "int bad = 1 +;  // \x1b[2J"]}, {"file": "k.cl"}]}
    clptx.write(BUILDS, json.dumps({"version": 1, "builds": [build]}))
    result = clptx.run("lint", "--output-format", "concise", status=1)
    [line] = result.stdout.splitlines()
    assert line.startswith("k.cl:1:1: error") and "from the host program: int bad" in line
    assert "\x1b" not in result.stdout and sorted(path.name for path in clptx.folder.iterdir()) == [BUILDS, "k.cl"]


def test_the_editor_follows_the_file_and_leaves_captured_text_alone(version_1, editor):
    hidden = (version_1.folder / BUILDS).rename(version_1.folder / "later")
    version_1.write("clptx.toml", 'unknown-names = "error"\n')
    document = editor.open(COMMON.replace("real twice", "re$0al twice"), "kernels/common.cl")
    assert document.diagnostics()
    hidden.rename(version_1.folder / BUILDS)
    document.diagnostics(lambda found: not found)
    assert "float" in document.hover() and document.ask("definition") == []
    with pytest.raises(ResponseError, match="host program"):
        document.ask("rename", newName="number")
