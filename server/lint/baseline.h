// A baseline lists the findings that a project had when it took up clptx, so that only new ones fail its checks. An
// entry holds no line number: it names the file, the rule and the line's code.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "server/lint/report.h"

namespace clptx::lint {

inline constexpr int kBaselineFormat = 1;

class Baseline {
 public:
  /// An empty one, to be kept at `path`.
  explicit Baseline(const fs::path& path);

  /// Throws Error if the file is missing, malformed or of a later version.
  static Baseline read(const fs::path& path);

  /// Returns those of `reports` that it lists. An entry answers for one report, so a copy of a faulty line is new.
  [[nodiscard]] std::vector<const Report*> listed(const std::vector<const Report*>& reports) const;

  /// Drops the entries that a run has judged anew, as `is_judged` tells from the absolute path and the rule. Then
  /// adds the reports that the other entries do not list.
  void update(const std::vector<Report>& reports,
              const std::function<bool(const fs::path&, const std::string&)>& is_judged);

  void write() const;

  [[nodiscard]] std::size_t size() const { return entries_.size(); }

 private:
  struct Entry {
    /// From the baseline's folder.
    std::string file;
    std::string rule;
    std::string code;
    /// It tells equal lines apart, and nothing more.
    std::string context_hash;
    auto operator<=>(const Entry&) const = default;
  };

  [[nodiscard]] Entry entry_for(const Report& report) const;

  fs::path path_;
  /// With no symbolic link in it.
  fs::path folder_;
  std::vector<Entry> entries_;
};

}  // namespace clptx::lint
