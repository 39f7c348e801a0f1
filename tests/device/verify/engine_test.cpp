// The engine on an OpenCL device, where the command line cannot reach.
#include "device/verify/opencl/opencl_checks.h"
#include "device/verify/verifier.h"
#include "server/project/settings.h"
#include "tests/helpers.h"

namespace clptx::verify {
namespace {

class VerifyEngine : public testing::Test {
 protected:
  void SetUp() override {
    const driver::DeviceList list = driver.devices();
    if (!list.opencl_absence.empty()) GTEST_SKIP() << list.opencl_absence;
    device = driver::choose_device(list, "", driver::Backend::opencl);
  }

  driver::Driver driver{{.time_limit = std::chrono::minutes(2)}};
  Device device;
};

TEST_F(VerifyEngine, DoesNotLetAScreenVouchForTheSameMistake) {
  // The mistake is too rare for the sample, and fills the one block of this shard.
  const std::string mistake = "x >= 1234.0f && x < 1240.0f ? ceil(x) : floor(x)";
  OpenclPlan plan =
      plan_opencl(select_overloads({"floor"}, mistake, project::builtin_database()), {}, {}, device, driver);
  Contract vouching = *plan.checks.at(0).contract;
  vouching.device_formulas = {mistake};
  plan.checks.at(0).contract = std::make_shared<Contract>(vouching);
  const RunOptions options{.exhaustive = true, .shard = {0x449a + 1, kMostShards}, .samples = 0};
  const Result result = run_checks(plan.checks, plan.toolchain, device, options).at(0);
  EXPECT_EQ(result.verdict, Verdict::fail);
  EXPECT_FALSE(result.was_screened);
  EXPECT_EQ(result.failed, 6 * 8192 - 6);
}

TEST_F(VerifyEngine, StopsWhenAskedTo) {
  bool has_begun = false;
  const VerifyRequest request{.names = {"sin(float)"},
                              .run = {.exhaustive = true,
                                      .on_progress = [&](const Progress&) { has_begun = true; },
                                      .give_up = [&] { return has_begun; }}};
  EXPECT_THROW(verify(request, project::builtin_database()), Cancelled);
}

}  // namespace
}  // namespace clptx::verify
