
#include "server/lint/output.h"
#include "support/json.h"

namespace clptx::lint {
namespace {

Json with_region(const LineRange& region, Json fields) {
  fields.update({{"line", region.line},
                 {"column", region.column},
                 {"end_line", region.end_line},
                 {"end_column", region.end_column}});
  return fields;
}

void add_origin(const std::optional<Place>& origin, Json& json) {
  if (origin)
    json["origin"] = {{"file", origin->file}, {"line", origin->region.line}, {"column", origin->region.column}};
}

Json fix_json(const ReportedFix& reported) {
  const Fix& fix = reported.fix;
  Json edits = Json::array();
  for (std::size_t i = 0; i < fix.edits.size(); ++i)
    edits.push_back(with_region(reported.regions[i], {{"text", fix.edits[i].text}}));
  return {{"title", fix.title}, {"safe", fix.safe}, {"edits", edits}};
}

}  // namespace

std::string format_json(const std::vector<Report>& reports) {
  Json all = Json::array();
  for (const Report& report : reports) {
    Json json = with_region(report.place.region, {{"file", report.place.file},
                                                  {"rule", report.rule},
                                                  {"severity", name_of(report.severity)},
                                                  {"message", report.message},
                                                  {"notes", Json::array()},
                                                  {"fixes", Json::array()}});
    if (!report.configurations.empty()) json["configurations"] = report.configurations;
    add_origin(report.origin, json);
    for (const ReportedNote& note : report.notes) {
      json["notes"].push_back(with_region(note.place.region, {{"file", note.place.file}, {"message", note.message}}));
      add_origin(note.origin, json["notes"].back());
    }
    for (const ReportedFix& fix : report.fixes) json["fixes"].push_back(fix_json(fix));
    all.push_back(std::move(json));
  }
  return dump_json(all, 2) + "\n";
}

std::string format_gitlab(const std::vector<Report>& reports, const fs::path& root) {
  constexpr std::array<std::string_view, kSeverityNames.size()> kGitlabSeverities{"info", "minor", "major"};
  const Strings prints = fingerprints(reports, root);
  Json all = Json::array();
  for (const Report& report : reports) {
    const LineRange& region = report.place.region;
    all.push_back({{"check_name", report.rule},
                   {"description", report.labelled_message()},
                   {"fingerprint", prints[all.size()]},
                   {"severity", kGitlabSeverities.at(static_cast<std::size_t>(report.severity))},
                   {"location",
                    {{"path", path_from(root, report.place.path).string()},
                     {"lines", {{"begin", region.line}, {"end", region.end_line}}}}}});
  }
  return dump_json(all, 2) + "\n";
}

}  // namespace clptx::lint
