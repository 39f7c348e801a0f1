#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/span.h"

namespace clptx {

enum class Severity : std::uint8_t { hint, warning, error };

inline constexpr std::array<std::string_view, 3> kSeverityNames{"hint", "warning", "error"};

constexpr std::string_view name_of(Severity severity) { return kSeverityNames.at(static_cast<std::size_t>(severity)); }

struct Edit {
  Span span;
  std::string text;
  bool operator==(const Edit&) const = default;
  void serialize(auto& archive) { archive(span, text); }
};

struct Note {
  Span span;
  std::string message;
  void serialize(auto& archive) { archive(span, message); }
};

struct Fix {
  std::string title;
  /// It cannot change what working code computes, and guesses at nothing.
  bool safe = false;
  /// All in the finding's file, and not overlapping.
  std::vector<Edit> edits;
};

struct Finding {
  std::string rule;
  Severity severity = Severity::error;
  std::string message;
  Span span;
  std::vector<Note> notes;
  /// Alternatives, the likeliest first.
  std::vector<Fix> fixes;
  /// A compiler flag that would settle it, for the editor to add to the settings.
  std::string flag;
  /// The configurations that have it, if the file has others that do not.
  Strings configurations;
};

/// What the rule list, the settings and the reports know of a rule, whichever checker raises it. Its page is
/// specs/rules/NAME.xml.
struct RuleInfo {
  std::string_view name;
  Severity severity;
  /// It says that some code is needless, which is untrue as soon as one configuration needs that code.
  bool claims_needless = false;

  [[nodiscard]] Finding finding(Span span, std::string message) const {
    return {.rule = std::string(name), .severity = severity, .message = std::move(message), .span = span};
  }
};

}  // namespace clptx
