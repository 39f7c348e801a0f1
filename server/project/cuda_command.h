#pragma once

#include "support/files.h"

namespace clptx::project {

/// What a command line of nvcc or Clang says about CUDA.
struct CudaCommand {
  /// The arguments as Clang takes them, with those of response files and nvcc's option files in place.
  Strings arguments;
  /// Those that the source is compiled for, oldest first. That is the virtual one: `arch=compute_75,code=sm_90` gives
  /// sm_75.
  Strings targets;
  bool is_clang = false;

  /// Paths are relative to `folder`. Throws Error if an option file cannot be read.
  static CudaCommand read(const Strings& arguments, const fs::path& folder);
};

}  // namespace clptx::project
