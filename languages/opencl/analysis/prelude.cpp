#include "languages/opencl/analysis/prelude.h"

#include <fmt/core.h>

#include "languages/opencl/analysis/extensions.h"
#include "languages/opencl/analysis/name_repair.h"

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
  for (const Diagnostic& diagnostic : unit.diagnostics) {
    if (!diagnostic.is_about_name()) continue;
    const std::string& name = diagnostic.subject;
    if (database_.has(name)) {
      builtins_.insert(name);
    } else if (diagnostic.kind == Diagnostic::Kind::undeclared_name && !stubs_.contains(name) &&
               may_be_called(diagnostic, sources) && repair_name(database_, name, {})) {
      stubs_.insert(name);
    }
  }
  for (const compiler::Declaration& own : unit.declarations) {
    if (database_.has(own.signature.name)) builtins_.insert(own.signature.name);
    stubs_.erase(own.signature.name);
  }
  if (unit.count_errors() > 0) {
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
  // With two result types, Clang gives the failed call no type, and so raises no further error about it.
  for (const std::string& name : stubs_) {
    declarations += fmt::format(
        "__attribute__((overloadable)) int {0}(struct __clptx_a);\n"
        "__attribute__((overloadable)) void {0}(struct __clptx_b);\n",
        name);
  }
  if (declarations.empty()) return "";
  return fmt::format(
      "struct __clptx_a {{ int a; }};\nstruct __clptx_b {{ int b; }};\n"
      "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n{}#pragma OPENCL EXTENSION cl_khr_fp16 : disable\n",
      declarations);
}

void Prelude::restore_diagnostics(Unit& unit) const {
  for (Diagnostic& diagnostic : unit.diagnostics) {
    if (!diagnostic.is_about_name() || !stubs_.contains(diagnostic.subject)) continue;
    diagnostic.kind = Diagnostic::Kind::undeclared_name;
    diagnostic.suggestion.clear();
    diagnostic.message = fmt::format("use of undeclared identifier '{}'", diagnostic.subject);
  }
}

}  // namespace clptx::lang::opencl
