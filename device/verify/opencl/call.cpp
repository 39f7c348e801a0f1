#include "device/verify/opencl/call.h"

#include "model/numbers/vector_operations.h"

namespace clptx::verify {
namespace {

std::string address_space_of(std::string_view type) {
  for (const std::string space : {"global", "local", "private", "constant"}) {
    if (has_text(type, "__" + space)) return space;
  }
  return "";
}

std::optional<Call> describe_half_access(Call call, const db::Signature& signature) {
  const bool is_store = call.semantics.kind == "half-store";
  const std::optional<ValueType> data =
      numbers::parse_value_type(is_store ? signature.parameters.front().type : signature.result);
  if (!data) return std::nullopt;
  const ValueType halves{*std::ranges::find(numbers::kScalarTypes, numbers::kHalf.name, &numbers::ScalarType::name),
                         data->width};
  call.shape = is_store ? Call::Shape::half_store : Call::Shape::half_load;
  if (call.address_space == "constant") call.shape = Call::Shape::constant_half_load;
  call.operation = numbers::find_operation(call.semantics.operation, numbers::kFloat);
  call.operands = {is_store ? *data : halves};
  call.operand_names = {"data"};
  call.result = is_store ? halves : *data;
  call.stride = data->width == 3 && call.semantics.is_aligned ? 4 : data->width;
  return call;
}

}  // namespace

int Call::width() const { return std::max(result.width, std::ranges::max(operands, {}, &ValueType::width).width); }

bool Call::uses(const Format& format) const {
  return format == result.element ||
         std::ranges::any_of(operands, [&](const ValueType& type) { return format == type.element; });
}

Format Call::format_of(const ValueType& type) const {
  return semantics.kind == "selection" ? numbers::unsigned_like(type.element) : type.element;
}

std::optional<Call> describe_call(const db::Symbol& symbol, const db::Signature& signature) {
  if (signature.parameters.empty() || signature.parameters.size() > 4) return std::nullopt;
  const std::string& last = signature.parameters.back().type;
  const bool has_pointer = last.ends_with('*');
  Call call{
      .name = symbol.name, .semantics = run::builtin_semantics(symbol.name), .address_space = address_space_of(last)};
  const run::Semantics& semantics = call.semantics;
  if (semantics.kind == "half-load" || semantics.kind == "half-store") return describe_half_access(call, signature);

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
  if (semantics.kind == "any" || semantics.kind == "all") call.shape = Call::Shape::reduction;
  if (numbers::find_vector_operation(semantics.operation) != nullptr && !has_pointer) {
    call.shape = Call::Shape::whole_vector;
    return call;
  }

  const bool has_vector_operation = call.width() > 1 && !semantics.vector_operation.empty();
  call.operation = numbers::find_operation(has_vector_operation ? semantics.vector_operation : semantics.operation,
                                           call.format_of(call.operands.front()));
  const bool has_reference = call.operation != nullptr && std::cmp_equal(call.operation->arity, call.operands.size());
  return has_reference || call.shape == Call::Shape::reduction ? std::optional(call) : std::nullopt;
}

}  // namespace clptx::verify
