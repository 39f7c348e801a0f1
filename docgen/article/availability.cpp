#include "docgen/article/availability.h"

#include <fmt/core.h>

namespace clptx::article {
namespace {

bool is_language_feature(const std::string& feature) {
  return feature.starts_with("__opencl_c_") && !has_text(feature, "|");
}

bool is_core_since_3_1(const std::string& feature) {
  return std::ranges::any_of(split(feature, "|"),
                             [](const std::string& one) { return contains(db::kCoreSince31, one); });
}

/// Writes many names as "convert_half*" where that takes in no other of `symbols`.
std::string abbreviate_names(const Strings& names, const std::vector<Symbol>& symbols) {
  constexpr std::size_t kMostListed = 6;
  std::string_view prefix = names.front();
  for (const std::string& name : names)
    prefix = prefix.substr(0, std::ranges::mismatch(prefix, name).in1 - prefix.begin());
  const auto has_prefix = [&](const Symbol& symbol) { return symbol.name.starts_with(prefix); };
  const bool is_exact = std::cmp_equal(std::ranges::count_if(symbols, has_prefix), names.size());
  return names.size() > kMostListed && is_exact ? std::string(prefix) + "*" : join(names, ", ");
}

/// Names the extensions that bring in a type, which only some overloads of a name need.
Blocks optional_type_note(const std::vector<Symbol>& symbols) {
  Strings extensions;
  for (const Symbol& symbol : symbols) {
    for (const db::Overload& overload : symbol.overloads) {
      for (const std::string& feature : overload.availability.features) {
        if (feature.starts_with("cl_khr_fp") && !contains(symbol.availability.features, feature))
          add_once(extensions, feature);
      }
    }
  }
  if (extensions.empty()) return {};
  Text line{{.text = "An overload on an optional type needs that type's extension: "}};
  for (const std::string& extension : extensions) append(line, {code_run(extension, extension), {.text = ", "}});
  line.back().text = ".";
  return {paragraph(line)};
}

}  // namespace

db::Version first_version(db::VersionSet versions) {
  const auto* const first =
      std::ranges::find_if(db::kVersions, [&](db::Version version) { return versions.has(version); });
  return first == db::kVersions.end() ? db::kVersions.back() : *first;
}

std::string describe_feature(const std::string& feature) {
  return feature.starts_with('!') ? "no " + feature.substr(1) : join_prose(split(feature, "|"), "or");
}

std::string describe_availability(const db::Availability& availability) {
  const bool is_core = availability.versions.has(db::Version::cl30) && !availability.features.empty() &&
                       std::ranges::all_of(availability.features, is_core_since_3_1);
  Strings versions;
  for (const db::Version version : db::kVersions) {
    if (is_core && version == db::Version::cl31) continue;
    // Clang's header declares much of OpenCL C 1.1 for 1.0 too, so it is no evidence on versions before 1.2.
    const bool is_shown = version >= db::Version::cl12 || !availability.versions.has(db::Version::cl12);
    if (availability.versions.has(version) && is_shown) versions.emplace_back(db::version_number(version));
  }
  Strings extensions;
  Strings features;
  for (const std::string& feature : availability.features) {
    (is_language_feature(feature) ? features : extensions).push_back(describe_feature(feature));
  }
  std::string text = "OpenCL C " + join_prose(versions, "and");
  if (!extensions.empty()) text += ", with " + join(extensions, ", and ");
  text += ".";
  if (!features.empty())
    text += fmt::format(" In 3.0{} it needs {}.", is_core ? "" : " and 3.1", join_prose(features, "and"));
  return is_core ? text + " It is core in OpenCL C 3.1." : text;
}

std::string extra_requirements(const db::Availability& own, const db::Availability& common) {
  Strings needs;
  const db::Version first = first_version(own.versions);
  if (first > first_version(common.versions) && first > db::Version::cl12)
    needs.push_back(fmt::format("OpenCL C {}", db::version_number(first)));
  for (const std::string& feature : own.features) {
    if (contains(common.features, feature) || feature.starts_with('!') || feature.starts_with("cl_khr_fp")) continue;
    needs.push_back(feature == db::kGenericAddressSpace ? "the generic address space" : describe_feature(feature));
    if (is_core_since_3_1(feature)) needs.back() += " or OpenCL C 3.1";
  }
  return needs.empty() ? "" : "with " + join_prose(needs, "and");
}

Section availability_section(const std::vector<Symbol>& symbols) {
  std::vector<std::pair<std::string, Strings>> groups;
  for (const Symbol& symbol : symbols) {
    if (!symbol.is_opencl_c() || (symbol.overloads.empty() && symbol.availability == db::Availability{})) continue;
    const std::string text = describe_availability(symbol.availability);
    auto group = std::ranges::find(groups, text, &std::pair<std::string, Strings>::first);
    if (group == groups.end()) group = groups.insert(group, {text, {}});
    group->second.push_back(symbol.name);
  }
  std::ranges::stable_sort(groups, std::greater{}, [](const auto& group) { return group.second.size(); });
  Section section{.id = "availability", .title = "Availability"};
  for (const auto& [text, names] : groups) {
    const bool is_general = names.size() * 2 > symbols.size() && (groups.size() > 1 || names.size() == symbols.size());
    section.blocks.push_back(paragraph(is_general ? text : abbreviate_names(names, symbols) + ": " + text));
  }
  append(section.blocks, optional_type_note(symbols));
  return section;
}

}  // namespace clptx::article
