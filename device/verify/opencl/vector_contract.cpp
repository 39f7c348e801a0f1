#include "device/verify/opencl/vector_contract.h"

#include <cfloat>

#include "model/numbers/expression.h"
#include "model/numbers/vector_operations.h"
#include "support/error.h"

namespace clptx::verify {
namespace {

using Products = numbers::VectorOperation::Products;

const db::Fact& accuracy_fact(const Call& call, const std::vector<db::Fact>& facts, Strings modes) {
  modes.emplace_back();
  for (const std::string& mode : modes) {
    for (const db::Fact& fact : facts) {
      if (fact.kind == db::Fact::Kind::accuracy && fact.get("mode") == mode) return fact;
    }
  }
  throw Error("no page says how accurate {} is", call.name);
}

numbers::Expression vector_bound(const std::string& text) {
  numbers::Expression bound =
      numbers::parse_expression(text.empty() ? "0" : text, {"n", "m", "FLT_EPSILON", "HALF_EPSILON"});
  if (!bound) throw Error("cannot read the error bound '{}'", text);
  return bound;
}

class VectorModel {
 public:
  VectorModel(const Call& call, const db::Fact& accuracy, const MathMode& math_mode)
      : operation_(*numbers::find_vector_operation(call.semantics.operation)),
        format_(call.result.element),
        width_(call.width()),
        is_measured_(!accuracy.get("is").empty()),
        ulp_(vector_bound(accuracy.get("ulp"))),
        absolute_(vector_bound(accuracy.get("absolute"))),
        math_mode_(math_mode),
        may_flush_(contains(math_mode.may_flush, format_)) {
    for (const ValueType& type : call.operands) operands_.emplace_back(type.element);
  }

  /// `largest` is the largest magnitude of any element.
  [[nodiscard]] Tolerance tolerance(Exact largest) const {
    if (is_measured_) return {Tolerance::Kind::measured};
    const std::array<Exact, 4> values{static_cast<Exact>(width_), largest, FLT_EPSILON, 0x1p-10};
    // Each product may underflow, which the specification's absolute bounds overlook.
    const Exact underflow = may_flush_ ? numbers::smallest_normal(format_) : ulp_at(0, format_);
    const double least = operation_.products == Products::plain ? static_cast<double>(2 * width_ * underflow) : 0;
    return {Tolerance::Kind::bounded, ulp_(values), std::max(absolute_(values), least)};
  }

  Expectations operator()(std::span<const Operands> rows, std::size_t row, Reference /*reference*/) const {
    if (row > 0 && !operation_.gives_vector) return {kUndefined};
    numbers::VectorArguments arguments;
    for (const Operands& input : rows) {
      arguments.x.push_back(value_of_bits(input[0], operands_[0]));
      if (operands_.size() > 1) arguments.y.push_back(value_of_bits(input[1], operands_[1]));
    }
    if (operands_.size() > 2) arguments.accumulator = value_of_bits(rows[0][2], operands_[2]);
    if (!format_.is_floating()) return {{{.value = operation_.element(arguments, row)}}};

    std::vector<Exact> elements = arguments.x;
    append(elements, arguments.y);
    Exact largest = 0;
    for (const Exact element : elements)
      largest = std::isnan(element) ? INFINITY : std::max(largest, std::fabs(element));
    if (!is_defined(arguments, elements, largest)) return {kUndefined};
    Expectation expected{.value = operation_.element(arguments, row), .tolerance = tolerance(largest)};
    // A vector of zeros is returned as it is, and the fourth element of a cross product is zero.
    const bool is_kept = largest == 0 && operation_.products != Products::plain && operation_.gives_vector;
    if (is_kept || (row == 3 && operation_.products == Products::plain)) expected.tolerance = {};
    expected.allows_either_zero = !is_kept || math_mode_.ignores_sign_of_zero;
    const bool overflows = !(std::fabs(expected.value) <= numbers::largest_value(format_));
    return {math_mode_.assumes_finite && overflows ? kUndefined : expected};
  }

 private:
  [[nodiscard]] bool is_defined(const numbers::VectorArguments& arguments, const std::vector<Exact>& elements,
                                Exact largest) const {
    const Exact normal = numbers::smallest_normal(format_);
    const Exact limit = numbers::largest_value(format_);
    // Relaxed math need not guard against overflow.
    const bool is_guarded = operation_.products == Products::guarded && !math_mode_.ignores_special_values;
    const auto may_vanish = [&](Exact element) {
      return may_flush_ && element != 0 && (is_guarded ? std::fabs(element) : element * element) < normal;
    };
    if (std::ranges::any_of(elements, may_vanish)) return false;
    // Only a normalised vector is specified for infinities and NaNs.
    if (std::isinf(largest)) return is_guarded && operation_.gives_vector && !math_mode_.assumes_finite;
    if (operation_.products == Products::plain) return width_ * largest * largest <= limit;
    const Exact squares = numbers::sum_of_squares(arguments).exact();
    return is_guarded || squares == 0 || (squares >= normal && squares <= limit);
  }

  const numbers::VectorOperation& operation_;
  std::vector<Format> operands_;
  Format format_;
  int width_;
  bool is_measured_;
  numbers::Expression ulp_;
  numbers::Expression absolute_;
  MathMode math_mode_;
  bool may_flush_;
};

}  // namespace

Contract vector_contract(const Call& call, const std::vector<db::Fact>& facts, const MathMode& math_mode) {
  const db::Fact& accuracy = accuracy_fact(call, facts, math_mode.modes);
  const VectorModel model(call, accuracy, math_mode);
  Contract contract{.results = {call.result.element}, .vector_width = static_cast<std::size_t>(call.width())};
  for (const ValueType& type : call.operands) contract.operands.emplace_back(type.element);
  if (contains(math_mode.may_flush, contract.results.front())) contract.may_flush = contract.results;
  if (!accuracy.get("ulp").empty()) {
    contract.uniform_ulp = model.tolerance(1).ulp;
    contract.accuracy_text = fmt::format("{} ulp", contract.uniform_ulp);
  } else if (accuracy.get("is") != "implementation-defined") {
    contract.accuracy_text = describe_accuracy(accuracy);
  }
  if (call.width() > 1) {
    contract.expect_element = model;
  } else {
    contract.expect = [model](const Operands& input, Reference reference) { return model({&input, 1}, 0, reference); };
    contract.device_formulas = split(numbers::find_vector_operation(call.semantics.operation)->device_formula, ";");
  }
  return contract;
}

}  // namespace clptx::verify
