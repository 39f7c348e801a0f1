// From .loc and .file to the source that the PTX was compiled from.
#pragma once

#include <map>

#include "languages/ptx/syntax/module.h"
#include "support/files.h"

namespace clptx::lang::ptx {

/// Lines and columns count from 1, and are 0 where the compiler did not know them.
struct SourcePosition {
  std::uint64_t file = 0;
  std::uint64_t line = 0;
  std::uint64_t column = 0;

  /// From the numbers at the start of a text, such as what follows .loc or inlined_at.
  static SourcePosition read(std::string_view text);

  auto operator<=>(const SourcePosition&) const = default;
};

inline constexpr std::string_view kInlinedAt = "inlined_at";

/// Reads a function's .loc directives when it is first asked about. The module must outlast it.
class LineTable {
 public:
  explicit LineTable(const Module& module) : module_(module) {}

  /// Of the instruction at an offset. Code that was inlined from another file, such as an intrinsic, counts as the call
  /// in its function's own file.
  std::optional<SourcePosition> origin_of(std::uint32_t offset);

  /// The path that .file gives, or where that file is found: one that was compiled elsewhere is looked for by the end
  /// of its path, from the folder of the PTX upward. Empty if no .file has the number.
  const fs::path& path_of(std::uint64_t file, const fs::path& ptx_folder);

 private:
  const Module& module_;
  /// For each function, the origin that holds from each offset on.
  std::map<const Function*, std::map<std::uint32_t, SourcePosition>> origins_;
  std::map<std::uint64_t, fs::path> paths_;
};

}  // namespace clptx::lang::ptx
