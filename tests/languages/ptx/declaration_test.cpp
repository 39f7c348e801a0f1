// Declarations, calls and addresses. One test holds clptx to the two lists, and one holds the lists to ptxas.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "languages/ptx/checks/checker.h"
#include "tests/languages/ptx/ptxas.h"

namespace clptx::lang::ptx {
namespace {

struct Sample {
  std::string_view top;
  std::string_view body;
  /// Where the one error is, in a sample that has one.
  std::string_view culprit;

  [[nodiscard]] std::string text() const {
    return fmt::format(
        ".version 9.0\n.target sm_90\n.address_size 64\n.global .u32 table[4]; .shared .u32 tile; .const .u32 fixed;\n"
        ".extern .func (.param .f32 y) g(.param .u64 x);\n{}\n.entry k(.param .u64 in) {{\n"
        ".reg .f32 f; .reg .u32 u; .reg .b64 d; .reg .v2 .f32 v;\n{}\nret;\n}}\n",
        top, body);
  }
};

const std::vector<Sample>& samples() {
  static const std::vector<Sample> all{
      {".global .f32 a[][2] = {{1.0, 0f3F800000}, {}}; .global .b32 b[3] = {1.0, 2}, c = 1.0 < 2.0;"},
      {".global .v2 .u64 a[2] = {{fixed, generic(table) + 4}};"},
      {".align 8 .global .v4 .b32 a; .global .texref t;"},
      {".entry e(.param .u64 .ptr .global .align 16 a, .param .u64 .ptr .texref t, .param .v2 .b32 c[2]) { ret; }"},
      {".entry e() .reqntid 32, 2, 1 .maxnreg 64 .maxclusterrank 0 { ret; }"},
      {".func h(.param .align 2 .b32 a); .func h(.param .b32 b) { ret; } .func stop() .noreturn { exit; }"},
      {".extern .func h(.param .v2 .b32 a, .reg .b32 b[2]);"},
      {".func (.reg .b32 y) h(.reg .b32 a) { call (y), h, (a); ret; }"},
      {".func (.param .b32 y) h(.param .b32 a) { .reg .b32 r; ld.param.b32 r, [a]; st.param.b32 [y], r; ret; }"},
      {".extern .func h(.param .b32 a, .param .align 4 .b8 rest[]);", ".param .u32 a[5]; call h, (1, a); call h, (f);"},
      {"", ".extern .func h(); call h;"},
      {"", "call (_), g, (1); call (f), g, (d);"},
      {"", "ld.u32 u, [tile]; ld.shared.u32 u, [u]; ld.local.u32 u, [16]; cvta.param.u64 d, in; mov.f32 f, v.g;"},
      {"", ".const .u32 a = 1;"},

      {".const .f32 a[3] = {0.5, 1, 2};", "", "1"},
      {".global .u32 a = 0f3F800000;", "", "0f3F800000"},
      {".global .u32 a[2] = {1, 2, 3};", "", "{"},
      {".global .u32 a[2][2] = {1, 2};", "", "1"},
      {".global .u32 a = {1};", "", "{"},
      {".global .v2 .u32 a = {1};", "", "{"},
      {".global .f16 a = 1.0;", "", "a"},
      {".global .u64 a = generic(tile);", "", "tile"},
      {".extern .global .u32 a = 1;", "", "a"},
      {"", ".reg .u32 a = 1;", "a"},
      {"", ".reg .u32 a[4];", "a"},
      {"", ".reg .v4 .f64 a;", "a"},
      {"", ".local .pred a;", "a"},
      {"", ".param .v2 .b32 a;", "a"},
      {"", ".global .texref a;", "a"},
      {"", ".extern .shared .u32 a[];", ".extern"},
      {"", ".shared .b8 .align 8 a[8]; st.shared.u32 [a], u;", ".align"},
      {".local .u32 a;", "", "a"},
      {".global .shared .u32 a;", "", ".shared"},
      {".global .align 3 .b8 a[3];", "", "3"},

      {".entry e(.reg .b32 a) { ret; }", "", "a"},
      {".func h(.local .b32 a) { ret; }", "", "a"},
      {".func h(.param .u64 .ptr .global a) { ret; }", "", ".ptr"},
      {".func h() .maxntid 32 { ret; }", "", ".maxntid"},
      {".entry e() .noreturn { exit; }", "", ".noreturn"},
      {".func (.param .b32 y) h() .noreturn { exit; }", "", ".noreturn"},
      {".entry e() .maxntid 32 .reqntid 32 { ret; }", "", ".reqntid"},
      {".entry e() .maxntid 32, 0 { ret; }", "", "0"},
      {".entry e() .maxnreg 32, 2 { ret; }", "", ","},
      {".extern .func h() { ret; }", "", "h"},
      {".extern .func h(); .func h() { ret; }", "", "h"},
      {".func h(.param .b32 a); .func h(.param .u32 a) { ret; }", "", "h"},
      {".func (.param .align 4 .b8 y[8]) h(); .func (.param .align 8 .b8 y[8]) h() { ret; }", "", "h"},

      {"", "call (u), g, (d);", "u"},
      {"", "call (f), g, (u);", "u"},
      {"", "call (f), g, (in);", "in"},
      {"", "call (f), g, (_);", "_"},
      {"", "call d;", "d"},
      {"", "call table;", "table"},
      {"", "p: .callprototype _ (); call g, p;", "g"},

      {"", "st.param.u64 [in], d;", "in"},
      {".func (.param .b32 y) h() { .reg .b32 r; ld.param.b32 r, [y]; ret; }", "", "y"},
      {"", "ld.u32 u, [in];", "in"},
      {"", "ld.global.u32 u, [u];", "u"},
      {"", "ld.global.u32 u, [d, 4];", "[d, 4]"},
      {"", "ld.global.u32 u, [v];", "v"},
      {"", "ld.global.u32 u, [k];", "k"},
      {"", "ld.const.u32 u, fixed[1];", "fixed"},
      {"", "cvta.shared.u64 d, table+4;", "table"},
      {"", ".param .b32 t; mov.b64 d, t;", "t"},
      {"", "mov.f32 f, v.xy;", ".xy"},
      {"", "mov.u32 u, %tid.q;", ".q"},
  };
  return all;
}

TEST(PtxDeclarations, HaveOneErrorAtTheCulpritOrNone) {
  for (const Sample& sample : samples()) {
    const std::string text = sample.text();
    Strings marked;
    for (const Finding& finding : read_module(text).findings)
      marked.push_back(text.substr(finding.span.begin, finding.span.end - finding.span.begin));
    EXPECT_EQ(marked, sample.culprit.empty() ? Strings() : Strings{std::string(sample.culprit)}) << text;
  }
}

TEST(PtxDeclarations, GetTheSameVerdictFromPtxas) {
  if (!has_ptxas()) GTEST_SKIP() << "ptxas 13.0 is not on the PATH";
  for (const Sample& sample : samples())
    EXPECT_EQ(ptxas_accepts(sample.text()), sample.culprit.empty()) << sample.text();
}

TEST(PtxDeclarations, DependOnTheHeader) {
  const auto severities = [](std::string_view text) {
    std::vector<Severity> found;
    for (const Finding& finding : read_module(text).findings) found.push_back(finding.severity);
    return found;
  };
  EXPECT_THAT(severities(".version 2.3 .target sm_20 .local .u32 a;"), testing::IsEmpty());
  EXPECT_THAT(severities(".version 9.9 .target sm_90 .local .u32 a;"), testing::Each(testing::Ne(Severity::error)));
  EXPECT_THAT(severities(".version 6.0 .target sm_52 .address_size 32 .entry k() { .reg .b32 r; ld.b32 r, [r]; }"),
              testing::IsEmpty());
}

TEST(PtxDeclarations, MayStandAnywhereInAFragment) {
  const std::vector<OutsideOperand> outside{{.name = "%0", .type = "b32"}, {.name = "%1", .constant = true}};
  const Module module = checked(parse_fragment(
      ".reg .b32 r; .extern .shared .align %1 .b8 a[]; .global .f32 b[%1] = {%1, 1.0}; ld.b32 r, [%0]; "
      ".param .align %1 .b8 c[%1]; p: .callprototype _ (.param .b8 _[4], .param .f32 _); call %0, (c, %1), p;",
      {}, outside));
  for (const Finding& finding : module.findings) ADD_FAILURE() << finding.message;
}

}  // namespace
}  // namespace clptx::lang::ptx
