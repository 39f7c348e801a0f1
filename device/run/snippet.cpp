#include "device/run/snippet.h"

#include <ranges>

#include "device/run/c_text.h"

namespace clptx::run {
namespace {

using NodeKind = lang::compiler::Node::Kind;

/// The type of an undeclared name until its real one is known.
constexpr std::string_view kUnknownType = "clptx_unknown";

/// What Clang calls the type of a builtin's name.
constexpr std::string_view kOverloadedType = "<overloaded function type>";

bool is_writable_pointer(std::string_view type) { return type.ends_with('*') && !has_text(type, "const"); }

std::size_t position_in_parent(const Syntax& node) {
  const std::vector<Syntax> siblings = node.parent().children();
  return std::ranges::find(siblings, node) - siblings.begin();
}

/// Climbs from a name through `&`, casts and pointer arithmetic to the argument of a call, if it is in one.
Syntax enclosing_argument(Syntax node) {
  while (node.parent().is(NodeKind::unary, "&") || node.parent().is(NodeKind::cast) ||
         node.parent().is(NodeKind::binary, "+"))
    node = node.parent();
  return node.parent().is(NodeKind::call) ? node : Syntax();
}

/// The functions of that name, the user's first.
std::vector<db::Overload> overloads_named(const std::string& name, const Unit& unit, const db::Database& database) {
  std::vector<db::Overload> overloads;
  for (const Syntax& node : all_nodes(unit)) {
    if (!node.is(NodeKind::function, name)) continue;
    db::Signature& signature = overloads.emplace_back().signature;
    for (const Syntax& child : node.children()) {
      if (child.is(NodeKind::variable)) signature.parameters.push_back({.type = child.type()});
    }
  }
  if (const auto symbol = database.symbol(name)) append(overloads, symbol->overloads);
  return overloads;
}

/// The pointer type that a call takes where `argument` stands, going by its other arguments. Empty if there is none.
std::string pointer_wanted(const Syntax& argument, const Unit& unit, const db::Database& database) {
  const Syntax call = argument.parent();
  const std::size_t position = position_in_parent(argument);
  std::vector<db::Overload> overloads = overloads_named(call.text(), unit, database);
  std::erase_if(overloads, [&](const db::Overload& overload) {
    const auto& parameters = overload.signature.parameters;
    return position >= parameters.size() || !is_writable_pointer(parameters[position].type) ||
           !numbers::parse_value_type(numbers::base_type(parameters[position].type));
  });
  // Every version and every driver has the overloads for global memory.
  std::ranges::stable_partition(overloads, [&](const db::Overload& overload) {
    return has_text(overload.signature.parameters[position].type, "global");
  });
  Strings types = call.argument_types();
  types.at(position).clear();
  const db::Overload* nearest = db::nearest_overload(overloads, types);
  return nearest == nullptr ? "" : nearest->signature.parameters[position].type;
}

std::string space_of(std::string_view pointer) {
  if (has_text(pointer, "__global")) return "__global";
  return has_text(pointer, "__local") ? "__local" : "__private";
}

}  // namespace

Snippet::Snippet(const EvaluationRequest& request)
    : request_(request),
      preamble_(std::string(kEnableFloatTypes) + include_lines(request.includes)),
      text_(without_byte_order_mark(request.text)) {
  read("");
  declare_outputs();
  reject_errors();
  if (!root()) throw Error("'{}' is not one expression", request.text);
  add_declared_outputs();
}

Syntax Snippet::root() const {
  for (const Syntax& node : all_nodes(program().unit)) {
    if (node.is(NodeKind::cast) && node->span.covers(expression_) && node->span.end == expression_.end + 2)
      return node.child(0);
  }
  return {};
}

void Snippet::read(const std::string& declarations) {
  const auto [statements, expression] = split_last_statement(text_);
  std::string source = fmt::format("{}kernel void clptx_probe(void) {{\n{}\n", preamble_, declarations);
  const auto add = [&](std::string_view piece) {
    source += piece;
    return Span{.file = 0,
                .begin = static_cast<std::uint32_t>(source.size() - piece.size()),
                .end = static_cast<std::uint32_t>(source.size())};
  };
  statements_ = add(statements);
  source += "\n(void)(";
  expression_ = add(expression);
  // No host program is there to supply a name.
  lang::Configuration configuration = request_.configuration;
  configuration.assumes_unknown_names = false;
  analysis_ = analyse_generated(source + "\n); }\n", configuration, request_.limits.give_up);
}

/// Those that are undeclared, and arguments such as `&sign` that so far name a builtin.
Strings Snippet::free_names() const {
  Strings names;
  for (const Diagnostic& error : program().unit.diagnostics) {
    const bool is_called =
        trim(program().sources.lines(0).text().substr(std::min(error.span.end, expression_.end))).starts_with('(');
    if (error.kind == Diagnostic::Kind::undeclared_name && error.span.file == 0 && !is_called)
      add_once(names, error.subject);
  }
  for (const Syntax& node : all_nodes(program().unit)) {
    if (node->size == 1 && node->span.file == 0 && node.type() == kOverloadedType && enclosing_argument(node))
      add_once(names, std::string(program().sources.text(node->span)));
  }
  return names;
}

void Snippet::declare_outputs() {
  const Strings names = free_names();
  if (names.empty()) return;
  read(fmt::format("typedef struct {{ int i; }} {0}; {0} *{1};", kUnknownType, join(names, ", *")));

  std::vector<Edit> edits;
  std::string declarations;
  const std::vector<Syntax> nodes = all_nodes(program().unit);
  for (const std::string& name : names) {
    const auto is_use = [&](const Syntax& node) { return node.is(NodeKind::reference, name) && node->span.file == 0; };
    for (const Syntax& use : nodes | std::views::filter(is_use)) {
      const Syntax argument = enclosing_argument(use);
      const std::string pointer =
          argument ? pointer_wanted(argument, program().unit, request_.configuration.database) : "";
      if (pointer.empty()) continue;
      outputs_.push_back({.name = name,
                          .space = space_of(pointer),
                          .type = std::string(numbers::base_type(pointer)),
                          .is_single = use.parent().is(NodeKind::unary, "&")});
      declarations += fmt::format("{} {} *{} = 0;", outputs_.back().space, outputs_.back().type, name);
      break;
    }
    if (outputs_.empty() || outputs_.back().name != name || !outputs_.back().is_single) continue;
    for (const Syntax& use : nodes | std::views::filter(is_use)) edits.push_back({use->span, "(*" + name + ")"});
  }
  text_ = edited_text(program().sources, statements_, edits) + edited_text(program().sources, expression_, edits);
  read(declarations);
}

void Snippet::add_declared_outputs() {
  for (const Syntax& node : all_nodes(program().unit)) {
    if (!node.is(NodeKind::reference) || !statements_.covers(node.variable()->span) || node.type().ends_with('*'))
      continue;
    const Syntax argument = enclosing_argument(node);
    if (!argument) continue;
    const Strings parameters = argument.parent().parameter_types();
    const std::size_t position = position_in_parent(argument);
    const std::string type(numbers::base_type(node.type()));
    if (position < parameters.size() && is_writable_pointer(parameters[position]) && numbers::parse_value_type(type) &&
        std::ranges::count(outputs_, node.text(), &SnippetOutput::name) == 0)
      outputs_.push_back({.name = node.text(), .type = type, .is_single = !has_text(node.type(), "[")});
  }
}

/// An error in an included file is left to the driver, which may know names that Clang does not.
void Snippet::reject_errors() const {
  const bool has_type = !root().type().empty();
  const bool is_own = std::ranges::any_of(analysis_.findings, [](const Finding& finding) {
    return finding.severity == Severity::error && finding.span.file == 0;
  });
  if (has_type && !is_own) return;
  for (const Finding& finding : analysis_.findings) {
    if (finding.severity != Severity::error) continue;
    std::string message = finding.message;
    if (!finding.fixes.empty()) message += ". " + finding.fixes.front().title;
    if (finding.span.valid() && finding.span.file != 0) {
      const Position at = program().sources.lines(finding.span.file).saved_position(finding.span.begin);
      message =
          fmt::format("{}:{}:{}: {}", program().sources.path(finding.span.file), at.line + 1, at.column + 1, message);
    }
    throw Error("cannot evaluate '{}': {}", request_.text, message);
  }
}

}  // namespace clptx::run
