#pragma once

#include <set>
#include <unordered_map>

#include "languages/analysis.h"
#include "languages/preprocessor/directives.h"

namespace clptx::lang::preprocessor {

struct Header;
class HeaderCache;

/// A source and all that it may include, in any branch, as far as that can be told without running the preprocessor.
/// A header that the flags do not find is looked for in the folders above its includer, and in their `include`.
class Headers {
 public:
  /// The configuration and the options must outlive it.
  Headers(const std::string& path, SharedText text, const Configuration& configuration, const CheckOptions& options);

  /// The source's path, which is absolute, and its text.
  [[nodiscard]] const std::string& path() const { return paths_.front(); }
  [[nodiscard]] const SharedText& text() const { return text_; }
  /// The source first.
  [[nodiscard]] const Strings& paths() const { return paths_; }
  /// The texts that stand in for files on disk.
  [[nodiscard]] const std::vector<SourceText>& unsaved() const { return unsaved_; }
  /// What Clang needs to find the same headers.
  [[nodiscard]] Strings search_arguments() const;
  /// Every header was found, except for those of the compiler and the toolkit.
  [[nodiscard]] bool is_complete() const { return is_complete_; }
  /// False only if no macro holds an asm statement. It is quick.
  [[nodiscard]] bool may_define_asm() const { return may_define_asm_; }

  [[nodiscard]] bool mentions_asm(const std::string& path) const;

  /// Empty if it is not found.
  [[nodiscard]] std::string find(const std::string& includer, const HeaderName& header) const;
  [[nodiscard]] const Directives& directives(const std::string& path) const;
  /// The words in any definition of a macro, and in those of the macros among them, with "##" if one pastes tokens.
  [[nodiscard]] const std::set<std::string_view>& words_in(std::string_view macro) const;

  /// Whether one of those words is `asm`, or may be pasted into the name of a macro that holds it.
  [[nodiscard]] bool may_give_asm(std::string_view macro) const;

 private:
  struct Found {
    std::string path;
    /// Where it was found, if no flag names that folder.
    std::string guessed_folder;
  };
  friend struct Header;

  [[nodiscard]] Found search(const fs::path& includer, const HeaderName& header) const;
  [[nodiscard]] Header& header(const std::string& path) const;
  [[nodiscard]] const std::unordered_multimap<std::string_view, Tokens>& definitions() const;
  void add_includes_of(const std::string& path, std::set<std::string>& seen);

  SharedText text_;
  Strings arguments_;
  std::vector<fs::path> folders_;
  std::vector<SourceText> unsaved_;
  HeaderCache* cache_;
  /// No file comes or goes during a batch, so there what an `#include` finds is remembered under this key.
  std::optional<std::string> search_key_;
  Strings paths_;
  Strings guessed_folders_;
  bool is_complete_ = true;
  bool may_define_asm_ = false;
  mutable std::unordered_map<std::string, std::shared_ptr<Header>> headers_;
  mutable std::optional<std::unordered_multimap<std::string_view, Tokens>> definitions_;
  mutable std::unordered_map<std::string_view, std::set<std::string_view>> words_;
  /// Those whose own bodies have the keyword.
  mutable std::set<std::string_view> asm_macros_;
};

}  // namespace clptx::lang::preprocessor
