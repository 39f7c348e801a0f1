#pragma once

#include "languages/flags.h"
#include "model/database/database.h"
#include "support/platform/worker.h"
#include "support/sources.h"

namespace clptx::lang {

/// How one source is built, as far as its meaning depends on that.
struct Configuration {
  CompileFlags flags;
  db::Database database;
  /// The target of inline PTX, such as "sm_90"; empty if none is set.
  std::string arch;
  /// The toolkit's version of the PTX ISA, such as "9.2"; empty if none is set.
  std::string ptx_isa;
  /// For one run of Clang.
  std::chrono::milliseconds time_limit = platform::ProcessLimits().time_limit;
  /// Text that the host program puts ahead of the source, as a file that `flags` include. No path means none.
  SourceText preamble;
  /// Whether a name or header that is missing is taken to come from the host program, and is given a stand-in.
  bool assumes_unknown_names = false;
  /// The `clptx.toml` that applies; empty if there is none.
  std::string project_file;
  /// The absolute paths of the files that all this was read from.
  Strings inputs;
};

}  // namespace clptx::lang
