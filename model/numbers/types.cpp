#include "model/numbers/types.h"

#include "support/text.h"

namespace clptx::numbers {

std::string ValueType::name() const { return std::string(element.name) + (width == 1 ? "" : std::to_string(width)); }

std::optional<ValueType> parse_value_type(std::string_view name) {
  for (const ScalarType& scalar : kScalarTypes) {
    if (!name.starts_with(scalar.name)) continue;
    const std::string_view digits = name.substr(scalar.name.size());
    if (digits.empty()) return ValueType{.element = scalar};
    for (const int width : kVectorWidths) {
      if (digits == std::to_string(width)) return ValueType{.element = scalar, .width = width};
    }
  }
  return std::nullopt;
}

std::string_view base_type(std::string_view type) {
  type = trim(type.substr(0, type.find_first_of("*[(")));
  return word_at(type, type.size());
}

ScalarType integer_like(const ScalarType& type, ScalarType::Kind kind) {
  return *std::ranges::find_if(kScalarTypes,
                               [&](const ScalarType& other) { return other.bits == type.bits && other.kind == kind; });
}

}  // namespace clptx::numbers
