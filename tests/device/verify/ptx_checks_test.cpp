#include "device/verify/ptx/ptx_checks.h"

#include <gmock/gmock.h>

#include "device/verify/engine/comparison.h"
#include "device/verify/verifier.h"
#include "server/project/settings.h"

namespace clptx::verify {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<Check> checks_on(std::uint32_t sm, const Strings& names) {
  return ptx_checks(names, project::builtin_database(), {.backend = driver::Backend::cuda, .sm = sm, .ptx_version = 90})
      .scalars;
}

Strings check_names(const std::vector<Check>& checks) {
  Strings names;
  for (const Check& check : checks) names.push_back(check.name);
  return names;
}

bool is_accepted(const Check& check, const Operands& input, Bits output) {
  Batch batch(*check.contract, check.lanes);
  for (std::size_t lane = 0; lane < check.lanes; ++lane) {
    for (std::size_t i = 0; i < batch.inputs.size(); ++i) batch.inputs[i].set(lane, input.at(i));
    batch.outputs[0].set(lane, output);
    // The second result of setp, where there is no other predicate, is the opposite.
    if (batch.outputs.size() > 1) batch.outputs[1].set(lane, 1 - output);
  }
  Result totals;
  compare_batch(check, batch, totals);
  return totals.failed == 0;
}

struct LaneCase {
  const char* mnemonic;
  Operands input;
  Bits right;
  Bits wrong;
};

TEST(PtxChecks, AcceptWhatTheManualSaysAndRejectItsNeighbour) {
  constexpr Bits kOne = 0x3f800000;
  constexpr Bits kNan = 0x7fc00000;
  constexpr Bits kMinus = 0x80000000;
  const std::vector<LaneCase> cases{
      {"add.rp.f32", {kOne, 1}, kOne + 1, kOne},
      {"add.rp.ftz.f32", {kOne, 1}, kOne, kOne + 1},
      {"sub.rm.f64", {1, 1}, Bits{1} << 63, 0},
      {"mul.ftz.f32", {kMinus | 0x00800000, 0x3f000000}, kMinus, kMinus | 0x00400000},
      {"mul.sat.f16x2", {0x7c00, 0}, 0, 0x7fff},
      {"fma.rn.relu.bf16", {0x3f80, 0xbf80, 0}, 0, 0xbf80},
      {"div.rz.f32", {kOne, 0x40400000}, 0x3eaaaaaa, 0x3eaaaaab},
      {"div.approx.f32", {kOne, 0x7f000000}, 0, 0x00400000},
      {"ex2.approx.f32", {0x3f000000}, 0x3fb504f5, 0x3fb504f6},
      {"ex2.approx.ftz.f32", {0xc3020000}, 0, 0x00080000},
      {"ex2.approx.f16", {0xcb16}, 0x38c, 0x38a},
      {"sin.approx.f32", {kMinus}, kMinus, 0},
      {"min.f32", {kNan, kOne}, kOne, kNan},
      {"min.NaN.f32", {kNan, kOne}, kNan, kOne},
      {"max.f32", {kMinus, 0}, 0, kMinus},
      {"max.xorsign.abs.f16", {0xc000, 0x3c00}, 0xc000, 0x3c00},
      {"copysign.f32", {kMinus, kOne}, kMinus | kOne, 0},
      {"testp.normal.f32", {0}, 1, 0},
      {"setp.ne.f32", {kNan, kOne}, 0, 1},
      {"setp.eq.ftz.f32", {1, kMinus}, 1, 0},
      {"set.ltu.and.s32.f16x2", {0x7e00, 0, 1}, 0xffff, 1},
      {"set.lt.xor.bf16.f32", {0, kOne, 0}, 0x3f80, 0},
      {"slct.ftz.f32.f32", {1, 2, kMinus | 1}, 1, 0},
      {"cvt.rn.f16.f32", {0x477ff000}, 0x7c00, 0x7bff},
      {"cvt.rn.satfinite.f16.f32", {0x7f800000}, 0x7bff, 0x7c00},
      {"cvt.rp.ftz.f16.f32", {1}, 0, 1},
      {"cvt.rn.satfinite.e4m3x2.f32", {0x44000000}, 0x7e, 0x7f},
      {"cvt.rna.tf32.f32", {0x3f801000}, 0x3f802000, kOne},
      {"cvt.rmi.f32.f32", {kMinus | 1}, kMinus | kOne, kMinus},
      {"cvt.rzi.s32.f32", {kNan}, 0, kMinus},
      {"cvt.rzi.s32.f64", {0x7ff8000000000000}, kMinus, 0},
      {"cvt.u8.s32", {0x1fe}, 0xfe, 0xff},
      {"cvt.sat.u8.s32", {0x1fe}, 0xff, 0xfe},
  };
  for (const LaneCase& lane : cases) {
    const Check check = checks_on(90, {lane.mnemonic}).at(0);
    EXPECT_TRUE(is_accepted(check, lane.input, lane.right)) << lane.mnemonic;
    EXPECT_FALSE(is_accepted(check, lane.input, lane.wrong)) << lane.mnemonic;
  }
}

TEST(PtxChecks, APartOfAMnemonicNamesAFamily) {
  EXPECT_THAT(check_names(checks_on(75, {"ex2.approx", "ptx:ex2"})),
              ElementsAre("ex2.approx.f32", "ex2.approx.ftz.f32", "ex2.approx.f16", "ex2.approx.f16x2"));
  EXPECT_THAT(check_names(checks_on(90, {"add.f32"})), ElementsAre("add.f32"));
  for (const char* name : {"add.s32", "ld.global.f32", "add.rzi.f32", "ptx:", "ptx:nothing"})
    EXPECT_THROW(checks_on(90, {name}), UnknownName) << name;
  EXPECT_TRUE(is_ptx_name("cvt.rzi"));
  EXPECT_FALSE(is_ptx_name("llvm.amdgcn.fract"));
}

TEST(PtxChecks, AreOfferedForTheFormsThatHaveAModel) {
  for (const char* name : {"add.rn.f32", "fma.rn.bf16", "cvt.u8.s32", "native_sin", "vloada_half3"})
    EXPECT_TRUE(is_verifiable(name, project::builtin_database())) << name;
  for (const char* name : {"ld.global.f32", "add.s32", "add.rzi.f32", "ptx:", "shuffle", ""})
    EXPECT_FALSE(is_verifiable(name, project::builtin_database())) << name;
}

TEST(PtxChecks, AFormThatCannotBeCheckedIsSkippedWithTheReason) {
  EXPECT_THAT(checks_on(75, {"add.bf16"}).at(0).skip_reason, HasSubstr("sm_90"));
  EXPECT_THAT(checks_on(100, {"cvt.rs.f16x2.f32"}).at(0).skip_reason, HasSubstr("stochastic"));
  EXPECT_THAT(checks_on(100, {"cvt.rn.f16x2.e2m1x2"}).at(0).skip_reason, HasSubstr(".e2m1x2"));
}

TEST(PtxChecks, AFailureIsReproducedWithEachLaneInItsPlace) {
  const std::vector<Operands> lanes{{0x3c00, 0x4000, 2}, {0x4200, 0x4400, 3}};
  const auto text = [&](const char* mnemonic) { return checks_on(90, {mnemonic}).at(0).reproduce(lanes, 1); };
  EXPECT_EQ(text("setp.lt.and.f16x2"), "setp.lt.and.f16x2 0x42003c00, 0x44004000, 1");
  EXPECT_EQ(text("cvt.rn.f16x2.f32"), "cvt.rn.f16x2.f32 0f00004200, 0f00003C00");
}

}  // namespace
}  // namespace clptx::verify
