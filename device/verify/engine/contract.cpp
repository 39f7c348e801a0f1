#include "device/verify/engine/contract.h"

#include "model/numbers/values.h"

namespace clptx::verify {

Arguments Contract::arguments(const Operands& input) const {
  const auto value = [&](std::size_t i) {
    return i < operands.size() ? numbers::value_of_bits(input[i], operands[i]) : 0;
  };
  return {value(0), value(1), value(2), value(3), operands.front(), rounding};
}

int Contract::input_bits() const {
  int bits = 0;
  for (const Format& format : operands) bits += format.bits;
  return bits;
}

Expectations expect_operation(const numbers::Operation& operation, const Arguments& arguments, Reference reference,
                              const Tolerance& tolerance) {
  if (operation.is_defined && !operation.is_defined(arguments)) return {kUndefined, kUndefined};
  const numbers::Values values = (reference == Reference::fast ? operation.fast : operation.mpfr)(arguments);
  const Exact uncertainty = reference == Reference::fast ? operation.uncertainty(arguments.format) : 0;
  return {{{.value = values[0],
            .tolerance = tolerance,
            .uncertainty = uncertainty,
            .allows_either_zero = operation.picks_either_zero},
           {.value = values[1], .tolerance = tolerance, .uncertainty = uncertainty, .mask = operation.stored_mask}}};
}

}  // namespace clptx::verify
