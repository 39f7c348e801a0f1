// Runs the user's program under the layer, and collects what it gave to the driver.
#pragma once

#include <map>

#include "support/files.h"

namespace clptx::capture {

/// One call of clBuildProgram or clCompileProgram.
struct RecordedBuild {
  fs::path working_folder;
  std::string options;
  std::string source;
  /// The sources that clCompileProgram was given for `#include` to find, by name.
  std::map<std::string, std::string> headers;
};

struct Recording {
  int exit_status = 0;
  /// Whether some process loaded the layer.
  bool used_opencl = false;
  /// Some programs were made from binaries or SPIR-V, and so have no source.
  bool has_binaries = false;
  std::vector<RecordedBuild> builds;
};

/// Covers the command's child processes too. Throws Error if it cannot start.
Recording record_builds(const Strings& command);

}  // namespace clptx::capture
