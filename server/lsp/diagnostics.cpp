#include "server/lsp/pages.h"
#include "server/lsp/session.h"
#include "server/project/configuration_names.h"

namespace clptx::lsp {
namespace {

Json diagnostic_at(const Session& session, const OpenFile& file, const Finding& finding, Locations& locations) {
  // In the order of Severity.
  constexpr std::array kSeverityNumbers{4, 2, 1};
  Json diagnostic{{"range", session.places(file).range(finding.span)},
                  {"severity", kSeverityNumbers.at(static_cast<std::size_t>(finding.severity))},
                  {"code", finding.rule},
                  {"source", "clptx"},
                  {"message", finding.message + project::configuration_label(finding.configurations)}};
  if (const std::string page = rule_page_uri(finding.rule); !page.empty()) diagnostic["codeDescription"]["href"] = page;
  for (const Note& note : finding.notes) {
    if (!note.span.valid() || !session.client.has_related_information) continue;
    const lang::Location place{.path = file.analysis->sources.path(note.span.file), .span = note.span};
    diagnostic["relatedInformation"].push_back({{"location", locations(place)}, {"message", note.message}});
  }
  return diagnostic;
}

Finding at_include(const Finding& finding, const SourceFile& header) {
  Finding moved{.rule = finding.rule,
                .message = fmt::format("in {}: {}", fs::path(header.path).filename().string(), finding.message),
                .span = header.included_at.valid() ? header.included_at : Span{.file = 0},
                .notes = {{.span = finding.span, .message = "the error is here"}}};
  append(moved.notes, finding.notes);
  return moved;
}

}  // namespace

Json diagnostic_of(const Session& session, const OpenFile& file, const Finding& finding) {
  Locations locations = session.locations();
  return diagnostic_at(session, file, finding, locations);
}

Json diagnostics_of(const Session& session, const OpenFile& file) {
  // No one reads more, and an editor slows to a crawl drawing them.
  constexpr std::size_t kMostShown = 2000;
  Json diagnostics = Json::array();
  Locations locations = session.locations();
  std::set<Span> marked_includes;
  for (const Finding& finding : file.analysis->findings) {
    if (diagnostics.size() >= kMostShown &&
        (finding.severity != Severity::error || diagnostics.size() >= 2 * kMostShown))
      continue;
    if (finding.span.file == 0) {
      diagnostics.push_back(diagnostic_at(session, file, finding, locations));
    } else if (finding.severity == Severity::error) {
      const Finding moved = at_include(finding, file.analysis->files.at(finding.span.file));
      if (marked_includes.insert(moved.span).second)
        diagnostics.push_back(diagnostic_at(session, file, moved, locations));
    }
  }
  return diagnostics;
}

}  // namespace clptx::lsp
