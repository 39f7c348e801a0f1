// What a function or an instruction promises, in terms that suit both OpenCL C and PTX. It knows of no device.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "model/numbers/operations.h"

namespace clptx::verify {

using numbers::Arguments;
using numbers::Bits;
using numbers::Exact;
using numbers::Format;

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
    /// An error of at most the sum of the three bounds. A NaN or an infinity must be met exactly.
    bounded,
    /// Nothing is promised, and the error is reported.
    measured,
    /// Nothing is promised, and the error means nothing.
    open,
  };
  Kind kind = Kind::exact;
  double ulp = 0;
  double absolute = 0;
  double relative = 0;
};

struct Expectation {
  /// Before rounding.
  Exact value = 0;
  Tolerance tolerance;
  /// A bound on the relative error of `value`: Operation::uncertainty for a fast one, else zero.
  Exact uncertainty = 0;
  /// Another result that is allowed, before rounding.
  std::optional<Exact> alternative;
  /// The sign of an exact zero is not promised.
  bool allows_either_zero = false;
  /// The bits of an integer that are promised.
  Bits mask = ~Bits{0};
};

inline constexpr Expectation kAnything{.tolerance = {.kind = Tolerance::Kind::open}};

using Expectations = std::array<Expectation, kMaxResults>;

enum class Effort : std::uint8_t { fast, twin };

struct Contract {
  std::vector<Format> operands;
  std::vector<Format> results;
  /// What a report calls the second result.
  std::string second_result = "stored";
  numbers::Rounding rounding = numbers::Rounding::nearest_even;
  /// The formats whose subnormal operands and results may, but need not, become a zero of either sign. Each result
  /// that needs this excuse is counted. Flushing that is required belongs in `expect`.
  std::vector<Format> may_flush;
  /// For the reader: "4 ulp", "correctly rounded". Empty if no bound is promised, which makes the verdict `measured`.
  std::string promise;
  /// Many threads call it at once.
  std::function<Expectations(const Operands&, Effort)> expect;
  /// Values at which the promise changes. They and their neighbours are always tried.
  std::vector<Exact> edges;
  /// The unrounded results in OpenCL C, as Operation::wide gives them. With these, the device screens an exhaustive
  /// run of one 32-bit operand. They need only be right nearly everywhere: the host judges whatever they doubt.
  std::vector<std::string> wide;

  /// The operands' values, for an Operation.
  [[nodiscard]] Arguments arguments(const Operands& input) const;
  [[nodiscard]] int input_bits() const;
};

/// The operation's values, each with this tolerance.
Expectations expect_operation(const numbers::Operation& operation, const Arguments& arguments, Effort effort,
                              const Tolerance& tolerance);

}  // namespace clptx::verify
