#include "languages/opencl/analysis/syntax.h"

namespace clptx::lang::opencl {

const Node* Syntax::operator->() const {
  static constexpr Node kNoNode;
  return unit_ != nullptr ? &unit_->nodes[index_] : &kNoNode;
}

const std::string& Syntax::string(std::uint32_t index) const {
  static const std::string empty;
  return unit_ != nullptr ? unit_->strings[index] : empty;
}

Syntax Syntax::child(std::size_t position) const {
  for (Syntax next = at(index_ + 1); covers(next); next = at(next.end())) {
    if (position-- == 0) return next;
  }
  return {};
}

Syntax Syntax::child(Node::Role role) const {
  for (Syntax next = at(index_ + 1); covers(next); next = at(next.end())) {
    if (next->role == role) return next;
  }
  return {};
}

std::vector<Syntax> Syntax::children() const {
  std::vector<Syntax> all;
  for (Syntax next = at(index_ + 1); covers(next); next = at(next.end())) all.push_back(next);
  return all;
}

Strings Syntax::argument_types() const {
  Strings types;
  for (const Syntax& argument : children()) types.push_back(argument.written().type());
  return types;
}

Syntax Syntax::written() const {
  Syntax inner = *this;
  while (inner.is(Kind::implicit_cast)) inner = inner.child(0);
  return inner;
}

bool Syntax::is_comparison() const {
  if (!is(Kind::binary)) return false;
  const std::string& name = text();
  return name == "<" || name == ">" || (name.size() == 2 && name[1] == '=' && has_text("<>=!", name.substr(0, 1)));
}

bool Syntax::is_floating() const {
  const auto value = value_type();
  return value && value->element.is_floating();
}

bool Syntax::has_elements(std::string_view scalar) const { return type().starts_with(scalar) && value_type(); }

int Syntax::width() const {
  const auto value = !type().empty() && is_digit(type().back()) ? value_type() : std::nullopt;
  return value ? value->width : 1;
}

std::vector<Syntax> all_nodes(const Unit& unit) {
  std::vector<Syntax> nodes;
  nodes.reserve(unit.nodes.size());
  for (std::uint32_t i = 0; i < unit.nodes.size(); ++i) nodes.emplace_back(unit, i);
  return nodes;
}

Syntax call_named_at(const Unit& unit, const Span& name) {
  const auto found = std::ranges::find_if(unit.nodes, [&](const Node& node) {
    return node.kind == Node::Kind::call && (node.token == name || node.spelled == name);
  });
  return {unit, static_cast<std::uint32_t>(found - unit.nodes.begin())};
}

}  // namespace clptx::lang::opencl
