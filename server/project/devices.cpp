#include "server/project/devices.h"

#include "support/error.h"

extern "C" const char clptx_devices_begin[];

namespace clptx::project {
namespace {

/// The versions of OpenCL itself, of which 2.1 and 2.2 brought no new language.
constexpr std::array kOpenClVersions{"1.0", "1.1", "1.2", "2.0", "2.1", "2.2", "3.0", "3.1"};

const toml::table& presets() {
  static const toml::table table = toml::parse(std::string_view(clptx_devices_begin));
  return table;
}

std::string text_at(const toml::table& device, std::string_view key, const std::string& fallback) {
  if (device.contains(key) && !device[key].is_string()) throw Error("its '{}' must be a string in quotes", key);
  return device[key].value_or(fallback);
}

Strings texts_at(const toml::table& device, std::string_view key) {
  if (!device.contains(key)) return {};
  const toml::array* array = device[key].as_array();
  if (array == nullptr || !std::ranges::all_of(*array, &toml::node::is_string))
    throw Error("its '{}' must be an array of strings", key);
  Strings texts;
  for (const toml::node& element : *array) texts.push_back(element.value_or(std::string()));
  return texts;
}

std::string checked_macro(const std::string& macro) {
  const auto is_allowed = [](char c) { return is_word_char(c) || c == '=' || c == '.'; };
  if (macro.empty() || macro.front() == '=' || is_digit(macro.front()) || !std::ranges::all_of(macro, is_allowed))
    throw Error("'{}' is no macro: write NAME or NAME=NUMBER", macro);
  return macro;
}

Strings table_flags(const toml::table& device) {
  const Strings keys{"name", "opencl", "target", "macros", "extensions"};
  for (const auto& [key, value] : device) {
    if (!contains(keys, key.str()))
      throw Error("a device has no key '{}'; its keys are {}", key.str(), join_prose(keys, "and"));
  }
  Strings macros;
  if (const std::string version = text_at(device, "opencl", ""); contains(kOpenClVersions, version)) {
    macros.push_back(fmt::format("__OPENCL_VERSION__={}0", replace_all(version, ".", "")));
  } else if (device.contains("opencl")) {
    throw Error(R"(its 'opencl' must be a version of OpenCL, such as "1.2" or "3.0")");
  }
  for (const std::string& macro : texts_at(device, "macros")) macros.push_back(checked_macro(macro));
  Strings flags{target_flag(text_at(device, "target", "spir64")), "-cl-ext=+all",
                "--device-macros=" + join(macros, ",")};
  if (device.contains("extensions")) {
    Strings extensions = texts_at(device, "extensions");
    std::ranges::transform(extensions, extensions.begin(), checked_extension);
    flags.push_back(extensions_flag(extensions));
  }
  return flags;
}

}  // namespace

Strings device_flags(const toml::node& value) {
  if (value.is_table()) return table_flags(*value.as_table());
  if (!value.is_string()) throw Error("expected the name of a preset in quotes, or a [device] table");
  return preset_flags(value.value_or(std::string()));
}

Strings preset_flags(const std::string& name) {
  if (const toml::table* preset = presets()[lower_case(name)].as_table()) return table_flags(*preset);
  Strings names;
  for (const auto& [key, value] : presets()) names.emplace_back(key.str());
  throw Error("there is no device preset '{}'; the presets are {}", name, join_prose(names, "and"));
}

std::string target_flag(const std::string& triple) {
  const Strings architectures{"spir",   "spir64", "spirv32", "spirv64", "nvptx", "nvptx64",     "amdgcn", "r600",
                              "x86_64", "i686",   "aarch64", "arm64",   "arm",   "powerpc64le", "riscv64"};
  const std::string architecture = triple.substr(0, triple.find('-'));
  if (triple.starts_with("sm_")) throw Error("a PTX target such as {} goes in 'arch'", triple);
  if (!contains(architectures, architecture))
    throw Error("expected a target triple that begins with {}", join_prose(architectures, "or"));
  return "--target=" + triple;
}

std::string checked_extension(const std::string& text) {
  const std::string name = text.starts_with('+') || text.starts_with('-') ? text.substr(1) : text;
  const bool has_prefix = name.starts_with("cl_") || name.starts_with("cles_") || name.starts_with("__opencl_");
  if (name != "all" && (!has_prefix || !std::ranges::all_of(name, is_word_char)))
    throw Error("'{}' is not an extension or a feature, such as cl_khr_fp16 or __opencl_c_images", text);
  return text;
}

/// Names without a sign are all that the device has of their kind.
std::string extensions_flag(const Strings& extensions) {
  Strings changes;
  if (extensions.empty()) changes.emplace_back("-cl_*");
  for (const std::string& name : extensions) {
    if (name.starts_with("cl")) add_once(changes, std::string("-cl_*"));
    if (name.starts_with("__opencl_c_")) add_once(changes, std::string("-__opencl_c_*"));
  }
  for (const std::string& name : extensions) changes.push_back(is_word_char(name.front()) ? "+" + name : name);
  return "-cl-ext=" + join(changes, ",");
}

}  // namespace clptx::project
