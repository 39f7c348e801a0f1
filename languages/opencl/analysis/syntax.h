#pragma once

#include <optional>

#include "languages/clang/unit.h"
#include "model/numbers/types.h"

namespace clptx::lang::opencl {

using compiler::Node, compiler::Unit;

/// A handle to a node of a unit's tree, or a null handle ("none"). Every method is safe on none, so a pattern can be
/// matched without checks on the way: `node.child(0).is_call("floor")`.
class Syntax {
 public:
  using Kind = Node::Kind;

  /// How many nodes a search visits before it gives up. This keeps the analysis of huge generated expressions linear.
  static constexpr int kSearchLimit = 128;

  Syntax() = default;
  Syntax(const Unit& unit, std::uint32_t index) : unit_(index < unit.nodes.size() ? &unit : nullptr), index_(index) {}

  explicit operator bool() const { return unit_ != nullptr; }
  bool operator==(const Syntax& other) const {
    return unit_ == other.unit_ && (unit_ == nullptr || index_ == other.index_);
  }
  const Node* operator->() const;

  [[nodiscard]] std::uint32_t index() const { return index_; }
  /// The index after its last descendant.
  [[nodiscard]] std::uint32_t end() const { return index_ + (*this)->size; }
  [[nodiscard]] bool covers(Syntax other) const { return *this && index_ <= other.index_ && other.index_ < end(); }

  [[nodiscard]] bool is(Kind kind) const { return unit_ != nullptr && (*this)->kind == kind; }
  [[nodiscard]] bool is(Kind kind, std::string_view name) const { return is(kind) && text() == name; }

  /// Whether it calls the builtin of that name, and not a function of the user's.
  [[nodiscard]] bool is_call(std::string_view builtin) const { return is(Kind::call, builtin) && (*this)->is_builtin; }

  [[nodiscard]] bool is_comparison() const;
  /// `=`, `+=` and the like.
  [[nodiscard]] bool is_assignment() const { return is(Kind::binary) && text().ends_with('=') && !is_comparison(); }
  /// Whether it needs parentheses as the operand of a cast or a unary operator.
  [[nodiscard]] bool binds_loosely() const { return is(Kind::binary) || is(Kind::conditional); }
  [[nodiscard]] bool is_swizzle() const { return is(Kind::member) && child(0).width() > 1; }

  /// Node::text: the name or operator.
  [[nodiscard]] const std::string& text() const { return string((*this)->text); }
  [[nodiscard]] const std::string& type() const { return string((*this)->type); }
  /// For a variable whose type() is empty because a name in it is unknown, that type as it is written.
  [[nodiscard]] const std::string& written_type() const { return string(is(Kind::variable) ? (*this)->callee : 0); }
  [[nodiscard]] std::optional<numbers::ValueType> value_type() const { return numbers::parse_value_type(type()); }

  /// Of a scalar or a vector's elements.
  [[nodiscard]] bool is_floating() const;
  [[nodiscard]] bool has_elements(std::string_view scalar) const;
  /// 1 for all but vectors.
  [[nodiscard]] int width() const;

  /// For a resolved call, the types that the chosen overload takes.
  [[nodiscard]] Strings parameter_types() const { return split(string((*this)->callee), ","); }

  /// For a call, the types of its arguments before any conversion.
  [[nodiscard]] Strings argument_types() const;

  [[nodiscard]] Syntax parent() const { return at((*this)->parent); }
  [[nodiscard]] Syntax child(std::size_t position) const;
  [[nodiscard]] std::vector<Syntax> children() const;
  /// For a statement, the child that plays a role, or none.
  [[nodiscard]] Syntax child(Node::Role role) const;

  /// For an operand of a binary operator, the other one.
  [[nodiscard]] Syntax sibling() const { return parent().child(parent().child(0) == *this ? 1 : 0); }

  /// The first of this node and its ancestors, up to kSearchLimit, that `matches`.
  template <class Predicate>
  [[nodiscard]] Syntax nearest(Predicate matches) const {
    Syntax node = *this;
    for (int step = 0; node && step < kSearchLimit; ++step, node = node.parent()) {
      if (matches(node)) return node;
    }
    return {};
  }

  /// The function that holds it.
  [[nodiscard]] Syntax function() const {
    return nearest([](Syntax node) { return node.is(Kind::function); });
  }

  /// For a reference, the variable's own node.
  [[nodiscard]] Syntax variable() const { return at((*this)->variable); }

  /// For a goto, its label.
  [[nodiscard]] Syntax target() const { return at((*this)->target); }

  /// What was written here, before implicit conversions.
  [[nodiscard]] Syntax written() const;

 private:
  [[nodiscard]] Syntax at(std::uint32_t index) const { return unit_ != nullptr ? Syntax(*unit_, index) : Syntax(); }
  [[nodiscard]] const std::string& string(std::uint32_t index) const;

  const Unit* unit_ = nullptr;
  std::uint32_t index_ = kNone;
};

/// Every node, in pre-order.
std::vector<Syntax> all_nodes(const Unit& unit);

/// The call whose name shows, or is written, at `name`.
Syntax call_named_at(const Unit& unit, const Span& name);

}  // namespace clptx::lang::opencl
