
#include <fmt/format.h>

#include "server/lint/output.h"

namespace clptx::lint {
namespace {

constexpr std::size_t kMostNotes = 4;

std::string paint(const std::string& text, std::string_view style, bool colour) {
  return colour ? fmt::format("\x1b[{}m{}\x1b[0m", style, text) : text;
}

std::string_view style_of(Severity severity) {
  constexpr std::array<std::string_view, 3> kStyles{"1;36", "1;33", "1;31"};
  return kStyles.at(static_cast<std::size_t>(severity));
}

std::string location(const Place& place) {
  // GitHub takes a line of a log that begins with "::" for a command.
  const std::string_view guard = trim(place.file).starts_with("::") ? "./" : "";
  return fmt::format("{}{}:{}:{}:", guard, one_line(place.file), place.region.line, place.region.column);
}

std::string headline(const Report& report, bool colour) {
  return fmt::format("{} {} {} [{}]\n", paint(location(report.place), "1", colour),
                     paint(std::string(name_of(report.severity)) + ":", style_of(report.severity), colour),
                     one_line(report.labelled_message()), report.rule);
}

/// How many of a terminal's cells a character takes: two for an emoji or an ideograph.
std::size_t cells_of(const std::string& character) {
  return 2 - (fmt::formatted_size("{:2}", character) - character.size());
}

/// Shows the line with the region underlined.
std::string excerpt(const Place& place, std::string_view style, bool colour) {
  constexpr std::size_t kTabCells = 4;
  const LineRange& region = place.region;
  if (place.excerpt.empty()) return "";
  std::string shown;
  std::string indent;
  std::string marks;
  std::string_view rest = place.excerpt;
  for (std::size_t column = place.excerpt_column; !rest.empty(); ++column) {
    const std::string character = printable(rest.substr(0, character_length(rest)));
    rest.remove_prefix(character_length(rest));
    const std::size_t cells = character == "\t" ? kTabCells : cells_of(character);
    shown += character == "\t" ? std::string(cells, ' ') : character;
    if (column < region.column) {
      indent.append(cells, ' ');
    } else if (column < region.end_column || region.end_line > region.line) {
      marks.append(cells, '^');
    }
  }
  return fmt::format("{:>5} | {}\n      | {}{}\n", region.line, shown, indent,
                     paint(marks.empty() ? "^" : marks, style, colour));
}

std::string github_data(std::string_view text) {
  const std::string lines = replace_all(replace_all(text, "%", "%25"), "\r", "%0D");
  return printable(replace_all(lines, "\n", "%0A"));
}

std::string github_property(std::string_view text) {
  return replace_all(replace_all(github_data(text), ":", "%3A"), ",", "%2C");
}

}  // namespace

std::string one_line(std::string_view text) { return replace_all(printable(text), "\n", " "); }

std::string format_concise(const std::vector<Report>& reports, bool colour) {
  std::string text;
  for (const Report& report : reports) text += headline(report, colour);
  return text;
}

std::string format_full(const std::vector<Report>& reports, bool colour) {
  std::string text;
  for (const Report& report : reports) {
    text += headline(report, colour) + excerpt(report.place, style_of(report.severity), colour);
    for (std::size_t i = 0; i < std::min(report.notes.size(), kMostNotes); ++i) {
      const ReportedNote& note = report.notes[i];
      text += fmt::format("{} note: {}\n{}", location(note.place), one_line(note.message),
                          note.place.region == report.place.region && note.place.path == report.place.path
                              ? ""
                              : excerpt(note.place, "1", colour));
    }
    for (const auto& [fix, regions] : report.fixes) {
      text +=
          fmt::format("      = {} {}\n", paint(fix.safe ? "fix:" : "unsafe fix:", "1;32", colour), one_line(fix.title));
    }
    text += "\n";
  }
  return text;
}

std::string format_github(const std::vector<Report>& reports, const fs::path& root) {
  std::string text;
  for (const Report& report : reports) {
    const LineRange& region = report.place.region;
    // GitHub takes columns only for one line.
    const std::string columns =
        region.line == region.end_line ? fmt::format(",col={},endColumn={}", region.column, region.end_column) : "";
    const std::string file = path_from(root, report.place.path);
    // The log shows the message alone, so that says where it is too.
    std::string message = fmt::format("{}:{}:{}: {}", file, region.line, region.column, report.labelled_message());
    if (!report.fixes.empty()) message += "\nFix: " + report.fixes.front().fix.title;
    text += fmt::format("::{} file={},line={},endLine={}{},title=clptx ({})::{}\n",
                        report.severity == Severity::hint ? "notice" : name_of(report.severity), github_property(file),
                        region.line, region.end_line, columns, report.rule, github_data(message));
  }
  return text;
}

}  // namespace clptx::lint
