#include "languages/clang/worker/extensions.h"

#include <fmt/core.h>

#include <map>
#include <ranges>

#include "model/database/version.h"

namespace clptx::lang::compiler::worker {
namespace {

constexpr std::string_view kExtensionsFlag = "-cl-ext=";

Strings clang_extensions() {
  return {
#define OPENCLEXTNAME(name) #name,
#include <clang/Basic/OpenCLExtensions.def>
  };
}

Strings header_extensions(std::string_view header) {
  Strings names;
  for (const std::string_view line : split_lines(header)) {
    const bool is_extension = line.starts_with("#define cl_") || line.starts_with("#define __opencl_c_");
    // This one is no feature of a device: it tells the header which overloads to declare.
    if (is_extension && !has_text(line, "named_address_space_builtins")) add_once(names, split(line)[1]);
  }
  return names;
}

std::string twin_of(const std::string& name) {
  for (const std::string stem : {"fp64", "3d_image_writes"}) {
    if (name == "cl_khr_" + stem) return "__opencl_c_" + stem;
    if (name == "__opencl_c_" + stem) return "cl_khr_" + stem;
  }
  return name;
}

void apply_change(const std::string& change, std::map<std::string, bool>& supported) {
  const bool on = !change.starts_with('-');
  const std::string name = is_word_char(change.front()) ? change : change.substr(1);
  if (name == "all" || name.ends_with('*')) {
    const std::string prefix = name == "all" ? "" : name.substr(0, name.size() - 1);
    for (auto& [known, state] : supported) {
      if (known.starts_with(prefix)) state = supported.at(twin_of(known)) = on;
    }
  } else if (std::ranges::all_of(name, is_word_char)) {
    supported[name] = supported[twin_of(name)] = on;
  }
}

/// Removes the flags that begin with `prefix`, and returns the values that they list.
Strings take_values(Strings& arguments, std::string_view prefix) {
  Strings values;
  for (const std::string& argument : arguments) {
    if (argument.starts_with(prefix)) append(values, split(argument.substr(prefix.size()), ","));
  }
  std::erase_if(arguments, [&](const std::string& argument) { return argument.starts_with(prefix); });
  return values;
}

std::string define_once(const std::string& name, const std::string& value = "1") {
  return fmt::format("#ifndef {0}\n#define {0} {1}\n#endif\n", name, value);
}

/// Returns the version of OpenCL C as its macro has it. Clang is told 3.0 for 3.1, which it does not know.
int take_language(Strings& arguments) {
  const auto flag = std::ranges::find_if(arguments, [](const std::string& one) { return one.starts_with("-std="); });
  if (flag == arguments.end()) return 120;
  if (has_text(*flag, "++")) return flag->ends_with("2021") ? 300 : 200;
  const int language = std::stoi(replace_all(flag->substr(flag->size() - 3), ".", "")) * 10;
  if (language == 310) *flag = "-std=cl3.0";
  return language;
}

/// What a driver defines and Clang does not. The user's -D and -U win.
std::string driver_macros(Strings& arguments, int language, bool has_images) {
  std::string directives;
  const auto define = [&](const std::string& name, const std::string& value) {
    if (!contains(arguments, "-U" + name)) directives += define_once(name, value);
  };
  for (const std::string& macro : take_values(arguments, "--device-macros=")) {
    const std::size_t equals = macro.find('=');
    define(macro.substr(0, equals), equals == std::string::npos ? "1" : macro.substr(equals + 1));
  }
  // The oldest device that has the language.
  define("__OPENCL_VERSION__", std::to_string(language));
  directives += "#if __OPENCL_VERSION__ >= 310\n" + define_once("CL_VERSION_3_1", "310") + "#endif\n";
  if (language == 310) directives += "#undef __OPENCL_C_VERSION__\n#define __OPENCL_C_VERSION__ 310\n";
  if (has_images) define("__IMAGE_SUPPORT__", "1");
  return has_images ? directives : directives + "#undef __IMAGE_SUPPORT__\n";
}

/// The extension that a feature macro details. Empty for the optional features of OpenCL C 3.0.
std::string extension_of_feature(const std::string& name) {
  if (name.starts_with("__opencl_c_ext_fp")) return "cl_ext_float_atomics";
  if (name.starts_with("__opencl_c_ext_")) return "cl_" + name.substr(name.find("ext_"));
  for (const std::string stem : {"integer_dot_product", "kernel_clock"}) {
    if (name.starts_with("__opencl_c_" + stem)) return "cl_khr_" + stem;
  }
  return "";
}

/// Whether each known or named extension and feature is on. A feature goes with its extension.
std::map<std::string, bool> supported_after(const Strings& changes, const Strings& own, const Strings& of_header) {
  std::map<std::string, bool> supported;
  for (const Strings* names : {&own, &of_header}) {
    for (const std::string& name : *names) supported[name] = true;
  }
  for (const std::string& change : changes) apply_change(change, supported);
  for (auto& [name, on] : supported) {
    const auto extension = supported.find(extension_of_feature(name));
    if (extension != supported.end() && !extension->second) on = false;
    if (has_text(name, "_fp16_") && !supported.at("cl_khr_fp16")) on = false;
    if (has_text(name, "_fp64_") && !supported.at("cl_khr_fp64")) on = false;
  }
  return supported;
}

}  // namespace

std::string resolve_extensions(Strings& arguments, std::string_view base_header) {
  const int language = take_language(arguments);
  Strings changes = take_values(arguments, kExtensionsFlag);
  if (const auto reset = std::ranges::find(std::views::reverse(changes), "+all"); reset != changes.rend()) {
    changes.erase(changes.begin(), reset.base());
    arguments.push_back(std::string(kExtensionsFlag) + "+all");
  }
  if (language == 310) changes.insert(changes.end(), db::kCoreSince31.begin(), db::kCoreSince31.end());
  if (changes.empty()) return driver_macros(arguments, language, true);

  static const Strings own = clang_extensions();
  static const Strings of_header = header_extensions(base_header);
  const std::map<std::string, bool> supported = supported_after(changes, own, of_header);
  const auto is_named = [&](const std::string& name) {
    return contains(changes, "+" + name) || contains(changes, name);
  };
  Strings resolved;
  std::string directives;
  for (const auto& [name, on] : supported) {
    if (contains(own, name)) resolved.push_back((on ? "+" : "-") + name);
    const std::string extension = extension_of_feature(name);
    const bool is_optional_core = name.starts_with("__opencl_c_") && extension.empty();
    if (is_optional_core && language < 300) continue;
    if (!on && contains(of_header, name)) directives += fmt::format("#undef {}\n", name);
    // The header defines most names only for SPIR, and only from OpenCL C 2.0 on.
    if (on && (is_optional_core || is_named(name) || is_named(extension))) directives += define_once(name);
  }
  arguments.push_back(std::string(kExtensionsFlag) + join(resolved, ","));
  return directives + driver_macros(arguments, language, supported.at("__opencl_c_images"));
}

}  // namespace clptx::lang::compiler::worker
