// The arithmetic that the pages in specs/ and the user of `verify` write: error bounds such as "2^-22.9", conditions
// such as "offset + count <= 32", and references such as "1 / (1 + exp(-x))". The operators are C's, on real numbers,
// with ^ for a power.
#pragma once

#include <functional>
#include <span>

#include "model/numbers/operations.h"
#include "support/text.h"

namespace clptx::numbers {

struct MathFunction;

struct Term {
  enum class Kind : std::uint8_t { number, variable, call, conditional };

  Kind kind = Kind::number;
  /// The places of earlier terms, or for a variable its own number. A call of one argument has it twice.
  std::array<std::size_t, 3> operands{};
  const MathFunction* function = nullptr;
  /// A number in full, and the double that is nearest to it.
  std::string digits;
  double value = 0;
};

/// Each term comes after its operands, and the last one is the whole.
using Terms = std::vector<Term>;

inline constexpr std::size_t kMostTerms = 500;

/// Throws Error, naming the mistake, if the text is no expression over these variables.
Terms parse_terms(std::string_view text, const Strings& variables);

/// Takes one value for each variable, and computes in double.
using Expression = std::function<double(std::span<const Exact>)>;

/// Returns null if the text is no expression over these variables.
Expression parse_expression(std::string_view text, const Strings& variables);

/// The names in an expression that are not called, each once.
Strings variables_in(std::string_view text);

using Bound = std::function<double(const Arguments&)>;

/// `parameters` are the names of the arguments, in order. No text is zero. Returns null if it is no expression.
Bound parse_bound(std::string_view text, const Strings& parameters = {});

}  // namespace clptx::numbers
