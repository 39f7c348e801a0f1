#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cmath>

#include "docgen/article/ptx_article.h"
#include "docgen/render/terminal.h"
#include "model/database/ptx_guide.h"
#include "model/forms/listing.h"
#include "model/numbers/expression.h"
#include "server/project/settings.h"

namespace clptx::article {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::string shown(const Blocks& blocks) { return join(split(render::render_text(blocks, {.width = 100'000})), " "); }

db::Guide guide_to(std::string_view mnemonic) {
  auto guide = db::Guide::find(project::builtin_database(), mnemonic);
  if (!guide) throw std::runtime_error(fmt::format("{} has no page", mnemonic));
  return *guide;
}

/// The modifiers and operands of a form that no glossary entry explains.
Strings unexplained(const db::Guide& guide, const forms::Form& form) {
  const std::string mnemonic = forms::mnemonics(form, {}, 1).at(0);
  Strings missing;
  for (const forms::Slot& slot : form.slots) {
    for (const std::string_view word : slot.words) {
      const db::GlossaryEntry* entry = guide.modifier(fmt::format(".{}", word), mnemonic);
      if (entry == nullptr || entry->brief.empty()) missing.push_back(fmt::format("{} .{}", form.opcode, word));
    }
  }
  for (const forms::Parameter& parameter : forms::flattened(form.parameters)) {
    if (guide.operand(parameter.name, mnemonic).empty())
      missing.push_back(fmt::format("{} {}", form.opcode, parameter.name));
  }
  return missing;
}

TEST(PtxPages, EveryOpcodeHasAPageThatExplainsAllOfItsForms) {
  EXPECT_EQ(forms::form_tables().forms.size(), 139);
  Strings missing;
  for (const auto& [opcode, forms] : forms::form_tables().forms) {
    const db::Guide guide = guide_to(opcode);
    const Section* example = guide.page().section("example");
    if (example == nullptr || !has_text(plain_text(flatten(example->blocks)), opcode))
      missing.push_back(fmt::format("{} example", opcode));
    for (const forms::Form& form : forms) {
      for (const std::string& piece : unexplained(guide, form)) add_once(missing, piece);
    }
  }
  EXPECT_EQ(join(missing, ", "), "");
}

TEST(PtxPages, EveryDirectiveRegisterAndTypeHasACard) {
  Strings names;
  for (const auto& [name, requirement] : forms::form_tables().directives) names.push_back(fmt::format(".{}", name));
  for (const auto& [name, type] : forms::form_tables().types) names.push_back(fmt::format(".{}", name));
  for (const forms::SpecialRegister& special : forms::form_tables().special_registers) {
    if (special.count == 0) names.emplace_back(special.name);
    for (int i = 0; i < special.count; ++i) names.push_back(fmt::format("{}{}", special.name, i));
  }
  const Database database = project::builtin_database();
  std::erase_if(names, [&](const std::string& name) {
    return !ptx_name_hover(database, name).empty() && !name_summary(database, name).empty();
  });
  EXPECT_THAT(names, IsEmpty());
  EXPECT_THAT(shown(ptx_name_hover(database, "%clusterid.y")), HasSubstr("sm_90"));
  EXPECT_THAT(ptx_name_hover(database, "%nothing"), IsEmpty());
}

TEST(PtxPages, ACardSaysWhatHoldsForItsFormAlone) {
  struct Case {
    const char* mnemonic;
    const char* said;
    const char* unsaid;
  };
  for (const auto& [mnemonic, said, unsaid] : {
           Case{"add.f32", "may fuse", "keeps ptxas from fusing"},
           Case{"add.rn.f32", "keeps ptxas from fusing", "may fuse"},
           Case{"add.rz.ftz.f32", "subnormal inputs and results to a zero", "may fuse"},
           Case{"add.s32", "wraps around", "fuse"},
           Case{"add.cc.u32", "carry", "fuse"},
           Case{"add.sat.s32", "range of the type", "[0, 1]"},
           Case{"add.sat.f32", "[0, 1]", "wrap"},
           Case{"add.f32.rz", "__fadd_rz", "__fadd_rn"},
           Case{"cvt.rn.f16x2.f32", "a becomes the high half", "NaN gives"},
           Case{"cvt.rn.f16x2.f32", "sm_80 or later, and PTX ISA 7.0", "sm_90"},
           Case{"cvt.rzi.s32.f32", "NaN gives 0.", "top bit"},
           Case{"cvt.rzi.s32.f64", "top bit", "NaN gives 0."},
           Case{"cvt.rzi.s32.f32", ".f32 (source)", ".s32 (source)"},
           Case{"setp.ne.f32", "neither is NaN", "unsigned"},
           Case{"setp.lo.u32", "Lower", "product"},
           Case{"div.approx.f32", "2 ulp over", "Accuracy: correctly"},
           Case{"sin.approx.f32", "native_sin", "relative"},
           Case{"sin.approx.ftz.f32", "apart from .ftz: __sinf", "Subnormal inputs and results are kept"},
           Case{"add.rn.f64", "__dadd_rn", "may fuse"},
           Case{"copysign.f32", "reverse of C's", "ulp"},
           Case{"rsqrt.approx.ftz.f32", "2^-22.9", "__frsqrt_rn"},
           Case{"fma.rz.bf16", "Do not use it", "correctly rounded"},
           Case{"tanh.approx.f32", "relative error 2^-11", "absolute"},
           Case{"cvt.rzi.", "toward zero", "Needs"},
       }) {
    const std::string hover = shown(mnemonic_hover(project::builtin_database(), mnemonic));
    EXPECT_THAT(hover, HasSubstr(said)) << mnemonic;
    EXPECT_THAT(hover, Not(HasSubstr(unsaid))) << mnemonic;
  }
  for (const char* unknown : {"", ".", "fract", ".reg", "rounding"})
    EXPECT_THAT(mnemonic_hover(project::builtin_database(), unknown), IsEmpty()) << unknown;
}

TEST(PtxPages, SelectorsTellTheResultFromTheSource) {
  EXPECT_TRUE(db::selects("to=integer from=float", "cvt.rzi.s32.f32"));
  EXPECT_FALSE(db::selects("to=integer from=float", "cvt.rn.f32.s32"));
  EXPECT_TRUE(db::selects("to=.*x2 !.rz|.rs", "cvt.rn.f16x2.f32"));
  EXPECT_FALSE(db::selects(".rz", "cvt.rzi.s32.f32"));
  EXPECT_FALSE(db::selects("add", "atom.add.u32"));
  EXPECT_FALSE(db::selects("from=.f32", "add.f32"));
}

TEST(PtxPages, EveryApproximateFormHasABoundOrSaysThatItHasNone) {
  int forms = 0;
  for (const char* opcode : {"div", "rcp", "sqrt", "rsqrt", "sin", "cos", "lg2", "ex2", "tanh"}) {
    const db::Guide guide = guide_to(opcode);
    for (const std::string& mnemonic : forms::mnemonics(opcode)) {
      if (!db::selects(".approx|.full", mnemonic)) continue;
      ++forms;
      const db::Fact first = guide.facts(mnemonic).at(0);
      const bool is_bounded =
          numbers::parse_bound(first.get("ulp") + first.get("absolute") + first.get("relative"))({}) > 0;
      EXPECT_EQ(is_bounded, !db::selects(".f64", mnemonic)) << mnemonic;
      EXPECT_EQ(first.get("is"), is_bounded ? "" : "implementation-defined") << mnemonic;
    }
  }
  EXPECT_EQ(forms, 30);
}

}  // namespace
}  // namespace clptx::article
