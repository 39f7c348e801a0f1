#include "languages/opencl/rules/clang_findings.h"
#include "model/database/search.h"

namespace clptx::lang::opencl {
namespace {

/// "cl_amd_" for an extension, and nothing for another name.
std::string_view vendor_of(std::string_view name) {
  return name.starts_with("cl_") ? name.substr(0, name.find('_', 3) + 1) : "";
}

/// Drivers have extensions and attributes that Clang lacks, so only a slip for a known name is surely a mistake.
void report_unknown_name(RuleContext& context, const Diagnostic& warning, Symbol::Kind kind) {
  const std::string name(context.program().sources.text(warning.spelled));
  if (const Symbol* known = context.symbol(name); known != nullptr && known->kind == kind) return;
  Finding& finding = report_diagnostic(context, warning, warning.message);
  for (const std::string& near : db::near_names(context.database(), name)) {
    if (context.symbol(near)->kind != kind || edit_distance(near, name) > 2 || vendor_of(near) != vendor_of(name))
      continue;
    finding.message += fmt::format("; did you mean '{}'?", near);
    context.offer_rename(finding, warning.spelled, name, near, false);
    return;
  }
  finding.severity = Severity::hint;
}

/// With nothing chosen every extension is on, and Clang refuses one only for the version that clptx assumed.
bool describes_device(const CompileFlags& flags) {
  const auto turns_off = [](const std::string& flag) {
    return flag.starts_with("-cl-ext=") && (has_text(flag, "=-") || has_text(flag, ",-"));
  };
  return flags.version() || std::ranges::any_of(flags.arguments(Version::cl12), turns_off);
}

void check_compile_warning(RuleContext& context) {
  for (const Diagnostic* warning : context.open_diagnostics()) {
    if (warning->is_error) continue;
    if (warning->kind == Diagnostic::Kind::unknown_attribute) {
      report_unknown_name(context, *warning, Symbol::Kind::attribute);
    } else if (warning->kind == Diagnostic::Kind::unknown_extension) {
      report_unknown_name(context, *warning, Symbol::Kind::extension);
    } else if (warning->kind != Diagnostic::Kind::unsupported_extension ||
               describes_device(context.configuration().flags)) {
      report_diagnostic(context, *warning, warning->message);
    }
  }
}

}  // namespace

const Rule kCompileWarning{{"compile-warning", Severity::warning}, check_compile_warning};

}  // namespace clptx::lang::opencl
