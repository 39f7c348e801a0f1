"""scripts/check_modules.py, on a copy of the sources that gets one mistake."""

import shutil
import subprocess

import pytest

from conftest import ROOT


def check(root):
    return subprocess.run([ROOT / "scripts/check_modules.py", root], capture_output=True, text=True)


def test_the_sources_keep_to_their_modules():
    result = check(ROOT)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("file, text, message", [
    ("model/forms/x.h", '#include "server/lsp/lane.h"', "clptx_forms must not include server/lsp/lane.h"),
    ("server/lint/x.h", '#include "server/lsp/lane.h"', "clptx_lint must not include"),
    ("server/lsp/x.h", '#include "languages/ptx/document.h"', "clptx_lsp must not include"),
    ("server/lint/x.h", '#include "languages/opencl/document.h"', "clptx_lint must not include"),
    ("languages/ptx/syntax/x.h", '#include "languages/ptx/checks/rules.h"', "include each other"),
    ("languages/opencl/rules/x.h", '#include "languages/opencl/check.h"', "include each other"),
    ("support/x.h", '#include "tests/helpers.h"', "must not include tests/helpers.h"),
    ("server/lsp/x.h", "namespace clptx {", "is clptx::lsp, not clptx"),
    ("server/other/x.h", "", "no clptx_module() has this folder"),
])
def test_a_mistake_is_named(tmp_path, file, text, message):
    shutil.copy(ROOT / "CMakeLists.txt", tmp_path)
    for folder in ("support", "model", "docgen", "languages", "device", "server"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / file).parent.mkdir(exist_ok=True)
    (tmp_path / file).write_text(text + "\n")
    result = check(tmp_path)
    assert result.returncode == 1 and message in result.stderr
