#pragma once

#include "support/files.h"

namespace clptx::project {

/// What a command line of nvcc or Clang says about CUDA.
struct CudaCommand {
  /// The arguments as Clang takes them, with those of nvcc's option files in place.
  Strings arguments;
  /// Those that the source is compiled for, oldest first. That is the virtual one: `arch=compute_75,code=sm_90` gives
  /// sm_75.
  Strings targets;
  bool is_clang = false;

  /// Any other command comes back as it is. Paths are relative to `folder`.
  static CudaCommand read(const Strings& arguments, const fs::path& folder);
};

}  // namespace clptx::project
