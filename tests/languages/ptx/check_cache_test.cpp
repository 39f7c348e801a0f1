#include "languages/ptx/checks/check_cache.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <random>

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

TEST(CheckCache, EqualsAFreshCheckAfterRandomEdits) {
  const Strings pieces = split(
      "{|}|;|/*|*/|//|\"|%r9|top:|bra top;|fma.f32 %f0, %f0, %f0, %f0;|add.ftz.f32 %f0, %f0, %f0; neg.f32 %f0, %f0;|"
      ".target sm_50|.version 9.3|.reg .b32 table;|.global .u32 late;|.func f9() {|} .func f3() {|.section .s {|(|@",
      "|");
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  std::size_t reusing = 0;
  for (int session = 0; session < 300; ++session) {
    CheckCache last;
    std::string text = module_of_functions();
    for (std::string before = text; const int step : {0, 1, 2, 3, 4, 5, 6, 7}) {
      ASSERT_EQ(described(last.update(text)), described(read_module(text).findings)) << step << "\n" << before << text;
      reusing += last.reused() > 0 ? 1 : 0;
      std::string next = random() % 3 == 0 ? before : text;
      const std::size_t at = random() % 2 == 0 ? random() % next.size() : next.rfind('\n', random() % next.size()) + 1;
      if (next == text) next.replace(at, random() % 4 == 0 ? random() % 6 : 0, pieces[random() % pieces.size()]);
      before = std::exchange(text, next);
    }
  }
  EXPECT_GT(reusing, 500);
}

}  // namespace
}  // namespace clptx::lang::ptx
