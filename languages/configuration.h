#pragma once

#include "languages/flags.h"
#include "model/database/database.h"
#include "support/platform/worker.h"
#include "support/sources.h"

namespace clptx::lang {

/// How one source is built, as far as its meaning depends on that.
struct Configuration {
  /// Empty where the settings know of no particular build.
  std::string name;
  /// The names of all the source's configurations. There is always one.
  Strings all_names{""};
  CompileFlags flags;
  db::Database database;
  /// The target of inline PTX, such as "sm_90"; empty if none is set.
  std::string arch;
  /// The toolkit's version of the PTX ISA, such as "9.2"; empty if none is set.
  std::string ptx_isa;
  /// The compiler of CUDA is Clang, and not nvcc.
  bool is_built_by_clang = false;
  /// For one run of Clang.
  std::chrono::milliseconds time_limit = platform::ProcessLimits().time_limit;
  /// Text that the host program supplies, such as a preamble, as files that `flags` include or let the source find.
  std::vector<SourceText> host_texts;
  /// Whether a name or header that is missing is taken to come from the host program, and is given a stand-in.
  bool assumes_unknown_names = false;
  /// If all this is the command of a host compiler: how the kernels in the file's strings are built.
  std::shared_ptr<const Configuration> of_strings;
  /// The `clptx.toml` that applies; empty if there is none.
  std::string project_file;
  /// The absolute paths of the files that all this was read from.
  Strings inputs;
};

}  // namespace clptx::lang
