#include <map>
#include <set>

#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {
namespace {

/// A load or store of a vector at an index that is not zero.
struct Access {
  Syntax node;
  Syntax pointer;
  Syntax index;
  /// Elements from one vector to the next, and how many of them are used.
  int stride = 3;
  int width = 3;
  /// Where it shows in the function that is being checked: itself, or the call that leads to it.
  Syntax site;
};

std::optional<Access> access_at(RuleContext& context, Syntax node) {
  Access access{.node = node, .site = node};
  if (node.is(Node::Kind::subscript)) {
    if (node.width() != 3 || !node.child(0).type().ends_with('*')) return std::nullopt;
    access.pointer = node.child(0);
    access.index = node.child(1);
    access.stride = 4;
  } else {
    const std::string& name = node.text();
    if (!node->is_builtin || !(name.starts_with("vload") || name.starts_with("vstore"))) return std::nullopt;
    const bool is_load = name.starts_with("vload");
    access.width = (is_load ? node : node.child(0)).width();
    if (access.width != 3 && access.width != 4) return std::nullopt;
    access.index = node.child(is_load ? 0 : 1);
    access.pointer = node.child(is_load ? 1 : 2);
    access.stride = has_text(name, "a_half") ? 4 : access.width;
  }
  return context.values().constant(access.index) == 0 ? std::nullopt : std::optional(access);
}

/// Looks through copies and casts of a pointer.
Syntax buffer_of(RuleContext& context, Syntax pointer) {
  for (int step = 0; step < Syntax::kSearchLimit; ++step) {
    pointer = context.flow().source(pointer);
    if (!pointer.is(Node::Kind::cast)) break;
    pointer = pointer.child(0);
  }
  return pointer;
}

std::string describe_access(const Access& access) {
  return access.node.is(Node::Kind::call) ? fmt::format("'{}'", access.node.text())
                                          : fmt::format("indexing a {} pointer", access.node.type());
}

bool strides_clash(RuleContext& context, const Access& first, const Access& second) {
  if (first.stride == second.stride || are_exclusive(first.site, second.site)) return false;
  // Code that walks a buffer in fours may well take its tail in threes.
  return first.width == second.width || context.flow().same_value(first.index, second.index);
}

void report_clash(RuleContext& context, const Access& first, const Access& second) {
  Finding& finding = context.report(
      second.site,
      fmt::format("{} steps through this buffer {} elements at a time, but {} steps through it {} at a time",
                  describe_access(second), second.stride, describe_access(first), first.stride));
  RuleContext::point_at(finding, second.node, fmt::format("the stride of {} is used here", second.stride));
  RuleContext::point_at(finding, first.node, fmt::format("the stride of {} is used here", first.stride));
  const std::string& name = second.node.text();
  const std::string other =
      second.stride == 3 ? replace_all(name, "_half", "a_half") : replace_all(name, "a_half", "_half");
  if (other != name && second.width == 3 && second.site == second.node)
    context.offer_rename(finding, second.node->spelled, name, other, false);
}

struct BufferUse {
  Syntax buffer;
  Access first;
  bool has_both_strides = false;
};

class StrideChecker {
 public:
  explicit StrideChecker(RuleContext& context) : context_(context) {}

  void check(Syntax function) {
    std::vector<BufferUse> uses;
    for (std::uint32_t i = function.index(); i < function.end(); ++i) {
      const Syntax node(context_.program().unit, i);
      if (node.is(Node::Kind::call) && !node->is_builtin) {
        add_call(node, uses);
      } else if (node.is(Node::Kind::call) || node.is(Node::Kind::subscript)) {
        if (const auto access = access_at(context_, node)) add(*access, uses);
      }
    }
    std::vector<std::pair<std::size_t, Access>>& summary = summaries_[function.text()];
    // Overloads share a name, so nothing is known of a call to one.
    if (!defined_.insert(function.text()).second) {
      summary.clear();
      return;
    }
    const std::vector<Syntax> parameters = function.children();
    for (const BufferUse& use : uses) {
      const auto parameter = std::ranges::find(parameters, use.buffer.variable());
      // A function that has both strides chooses between them, or has been reported.
      if (parameter != parameters.end() && !use.has_both_strides)
        summary.emplace_back(parameter - parameters.begin(), use.first);
    }
  }

 private:
  void add_call(Syntax call, std::vector<BufferUse>& uses) {
    const auto summary = summaries_.find(call.text());
    if (summary == summaries_.end()) return;
    for (auto [position, access] : summary->second) {
      access.site = call;
      access.pointer = call.child(position);
      add(access, uses);
    }
  }

  void add(const Access& access, std::vector<BufferUse>& uses) {
    if (context_.values().is_dead(access.site)) return;
    const Syntax buffer = buffer_of(context_, access.pointer);
    const auto use = std::ranges::find_if(
        uses, [&](const BufferUse& known) { return context_.flow().same_value(known.buffer, buffer); });
    if (use == uses.end()) {
      if (uses.size() < Syntax::kSearchLimit) uses.push_back({.buffer = buffer, .first = access});
      return;
    }
    if (strides_clash(context_, use->first, access)) report_clash(context_, use->first, access);
    use->has_both_strides = use->has_both_strides || use->first.stride != access.stride;
  }

  RuleContext& context_;
  /// For each function so far, its accesses through its parameters, by their position.
  std::map<std::string, std::vector<std::pair<std::size_t, Access>>> summaries_;
  std::set<std::string> defined_;
};

void check_vector3_stride(RuleContext& context) {
  const auto is_packed = [](Syntax call) { return call->is_builtin && has_text(call.text(), "3"); };
  if (std::ranges::none_of(context.nodes(Node::Kind::call), is_packed)) return;
  StrideChecker checker(context);
  for (const Syntax& function : context.nodes(Node::Kind::function)) {
    if (!function->is_integer_helper) checker.check(function);
  }
}

}  // namespace

const Rule kVector3Stride{{"vector3-stride", Severity::warning}, check_vector3_stride};

}  // namespace clptx::lang::opencl
