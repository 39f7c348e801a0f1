#pragma once

#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "support/line_index.h"
#include "support/span.h"

namespace clptx {

struct SourceText {
  std::string path;
  std::string text;
  void serialize(auto& archive) { archive(path, text); }
};

/// A file that a check has read.
struct SourceFile {
  std::string path;
  /// The name in the main file's `#include` that leads here, if one does.
  Span included_at;
  /// The text that `#if` left out each time the file was read, in order.
  std::vector<Span> skipped;
  /// A hash of its bytes, if the parse may be reused.
  std::uint64_t digest = 0;
  /// It is read only because it comes ahead of the main file in a source that includes that file.
  bool is_context = false;

  /// Whether `#if` left out this byte each time the file was read.
  [[nodiscard]] bool skips(std::size_t offset) const {
    const auto gap =
        std::ranges::upper_bound(skipped, offset, {}, [](const Span& one) -> std::size_t { return one.end; });
    return gap != skipped.end() && gap->begin <= offset;
  }
  void serialize(auto& archive) { archive(path, included_at, skipped, digest); }
};

/// The file's unsaved text, or else its saved one. A file that cannot be read is empty.
std::string current_text(const std::string& path, std::span<const SourceText> unsaved = {});

/// The texts of a unit's files. One that the job did not hold is read from disk on first use, so only one thread may
/// use this at a time. A file that has since vanished reads as empty.
class Sources {
 public:
  Sources() = default;
  Sources(const std::vector<SourceFile>& files, SharedText main_text, std::span<const SourceText> unsaved = {});

  /// Adds one of the files of `other` as the last.
  void add(const Sources& other, std::uint32_t file);

  [[nodiscard]] const std::string& path(std::uint32_t file) const { return paths_.at(file); }
  [[nodiscard]] const SharedText& shared(std::uint32_t file) const;
  [[nodiscard]] const LineIndex& lines(std::uint32_t file) const { return *shared(file); }

  /// Empty for an invalid span.
  [[nodiscard]] std::string_view text(const Span& span) const;

 private:
  Strings paths_;
  mutable std::map<std::uint32_t, SharedText> texts_;
};

}  // namespace clptx
