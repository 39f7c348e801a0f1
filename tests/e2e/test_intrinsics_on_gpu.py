"""Compiles every CUDA intrinsic that `eval --model` computes with nvcc, and compares the two on an sm_90 GPU.

With CLPTX_RECORD set to a file, it adds what the GPU gave to that, as tests/device/verify/recording_test.cpp reads it.
"""

import concurrent.futures
import itertools
import json
import os
import random
import re
import struct
import subprocess
import xml.etree.ElementTree as ElementTree

import pytest
from conftest import ROOT
from devices import listing

pytestmark = pytest.mark.skipif(not re.search(r"\bsm_90\b", listing()), reason="there is no sm_90 GPU")

ROWS = 8
ENUMERATORS = {"__nv_saturation_t": ["__NV_SATFINITE", "__NV_NOSAT"],
               "cudaRoundMode": ["cudaRoundZero", "cudaRoundPosInf"],
               "__nv_fp8_interpretation_t": ["__NV_E4M3", "__NV_E5M2"]}
# The letter of an element for `struct`, where y is a bfloat16, and the count of elements.
TYPES = {"bool": "B1", "signed char": "b1", "unsigned char": "B1", "short": "h1", "unsigned short": "H1", "int": "i1",
         "unsigned int": "I1", "long long": "q1", "unsigned long long": "Q1", "char4": "b4", "uchar4": "B4",
         "short2": "h2", "ushort2": "H2", "float": "f1", "float2": "f2", "double": "d1", "__half": "e1",
         "__half_raw": "e1", "__half2": "e2", "__half2_raw": "e2", "__nv_bfloat16": "y1", "__nv_bfloat16_raw": "y1",
         "__nv_bfloat162": "y2", "__nv_bfloat162_raw": "y2", "__nv_fp8_storage_t": "B1", "__nv_fp8x2_storage_t": "H1"}
FROM_BITS = {"e": "__ushort_as_half", "y": "__ushort_as_bfloat16", "f": "__uint_as_float", "d": "__longlong_as_double"}
PAIR = {"e": "make_half2", "y": "make_bfloat162", "f": "make_float2"}
LANDMARKS = [0, 1, 0.5, 2.5, 448, 464, 480, 57344, 61440, 2 ** -127, 2 ** -10, float("inf"), float("nan")]


def size(letter):
    return 2 if letter == "y" else struct.calcsize(letter)


def random_element(letter):
    bits = 8 * size(letter)
    if random.random() < 0.3:
        return random.getrandbits(bits)
    if letter not in FROM_BITS:
        edge = (1 << bits - 1) - random.randrange(2)
        return random.choice([random.randrange(34), edge, 0x807f7f80, -1]) % (1 << bits)
    value = random.choice([random.choice(LANDMARKS), random.uniform(0, 4)]) * random.choice([1, 1, -1])
    packed = struct.pack("f", value)[2:] if letter == "y" else struct.pack(letter, value)
    return (int.from_bytes(packed, "little") + random.choice([0, 0, 0, 1, -1])) % (1 << bits)


def random_argument(c_type):
    """Its text for eval, and its bits."""
    letter, count = TYPES[c_type]
    elements = [random_element(letter) for _ in range(int(count))]
    texts = [f"{FROM_BITS[letter]}({one:#x})" if letter in FROM_BITS else f"{one:#x}" for one in elements]
    if c_type in ("int", "long long"):
        texts = [str(struct.unpack(letter, elements[0].to_bytes(size(letter), "little"))[0])]
    elif letter in "bh":
        texts = [f"-{-one % (1 << 8 * size(letter))}" if one >> 8 * size(letter) - 1 else str(one) for one in elements]
    elif c_type == "unsigned int":
        texts[0] += "u"
    text = ", ".join(texts)
    if count != "1":
        text = f"{PAIR[letter]}({text})" if letter in PAIR else f"{{{text}}}"
    return text, sum(one << 8 * size(letter) * i for i, one in enumerate(elements))


def overloads():
    """Yield the result type, name, parameter types and enumerators of each call that the pages allow."""
    for page in sorted((ROOT / "specs/cuda").glob("*.xml")):
        for synopsis in re.findall(r"<synopsis.*?</synopsis>", page.read_text(), re.S):
            text = "".join(ElementTree.fromstring(synopsis.replace("x:", "").replace(">mode<", ">@<")).itertext())
            for result, name, listed in re.findall(r"(\w[\w ]*) ([\w@]+)\((.*?)\);", " ".join(text.split())):
                types = [one.rpartition(" ")[0] + "*" * ("*" in one) for one in listed.split(", ")]
                numbers = [one for one in types if one not in ENUMERATORS]
                if "warp" in page.name or page.name == "float2-arithmetic.xml" or not {result, *numbers} <= set(TYPES):
                    continue
                modes = ["_rn", "_rz", "_ru", "_rd"] if "@" in name else [""]
                choices = [ENUMERATORS[one] for one in types if one in ENUMERATORS]
                for mode, *words in itertools.product(modes, *choices):
                    yield result, name.replace("@", mode), numbers, words


def kernel_and_calls():
    """CUDA in which thread r makes call r of each overload, its input, and each call's text and result type."""
    random.seed(1)
    lines, words, calls = [], [], []
    for result, name, types, enumerators in overloads():
        loads = [f"*({one} *)(row + {len(words) + i})" for i, one in enumerate(types)]
        lines.append(f"*({result} *)(row + {len(words) + 3}) = {name}({', '.join(loads + enumerators)});")
        for _ in range(ROWS):
            texts, bits = zip(*map(random_argument, types))
            calls.append((f"{name}({', '.join([*texts, *enumerators])})", result))
            words += [*bits, 0, 0, 0][:4]
    source = """#include <cuda_fp8.h>
extern "C" __global__ void calls(unsigned long long *words) {
unsigned long long *row = words + 4 * threadIdx.x;
""" + "\n".join(lines) + "\n}\n"
    return source, words, calls


def result_bits(word, c_type):
    letter, count = "B2" if c_type == "__nv_fp8x2_storage_t" else TYPES[c_type]
    bits = 8 * size(letter)
    return [f"{word >> bits * i & (1 << bits) - 1:#0{2 + bits // 4}x}" for i in range(int(count))]


@pytest.mark.usefixtures("cuda_headers")
def test_the_model_gives_what_nvcc_and_the_gpu_do(clptx):
    source, words, calls = kernel_and_calls()
    clptx.write("calls.cu", source)
    clptx.write("in.bin", struct.pack(f"<{len(words)}Q", *words))
    subprocess.run(["nvcc", "-arch=sm_90", "-ptx", "calls.cu"], cwd=clptx.folder, check=True)
    clptx.run("run", "calls.ptx", "--arg", "u64:@in.bin", "--global-size", ROWS, "--local-size", ROWS,
              "--save", "0=out.bin")
    results = struct.unpack(f"<{len(words)}Q", (clptx.folder / "out.bin").read_bytes())[3::4]
    found = {text: result_bits(word, c_type) for (text, c_type), word in zip(calls, results)}
    if os.environ.get("CLPTX_RECORD"):
        with open(os.environ["CLPTX_RECORD"], "a") as recording:
            recording.writelines(f"{text} = {' '.join(bits)}\n" for text, bits in found.items())

    def agrees(text):
        """Nothing where the model refuses, or notes that PTX leaves a choice."""
        output = clptx.run("eval", "--model", "sm_90a", "--output-format", "json", text, status=(0, 2)).stdout
        result = json.loads(output or '{"notes": []}')
        return None if "notes" in result else result["bits"] in (found[text], *found[text][:1])

    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        verdicts = dict(zip(found, pool.map(agrees, found)))
    assert [text for text, verdict in verdicts.items() if verdict is False] == []
    assert list(verdicts.values()).count(True) > 0.75 * len(verdicts)
