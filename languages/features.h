// The answers of the editor's features, the same for every language.
#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <vector>

#include "support/finding.h"
#include "support/prose.h"

namespace clptx::lang {

enum class NameKind : std::uint8_t {
  function,
  kernel,
  variable,
  parameter,
  field,
  alias,
  record,
  enumeration,
  enumerator,
  macro,
  label
};

/// Bytes of any file.
struct Location {
  /// Empty for the document that was asked.
  std::string path;
  Span span;

  auto operator<=>(const Location&) const = default;
};

struct Hover {
  Span span;
  Blocks blocks;
};

struct Completion {
  enum class Kind : std::uint8_t { function, variable, field, type, constant, keyword, extension, file, folder };

  std::string label;
  Kind kind = Kind::keyword;
  /// A line that tells it from its neighbours: what a variant means, or a declaration.
  std::string detail;
  std::string documentation;
  /// The database has more to say about it.
  bool is_builtin = false;
};

struct Completions {
  /// The part of a word that has been typed.
  Span replaces;
  /// The best first.
  std::vector<Completion> items;
  /// Typing more may bring items that are not here.
  bool is_partial = false;
};

/// Whether `typed` could be the start of `label`, with letters left out: "ci4s" for convert_int4_sat.
bool matches_loosely(std::string_view typed, std::string_view label);

struct SignatureChoice {
  struct Parameter {
    /// Bytes of the label.
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string documentation;
  };
  std::string label;
  std::string documentation;
  std::vector<Parameter> parameters;
};

struct SignatureHelp {
  /// The one that best fits the arguments so far comes first.
  std::vector<SignatureChoice> choices;
  std::size_t argument = 0;
};

/// A place where a document has some name.
struct Mention {
  Span span;
  bool is_declaration = false;
  bool is_write = false;
};

struct Use {
  Location location;
  bool is_declaration = false;
};

struct OutlineItem {
  NameKind kind = NameKind::function;
  std::string name;
  std::string detail;
  Span extent;
  Span name_span;
  std::vector<OutlineItem> children;
};

struct Fold {
  std::size_t first_line = 0;
  std::size_t last_line = 0;
  bool is_comment = false;
  bool operator==(const Fold&) const = default;
};

struct SemanticToken {
  /// Within one line.
  Span span;
  NameKind kind = NameKind::variable;
  bool is_declaration = false;
  bool is_read_only = false;
  bool is_builtin = false;
  /// `#if` leaves it out; `kind` means nothing.
  bool is_inactive = false;
};

struct InlayHint {
  std::uint32_t offset = 0;
  /// A rounding suffix, such as "_rtz".
  std::string label;
  std::string explanation;
  /// Inserting the label gives a valid name.
  bool is_insertable = false;
};

struct FormatOptions {
  /// The part to format.
  Span range;
  /// These apply where the project has no style of its own.
  std::uint32_t indent = 2;
  bool use_tabs = false;
};

}  // namespace clptx::lang
