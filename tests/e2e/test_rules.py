"""Runs the marked-up sources in tests/rules, and the examples on the rules' pages.

tests/rules/NAME.cl or NAME.cu tests the rule NAME, one case to a line. A first line `// flags: ...` gives flags.
A line that ends in `// finds` must get one finding of the rule, and any other line none; `// silent` marks the
lines that are there to show that. After `finds` may come the text that is flagged, and then, each after ` | `:

    says TEXT    the message holds TEXT
    note TEXT    a note points at exactly TEXT
    fix TEXT     some fix leaves TEXT on the line
    safe, unsafe, no fix
"""

import shlex
import shutil
from xml.etree import ElementTree

import pytest
from conftest import ROOT

CASES = sorted((ROOT / "tests/rules").glob("*.c[lu]"))
PAGES = sorted((ROOT / "specs/rules").glob("*.xml"))
SUFFIXES = {"opencl": ".cl", "ptx": ".ptx", "cuda": ".cu"}
FACTS = "{urn:clptx:facts:1}"
# Raised for a file that cannot be read at all, so no listing shows it.
WITHOUT_EXAMPLE = {"analysis-failed"}
each_case = pytest.mark.parametrize("case", CASES, ids=lambda path: path.stem)


def lint_case(clptx, case, source):
    for header in (ROOT / "tests/rules").glob("*.h"):
        shutil.copy(header, clptx.folder)
    flags = source.splitlines()[0].partition("// flags: ")[2].split()
    clptx.write("kernel" + case.suffix, source)
    return clptx.json("lint", "--min-severity", "hint", "kernel" + case.suffix, "--", *flags, status=(0, 1))


def offset(source, line, column):
    return sum(map(len, source.splitlines(keepends=True)[:line - 1])) + column - 1


def bounds(source, place):
    return offset(source, place["line"], place["column"]), offset(source, place["end_line"], place["end_column"])


def text_at(source, place):
    return source[slice(*bounds(source, place))]


def apply_fixes(source, fixes):
    edits = {(*bounds(source, edit), edit["text"]) for fix in fixes for edit in fix["edits"]}
    for begin, end, text in sorted(edits, reverse=True):
        source = source[:begin] + text + source[end:]
    return source


def holds(condition, finding, source):
    word, _, text = condition.partition(" ")
    fixes = finding["fixes"]
    if word == "says":
        return text in finding["message"]
    if word == "note":
        return text in [text_at(source, note) for note in finding["notes"]]
    if word == "fix":
        lines = [apply_fixes(source, [fix]).splitlines()[finding["line"] - 1] for fix in fixes]
        return any(text in line.partition("//")[0] for line in lines)
    return {"safe": [True], "unsafe": [False], "no fix": []}[condition] == [fix["safe"] for fix in fixes[:1]]


def needs_newer_version(findings):
    return any(finding["rule"] == "language-version" for finding in findings)


def faults(line, findings, source):
    _, is_marked, mark = line.partition("// finds")
    if len(findings) != bool(is_marked):
        yield f"{line.strip()}: got {[finding['message'] for finding in findings]}"
    elif findings:
        flagged, *conditions = mark.split(" | ")
        if flagged.strip() not in ("", text_at(source, findings[0])):
            yield f"{line.strip()}: flags {text_at(source, findings[0])}"
        for condition in conditions:
            if not holds(condition, findings[0], source):
                yield f"{line.strip()}: not '{condition}' in {findings[0]}"


@each_case
def test_a_rule_finds_what_is_marked_and_nothing_else(clptx, case):
    source = case.read_text()
    findings = lint_case(clptx, case, source)
    own = [finding for finding in findings if finding["rule"] == case.stem]
    found = [fault for number, line in enumerate(source.splitlines(), 1)
             for fault in faults(line, [finding for finding in own if finding["line"] == number], source)]
    assert not found, "\n".join(found)
    assert source.count("// silent") >= source.count("// finds") > 0
    # Silence means nothing in code that does not compile.
    if case.stem != "compile-error":
        assert [finding for finding in findings if finding["severity"] == "error" and finding not in own] == []


@each_case
def test_every_fix_compiles_and_clears_its_finding(clptx, case):
    source = case.read_text()
    findings = lint_case(clptx, case, source)
    own = [finding for finding in findings if finding["rule"] == case.stem and finding["fixes"]]
    for choice in range(max((len(finding["fixes"]) for finding in own), default=0)):
        fixed = [finding for finding in own if choice < len(finding["fixes"])]
        # Each line is numbered first, since a fix may add lines.
        numbered = "".join(f"{line} @{number}\n" if "//" in line and number > 1 else line + "\n"
                           for number, line in enumerate(source.splitlines(), 1))
        repaired = apply_fixes(numbered, [finding["fixes"][choice] for finding in fixed])
        after = lint_case(clptx, case, repaired)
        left = [(repaired.splitlines()[finding["line"] - 1], finding) for finding in after
                if finding["rule"] == case.stem or finding["severity"] == "error"]
        # With no version set, code that 1.2 rejects is read as 3.0.
        assert needs_newer_version(findings) or not needs_newer_version(after)
        unfixed = {str(finding["line"]) for finding in findings} - {str(finding["line"]) for finding in fixed}
        assert [(line, finding["message"]) for line, finding in left if line.rpartition("@")[2] not in unfixed] == []


def test_every_rule_has_a_page_and_every_page_a_rule(clptx):
    assert sorted(rule["name"] for rule in clptx.json("rule")) == sorted(page.stem for page in PAGES)


def lint_listing(clptx, listing):
    name = "example" + SUFFIXES[listing.get("language")]
    clptx.write(name, listing.text.strip() + "\n")
    options = shlex.split(listing.get(FACTS + "options", ""))
    flags = shlex.split(listing.get(FACTS + "flags", ""))
    findings = clptx.json("lint", "--min-severity", "hint", *options, name, "--", *flags, status=(0, 1))
    return [finding["rule"] for finding in findings]


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.stem)
def test_a_page_shows_the_fault_and_a_clean_repair(clptx, page):
    sections = {section.get("id"): section for section in ElementTree.parse(page).iter("refsect1")}
    assert {"description", "exceptions"} <= set(sections)
    if page.stem in WITHOUT_EXAMPLE:
        return
    bad, good = (list(sections[name].iter("programlisting")) for name in ("bad", "good"))
    assert bad and good
    for listing in bad:
        assert page.stem in lint_listing(clptx, listing)
    for listing in good:
        assert lint_listing(clptx, listing) == []


def test_every_opencl_rule_has_cases():
    in_rules_folder = {path.stem.replace("_", "-") for path in (ROOT / "languages/opencl/rules").glob("*.cpp")}
    assert in_rules_folder & {page.stem for page in PAGES} == {case.stem for case in CASES if case.suffix == ".cl"}


@pytest.mark.parametrize(("rule", "line", "flags", "is_found"), [
    ("finite-math-test", "isnan(x)", "", False),
    ("finite-math-test", "isnan(x)", "-cl-unsafe-math-optimizations", False),
    ("finite-math-test", "isnan(x)", "-cl-fast-relaxed-math", True),
    ("finite-math-test", "x == INFINITY", "-cl-fast-relaxed-math", True),
    ("flushed-constant", "x + 1e-40f", "", False),
    ("flushed-constant", "x + 1e-40f", "-cl-finite-math-only", False),
    ("flushed-constant", "x + 1e-40f", "-cl-fast-relaxed-math", True),
    ("double-promotion", "x * 0.1", "-cl-single-precision-constant", False),
    ("double-promotion", "x * 0.1", "-cl-std=CLC++", True),
    ("fp-contraction", "x * x - p[1] * p[1]", "-ffp-contract=off", False),
    ("fp-contraction", "x * x - p[1] * p[1]", "-cl-std=CL3.0", True),
])
def test_rules_follow_the_build_options(clptx, rule, line, flags, is_found):
    findings = clptx.lint(f"kernel void k(global float *p, float x) {{ p[0] = {line}; }}\n", "--", *flags.split())
    assert [finding["rule"] for finding in findings] == [rule] * is_found


def test_a_variable_that_is_bound_to_a_reference_has_no_known_value(clptx):
    source = """
        void set(float &value);
        float passed() { float k = -1.0f; set(k); return native_log(k); }
        float aliased(float x) { float k = -1.0f; float &same = k; same = x; return native_log(k); }
        float known() { float k = -1.0f; return native_log(k); }
    """
    assert [finding["line"] for finding in clptx.lint(source, "--", "-cl-std=CLC++")] == [5]


def test_each_use_of_a_builtin_sees_the_overloads_of_its_own_place(clptx):
    source = """
        float first(float x) { return step(x, x) + bit_reverse(1); }
        int hidden(int step) { return step + 1; }
        float wrong(float x) { return step(x); }
        #define cl_khr_extended_bit_ops 1
        int enabled(void) { return bit_reverse(1); }
    """
    findings = clptx.lint(source, "--", "-cl-std=CL2.0", "-cl-ext=-cl_khr_extended_bit_ops")
    assert [finding["line"] for finding in findings] == [2, 4]


def test_included_helpers_are_checked(clptx):
    clptx.write("helpers.h", "int tiles(int n) { return convert_int_rtp(n / 8); }\n")
    findings = clptx.lint('#include "helpers.h"\n')
    assert [(finding["file"], finding["rule"]) for finding in findings] == [("helpers.h", "redundant-rounding")]


def test_fixes_keep_a_files_line_ends(clptx):
    source = b"\xef\xbb\xbfkernel void k(global float *p) {\r\n\tp[0] = p[1] * p[2] - p[3] * p[4];\r\n}"
    path = clptx.write("kernel.cl", source)
    clptx.run("lint", "--min-severity", "hint", "--fix", "--unsafe-fixes", path)
    assert path.read_bytes() == source.replace(b"{", b"{\r\n#pragma OPENCL FP_CONTRACT OFF")


def test_a_long_chain_of_operators_or_variables_is_checked(clptx):
    copies = "".join(f"float4 v{i + 1} = v{i} + v{i};\n" for i in range(3000))
    chain = " + ".join(["x * 0.5"] * 3000)
    findings = clptx.lint(f"kernel void k(global float *p, float x, float4 v0) {{\n{copies}"
                          f"p[0] = {chain};\np[1] = any(v3000 > 0) + convert_uchar(v3000.x);\n}}\n")
    assert [finding["rule"] for finding in findings] == ["double-promotion", "unsaturated-conversion"]


def test_rule_explains_one_rule_and_names_the_nearest_to_a_slip(clptx):
    assert "vstore_half((float)in[i], i, out);" in clptx.run("rule", "double-rounding").stdout
    assert "double-rounding" in clptx.run("rule", "double-roundin", status=1).stderr
