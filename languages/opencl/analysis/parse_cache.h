// Makes the analysis after an edit quick. C is read in one pass, so a function that ends before the edit means what it
// did. So does one after it, if the edit is inside another function or changes only comments and spaces. Those of them
// that had no diagnostic are skipped, and get their trees from the last parse. What that assumes is checked
// afterwards, and the source is parsed whole if it does not hold.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "languages/opencl/analysis/body_reuse.h"
#include "languages/opencl/analysis/program.h"

namespace clptx::lang::opencl {

/// What a parse depends on besides the files that Clang reads.
Strings parse_key(const Configuration& configuration);

/// The last parse of one document, for one thread.
class ParseCache {
 public:
  using Parse = std::function<Program(const compiler::SkippedBodies&)>;

  /// Parses the document, reusing function bodies that the edit cannot have changed.
  Program update(const ParseRequest& request, const Parse& parse);

  /// How many bodies the last update did not have to parse.
  [[nodiscard]] std::size_t reused() const { return reused_; }

  /// The last parse of the same document in the next way that is tried, such as inside its includer.
  ParseCache& next() {
    if (!next_) next_ = std::make_unique<ParseCache>();
    return *next_;
  }

 private:
  [[nodiscard]] bool leaves_later_bodies(const TextChange& change, std::string_view text) const;
  [[nodiscard]] const compiler::Body* edited_body(const TextChange& change) const;

  /// Reuses the bodies that are read before `until`.
  std::optional<Program> parse_around(const TextChange& change, std::uint32_t until, const Parse& parse);

  Strings key_;
  std::string text_;
  Unit unit_;
  Version version_ = Version::cl12;
  std::optional<Note> needs_newer_version_;
  std::size_t reused_ = 0;
  std::unique_ptr<ParseCache> next_;
};

}  // namespace clptx::lang::opencl
