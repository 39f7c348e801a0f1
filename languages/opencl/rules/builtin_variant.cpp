#include "languages/opencl/analysis/name_repair.h"
#include "languages/opencl/analysis/prelude.h"
#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {
namespace {

void explain_unknown_name(RuleContext& context, const Diagnostic& error, Syntax call) {
  const auto repair = repair_name(context.database(), error.subject, call.argument_types());
  if (!repair) return;
  // Another build may define the name, or call it with other types.
  const bool is_safe = repair->is_certain && call && context.builds().of_types(call).empty();
  Finding& finding =
      context.explain(error, fmt::format("'{}' does not exist: {}", error.subject, join(repair->reasons, "; ")));
  for (const std::string& candidate : repair->candidates) {
    context.offer_rename(finding, error.spelled, error.subject, candidate, is_safe);
    const NamePart* rounding = context.symbol(candidate)->part(NamePart::kRounding);
    if (!finding.fixes.empty() && rounding != nullptr && !rounding->text.empty())
      finding.fixes.back().title += ": " + rounding->brief;
  }
}

void explain_wrong_width(RuleContext& context, const Diagnostic& error, const Strings& arguments) {
  const Symbol* symbol = context.symbol(error.subject);
  const auto fitting =
      symbol != nullptr ? name_for_argument_width(context.database(), *symbol, arguments) : std::nullopt;
  if (!fitting) return;
  Finding& finding =
      context.explain(error, fmt::format("'{}' has the wrong width for its {} argument, which needs '{}'",
                                         error.subject, arguments.front(), *fitting));
  context.offer_rename(finding, error.spelled, error.subject, *fitting, false);
}

void check_builtin_variant(RuleContext& context) {
  for (const Diagnostic* error : context.open_diagnostics()) {
    if (!error->is_about_name() || !error->host_flag.empty()) continue;
    const Syntax call = call_named_at(context.program().unit, error->spelled.valid() ? error->spelled : error->span);
    if (error->is_failed_call()) explain_wrong_width(context, *error, call.argument_types());
    if (error->kind == Diagnostic::Kind::undeclared_name && !context.database().has(error->subject) &&
        may_be_called(*error, context.program().sources)) {
      explain_unknown_name(context, *error, call);
    }
  }
}

}  // namespace

const Rule kBuiltinVariant{{"builtin-variant", Severity::error}, check_builtin_variant};

}  // namespace clptx::lang::opencl
