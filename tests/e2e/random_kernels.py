"""Small random kernels, each as C and as a plain interpreter runs it. The C is both OpenCL C and, with macros, CUDA."""

import itertools
from collections import defaultdict

ITEMS = 64
CELLS = 128
INDICES = ["id", "63 - id", "id ^ 1", "id ^ 32", "id + 64", "2 * id", "2 * id + 1", "id >> 1", "0", "id + i", "id + 1"]
CONDITIONS = ["id < 16", "id == 0", "id % 2 == 0", "id >= 32", "id < 64", "i == 1", "id < i", "id > 70"]
COUNTS = ["2", "3", "1 + id % 2"]


def statements(random, depth=0):
    """Yield tuples. The first element of each is its kind."""
    for _ in range(random.randint(2, 5) if depth == 0 else random.randint(1, 2)):
        kind = random.choices(["write", "read", "barrier", "if", "for"], [3, 3, 4, 2 - depth, depth == 0])[0]
        if kind in ("if", "for"):
            yield kind, random.choice(CONDITIONS if kind == "if" else COUNTS), list(statements(random, depth + 1))
        else:
            yield kind, random.choice(INDICES), None


class Kernel:
    def __init__(self, random, name, lines):
        """Add the kernel's text to `lines`, with one statement to a line."""
        self.lines, self.first = lines, len(lines) + 1
        lines += [f"KERNEL({name}) {{", f"LOCAL int t[{CELLS}]; const int id = ID; int i = 0, sum = 0;",
                  "t[id] = 0; t[id + 64] = 0; BARRIER;"]
        self.body = self.write(list(statements(random)))
        lines.append("out[id] = sum; }")
        self.last = len(lines)

    def write(self, body):
        numbered = []
        for kind, text, inner in body:
            line = len(self.lines) + 1
            self.lines.append({"write": f"t[{text}] = 1000 * id + 10 * {line} + i;", "read": f"sum += t[{text}];",
                               "barrier": "BARRIER;", "if": f"if ({text}) {{",
                               "for": f"for (int i = 0; i < {text}; i++) {{"}[kind])
            numbered.append((kind, text, inner and self.write(inner), line))
            self.lines += ["}"] if inner else []
        return numbered

    def events(self, body, item, i=0):
        for kind, text, inner, line in body:
            value = eval(text, {"id": item, "i": i})
            if kind == "if":
                yield from self.events(inner, item, i) if value else ()
            elif kind == "for":
                for count in range(value):
                    yield from self.events(inner, item, count)
            else:
                yield kind, line, (i if kind == "barrier" else value)

    def faults(self):
        """The lines of the barriers that only some reach, and of the accesses that race."""
        runs = [list(self.events(self.body, item)) for item in range(ITEMS)]
        met = [{event for event in run if event[0] == "barrier"} for run in runs]
        divergent = set.union(*met) - set.intersection(*met)
        uses = defaultdict(list)
        for item, run in enumerate(runs):
            phase = 0
            for event in run:
                if event[0] != "barrier":
                    uses[phase, event[2]].append((item, *event[:2]))
                phase += event[0] == "barrier" and event not in divergent
        racing = {one[2] for same in uses.values() for one, other in itertools.permutations(same, 2)
                  if one[0] != other[0] and "write" in (one[1], other[1])}
        return {"divergent-barrier": {line for _, line, _ in divergent}, "data-race": racing}
