

#include "languages/opencl/analysis/prelude.h"
#include "languages/opencl/rules/clang_findings.h"
#include "languages/opencl/rules/literal_doubles.h"
#include "model/database/search.h"

namespace clptx::lang::opencl {
namespace {

void report_undeclared(RuleContext& context, const Diagnostic& error) {
  if (!error.host_flag.empty()) {
    report_diagnostic(context, error,
                      error.message + R"(; if the host supplies it, add a -D flag or set unknown-names = "assume")")
        .flag = error.host_flag;
    return;
  }
  const bool may_be_builtin = error.suggestion.empty() && may_be_called(error, context.program().sources);
  for (const std::string& name : may_be_builtin ? db::near_names(context.database(), error.subject) : Strings{}) {
    const Symbol* symbol = context.symbol(name);
    if (symbol->kind != Symbol::Kind::function || !symbol->is_opencl_c() || edit_distance(name, error.subject) > 2)
      continue;
    Finding& finding = context.explain(error, fmt::format("{}; did you mean '{}'?", error.message, name));
    context.offer_rename(finding, error.spelled, error.subject, name, false);
    return;
  }
  report_diagnostic(context, error, error.message);
}

/// `pow(x, 2.0)` fits the float and the double overload equally ill.
void report_no_overload(RuleContext& context, const Diagnostic& error) {
  const Syntax call = call_named_at(context.program().unit, error.span);
  const Strings types = call.argument_types();
  const bool are_known = call && !contains(types, "");
  Finding& finding = report_diagnostic(
      context, error, error.message + (are_known ? fmt::format(": the arguments are ({})", join(types, ", ")) : ""));

  if (call.child(0).is_floating() && error.subject == "abs") {
    finding.message += "; 'abs' is for integers, and 'fabs' for floating point";
    context.offer_rename(finding, error.spelled, error.subject, "fabs", false);
  }
  std::vector<Syntax> literals;
  for (const Syntax& argument : call.children()) {
    const auto doubles = literal_doubles(argument);
    if (doubles) append(literals, doubles->literals);
    if (!doubles && argument.has_elements("double")) return;
  }
  const auto is_float = [](const std::string& type) { return type.starts_with("float"); };
  if (std::ranges::any_of(types, is_float)) offer_float_literals(context, finding, literals);
}

/// A vector of floats cannot be scaled by a double, as in `v * 0.5`.
void report_scalar_rank(RuleContext& context, const Diagnostic& error) {
  Finding& finding = report_diagnostic(context, error, error.message);
  for (const Syntax& failed : context.nodes(Node::Kind::other_expression)) {
    if (!failed->span.covers(error.span) || failed.child(0)->span.covers(error.span) ||
        failed.child(1)->span.covers(error.span))
      continue;
    for (const Syntax& operand : failed.children()) {
      const auto doubles = operand.sibling().has_elements("float") ? literal_doubles(operand) : std::nullopt;
      if (doubles) offer_float_literals(context, finding, doubles->literals);
    }
  }
}

void check_compile_error(RuleContext& context) {
  for (const Diagnostic* error : context.open_diagnostics()) {
    if (!error->is_error) continue;
    if (error->kind == Diagnostic::Kind::undeclared_name) {
      report_undeclared(context, *error);
    } else if (error->is_failed_call()) {
      report_no_overload(context, *error);
    } else if (error->kind == Diagnostic::Kind::missing_include) {
      report_diagnostic(
          context, *error,
          error->message +
              R"(; add its folder with -I, in clptx.toml's flags, or set unknown-names = "assume". The rest of this file is not checked)");
    } else if (error->kind == Diagnostic::Kind::scalar_outranks_vector) {
      report_scalar_rank(context, *error);
    } else {
      // A bare `#error` has no text, and VS Code drops all of a file's diagnostics if one has none.
      report_diagnostic(context, *error, error->message.empty() ? "#error" : error->message);
    }
  }
}

}  // namespace

const Rule kCompileError{{"compile-error", Severity::error}, check_compile_error};

}  // namespace clptx::lang::opencl
