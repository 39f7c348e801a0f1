#pragma once

#include <clang/Basic/SourceLocation.h>
#include <llvm/ADT/DenseMap.h>

#include <array>
#include <filesystem>

#include "languages/clang/unit.h"

namespace clang {
class ASTConsumer;
class ASTContext;
class Decl;
class LangOptions;
class MacroInfo;
class Preprocessor;
}  // namespace clang

namespace clptx::lang::compiler::worker {

/// Where Clang's embedded headers and the prelude appear in the file system.
inline constexpr std::string_view kBuiltinFolder = "/<clptx>";

/// The path by which a unit lists a file. It has no "..", which after a symbolic link is not the folder that it seems.
std::string tidy_path(const std::filesystem::path& path);

/// Turns Clang's locations into spans, and lists the files as it meets them. Places that are in no file of the user's
/// give invalid spans.
class Locator {
 public:
  Locator(std::vector<SourceFile>& files, bool lists_builtin_headers)
      : files_(files), lists_builtin_headers_(lists_builtin_headers) {}

  void attach(const clang::SourceManager& sources, const clang::LangOptions& language);

  /// The index of the file that holds `location` or, for the body of a macro, the macro's use.
  std::uint32_t file(clang::SourceLocation location);

  /// The token itself, or the name of the macro whose body it comes from.
  Span token(clang::SourceLocation location);

  /// The token at its spelling location, which may be in a macro's definition.
  Span spelled(clang::SourceLocation location);

  /// The range if exactly some text of one file makes it; otherwise invalid.
  Span exact(clang::CharSourceRange range);

  /// The range, widened to whole macro uses.
  Span expanded(clang::CharSourceRange range);

  bool in_macro_body(clang::SourceLocation location);

 private:
  /// Where a token comes from. Each is a location in a file, as SourceManager's function of that name gives it.
  struct Origin {
    clang::SourceLocation file_location;
    clang::SourceLocation spelling;
    clang::CharSourceRange expansion;
    /// The token has been an argument of every macro that it went through.
    bool is_argument = true;
  };

  Origin origin_of(clang::SourceLocation location);
  std::pair<clang::FileID, unsigned> decomposed(clang::SourceLocation location);
  std::uint32_t file_index(clang::FileID id);
  Span include_site(clang::FileID id);
  unsigned token_length(clang::SourceLocation location);
  Span file_range(clang::CharSourceRange range);

  std::vector<SourceFile>& files_;
  bool lists_builtin_headers_;
  const clang::SourceManager* sources_ = nullptr;
  const clang::LangOptions* language_ = nullptr;
  llvm::DenseMap<clang::FileID, std::uint32_t> indices_;
  /// Of the first token of each macro's expansion. Clang would search all expansions at each level of each token.
  llvm::DenseMap<clang::FileID, Origin> origins_;
  clang::FileID last_file_;
  /// Of recent tokens. Several nodes end in each, and measuring one starts a lexer.
  std::array<std::pair<clang::SourceLocation, unsigned>, 256> lengths_{};
};

}  // namespace clptx::lang::compiler::worker
