#include "docgen/article/availability.h"
#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {
namespace {

std::string what_is_needed(const db::Availability& availability, Version version) {
  Strings features;
  for (const std::string& feature : availability.features) {
    // OpenCL C 2.0 has all that 3.0 makes optional.
    const bool is_implied = feature.starts_with("__opencl_c_") && version < Version::cl30;
    if (!is_implied) features.push_back(article::describe_feature(feature));
  }
  if (availability.versions.has(version)) {
    return features.empty()
               ? ""
               : fmt::format("needs {}, which this file's target and extensions lack", join(features, ", and "));
  }
  const Version first = article::first_version(availability.versions);
  if (first < version) return fmt::format("is not in OpenCL C {}", db::version_number(version));
  return fmt::format("needs OpenCL C {0} or later (-cl-std=CL{0}){1}, but this file is compiled as {2}",
                     db::version_number(first), features.empty() ? "" : " with " + join(features, ", and "),
                     db::version_number(version));
}

bool accepts_argument(const std::string& parameter, const std::string& argument, bool converts) {
  if (parameter == argument) return true;
  const auto to = numbers::parse_value_type(parameter);
  const auto from = numbers::parse_value_type(argument);
  if (to && from) return converts && to->width == 1 && from->width == 1;
  // A pointer may gain qualifiers.
  const Strings words = split(parameter);
  return parameter.ends_with('*') && argument.ends_with('*') &&
         std::ranges::all_of(split(argument), [&](const std::string& word) { return contains(words, word); });
}

/// If the database has an overload that takes the arguments and Clang found none, that one is left out of this build.
void explain_missing_overload(RuleContext& context, const Diagnostic& error) {
  const Symbol* symbol = context.symbol(error.subject);
  if (symbol == nullptr || !symbol->is_opencl_c()) return;
  // A call is ambiguous for lack of the exact overload, however many others its arguments convert to.
  const auto accepts = [&](const std::string& parameter, const std::string& argument) {
    return accepts_argument(parameter, argument, error.kind != Diagnostic::Kind::ambiguous_call);
  };
  const Strings arguments = call_named_at(context.program().unit, error.span).argument_types();
  std::vector<db::Overload> fitting;
  std::ranges::copy_if(symbol->overloads, std::back_inserter(fitting), [&](const db::Overload& overload) {
    return std::ranges::equal(overload.signature.parameter_types(), arguments, accepts);
  });
  const db::Overload* overload = db::nearest_overload(fitting, arguments);
  const std::string needed =
      overload != nullptr ? what_is_needed(overload->availability, context.program().version) : "";
  if (!needed.empty()) context.explain(error, fmt::format("'{}({})' {}", symbol->name, join(arguments, ", "), needed));
}

void check_builtin_unavailable(RuleContext& context) {
  for (const Diagnostic* error : context.open_diagnostics()) {
    if (error->is_failed_call()) explain_missing_overload(context, *error);
    const Symbol* symbol = error->kind == Diagnostic::Kind::undeclared_name ? context.symbol(error->subject) : nullptr;
    if (symbol == nullptr || !symbol->is_opencl_c()) continue;
    const std::string needed = what_is_needed(symbol->availability, context.program().version);
    if (!needed.empty()) context.explain(*error, fmt::format("'{}' {}", symbol->name, needed));
  }
}

}  // namespace

const Rule kBuiltinUnavailable{{"builtin-unavailable", Severity::error}, check_builtin_unavailable};

}  // namespace clptx::lang::opencl
