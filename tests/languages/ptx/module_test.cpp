#include "languages/ptx/checks/checker.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <random>

#include "support/text.h"

namespace clptx::lang::ptx {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// "TOP @@ BODY" puts TOP before the kernel.
std::string kernel_with(std::string_view body, std::string_view header = ".version 8.0\n.target sm_75") {
  const std::size_t split = body.find(" @@ ");
  const bool has_top = split != std::string_view::npos;
  return fmt::format(
      "{}\n.address_size 64\n.global .u32 table[4];\n.shared .u32 tile;\n"
      ".func (.param .b32 result) twice(.param .b32 x);\n{}\n.entry k(.param .u64 in) {{\n"
      ".reg .f32 %f<4>; .reg .b32 %r<4>; .reg .b64 %rd<4>; .reg .b16 %h<4>; .reg .pred %p<4>; .reg .v2 .f32 v;\n"
      "{}\nret;\n}}\n",
      header, has_top ? body.substr(0, split) : "", has_top ? body.substr(split + 4) : body);
}

/// "RULE TEXT" for each.
Strings marked(const Module& module) {
  Strings found;
  for (const Finding& finding : module.findings)
    found.push_back(
        fmt::format("{} {}", finding.rule.substr(4), module.text_of({finding.span.begin, finding.span.end})));
  return found;
}

Strings findings_in(std::string_view body) { return marked(read_module(kernel_with(body))); }

std::string with_fix(std::string text, const Fix& fix) {
  std::vector<Edit> edits = fix.edits;
  std::ranges::reverse(edits);
  for (const Edit& edit : edits) text.replace(edit.span.begin, edit.span.end - edit.span.begin, edit.text);
  return text;
}

TEST(PtxModule, IsSilentOnWhatPtxasAccepts) {
  for (const char* body : {
           "add .rn /* why */ .f32 %f0, %f1, -1.5e-3;",
           ".extern .shared .b8 a[]; .global .b8 b[] = {1}; .func f(.param .b8 c[]) { ret; } @@ ",
           "add.f32.rn %f0, .5, 0f3F800000;",
           ".reg.u32 add; add.u32 add, add, (1 << 3) | WARP_SZ;",
           "ld.global.v2.f32 v, [%rd0+-8]; mov.f32 v.x, v.y;",
           "ld.global.u8 %r0, table[1]; mov.u64 %rd0, table+4;",
           "ld.shared::cta.u32 %r0, [tile];",
           "mov.b64 {%r0, _}, %rd0; mov.b32 %r0, {%h0, 1};",
           "setp.lt.and.f32 %p0|%p1, %f0, %f1, !%p2; @!%p0 bra later; later:",
           "mov.u16 %h0, %tid.x; cvt.u64.u32 %rd0, %envreg3;",
           "{ .reg .b64 %r<2>; mov.b64 %r1, 0; mov.b32 %r3, 0; }",
           "{ .param .b32 a; .param .b32 b;\ncall.uni (b),\ntwice,\n(\na\n); }",
           "p: .callprototype (.param .b32 _) _ (.param .b32 _, .param .b32 _); call (%r0), %rd0, (1, 2), p;",
           "t: .branchtargets one, N<2>; brx.idx %r0, t; one: N0: N1:",
           "tex.2d.v4.f32.f32 {%f0, %f1, %f2, %f3}, [%rd0, {%f0, %f1}];",
           "vmad.s32.s32.u32 %r0, -%r1.h0, %r2.b1, %r3;",
           ".loc 1 2 3, function_name $L__info, inlined_at 1 4 5\n.pragma \"nounroll\";\n# 1 \"a.h\" 2",
           ".global .attribute(.managed) .u64 p[2] = {generic(table)+8, 0xff00(twice)}; @@ ",
           ".section .debug_info { .b8 1, 2 .b64 $L__tmp0 }\n.file 1 \"a.cu\", 0, 0 @@ ",
           ".entry e(.param .u64 .ptr .global .align 16 p) .maxntid 32, 1, 1 { ret; } @@ ",
           ".func (.param .b32 y) twice(.param .b32 x) { ret; } @@ ",
       })
    EXPECT_THAT(findings_in(body), IsEmpty()) << body;
}

TEST(PtxModule, PointsAtTheFault) {
  for (const auto& [body, finding] : std::initializer_list<std::pair<const char*, const char*>>{
           {"add .rn .relu .f32 %f0, %f1, %f2;", "modifier .relu"},
           {"cvt.rn.bf16.f32 %h0, %f1;", "target .bf16"},
           {"min.f32 %f0, %f1, %f2, %f3;", "target min.f32"},
           {"mov.u32 %r0, %clusterid.x;", "target %clusterid"},
           {".entry e() .explicitcluster { ret; } @@ ", "target .explicitcluster"},
           {"mul.rn.f32 %f0, %f1;", "operand mul.rn.f32"},
           {"neg.f32 %f0, %f1, %f2;", "operand %f2"},
           {"add.u32 %r0, %tid.x, 1;", "operand %tid"},
           {"add.u32 %r0, -%r1, 1;", "operand -%r1"},
           {"ld.global.u32 %r0, [tile];", "operand tile"},
           {"ld.global.v4.u32 {%r0, %r1}, [%rd0];", "operand {%r0, %r1}"},
           {"ld.global.v2.u32 {%f0, %f1}, [%rd0];", "operand %f0"},
           {"mov.b64 %rd0, {%r0, %h0};", "operand %h0"},
           {"bar.sync 16;", "operand 16"},
           {"bar.sync 0, 33;", "operand 33"},
           {"@%r0 ret;", "operand %r0"},
           {"bra table;", "operand table"},
           {"call (%r0), twice, (1, 2);", "operand twice"},
           {"{ inner: } bra inner;", "unknown-symbol inner"},
           {"mov.b32 t, 1; .reg .b32 t;", "unknown-symbol t"},
           {".reg .b32 %r1;", "duplicate-symbol %r1"},
           {".reg .b64 in;", "duplicate-symbol in"},
           {"again: again:", "duplicate-symbol again"},
           {"mov.u32 %r0, 09;", "syntax 09"},
           {"mov.f32 %f0, -0f3F800000;", "syntax -0f3F800000"},
           {"#define N 4", "syntax #"},
           {".local .b8 bytes[];", "declaration bytes"},
           {".global .b8 bytes[0]; @@ ", "declaration bytes"},
           {".entry e(.param .b8 bytes[]) { ret; } @@ ", "declaration bytes"},
           {".novel 1;", "syntax .novel"},
       })
    EXPECT_THAT(findings_in(body), ElementsAre(finding)) << body;
}

TEST(PtxModule, OnlyDoubtsWhatALaterVersionMayHaveAdded) {
  const auto severities = [](const char* body) {
    const std::string text = kernel_with(body, ".version 9.9\n.target sm_137a");
    std::vector<Severity> found;
    for (const Finding& finding : read_module(text).findings) found.push_back(finding.severity);
    return found;
  };
  for (const char* body : {
           "cvt.rn.bf16x2.e6m1x2 %r0, %h0;",
           "cvt.rm.satfinite.e4m3x2.f32 %h0, %f0, %f1;",
           "gfmul.lo.u64 %rd0, %rd1, %rd2, %rd3;",
           "mov.u32 %r0, %novel_size;",
           ".loc_novel 2 100 1\nmov.u32 %r0, 1;",
           ".entry e() .minnovelty 16 { ret; } @@ ",
           ".novel_section {\n.code_block {\n%0 = load<f32>\n}\n} @@ ",
       })
    EXPECT_THAT(severities(body), ElementsAre(Severity::hint)) << body;
  for (const char* body : {"fma.f32 %f0, %f0, %f0, %f0;", "mov.u32 %r9, 1;", "neg.f32 %f0;"})
    EXPECT_THAT(severities(body), ElementsAre(Severity::error)) << body;
}

TEST(PtxModule, FirstFixLeavesCleanCode) {
  struct Case {
    const char* body;
    const char* fixed;
    bool safe;
  };
  for (const auto& [body, fixed, safe] : std::initializer_list<Case>{
           {"cvt.rz.s32.f32 %r0, %f0;", "cvt.rzi.s32.f32 %r0", true},
           {"cvt.rn.f32.f16 %f0, %h0;", "cvt.f32.f16 %f0", true},
           {"fma.f32 %f0, %f0, %f0, %f0;", "fma.rn.f32 %f0", false},
           {"mul.u32.wide %rd0, %r0, %r0;", "mul.wide.u32 %rd0", true},
           {"ad.u32 %r0, %r0, 1;", "add.u32 %r0", false},
           {"shfl.down.b32 %r0, %r0, 1, 31;", "shfl.sync.down.b32 %r0, %r0, 1, 31, 0xffffffff;", false},
           {"add.f32x2 %rd0, %rd0, %rd0;", ".version 8.6\n.target sm_100\n", false},
           {"mov.f32 %f7, 0.0;", "%f<8>", false},
           {"mov.f32 %f0, 1;", "%f0, 1.0;", false},
           {"mov.f32 %f0, 1.0f;", "%f0, 1.0;", true},
           {"ld.u32 %r0, [%rd0-4];", "[%rd0+-4]", true},
           {"ld.u32 %r0, %rd0+4;", "[%rd0+4]", false},
           {".reg .bf16 b; mov.b16 b, 0;", ".reg .b16 b;", true},
           {"mov.u32 %r0, 1", "%r0, 1;", true},
       }) {
    const std::string text = kernel_with(body);
    const Module module = read_module(text);
    ASSERT_EQ(module.findings.size(), 1U) << body;
    const Fix& fix = module.findings[0].fixes.at(0);
    const std::string repaired = with_fix(text, fix);
    EXPECT_EQ(fix.safe, safe) << body;
    EXPECT_THAT(repaired, HasSubstr(fixed));
    EXPECT_THAT(marked(read_module(repaired)), IsEmpty()) << body;
  }
}

TEST(PtxModule, ChecksTheHeader) {
  const auto with_header = [](const char* header, const char* body = "") {
    return marked(read_module(kernel_with(body, header)));
  };
  EXPECT_THAT(marked(read_module("// nothing\n")), IsEmpty());
  EXPECT_THAT(with_header(".target sm_75"), ElementsAre("syntax .target"));
  EXPECT_THAT(with_header(".version 7.0\n.target sm_90"), ElementsAre("target sm_90"));
  EXPECT_THAT(with_header(".version 7.9\n.target sm_77"), ElementsAre("target 7.9", "target sm_77"));
  EXPECT_THAT(with_header(".version 3.0\n.target sm_20", "mad.f32 %f0, %f0, %f0, %f0;"), IsEmpty());
  EXPECT_THAT(with_header(".version 3.2\n.target sm_20", "mad.f32 %f0, %f0, %f0, %f0;"),
              ElementsAre("rounding mad.f32"));
  const std::string future = kernel_with("novel.b32 %r0;", ".version 12.0\n.target sm_150");
  const Module module = read_module(future);
  ASSERT_EQ(module.findings.size(), 1U);
  EXPECT_EQ(module.findings[0].severity, Severity::hint);
}

TEST(PtxModule, GoesOnAfterAHalfTypedLine) {
  for (const char* typed :
       {"add.f32 %f0,", "add.f32 %f0, %f1", "ld.u32 %r0, [%rd0+", "mov.b64 {%r0,", "@", "add.f32"}) {
    const Strings found = findings_in(fmt::format("{}\n.reg .f32 t;\nlater:\nsqrt.f32 t, t;\nbra later;", typed));
    ASSERT_EQ(found.size(), 2U) << typed;
    EXPECT_THAT(found[0], testing::StartsWith("syntax"));
    EXPECT_EQ(found[1], "rounding sqrt.f32");
  }
}

TEST(PtxModule, ResolvesEachNameInItsScope) {
  const std::string text = kernel_with("top: { bra top; top: .reg .b32 %r<2>; add.u32 %r1, %r2, 1; }");
  const Module module = read_module(text);
  const auto term = [&](const char* at) { return module.term_at(static_cast<std::uint32_t>(text.find(at))); };
  EXPECT_EQ(term("top; ")->symbol, term("top: .reg")->symbol);
  EXPECT_NE(term("top; ")->symbol, term("top: {")->symbol);
  EXPECT_EQ(term("%r1,")->symbol, term("%r<2>")->symbol);
  EXPECT_EQ(term("%r2,")->symbol, term("%r<4>")->symbol);
  EXPECT_EQ(term("%r1,")->access, forms::Access::write);
  EXPECT_EQ(term("%r2,")->access, forms::Access::read);
}

TEST(PtxModule, HintsAtMixedFlushing) {
  EXPECT_THAT(findings_in("abs.ftz.f32 %f0, %f0; neg.f32 %f0, %f0; abs.ftz.f32 %f0, %f0;"),
              ElementsAre("mixed-ftz neg.f32"));
  EXPECT_THAT(findings_in("abs.f32 %f0, %f0; ex2.approx.ftz.f32 %f0, %f0;"), IsEmpty());
  EXPECT_THAT(findings_in("abs.ftz.f32 %f0, %f0; cvt.rn.f32.s32 %f0, %r0; add.f64 %rd0, %rd0, %rd0;"), IsEmpty());
  EXPECT_THAT(findings_in(".func f(.reg .f32 x) { abs.ftz.f32 x, x; ret; } @@ abs.f32 %f0, %f0;"), IsEmpty());
}

TEST(PtxModule, HintsAtErrorTermsThatMayBeFused) {
  const auto hints = [](const std::string& body) { return findings_in(".reg .f32 a, b, c, p, q, s, e; " + body); };
  for (const char* rest : {"add.f32 s, p, c; sub.f32 e, s, c;", "sub.f32 s, p, a; sub.f32 e, p, s;",
                           "neg.f32 q, p; fma.rn.f32 e, a, b, q; add.f32 s, p, c;",
                           "mul.f32 q, b, a; sub.rn.f32 e, c, c; sub.f32 e, p, q;"}) {
    EXPECT_THAT(hints(std::string("mul.f32 p, a, b; ") + rest), testing::Contains("fusable-error-term mul.f32"))
        << rest;
    EXPECT_THAT(hints(replace_all(std::string("mul.f32 p, a, b; ") + rest, "mul.", "mul.rn.")), IsEmpty()) << rest;
  }
  for (const char* rest :
       {"add.f32 s, p, c; sub.f32 e, s, a;", "add.rn.f32 s, p, c; sub.f32 e, s, c;",
        "add.f32 s, p, c; ld.f32 c, [%rd0]; sub.f32 e, s, c;", "neg.f32 q, p; fma.rn.f32 e, a, b, q;"})
    EXPECT_THAT(hints(std::string("mul.f32 p, a, b; ") + rest), IsEmpty()) << rest;
}

TEST(PtxModule, ReadsFragments) {
  const std::vector<OutsideOperand> outside{{"%0", "f32"}, {"%1", "b64"}, {"%2", "", true}, {"%3", ""}};
  const auto found = [&](const char* text, const forms::Platform& platform = {}) {
    return marked(checked(parse_fragment(text, platform, outside)));
  };
  EXPECT_THAT(found("ld.f32 %0, [%1 + %2 * 4]; } { mov.b32 elsewhere, %3; bar.sync %2;"), IsEmpty());
  EXPECT_THAT(found("cvt.rn.bf16.f32 %3, %0; vote.all.pred p, q;"), IsEmpty());
  EXPECT_THAT(found("cvt.rn.bf16.f32 %3, %0;", {.target = forms::Target{75}}), ElementsAre("target .bf16"));
  EXPECT_THAT(found("add.f64 %0, %1, %1; mov.b32 %2, 1;"), ElementsAre("operand %0", "operand %2"));
  EXPECT_THAT(found("mad.f32 %0, %0, %0, %0;"), ElementsAre("rounding mad.f32"));
}

TEST(PtxModule, ReadsAFileHoweverItWasSaved) {
  const std::string text = kernel_with("// caf\xE9\nsqrt.f32 %f0, %f0;");
  for (const std::string& saved :
       {std::string(kByteOrderMark) + text, replace_all(text, "\n", "\r\n"), replace_all(text, "\n", "\r")})
    EXPECT_THAT(marked(read_module(saved)), ElementsAre("rounding sqrt.f32"));
}

TEST(PtxModule, RefusesDeepNesting) {
  for (const std::string& body : {std::string(100000, '{'), "mov.u32 %r0, " + std::string(100000, '('),
                                  ".global .u32 x[1] = " + std::string(100000, '{')}) {
    const std::string text = kernel_with(body);
    EXPECT_THAT(read_module(text).findings, testing::Contains(testing::Field(&Finding::message, HasSubstr("limit"))))
        << body.substr(0, 30);
  }
}

TEST(PtxModule, KeepsItsRangesInOrderOnMangledText) {
  const std::string original = kernel_with(
      ".global .u64 p = generic(table)+8; .func f(.reg .b32 a) { ret; } @@ top: @!%p0 ld.v2.f32 {%f0, _}, [%rd0+4];\n"
      "{ c: .callprototype _ (); call (%r0), twice, (%r1); }\nmul.f32 %f0, %f1, 2.0; setp.eq.b32 %p0|%p1, %r0, -1;");
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  for (int round = 0; round < 1500; ++round) {
    std::string text = original;
    for (int edit = 0; edit < 3; ++edit) {
      const std::string piece = original.substr(random() % original.size(), random() % 12);
      text.replace(random() % text.size(), random() % 12, piece);
    }
    const Module module = round % 4 == 0 ? checked(parse_fragment(text)) : read_module(text);
    const auto begin = [](const auto& item) { return item.range.begin; };
    ASSERT_TRUE(std::ranges::is_sorted(module.statements, {}, begin) &&
                std::ranges::is_sorted(module.terms, {}, begin) && std::ranges::is_sorted(module.scopes, {}, begin))
        << text;
    for (const Finding& finding : module.findings)
      ASSERT_TRUE(finding.span.begin <= finding.span.end && finding.span.end <= text.size()) << text;
    for (const Function& function : module.functions)
      ASSERT_LE(std::size_t{function.statements.first} + function.statements.count, module.statements.size()) << text;
  }
}

}  // namespace
}  // namespace clptx::lang::ptx
