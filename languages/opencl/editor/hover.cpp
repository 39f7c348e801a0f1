
#include "docgen/article/article.h"
#include "languages/opencl/analysis/assumptions.h"
#include "languages/opencl/editor/cursor.h"
#include "languages/opencl/editor/features.h"
#include "languages/opencl/editor/typing.h"

namespace clptx::lang::opencl {
namespace {

Block labelled(const std::string& label, const std::string& code) {
  return paragraph({{.text = label + " "}, code_run(code)});
}

Block describe(const Assumption& assumption, const View& view) {
  return paragraph(explain_assumption(assumption, *view.program()) + ".");
}

std::string byte_count(std::uint64_t count) { return fmt::format("{} byte{}", count, count == 1 ? "" : "s"); }

/// A name from the host that was passed over may stand for `packed`, or for further fields.
bool may_hide_layout(const Unit& unit) {
  using Role = compiler::UnknownName::Role;
  return std::ranges::any_of(unit.unknown_names, [](const compiler::UnknownName& unknown) {
    return unknown.role == Role::qualifier || unknown.role == Role::statements || unknown.role == Role::fragment;
  });
}

Block describe_layout(const Entity& entity) {
  const compiler::MemoryLayout& layout = entity.layout;
  const bool is_field = entity.kind == Entity::Kind::field;
  std::string text = fmt::format("{}, aligned to {}", byte_count(layout.size), layout.alignment);
  if (is_field) text += fmt::format(", at offset {}", layout.offset);
  if (layout.padding != 0)
    text += fmt::format(", {} {} of padding", is_field ? "followed by" : "including", byte_count(layout.padding));
  if (layout.address_bits != 0) text += fmt::format(", on a device with {}-bit addresses", layout.address_bits);
  return paragraph(text + ".");
}

/// Each field's declaration, with its place in a comment.
Strings field_lines(const std::vector<const Entity*>& fields, bool has_layout) {
  std::size_t widest = 0;
  for (const Entity* field : fields) widest = std::max(widest, field->declaration.size() + 1);
  Strings lines;
  for (const Entity* field : fields) {
    const compiler::MemoryLayout& layout = field->layout;
    const std::string declaration = field->declaration + ";";
    const std::string padding = layout.padding != 0 ? fmt::format(", then {} of padding", layout.padding) : "";
    lines.push_back(!has_layout ? fmt::format("  {}\n", declaration)
                                : fmt::format("  {:{}}  // offset {}, {}{}\n", declaration, widest, layout.offset,
                                              byte_count(layout.size), padding));
  }
  return lines;
}

Blocks describe(const Entity& entity, const View& view) {
  const Unit& unit = view.unit();
  constexpr std::size_t kLongestLine = 100;
  std::string code = entity.declaration;
  if (entity.kind != Entity::Kind::macro && entity.parameters.size() > 1 && code.size() > kLongestLine) {
    code = code.substr(0, code.find('(') + 1) + "\n    " + join(entity.parameters, ",\n    ") + ")";
  }
  if (!entity.value.empty()) code += " = " + entity.value;
  const bool has_layout = entity.layout.alignment != 0 && !may_hide_layout(unit);
  Strings members;
  if (entity.kind == Entity::Kind::alias || entity.kind == Entity::Kind::record) {
    members = field_lines(fields_of(unit, entity.type), has_layout);
  }
  if (!members.empty() && entity.kind == Entity::Kind::record) code += " {\n" + join(members, "") + "}";
  if (!members.empty() && entity.kind == Entity::Kind::alias)
    code = code.substr(0, code.rfind(' ')) + " {\n" + join(members, "") + "} " + entity.name;

  Blocks blocks{code_block(code, "opencl")};
  const bool has_value_type = entity.kind != Entity::Kind::macro && !entity.type.empty();
  if (has_value_type && !contains(split(entity.declaration, " *[("), numbers::base_type(entity.type))) {
    blocks.push_back(labelled(entity.is_callable() ? "Returns" : "Type", entity.type));
  }
  const Assumption* assumed = has_value_type ? view.assumption(numbers::base_type(entity.type)) : nullptr;
  if (assumed != nullptr) blocks.push_back(describe(*assumed, view));
  if (entity.kind == Entity::Kind::field) blocks.push_back(labelled("In", entity.owner));
  if (has_layout) blocks.push_back(describe_layout(entity));
  if (entity.kind == Entity::Kind::macro && !entity.span.valid())
    blocks.push_back(paragraph("Defined by a compiler flag."));
  for (const std::string& passage : split(replace_all(entity.comment, "\n\n", "\f"), "\f"))
    blocks.push_back(paragraph(join(split(passage), " ")));
  return blocks;
}

std::optional<Hover> hover_swizzle(const View& view, const Span& word, const std::string& receiver) {
  const Span analysed = view.to_analysed(word);
  const auto& nodes = view.unit().nodes;
  const auto member = std::ranges::find_if(
      nodes, [&](const Node& node) { return node.kind == Node::Kind::member && node.spelled == analysed; });
  const Syntax typed(view.unit(), member - nodes.begin());
  const auto vector = numbers::parse_value_type(typed ? typed.child(0).type() : guess_type(view, word.begin, receiver));
  const std::vector<int> elements = vector ? swizzle_elements(view.text(word), vector->width) : std::vector<int>{};
  if (!vector || elements.empty()) return std::nullopt;
  Strings numbers;
  for (const int element : elements)
    numbers.push_back(element < vector->width ? std::to_string(element) : "an undefined one");
  const numbers::ValueType result{.element = vector->element, .width = static_cast<int>(elements.size())};
  return Hover{.span = word,
               .blocks = {code_block(fmt::format("{} .{}", result.name(), view.text(word)), "opencl"),
                          paragraph(fmt::format("Element{} {} of a {}.", elements.size() > 1 ? "s" : "",
                                                join_prose(numbers, "and"), vector->name()))}};
}

/// Shows what a floating literal rounds to, which is seldom what it says.
std::optional<Hover> hover_literal(const View& view, std::size_t offset) {
  const auto at = static_cast<std::uint32_t>(offset);
  for (std::uint32_t i = 0; i < view.unit().nodes.size(); ++i) {
    const Syntax node(view.unit(), i);
    if (!node.is(Node::Kind::literal) || !node->is_constant) continue;
    const Span span = view.to_present(node->spelled);
    const auto type = span.covers({0, at, at}) ? node.value_type() : std::nullopt;
    if (!type || !type->element.is_floating()) continue;
    return Hover{
        .span = span,
        .blocks = {code_block(fmt::format("({}) {:.17g}  // {:a}", type->name(), node->value, node->value), "opencl")}};
  }
  return std::nullopt;
}

/// Words such as `packed` and `unroll` mean nothing outside their setting.
bool is_meant(const Symbol& symbol, const View& view, const Span& word) {
  if (symbol.kind == Symbol::Kind::pragma) return directive_before(view.buffer(), word.begin).has_value();
  if (symbol.kind != Symbol::Kind::attribute) return true;
  const auto call = open_call_at(view.buffer(), word.begin);
  return call && call->name == "__attribute__";
}

std::optional<Hover> hover_builtin(const View& view, const Span& word) {
  const auto symbol = view.database().symbol(std::string(view.text(word)));
  if (!symbol || !is_meant(*symbol, view, word)) return std::nullopt;
  const Span analysed = view.to_analysed(word);
  const db::Overload* overload =
      analysed.valid() ? resolved_overload(*symbol, call_named_at(view.unit(), analysed)) : nullptr;
  return Hover{.span = word, .blocks = article::symbol_hover(view.database(), *symbol, overload, view.version())};
}

}  // namespace

std::optional<Hover> hover(const View& view, std::size_t offset) {
  if (const compiler::Inclusion* inclusion = view.inclusion_at(offset)) {
    return Hover{.span = view.to_present(inclusion->span),
                 .blocks = {paragraph({code_run(view.unit().files[inclusion->file].path)})}};
  }
  const Span word = view.word_at(offset);
  if (const Entity* entity = entity_at(view, word)) return Hover{.span = word, .blocks = describe(*entity, view)};
  if (is_in_comment_or_string(view.buffer(), word.begin)) return std::nullopt;
  if (const Assumption* assumed = view.assumption(view.text(word));
      assumed != nullptr && !receiver_before(view.buffer(), word.begin))
    return Hover{.span = word, .blocks = {code_block(assumed->name, "opencl"), describe(*assumed, view)}};
  if (word.begin == word.end || is_digit(view.text()[word.begin])) return hover_literal(view, offset);
  if (const auto receiver = receiver_before(view.buffer(), word.begin)) {
    const auto swizzle = hover_swizzle(view, word, *receiver);
    return swizzle ? swizzle : hover_literal(view, offset);
  }
  return hover_builtin(view, word);
}

}  // namespace clptx::lang::opencl
