// What the builtins compute that combine the elements of vectors: the geometric functions and the dot products. They
// are only ever sampled, so MPFR alone is quick enough.
#pragma once

#include <vector>

#include "model/numbers/real.h"

namespace clptx::numbers {

struct VectorArguments {
  std::vector<Exact> x;
  std::vector<Exact> y;
  /// A scalar that is added to a dot product.
  Exact accumulator = 0;
};

struct VectorOperation {
  /// What the language asks of it where products leave the range of their format.
  enum class Products : std::uint8_t {
    /// Nothing: each may overflow, or be rounded to a subnormal.
    plain,
    /// A right result all the same.
    guarded,
    /// Nothing, unless the sum of the squares is a normal number.
    unguarded_squares,
  };

  std::string_view name;
  /// One element of the result, rounded to odd.
  Exact (*element)(const VectorArguments&, std::size_t index) = nullptr;
  Products products = Products::plain;
  /// As Operation::device_formula, for the overload of one scalar.
  std::string_view device_formula;
  bool gives_vector = false;
};

/// Returns null if there is none.
const VectorOperation* find_vector_operation(std::string_view name);

/// Of `x`, or of `x - y` if there is a `y`.
Real sum_of_squares(const VectorArguments& a);

}  // namespace clptx::numbers
