// Finds the project's files in captured sources. Hosts strip comments, change line endings and join files, so code is
// compared by its tokens.
#pragma once

#include <optional>
#include <unordered_map>
#include <unordered_set>

#include "device/capture/builds_file.h"
#include "support/c_lexer.h"

namespace clptx::capture {

/// For a file that is nothing but C++ raw strings, which a host embeds with `#include`: its text with all but their
/// content blanked.
std::optional<std::string> unwrapped(std::string_view text);

class SourceIndex {
 public:
  /// The source must outlive the index. Add every source before the first file.
  void add_source(std::string_view source);
  void add_file(const std::string& name, std::string_view text);

  /// Gives the name of the file that an `#include` of this header reads, or "" if that is no file of the project.
  using Resolver = std::function<std::string(const std::string& header)>;

  /// Cuts an added source into the files that it holds or includes, and the text between them. Only whole declarations
  /// outside any `#if` count as a file, since what comes ahead of a file must compile by itself.
  [[nodiscard]] std::vector<Piece> pieces_of(std::string_view source, const Resolver& resolve) const;

 private:
  using Code = std::vector<std::uint32_t>;

  [[nodiscard]] Code code_of(const std::vector<CToken>& tokens) const;

  std::unordered_map<std::string_view, std::uint32_t> numbers_;
  /// Each two tokens that follow each other in some source. They rule out most files within a line or two.
  std::unordered_set<std::uint64_t> pairs_;
  std::map<Code, Strings> files_;
};

}  // namespace clptx::capture
