// The structure of a text, from tree-sitter alone, so that it holds in code that does not compile or is #if-ed out.
#pragma once

#include <string>
#include <vector>

#include "languages/clang/names.h"
#include "languages/features.h"
#include "languages/opencl/editor/buffer.h"

namespace clptx::lang::opencl {

using compiler::Entity;

std::vector<OutlineItem> outline(const Buffer& buffer);

/// A fold leaves its closing bracket or directive in view.
std::vector<Fold> folds(const Buffer& buffer);

}  // namespace clptx::lang::opencl
