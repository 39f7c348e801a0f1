#include "model/numbers/vector_operations.h"

#include <algorithm>
#include <cmath>

namespace clptx::numbers {
namespace {

Real sum_of_terms(std::size_t count, const auto& term) {
  return count == 0 ? Real(0) : sum_of_terms(count - 1, term) + term(count - 1);
}

Exact dot_product(const VectorArguments& a, std::size_t /*index*/) {
  return (sum_of_terms(a.x.size(), [&](std::size_t i) { return Real(a.x[i]) * a.y[i]; }) + a.accumulator).exact();
}

Exact cross_element(const VectorArguments& a, std::size_t index) {
  if (index == 3) return 0;
  const std::size_t next = (index + 1) % 3;
  const std::size_t last = (index + 2) % 3;
  return (Real(a.x[next]) * a.y[last] - Real(a.x[last]) * a.y[next]).exact();
}

Exact euclidean_length(const VectorArguments& a, std::size_t /*index*/) {
  return Real::of(mpfr_sqrt, sum_of_squares(a)).exact();
}

Exact unit_element(const VectorArguments& a, std::size_t index) {
  VectorArguments finite = a;
  if (std::ranges::any_of(a.x, [](Exact element) { return std::isinf(element); })) {
    for (Exact& element : finite.x) element = std::isinf(element) ? std::copysign(1.0L, element) : 0 * element;
  }
  const Real sum = sum_of_squares(finite);
  return sum == 0 ? a.x[index] : (finite.x[index] / Real::of(mpfr_sqrt, sum)).exact();
}

}  // namespace

Real sum_of_squares(const VectorArguments& a) {
  return sum_of_terms(a.x.size(), [&](std::size_t i) {
    const Real difference = Real(a.x[i]) - (a.y.empty() ? 0 : a.y[i]);
    return difference * difference;
  });
}

const VectorOperation* find_vector_operation(std::string_view name) {
  using enum VectorOperation::Products;
  constexpr std::string_view kSign = "x > 0 ? 1 : x < 0 ? -1 : x";
  static const std::array<VectorOperation, 9> operations{
      {{"cross", cross_element, plain, "", true},
       {"dot", dot_product},
       {"dot_acc_sat", dot_product},
       {"distance", euclidean_length, guarded},
       {"length", euclidean_length, guarded, "fabs(x)"},
       {"normalize", unit_element, guarded, kSign, true},
       {"fast_distance", euclidean_length, unguarded_squares},
       {"fast_length", euclidean_length, unguarded_squares, "fabs(x)"},
       {"fast_normalize", unit_element, unguarded_squares, kSign, true}}};
  const auto* const found = std::ranges::find(operations, name, &VectorOperation::name);
  return found == operations.end() ? nullptr : found;
}

}  // namespace clptx::numbers
