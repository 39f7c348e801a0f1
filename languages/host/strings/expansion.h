// Makes of a host's string the text that a compiler would get, as far as that can be known.
#pragma once

#include "languages/host/strings/quoting.h"
#include "languages/host/strings/template_syntax.h"
#include "support/source_map.h"

namespace clptx::lang::host {

/// A name that stands in the text for something that the user wrote otherwise.
struct Substitute {
  Span span;
  std::string name;
  std::string written;
  /// It is an operand of inline assembly, and not a placeholder for text that the host supplies.
  bool is_operand = false;
};

/// A string with its escapes undone, a name for each placeholder, and one branch of each condition. Spans are in the
/// text, but for those of `literals`.
struct Expansion : MappedText {
  struct Literal {
    Span span;
    Quoting quoting;
    TemplateSyntax syntax;
  };

  std::vector<Literal> literals;
  std::vector<Substitute> substitutes;
  /// The places where the host may put other text: the ends of a string that is joined to others, and of branches.
  std::vector<std::uint32_t> seams;
  /// The text that depends on a condition.
  std::vector<Span> conditional;

  [[nodiscard]] bool has_placeholders() const;
  /// Puts text ahead that is written nowhere.
  void prepend(std::string_view prefix);
  /// Shows the substitutes in a message as the user wrote them.
  [[nodiscard]] std::string restore(std::string_view message) const;
  /// Whether making the edit in the source would change the string in just that way.
  [[nodiscard]] bool can_make(const Edit& edit) const;
  /// The expansion must outlive it.
  [[nodiscard]] SourceMap map() const;
};

/// Gives one expansion, and more if the first leaves branches out. Adds to `unchecked` the code that is in none. The
/// string must outlive them.
std::vector<Expansion> expand(std::string_view source, const HostString& string, const Strings& replaced,
                              std::vector<Note>& unchecked);

}  // namespace clptx::lang::host
