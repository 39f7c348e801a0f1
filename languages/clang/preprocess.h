// A run of Clang's preprocessor alone. It needs no toolkit, and passes over the headers that it cannot find.
#pragma once

#include "languages/clang/unit.h"

namespace clptx::lang::compiler {

struct PreprocessJob {
  /// For C++, the arguments are only those that define macros and find headers, and there is no prelude.
  Job job;
  /// Otherwise it is C++, and only the directives of its headers are read.
  bool is_opencl = false;
  void serialize(auto& archive) { archive(job, is_opencl); }
};

/// One pass through a file.
struct FileVisit {
  std::uint32_t file = kNone;
  /// The visit that holds the `#include`, and an offset in that directive. The main file and those that flags
  /// include have no parent.
  std::uint32_t parent = kNone;
  std::uint32_t offset = 0;
  /// Each runs from the "#" of the directive that starts the skipping to the end of the one that stops it.
  std::vector<Span> skipped;
  void serialize(auto& archive) { archive(file, parent, offset, skipped); }
};

struct ExpandedToken {
  std::string text;
  /// The token itself, or for the body of a macro, the name of the macro where it is used.
  Span shown;
  /// Where it is written. Invalid for a token that `#` or `##` makes.
  Span spelled;
  void serialize(auto& archive) { archive(text, shown, spelled); }
};

/// An asm statement that holds a macro or a directive, or the use of a macro that gives asm statements.
struct Expansion {
  std::vector<ExpandedToken> tokens;
  /// All that were expanded for it.
  Strings macros;
  void serialize(auto& archive) { archive(tokens, macros); }
};

struct Preprocessed {
  std::vector<SourceFile> files;
  /// In the order in which they start, so the main file's is the first.
  std::vector<FileVisit> visits;
  /// As `#include` names them.
  Strings missing_headers;
  std::vector<Expansion> expansions;
  void serialize(auto& archive) { archive(files, visits, missing_headers, expansions); }
};

}  // namespace clptx::lang::compiler
