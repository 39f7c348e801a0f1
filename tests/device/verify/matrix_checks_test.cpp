#include "device/verify/ptx/matrix_checks.h"

#include <gmock/gmock.h>

#include "device/verify/ptx/matrix_comparison.h"
#include "device/verify/ptx/matrix_inputs.h"
#include "device/verify/ptx/ptx_checks.h"
#include "server/project/settings.h"

namespace clptx::verify {
namespace {

using numbers::Accumulation;
using testing::HasSubstr;

constexpr std::string_view kHalves = "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32";

db::MatrixProduct product_named(std::string_view mnemonic) {
  return db::MatrixProduct::of(mnemonic, forms::readings_of(mnemonic).at(0)).value_or(db::MatrixProduct());
}

Accumulation accumulation_on(int sm, const db::MatrixProduct& product) {
  return db::tensor_model(product, sm).value_or(db::TensorModel()).accumulation;
}

/// Verifies a GPU that says it is `sm`, and whose results `compute` gives.
Result verify_simulated(int sm, const std::function<void(run::MatrixTile&)>& compute) {
  const std::vector<MatrixCheck> checks{{product_named(kHalves)}};
  TileRunner runner = [&](const auto&, const auto&, std::span<run::MatrixTile> tiles) {
    std::ranges::for_each(tiles, compute);
  };
  return run_matrix_checks(checks, {.target = forms::Target{sm}}, {.samples = 1024}, [&] { return runner; }).at(0);
}

auto adding_as(const Accumulation& how) {
  return
      [how, product = product_named(kHalves)](run::MatrixTile& tile) { tile.d = run::model_tile(product, how, tile); };
}

TEST(MatrixChecks, AGpuThatFollowsItsModelPasses) {
  const Result result = verify_simulated(90, adding_as(accumulation_on(90, product_named(kHalves))));
  EXPECT_EQ(result.verdict, Verdict::pass);
  EXPECT_EQ(result.inputs, 1024 * kDotsPerSample);
}

TEST(MatrixChecks, AGpuOfAnotherGenerationFailsAndIsDescribed) {
  const Result result = verify_simulated(90, adding_as(accumulation_on(80, product_named(kHalves))));
  EXPECT_EQ(result.verdict, Verdict::fail);
  EXPECT_THAT(result.note, HasSubstr("adds 8 products and the sum so far at once, keeping 24 bits"));
  EXPECT_THAT(result.failures.at(0).expression, testing::StartsWith(kHalves));
}

TEST(MatrixChecks, AGpuWithNoModelIsMeasured) {
  Accumulation how = accumulation_on(90, product_named(kHalves));
  how.kept_bits = 21;
  how.rounding = Rounding::nearest_even;
  const Result result = verify_simulated(130, adding_as(how));
  EXPECT_EQ(result.verdict, Verdict::measured);
  EXPECT_THAT(result.note, HasSubstr("with 2048 of 2048 sampled results"));
  EXPECT_THAT(result.note,
              HasSubstr("keeping 21 bits after the point of the largest, and rounds to nearest even to 23"));
}

TEST(MatrixChecks, AWrongLayoutFailsEvenWithNoModel) {
  const auto add = adding_as(accumulation_on(90, product_named(kHalves)));
  const Result result = verify_simulated(130, [&](run::MatrixTile& tile) {
    run::MatrixTile misread = tile;
    std::swap(misread.a[0], misread.a[1]);
    add(misread);
    tile.d = misread.d;
  });
  EXPECT_EQ(result.verdict, Verdict::fail);
  EXPECT_THAT(result.note, HasSubstr("layouts"));
}

TEST(MatrixChecks, TheInputsCatchEachWrongParameter) {
  constexpr std::string_view kBytes = "mma.sync.aligned.m16n8k32.row.col.f32.e4m3.e5m2.f32";
  constexpr std::string_view kBrain = "mma.sp.sync.aligned.m16n8k32.row.col.f32.bf16.bf16.f32";
  const std::vector<std::pair<std::string_view, void (*)(Accumulation&)>> mistakes{
      {kHalves, [](Accumulation& how) { ++how.kept_bits; }},
      {kHalves, [](Accumulation& how) { --how.kept_bits; }},
      {kHalves, [](Accumulation& how) { how.terms /= 2; }},
      {kHalves, [](Accumulation& how) { how.rounding = Rounding::nearest_even; }},
      {kHalves, [](Accumulation& how) { how.addend = Accumulation::Addend::last; }},
      {kBrain, [](Accumulation& how) { ++how.lowest_exponent; }},
      {kBrain, [](Accumulation& how) { --how.lowest_exponent; }},
      {kBytes, [](Accumulation& how) { how.run = 4; }},
      {kBytes, [](Accumulation& how) { how.widens_to_half = false; }},
      {"wgmma.mma_async.sync.aligned.m64n8k32.f32.e4m3.e5m2", [](Accumulation& how) { ++how.result_bits; }},
      {"mma.sync.aligned.m8n8k4.row.col.f16.f16.f16.f16", [](Accumulation& how) { how.terms = 4; }},
      {"mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64.rm",
       [](Accumulation& how) { how.rounding = Rounding::toward_zero; }},
      {"mma.sync.aligned.m8n8k16.row.col.satfinite.s32.s8.s8.s32", [](Accumulation& how) { how.saturates = false; }}};
  for (const auto& [mnemonic, spoil] : mistakes) {
    const db::MatrixProduct product = product_named(mnemonic);
    const run::MatrixKernel kernel(product, {});
    const Accumulation right = accumulation_on(90, product);
    Accumulation wrong = right;
    spoil(wrong);
    Result result;
    for (std::uint64_t i = 0; result.failed == 0 && result.inputs < RunOptions().samples * kDotsPerSample; ++i) {
      run::MatrixTile tile = sample_tile(product, kernel, i, RunOptions().seed);
      tile.d = run::model_tile(product, right, tile);
      compare_tile(product, wrong, tile, tile.d.size(), result);
    }
    EXPECT_GT(result.failed, 0) << mnemonic << ": " << db::describe(wrong, product) << ", from 2^"
                                << wrong.lowest_exponent;
  }
}

TEST(MatrixChecks, WhatAPublishedModelLeavesOpenIsNoFailure) {
  const db::MatrixProduct product = product_named("mma.sync.aligned.m16n8k8.row.col.f32.bf16.bf16.f32");
  const run::MatrixKernel kernel(product, {});
  const Accumulation published = accumulation_on(80, product);
  Accumulation actual = published;
  actual.lowest_exponent = -132;
  Result result;
  for (std::uint64_t i = 0; i < 1000; ++i) {
    run::MatrixTile tile = sample_tile(product, kernel, i, 1);
    tile.d = run::model_tile(product, actual, tile);
    compare_tile(product, published, tile, tile.d.size(), result);
  }
  EXPECT_EQ(result.failed, 0);
  EXPECT_GT(result.undefined, 0);
}

TEST(MatrixChecks, AStarNamesTheFormsOfTheDevice) {
  const auto named = [](std::uint32_t sm, const std::string& name) {
    return ptx_checks({name}, project::builtin_database(),
                      {.backend = driver::Backend::cuda, .sm = sm, .ptx_version = 90})
        .matrices;
  };
  EXPECT_EQ(named(70, "mma*").size(), 12);
  EXPECT_THROW(named(80, "wgmma*"), UnknownName);
  EXPECT_TRUE(is_ptx_name("wgmma*"));
  EXPECT_FALSE(is_ptx_name("min*"));
}

}  // namespace
}  // namespace clptx::verify
