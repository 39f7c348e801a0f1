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

  /// Elements of like size, which are often so large or so small that their squares leave the format's range.
  std::vector<Operands> next_vector() {
    std::vector<Operands> rows(contract_.vector_width);
    const Format& first = contract_.operands.front();
    const Bits kind = first.is_floating() ? below(3) : 0;
    const int scale = kind == 1 ? between(first.min_exponent() - first.precision, first.max_exponent() - 1) : 0;
    for (Operands& row : rows) {
      row = next();
      for (std::size_t i = 0; i < contract_.operands.size() && kind != 0; ++i)
        row[i] = rounded_bits(of_magnitude(scale - 4, scale), contract_.operands[i]);
    }
    return rows;
  }

  /// Replaces each operand that is out of range. Half of the new ones are spread evenly over the range's patterns, and
  /// half over its length.
  void bring_into_range(Operands& input) {
    for (std::size_t i = 0; i < contract_.ranges.size(); ++i) {
      const Range& range = contract_.ranges[i];
      if (range.contains(input[i])) continue;
      const Exact fraction = static_cast<Exact>(random_()) * 0x1p-64L;
      input[i] = rounded_bits(range.low() + (range.high() - range.low()) * fraction, contract_.operands[i]);
      if (below(2) == 0 || !range.contains(input[i])) input[i] = range.pattern_at_fraction(fraction);
    }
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

void add_edges(std::vector<Operands>& inputs, const Contract& contract, RandomInputs& random) {
  const std::size_t combinations = inputs.size();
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
}

/// Each row in every element of a vector, and in one element of a random vector.
std::vector<Operands> spread_over_vectors(const std::vector<Operands>& rows, RandomInputs& random, std::size_t width) {
  std::vector<Operands> inputs;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    inputs.insert(inputs.end(), width, rows[i]);
    append(inputs, random.next_vector());
    inputs[inputs.size() - 1 - i % width] = rows[i];
  }
  return inputs;
}

std::vector<Operands> sampled_rows(const Contract& contract, std::size_t random_count, std::uint64_t seed) {
  const std::size_t width = contract.vector_width;
  RandomInputs random(contract, seed);
  std::vector<Operands> inputs = special_combinations(contract);
  add_edges(inputs, contract, random);
  if (width > 1) inputs = spread_over_vectors(inputs, random, width);
  const std::size_t count = round_up(inputs.size() + random_count * width, kAllLanes);
  while (inputs.size() < count) append(inputs, width > 1 ? random.next_vector() : std::vector{random.next()});
  for (Operands& input : inputs) random.bring_into_range(input);
  return inputs;
}

std::vector<Operands> all_rows(const Contract& contract) {
  const Batch batch = numbered_inputs(contract, 0, std::size_t{1} << contract.input_bits());
  std::vector<Operands> inputs;
  for (std::size_t row = 0; row < batch.last; ++row) {
    if (contract.is_in_range(batch.input(row))) inputs.push_back(batch.input(row));
  }
  return inputs;
}

bool has_no_defined_result(const Contract& contract, const Operands& input) {
  const Expectations expected = contract.expect(input, Reference::fast);
  return std::ranges::all_of(std::span(expected).first(contract.results.size()), [](const Expectation& result) {
    return result.tolerance.kind == Tolerance::Kind::undefined;
  });
}

}  // namespace

Batch sample_inputs(const Contract& contract, std::size_t random_count, std::uint64_t seed) {
  std::vector<Operands> inputs =
      contract.input_bits() <= kAlwaysExhaustiveBits ? all_rows(contract) : sampled_rows(contract, random_count, seed);
  const std::size_t omitted = std::erase_if(
      inputs, [&](const Operands& input) { return contract.has_domain && has_no_defined_result(contract, input); });
  Batch batch(contract, std::max(round_up(inputs.size(), kAllLanes), kAllLanes));
  batch.last = inputs.size();
  batch.omitted = omitted;
  for (std::size_t row = 0; row < batch.count && !inputs.empty(); ++row) {
    for (std::size_t i = 0; i < batch.inputs.size(); ++i) batch.inputs[i].set(row, inputs[row % inputs.size()][i]);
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
