#pragma once

#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "support/line_index.h"
#include "support/span.h"
#include "support/text.h"

namespace clptx {

struct SourceText {
  std::string path;
  std::string text;
  void serialize(auto& archive) { archive(path, text); }
};

struct SourceFile {
  std::string path;
  /// The name in the main file's `#include` that leads here, if one does.
  Span included_at;
  /// The text that `#if` left out each time the file was read, in order.
  std::vector<Span> skipped;
  /// For Detail::main_file and all_files: a hash of its bytes.
  std::uint64_t digest = 0;
  void serialize(auto& archive) { archive(path, included_at, skipped, digest); }
};

/// The file's unsaved text, or else its saved one. A file that cannot be read is empty.
std::string current_text(const std::string& path, std::span<const SourceText> unsaved = {});

/// The texts of a unit's files. One that the job did not hold is read from disk on first use, so only one thread may
/// use this at a time. A file that has since vanished reads as empty.
class Sources {
 public:
  Sources() = default;
  Sources(const std::vector<SourceFile>& files, const std::string& main_text, std::span<const SourceText> unsaved = {});

  [[nodiscard]] const std::string& path(std::uint32_t file) const { return paths_.at(file); }
  [[nodiscard]] const LineIndex& lines(std::uint32_t file) const;

  /// Empty for an invalid span.
  [[nodiscard]] std::string_view text(const Span& span) const;

 private:
  Strings paths_;
  mutable std::map<std::uint32_t, LineIndex> texts_;
};

}  // namespace clptx
