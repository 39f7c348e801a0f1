#include "server/project/names.h"

#include "model/forms/form.h"
#include "support/error.h"

namespace clptx::project {
namespace {

std::optional<forms::Target> existing_target(std::string_view name) {
  const auto target = forms::Target::parse(name);
  const forms::FormTables& tables = forms::form_tables();
  return target && (tables.targets.contains(*target) || tables.is_later(*target)) ? target : std::nullopt;
}

}  // namespace

std::string suggestion(std::string_view name, const Strings& known) {
  constexpr std::size_t kLongestCompared = 80;
  const std::string wanted = lower_case(name.substr(0, kLongestCompared));
  const auto distance = [&](const std::string& other) { return edit_distance(wanted, other); };
  auto nearest = std::ranges::min_element(known, {}, distance);
  if (distance(*nearest) > std::max<std::size_t>(wanted.size() / 3, 1)) {
    nearest = std::ranges::find_if(known, [&](const std::string& other) {
      return wanted.size() > 2 && (has_text(other, wanted) || has_text(wanted, other));
    });
  }
  return nearest == known.end() ? "" : fmt::format("; did you mean '{}'?", *nearest);
}

Severity severity_named(std::string_view name) {
  return static_cast<Severity>(std::ranges::find(kSeverityNames, name) - kSeverityNames.begin());
}

std::string checked_arch(const std::string& name) {
  if (const auto target = existing_target(name)) return target->text();
  Strings names;
  for (const auto& [target, version] : forms::form_tables().targets) names.push_back(target.text());
  throw Error("no target is named '{}': use {}", name, join_prose(names, "or"));
}

std::string checked_ptx_isa(const std::string& name) {
  const auto version = forms::IsaVersion::parse(name);
  const auto& known = forms::form_tables().versions;
  if (!version || (*version < known.back() && !contains(known, *version)))
    throw Error("there is no PTX ISA '{}': write a version such as \"{}\"", name, known.back().text());
  return name;
}

}  // namespace clptx::project
