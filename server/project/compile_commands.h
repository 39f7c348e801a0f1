#pragma once

#include <map>

#include "server/project/settings.h"

namespace clptx::project {

/// The flags in a `compile_commands.json` or a `compile_flags.txt`.
class CompileCommands {
 public:
  /// Throws Error if the file is malformed.
  static CompileCommands read(const fs::path& path);

  struct Entry {
    /// Empty for `compile_flags.txt`, whose flags are not one build but part of them all.
    std::string name;
    lang::CompileFlags flags;
    /// The target of inline PTX.
    std::string arch;
    bool is_clang = false;
  };

  /// Those that differ in what affects parsing. `real` is the source's path with no symbolic link in it. A source that
  /// a JSON file does not list has none, since the other entries are mostly host code.
  [[nodiscard]] std::vector<Entry> entries_for(const fs::path& source, const fs::path& real) const;

 private:
  struct Command {
    Strings arguments;
    fs::path folder;
  };
  fs::path path_;
  /// The empty path stands for every source.
  std::map<fs::path, std::vector<Command>> commands_;
};

/// Splits a command line at spaces, with a shell's quotes and backslashes and none of its expansions.
Strings split_command_line(std::string_view line);

}  // namespace clptx::project
