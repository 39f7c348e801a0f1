#include "languages/opencl/analysis/values.h"

#include <array>
#include <cmath>

#include "model/numbers/patterns.h"

namespace clptx::lang::opencl {
namespace {

ValueRange range_of_type(Syntax node) {
  if (node.type() == "bool") return {.low = 0, .high = 1, .is_integral = true};
  const auto type = node.value_type();
  if (!type) return {.is_integral = node.type() == "size_t"};
  if (type->element.is_floating()) return {};
  return {
      .low = numbers::lowest_value(type->element), .high = numbers::largest_value(type->element), .is_integral = true};
}

ValueRange single_value(Exact value) {
  return {.low = value, .high = value, .is_integral = value == std::trunc(value)};
}

ValueRange hull(const ValueRange& a, const ValueRange& b) {
  return {
      .low = std::min(a.low, b.low), .high = std::max(a.high, b.high), .is_integral = a.is_integral && b.is_integral};
}

/// For an operation whose extremes lie at the ends of its operands' ranges.
ValueRange at_corners(const ValueRange& a, const ValueRange& b, Exact (*operation)(Exact, Exact)) {
  const std::array corners{operation(a.low, b.low), operation(a.low, b.high), operation(a.high, b.low),
                           operation(a.high, b.high)};
  ValueRange result{.is_integral = a.is_integral && b.is_integral};
  if (std::ranges::any_of(corners, [](Exact corner) { return std::isnan(corner); })) return result;
  result.low = std::ranges::min(corners);
  result.high = std::ranges::max(corners);
  return result;
}

ValueRange range_sum(const ValueRange& a, const ValueRange& b) {
  return at_corners(a, b, [](Exact x, Exact y) { return x + y; });
}
ValueRange range_product(const ValueRange& a, const ValueRange& b) {
  return at_corners(a, b, [](Exact x, Exact y) { return x * y; });
}
ValueRange range_min(const ValueRange& a, const ValueRange& b) {
  return at_corners(a, b, [](Exact x, Exact y) { return std::min(x, y); });
}
ValueRange range_max(const ValueRange& a, const ValueRange& b) {
  return at_corners(a, b, [](Exact x, Exact y) { return std::max(x, y); });
}
ValueRange negated(const ValueRange& a) { return {.low = -a.high, .high = -a.low, .is_integral = a.is_integral}; }

std::optional<ValueRange> arithmetic_range(const std::string& operation, const ValueRange& a, const ValueRange& b,
                                           int bits) {
  if (operation == "+") return range_sum(a, b);
  if (operation == "-") return range_sum(a, negated(b));
  if (operation == "*") return range_product(a, b);
  if (operation == "/" && (b.low > 0 || b.high < 0)) {
    const ValueRange quotient = at_corners(a, b, [](Exact x, Exact y) { return x / y; });
    return ValueRange{.low = quotient.low, .high = quotient.high};
  }
  if (operation == "%" && b.low > 0) return ValueRange{.low = a.low < 0 ? 1 - b.high : 0, .high = b.high - 1};
  if (operation == "&" && (a.low >= 0 || b.low >= 0))
    return ValueRange{.low = 0, .high = std::min(a.low >= 0 ? a.high : b.high, b.low >= 0 ? b.high : a.high)};
  if ((operation == "|" || operation == "^") && a.low >= 0 && b.low >= 0)
    return ValueRange{.low = 0, .high = std::ldexp(Exact{2}, std::ilogb(std::max({a.high, b.high, Exact{1}}))) - 1};
  if (b.low < 0 || b.high >= bits) return std::nullopt;
  if (operation == ">>") return at_corners(a, b, [](Exact x, Exact y) { return std::floor(x / std::exp2(y)); });
  if (operation == "<<") return at_corners(a, b, [](Exact x, Exact y) { return x * std::exp2(y); });
  return std::nullopt;
}

ValueRange rounded(const ValueRange& range, const numbers::ScalarType& type, numbers::Rounding mode) {
  return {.low = numbers::round_to(range.low, type, mode),
          .high = numbers::round_to(range.high, type, mode),
          .is_integral = range.is_integral || !type.is_floating()};
}

bool is_in_range(Exact value, const Conversion& conversion) {
  // Rounded as if to a wider integer, since round_to would clamp.
  const numbers::ScalarType& to = conversion.to.element;
  const Exact whole = std::trunc(value / 2) * 2;
  const Exact result = whole + numbers::round_to(value - whole, numbers::kScalarTypes.front(), conversion.mode);
  return result >= numbers::lowest_value(to) && result <= numbers::largest_value(to);
}

}  // namespace

bool compare_values(Exact left, std::string_view comparison, Exact right) {
  if (comparison == "!=") return left != right;
  return (left == right && comparison.ends_with('=')) || (left < right && comparison.starts_with('<')) ||
         (left > right && comparison.starts_with('>'));
}

ValueRange ValueAnalysis::range(Syntax node) {
  if (node->is_constant) return std::isnan(node->value) ? ValueRange() : single_value(node->value);
  if (const auto known = ranges_.find(node.index()); known != ranges_.end()) return known->second;
  if (!node || depth_ >= Syntax::kSearchLimit) return range_of_type(node);
  ++depth_;
  const ValueRange found = find_range(node);
  --depth_;
  return ranges_[node.index()] = found;
}

ValueRange ValueAnalysis::find_range(Syntax node) {
  if (const Syntax value = flow_.definition(node)) return range(value);
  if (const Syntax value = flow_.result(node)) return range(value);
  const ValueRange whole_type = range_of_type(node);
  const auto type = node.value_type();
  if (!type) return whole_type;
  if (const auto conversion = builtins_.conversion(node)) return converted_range(*conversion);
  if (builtins_.is_test(node)) return test_range(node);
  const auto exact = node->is_builtin ? call_range(node) : operator_range(node);
  if (!exact) return whole_type;
  const bool wraps = exact->low <= whole_type.low - 1 || exact->high >= whole_type.high + 1;
  if (type->element.is_floating()) return rounded(*exact, type->element, numbers::Rounding::nearest_even);
  return wraps ? whole_type : rounded(*exact, type->element, numbers::Rounding::toward_zero);
}

bool ValueAnalysis::fits(const Conversion& conversion) {
  const ValueRange operand = range(conversion.operand);
  return is_in_range(operand.low, conversion) && is_in_range(operand.high, conversion);
}

std::optional<Constant> ValueAnalysis::overflowing_constant(const Conversion& conversion) {
  if (!conversion.from.element.is_floating() || conversion.to.element.is_floating() || conversion.saturates)
    return std::nullopt;
  for (const Constant& each : constant_elements(conversion.operand)) {
    if (!is_in_range(each.value, conversion)) return each;
  }
  return std::nullopt;
}

std::optional<Constant> ValueAnalysis::constant_outside(Syntax node, std::string_view set) {
  for (const Constant& each : constant_elements(node)) {
    if (!numbers::NumberSet(set).contains(static_cast<double>(each.value))) return each;
  }
  return std::nullopt;
}

ValueRange ValueAnalysis::converted_range(const Conversion& conversion) {
  // A bool that is cast to a vector has all bits set. Clang shows that as a conversion to the element type.
  if (conversion.operand.written().type() == "bool" && conversion.to.width > conversion.from.width)
    return range_of_type(conversion.node);
  const bool is_defined = conversion.to.element.is_floating() || conversion.saturates || fits(conversion);
  return is_defined ? rounded(range(conversion.operand), conversion.to.element, conversion.mode)
                    : range_of_type(conversion.node);
}

ValueRange ValueAnalysis::test_range(Syntax test) {
  const Exact truth = test.width() > 1 ? -1 : 1;
  const auto left = constant(test.child(0));
  const auto right = left && test.is_comparison() ? constant(test.child(1)) : std::nullopt;
  if (left && right) return single_value(compare_values(*left, test.text(), *right) ? truth : 0);
  if (left && test.text() == "!") return single_value(*left == 0 ? truth : 0);
  if (left && test.text() == (*left == 0 ? "&&" : "||")) return single_value(*left == 0 ? 0 : truth);
  return hull(single_value(0), single_value(truth));
}

/// Narrows the arm of `x < 255 ? x : 255`, which is how MIN, MAX and CLAMP macros are written.
ValueRange ValueAnalysis::arm_range(Syntax condition, Syntax arm, bool holds) {
  ValueRange result = range(arm);
  for (int step = 0; step < 2; ++step) {
    const bool is_order = condition.is_comparison() && condition.text() != "==" && condition.text() != "!=";
    for (const int side : {0, 1}) {
      if (!is_order || !flow_.same_value(origin(arm), origin(condition.child(side)))) continue;
      const ValueRange other = range(condition.child(1 - side));
      const bool is_less = (condition.text().starts_with('<') == holds) == (side == 0);
      result.high = is_less ? std::min(result.high, other.high) : result.high;
      result.low = is_less ? result.low : std::max(result.low, other.low);
    }
    const Syntax choice = condition.parent();
    const Syntax outer = choice.parent();
    if (!outer.is(Node::Kind::conditional) || outer.child(0) == choice) break;
    condition = outer.child(0);
    holds = outer.child(1) == choice;
  }
  return result.low <= result.high ? result : range(arm);
}

std::optional<ValueRange> ValueAnalysis::operator_range(Syntax node) {
  const Syntax first = node.child(0);
  const auto type = node.value_type();
  if (!first || !type) return std::nullopt;
  if (node.is(Node::Kind::binary, ",") || node.is(Node::Kind::binary, "=")) return range(node.child(1));
  if (node.is(Node::Kind::binary) && !node.is_assignment())
    return arithmetic_range(node.text(), range(first), range(node.child(1)), type->element.bits);
  if (node.is(Node::Kind::unary, "-")) return negated(range(first));
  if (node.is(Node::Kind::unary, "+") || node.is_swizzle()) return range(first);
  // From bool or size_t.
  if (node.is(Node::Kind::cast) || node.is(Node::Kind::implicit_cast))
    return type->width == 1 ? std::optional(range(first)) : std::nullopt;
  if (node.is(Node::Kind::conditional)) {
    if (const auto known = first.width() == 1 ? constant(first) : std::nullopt)
      return range(node.child(*known != 0 ? 1 : 2));
    return hull(arm_range(first, node.child(1), true), arm_range(first, node.child(2), false));
  }
  if (!node.is(Node::Kind::list)) return std::nullopt;
  ValueRange all = range(first);
  for (const Syntax& element : node.children()) all = hull(all, range(element));
  return all;
}

std::optional<ValueRange> ValueAnalysis::call_range(Syntax call) {
  const auto is = [&](std::initializer_list<std::string_view> names) { return contains(names, call.text()); };
  const auto argument = [&](std::size_t position) { return range(call.child(position)); };
  if (is({"min", "fmin"})) return range_min(argument(0), argument(1));
  if (is({"max", "fmax"})) return range_max(argument(0), argument(1));
  if (is({"clamp"})) return range_min(range_max(argument(0), argument(1)), argument(2));
  if (is({"select"})) return hull(argument(0), argument(1));
  if (is({"mad", "fma", "mad24"})) return range_sum(range_product(argument(0), argument(1)), argument(2));
  if (is({"fract", "smoothstep", "step"})) return ValueRange{.low = 0, .high = 1, .is_integral = is({"step"})};
  if (is({"sin", "cos", "sinpi", "cospi", "tanh", "sign"})) return ValueRange{.low = -1, .high = 1};
  if (!is({"fabs", "abs", "floor", "ceil", "trunc", "round", "rint"})) return std::nullopt;
  const ValueRange x = argument(0);
  if (!is({"fabs", "abs"})) return ValueRange{.low = std::floor(x.low), .high = std::ceil(x.high), .is_integral = true};
  return ValueRange{
      .low = std::max({x.low, -x.high, Exact{0}}), .high = std::max(x.high, -x.low), .is_integral = x.is_integral};
}

std::optional<Exact> ValueAnalysis::constant(Syntax node) {
  const ValueRange bounds = range(node);
  return bounds.low == bounds.high ? std::optional(bounds.low) : std::nullopt;
}

std::vector<Constant> ValueAnalysis::constant_elements(Syntax node) {
  std::vector<Constant> constants;
  int budget = Syntax::kSearchLimit;
  collect_constants(node, constants, budget);
  return constants;
}

void ValueAnalysis::collect_constants(Syntax node, std::vector<Constant>& constants, int& budget) {
  if (--budget < 0) return;
  if (const auto value = constant(node)) {
    constants.push_back({.node = node, .value = *value});
  } else if (const Syntax list = origin(node); list.is(Node::Kind::list) && list.value_type()) {
    for (const Syntax& element : list.children()) collect_constants(element, constants, budget);
  } else if (list.is(Node::Kind::unary, "-") && list.is_floating()) {
    const std::size_t first = constants.size();
    collect_constants(list.child(0), constants, budget);
    for (std::size_t i = first; i < constants.size(); ++i) constants[i].value = -constants[i].value;
  }
}

Syntax ValueAnalysis::origin(Syntax node) {
  for (int step = 0; step < Syntax::kSearchLimit; ++step) {
    node = flow_.source(node);
    const auto conversion = builtins_.conversion(node);
    if (!conversion || conversion->rounds()) break;
    const numbers::ScalarType& from = conversion->from.element;
    const numbers::ScalarType& to = conversion->to.element;
    if (from.precision > to.precision || (from.is_signed() && !to.is_signed())) break;
    node = conversion->operand;
  }
  return node;
}

bool ValueAnalysis::is_dead(Syntax node) {
  return static_cast<bool>(node.nearest([&](Syntax inner) {
    const Syntax outer = inner.parent();
    if (outer.is(Node::Kind::size_of)) return true;
    const bool is_choice = outer.is(Node::Kind::conditional) || outer.is(Node::Kind::if_statement);
    const bool is_or = outer.is(Node::Kind::binary, "||");
    if (!(is_choice || is_or || outer.is(Node::Kind::binary, "&&")) || outer.child(0) == inner) return false;
    const auto condition = outer.child(0).width() == 1 ? constant(outer.child(0)) : std::nullopt;
    return condition && (*condition != 0) != (is_choice ? outer.child(1) == inner : !is_or);
  }));
}

}  // namespace clptx::lang::opencl
