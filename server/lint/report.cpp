#include "server/lint/report.h"

#include <map>
#include <tuple>

#include "server/project/configuration_names.h"
#include "server/project/reconcile.h"
#include "support/c_lexer.h"
#include "support/dependencies.h"

namespace clptx::lint {
namespace {

/// How far an excerpt reaches to each side of its finding.
constexpr std::size_t kExcerptBytes = 240;

bool continues_character(char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; }

class Placer {
 public:
  Placer(const lang::Analysis& analysis, const std::string& shown_path)
      : sources_(analysis.sources), origins_(analysis.origins), shown_path_(shown_path) {}

  [[nodiscard]] LineRange region(const Span& span) const {
    const Position begin = sources_.lines(span.file).saved_position(span.begin);
    const Position end = sources_.lines(span.file).saved_position(span.end);
    return {.line = begin.line + 1, .column = begin.column + 1, .end_line = end.line + 1, .end_column = end.column + 1};
  }

  [[nodiscard]] Place place(const Span& span) const {
    const fs::path path = sources_.path(span.file);
    Place place{.file = span.file == 0 ? shown_path_ : shown_name(path), .path = path, .region = region(span)};
    const LineIndex& lines = sources_.lines(span.file);
    const std::string_view line = without_byte_order_mark(lines.line(place.region.line - 1));
    const auto at = static_cast<std::size_t>(
        std::clamp<std::ptrdiff_t>(span.begin - (line.data() - lines.text().data()), 0, std::ssize(line)));
    std::size_t begin = at - std::min(at, kExcerptBytes);
    std::size_t end = std::min(at + kExcerptBytes, line.size());
    while (begin > 0 && begin < at && continues_character(line[begin])) ++begin;
    while (end > at && end < line.size() && continues_character(line[end])) --end;
    place.excerpt = line.substr(begin, end - begin);
    place.excerpt_column = place.region.column - count_characters(line.substr(begin, at - begin));
    return place;
  }

  /// The file need not exist.
  std::optional<Place> origin(const Span& span) {
    const auto found = span.file == 0 ? origins_.find(span.begin) : origins_.end();
    if (found == origins_.end()) return std::nullopt;
    const auto& [path, line, given_column] = found->second;
    const std::size_t column = std::max<std::size_t>(given_column, 1);
    SharedText& text = origin_texts_[path];
    if (!text) text = share_text(path.is_absolute() && look_for_file(path) ? current_text(path) : "");
    const std::string_view code = without_byte_order_mark(text->line(line - 1)).substr(0, 2 * kExcerptBytes);
    return Place{.file = path.is_absolute() ? shown_name(path) : path.string(),
                 .path = normal_path(path),
                 .region = {line, column, line, column + 1},
                 .excerpt = std::string(code)};
  }

 private:
  [[nodiscard]] std::string shown_name(const fs::path& path) const {
    return fs::path(shown_path_).is_absolute() ? path : path.lexically_proximate(working_folder_);
  }

  const Sources& sources_;
  const std::map<std::uint32_t, lang::Origin>& origins_;
  std::map<fs::path, SharedText> origin_texts_;
  const std::string& shown_path_;
  fs::path working_folder_ = fs::current_path();
};

std::uint64_t context_hash_of(const LineIndex& lines, std::size_t line) {
  const auto code = [&](std::size_t number) {
    return bare_code(without_byte_order_mark(lines.line(number)).substr(0, kExcerptBytes));
  };
  return stable_hash((line > 0 ? code(line - 1) : "") + "\n" + code(line + 1));
}

/// What one includer of a header has in only some configurations holds in only those, whatever the others make of it.
void absorb(Report& kept, const Report& repeat) {
  if (repeat.configurations.empty()) return;
  for (const std::string& name : repeat.configurations) add_once(kept.configurations, name);
  for (ReportedFix& reported : kept.fixes) reported.fix.safe = false;
  if (project::claims_needless(kept.rule)) kept.severity = Severity::hint;
}

}  // namespace

std::string Report::labelled_message() const { return message + project::configuration_label(configurations); }

std::vector<Report> make_reports(const lang::Analysis& analysis, const std::string& shown_path) {
  const Sources& sources = analysis.sources;
  Placer placer(analysis, shown_path);
  std::vector<Report> reports;
  for (const Finding& finding : analysis.findings) {
    Report& report = reports.emplace_back(Report{.place = placer.place(finding.span),
                                                 .origin = placer.origin(finding.span),
                                                 .rule = finding.rule,
                                                 .severity = finding.severity,
                                                 .message = finding.message,
                                                 .configurations = finding.configurations});
    report.context_hash = context_hash_of(sources.lines(finding.span.file), report.place.region.line - 1);
    for (const Fix& fix : finding.fixes) {
      report.fixes.push_back({.fix = fix});
      for (const Edit& edit : fix.edits) report.fixes.back().regions.push_back(placer.region(edit.span));
    }
    for (const Note& note : finding.notes) {
      if (note.span.valid())
        report.notes.push_back(
            {.place = placer.place(note.span), .message = note.message, .origin = placer.origin(note.span)});
    }
  }
  return reports;
}

std::vector<ReportedNote> place_notes(const std::vector<Note>& notes, const lang::Analysis& analysis,
                                      const std::string& shown_path) {
  const Placer placer(analysis, shown_path);
  std::vector<ReportedNote> placed;
  placed.reserve(notes.size());
  for (const Note& note : notes) placed.push_back({placer.place(note.span), note.message});
  return placed;
}

std::vector<Report> at_origins(std::vector<Report> reports) {
  for (Report& report : reports) {
    if (!report.origin) continue;
    auto compiled = std::exchange(report.place, *report.origin);
    for (ReportedNote& note : report.notes) note.place = note.origin.value_or(note.place);
    report.notes.push_back({std::move(compiled), "it is compiled to this"});
    report.fixes.clear();
  }
  return reports;
}

void sort_reports(std::vector<Report>& reports) {
  const auto key = [](const Report& report) {
    return std::tie(report.place.path, report.place.region, report.rule, report.message);
  };
  // Where a header's includers give a rule different severities, the gravest stays.
  std::ranges::stable_sort(reports, std::greater(), &Report::severity);
  std::ranges::stable_sort(reports, {}, key);
  std::vector<Report> kept;
  for (Report& report : reports) {
    if (kept.empty() || key(kept.back()) != key(report)) {
      kept.push_back(std::move(report));
    } else {
      absorb(kept.back(), report);
    }
  }
  reports = std::move(kept);
}

std::string bare_code(std::string_view line) {
  std::string code;
  CLexer lexer(line);
  while (const CToken token = lexer.next_code()) code += token.text;
  return printable(code);
}

std::uint64_t stable_hash(std::string_view text) {
  // 64-bit FNV-1a.
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3;
  return hash;
}

Strings fingerprints(const std::vector<Report>& reports, const fs::path& root) {
  std::map<std::string, std::size_t> counts;
  Strings prints;
  for (const Report& report : reports) {
    const std::string key =
        join({path_from(root, report.place.path), report.rule, bare_code(report.place.excerpt)}, "\n");
    prints.push_back(fmt::format("{:016x}", stable_hash(fmt::format("{}\n{}", key, counts[key]++))));
  }
  return prints;
}

fs::path path_from(const fs::path& root, const fs::path& file) {
  const auto is_below = [](const fs::path& relative) { return !relative.empty() && *relative.begin() != ".."; };
  fs::path relative = file.lexically_relative(root);
  // Either may have been reached through a symbolic link.
  std::error_code unreadable;
  if (!is_below(relative))
    relative = (fs::relative(file.parent_path(), root, unreadable) / file.filename()).lexically_normal();
  return is_below(relative) && !unreadable ? relative : file;
}

}  // namespace clptx::lint
