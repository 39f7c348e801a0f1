// What users read about an assumption.

#include "languages/opencl/analysis/assumptions.h"

namespace clptx::lang::opencl {
namespace {

std::string describe_role(const Assumption& assumption) {
  using enum compiler::UnknownName::Role;
  const std::string macro = assumption.has_arguments ? "a macro that gives " : "";
  switch (assumption.role) {
    case condition:
      return "a macro that #if tests";
    case argument:
      return "a macro's argument";
    case member:
      return "a field or a swizzle";
    case value:
      return "a value";
    case constant:
      return "a constant";
    case call:
      return "a function or a macro with arguments";
    case fragment:
      return macro + (assumption.has_arguments ? "a name or a part of an expression" : "a part of an expression");
    case qualifier:
      return macro + "a qualifier or an attribute";
    case parameters:
      return macro + "a run of parameters";
    case statements:
      return macro + "statements or declarations";
    case type:
      return macro + (assumption.members.empty() ? "a type" : "a vector or struct type");
    case header:
      break;
  }
  return "a header";
}

}  // namespace

std::string explain_assumption(const Assumption& assumption, const Program& program) {
  if (assumption.is_extension) {
    return fmt::format(
        "the device is assumed to have '{}', since the code is incomplete without it; set 'device' in clptx.toml to "
        "choose another",
        assumption.name);
  }
  const auto& supplier = assumption.supplier;
  const std::string file = supplier
                               ? fs::path(supplier->place.path)
                                     .lexically_proximate(project_root(fs::path(program.sources.path(0)).parent_path()))
                               : "";
  if (assumption.is_option())
    return fmt::format("'{}' is assumed to come from the host program; see {}", assumption.name, file);
  if (assumption.name.starts_with(kCompilerBuiltinPrefix))
    return fmt::format("'{}' is assumed to be a builtin of the device's compiler", assumption.name);
  if (assumption.role == compiler::UnknownName::Role::header) {
    return supplier ? fmt::format("'{}' is not on the include path, and is assumed to be {}", assumption.name, file)
                    : fmt::format("'{}' was not found, and is assumed to come from the host program", assumption.name);
  }
  std::string text =
      fmt::format("'{}' is assumed to be {} from the host program", assumption.name, describe_role(assumption));
  if (!supplier) return text;
  if (supplier->kind == Supplier::Kind::sibling) return fmt::format("{}; {} uses it too", text, file);
  constexpr std::size_t kLongestShown = 60;
  if (supplier->definition.empty() || supplier->definition.size() > kLongestShown) return text + "; see " + file;
  return fmt::format("{}; {} has {}{}", text, file, assumption.name, supplier->definition);
}

std::string flag_for(const Assumption& assumption) {
  using enum compiler::UnknownName::Role;
  const compiler::UnknownName::Role role = assumption.role;
  if (assumption.is_extension) return "-cl-ext=+" + assumption.name;
  // No flag can define a struct, give a pragma or choose AMD's C++.
  if (role != header && has_text(assumption.name, " ")) return "";
  if (assumption.is_option()) return assumption.name;
  if (role == header) return assumption.supplier ? "-I" + assumption.supplier->definition : "";
  if (assumption.supplier && !assumption.supplier->definition.empty())
    return "-D" + assumption.name + assumption.supplier->definition;
  std::string likely = role >= fragment ? "" : "1";
  if (role == type) likely = assumption.members.empty() ? "float" : "float4";
  if (role == member) likely = "x";
  return fmt::format("-D{}{}={}", assumption.name, assumption.has_arguments ? "(...)" : "", likely);
}

}  // namespace clptx::lang::opencl
