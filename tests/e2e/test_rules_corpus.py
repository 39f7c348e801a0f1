"""Lints real kernels. docs/rules.md gives these counts, and says why each warning is true."""

import shutil
from collections import Counter
from pathlib import Path

import pytest

# clang-19 rejects these, with no flags, and also the four that need OpenCL C 2.0.
PIGLIT_REJECTED = {
    "add-different-size-vector.cl", "amdgcn-callee-saved-registers.cl", "call-clobbers-amdgcn.cl", "define-GENTYPE.cl",
    "include-directories.cl", "increment-float.cl", "macro-definitions-with-values.cl", "macro-definitions.cl",
    "mixed-macro-definitions.cl",
}
PIGLIT_NEWER = {"doc_program.cl", "load-hi16-generic.cl", "load-lo16-generic.cl", "store-hi16-generic.cl"}


def lint(clptx, *arguments):
    return clptx.json("lint", "--min-severity", "hint", *arguments, status=(0, 1))


def count(findings):
    return Counter(finding["rule"] for finding in findings)


def files_with(findings, key, value):
    return {Path(finding["file"]).name for finding in findings if finding[key] == value}


def test_darktable_gets_hints_alone(clptx, corpus):
    assert count(lint(clptx, corpus / "darktable")) == {"fp-contraction": 21, "manual-fract": 5, "truncating-cast": 4}


def test_every_40th_hashcat_kernel_is_clean(clptx, corpus):
    kernels = sorted((corpus / "hashcat").glob("m*.cl"))[::40]
    assert len(kernels) == 30
    flags = (corpus / "hashcat.flags").read_text().splitlines()
    for kernel in kernels:
        assert lint(clptx, kernel, "--", *flags) == []


def test_piglit_gets_clangs_verdicts(clptx, corpus):
    # With a flag, a name that the test's own options would define is an error, as it is for Clang.
    findings = lint(clptx, *(corpus / "piglit").rglob("*.cl"), "--", "-DANY")
    assert files_with(findings, "severity", "error") == PIGLIT_REJECTED
    assert files_with(findings, "rule", "language-version") == PIGLIT_NEWER
    assert count(findings) == {"compile-error": 14, "compile-warning": 86, "double-promotion": 11,
                               "redundant-rounding": 1, "language-version": 4, "unpaired-rtn": 2,
                               "uninitialised-read": 4}


@pytest.mark.parametrize("project", ["darktable", "piglit"])
def test_every_fix_compiles_under_the_version_that_the_file_had(clptx, corpus, project):
    folder = shutil.copytree(corpus / project, clptx.folder / project, ignore=shutil.ignore_patterns("lib", "bin"))
    texts = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    clptx.run("lint", "--min-severity", "hint", "--fix", "--unsafe-fixes", folder, "--", "-DANY", status=(0, 1))
    changed = [path for path, text in texts.items() if path.read_bytes() != text]
    assert changed
    # A header is checked through its kernels.
    checked = changed if all(path.suffix == ".cl" for path in changed) else [folder]
    rejected = files_with(lint(clptx, *checked, "--", "-cl-std=CL1.2"), "severity", "error")
    assert {name for name in rejected if not name.endswith(".inc")} <= (PIGLIT_REJECTED | PIGLIT_NEWER)
