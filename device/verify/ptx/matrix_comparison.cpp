#include "device/verify/ptx/matrix_comparison.h"

#include <fmt/core.h>

namespace clptx::verify {
namespace {

using numbers::Accumulation;

constexpr std::size_t kShownMatrixFailures = 5;
constexpr std::size_t kFittedDots = 2048;

std::string bits_list(const std::vector<Bits>& elements, const Format& format) {
  Strings texts;
  for (const Bits bits : elements) texts.push_back(numbers::format_bits(bits, format));
  return "{" + join(texts, ",") + "}";
}

Observation matrix_failure(const run::MatrixProduct& product, const run::DotOperands& operands, Bits expected,
                           Bits actual) {
  const Exact wanted = value_of_bits(expected, product.d);
  const Exact error = std::fabs(value_of_bits(actual, product.d) - wanted);
  const bool is_comparable = std::isfinite(error);
  return {.expected = expected,
          .actual = actual,
          .ulp = is_comparable ? static_cast<double>(error / ulp_at(wanted, product.d)) : 0,
          .absolute = is_comparable ? static_cast<double>(error) : 0,
          .expression = dot_expression(product, operands)};
}

/// Whether a limit on the largest exponent, of which the model says nothing, would give the result.
bool is_left_open(const run::MatrixProduct& product, Accumulation how, const run::DotOperands& operands, Bits actual) {
  if (how.method != Accumulation::Method::aligned || how.lowest_exponent != numbers::kNoExponent) return false;
  const int normal = how.accumulator.min_exponent();
  // It changes only results near the subnormals.
  if (!(std::fabs(value_of_bits(actual, product.d)) < numbers::power_of_two(normal + 8))) return false;
  for (how.lowest_exponent = normal - how.kept_bits; how.lowest_exponent <= normal; ++how.lowest_exponent) {
    if (run::model_dot(product, how, operands) == actual) return true;
  }
  return false;
}

/// Those of the known generations come first, and so win a tie.
std::vector<Accumulation> candidate_accumulations(const run::MatrixProduct& product) {
  constexpr int kFewestKept = 8;
  constexpr int kMostKept = 44;
  std::vector<Accumulation> candidates;
  for (const int sm : db::modelled_targets()) {
    if (const auto model = db::tensor_model(product, sm)) candidates.push_back(model->accumulation);
  }
  if (!product.d.is_floating() || product.d == numbers::kDouble) return candidates;
  Accumulation how = plain_accumulation(product);
  if (!candidates.empty())
    how.lowest_exponent = std::ranges::max(candidates, {}, &Accumulation::lowest_exponent).lowest_exponent;
  const int fraction_bits = how.result_bits;
  for (how.terms = product.stored_k(); how.terms > 0; how.terms /= 2) {
    for (how.kept_bits = kFewestKept; how.kept_bits <= kMostKept; ++how.kept_bits) {
      for (const Rounding rounding : {Rounding::toward_zero, Rounding::nearest_even}) {
        how.rounding = rounding;
        how.result_bits = fraction_bits;
        candidates.push_back(how);
        how.result_bits = how.kept_bits;
        if (how.kept_bits < fraction_bits) candidates.push_back(how);
      }
    }
  }
  return candidates;
}

}  // namespace

bool is_same_sum(Bits expected, Bits actual, const Format& format) {
  return expected == actual || (format == numbers::kDouble && std::isnan(value_of_bits(expected, format)) &&
                                std::isnan(value_of_bits(actual, format)));
}

std::string dot_expression(const run::MatrixProduct& product, const run::DotOperands& operands) {
  return fmt::format("{} {}, {}, {}", product.mnemonic, bits_list(operands.row, product.a),
                     bits_list(operands.column, product.b), numbers::format_bits(operands.c, product.c));
}

void compare_tile(const run::MatrixProduct& product, const Accumulation& how, const run::MatrixTile& tile,
                  std::size_t count, Result& result) {
  const std::vector<Bits> expected = run::model_tile(product, how, tile);
  result.inputs += count;
  for (std::size_t i = 0; i < count; ++i) {
    if (is_same_sum(expected[i], tile.d[i], product.d)) continue;
    const run::DotOperands operands = run::dot_operands(product, tile, i);
    if (is_left_open(product, how, operands, tile.d[i])) {
      ++result.undefined;
    } else if (++result.failed <= kShownMatrixFailures) {
      result.failures.push_back(matrix_failure(product, operands, expected[i], tile.d[i]));
    }
  }
}

Accumulation plain_accumulation(const run::MatrixProduct& product) {
  const Format& wider = product.c.bits > product.d.bits ? product.c : product.d;
  return {.terms = product.k,
          .kept_bits = numbers::kFloat.precision,
          .accumulator = wider,
          .result_bits = wider.precision - 1};
}

std::string found_accumulation(const run::MatrixProduct& product, std::span<const run::MatrixTile> tiles) {
  std::vector<std::pair<run::DotOperands, Bits>> sample;
  const std::size_t size = tiles.front().d.size();
  for (std::size_t i = 0; i < std::min(kFittedDots, tiles.size() * size); ++i) {
    const run::MatrixTile& tile = tiles[i % tiles.size()];
    // A prime step leaves no two in one row or column.
    const std::size_t index = i / tiles.size() * 257 % size;
    sample.emplace_back(run::dot_operands(product, tile, index), tile.d[index]);
  }
  std::optional<Accumulation> best;
  // What explains less than three quarters is not worth a word.
  std::size_t fewest = sample.size() / 4;
  for (const Accumulation& how : candidate_accumulations(product)) {
    std::size_t misses = 0;
    for (std::size_t i = 0; i < sample.size() && misses < fewest; ++i)
      misses += is_same_sum(run::model_dot(product, how, sample[i].first), sample[i].second, product.d) ? 0 : 1;
    if (misses < fewest) best = how;
    fewest = std::min(fewest, misses);
  }
  if (!best) return "no way of adding that clptx knows comes near its results";
  return fmt::format("the best fit, with {} of {} sampled results: it {}", sample.size() - fewest, sample.size(),
                     db::describe(*best, product));
}

}  // namespace clptx::verify
