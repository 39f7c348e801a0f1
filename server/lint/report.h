// Findings as people and CI see them: with paths, and lines and columns that count characters from 1.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "languages/analysis.h"

namespace clptx::lint {

/// The end is exclusive.
struct LineRange {
  std::size_t line = 1;
  std::size_t column = 1;
  std::size_t end_line = 1;
  std::size_t end_column = 1;
  auto operator<=>(const LineRange&) const = default;
};

struct Place {
  /// As it is shown.
  std::string file;
  /// Absolute.
  std::string path;
  LineRange region;
  /// The first line of the region. A very long one is cut down to what is near the region.
  std::string excerpt;
  std::size_t excerpt_column = 1;
};

struct ReportedFix {
  Fix fix;
  /// One for each edit.
  std::vector<LineRange> regions;
};

struct ReportedNote {
  Place place;
  std::string message;
  std::optional<Place> origin;
};

struct Report {
  Place place;
  /// In the source that the code was compiled from, if it says so.
  std::optional<Place> origin;
  std::string rule;
  Severity severity = Severity::error;
  std::string message;
  std::vector<ReportedNote> notes;
  std::vector<ReportedFix> fixes;
  /// The configurations that have it, if the file has others that do not.
  Strings configurations;
  /// The baseline that may list it; empty if there is none.
  std::string baseline;
  /// A hash of the code on the lines before and after it.
  std::uint64_t context_hash = 0;

  /// The message, and then its configurations.
  [[nodiscard]] std::string labelled_message() const;
};

/// Returns a report for each finding. `shown_path` is how the user named the main file. Other files are named in the
/// same manner, relative or absolute.
std::vector<Report> make_reports(const lang::Analysis& analysis, const std::string& shown_path);

std::vector<ReportedNote> place_notes(const std::vector<Note>& notes, const lang::Analysis& analysis,
                                      const std::string& shown_path);

/// Moves each report that has an origin there, with a note on its own place. Its fixes are not for that file.
std::vector<Report> at_origins(std::vector<Report> reports);

/// Orders reports by file and place, and drops the repeats that come of several configurations or includers.
void sort_reports(std::vector<Report>& reports);

/// A line without its comments and white space, which is what stays the same when code is moved or formatted.
std::string bare_code(std::string_view line);

/// The same on every machine and in every release, since baselines and CI services store it.
std::uint64_t stable_hash(std::string_view text);

/// For each report, a name that is its alone and survives moved lines. Paths count as seen from `root`.
Strings fingerprints(const std::vector<Report>& reports, const fs::path& root);

/// The path from `root` to a file that lies below it, or else the file's absolute path.
fs::path path_from(const fs::path& root, const fs::path& file);

}  // namespace clptx::lint
