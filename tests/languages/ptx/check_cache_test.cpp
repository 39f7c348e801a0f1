#include "languages/ptx/check_cache.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <random>

#include "languages/ptx/lowering/faults.h"

namespace clptx::lang::ptx {
namespace {

Strings described(const std::vector<Finding>& findings) {
  Strings lines;
  for (const Finding& finding : findings) {
    std::string& line = lines.emplace_back(
        fmt::format("{} {} {} {}", finding.rule, finding.span.begin, finding.span.end, finding.message));
    for (const Note& note : finding.notes) line += fmt::format(" note {}", note.span.begin);
    for (const Fix& fix : finding.fixes) line += fmt::format(" fix {}", fix.edits.front().span.begin);
  }
  return lines;
}

std::string module_of_functions() {
  std::string text = ".version 8.0\n.target sm_80\n.address_size 64\n.global .u32 table[4];\n";
  for (int i = 0; i < 6; ++i) {
    text += fmt::format(
        ".func f{}(.param .b32 x) {{\n  .reg .f32 %f<4>;\n  .reg .b32 %r<4>;\ntop:\n  ld.global.u32 %r0, [table];\n"
        "  tanh.approx.f32 %f0, %f1; // why\n  {{ .reg .pred p; @p bra top; }}\n  call f{}, (%r0);\n  ret;\n}}\n",
        i, i / 2);
  }
  return text;
}

/// Two kernels call a function with a barrier in it, and a third races by itself.
std::string module_of_kernels() {
  const std::string start = "() {\n  .reg .b32 %r<4>;\n  mov.u32 %r0, %tid.x;\n  st.shared.u32 [cell], %r0;\n";
  return ".version 8.0\n.target sm_80\n.address_size 64\n.shared .u32 cell;\n.func meet() {\n  bar.sync 0;\n}\n"
         ".entry a() {\n  .reg .pred p;\n  setp.eq.u32 p, 1, 1;\n  @p call meet;\n}\n.entry b" +
         start + "  call meet;\n}\n.entry c" + start + "}\n.entry d() {\n  ret;\n}\n";
}

Strings fresh_findings(const std::string& text) {
  Module module = read_module(text);
  check_flow(module);
  return described(module.findings);
}

TEST(CheckCache, EqualsAFreshCheckAfterRandomEdits) {
  const Strings pieces = split(
      "{|}|;|/*|*/|//|\"|%r9|top:|bra top;|fma.f32 %f0, %f0, %f0, %f0;|add.ftz.f32 %f0, %f0, %f0; neg.f32 %f0, %f0;|"
      ".target sm_50|.version 9.3|.reg .b32 table;|.global .u32 late;|.func f9() {|} .func f3() {|.section .s {|(|@|"
      "st.shared.u32 [cell+4], 1;|call meet;",
      "|");
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  std::size_t reusing = 0;
  for (int session = 0; session < 300; ++session) {
    CheckCache last;
    std::string text = session % 3 == 0 ? module_of_kernels() : module_of_functions();
    for (std::string before = text; const int step : {0, 1, 2, 3, 4, 5, 6, 7}) {
      ASSERT_EQ(described(last.update(text)), fresh_findings(text)) << step << "\n" << before << text;
      reusing += last.reused() > 0 ? 1 : 0;
      std::string next = random() % 3 == 0 ? before : text;
      const std::size_t at = random() % 2 == 0 ? random() % next.size() : next.rfind('\n', random() % next.size()) + 1;
      if (next == text) next.replace(at, random() % 4 == 0 ? random() % 6 : 0, pieces[random() % pieces.size()]);
      before = std::exchange(text, next);
    }
  }
  EXPECT_GT(reusing, 400);
}

}  // namespace
}  // namespace clptx::lang::ptx
