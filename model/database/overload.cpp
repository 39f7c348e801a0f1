#include "model/database/overload.h"

#include "model/numbers/types.h"

namespace clptx::db {

std::string overload_key(const Signature& signature) {
  return signature.name + "(" + join(signature.parameter_types(), ",");
}

std::string to_string(const Parameter& parameter) {
  std::string text = parameter.type;
  if (parameter.name.empty()) return text;
  if (const auto block = text.find("(^"); block != std::string::npos) return text.insert(block + 2, parameter.name);
  const std::size_t end = std::min(text.find('['), text.size());
  return text.insert(end, end > 0 && text[end - 1] == '*' ? parameter.name : " " + parameter.name);
}

int type_similarity(std::string_view a, std::string_view b) {
  if (a == b) return 16;
  if (has_text(a, "*") != has_text(b, "*")) return 0;
  const std::string_view base_a = numbers::base_type(a);
  const std::string_view base_b = numbers::base_type(b);
  if (base_a == base_b) return 12;
  const auto value_a = numbers::parse_value_type(base_a);
  const auto value_b = numbers::parse_value_type(base_b);
  if (!value_a || !value_b) return !value_a && !value_b && has_text(a, "image") == has_text(b, "image") ? 4 : 1;
  return 2 + (value_a->width == value_b->width ? 4 : 0) + (value_a->element == value_b->element ? 2 : 0) +
         (value_a->element.is_floating() == value_b->element.is_floating() ? 1 : 0);
}

std::string to_string(const Signature& signature) {
  Strings parameters;
  for (const Parameter& parameter : signature.parameters) parameters.push_back(to_string(parameter));
  if (signature.variadic) parameters.emplace_back("...");
  return signature.result + (signature.result.ends_with('*') ? "" : " ") + signature.name + "(" +
         (parameters.empty() ? "void" : join(parameters, ", ")) + ")";
}

const Overload* nearest_overload(std::span<const Overload> overloads, const Strings& types) {
  const Overload* nearest = nullptr;
  int best = -1;
  for (const Overload& overload : overloads) {
    const auto& parameters = overload.signature.parameters;
    if (overload.signature.variadic ? types.size() < parameters.size() : types.size() != parameters.size()) continue;
    int score = 0;
    for (std::size_t i = 0; i < parameters.size(); ++i) score += type_similarity(parameters[i].type, types[i]);
    if (score > best) {
      best = score;
      nearest = &overload;
    }
  }
  return nearest;
}

}  // namespace clptx::db
