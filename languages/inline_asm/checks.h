// Checks the PTX in asm statements. Other assembly, and what macros make unknowable, gets no findings.
#pragma once

#include <string_view>
#include <vector>

#include "languages/opencl/analysis/program.h"

namespace clptx::lang::inline_asm {

/// For CUDA, C or C++. Every branch of an #if is checked, except under `#if 0`. The spans are in file 0.
std::vector<Finding> check_inline_ptx(std::string_view source, const project::Settings& settings);

/// For OpenCL C that Clang has read: checks the active code of the main file and, with `detail` above
/// Detail::main_file, of its headers.
void add_inline_ptx_findings(opencl::Analysis& analysis, const project::Settings& settings, compiler::Detail detail);

/// Clang's generic target knows no vendor's constraints or registers, and rejects "=f". If that is the target in
/// `arguments`, this drops such errors.
void forgive_vendor_constraints(compiler::Unit& unit, const Strings& arguments);

}  // namespace clptx::lang::inline_asm
