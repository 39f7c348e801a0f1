#include <gmock/gmock.h>

#include "model/forms/listing.h"
#include "model/forms/slot_assignment.h"
#include "support/error.h"
#include "support/text.h"

namespace clptx::forms {
namespace {

Platform platform_of(const char* target) { return {.target = Target::parse(target)}; }

Words next_words(const char* prefix, const char* target, const char* suffix = "") {
  Words words;
  for (const NextModifier& next : next_modifiers(prefix, platform_of(target), suffix)) words.push_back(next.word);
  return words;
}

TEST(PtxForms, EveryFormHasAMnemonicThatReadsBack) {
  EXPECT_EQ(opcodes().size(), 139U);
  for (const auto& [opcode, forms] : form_tables().forms) {
    for (const Form& form : forms) {
      ASSERT_LE(form.slots.size(), kMostModifiers);
      const Strings first = mnemonics(form, {}, 1);
      ASSERT_EQ(first.size(), 1U) << synopsis(form);
      EXPECT_THAT(readings_of(first[0]), testing::Contains(testing::Field(&Reading::form, &form)));
    }
  }
}

TEST(PtxForms, ReadsRolesAndOperandTypes) {
  const std::vector<Reading> readings = readings_of("mad.wide.s16");
  ASSERT_EQ(readings.size(), 1U);
  EXPECT_EQ(readings[0].modifiers[0].role, "mode");
  EXPECT_EQ(readings[0].modifiers[1].offset, 8U);
  Words types;
  for (const Parameter& parameter : readings[0].parameters) types.push_back(parameter.type);
  EXPECT_THAT(types, testing::ElementsAre("s32", "s16", "s16", "s32"));
  EXPECT_EQ(synopsis(*readings_of("add.f64").at(0).form), "add{.rn|.rz|.rm|.rp}.f64 d, a, b");
}

TEST(PtxForms, SaysWhyAndWhatWouldDo) {
  for (const auto& [mnemonic, message] : std::initializer_list<std::pair<const char*, const char*>>{
           {"div.f32", "div.f32 needs a rounding modifier: .rn, .rz, .rm, .rp, .approx or .full"},
           {"cvt.sat.u32.u16", "cvt.u32.u16 takes no .sat, because every value fits"},
           {"add.rn.rz.f32", ".rz cannot be combined with .rn"},
           {"add.ftz.ftz.f32", ".ftz is written twice"},
           {"ld.globl.u32", "ld has no modifier .globl; did you mean .global?"},
           {"ld.relaxed.u32", "ld.relaxed.u32 needs .cta, .cluster, .gpu or .sys"},
           {"min.xorsign.f32", "min with .xorsign needs .abs"},
           {"redux.sync.min.f32", "redux.sync.min.f32 needs sm_100a or sm_100f, but the target is sm_90"},
           {"add.", "a modifier must follow the dot"},
       })
    EXPECT_EQ(match(mnemonic, platform_of("sm_90")).fault.value_or(Fault()).message, message);
}

TEST(PtxForms, CallsARepairSafeOnlyIfItKeepsTheMeaning) {
  for (const char* mnemonic :
       {"cvt.rzi.f64.f32", "cvt.rni.f16.f32", "cvt.rz.f32.f32", "cvt.rz.ftz.s32.f64", "add.sat.u64", "sin.f32"}) {
    const std::vector<Repair> repairs = match(mnemonic).fault.value_or(Fault()).repairs;
    EXPECT_FALSE(repairs.empty()) << mnemonic;
    EXPECT_THAT(repairs, testing::Each(testing::Field(&Repair::safe, false))) << mnemonic;
  }
}

TEST(PtxForms, OffersOnlyModifiersThatLeadSomewhere) {
  EXPECT_THAT(next_words("ex2.approx.ftz", "sm_75"), testing::ElementsAre("f32"));
  EXPECT_THAT(next_words("ex2.approx.ftz", "sm_90"), testing::ElementsAre("f32", "bf16", "bf16x2"));
  EXPECT_THAT(next_words("cvt", "sm_90", ".s32.f64"), testing::UnorderedElementsAre("rni", "rzi", "rmi", "rpi", "sat"));
  EXPECT_THAT(next_words("min", "sm_86"), testing::Contains("xorsign"));
  EXPECT_THAT(next_words("min", "sm_80"), testing::Not(testing::Contains("xorsign")));
}

TEST(PtxForms, NamesTheLineOfAFaultyTable) {
  for (const char* line : {"format 2", "add $nothing", "add ; d:f33", "with ftz : never", "exit : sm_x"}) {
    EXPECT_THAT([&] { read_form_tables(line); }, testing::ThrowsMessage<Error>(testing::HasSubstr(line)));
  }
}

}  // namespace
}  // namespace clptx::forms
