// clptx against ptxas 13.0. The tests take seeded samples; with CLPTX_WHOLE_MATRIX set they take the whole rounding
// matrix, many more mutants, and every target and version.

#include "tests/languages/ptx/ptxas.h"

#include <gtest/gtest.h>

#include <cstdlib>
#include <set>

#include "model/forms/form.h"
#include "tests/languages/ptx/probes.h"

namespace clptx::lang::ptx {
namespace {

/// ptxas overlooks these, although they mean nothing. clptx reports them, as docs/ptx.md says.
bool is_oversight(const std::string& disagreement) {
  const std::initializer_list<std::pair<const char*, const char*>> oversights{
      {" fence.", "sync_restrict"},          {" fence.", "::generic"},        {" multimem.", ".acc::"},
      {" atom.", "takes 3 operands"},        {".async.", "takes 3 operands"}, {" st.async.", "must be a vector"},
      {".bulk.", "mbar must be an address"}, {"bf16", "must be a scalar"},    {"bf16", "is .pred, but"},
      {"bf16", "only a predicate"},          {"bf16", "is an integer, but"},  {" mov.v", "operand a must be"},
      {".noComplete", "must be a scalar"}};
  return std::ranges::any_of(oversights, [&](const auto& parts) {
    return has_text(disagreement, parts.first) && has_text(disagreement, parts.second);
  });
}

class Ptxas : public testing::Test {
 protected:
  void SetUp() override {
    if (!has_ptxas()) GTEST_SKIP() << "ptxas 13.0 is not on the PATH";
  }

  /// Returns how many both accept. `tolerated` is the share of the instructions whose error clptx may miss.
  static std::size_t expect_agreement(const Strings& instructions, std::string_view target, std::string_view version,
                                      double tolerated = 0) {
    Disagreements found = compare_with_ptxas(instructions, target, version);
    std::erase_if(found.false_errors, is_oversight);
    // ptxas expands some instructions into PTX of its own, and reports faults in that at lines of the wrong file.
    std::erase_if(found.missed_errors, [](const std::string& disagreement) {
      return has_text(disagreement, "for instruction 'mov'") && !has_text(disagreement, " mov.");
    });
    EXPECT_TRUE(found.false_errors.empty()) << "false: " << join(found.false_errors, "\nfalse: ");
    EXPECT_LE(found.missed_errors.size(), tolerated * static_cast<double>(instructions.size()))
        << "missed: " << join(found.missed_errors, "\nmissed: ");
    RecordProperty("instructions", static_cast<int>(instructions.size()));
    RecordProperty("missed", static_cast<int>(found.missed_errors.size()));
    return found.accepted_by_both;
  }

  bool whole = std::getenv("CLPTX_WHOLE_MATRIX") != nullptr;
  std::mt19937 random{1};  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
};

TEST_F(Ptxas, AgreesOnTheRoundingMatrix) {
  Strings matrix = rounding_matrix();
  ASSERT_EQ(matrix.size(), 108960U);
  if (!whole) std::erase_if(matrix, [&](const std::string&) { return random() % 30 != 0; });
  for (const auto& [target, legal] : {std::pair{"sm_75", 1151U}, {"sm_90", 1385U}, {"sm_100", 1483U}}) {
    const std::size_t accepted = expect_agreement(matrix, target, "9.0");
    EXPECT_TRUE(whole ? accepted == legal : accepted > 20) << accepted;
  }
}

TEST_F(Ptxas, AgreesOnEachFormForTheNewestTarget) {
  EXPECT_GT(expect_agreement(table_instructions(random, whole ? 60 : 3), "sm_100a", "9.0"), 1000U);
}

TEST_F(Ptxas, AgreesOnOtherTargetsAndVersions) {
  std::set<std::pair<std::string, std::string>> platforms{{"sm_30", "3.2"},  {"sm_52", "5.0"}, {"sm_70", "6.3"},
                                                          {"sm_80", "7.0"},  {"sm_89", "7.8"}, {"sm_90a", "8.2"},
                                                          {"sm_120f", "8.8"}};
  if (whole) {
    std::map<forms::IsaVersion, forms::Target> best;
    for (const auto& [target, first] : forms::form_tables().targets) {
      // This ptxas can no longer be asked for these.
      if (target.number < 20 || target.number == 82 || target.number == 101) continue;
      platforms.emplace(target.text(), "9.0");
      for (const forms::IsaVersion& version : forms::form_tables().versions) {
        if (version >= first && version >= forms::IsaVersion{2, 3} && target.number <= 100 && target.suffix != 'f')
          best[version] = target;
      }
    }
    for (const auto& [version, target] : best) platforms.emplace(target.text(), version.text());
  }
  for (const auto& [target, version] : platforms)
    EXPECT_GT(expect_agreement(table_instructions(random, whole ? 3 : 1), target, version), 100U);
}

TEST_F(Ptxas, AgreesOnChangedModifiers) {
  EXPECT_GT(expect_agreement(modifier_mutants(random, whole ? 60 : 4), "sm_100a", "9.0", 0.002), 300U);
}

TEST_F(Ptxas, AgreesOnChangedOperands) {
  EXPECT_GT(expect_agreement(operand_mutants(random, whole ? 8 : 1), "sm_100a", "9.0", 0.01), 30U);
}

TEST_F(Ptxas, AgreesOnChangedAddresses) {
  EXPECT_GT(expect_agreement(address_mutants(random, whole ? 8 : 1), "sm_100a", "9.0", 0.005), 100U);
}

TEST_F(Ptxas, AgreesOnWhatACallMayPass) {
  Strings calls = call_matrix();
  if (!whole) std::erase_if(calls, [&](const std::string&) { return random() % 4 != 0; });
  EXPECT_GT(expect_agreement(calls, "sm_90", "9.0"), 30U);
}

}  // namespace
}  // namespace clptx::lang::ptx
