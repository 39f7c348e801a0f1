// A contract says which results a function or an instruction may give for each input. OpenCL C builtins and PTX forms
// are both translated into contracts, so that one engine can test either. It knows of no device.
#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "device/verify/engine/range.h"
#include "model/numbers/operations.h"
#include "model/numbers/values.h"

namespace clptx::verify {

using numbers::Arguments, numbers::Bits, numbers::Exact, numbers::Format;
using numbers::Rounding, numbers::value_of_bits, numbers::bits_of_value, numbers::ulp_at;

inline constexpr std::size_t kMaxOperands = 4;
inline constexpr std::size_t kMaxResults = 2;

/// One input, and what came of it. Unused places are zero.
using Operands = std::array<Bits, kMaxOperands>;
using Outputs = std::array<Bits, kMaxResults>;

struct Tolerance {
  /// From the strictest to the loosest.
  enum class Kind : std::uint8_t {
    /// The bits of the value, rounded as the contract says. Any NaN stands for any other.
    exact,
    /// An error within any of the three bounds. A NaN or an infinity must be met exactly.
    bounded,
    /// No bound is specified, so the error is only reported.
    measured,
    /// Any result is allowed, and its error means nothing.
    undefined,
  };
  Kind kind = Kind::exact;
  double ulp = 0;
  double absolute = 0;
  double relative = 0;

  /// `unit` is the ulp at the value.
  [[nodiscard]] Exact allowed_error(Exact value, Exact unit) const {
    return std::max({ulp * unit, Exact{absolute}, relative * std::fabs(value)});
  }
};

struct Expectation {
  /// Before rounding.
  Exact value = 0;
  Tolerance tolerance;
  /// A bound on the relative error of `value`: Operation::uncertainty for a fast one, else zero.
  Exact uncertainty = 0;
  /// Another result that is allowed, before rounding.
  std::optional<Exact> alternative;
  /// The sign of an exact zero is not specified.
  bool allows_either_zero = false;
  /// The bits of an integer that are specified.
  Bits mask = ~Bits{0};
  /// A bound on the absolute error of a fast `value`, where it comes of a formula that may cancel.
  double radius = 0;
  /// The result is recommended, and not required. Another one is reported with Contract::note, and does not fail.
  bool is_advisory = false;
};

inline constexpr Expectation kUndefined{.tolerance = {.kind = Tolerance::Kind::undefined}};

using Expectations = std::array<Expectation, kMaxResults>;

/// Which of an Operation's two implementations to use.
enum class Reference : std::uint8_t { fast, mpfr };

struct Contract {
  std::vector<Format> operands;
  std::vector<Format> results;
  /// What a report calls the second result.
  std::string second_result = "stored";
  Rounding rounding = Rounding::nearest_even;
  /// The formats whose subnormal operands and results may, but need not, become a zero of either sign. Each result
  /// that passes only for this reason is counted. Flushing that is required belongs in `expect`.
  std::vector<Format> may_flush;
  /// For reports: "4 ulp", "correctly rounded". Empty if there is no bound, which makes the verdict `measured`.
  std::string accuracy_text;
  /// The bound in ulp, if one number holds for every input. Otherwise zero.
  double uniform_ulp = 0;
  /// Many threads call it at once.
  std::function<Expectations(const Operands&, Reference)> expect;
  /// Values at which the tolerance changes. They and their neighbours are always tried.
  std::vector<Exact> edges;
  /// The unrounded results in OpenCL C, as in Operation::device_formula, for screening (see screen_kernel.h). They need
  /// only be right nearly everywhere, since the host rechecks every mismatch.
  std::vector<std::string> device_formulas;
  /// In their place, a Formula's device source, and what holds wherever that has a value.
  std::string device_enclosure;
  Expectation device_expectation;
  /// Why a result that misses an advisory expectation is no failure.
  std::string note;
  /// For each operand, the values to try. With none, all are tried, and NaNs too.
  std::vector<Range> ranges;
  /// An input with no defined result makes the whole call undefined, so it is kept out of a sample's vectors.
  bool has_domain = false;
  /// In place of `expect`, for a function that combines the elements of vectors: one input is `vector_width` rows. A
  /// scalar operand or result is in the first of them.
  std::function<Expectations(std::span<const Operands> rows, std::size_t row, Reference)> expect_element;
  std::size_t vector_width = 1;

  [[nodiscard]] bool is_in_range(const Operands& input) const {
    for (std::size_t i = 0; i < ranges.size(); ++i) {
      if (!ranges[i].contains(input[i])) return false;
    }
    return true;
  }

  [[nodiscard]] Range range_of(std::size_t operand) const {
    return ranges.empty() ? Range(operands[operand]) : ranges[operand];
  }

  /// The operands' values, for an Operation.
  [[nodiscard]] Arguments arguments(const Operands& input) const {
    const auto value = [&](std::size_t i) { return i < operands.size() ? value_of_bits(input[i], operands[i]) : 0; };
    return {value(0), value(1), value(2), value(3), operands.front(), rounding};
  }

  /// Whole vectors count as too many bits to try them all.
  [[nodiscard]] int input_bits() const {
    int bits = vector_width > 1 ? 64 : 0;
    for (const Format& format : operands) bits += format.bits;
    return bits;
  }
};

}  // namespace clptx::verify
