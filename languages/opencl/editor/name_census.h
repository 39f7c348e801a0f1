// Accounts for every place where one spelling is written. Clang resolves only those that some build compiles. The
// rest stand in other branches of `#if`, in macros that were not expanded, and in code that has an error or an unknown
// name. Each of those is either shown to be the name or not, or it makes a rename unsafe.
#pragma once

#include <set>

#include "languages/opencl/analysis/definitions.h"
#include "languages/opencl/analysis/program.h"

namespace clptx::lang::opencl {

/// A place with no symbolic link in its path, so that a file has one name however it was included.
Location real_location(const Span& span, const Unit& unit);

class NameCensus {
 public:
  explicit NameCensus(std::string spelling) : spelling_(std::move(spelling)) {}

  /// Takes one parse, and its entities that are the name. The first must be of the file where the search began.
  void add(const Program& program, const std::vector<std::uint32_t>& entities);

  struct Doubt {
    Location place;
    /// With the file and the line.
    std::string reason;
  };
  struct Outcome {
    /// For each use, whether it is a declaration.
    std::map<Location, bool> uses;
    std::vector<Doubt> doubts;
  };
  [[nodiscard]] Outcome conclude() const;

  /// Where code that no parse has resolved has this word, near enough to the name to clash with it; empty if nowhere.
  [[nodiscard]] std::string unresolved_place_of(const std::string& word) const;

 private:
  struct File {
    SharedText text;
    /// A parse of it has the name.
    bool sees_name = false;
    /// The scopes of other things of this spelling and name space. An invalid one is the whole file.
    std::vector<Span> rivals;
    /// What no parse has compiled.
    std::vector<Span> skipped;
    std::vector<compiler::UnknownName> unknown_names;
  };

  /// A token of this spelling that no parse has resolved.
  struct Unresolved {
    Span span;
    bool is_member = false;
    bool is_tag = false;
    /// Its file seems to declare the spelling.
    bool is_in_declaring_file = false;
    /// It may be the declaration of a field.
    bool may_declare_field = false;
    std::string_view callee;
  };
  /// The words of uncompiled code within the name's reach and outside it, and those of the name's scope. Each set
  /// includes the words of the macros that it names.
  struct Words {
    std::set<std::string_view> near, far, compiled;
  };
  /// Each with its file.
  using Macros = std::vector<std::pair<std::string, Definition>>;

  [[nodiscard]] bool is_in_reach(const std::string& path, const Span& span) const;
  [[nodiscard]] std::string describe(const Location& place, std::string_view what) const;
  void add_files(const Program& program, const std::vector<std::uint32_t>& entities);
  void add_unknown_names(const Program& program, bool has_name);
  [[nodiscard]] bool may_rewrite_arguments(std::string_view callee) const;
  [[nodiscard]] std::optional<std::string_view> doubt_about(const Unresolved& token, const File& file) const;
  void read_tokens(const std::string& path, const File& file, Outcome& outcome) const;
  [[nodiscard]] Words words_reached(const Macros& macros) const;
  void read_macro(const std::string& path, const Definition& macro, const Words& words, Outcome& outcome) const;
  void read_macros(Outcome& outcome) const;

  std::string spelling_;
  compiler::Entity entity_;
  /// For a local name.
  std::optional<Location> scope_;
  std::map<Location, bool> uses_;
  std::set<Location> others_;
  std::map<std::string, File> files_;
  std::vector<Doubt> doubts_;
};

}  // namespace clptx::lang::opencl
