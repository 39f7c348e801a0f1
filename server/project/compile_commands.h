#pragma once

#include <map>

#include "server/project/settings.h"

namespace clptx::project {

/// The flags in a `compile_commands.json` or a `compile_flags.txt`.
class CompileCommands {
 public:
  /// Throws Error if the file is malformed.
  static CompileCommands read(const fs::path& path);

  /// Sets the flags, and the target of inline PTX. `real` is the source's path with no symbolic link in it. Does
  /// nothing for a source that a JSON file does not list, since its other entries are mostly host code.
  void apply(const fs::path& source, const fs::path& real, Settings& settings) const;

 private:
  struct Command {
    Strings arguments;
    fs::path folder;
  };
  fs::path path_;
  /// The empty path stands for every source.
  std::map<fs::path, Command> commands_;
};

/// Splits a command line at spaces, with a shell's quotes and backslashes and none of its expansions.
Strings split_command_line(std::string_view line);

}  // namespace clptx::project
