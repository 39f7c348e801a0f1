#pragma once

#include <any>

#include "languages/workspace.h"
#include "support/finding.h"

namespace clptx::lang {

struct Analysis;

/// A region's own analysis, and the stretches of the document that held its text.
struct RegionAnalysis {
  std::vector<Span> literals;
  std::shared_ptr<const Analysis> analysis;
};

/// The place in another source that some code was compiled from. The numbers count from 1, and the column may be 0.
struct Origin {
  fs::path path;
  std::size_t line = 0;
  std::size_t column = 0;
};

/// The outcome of checking one document. Broken source gives a partial answer and findings.
struct Analysis {
  /// The document first, then the files that it includes.
  std::vector<SourceFile> files;
  Sources sources;
  std::vector<Finding> findings;
  /// By the offset of a finding or a note in the document, if that has line information.
  std::map<std::uint32_t, Origin> origins;
  /// The compiler reported an error, which may hide other findings.
  bool has_compile_errors = false;
  /// The `#include` at which the check stopped for want of its file, if it did.
  Span missing_include_at;
  /// The headers that were not found, as they are written.
  Strings missing_includes;
  /// Each name or header that was taken to come from the host program, as a sentence.
  Strings assumptions;
  /// The source could not be checked, as when Clang crashes. The one finding says why.
  bool failed = false;
  /// The file is in a host language and holds no kernel or PTX, so nothing was checked.
  bool has_no_code = false;
  /// The code that was left out or checked only in part, and why.
  std::vector<Note> unchecked;
  /// The document's comments in order, those in its strings too. Without them, it is taken to have C's.
  std::optional<std::vector<Span>> comments;
  /// While editing, for the regions whose features need an analysis.
  std::vector<RegionAnalysis> regions;
  /// What the language keeps for its own features in the editor.
  std::any details;

  /// For a document that includes nothing.
  static Analysis of(const std::string& path, const SharedText& text, std::vector<Finding> findings = {}) {
    const std::vector<SourceFile> files{{.path = path}};
    return {.files = files, .sources = Sources(files, text), .findings = std::move(findings)};
  }
};

struct CheckOptions {
  enum class Mode : std::uint8_t {
    /// The document will be checked again after each edit. Only errors matter in the files that it includes.
    editing,
    /// It is checked once, with all that it includes.
    single,
    /// The same, among many documents that may have headers in common.
    batch,
  };

  Mode mode = Mode::single;
  /// Texts that stand in for files on disk.
  std::vector<SourceText> unsaved;
  /// Without one, the document is checked by itself, even if it compiles only where another includes it.
  std::shared_ptr<Workspace> workspace;
  GiveUp give_up;
};

}  // namespace clptx::lang
