#pragma once

#include <memory>

#include "languages/clang/unit.h"
#include "languages/clang/worker/locator.h"

namespace clang {
class ASTContext;
class Preprocessor;
}  // namespace clang

namespace clptx::lang::compiler::worker {

/// Fills Unit::names. Every file-scope name becomes an entity; occurrences come from the main file alone, unless the
/// detail is Detail::all_names.
class NameReader {
 public:
  NameReader(Locator& locator, Detail detail, Unit& unit);
  ~NameReader();

  /// Call before the parse.
  void watch(clang::Preprocessor& preprocessor);

  /// Call after read_syntax.
  void read(clang::ASTContext& context, clang::Preprocessor& preprocessor);

 private:
  class Table;
  std::unique_ptr<Table> table_;
};

}  // namespace clptx::lang::compiler::worker
