#include "device/run/semantics.h"

#include <toml++/toml.h>

extern "C" const char clptx_semantics_begin[];

namespace clptx::run {
namespace {

std::optional<Semantics> find_semantics(std::string_view language, std::string_view name) {
  static const toml::table file = toml::parse(std::string_view(clptx_semantics_begin));
  for (const auto& [key, node] : *file[language].as_table()) {
    const std::string_view stem = key.str().substr(0, key.str().find('*'));
    if (key.str().ends_with('*') ? !name.starts_with(stem) : name != stem) continue;
    const toml::node_view entry(node);
    return Semantics{.kind = entry["kind"].value_or(""),
                     .operation = replace_all(entry["operation"].value_or(""), "*", name.substr(stem.size())),
                     .vector_operation = entry["vector_operation"].value_or(""),
                     .rounding = entry["rounding"].value_or(""),
                     .true_for = split(entry["true_for"].value_or("")),
                     .is_aligned = entry["aligned"].value_or(false)};
  }
  return std::nullopt;
}

}  // namespace

Semantics builtin_semantics(std::string_view name) {
  return find_semantics("opencl", name).value_or(Semantics{.operation = std::string(name)});
}

Semantics ptx_semantics(std::string_view word) { return find_semantics("ptx", word).value_or(Semantics{}); }

}  // namespace clptx::run
