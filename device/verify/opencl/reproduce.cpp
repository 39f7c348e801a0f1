#include "device/verify/opencl/kernels.h"

#include <fmt/core.h>

#include <cmath>

namespace clptx::verify {
namespace {

std::string scalar_literal(Bits bits, const numbers::ScalarType& type) {
  const Exact value = value_of_bits(bits, type);
  if (!type.is_floating() && type.bits == 64 && value != numbers::lowest_value(type))
    return fmt::format("({}){:.0f}{}", type.name, value, type.is_signed() ? "L" : "UL");
  if (!type.is_floating() && type.bits < 64) return fmt::format("({}){:.0f}", type.name, value);
  if (!type.is_floating() || !std::isfinite(value) || type.bits == 16) {
    return fmt::format("as_{}(({}){})", type.name, numbers::unsigned_like(type).name, numbers::format_bits(bits, type));
  }
  const auto number = static_cast<double>(value);
  const bool is_short = std::fabs(number) < 1e6 && number * 16 == std::trunc(number * 16);
  std::string digits = is_short ? fmt::format("{}", number) : fmt::format("{:a}", number);
  if (is_short && !has_text(digits, ".")) digits += ".0";
  return digits + (type.bits == 32 ? "f" : "");
}

std::string vector_literal(const ValueType& type, const std::function<Bits(std::size_t)>& element) {
  Strings elements;
  for (int k = 0; k < type.width; ++k) elements.push_back(scalar_literal(element(k), type.element));
  return type.width == 1 ? elements.front() : fmt::format("({})({})", type.name(), join(elements, ", "));
}

/// Declares the halves that a load at offset 1 finds.
std::string halves_declaration(const Call& call, const std::function<Bits(std::size_t)>& element) {
  Strings halves(call.stride, "0");
  for (int k = 0; k < call.stride; ++k)
    halves.push_back(k < call.width() ? numbers::format_bits(element(k), numbers::kHalf) : "0");
  return fmt::format("{}ushort h[] __attribute__((aligned(32))) = {{{}}}; ",
                     call.address_space == "constant" ? "constant " : "", join(halves, ", "));
}

/// `arguments` are the declared type and the value of each. One with no type is an output, which eval declares.
std::string written_call(const Call& call, const std::vector<std::pair<std::string, std::string>>& arguments) {
  Strings values;
  std::string declarations;
  for (const auto& [type, value] : arguments) {
    const char name = "xyzw"[values.size()];
    values.push_back(value);
    if (!type.empty()) declarations += fmt::format("{} {} = {}; ", type, name, value);
  }
  return call.expression.empty() ? fmt::format("{}({})", call.name, join(values, ", "))
                                 : declarations + call.expression;
}

std::string call_on_widened_halves(const Call& call, const Operands& input) {
  const numbers::ScalarType type =
      *std::ranges::find(numbers::kScalarTypes, numbers::kFloat.name, &numbers::ScalarType::name);
  std::string text;
  for (std::size_t i = 0; i < call.operands.size(); ++i)
    text += fmt::format("float {} = {}; ", "xyzw"[i],
                        scalar_literal(bits_of_value(value_of_bits(input[i], numbers::kHalf), type), type));
  return fmt::format("{}vstore_half_rte((float)({}), 0, rounded)", text, call.expression);
}

}  // namespace

std::string reproducing_expression(const Call& call, std::span<const Operands> lanes, std::size_t lane) {
  const Operands& first = lanes.front();
  if (call.widens_halves) return call_on_widened_halves(call, first);
  if (call.shape == Call::Shape::reduction) {
    const ValueType& type = call.operands.front();
    const int top = type.element.precision;
    const auto element = [&](std::size_t k) { return numbers::low_bits(first[0], top) | (first[1] >> k & 1) << top; };
    return written_call(call, {{type.name(), vector_literal(type, element)}});
  }
  if (call.shape == Call::Shape::half_load || call.shape == Call::Shape::constant_half_load) {
    const bool is_constant = call.shape == Call::Shape::constant_half_load;
    const std::string pointer = is_constant ? "constant half *" : "half *";
    const auto element = [&](std::size_t k) {
      return is_constant ? constant_half(first[0] - first[0] % call.stride + k) : lanes[k][0];
    };
    return halves_declaration(call, element) + written_call(call, {{"size_t", "1"}, {pointer, "(" + pointer + ")h"}});
  }
  std::vector<std::pair<std::string, std::string>> arguments;
  if (call.shape == Call::Shape::whole_vector) lane = 0;
  for (std::size_t i = 0; i < call.operands.size(); ++i) {
    const ValueType& type = call.operands[i];
    arguments.emplace_back(type.name(),
                           vector_literal(type, [&](std::size_t k) { return lanes[type.width == 1 ? lane : k][i]; }));
  }
  if (call.stored) arguments.emplace_back("", "&stored");
  if (call.shape == Call::Shape::half_store) append(arguments, {{"size_t", "1"}, {"", "p"}});
  return written_call(call, arguments);
}

}  // namespace clptx::verify
