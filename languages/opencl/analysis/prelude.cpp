#include "languages/opencl/analysis/prelude.h"

#include <fmt/core.h>

#include "languages/opencl/analysis/extensions.h"

namespace clptx::lang::opencl {
namespace {

bool may_exist(const db::Overload& overload, Version version) {
  if (overload.provenance == db::Provenance::language || overload.provenance == db::Provenance::elsewhere) return false;
  const bool returns_without_generic =
      contains(overload.availability.features, "!" + std::string(db::kGenericAddressSpace));
  return overload.availability.versions.has(version) || (version >= Version::cl30 && returns_without_generic);
}

bool is_declared_by_user(const db::Signature& builtin, const Unit& unit) {
  const auto key = [](const db::Signature& signature) {
    return replace_all(replace_all(join(signature.parameter_types(), ","), "__private ", ""), "size_t", "ulong");
  };
  return std::ranges::any_of(unit.declarations, [&](const compiler::Declaration& own) {
    return own.signature.name == builtin.name && key(own.signature) == key(builtin);
  });
}

}  // namespace

bool may_be_called(const Diagnostic& diagnostic, const Sources& sources) {
  const Span name = diagnostic.spelled;
  const auto is_before_arguments = [&](const Span& token) {
    return trim(sources.text({.file = token.file, .begin = token.end, .end = kNone})).starts_with('(');
  };
  return !name.valid() || is_before_arguments(name) || is_before_arguments(diagnostic.span);
}

std::string Prelude::extend(const Unit& unit, const Sources& sources) {
  const auto add = [&](const std::string& name) {
    if (database_.has(name)) builtins_.insert(name);
  };
  for (const Diagnostic& diagnostic : unit.diagnostics) {
    if (diagnostic.is_about_name()) add(diagnostic.subject);
  }
  for (const compiler::UnknownName& use : unit.unknown_names) add(use.name);
  for (const compiler::Declaration& own : unit.declarations) add(own.signature.name);
  if (unit.count_errors() > 0 || !unit.unknown_names.empty()) {
    for (const std::string& name : enabled_extensions(unit, sources)) builtins_.insert(name);
  }
  std::string declarations = driver_declarations(builtins_, configuration_);
  for (const std::string& name : builtins_) {
    Symbol symbol = database_.symbol(name).value_or(Symbol{});
    for (db::Overload& overload : symbol.overloads) {
      if (!may_exist(overload, version_) || overload.signature.variadic ||
          is_declared_by_user(overload.signature, unit))
        continue;
      const CompileFlags* flags = overload.provenance == db::Provenance::driver ? &configuration_.flags : nullptr;
      // The user's macros could rewrite the names.
      for (db::Parameter& parameter : overload.signature.parameters) parameter.name.clear();
      declarations += fmt::format("#if !defined({}) && {}\n__attribute__((overloadable)) {};\n#endif\n", name,
                                  condition_of(overload.availability, flags), db::to_string(overload.signature));
    }
  }
  if (declarations.empty()) return "";
  return fmt::format(
      "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n{}#pragma OPENCL EXTENSION cl_khr_fp16 : disable\n",
      declarations);
}

}  // namespace clptx::lang::opencl
