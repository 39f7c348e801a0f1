"""What drivers define, and the setting `device`."""

import tomllib

import pytest
from conftest import ROOT

PRESETS = tomllib.loads((ROOT / "specs/devices.toml").read_text())


def holds(clptx, condition, *arguments):
    return clptx.lint(f"#if !({condition})\n#error wrong device\n#endif\n", *arguments) == []


@pytest.mark.parametrize("flags, condition", [
    ([], "__OPENCL_VERSION__ == 120 && __IMAGE_SUPPORT__ && __ENDIAN_LITTLE__ && !defined __EMBEDDED_PROFILE__"),
    (["-cl-std=CL2.0"], "__OPENCL_VERSION__ == 200"),
    (["-cl-std=CLC++2021"], "__OPENCL_VERSION__ == 300"),
    (["--target=nvptx64"], "__OPENCL_VERSION__ && __IMAGE_SUPPORT__ && __ENDIAN_LITTLE__"),
    (["-D__OPENCL_VERSION__=210"], "__OPENCL_VERSION__ == 210"),
    (["-U__OPENCL_VERSION__"], "!defined __OPENCL_VERSION__"),
    (["-cl-std=CL3.0", "-cl-ext=-all"], "__OPENCL_VERSION__ == 300 && !defined __IMAGE_SUPPORT__"),
])
def test_what_every_driver_defines(clptx, flags, condition):
    assert holds(clptx, condition, "--", *flags)


@pytest.mark.parametrize("std", ["CL1.2", "CL2.0", "CL3.0"])
@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_defines_its_extensions_and_no_others(clptx, name, std):
    own = PRESETS[name]["extensions"]
    others = {one for preset in PRESETS.values() for one in preset["extensions"] if one.startswith("cl_")} - set(own)
    terms = [f"defined {one}" for one in own if one.startswith("cl_") or std == "CL3.0"]
    terms += [f"!defined {one}" for one in others]
    terms.append(f"__OPENCL_VERSION__ == {PRESETS[name]['opencl'].replace('.', '')}0")
    clptx.write("clptx.toml", f'device = "{name}"\nstd = "{std}"')
    source = "".join(f"#if !({term})\n#error {term}\n#endif\n" for term in terms)
    assert clptx.lint(source + "kernel void k(global float *x) { x[0] = fract(x[1], x + 2); }\n") == []


def test_other_keys_adjust_the_device_wherever_they_stand(clptx):
    clptx.write("clptx.toml", 'extensions = "+cl_khr_fp16"\ndevice = "nvidia"')
    assert holds(clptx, "cl_khr_fp16 && cl_nv_pragma_unroll && __NV_CL_C_VERSION && __NVPTX__")


def test_a_later_device_replaces_an_earlier_one(clptx):
    clptx.write("clptx.toml", 'device = "nvidia"')
    assert holds(clptx, "cl_arm_core_id && !cl_nv_pragma_unroll && !__NV_CL_C_VERSION && !__NVPTX__", "--device=mali")


def test_a_table_describes_a_device(clptx):
    clptx.write("clptx.toml", '[device]\nopencl = "2.1"\nmacros = ["ACME=7"]\nextensions = ["cl_acme_magic"]')
    assert holds(clptx, "__OPENCL_VERSION__ == 210 && ACME == 7 && cl_acme_magic && !cl_khr_fp64")


@pytest.mark.parametrize("settings, message", [
    ('device = "geforce"', "the presets are adreno, amd"),
    ("device = 0", "the name of a preset"),
    ('device = {opencl = "4"}', "a version of OpenCL"),
    ('device = {extension = []}', "no key 'extension'"),
    ('device = {macros = ["A B"]}', "'A B' is no macro"),
])
def test_a_mistake_in_a_device_is_named(clptx, settings, message):
    clptx.write("clptx.toml", settings)
    error = clptx.run("lint", clptx.write("k.cl", ""), status=2).stderr
    assert "clptx.toml:1: 'device'" in error and message in error
