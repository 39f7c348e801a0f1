"""Runs every form whose layouts `clptx doc` calls confirmed, on an sm_90 GPU.

Random matrices are dealt out to the lanes as doc's JSON says, and the results must come back where it says.
"""

import itertools
import operator
import random
import re
import struct

import pytest
from devices import listing

pytestmark = pytest.mark.skipif(not re.search(r"\bsm_90\b", listing()), reason="there is no sm_90 GPU")

SHARED_BYTES = 20 * 1024
FORMS_PER_KERNEL = 24
SHARES = 8


class Kernel:
    """PTX with its input and the output that it must give. Each thread loads and stores 64-bit words."""

    def __init__(self, threads):
        self.threads, self.lines, self.given, self.expected, self.sources = threads, [], [], [], []

    def emit(self, *lines):
        self.lines += lines

    def load(self, name, words, bits=32):
        """Declare registers, and fill register r of each thread t with words[t][r]. Return them in braces."""
        names = [f"{name}{r}" for r in range(len(words[0]))]
        for r, register in enumerate(names):
            self.emit(f".reg .b{bits} {register};", f"ld.global.b{bits} {register}, [in+{8 * len(self.given)}];")
            self.given += [own[r] for own in words]
        return "{" + ", ".join(names) + "}"

    def expect(self, name, words, source, bits=32):
        for r in range(len(words[0])):
            self.emit(f"st.global.b{bits} [out+{8 * len(self.expected)}], {name}{r};")
            self.expected += [own[r] for own in words]
            self.sources += [source] * self.threads

    def fill_shared(self, name, data, start=0):
        step = 8 * self.threads
        data = data + bytes(-len(data) % step)
        words = struct.unpack(f"<{len(data) // 8}Q", data)
        self.load(name, [words[thread::self.threads] for thread in range(self.threads)], 64)
        self.emit("bar.sync 0;", *(f"st.shared.b64 [own+{start + r * step}], {name}{r};"
                                   for r in range(len(data) // step)), "fence.proxy.async;", "bar.sync 0;")

    def text(self):
        return f""".version 8.7
.target sm_90a
.address_size 64
.visible .entry confirm(.param .u64 input, .param .u64 output) {{
.shared .align 1024 .b8 tile[{SHARED_BYTES}];
.reg .b64 in, out, base, own, thread;
.reg .b32 tid;
mov.u32 tid, %tid.x;
mul.wide.u32 thread, tid, 8;
ld.param.u64 in, [input];
ld.param.u64 out, [output];
mov.u64 base, tile;
add.u64 in, in, thread;
add.u64 out, out, thread;
add.u64 own, base, thread;
""" + "\n".join(self.lines) + "\nret;\n}\n"

    def wrong_forms(self, clptx):
        clptx.write("confirm.ptx", self.text())
        clptx.write("in.bin", struct.pack(f"<{len(self.given)}Q", *self.given))
        clptx.run("run", "confirm.ptx", "--arg", "u64:@in.bin", "--arg", f"u64:zeros:{len(self.expected)}",
                  "--global-size", self.threads, "--local-size", self.threads, "--save", "1=out.bin")
        found = struct.unpack(f"<{len(self.expected)}Q", (clptx.folder / "out.bin").read_bytes())
        return {source for source, a, b in zip(self.sources, found, self.expected) if a != b}


def encode(number, kind):
    """The bits of a small natural number."""
    if kind == "e4m3":
        return (0, 0x38, 0x40, 0x44)[number]
    letter, shift = {"f16": ("e", 0), "e5m2": ("e", 8), "bf16": ("f", 16), "tf32": ("f", 0), "f32": ("f", 0),
                     "f64": ("d", 0)}.get(kind, ("Q", 0))
    return int.from_bytes(struct.pack("<" + letter, number), "little") >> shift


def pack(elements, bits, register_bits):
    count = register_bits // bits
    return [sum(one << bits * i for i, one in enumerate(elements[first:first + count]))
            for first in range(0, len(elements), count)]


def register_bits(layout):
    return layout["bits"] * layout["elements"] // layout["registers"]


def formula(text):
    return eval(f"lambda lane, i=0: {text.replace('/', '//')}")


def copy_of_lane(layout):
    """Where several lanes have the same positions, the last note has a formula that tells them apart."""
    if layout["lanes"] * layout["elements"] == layout["rows"] * layout["columns"]:
        return [0] * layout["lanes"]
    return list(map(formula(re.search(r"lane( [/%] \d+)+", layout["notes"][-1])[0]), range(layout["lanes"])))


def deal(page, operand, matrices, kind=""):
    """The registers of each lane, from one matrix for each copy."""
    layout = page["layouts"][operand]
    row, column = formula(layout["row"]), formula(layout["column"])
    places = page["fragments"].get(operand) or [[(row(lane, i), column(lane, i)) for i in range(layout["elements"])]
                                                for lane in range(layout["lanes"])]
    return [pack([encode(matrices[copy][r][c], kind) for r, c in own], layout["bits"], register_bits(layout))
            for own, copy in zip(places, copy_of_lane(layout))]


def random_matrix(rows, columns, values):
    return [random.choices(values, k=columns) for _ in range(rows)]


def expand(stored, metadata):
    """A sparse A with its zeros."""
    group = len(stored[0]) // len(metadata[0])
    whole = [[0] * 2 * len(row) for row in stored]
    for r, c in itertools.product(range(len(stored)), range(len(stored[0]))):
        j, place = divmod(c, group)
        first, second = metadata[r][j] % 4, metadata[r][j] // 4
        kept = {1: [first // 2], 2: [first, second], 4: [2 * first, 2 * first + 1, 2 * second, 2 * second + 1]}[group]
        whole[r][2 * group * j + kept[place]] = stored[r][c]
    return whole


def describe_in_shared(kernel, name, rows, kind, bits, start):
    """Put rows of k elements in shared memory, in blocks of 8 rows by 16 bytes, and return their descriptor."""
    rows = [b"".join(word.to_bytes(16, "little") for word in pack([encode(one, kind) for one in row], bits, 128))
            for row in rows]
    blocks = [row[at:at + 16] for top in range(0, len(rows), 8) for at in range(0, len(rows[0]), 16)
              for row in rows[top:top + 8]]
    kernel.fill_shared(name + "_word", b"".join(blocks), start)
    fields = start // 16 | 128 // 16 << 16 | 8 * len(rows[0]) // 16 << 32
    kernel.emit(f".reg .b64 {name};", f"shr.u64 {name}, base, 4;", f"add.u64 {name}, {name}, {fields};")
    return name


def add_product(kernel, page, signature, selector):
    mnemonic, *names = signature.replace(",", "").replace("{!}", "").split()
    words, layouts = mnemonic.split("."), page["layouts"]
    m, n, k = map(int, re.search(r"\.m(\d+)n(\d+)k(\d+)", mnemonic).groups())
    kinds = dict(zip("dabc", [word for word in words if re.fullmatch(r"(b|t)?f\d+|[sub]\d+|e\dm\d", word)]))
    copies = range(max(copy_of_lane(layouts["d"])) + 1)
    small = range(2 if kinds["a"] == "b1" else 4)
    stored = [random_matrix(m, layouts["a"]["columns"], small) for _ in copies]
    b = [random_matrix(k, n, small) for _ in copies]
    c = [random_matrix(m, n, range(1000)) for _ in copies]
    operands = {"selector": str(selector), "scaleD": "1", "signA": "1", "signB": "1", "transA": "0", "transB": "0"}

    a = stored
    if "metadata" in layouts:
        legal = [0x4, 0xE] if kinds["a"] == "tf32" else [0x4, 0x8, 0xC, 0x9, 0xD, 0xE]
        metadata = [random_matrix(m, layouts["metadata"]["columns"], legal) for _ in range(4)]
        operands["metadata"] = kernel.load("meta", deal(page, "metadata", metadata)).strip("{}")
        a = [expand(stored[0], metadata[selector])]
    for name, matrices in (("a", stored), ("b", b), ("c", c), ("d", c)):
        if name in names:
            operands[name] = kernel.load(name, deal(page, name, matrices, kinds[name]), register_bits(layouts[name]))
    for name, rows, kind, start in (("descA", stored[0], kinds["a"], 0), ("descB", zip(*b[0]), kinds["b"], 2048)):
        if name in names:
            operands[name] = describe_in_shared(kernel, name, rows, kind, layouts["a"]["bits"], start)

    instruction = f"{mnemonic} {', '.join(operands[name] for name in names)};"
    if words[0] == "wgmma":
        instruction = (f"wgmma.fence.sync.aligned; {instruction} "
                       "wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0;")
    kernel.emit(instruction)
    product = operator.xor if "xor" in words else operator.mul
    d = [[[addend + sum(map(product, row, column)) for addend, column in zip(addends, zip(*b[copy]))]
          for row, addends in zip(a[copy], c[copy])] for copy in copies]
    kernel.expect("d", deal(page, "d", d, kinds["d"]), f"{signature} {selector}", register_bits(layouts["d"]))


def add_transfer(kernel, page, signature, _selector):
    """The lanes name the rows of shared memory in a random order."""
    mnemonic = signature.split()[0]
    order = random.sample(range(32), 32)
    memory = random_matrix(32, 8, range(1 << 16))
    kernel.fill_shared("word", b"".join(struct.pack("<8H", *row) for row in memory))
    kernel.load("place", [[16 * row] for row in order], 64)
    kernel.emit(".reg .b64 row, p;", "add.u64 row, base, place0;",
                "mov.b64 p, row;" if ".shared" in mnemonic else "cvta.shared.u64 p, row;")
    named = [memory[row] for row in order]
    if mnemonic.startswith("ldmatrix"):
        words = deal(page | {"fragments": {"r": page["fragments"]["d"]}}, "r", [named])
        kernel.emit(f"{mnemonic} {kernel.load('r', [[0] * len(own) for own in words])}, [p];")
        kernel.expect("r", words, signature)
    else:
        stored = random_matrix(page["layouts"]["r"]["rows"], 8, range(1 << 16))
        words = deal(page | {"fragments": {"r": page["fragments"]["a"]}}, "r", [stored])
        kernel.emit(f"{mnemonic} [p], {kernel.load('r', words)};", "bar.sync 0;", ".reg .b32 back<4>;",
                    "ld.shared.v4.b32 {back0, back1, back2, back3}, [row];")
        kernel.expect("back", [pack(row, 16, 32) for row in stored + named[len(stored):]], signature)


def add_transposition(kernel, page, signature, _selector):
    matrix = [random_matrix(8, 8, range(1 << 16))]
    kernel.load("a", deal(page, "a", matrix))
    kernel.emit(".reg .b32 d0;", f"{signature.split()[0]} d0, a0;")
    kernel.expect("d", deal(page, "d", matrix), signature)


FAMILIES = {"mma": add_product, "wgmma": add_product, "ldmatrix": add_transfer, "stmatrix": add_transfer,
            "movmatrix": add_transposition}


def confirmed_forms(clptx, opcode, share):
    """Yield the page, signature and sparsity selector of each run."""
    signatures = clptx.json("doc", f"ptx:{opcode}")["signatures"]
    mnemonics = sorted({signature.split()[0] for signature in signatures if ".aligned." in signature})
    for mnemonic in mnemonics[share::SHARES]:
        page = clptx.json("doc", mnemonic)
        layouts = page.get("layouts", {})
        if any(layout["confirmed"] for layout in layouts.values()):
            selectors = sorted(set(copy_of_lane(layouts["metadata"]))) if "metadata" in layouts else [0]
            yield from itertools.product([page], page["signatures"], selectors)


@pytest.mark.parametrize("opcode, share", [*itertools.product(["wgmma", "mma"], range(SHARES)),
                                           *itertools.product(["ldmatrix", "stmatrix", "movmatrix"], [None])])
def test_elements_are_where_the_layout_says(clptx, opcode, share, record_property):
    random.seed(f"{opcode} {share}")
    forms = itertools.chain(*(confirmed_forms(clptx, opcode, one) for one in range(SHARES) if share in (one, None)))
    count, wrong = 0, set()
    while batch := list(itertools.islice(forms, FORMS_PER_KERNEL)):
        kernel = Kernel(128 if opcode == "wgmma" else 32)
        for form in batch:
            kernel.emit("{")
            FAMILIES[opcode](kernel, *form)
            kernel.emit("}")
        wrong |= kernel.wrong_forms(clptx)
        count += len(batch)
    record_property("runs", count)
    assert count > 0 and sorted(wrong) == []
