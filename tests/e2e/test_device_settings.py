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


def test_the_settings_of_an_installed_device_describe_it(clptx):
    listed = clptx.run("devices", "--settings", status=(0, 2))
    if listed.returncode != 0:
        pytest.skip("there is no OpenCL device")
    device = tomllib.loads(listed.stdout)["device"]
    clptx.write("clptx.toml", 'std = "CL1.2"\n' + listed.stdout)
    for macro in "cl_khr_fp64", "cl_khr_int64_base_atomics", "cl_intel_subgroups", "__IMAGE_SUPPORT__":
        clptx.write("probe.h", f"#ifdef {macro}\n#define HAS 1\n#else\n#define HAS 0\n#endif\n")
        assert holds(clptx, f"defined {macro} == {clptx.json('eval', '--include', 'probe.h', 'HAS')['value']}")
    assert holds(clptx, f"__OPENCL_VERSION__ == {device['opencl'].replace('.', '')}0")


CORE_IN_3_1 = """kernel void k(global uint *x, global char *c) {
  x[0] = sub_group_rotate(bit_reverse(x[1]), 1) + dot_4x8packed_uu_uint(x[2], x[3]) + get_sub_group_id();
  c[0] = sub_group_reduce_add(sub_group_shuffle_up(sub_group_shuffle(c[1], 0), 1));
  printf("%zu %td", sizeof *x, x - x);
}
"""


def test_opencl_c_3_1_has_its_core_on_any_device(clptx):
    assert holds(clptx, "__OPENCL_C_VERSION__ == 310 && CL_VERSION_3_1 == 310", "--", "-cl-std=CL3.1")
    assert holds(clptx, "__OPENCL_C_VERSION__ == 300 && !defined CL_VERSION_3_1", "--", "-cl-std=CL3.0")
    clptx.write("clptx.toml", 'std = "3.1"\nextensions = ["-all", "+__opencl_c_int64"]')
    assert clptx.lint(CORE_IN_3_1) == []
    assert {finding["rule"] for finding in clptx.lint(CORE_IN_3_1, "--", "-cl-std=CL3.0")} == {"builtin-unavailable"}
    [finding] = clptx.lint("uint4 f(void) { return sub_group_ballot(1); }")
    assert "cl_khr_subgroup_ballot" in finding["message"]


def test_pages_say_what_3_1_makes_core(clptx):
    assert "core in OpenCL C 3.1" in " ".join(clptx.run("doc", "sub_group_shuffle").stdout.split())
    assert "core in OpenCL C 3.1" not in " ".join(clptx.run("doc", "sub_group_ballot").stdout.split())
    old, new = (clptx.json("doc", "sin", "--std", version)["signatures"] for version in ("CL3.0", "CL3.1"))
    assert old == new


@pytest.mark.parametrize("expression, extension", [
    ("work_group_reduce_mul(x[1])", "cl_khr_work_group_uniform_arithmetic"),
    ("CLK_UNORM_INT10X6_EXT", "cl_ext_image_unsigned_10x6_12x4_14x2"),
    ("intel_sub_group_block_read_uc16((global uchar *)x).sf", "cl_intel_subgroups_char"),
    ("arm_dot_acc((char4)1, (char4)2, x[1])", "cl_arm_integer_dot_product_accumulate_int8"),
    ("(img_fence(cache_target_L1_img), 0)", "cl_img_memory_management"),
])
def test_a_name_that_clang_lacks_needs_a_device_that_may_have_it(clptx, expression, extension):
    source = f"kernel void k(global int *x) {{ x[0] = {expression}; }}\n"
    clptx.write("clptx.toml", 'std = "CL3.0"')
    assert clptx.lint(source) == []
    finding = clptx.lint(source, "--device", "nvidia")[0]
    assert finding["rule"] == "builtin-unavailable" and extension in finding["message"]
    assert clptx.lint(source, "--device", "nvidia", "--", f"-cl-ext=+{extension}") == []


@pytest.mark.parametrize("statement", ["work_group_reduce_xor((float2)1)", "atomic_inc(x[0])", "arm_dot(x, x)"])
def test_the_arguments_of_such_a_function_are_checked(clptx, statement):
    [finding] = clptx.lint(f"kernel void k(global int *x) {{ {statement}; }}\n", "--", "-cl-std=CL3.0")
    assert finding["severity"] == "error" and "no matching" in finding["message"]


def test_a_pragma_brings_the_types_of_its_extension(clptx):
    pragma = "#pragma OPENCL EXTENSION cl_qcom_extra_vector_types: enable\n"
    use = "float f(void) { float32 v = (float32)(0); v.hi.lo += 1; return v.s0 + v.sv; }\n"
    clptx.write("clptx.toml", 'unknown-names = "error"')
    assert clptx.lint(pragma + use) == []
    assert "float32" in clptx.lint(f"#if 0\n{pragma}#endif\n{use}")[0]["message"]
    assert "illegal vector component" in clptx.lint(pragma + use.replace("sv", "s_"))[0]["message"]


BY_VENDOR = """#ifdef cl_intel_required_subgroup_size
#define LANES 16
#elif defined(cl_qcom_reqd_sub_group_size)
#define LANES 64
#endif
kernel void k(global int *x) {
  int part[LANES];
  x[0] = sizeof part;
}
"""


def assumed_extensions(findings):
    assert all(finding["severity"] == "hint" for finding in findings), findings
    return [finding["message"].split("'")[1] for finding in findings if "device is assumed" in finding["message"]]


@pytest.mark.parametrize("settings", ["", 'flags = "-DN=1"'])
@pytest.mark.parametrize("source, assumed", [
    (BY_VENDOR, ["cl_intel_required_subgroup_size"]),
    (BY_VENDOR.replace("#define LANES 16\n", ""), ["cl_qcom_reqd_sub_group_size"]),
    (BY_VENDOR.replace("#endif", "#else\n#define LANES 1\n#endif"), []),
    ("#ifndef cl_acme_magic\n#error unsupported\n#endif\n", ["cl_acme_magic"]),
    ("#if defined(cl_img_swap_ops)\n#else\n#error unsupported\n#endif\n", ["cl_img_swap_ops"]),
])
def test_code_that_needs_some_vendor_is_read_for_the_first_that_serves(clptx, settings, source, assumed):
    clptx.write("clptx.toml", settings)
    findings = clptx.lint(source)
    assert assumed_extensions(findings) == assumed and len(findings) == len(assumed)


def test_no_vendor_is_assumed_against_the_settings(clptx):
    clptx.write("clptx.toml", 'unknown-names = "error"')
    assert clptx.lint(BY_VENDOR, "--device", "adreno") == []
    assert "'LANES'" in clptx.lint(BY_VENDOR, "--device", "nvidia")[0]["message"]
    findings = clptx.lint(BY_VENDOR, "--", "-cl-ext=-cl_intel_required_subgroup_size")
    assert assumed_extensions(findings) == ["cl_qcom_reqd_sub_group_size"]


@pytest.mark.parametrize("source, line", [
    ("#ifdef cl_intel_required_subgroup_size\n#else\nint f(void) { return sin(); }\n#endif\n", 3),
    ("#ifdef cl_arm_core_id\nint f(int n) { return n; }\n#else\nint f(int count) { return n; }\n#endif\n", 4),
    (BY_VENDOR.replace("sizeof part", "sin()"), 8),
])
def test_a_vendors_branch_hides_no_mistake(clptx, source, line):
    clptx.write("clptx.toml", 'unknown-names = "error"')
    assert [finding["line"] for finding in clptx.lint(source) if finding["severity"] == "error"] == [line]


def test_each_vendor_can_be_a_configuration(clptx):
    clptx.write("clptx.toml", "".join(f'[[configuration]]\nname = "{name}"\ndevice = "{name}"\n'
                                      for name in ("intel", "adreno")))
    [finding] = clptx.lint(BY_VENDOR.replace("LANES 64", "LANES -1"))
    assert finding["configurations"] == ["adreno"]
