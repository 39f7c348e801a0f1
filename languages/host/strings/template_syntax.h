// Finds what a host program fills in or chooses before a string is compiled: the fields of printf and `format`, the
// tags of template engines, and the operands of inline assembly.
#pragma once

#include "languages/host/strings/host_string.h"

namespace clptx::lang::host {

/// Bytes of a string that do not stand for themselves.
struct Mark {
  enum class Kind : std::uint8_t {
    /// They stand for `value`, as %% does for %.
    text,
    /// They stand for text that is not known.
    field,
    /// They name the operand `value` of inline assembly.
    operand,
    /// The template's own code, which gives no text.
    control,
    /// The same, around code that it leaves unread.
    unread,
    /// The start of a loop, and a tag that ends the innermost loop or condition, whichever that is.
    loop,
    end,
    /// `value` is the condition.
    first_branch,
    next_branch,
    end_of_branches,
  };

  Kind kind = Kind::text;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  std::string value;
};

struct TemplateSyntax {
  bool has_percents = false;
  bool has_braces = false;
  /// `$name`, where `${name}` is not all that there is.
  bool has_bare_dollars = false;
  bool is_mako = false;
  bool is_jinja = false;
  const AsmCall* assembly = nullptr;

  /// What the text itself shows, for a string that is filled in far from where it is written.
  static TemplateSyntax of(std::string_view text);
  /// With what is known of one of its literals.
  [[nodiscard]] TemplateSyntax with(Format format) const;

  /// Writes text so that it stands for itself.
  [[nodiscard]] std::string escape(std::string_view text) const;
};

/// Adds the marks of `text` that start in `part`, in order. `replaced` is text that the program replaces.
void find_marks(std::string_view text, const Span& part, const TemplateSyntax& syntax, const Strings& replaced,
                std::vector<Mark>& marks);

}  // namespace clptx::lang::host
