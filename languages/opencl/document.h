#pragma once

#include "languages/document.h"

namespace clptx::lang::opencl {

const Language& language();

}  // namespace clptx::lang::opencl
