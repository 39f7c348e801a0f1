#pragma once

#include <vector>

#include "languages/clang/compiler.h"
#include "languages/flags.h"
#include "model/database/reference.h"

namespace clptx::lang::compiler {

/// Every overload of Clang's opencl-c.h, with the versions and features under which it exists.
std::vector<db::SourceOverload> read_builtin_header();

/// Every function, other than kernels, that a file and its includes declare. Unless the flags choose a version, it is
/// read under each. Compile errors become problems, and what could be read is kept. Throws Error if it is missing.
std::vector<db::SourceOverload> read_source(const fs::path& path, const CompileFlags& flags, db::Problems& problems);

}  // namespace clptx::lang::compiler
