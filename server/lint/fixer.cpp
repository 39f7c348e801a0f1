#include "server/lint/fixer.h"

#include <unistd.h>

#include <set>

#include "support/edit_batch.h"

namespace clptx::lint {
namespace {

/// A fix without its title or its file's number, which differ from one includer to the next.
using FixKey = std::vector<std::tuple<std::uint32_t, std::uint32_t, std::string>>;

FixKey key_of(const Fix& fix) {
  FixKey key;
  for (const Edit& edit : fix.edits) key.emplace_back(edit.span.begin, edit.span.end, edit.text);
  return key;
}

/// Root may write to any file, so the permissions count too.
bool is_read_only(const fs::path& path) {
  using enum fs::perms;
  std::error_code missing;
  return access(path.c_str(), W_OK) != 0 ||
         (fs::status(path, missing).permissions() & (owner_write | group_write | others_write)) == none;
}

/// What one target makes of one file.
struct FileReader {
  const CheckedTarget* checked = nullptr;
  const FileRead* read = nullptr;
  std::set<FixKey> wanted;

  [[nodiscard]] bool is_its_target() const { return read == &checked->files.front(); }

  /// Macros and types can differ between includers, and a fix that is right for one may be wrong for another.
  [[nodiscard]] bool agrees_to(const Fix& fix) const {
    const std::uint32_t at = fix.edits.front().span.begin;
    return wanted.contains(key_of(fix)) ||
           std::ranges::any_of(read->file.skipped, [&](const Span& span) { return span.begin <= at && at < span.end; });
  }
};

class Fixer {
 public:
  Fixer(Checker& checker, const FixOptions& options) : checker_(checker), options_(options) {}

  FixOutcome run() && {
    constexpr int kMostRounds = 100;
    for (int round = 1;; ++round) {
      const std::vector<fs::path> changed = apply_round();
      if (changed.empty()) break;
      if (round >= kMostRounds) {
        for (const fs::path& path : changed) abandon(path, fmt::format("its fixes did not end in {} rounds", round));
      }
      checker_.check_again(changed, outcome_.revisions);
    }
    if (options_.writes) save();
    for (const auto& [path, count] : counts_) outcome_.applied += count;
    return std::move(outcome_);
  }

 private:
  using Readers = std::map<fs::path, std::vector<FileReader>>;

  const fs::path& real(const std::string& path) {
    const auto [entry, is_new] = real_paths_.try_emplace(path);
    if (is_new) entry->second = real_path(path);
    return entry->second;
  }

  Readers list_readers() {
    Readers readers;
    for (const CheckedTarget& checked : checker_.targets()) {
      if (!checked.failure.empty()) continue;
      std::map<std::string, std::set<FixKey>> wanted;
      for (const Report& report : checked.reports) {
        if (const Fix* fix = chosen_fix(report, options_.takes_unsafe)) wanted[report.place.path].insert(key_of(*fix));
      }
      for (const FileRead& read : checked.files) {
        if (read.file.is_context) continue;
        readers[real(read.file.path)].push_back(
            {.checked = &checked, .read = &read, .wanted = std::move(wanted[read.file.path])});
      }
    }
    return readers;
  }

  std::vector<fs::path> apply_round() {
    const Verdict verdict = checker_.verdict();
    std::map<fs::path, std::vector<const Fix*>> proposed;
    for (const Report& report : verdict.reports) {
      if (const Fix* fix = chosen_fix(report, options_.takes_unsafe)) proposed[real(report.place.path)].push_back(fix);
    }
    Readers readers = list_readers();
    std::vector<fs::path> changed;
    for (const auto& [path, fixes] : proposed) {
      const std::vector<FileReader>& its_readers = readers[path];
      Revision* revision = open(path, its_readers);
      if (revision == nullptr) continue;
      EditBatch batch;
      for (const Fix* fix : fixes) {
        const auto agrees = [&](const FileReader& reader) { return reader.agrees_to(*fix); };
        if (std::ranges::all_of(its_readers, agrees) && batch.add(*fix, revision->text())) ++counts_[path];
      }
      if (batch.edits().empty()) continue;
      revision->apply(batch.edits());
      changed.push_back(path);
    }
    return changed;
  }

  /// Null for a file that must be left alone.
  Revision* open(const fs::path& path, const std::vector<FileReader>& readers) try {
    const auto own = std::ranges::find_if(readers, &FileReader::is_its_target);
    const auto holds = [&](const fs::path& folder) { return path_from(folder, path).is_relative(); };
    if (abandoned_.contains(path) || (own == readers.end() && std::ranges::none_of(options_.folders, holds)))
      return nullptr;
    if (!outcome_.revisions.contains(path)) {
      const std::optional<std::string> given = own == readers.end() ? std::nullopt : own->checked->target.text;
      if (options_.writes && is_read_only(path)) throw Error("it is read-only");
      outcome_.revisions.emplace(path, given ? *given : read_file(path));
    }
    Revision& revision = outcome_.revisions.at(path);
    // A preamble is not the text of the file that holds it, and a file may have been saved since it was checked.
    const std::size_t hash = std::hash<std::string>()(revision.text());
    const auto saw_it = [&](const FileReader& reader) { return reader.wanted.empty() || reader.read->hash == hash; };
    return std::ranges::all_of(readers, saw_it) ? &revision : nullptr;
  } catch (const Error& error) {
    abandon(path, error.what());
    return nullptr;
  }

  void save() {
    std::vector<fs::path> unsaved;
    for (auto entry = outcome_.revisions.begin(); entry != outcome_.revisions.end();) {
      const auto& [path, revision] = *entry++;
      if (!revision.is_changed()) continue;
      try {
        if (read_file(path) != revision.original()) throw Error("it changed while it was being checked");
        write_file(path, revision.text());
      } catch (const Error& error) {
        abandon(unsaved.emplace_back(path), error.what());
      }
    }
    checker_.check_again(unsaved, outcome_.revisions);
  }

  void abandon(const fs::path& path, const std::string& reason) {
    abandoned_.insert(path);
    outcome_.revisions.erase(path);
    counts_.erase(path);
    outcome_.failures.push_back(fmt::format("cannot fix {}: {}", path.string(), reason));
  }

  Checker& checker_;
  const FixOptions& options_;
  FixOutcome outcome_;
  std::map<std::string, fs::path> real_paths_;
  std::map<fs::path, std::size_t> counts_;
  std::set<fs::path> abandoned_;
};

}  // namespace

const Fix* chosen_fix(const Report& report, bool takes_unsafe) {
  const Fix* likeliest = nullptr;
  for (const ReportedFix& reported : report.fixes) {
    if (reported.fix.edits.empty()) continue;
    if (reported.fix.safe) return &reported.fix;
    if (takes_unsafe && likeliest == nullptr) likeliest = &reported.fix;
  }
  return likeliest;
}

FixOutcome fix_all(Checker& checker, const FixOptions& options) { return Fixer(checker, options).run(); }

}  // namespace clptx::lint
