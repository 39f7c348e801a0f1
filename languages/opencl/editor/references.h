#pragma once

#include "languages/opencl/editor/view.h"

namespace clptx::lang::opencl {

/// `name` is one place where the name is written. The search runs Clang afresh on each file that mentions it. For a
/// builtin, the uses are its calls.
std::unique_ptr<NameSearch> search_for(Location name, std::string spelling);

}  // namespace clptx::lang::opencl
