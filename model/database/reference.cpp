#include "model/database/reference.h"

#include "model/database/dialect.h"

namespace clptx::db {

const NamePart* Symbol::part(std::string_view part_kind) const {
  const auto found = std::ranges::find(parts, part_kind, &NamePart::kind);
  return found == parts.end() ? nullptr : &*found;
}

std::string Symbol::variant() const {
  Strings briefs;
  for (const NamePart& piece : parts) {
    if (!piece.brief.empty()) briefs.push_back(piece.brief);
  }
  return join(briefs, ", ");
}

bool Symbol::is_opencl_c() const {
  if (dialect_of(name) != Dialect::opencl) return false;
  return overloads.empty() ||
         std::ranges::any_of(overloads, [](const Overload& one) { return one.provenance != Provenance::elsewhere; });
}

const Section* Page::section(std::string_view section_id) const {
  const auto found = std::ranges::find(sections, section_id, &Section::id);
  return found == sections.end() ? nullptr : &*found;
}

Availability common_availability(std::span<const Overload> overloads) {
  if (overloads.empty()) return {};
  Availability common = overloads.front().availability;
  for (const Overload& overload : overloads) {
    common.versions.add(overload.availability.versions);
    std::erase_if(common.features,
                  [&](const std::string& feature) { return !contains(overload.availability.features, feature); });
  }
  if (!common.features.empty()) return common;
  // Where each overload comes with an extension, the name needs one of those.
  Strings choices;
  for (const Overload& overload : overloads) {
    const auto extension = std::ranges::find_if(overload.availability.features, [](const std::string& feature) {
      return feature.starts_with("cl_") && !feature.starts_with("cl_khr_fp");
    });
    if (extension == overload.availability.features.end()) return common;
    for (const std::string& choice : split(*extension, "|")) add_once(choices, choice);
  }
  common.features = {join(choices, "|")};
  return common;
}

}  // namespace clptx::db
