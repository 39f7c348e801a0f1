"""What the tests of the real editors share."""

import os
import shutil
from collections import namedtuple

import pytest
from conftest import PROGRAM

Sample = namedtuple("Sample", "example right meaning prefix offered wrong")

# In each example: a word, a part of its hover, a start of it that has another completion, and a mistake for it.
SAMPLES = [
    Sample("half_storage.cl", "vstorea_half4_rtz", "toward zero", "vstorea_half4_r", "vstorea_half4_rtn",
           "vstorea_half4_rz"),
    Sample("two_sum.ptx", "sub.rn.f32", "nearest", "sub.r", "rz", "sub.rni.f32"),
    Sample("inline_ptx.cu", "add.rp.f32", "positive infinity", "add.r", "rz", "add.rpi.f32"),
]


def find_editor(name):
    found = shutil.which(name, path=f"{PROGRAM.parents[1] / 'editors' / 'bin'}:{os.environ['PATH']}")
    if not found:
        pytest.skip(f"{name} is not installed; scripts/install-editors brings it")
    return found


# Each has a builtin to hover over, and the mistake `missing`.
KERNEL = "kernel void k(global int *n) {\n  n[0] = convert_int_rtn(1.5f);\n  n[1] = missing + 1;\n}"
HOSTS = {"host.py": f'é = 1\nSOURCE = """\n{KERNEL}"""\n', "host.cpp": f'auto source = R"(\n{KERNEL})";\n'}
