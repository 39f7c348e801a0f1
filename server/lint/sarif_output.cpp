#include <numeric>

#include "docgen/render/markdown.h"
#include "docgen/render/terminal.h"
#include "server/lint/output.h"
#include "server/project/rules.h"
#include "server/project/settings.h"
#include "support/json.h"
#include "support/version.h"

namespace clptx::lint {
namespace {

constexpr std::string_view kSarifRoot = "SRCROOT";

std::string percent_encoded(const fs::path& path) {
  std::string encoded;
  for (const char c : path.native()) {
    const bool is_plain = is_word_char(c) || contains(std::string_view("-.~/"), c);
    encoded += is_plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return encoded;
}

/// In a SARIF message, braces are placeholders and "[text](target)" is a link.
Json sarif_message(std::string_view text) {
  std::string plain = replace_all(replace_all(text, "{", "{{"), "}", "}}");
  if (has_text(plain, "](")) plain = replace_all(replace_all(replace_all(plain, "\\", "\\\\"), "[", "\\["), "]", "\\]");
  return {{"text", plain}};
}

std::string_view sarif_level(Severity severity) { return severity == Severity::hint ? "note" : name_of(severity); }

Json sarif_artifact(const Place& place, const fs::path& root) {
  const fs::path path = path_from(root, place.path);
  if (path.is_absolute()) return {{"uri", "file://" + percent_encoded(path)}};
  return {{"uri", percent_encoded(path)}, {"uriBaseId", kSarifRoot}};
}

Json sarif_region(const LineRange& region) {
  return {{"startLine", region.line},
          {"startColumn", region.column},
          {"endLine", region.end_line},
          {"endColumn", region.end_column}};
}

Json sarif_location(const Place& place, const fs::path& root) {
  return {{"physicalLocation",
           {{"artifactLocation", sarif_artifact(place, root)}, {"region", sarif_region(place.region)}}}};
}

Json sarif_fix(const ReportedFix& reported, const Json& artifact) {
  Json replacements = Json::array();
  for (std::size_t i = 0; i < reported.regions.size(); ++i) {
    replacements.push_back({{"deletedRegion", sarif_region(reported.regions[i])},
                            {"insertedContent", {{"text", reported.fix.edits[i].text}}}});
  }
  return {{"description", sarif_message(reported.fix.title)},
          {"artifactChanges", Json::array({{{"artifactLocation", artifact}, {"replacements", replacements}}})},
          {"properties", {{"safe", reported.fix.safe}}}};
}

Json sarif_result(const Report& report, const fs::path& root) {
  Json result{{"ruleId", report.rule},
              {"level", sarif_level(report.severity)},
              {"message", sarif_message(report.labelled_message())},
              {"locations", Json::array({sarif_location(report.place, root)})}};
  if (!report.configurations.empty()) result["properties"]["configurations"] = report.configurations;
  for (const ReportedNote& note : report.notes) {
    Json location = sarif_location(note.place, root);
    location.update({{"id", result["relatedLocations"].size()}, {"message", sarif_message(note.message)}});
    result["relatedLocations"].push_back(std::move(location));
  }
  for (const ReportedFix& fix : report.fixes)
    result["fixes"].push_back(sarif_fix(fix, sarif_artifact(report.place, root)));
  return result;
}

Json sarif_rule(const std::string& name) {
  const db::Database database = project::builtin_database();
  const db::Page page = database.page({.id = name});
  const article::Article article = article::page_article(database, page);
  return {{"id", name},
          {"shortDescription", sarif_message(page.purpose)},
          {"fullDescription", sarif_message(page.purpose)},
          {"help", {{"text", render::render_text(article)}, {"markdown", render::render_markdown(article)}}},
          {"defaultConfiguration", {{"level", sarif_level(project::find_rule(name)->severity)}}}};
}

/// The indices of the reports that fit, in order.
std::vector<std::size_t> gravest_reports(const std::vector<Report>& reports) {
  std::vector<std::size_t> kept(reports.size());
  std::iota(kept.begin(), kept.end(), 0);
  std::ranges::stable_sort(kept, std::greater(), [&](std::size_t i) { return reports[i].severity; });
  kept.resize(std::min(kept.size(), kMostSarifResults));
  std::ranges::sort(kept);
  return kept;
}

}  // namespace

std::string format_sarif(const std::vector<Report>& reports, const fs::path& root, const Strings& failures,
                         const Strings& omissions) {
  const Strings prints = fingerprints(reports, root);
  Strings names;
  Json results = Json::array();
  for (const std::size_t index : gravest_reports(reports)) {
    const Report& report = reports[index];
    add_once(names, report.rule);
    Json result = sarif_result(report, root);
    result["ruleIndex"] = std::ranges::find(names, report.rule) - names.begin();
    result["partialFingerprints"]["clptx/v1"] = prints[index];
    results.push_back(std::move(result));
  }
  Json driver{{"name", "clptx"}, {"version", kVersion}, {"semanticVersion", kVersion}, {"rules", Json::array()}};
  for (const std::string& name : names) driver["rules"].push_back(sarif_rule(name));
  Json invocation{{"executionSuccessful", failures.empty()}};
  for (const std::string& failure : failures)
    invocation["toolExecutionNotifications"].push_back({{"level", "error"}, {"message", sarif_message(failure)}});
  for (const std::string& omission : omissions)
    invocation["toolExecutionNotifications"].push_back({{"level", "warning"}, {"message", sarif_message(omission)}});

  Json run{{"tool", {{"driver", driver}}},
           {"columnKind", "unicodeCodePoints"},
           {"invocations", Json::array({invocation})},
           {"results", std::move(results)}};
  run["originalUriBaseIds"][std::string(kSarifRoot)]["uri"] = "file://" + percent_encoded(root / "");
  const Json log{
      {"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"},
      {"version", "2.1.0"},
      {"runs", Json::array({std::move(run)})}};
  return dump_json(log, 2) + "\n";
}

}  // namespace clptx::lint
