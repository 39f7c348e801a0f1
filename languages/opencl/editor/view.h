// What every editor feature starts from: the text as it is now, and the last analysis, which may be of an older text or
// missing. Features take and return byte offsets into the present text.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "languages/document.h"
#include "languages/opencl/analysis/program.h"
#include "languages/opencl/analysis/syntax.h"
#include "languages/opencl/editor/buffer.h"
#include "support/text_change.h"

namespace clptx::lang::opencl {

using compiler::Entity, compiler::Occurrence, db::Symbol;

class View {
 public:
  View(std::string path, const Buffer& buffer, const Query& query);

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] const Buffer& buffer() const { return buffer_; }
  [[nodiscard]] const std::string& text() const { return buffer_.text(); }
  [[nodiscard]] std::string_view text(const Span& span) const;
  [[nodiscard]] const db::Database& database() const { return configuration_.database; }

  /// The version that the user chose, if any, and the one that the file is read as.
  [[nodiscard]] std::optional<Version> chosen_version() const { return configuration_.flags.version(); }
  [[nodiscard]] Version version() const;

  /// Empty without an analysis. Its spans are in the analysed text.
  [[nodiscard]] const Unit& unit() const;

  /// What is assumed of a name, or null.
  [[nodiscard]] const Assumption* assumption(std::string_view name) const;
  [[nodiscard]] const Program* program() const { return program_; }

  /// Whether the analysed text lacks no more than a part of one statement.
  [[nodiscard]] bool is_nearly_analysed() const;

  /// These give an invalid span for text that has changed since the analysis.
  [[nodiscard]] Span to_analysed(Span present) const;
  [[nodiscard]] Span to_present(Span analysed) const;
  [[nodiscard]] std::optional<Location> locate(const Span& analysed) const;

  [[nodiscard]] Span word_at(std::size_t offset) const { return word_span(text(), offset); }

  /// The user's own name that is written at `word`, or null.
  [[nodiscard]] const Occurrence* occurrence_at(const Span& word) const;
  [[nodiscard]] const Entity& entity(const Occurrence& occurrence) const {
    return unit().names.entities[occurrence.entity];
  }

  /// The `#include` whose file name holds `offset`, or null.
  [[nodiscard]] const compiler::Inclusion* inclusion_at(std::size_t offset) const;

  /// The variables, functions, types and macros that can be named at `offset`, the innermost first.
  [[nodiscard]] std::vector<const Entity*> visible_at(std::size_t offset) const;

 private:
  std::string path_;
  const Buffer& buffer_;
  const Configuration& configuration_;
  /// Null if there is no analysis.
  const Program* program_;
  /// From the analysed text to the present one.
  TextChange typed_;
};

/// The overload of `symbol` that a call resolves to, or null.
const db::Overload* resolved_overload(const Symbol& symbol, const Syntax& call);

}  // namespace clptx::lang::opencl
