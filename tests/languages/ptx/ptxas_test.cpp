// clptx against ptxas. The tests take seeded samples; with CLPTX_WHOLE_MATRIX set they take the whole rounding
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
      {" fence.", "sync_restrict"},
      {" fence.", "::generic"},
      {" multimem.", ".acc::"},
      {" atom.", "takes 3 operands"},
      {".async.", "takes 3 operands"},
      {" st.async.", "must be a vector"},
      {".bulk.", "must be an address"},
      {"bf16", "must be a scalar"},
      {"bf16", "is .pred, but"},
      {"bf16", "only a predicate"},
      {"bf16", "is an integer, but"},
      {" mov.v", "operand a must be"},
      {".noComplete", "must be a scalar"},
      {"kind::i8", ", 15;"},
      {"9.0 tcgen05.", "needs .aligned"},
      {"9.0 mma.sync.aligned.m16n8k16.row.col.f16.e", "B needs"},
      {" sust.p", "must be a vector"},
      {" tex.", ", and has 1"},
      {" tld4.", ", and has 1"},
      {" su", "coords needs"},
      {"depth", "is an integer, but"},
      {" tcgen05.", "takes no further type"},
      {" tcgen05.", "in place of .b"},
      {"mma.", "takes no further type"},
      {"mma.", "in place of .bf16"},
      {" cp.reduce", "needs .relaxed"},
      {" wmma.mma", "it needs .m8n8k4"},
      {" mma.", "does not apply"}};
  return std::ranges::any_of(oversights, [&](const auto& parts) {
    return has_text(disagreement, parts.first) && has_text(disagreement, parts.second);
  });
}

/// ptxas 13.0 accepts these and 13.2 does not, so clptx lets them pass.
bool was_tightened(const std::string& disagreement) {
  return has_text(disagreement, "on 'fence' requires") || has_text(disagreement, "with '.mmio'") ||
         has_text(disagreement, "address operand '::func'") || has_text(disagreement, ".e2m1x2.f16x2 ");
}

/// Some targets are too old for this ptxas, and some too new.
bool can_be_asked(const forms::Target& target) {
  const auto known = forms::form_tables().targets.find(target);
  return known != forms::form_tables().targets.end() && known->second.text() <= ptxas_isa() && target.number >= 20 &&
         target.number != 82 && target.number != 101;
}

/// Instructions that ptxas must accept, or must reject, for a target and a version.
using Claims = std::map<std::tuple<std::string, std::string, bool>, Strings>;

/// Reads a "Needs" line as a user would. Each target that it names must take the instruction, the first of them in the
/// version that it names. Neither the version nor the target before those may take it.
void add_claims(const FormSampler::Sample& sample, Claims& claims) {
  const forms::FormTables& tables = forms::form_tables();
  const std::string line = forms::needs_text(sample.reading);
  const std::size_t end_of_targets = line.find(", and PTX ISA ");
  const forms::IsaVersion named =
      forms::IsaVersion::parse(line.substr(end_of_targets + 14, 3)).value_or(forms::IsaVersion());
  if (named.text() > ptxas_isa()) return;
  // The modules of the probes state their address size.
  const forms::IsaVersion oldest{2, 3};
  std::vector<forms::Target> targets;
  for (const std::string& word : split(line.substr(0, end_of_targets), ", ")) {
    if (const auto target = forms::Target::parse(word)) targets.push_back(*target);
  }
  const auto claim = [&](const forms::Target& target, forms::IsaVersion version, bool is_legal) {
    if (can_be_asked(target) && version >= std::max(oldest, tables.targets.at(target)))
      claims[{target.text(), version.text(), is_legal}].push_back(sample.text + " // " + line);
  };
  EXPECT_TRUE(targets.empty() || named >= tables.targets.at(targets[0])) << sample.text << line;
  if (targets.empty() || targets[0].number < 20) targets = {{.number = 20}};
  for (const forms::Target& target : targets) claim(target, std::max({named, oldest, tables.targets.at(target)}), true);
  if (named > oldest) claim(targets[0], *std::prev(std::ranges::find(tables.versions, named)), false);
  auto before = tables.targets.find(targets[0]);
  if (!sample.reading.form->withdrawn) claim((--before)->first, tables.assembled, false);
}

class Ptxas : public testing::Test {
 protected:
  void SetUp() override {
    if (!has_ptxas()) GTEST_SKIP() << "neither CLPTX_PTXAS nor the PATH has ptxas 13.0 to 13.2";
  }

  /// Returns how many both accept. `tolerated` is the share of the instructions whose error clptx may miss.
  static std::size_t expect_agreement(const Strings& instructions, std::string_view target, std::string_view version,
                                      double tolerated = 0) {
    Disagreements found = compare_with_ptxas(instructions, target, version);
    std::erase_if(found.false_errors, is_oversight);
    std::erase_if(found.missed_errors, was_tightened);
    // ptxas expands some instructions into PTX of its own, which may fail with an operand that it has just accepted.
    std::erase_if(found.missed_errors, [](const std::string& disagreement) {
      return (has_text(disagreement, " mma.") && has_text(disagreement, "_9") &&
              !has_text(disagreement, "instruction 'mma'")) ||
             has_text(disagreement, "must be register") ||
             (has_text(disagreement, "instruction 'mov'") && !has_text(disagreement, " mov."));
    });
    EXPECT_TRUE(found.false_errors.empty()) << "false: " << join(found.false_errors, "\nfalse: ");
    EXPECT_LE(found.missed_errors.size(), tolerated * static_cast<double>(instructions.size()))
        << "missed: " << join(found.missed_errors, "\nmissed: ");
    RecordProperty("instructions", static_cast<int>(instructions.size()));
    RecordProperty("missed", static_cast<int>(found.missed_errors.size()));
    return found.accepted_by_both;
  }

  FormSampler sampler(int per_form, Strings families = {}) { return {random, per_form, std::move(families)}; }

  FormSampler plain_sampler(int per_form) { return {.random = random, .per_form = per_form, .is_plain = true}; }

  bool whole = std::getenv("CLPTX_WHOLE_MATRIX") != nullptr;
  std::mt19937 random{1};  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
};

TEST_F(Ptxas, AgreesOnTheRoundingMatrix) {
  Strings matrix = rounding_matrix();
  ASSERT_EQ(matrix.size(), 108960U);
  if (!whole) std::erase_if(matrix, [&](const std::string&) { return random() % 30 != 0; });
  for (const auto& [target, legal] : {std::pair{"sm_75", 1151U}, {"sm_90", 1385U}, {"sm_100", 1483U}}) {
    const std::size_t accepted = expect_agreement(matrix, target, ptxas_isa());
    EXPECT_TRUE(whole ? accepted == legal : accepted > 20) << accepted;
  }
}

TEST_F(Ptxas, AgreesOnEachFormForTheNewestTarget) {
  EXPECT_GT(expect_agreement(sampler(whole ? 60 : 3).instructions(), "sm_100a", ptxas_isa()), 1000U);
}

TEST_F(Ptxas, AgreesOnOtherTargetsAndVersions) {
  std::set<std::pair<std::string, std::string>> platforms{{"sm_30", "3.2"},  {"sm_52", "5.0"}, {"sm_70", "6.3"},
                                                          {"sm_80", "7.0"},  {"sm_89", "7.8"}, {"sm_90a", "8.2"},
                                                          {"sm_120f", "8.8"}};
  if (whole) {
    std::map<forms::IsaVersion, forms::Target> best;
    for (const auto& [target, first] : forms::form_tables().targets) {
      if (!can_be_asked(target)) continue;
      platforms.emplace(target.text(), ptxas_isa());
      for (const forms::IsaVersion& version : forms::form_tables().versions) {
        if (version >= first && version >= forms::IsaVersion{2, 3} && target.number <= 100 && target.suffix != 'f' &&
            version.text() <= ptxas_isa())
          best[version] = target;
      }
    }
    for (const auto& [version, target] : best) platforms.emplace(target.text(), version.text());
  }
  for (const auto& [target, version] : platforms)
    EXPECT_GT(expect_agreement(plain_sampler(whole ? 3 : 1).instructions(), target, version), 100U);
}

TEST_F(Ptxas, AgreesOnChangedModifiers) {
  EXPECT_GT(expect_agreement(sampler(whole ? 60 : 4).modifier_mutants(), "sm_100a", ptxas_isa(), 0.002), 300U);
}

TEST_F(Ptxas, AgreesOnChangedOperands) {
  EXPECT_GT(expect_agreement(sampler(whole ? 8 : 1).operand_mutants(), "sm_100a", ptxas_isa(), 0.01), 30U);
}

TEST_F(Ptxas, AgreesOnChangedAddresses) {
  EXPECT_GT(expect_agreement(sampler(whole ? 8 : 1).address_mutants(), "sm_100a", ptxas_isa(), 0.005), 100U);
}

TEST_F(Ptxas, AgreesOnBracesAroundAScalar) {
  EXPECT_GT(expect_agreement(sampler(whole ? 3 : 1).brace_mutants(), "sm_120a", ptxas_isa(), 0.005), 100U);
  EXPECT_GT(expect_agreement(sampler(whole ? 6 : 1, {"tcgen05", "cp"}).brace_mutants(), "sm_100a", ptxas_isa()), 10U);
  EXPECT_GT(expect_agreement(sampler(whole ? 6 : 1, {"wgmma"}).brace_mutants(), "sm_90a", ptxas_isa()), 10U);
}

TEST_F(Ptxas, AgreesOnChangedElements) {
  EXPECT_GT(expect_agreement(sampler(whole ? 8 : 1).element_mutants(), "sm_100a", ptxas_isa(), 0.005), 100U);
}

// NOLINTNEXTLINE(misc-multiple-inheritance): this is how GoogleTest gives a fixture a parameter.
class PtxasTensors : public Ptxas, public testing::WithParamInterface<const char*> {};

TEST_P(PtxasTensors, AgreesOnLegalFormsAndNearMisses) {
  const std::string_view target = GetParam();
  std::seed_seq seed(target.begin(), target.end());
  random.seed(seed);
  const FormSampler tensors =
      sampler(whole ? 4 : 1,
              split("mma wmma wgmma tcgen05 ldmatrix stmatrix cp.async.bulk cp.reduce tensormap tex tld4 txq su"));
  Strings matrix = tensors.instructions();
  for (int i = 0; i < (whole ? 3 : 1); ++i) append(matrix, tensors.modifier_mutants());
  append(matrix, tensors.element_mutants());
  if (!whole) std::erase_if(matrix, [&](const std::string&) { return random() % 3 != 0; });
  EXPECT_GT(expect_agreement(matrix, target, ptxas_isa()), 50U);
}

INSTANTIATE_TEST_SUITE_P(Targets, PtxasTensors,
                         testing::Values("sm_75", "sm_80", "sm_89", "sm_90", "sm_90a", "sm_100a", "sm_100f", "sm_103a",
                                         "sm_110a", "sm_120", "sm_120a"),
                         [](const auto& instance) { return instance.param; });

TEST_F(Ptxas, BearsOutEveryNeedsLine) {
  if (ptxas_isa() != forms::form_tables().assembled.text())
    GTEST_SKIP() << "the lines follow ptxas 13.2; see scripts/install-ptxas";
  Claims claims;
  for (const FormSampler::Sample& sample : plain_sampler(whole ? 12 : 1).samples()) add_claims(sample, claims);
  ASSERT_GT(claims.size(), 100U);
  for (const auto& [claim, instructions] : claims) {
    const auto& [target, version, is_legal] = claim;
    const Strings verdicts = ptxas_verdicts(instructions, target, version);
    for (std::size_t i = 0; i < instructions.size(); ++i) {
      // One query is for samplers alone, which the probes cannot declare.
      if (verdicts[i].empty() != is_legal && !was_tightened(verdicts[i]) && !has_text(verdicts[i], ".samplerref"))
        ADD_FAILURE() << "needs: " << target << " " << version << " " << instructions[i] << " // " << verdicts[i];
    }
  }
}

TEST(PtxManual, FormsThatNoAssemblerHasCheckedAgreeWithThemselves) {
  std::mt19937 random{1};  // NOLINT(bugprone-random-generator-seed)
  std::map<std::string, Strings> by_target;
  for (const FormSampler::Sample& sample : FormSampler{random}.samples()) {
    const forms::Requirement& needed = sample.reading.requirement;
    if (needed.version > forms::form_tables().assembled) by_target[needed.targets.at(0).text()].push_back(sample.text);
  }
  ASSERT_GT(by_target["sm_107f"].size(), 20U);
  for (const auto& [target, instructions] : by_target) {
    EXPECT_EQ(join(clptx_verdicts(instructions, target, "9.4"), ""), "") << target;
    if (target.starts_with("sm_107")) continue;
    EXPECT_FALSE(contains(clptx_verdicts(instructions, target, "9.2"), "")) << target;
  }
}

TEST_F(Ptxas, AgreesOnWhatACallMayPass) {
  Strings calls = call_matrix();
  if (!whole) std::erase_if(calls, [&](const std::string&) { return random() % 4 != 0; });
  EXPECT_GT(expect_agreement(calls, "sm_90", ptxas_isa()), 30U);
}

}  // namespace
}  // namespace clptx::lang::ptx
