// Follows one run of Clang's preprocessor through the directives that it read, and through those that it skipped.
#pragma once

#include "languages/clang/preprocess.h"
#include "languages/preprocessor/headers.h"
#include "languages/preprocessor/toolkit.h"

namespace clptx::lang::preprocessor {

/// A branch that the run came to and skipped, and that another build may take.
struct SkippedBranch {
  /// The directive that starts it, or the `#endif` that stands for a missing `#else`.
  const Directive* start = nullptr;
  /// Invalid unless it is in the main file.
  Span span;
  Truth truth;
  Remedy remedy;
  /// The macros that it defines or undefines, itself or through headers.
  std::set<std::string_view> macros;
};

struct Branches {
  /// For offsets in a file, whether the code from there on is compiled.
  using Code = std::map<std::uint32_t, Truth>;

  Code code{{0, {}}};
  /// By their paths, as they were first read.
  std::map<std::string, Code> headers;
  std::vector<SkippedBranch> skipped;
  /// The directives that start the branches which were taken.
  std::set<const Directive*> taken;
  /// The macros that had, at some point, a definition which is Certainty::unknown.
  std::set<std::string, std::less<>> unknown_macros;
  /// The `#error`s that the run came to.
  std::size_t errors = 0;

  [[nodiscard]] const Truth& at(std::uint32_t offset) const { return std::prev(code.upper_bound(offset))->second; }
  [[nodiscard]] Truth in_header(const std::string& path, std::uint32_t offset) const {
    const auto header = headers.find(path);
    return header == headers.end() ? Truth{.holds = false} : std::prev(header->second.upper_bound(offset))->second;
  }
};

/// `settings` are the macros that the run began with. With `knows_all_flags`, no other is defined from outside.
Branches follow_branches(const compiler::Preprocessed& run, const Headers& headers,
                         const std::vector<MacroSetting>& settings, bool knows_all_flags);

}  // namespace clptx::lang::preprocessor
