#include "languages/opencl/analysis/builtin_calls.h"

namespace clptx::lang::opencl {

std::string Conversion::name_without_rounding() const {
  if (form == Form::implicit || form == Form::cast) return "convert_" + to.name();
  return node.text().substr(0, node.text().size() - rounding_suffix.size());
}

const Symbol* BuiltinCalls::symbol(const std::string& name) {
  const auto [entry, added] = symbols_.try_emplace(name);
  std::optional<Symbol>& symbol = entry->second;
  if (added) symbol = database_.symbol(name);
  return symbol ? &*symbol : nullptr;
}

std::optional<Conversion> BuiltinCalls::conversion(Syntax node) {
  const bool is_cast = node.is(Node::Kind::cast) || node.is(Node::Kind::implicit_cast);
  // Looking at the name first saves decoding every other builtin that a file calls.
  if (!is_cast && !(node->is_builtin && (node.text().starts_with("convert_") || node.type() == "void")))
    return std::nullopt;
  const auto from = node.child(0).value_type();
  if (!from) return std::nullopt;
  const bool is_store = !is_cast && node.type() == "void";
  auto to = is_store ? numbers::parse_value_type(numbers::base_type(node.parameter_types().back())) : node.value_type();
  if (!to) return std::nullopt;

  Conversion conversion{
      .form = node.is(Node::Kind::cast) ? Conversion::Form::cast : Conversion::Form::implicit,
      .node = node,
      .operand = node.child(0),
      .from = *from,
      .to = {.element = to->element, .width = is_store ? from->width : to->width},
      .mode = to->element.is_floating() ? numbers::Rounding::nearest_even : numbers::Rounding::toward_zero};
  if (is_cast) return conversion;
  const Symbol* builtin = callee(node);
  const NamePart* rounding = builtin != nullptr ? builtin->part(NamePart::kRounding) : nullptr;
  if (rounding == nullptr) return std::nullopt;
  const NamePart* saturation = builtin->part(NamePart::kSaturation);
  conversion.form = is_store ? Conversion::Form::store : Conversion::Form::call;
  conversion.mode = numbers::parse_rounding(rounding->mode).value_or(conversion.mode);
  conversion.rounding_suffix = rounding->text;
  conversion.saturates = saturation != nullptr && !saturation->text.empty();
  return conversion;
}

const std::string& BuiltinCalls::category(Syntax call) {
  const auto [entry, added] = categories_.try_emplace(call.text());
  const Symbol* builtin = added ? callee(call) : nullptr;
  if (builtin != nullptr && !builtin->pages.empty()) entry->second = database_.page(builtin->pages.back()).category;
  return entry->second;
}

bool BuiltinCalls::is_test(Syntax node) {
  if (node.is_comparison() || node.is(Node::Kind::unary, "!") || node.is(Node::Kind::binary, "&&") ||
      node.is(Node::Kind::binary, "||")) {
    return true;
  }
  // The relational builtins that are no tests, select and bitselect, give the type that they take.
  if (!node->is_builtin || node.is_floating() ||
      (!node.child(0).is_floating() && node.child(0).width() <= node.width()))
    return false;
  return category(node) == "Relational";
}

bool BuiltinCalls::is_fast_math(Syntax node) {
  return node->is_builtin && (node.text().starts_with("native_") || node.text().starts_with("half_"));
}

}  // namespace clptx::lang::opencl
