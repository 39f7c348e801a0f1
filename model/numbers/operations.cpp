#include "model/numbers/operations.h"

namespace clptx::numbers {

Exact Operation::uncertainty(const Format& format) const {
  // Sixteen units in the last place of the type that the fast one computes in.
  constexpr int kLostDigits = 5;
  if (is_exact) return 0;
  return power_of_two(kLostDigits - (format.bits > 32 ? std::numeric_limits<Exact>::digits : kDouble.precision));
}

const Operation* find_operation(std::string_view name, const Format& format) {
  const auto tables = format.is_floating() ? std::array{floating_operations(), relations()}
                                           : std::array{integer_operations(), std::span<const Operation>()};
  for (const auto table : tables) {
    for (const Operation& operation : table) {
      if (operation.name == name) return &operation;
    }
  }
  return nullptr;
}

}  // namespace clptx::numbers
