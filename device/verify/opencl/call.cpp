#include "device/verify/opencl/call.h"

#include <algorithm>
#include <utility>

namespace clptx::verify {
namespace {

std::string address_space_of(std::string_view type) {
  for (const std::string space : {"global", "local", "private", "constant"}) {
    if (has_text(type, "__" + space)) return space;
  }
  return "";
}

/// The name of the operation that a builtin computes.
std::string_view operation_name(std::string_view name, int width) {
  if (name.starts_with("convert_")) return "convert";
  if (name.starts_with("llvm.")) return name.substr(0, name.rfind('.'));
  if (name == "select" && width > 1) return "select-by-top-bit";
  const bool is_variant = name.starts_with("native_") || name.starts_with("half_");
  return is_variant ? name.substr(name.find('_') + 1) : name;
}

std::optional<Call> describe_half_access(Call call, const db::Signature& signature) {
  const bool is_store = signature.result == "void";
  const std::optional<ValueType> data =
      numbers::parse_value_type(is_store ? signature.parameters.front().type : signature.result);
  if (!data) return std::nullopt;
  const ValueType halves{*std::ranges::find(numbers::kScalarTypes, numbers::kHalf.name, &numbers::ScalarType::name),
                         data->width};
  call.shape = is_store ? Call::Shape::half_store : Call::Shape::half_load;
  if (call.address_space == "constant") call.shape = Call::Shape::constant_half_load;
  call.operation = numbers::find_operation("convert", numbers::kFloat);
  call.operands = {is_store ? *data : halves};
  call.operand_names = {"data"};
  call.result = is_store ? halves : *data;
  call.stride = data->width == 3 && has_text(call.name, "a_half") ? 4 : data->width;
  return call;
}

}  // namespace

int Call::width() const { return std::max(result.width, std::ranges::max(operands, {}, &ValueType::width).width); }

bool Call::uses(const Format& format) const {
  return format == result.element ||
         std::ranges::any_of(operands, [&](const ValueType& type) { return format == type.element; });
}

std::optional<Call> describe_call(const db::Symbol& symbol, const db::Signature& signature) {
  if (signature.parameters.empty() || signature.parameters.size() > 4) return std::nullopt;
  const std::string& last = signature.parameters.back().type;
  const bool has_pointer = last.ends_with('*');
  Call call{.name = symbol.name, .address_space = address_space_of(last)};
  if (call.name.starts_with('v') && has_text(call.name, "_half")) return describe_half_access(call, signature);

  for (const db::Parameter& parameter :
       std::span(signature.parameters).first(signature.parameters.size() - (has_pointer ? 1 : 0))) {
    const std::optional<ValueType> type = numbers::parse_value_type(parameter.type);
    if (!type) return std::nullopt;
    call.operands.push_back(*type);
    call.operand_names.push_back(parameter.name);
  }
  const std::optional<ValueType> result = numbers::parse_value_type(signature.result);
  if (!result || call.operands.empty()) return std::nullopt;
  call.result = *result;
  if (has_pointer) call.stored = numbers::parse_value_type(numbers::base_type(last));
  if (call.name == "any" || call.name == "all") call.shape = Call::Shape::reduction;

  // The selections move bits, whatever they stand for.
  const numbers::ScalarType& element = call.operands.front().element;
  const bool moves_bits = call.name.ends_with("select");
  call.operation = numbers::find_operation(
      operation_name(call.name, call.width()),
      moves_bits ? numbers::integer_like(element, numbers::ScalarType::Kind::unsigned_integer) : element);
  const bool has_reference = call.operation != nullptr && std::cmp_equal(call.operation->arity, call.operands.size());
  return has_reference || call.shape == Call::Shape::reduction ? std::optional(call) : std::nullopt;
}

}  // namespace clptx::verify
