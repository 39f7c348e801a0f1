// How far the outcome of an #if can be trusted, and which macros would change it. Clang gives the outcome itself, but
// takes every name that it has not seen for 0, and does not look into the branches that it skips.
#pragma once

#include <functional>
#include <map>
#include <set>

#include "languages/preprocessor/directives.h"

namespace clptx::lang::preprocessor {

enum class Certainty : std::uint8_t {
  /// It follows from the source, the target and the flags.
  certain,
  /// It holds for the usual build, but another toolkit, compiler or flag could change it.
  assumed,
  /// It depends on a missing header, or on flags or a target that are not known.
  unknown,
};

struct Truth {
  bool holds = true;
  Certainty certainty = Certainty::certain;
  /// A toolkit that is newer than the form tables may reverse it.
  bool depends_on_toolkit = false;

  [[nodiscard]] Truth negated() const { return {!holds, certainty, depends_on_toolkit}; }
};

/// That both hold. One that is surely false settles it.
Truth both(const Truth& first, const Truth& second);

/// What is known of a name at some point of a source.
struct Macro {
  /// Null if it is undefined.
  const Directive* definition = nullptr;
  Certainty certainty = Certainty::certain;
  bool depends_on_toolkit = false;
  bool is_toolkit_version = false;
  /// A flag could set it: the source does not, or only gives it a default.
  bool is_free = false;
};

using MacroLookup = std::function<Macro(std::string_view name)>;

/// Values for macros, by their names with any parameters. One with no value is undefined.
using MacroValues = std::map<std::string, std::optional<std::string>>;

/// What might give a condition another outcome.
struct Remedy {
  MacroValues values;
  /// The macros that would have to get another definition from the source.
  std::set<std::string_view> macros;
};

/// The condition of an `#if`, `#ifdef`, `#elif` or the like. It holds for an `#else`.
class Condition {
 public:
  Condition(const Directive& directive, const MacroLookup& lookup);

  /// `outcome` is Clang's, if it came to this directive.
  [[nodiscard]] Truth truth(std::optional<bool> outcome) const;
  void seek(bool outcome, Remedy& remedy) const { root_.seek(outcome, remedy); }

 private:
  class Parser;
  struct Node {
    /// An operator, "defined", "name", "call", or nothing for a number or what is not understood.
    std::string_view kind;
    std::string_view name;
    Macro macro;
    std::vector<Node> operands;
    /// Nothing if only Clang can tell.
    std::optional<std::int64_t> value;
    Certainty certainty = Certainty::certain;
    bool depends_on_toolkit = false;
    bool is_toolkit_version = false;

    void seek(bool outcome, Remedy& remedy) const;
    void seek_comparison(bool outcome, Remedy& remedy) const;
    void seek_value(std::int64_t wanted, Remedy& remedy) const;
  };

  Node root_;
};

}  // namespace clptx::lang::preprocessor
