// Applies the modifiers that flush or clamp around the model of an opcode.

#include <fmt/core.h>

#include <cmath>

#include "device/verify/ptx/instruction_model.h"

namespace clptx::verify {
namespace {

/// OpenCL C for `body`, in which `name` stands for `value`. That may use an outer variable of the same name.
std::string with_binding(std::string_view name, std::string_view value, std::string_view body) {
  return fmt::format("({{ const double bound = {}; ({{ const double {} = bound; {}; }}); }})", value, name, body);
}

/// A result that rounds up to a normal value is kept.
std::string flushed_in_c(std::string_view name, const Format& format) {
  return fmt::format("fabs({0}) < {1:a} ? copysign(0.0, {0}) : {0}", name,
                     static_cast<double>(numbers::smallest_normal(format) - ulp_at(0, format) / 4));
}

/// A model, and what the modifiers do around it.
class ModifiedModel {
 public:
  ModifiedModel(const InstructionLayout& layout, Contract model)
      : model_(std::move(model)),
        result_(layout.results.front()),
        saturates_(layout.has("sat") && result_.is_floating()),
        rectifies_(layout.has("relu")),
        stays_finite_(layout.has("satfinite")),
        zeroes_marked_nan_(layout.has("oob")) {
    if (layout.has("ftz")) plan_flushing(layout);
  }

  Expectations operator()(Operands input, Reference reference) const {
    for (std::size_t i = 0; i < model_.operands.size(); ++i) {
      const Format& format = model_.operands[i];
      if (reads_upper_word_) input[i] = input[i] >> 32 << 32;
      if (flushes_operand_[i] && numbers::is_subnormal(value_of_bits(input[i], format), format))
        input[i] &= Bits{1} << (format.bits - 1);
    }
    Expectations expected = model_.expect(input, reference);
    Expectation& result = expected[0];
    // Subnormals are too far apart for any result to keep a relative bound, so there it is of the smallest normal.
    if (numbers::is_subnormal(result.value, result_) && !flushes_result_ && result.tolerance.relative > 0) {
      result.tolerance.absolute =
          static_cast<double>(std::exchange(result.tolerance.relative, 0) * numbers::smallest_normal(result_));
    }
    if (flushes_result_) flush(result);
    // The manual does not say which NaN marks a value as out of bounds.
    if (zeroes_marked_nan_ && std::isnan(result.value)) result.alternative = 0;
    if (saturates_ || rectifies_ || stays_finite_) clamp(result);
    return expected;
  }

  [[nodiscard]] Contract contract() const {
    Contract contract = model_;
    contract.expect = *this;
    if (!contract.device_formulas.empty()) contract.device_formulas = {formula()};
    return contract;
  }

 private:
  void plan_flushing(const InstructionLayout& layout) {
    const std::vector<Format>& operands = model_.operands;
    if (layout.semantics.kind == "select-by-sign") {
      flushes_operand_[2] = true;
    } else if (layout.semantics.kind == "conversion") {
      flushes_operand_[0] = operands[0] == numbers::kFloat;
      flushes_result_ = result_ == numbers::kFloat;
    } else if (operands[0] == numbers::kDouble && !layout.has("approx")) {
      // The assembler takes rcp.rn.ftz.f64, of which the manual says nothing.
      model_.may_flush = {numbers::kDouble};
    } else {
      flushes_operand_.fill(true);
      flushes_result_ = result_.is_floating();
      reads_upper_word_ = operands[0] == numbers::kDouble;
    }
  }

  /// The manual does not say whether a result counts as subnormal before or after rounding, so a value that could
  /// round to a normal one may be either.
  void flush(Expectation& result) const {
    const Exact magnitude = std::fabs(result.value);
    const Exact normal = numbers::smallest_normal(result_);
    if (!std::isfinite(magnitude) || magnitude == 0) return;
    const Tolerance& tolerance = result.tolerance;
    const Exact error = tolerance.allowed_error(magnitude, ulp_at(magnitude, result_));
    const Exact zero = std::copysign(Exact{0}, result.value);
    const Exact outermost = std::copysign(magnitude * (1 + result.uncertainty) + error, result.value);
    if (std::fabs(numbers::round_to(outermost, result_, model_.rounding)) < normal) {
      result = {.value = zero, .tolerance = tolerance.kind == Tolerance::Kind::bounded ? Tolerance{} : tolerance};
    } else if (magnitude * (1 - result.uncertainty) - error < normal) {
      result.alternative = zero;
    }
  }

  [[nodiscard]] Exact clamped(Exact value) const {
    if (saturates_) return numbers::saturated(value);
    if (rectifies_ && std::signbit(value) && !std::isnan(value)) return 0;
    const Exact largest = numbers::largest_value(result_);
    return stays_finite_ && std::fabs(value) > largest ? std::copysign(largest, value) : value;
  }

  void clamp(Expectation& result) const {
    // The manual does not say whether -0 lies below 0.
    const bool is_minus_zero =
        std::signbit(result.value) && numbers::round_to(result.value, result_, model_.rounding) == 0;
    result.allows_either_zero = is_minus_zero && (saturates_ || rectifies_);
    result.value = clamped(result.value);
    if (result.alternative) result.alternative = clamped(*result.alternative);
  }

  [[nodiscard]] std::string formula() const {
    std::string text = model_.device_formulas.front();
    const auto then = [&](const std::string& of_result) { text = with_binding("r", text, of_result); };
    if (flushes_operand_[0]) text = with_binding("x", flushed_in_c("x", model_.operands[0]), text);
    if (flushes_operand_[1] && model_.operands.size() > 1)
      text = with_binding("y", flushed_in_c("y", model_.operands[1]), text);
    if (flushes_result_) then(flushed_in_c("r", result_));
    if (saturates_) then("r > 0 ? fmin(r, 1.0) : 0.0");
    if (rectifies_) then("r <= 0 ? 0.0 : r");
    if (stays_finite_)
      then(fmt::format("fabs(r) > {0:a} ? copysign({0:a}, r) : r",
                       static_cast<double>(numbers::largest_value(result_))));
    return text;
  }

  Contract model_;
  Format result_;
  bool saturates_;
  bool rectifies_;
  bool stays_finite_;
  bool zeroes_marked_nan_;
  std::array<bool, kMaxOperands> flushes_operand_{};
  bool flushes_result_ = false;
  /// The coarse approximations of double ignore the lower 32 bits.
  bool reads_upper_word_ = false;
};

}  // namespace

Contract contract_of(const InstructionLayout& layout, const std::vector<db::Fact>& facts) {
  return ModifiedModel(layout, model_of(layout, facts)).contract();
}

}  // namespace clptx::verify
