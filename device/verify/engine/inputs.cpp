#include "device/verify/engine/inputs.h"

#include <cmath>
#include <numbers>
#include <random>
#include <set>

#include "support/text.h"

namespace clptx::verify {
namespace {

using numbers::rounded_bits;

Bits stepped(Bits bits, int steps, const Format& format) {
  return numbers::low_bits(bits + (static_cast<Bits>(steps) << format.padding), format.bits);
}

/// Both signs of each magnitude, with `reach` neighbours on each side.
std::vector<Bits> patterns_near(const std::vector<Exact>& magnitudes, int reach, const Format& format) {
  std::vector<Bits> patterns;
  std::set<Bits> seen;
  for (const Exact magnitude : magnitudes) {
    for (const Exact value : {magnitude, -magnitude}) {
      for (int step = -reach; step <= reach; ++step) {
        const Bits bits = stepped(rounded_bits(value, format), step, format);
        if (seen.insert(bits).second) patterns.push_back(bits);
      }
    }
  }
  return patterns;
}

/// Few enough to try in every combination.
std::vector<Bits> special_patterns(const Format& format) {
  const Exact largest = numbers::largest_value(format);
  if (!format.is_floating()) {
    const Exact root = numbers::power_of_two(format.bits / 2);
    return patterns_near(
        {0, 1, 2, 3, static_cast<Exact>(format.bits), root, largest / 2, largest - 1, largest, largest + 1}, 0, format);
  }
  const Exact tiny = ulp_at(0, format);
  const Exact normal = numbers::smallest_normal(format);
  std::vector<Bits> patterns =
      patterns_near({0, INFINITY, NAN, 1, 0.5, 1.5, 2, 2.5, 3, tiny, normal - tiny, normal, largest}, 0, format);
  add_once(patterns, stepped(bits_of_value(INFINITY, format), 1, format));
  add_once(patterns, stepped(0, -1, format));
  return patterns;
}

/// Where a format overflows, underflows, or runs out of digits for a fraction.
std::vector<Exact> limits_of(const Format& format) {
  const Exact largest = numbers::largest_value(format);
  const Exact whole = numbers::power_of_two(format.precision);
  std::vector<Exact> limits{largest, largest + ulp_at(largest, format) / 2, largest + ulp_at(largest, format),
                            whole + 1};
  if (!format.is_floating()) return limits;
  const Exact tiny = ulp_at(0, format);
  const Exact normal = numbers::smallest_normal(format);
  append(limits, {tiny / 2, tiny, tiny * 1.5, normal - tiny / 2, normal, whole / 2 - 0.5, whole / 4 + 0.5});
  // Where the exponential functions, and squares, reach those limits.
  for (const Exact limit : {largest, normal, tiny}) {
    append(limits, {std::log(limit), std::log2(limit), std::log10(limit), std::log(2 * limit), std::sqrt(limit)});
  }
  return limits;
}

std::vector<Bits> edge_patterns(const Format& format, const Contract& contract) {
  std::vector<Exact> edges = contract.edges;
  append(edges, limits_of(format));
  for (const Format& result : contract.results) append(edges, limits_of(result));
  for (int quarter = 0; quarter <= 16; ++quarter)
    append(edges, {quarter / 4.0L, quarter * std::numbers::pi_v<Exact> / 4});
  if (contract.operands.size() == 1) {
    for (int exponent = -160; exponent <= 160; ++exponent) edges.push_back(numbers::power_of_two(exponent));
  }
  return patterns_near(edges, 1, format);
}

class RandomInputs {
 public:
  RandomInputs(const Contract& contract, std::uint64_t seed) : contract_(contract), random_(seed) {}

  Operands next() {
    Operands input{};
    // Operands that are all of one kind reach more than a mixture does, but both are needed.
    const bool is_mixed = below(2) == 0;
    const Bits shared_kind = below(kKinds);
    for (std::size_t i = 0; i < contract_.operands.size(); ++i) {
      input[i] = operand(i, is_mixed ? below(kKinds) : shared_kind, input);
    }
    return input;
  }

 private:
  static constexpr Bits kKinds = 6;

  Bits below(Bits limit) { return random_() % limit; }
  int between(int low, int high) { return low + static_cast<int>(below(high - low + 1)); }

  /// Either sign, with an exponent in that range.
  Exact of_magnitude(int low, int high) {
    const Exact significand = static_cast<Exact>(random_() | Bits{1} << 63) * numbers::power_of_two(-63);
    const int exponent = between(low, high);
    return (below(2) == 0 ? significand : -significand) * numbers::power_of_two(exponent);
  }

  /// Halfway between two values of a narrower result, or between two integers, or on one of them.
  Exact halfway(const Format& format) {
    const Format& result = contract_.results.front();
    const bool narrows = result.is_floating() && result.precision < format.precision;
    const int lowest = narrows && format.is_floating() ? result.min_exponent() - result.precision : 0;
    const int highest = narrows && format.is_floating() ? result.max_exponent() : format.precision - 1;
    const Exact value = of_magnitude(lowest, highest);
    const Exact step = narrows ? ulp_at(value, result) : 1;
    return std::trunc(value / step) * step + (below(4) == 0 ? 0 : step / 2);
  }

  /// Near the operand before it, or near the product of the two before it.
  Exact related(std::size_t index, const Operands& input) {
    const Arguments earlier = contract_.arguments(input);
    const Exact value = index == 2 && below(2) == 0 ? earlier.x * earlier.y : earlier.x;
    return below(2) == 0 ? value : -value;
  }

  Bits operand(std::size_t index, Bits kind, const Operands& input) {
    const Format& format = contract_.operands[index];
    if (kind == 0) return numbers::low_bits(random_() << format.padding, format.bits);
    if (kind == 1) return rounded_bits(of_magnitude(-4, 0), format);
    if (kind == 2) return rounded_bits(of_magnitude(-2, 7), format);
    if (kind == 3) return rounded_bits(of_magnitude(format.is_floating() ? -24 : 0, format.precision), format);
    const Bits centre = rounded_bits(kind == 4 || index == 0 ? halfway(format) : related(index, input), format);
    return stepped(centre, between(-1, 1), format);
  }

  const Contract& contract_;
  std::mt19937_64 random_;
};

std::vector<Operands> special_combinations(const Contract& contract) {
  constexpr std::size_t kMostOfFour = 10;
  std::vector<Operands> inputs(1);
  for (std::size_t i = 0; i < contract.operands.size(); ++i) {
    std::vector<Bits> patterns = special_patterns(contract.operands[i]);
    if (contract.operands.size() == kMaxOperands) patterns.resize(std::min(patterns.size(), kMostOfFour));
    std::vector<Operands> longer;
    for (Operands input : inputs) {
      for (const Bits bits : patterns) {
        input[i] = bits;
        longer.push_back(input);
      }
    }
    inputs = std::move(longer);
  }
  return inputs;
}

}  // namespace

Batch sample_inputs(const Contract& contract, std::size_t random_count, std::uint64_t seed) {
  if (contract.input_bits() <= kAlwaysExhaustiveBits) {
    return numbered_inputs(contract, 0, std::size_t{1} << contract.input_bits());
  }
  std::vector<Operands> inputs = special_combinations(contract);
  const std::size_t combinations = inputs.size();
  RandomInputs random(contract, seed);
  for (std::size_t i = 0; i < contract.operands.size(); ++i) {
    const std::vector<Bits> specials = special_patterns(contract.operands[i]);
    for (const Bits bits : edge_patterns(contract.operands[i], contract)) {
      if (contract.operands.size() == 1 && contains(specials, bits)) continue;
      inputs.push_back(random.next());
      inputs.back()[i] = bits;
      if (contract.operands.size() == 1) continue;
      inputs.push_back(inputs[inputs.size() * 7 % combinations]);
      inputs.back()[i] = bits;
    }
  }
  Batch batch(contract, round_up(inputs.size() + random_count, kAllLanes));
  for (std::size_t row = 0; row < batch.count; ++row) {
    const Operands input = row < inputs.size() ? inputs[row] : random.next();
    for (std::size_t i = 0; i < batch.inputs.size(); ++i) batch.inputs[i].set(row, input[i]);
  }
  return batch;
}

Batch numbered_inputs(const Contract& contract, std::uint64_t first, std::size_t count) {
  Batch batch(contract, round_up(count, kAllLanes));
  batch.last = count;
  int shift = 0;
  for (std::size_t i = 0; i < batch.inputs.size(); ++i) {
    for (std::size_t row = 0; row < batch.count; ++row) batch.inputs[i].set(row, (first + row) >> shift);
    shift += contract.operands[i].bits;
  }
  return batch;
}

}  // namespace clptx::verify
