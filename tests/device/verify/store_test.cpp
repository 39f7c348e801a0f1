#include "device/verify/report/store.h"

#include <gmock/gmock.h>

#include <thread>

#include "device/verify/verifier.h"
#include "tests/helpers.h"

namespace clptx::verify {
namespace {

Verification sine_run(const std::string& signature, std::uint64_t inputs, const std::string& driver = "1.0") {
  return {.device = {.name = "Test GPU", .driver = driver},
          .results = {{.name = "sin",
                       .signature = signature,
                       .verdict = Verdict::pass,
                       .inputs = inputs,
                       .is_exhaustive = inputs >> 32 != 0,
                       .worst_ulp = Observation{.ulp = 1.5}}}};
}

TEST(VerifyStore, OpensVersion1) {
  const std::vector<StoredRun> runs = stored_runs("fract", CLPTX_SOURCE_DIR "/tests/device/verify/fixtures/version-1");
  ASSERT_EQ(runs.size(), 1);
  EXPECT_THAT(
      describe_stored(runs[0], "float fract(float x, __global float *iptr)"),
      testing::EndsWith("driver 3.1+debian: failed: -0 (0x80000000) gives 0 (0x00000000), not -0 (0x80000000)"));
}

TEST(VerifyStore, KeepsTheStrongerResultUntilTheDriverChanges) {
  const ScratchFolder folder;
  const auto described = [&](const Verification& verification) {
    store_verification(verification, folder.path());
    return describe_stored(stored_runs("sin", folder.path()).at(0), "float");
  };
  const std::string whole = "Test GPU, driver 1.0: passed on all 4,294,967,296 inputs; worst error 1.5 ulp";
  EXPECT_EQ(described(sine_run("float", 1UL << 32)), whole);
  EXPECT_EQ(described(sine_run("float", 100)), whole);
  EXPECT_EQ(described(sine_run("float", 100, "2.0")),
            "Test GPU, driver 2.0: passed on 100 inputs; worst error 1.5 ulp");
}

TEST(VerifyStore, LosesNothingToRunsAtTheSameTime) {
  const ScratchFolder folder;
  std::vector<std::jthread> threads(8);
  for (std::size_t i = 0; i < threads.size(); ++i) {
    threads[i] = std::jthread([&, i] { store_verification(sine_run(std::to_string(i), 100), folder.path()); });
  }
  threads.clear();
  EXPECT_EQ(stored_runs("sin", folder.path()).at(0).results.size(), 8);
}

TEST(VerifyStore, SetsDamagedFilesAsideAndSaysSo) {
  const ScratchFolder folder;
  for (const auto& [text, kept] :
       {std::pair{R"({"version": 1, "ru)", "sin.json.damaged"}, {"[]", "sin.json.damaged2"}}) {
    std::ignore = folder.write("sin.json", text);
    EXPECT_TRUE(stored_runs("sin", folder.path()).empty());
    EXPECT_THAT([&] { store_verification(sine_run("float", 100), folder.path()); },
                testing::ThrowsMessage<Error>(testing::EndsWith(kept)));
    EXPECT_EQ(read_file(folder.path() / kept), text);
    EXPECT_EQ(stored_runs("sin", folder.path()).size(), 1U);
  }
}

TEST(VerifyStore, LeavesANewerFileAloneAndSaysSo) {
  const ScratchFolder folder;
  const fs::path path = folder.write("sin.json", R"({"version": 2})");
  EXPECT_TRUE(stored_runs("sin", folder.path()).empty());
  EXPECT_THAT([&] { store_verification(sine_run("float", 100), folder.path()); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("from a newer clptx")));
  EXPECT_EQ(read_file(path), R"({"version": 2})");
}

}  // namespace
}  // namespace clptx::verify
