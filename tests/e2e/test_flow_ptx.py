"""The rules of the flow analysis on PTX. Each case is the body of a kernel, in which `!` marks the finding."""

import pytest

START = """.version 8.0
.target sm_90a
.address_size 64
.shared .align 128 .b32 tile[128];
.func (.param .b32 out) twice(.param .b32 in) {
  .reg .b32 x; ld.param.b32 x, [in]; add.u32 x, x, x; st.param.b32 [out], x; ret;
}
.visible .entry k(.param .u64 buffer, .param .u32 count) .reqntid 128 {
  .reg .b32 id, n, v, w, own, other; .reg .b64 g, wide, desc; .reg .pred p; .reg .f32 d<4>;
  mov.u32 id, %tid.x; ld.param.u32 n, [count]; ld.param.u64 g, [buffer]; mad.wide.u32 g, id, 16, g;
  mov.u32 own, tile; mad.lo.u32 own, id, 4, own; xor.b32 v, id, 64; mov.u32 other, tile; mad.lo.u32 other, v, 4, other;
  mov.u64 desc, tile; shr.u64 desc, desc, 4;
"""
WRITE, READ = "st.shared.u32 [own], id;", "ld.shared.u32 v, [other];"
COPY = "cp.async.ca.shared.global [own], [g], 4; cp.async.commit_group;"
BULK = "cp.async.bulk.global.shared::cta.bulk_group [g], [tile], 64;"
MULTIPLY = "wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 {d0, d1, d2, d3}, desc, desc, 1, 1, 1, 0, 0;"
FENCE, COMMIT, WAIT = "wgmma.fence.sync.aligned;", "wgmma.commit_group.sync.aligned;", "wgmma.wait_group.sync.aligned"
LOAD_MATRIX = "ldmatrix.sync.aligned.m8n8.x1.shared.b16 {v}, [tile];"
CALL = "{ .param .b32 a, r; st.param.b32 [a], id; call (r), twice, (a); ld.param.b32 v, [r]; }"
INDEX = "mov.u32 w, tile; mad.lo.u32 w, v, 4, w;"

FOUND = [
    ("data-race", f"{WRITE} !{READ}"),
    ("data-race", f"{WRITE} bar.warp.sync -1; !{READ}"),
    ("data-race", f"{WRITE} membar.cta; !{READ}"),
    ("data-race", f"{COPY} bar.sync 0; cp.async.wait_group 0; !{READ}"),
    ("data-race", f"shfl.sync.idx.b32 v, id, 0, 31, -1; {INDEX} !st.shared.u32 [w], id;"),
    ("divergent-barrier", "setp.lt.u32 p, id, 16; !@p bar.sync 0;"),
    ("divergent-barrier", "setp.ge.u32 p, id, 64; @p bra on; !bar.sync 0; on: bar.sync 0; st.global.u32 [g], id;"),
    ("divergent-barrier", f"setp.lt.u32 p, id, 8; !@p {LOAD_MATRIX}"),
    ("missing-wait", f"{COPY} !ld.shared.u32 v, [own];"),
    ("missing-wait", f"{COPY} cp.async.wait_group 1; bar.sync 0; !{READ}"),
    ("missing-wait", f"{FENCE} {MULTIPLY} {COMMIT} !st.global.f32 [g], d0;"),
    ("missing-wait", f"{FENCE} {MULTIPLY} {COMMIT} {WAIT} 1; !st.global.f32 [g], d0;"),
    ("missing-fence", f"{WRITE} bar.sync 0; !{BULK}"),
    ("missing-fence", f"{WRITE} bar.sync 0; {FENCE} !{MULTIPLY}"),
    ("missing-fence", f"!{MULTIPLY}"),
    ("missing-fence", f"{FENCE} add.f32 d0, d0, d1; !{MULTIPLY}"),
    ("ptx-address-space", "cvta.shared.u64 wide, tile; !ld.shared.u32 v, [wide];"),
    ("ptx-address-space", "mov.u64 wide, tile; !ld.u32 v, [wide];"),
    ("ptx-address-space", "cvta.shared.u64 wide, tile; !cvta.shared.u64 wide, wide;"),
    ("out-of-bounds", "!st.shared.u32 [own+4], id;"),
    ("out-of-bounds", f"{CALL} {INDEX} !st.shared.u32 [w], id;"),
    ("misaligned-access", "!st.shared.v2.u32 [tile+4], {1, 2};"),
]

SILENT = [
    f"{WRITE} bar.sync 0; {READ}",
    f"{WRITE} bar.sync 1, 128; {READ}",
    f"{WRITE} bar.warp.sync -1; xor.b32 v, id, 1; {INDEX} ld.shared.u32 v, [w];",
    "st.shared.u32 [tile], n;",
    "atom.shared.add.u32 v, [tile], id;",
    f"shfl.sync.bfly.b32 v, id, 1, 31, -1; {INDEX} st.shared.u32 [w], id;",
    f"setp.lt.u32 p, id, 32; @p {LOAD_MATRIX}",
    "setp.ge.u32 p, id, 64; @p ret; bar.sync 0;",
    "setp.ge.u32 p, id, n; @p ret; bar.sync 0;",
    "setp.ge.u32 p, id, 16; @p trap; bar.sync 0;",
    "setp.lt.u32 p, id, 32; @p bra one; bar.sync 0; bra on; one: bar.sync 0; on: st.global.u32 [g], id;",
    "setp.lt.u32 p, id, 16; @p bra one; barrier.sync 0; bra on; one: barrier.sync 0; on: st.global.u32 [g], id;",
    f"{COPY} cp.async.wait_group 0; ld.shared.u32 v, [own];",
    f"{COPY} cp.async.commit_group; cp.async.wait_group 1; bar.sync 0; {READ}",
    f"{COPY} cp.async.wait_all; bar.sync 0; {READ}",
    f"{FENCE} {MULTIPLY} {MULTIPLY} {COMMIT} {WAIT} 0; st.global.f32 [g], d0;",
    f"{WRITE} fence.proxy.async; bar.sync 0; {BULK}",
    f"{WRITE} fence.proxy.async.shared::cta; bar.sync 0; {FENCE} {MULTIPLY}",
    f"add.f32 d0, d0, d1; {FENCE} {MULTIPLY}",
    "cvta.shared.u64 wide, tile; ld.u32 v, [wide]; ld.u32 v, [tile];",
    "cvta.shared.u64 wide, tile; cvta.to.shared.u64 wide, wide; ld.shared.u32 v, [wide];",
    "cvta.shared.u64 wide, tile; cvt.u32.u64 w, wide; ld.shared.u32 v, [w];",
    "mov.u64 wide, tile; ld.shared.u32 v, [wide];",
    "setp.lt.u32 p, id, 127; @p st.shared.u32 [own+4], id;",
    f"{CALL} bfe.u32 v, v, 1, 7; {INDEX} st.shared.u32 [w], id;",
    "st.shared.v2.u32 [tile+8], {1, 2};",
]


def findings(clptx, body):
    clptx.write("k.ptx", START + body.replace("!", "\n") + "\nret;\n}\n")
    return [(one["rule"], one["line"] - START.count("\n")) for one in clptx.json("lint", "k.ptx", status=(0, 1))]


@pytest.mark.parametrize(("rule", "body"), FOUND, ids=range(len(FOUND)))
def test_a_fault_is_found_at_its_mark(clptx, rule, body):
    assert findings(clptx, body) == [(rule, 2)], body


@pytest.mark.parametrize("body", SILENT, ids=range(len(SILENT)))
def test_correct_code_is_silent(clptx, body):
    assert findings(clptx, body) == [], body
