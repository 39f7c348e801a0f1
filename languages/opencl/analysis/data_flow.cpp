#include "languages/opencl/analysis/data_flow.h"

namespace clptx::lang::opencl {
namespace {

using NodeKind = Node::Kind;

bool is_change(Syntax node) {
  return node.is_assignment() || node.is(NodeKind::unary, "++") || node.is(NodeKind::unary, "--");
}

bool is_part(Syntax node) {
  return node.is(NodeKind::member) || node.is(NodeKind::subscript) || node.is(NodeKind::unary, "*");
}

/// The first of `changes` that has not ended before `node`.
auto first_after(const std::vector<Syntax>& changes, Syntax node) {
  return std::ranges::upper_bound(changes, node.index(), {}, &Syntax::end);
}

/// Whether `change`, which follows `use`, can come back to it through a loop that does not hold `start`.
bool loops_back(Syntax start, Syntax use, Syntax change) {
  const Syntax found =
      use.nearest([&](Syntax outer) { return outer.covers(start) || (outer->is_loop() && outer.covers(change)); });
  // The first clause of a `for` is inside it, but is not repeated.
  return !found || !found.covers(start) || (found.is(NodeKind::for_loop) && found.covers(change));
}

/// Whether every path to `use` passes through `write`, which ends before it.
bool dominates(Syntax write, Syntax use) {
  const Syntax block = write.is(NodeKind::variable) ? write.parent().parent() : write.parent();
  return block.is(NodeKind::block) && block.covers(use) && !block.parent().is(NodeKind::switch_statement);
}

Syntax value_written(Syntax write) {
  if (write.is(NodeKind::variable)) return write.child(0);
  return write.is(NodeKind::binary, "=") && write.child(0).is(NodeKind::reference) ? write.child(1) : Syntax();
}

/// Besides `&`: assembly, an unknown macro, code that did not compile, and the references of C++ for OpenCL.
bool may_keep_address(Syntax user) {
  const auto is_reference = [](const std::string& type) { return has_text(type, "&"); };
  if (user.is(NodeKind::call) && user->is_unknown) return true;
  if (user.is(NodeKind::call)) return !user->is_builtin && std::ranges::any_of(user.parameter_types(), is_reference);
  return user.is(NodeKind::unary, "&") || user.is(NodeKind::asm_statement) || user.is(NodeKind::other_expression) ||
         (user.is(NodeKind::variable) && is_reference(user.type()));
}

/// The expression of a function's only `return`.
Syntax only_result(const Unit& unit, Syntax function) {
  Syntax result;
  for (std::uint32_t i = function.index(); i < function.end(); ++i) {
    const Syntax node(unit, i);
    if (!node.is(NodeKind::return_statement)) continue;
    if (result) return {};
    result = node.child(0);
  }
  return result;
}

bool ends_in_jump(Syntax arm) {
  const Syntax last = arm.is(NodeKind::block) && arm->size > 1 ? arm.children().back() : arm;
  return last.is(NodeKind::return_statement) || last.is(NodeKind::continue_statement);
}

}  // namespace

const DataFlow::Accesses& DataFlow::accesses(Syntax variable) {
  if (const auto known = accesses_.find(variable.index()); known != accesses_.end()) return known->second;
  const Syntax function = variable.function();
  // It is nested too deeply to find its function.
  if (!function && variable.parent()) return accesses_[variable.index()] = {.escapes = true};
  if (!has_labels_.try_emplace(function ? function.index() : kNone).second) return accesses_[variable.index()];

  std::vector<Syntax> variables;
  // Each may be a macro that changes any variable.
  std::vector<Syntax> unknown_statements;
  const std::uint32_t end = function ? function.end() : unit_.nodes.size();
  for (std::uint32_t i = function ? function.index() : 0; i < end; ++i) {
    const Syntax node(unit_, i);
    if (!function && node->is_integer_helper) i = node.end() - 1;
    if (function && node.is(NodeKind::label)) has_labels_[function.index()] = true;
    if (node->is_unknown && node.parent()->is_statement() && !node.parent().is(NodeKind::return_statement) &&
        (node->role == Node::Role::none || node->role >= Node::Role::body))
      unknown_statements.push_back(node);
    if (node.variable() && !node.variable().parent() == !function) record(node);
    if (node.is(NodeKind::variable) && !node.parent() == !function) variables.push_back(node);
  }
  for (const Syntax& each : variables) {
    Accesses& its = accesses_[each.index()];
    // A parameter is written by the call.
    if (each.child(0) || each.parent().is(NodeKind::function)) its.writes.push_back(each);
    std::ranges::copy_if(unknown_statements, std::back_inserter(its.writes),
                         [&](Syntax statement) { return function && statement.index() > each.index(); });
    std::ranges::sort(its.writes, {}, &Syntax::end);
    std::ranges::sort(its.stores, {}, &Syntax::end);
  }
  return accesses_[variable.index()];
}

void DataFlow::record(Syntax reference) {
  Accesses& its = accesses_[reference->variable];
  its.uses.push_back(reference);
  Syntax place = reference;
  bool is_behind_pointer = false;
  for (Syntax outer = place.parent(); is_part(outer) && outer.child(0) == place; outer = place.parent()) {
    is_behind_pointer = is_behind_pointer || place.type().ends_with('*');
    place = outer;
  }
  const Syntax user = place.parent();
  if (is_change(user) && user.child(0) == place) (is_behind_pointer ? its.stores : its.writes).push_back(user);
  if (!is_behind_pointer && (may_keep_address(user) || has_text(reference.variable().type(), "&"))) its.escapes = true;
}

Syntax DataFlow::definition(Syntax reference) {
  const Syntax variable = reference.variable();
  if (!variable) return {};
  const Accesses& its = accesses(variable);
  const auto next = first_after(its.writes, reference);
  if (its.escapes || next == its.writes.begin()) return {};
  const Syntax write = *std::prev(next);
  // With one write, any path that misses it reads no value at all.
  if (its.writes.size() == 1) return variable.parent() || write == variable ? value_written(write) : Syntax();
  if (!variable.parent() || has_labels_[variable.function().index()] || !dominates(write, reference)) return {};
  return next != its.writes.end() && loops_back(write, reference, *next) ? Syntax() : value_written(write);
}

Syntax DataFlow::source(Syntax node) {
  for (int step = 0; step < Syntax::kSearchLimit; ++step) {
    const Syntax value = definition(node);
    if (!value) break;
    node = value;
  }
  return node;
}

Syntax DataFlow::result(Syntax call) {
  if (!call.is(NodeKind::call) || call->is_builtin) return {};
  if (results_.empty()) {
    for (Syntax top(unit_, 0); top; top = Syntax(unit_, top.end())) {
      if (top->is_integer_helper) continue;
      // Overloads share a name.
      const auto [entry, added] = results_.try_emplace(top->text);
      entry->second = added ? only_result(unit_, top) : Syntax();
    }
  }
  const auto found = results_.find(call->text);
  return found != results_.end() && found->second.type() == call.type() ? found->second : Syntax();
}

bool DataFlow::is_unchanged(Syntax a, Syntax b) {
  if (b.index() < a.index()) std::swap(a, b);
  const Accesses& its = accesses(a.variable());
  // Between two expressions, memory may be changed by a call, through another pointer or by another work-item.
  const bool reads_memory =
      is_part(a.parent()) && !a.parent().type().ends_with('*') && a.type().find_first_of("*[") != std::string::npos;
  const bool is_exposed = its.escapes || reads_memory || (!a.variable().parent() && its.writes.size() > 1);
  const auto is_full_expression = [](Syntax outer) { return outer.parent()->is_statement(); };
  if (is_exposed && a.nearest(is_full_expression) != b.nearest(is_full_expression)) return false;
  const auto none_between = [&](const std::vector<Syntax>& changes) {
    const auto next = first_after(changes, a);
    return next == changes.end() || (next->end() > b.index() && !loops_back(a, b, *next));
  };
  return none_between(its.writes) && (!is_part(a.parent()) || none_between(its.stores));
}

bool DataFlow::same_value(Syntax a, Syntax b) {
  int budget = Syntax::kSearchLimit;
  return same_within(a, b, budget);
}

bool DataFlow::same_within(Syntax a, Syntax b, int& budget) {
  if (!a || !b || --budget < 0) return false;
  if (a->is_constant && b->is_constant) return a->value == b->value;
  if (a.variable() && a.variable() == b.variable() && is_unchanged(a, b)) return true;
  a = source(a);
  b = source(b);
  if (a == b) return true;
  if (a->is_constant && b->is_constant) return a->value == b->value;
  if (a->kind != b->kind || a->text != b->text || a.type() != b.type() || is_change(a)) return false;
  if (a.is(NodeKind::reference)) return a.variable() && a.variable() == b.variable() && is_unchanged(a, b);
  // A builtin that takes a pointer may change memory, as the atomics do, and so may any function of the user's.
  const auto is_writable = [](const std::string& type) { return type.ends_with('*') && !has_text(type, "const"); };
  if (a.is(NodeKind::call) && (!a->is_builtin || std::ranges::any_of(a.parameter_types(), is_writable))) return false;
  return !a->is_statement() &&
         std::ranges::equal(a.children(), b.children(), [&](Syntax x, Syntax y) { return same_within(x, y, budget); });
}

bool are_exclusive(Syntax earlier, Syntax later) {
  const auto is_choice = [](Syntax node) { return node.is(NodeKind::if_statement) || node.is(NodeKind::conditional); };
  const Syntax arm = earlier.nearest([&](Syntax inner) {
    const Syntax outer = inner.parent();
    if (inner.covers(later)) return true;
    if (is_choice(outer) && outer.child(0) != inner) return outer.covers(later) || ends_in_jump(inner);
    if (!outer.covers(later) || !outer.parent().is(NodeKind::switch_statement)) return false;
    return std::ranges::any_of(outer.children(), [&](Syntax between) {
      return (between.is(NodeKind::case_label) || between.is(NodeKind::default_label)) &&
             between.index() > inner.index() && between.index() <= later.index();
    });
  });
  return arm && !arm.covers(later);
}

}  // namespace clptx::lang::opencl
