// The editor's features for PTX. They read the present text themselves, and never wait for an analysis.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "languages/opencl/document.h"

namespace clptx::lang::ptx {

/// A .ptx file.
std::unique_ptr<opencl::OpenText> open_ptx_text(std::string text);

/// CUDA, C, C++ or OpenCL C. It answers inside asm statements that hold PTX and on CUDA's rounding intrinsics, and
/// nowhere else, so that it does not get in the way of a language server for C++.
std::unique_ptr<opencl::OpenText> open_host_text(std::string text);

/// Whether `offset` is in a string of an asm statement, closed or not: in its template or in a constraint.
bool is_in_asm_string(std::string_view text, std::size_t offset);

}  // namespace clptx::lang::ptx
