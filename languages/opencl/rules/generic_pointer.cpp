// In OpenCL C 1.2 a pointer with no address space points to private memory. With generic pointers it does not, and no
// longer converts to one that is declared private, or as an array parameter. Clang's 1.2 tree shows the two alike, so
// this rule reads how each is declared.
#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {
namespace {

bool is_private_pointer(const std::string& type) {
  return has_text(type, "__private ") && std::ranges::count(type, '*') == 1 && type.ends_with('*');
}

class GenericPointers {
 public:
  explicit GenericPointers(RuleContext& context) : context_(context) {
    for (const Syntax& function : context.nodes(Node::Kind::function)) {
      // An overloaded name stands for no one function.
      if (!functions_.emplace(function->text, function).second) functions_[function->text] = {};
    }
  }

  void check_call(Syntax call) {
    const auto function = functions_.find(call->text);
    if (call->is_builtin || function == functions_.end()) return;
    std::size_t position = 0;
    for (const Syntax& argument : call.children()) check(function->second.child(position++), argument);
  }

  void check(Syntax variable, Syntax value) {
    if (!variable.is(Node::Kind::variable) || !is_private_pointer(variable.type()) || !value || !is_generic(value) ||
        space_of(variable) != Space::always_private)
      return;
    Finding& finding = context_.report(
        value, fmt::format("on a driver with generic pointers this is one, and does not convert to the private '{}'; "
                           "declare both pointers alike, or build with -cl-std=CL1.2",
                           variable.text()));
    RuleContext::point_at(finding, variable, "this is private in every version");
  }

 private:
  enum class Space : std::uint8_t { unknown, unstated, always_private };

  /// Follows a pointer, or an array that stands for one, back to the declaration or cast that gives it its type.
  bool is_generic(Syntax node) {
    for (int step = 0; node && step < Syntax::kSearchLimit; ++step) {
      if (node.is(Node::Kind::reference)) node = node.variable();
      if (node.is(Node::Kind::variable) || node.is(Node::Kind::cast))
        return is_private_pointer(node.type()) && space_of(node) == Space::unstated;
      const bool is_part = node.is(Node::Kind::member) || node.is(Node::Kind::subscript);
      const bool is_load = (is_part || node.is(Node::Kind::unary, "*")) && node.type().ends_with('*');
      const bool is_offset = node.is(Node::Kind::binary, "+") || node.is(Node::Kind::binary, "-");
      if (is_load || !(is_part || is_offset || node.is(Node::Kind::unary))) break;
      node = node.child(is_offset && node.child(0).value_type() ? 1 : 0);
    }
    return false;
  }

  Space space_of(Syntax node) {
    const auto [known, is_new] = spaces_.try_emplace(node.index());
    const Span end = node.is(Node::Kind::cast) ? node.child(0)->span : node->token;
    if (is_new && !node->in_macro && node->span.valid() && node->span.covers(end)) {
      const Span type{.file = end.file, .begin = node->span.begin, .end = end.begin};
      known->second = space_written(context_.program().sources.text(type));
    }
    return known->second;
  }

  /// A private pointer that is written with no `*` is an array parameter.
  Space space_written(std::string_view type) {
    if (trim(type).empty()) return Space::unknown;
    bool has_star = false;
    std::set<std::string_view> seen;
    for (std::vector texts{type}; !texts.empty();) {
      const std::string_view text = texts.back();
      texts.pop_back();
      if (has_text(text, "{")) continue;
      const std::string_view pointee = text.substr(0, text.find_first_of("*["));
      has_star = has_star || text.substr(pointee.size()).starts_with('*');
      for (const CToken& word : words_in(pointee)) {
        if (word.text == "private" || word.text == "__private") return Space::always_private;
        if (seen.insert(word.text).second && !context_.database().has(std::string(word.text)))
          append(texts, context_.builds().active_definitions(word.text));
      }
    }
    return has_star ? Space::unstated : Space::always_private;
  }

  RuleContext& context_;
  /// By Node::text.
  std::unordered_map<std::uint32_t, Syntax> functions_;
  std::unordered_map<std::uint32_t, Space> spaces_;
};

void check_generic_pointer(RuleContext& context) {
  if (context.configuration().flags.version() || context.program().version != Version::cl12) return;
  GenericPointers pointers(context);
  for (const Syntax& call : context.nodes(Node::Kind::call)) pointers.check_call(call);
  for (const Syntax& variable : context.nodes(Node::Kind::variable)) pointers.check(variable, variable.child(0));
  for (const Syntax& node : context.nodes(Node::Kind::binary)) {
    if (node.text() == "=") pointers.check(node.child(0).variable(), node.child(1));
  }
}

}  // namespace

const Rule kGenericPointer{{"generic-pointer", Severity::hint}, check_generic_pointer};

}  // namespace clptx::lang::opencl
