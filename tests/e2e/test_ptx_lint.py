"""`clptx lint` on .ptx files. tests/languages/ptx/ covers the checks one by one."""

import pytest

SOURCE = """\
.version 8.0
.target sm_75
.address_size 64
.func (.reg .s32 n) f(.reg .f32 x) {
\tcvt.rz.s32.f32 n, x;
\tsqrt.f32 x, x;
\tret;
}
"""


def test_findings_stand_on_the_modifier(clptx):
    clptx.write("a.ptx", SOURCE)
    found = clptx.json("lint", "a.ptx", status=1)
    assert [(f["rule"], f["line"], f["column"], f["end_column"]) for f in found] == [
        ("ptx-rounding", 5, 5, 8), ("ptx-rounding", 6, 2, 10)]


def test_fix_chooses_no_rounding_unless_asked(clptx):
    path = clptx.write("a.ptx", SOURCE)
    clptx.run("lint", "--fix", "a.ptx", status=1)
    assert path.read_text() == SOURCE.replace(".rz.", ".rzi.")
    clptx.run("lint", "--fix", "--unsafe-fixes", "a.ptx")
    assert "sqrt.rn.f32" in path.read_text()


def test_the_file_s_own_target_wins_over_arch(clptx):
    clptx.write("a.ptx", SOURCE.replace(".rz.", ".rzi.").replace("sqrt.", "tanh.approx."))
    assert clptx.json("lint", "--arch", "sm_70", "a.ptx") == []


def test_what_nvcc_writes_is_clean(clptx, corpus):
    if not (corpus / "ptx").exists():
        pytest.skip("the corpus has no PTX; scripts/corpus needs nvcc for that")
    files = sorted((corpus / "ptx").glob("*.ptx"))
    assert files
    assert clptx.json("lint", *files) == []
