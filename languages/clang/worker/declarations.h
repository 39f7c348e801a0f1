// The reader of builtin sources: every function that a file declares or defines, through macros too.
#pragma once

#include <clang/Basic/SourceLocation.h>

#include <vector>

#include "languages/clang/unit.h"
#include "languages/clang/worker/locator.h"

namespace clang {
class ASTContext;
class Preprocessor;
}  // namespace clang

namespace clptx::lang::compiler::worker {

/// The extension and feature macros that `#if` lines demand, at each place of a unit.
class Conditions {
 public:
  void watch(clang::Preprocessor& preprocessor);
  [[nodiscard]] Strings at(clang::SourceLocation location, const clang::SourceManager& sources) const;

 private:
  class Watcher;
  struct Change {
    clang::SourceLocation location;
    Strings features;
  };
  std::vector<Change> changes_;
};

/// With `conditions`, the declarations get their comments and features too.
std::vector<Declaration> read_declarations(const clang::ASTContext& context, Locator& locator,
                                           const Conditions* conditions);

}  // namespace clptx::lang::compiler::worker
