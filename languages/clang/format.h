#pragma once

#include <cstdint>

#include "languages/clang/unit.h"

namespace clptx::lang::compiler {

struct FormatJob {
  SourceText source;
  /// The part to format.
  Span range;
  /// These apply where no `.clang-format` does.
  std::uint32_t indent = 2;
  bool use_tabs = false;
  void serialize(auto& archive) { archive(source, range, indent, use_tabs); }
};

}  // namespace clptx::lang::compiler
