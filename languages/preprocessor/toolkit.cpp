#include "languages/preprocessor/toolkit.h"

#include <fmt/format.h>

#include "model/forms/form.h"
#include "support/word_table.h"

extern "C" const char clptx_toolkit_facts_begin[], clptx_toolkit_facts_end[];

namespace clptx::lang::preprocessor {
namespace {

const Strings& toolkit_facts(const std::string& key) {
  static const WordTable facts({clptx_toolkit_facts_begin, clptx_toolkit_facts_end});
  return facts.at(key);
}

void add_version_macros(const Configuration& configuration, std::vector<MacroSetting>& macros) {
  const forms::IsaVersion known = forms::form_tables().versions.back();
  const forms::IsaVersion isa = forms::IsaVersion::parse(configuration.ptx_isa).value_or(known);
  forms::IsaVersion cuda{.major = isa.major + 4, .minor = isa.minor};
  for (const std::string& release : toolkit_facts("releases")) {
    const Strings pair = split(release, "=");
    if (pair.at(0) == isa.text()) cuda = forms::IsaVersion::parse(pair.at(1)).value_or(cuda);
  }
  const std::map<std::string, int> values{{"major", cuda.major},
                                          {"minor", cuda.minor},
                                          {"number", 1000 * cuda.major + 10 * cuda.minor},
                                          {"isa", 100 * isa.major + 10 * isa.minor}};
  for (const auto& [unit, value] : values) {
    for (const std::string& name : toolkit_facts(unit))
      macros.push_back({name, std::to_string(value), Certainty::assumed, isa >= known});
  }
}

/// With no target, the newest stands in, and no condition on it is decided.
void add_target_macros(const Configuration& configuration, std::vector<MacroSetting>& macros) {
  const auto& targets = forms::form_tables().targets;
  const auto given = forms::Target::parse(configuration.arch);
  const forms::Target target = given.value_or(targets.rbegin()->first);
  const auto add = [&](std::string name, bool is_defined, int value) {
    macros.push_back({.name = std::move(name),
                      .value = is_defined ? std::optional(std::to_string(value)) : std::nullopt,
                      .certainty = given ? Certainty::certain : Certainty::unknown});
  };
  add("__CUDA_ARCH__", true, 10 * target.number);
  add("__CUDA_ARCH_SPECIFIC__", target.suffix == 'a', 10 * target.number);
  add("__CUDA_ARCH_FAMILY_SPECIFIC__", target.suffix != 0, 10 * target.number);
  for (const auto& [other, version] : targets) {
    if (other.suffix == 'a') add(fmt::format("__CUDA_ARCH_FEAT_SM{}_ALL", other.number), other == target, 1);
  }
}

}  // namespace

std::vector<MacroSetting> predefined_macros(const Configuration& configuration) {
  std::vector<MacroSetting> macros{{"__cplusplus", "201703L", Certainty::assumed}};
  for (const char* key : {"undefined", "nvcc", "clang"}) {
    for (const std::string& name : toolkit_facts(key)) macros.push_back({name, std::nullopt, Certainty::assumed});
  }
  for (const std::string& name : toolkit_facts(configuration.is_built_by_clang ? "clang" : "nvcc"))
    macros.push_back({name, "1", Certainty::assumed});

  add_version_macros(configuration, macros);
  add_target_macros(configuration, macros);
  for (const std::string& flag : configuration.flags.arguments(db::Version::cl12)) {
    if (flag.starts_with("-U")) macros.push_back({.name = flag.substr(2)});
    if (!flag.starts_with("-D")) continue;
    const std::size_t equals = flag.find('=');
    macros.push_back(
        {.name = flag.substr(2, equals - 2), .value = equals == std::string::npos ? "1" : flag.substr(equals + 1)});
  }
  return macros;
}

bool is_standard_header(const HeaderName& header) {
  if (header.is_angled && header.name.find_first_of("./") == std::string::npos) return true;
  return std::ranges::any_of(toolkit_facts("headers"), [&](std::string_view name) {
    return name.ends_with('*') ? header.name.starts_with(name.substr(0, name.size() - 1)) : header.name == name;
  });
}

}  // namespace clptx::lang::preprocessor
