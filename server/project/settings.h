#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "server/project/language_choice.h"

namespace clptx::project {

/// The database that is built from specs/ and Clang's header, and linked into the program.
db::Database builtin_database();

/// Which rules report, and how gravely.
struct RuleChoices {
  /// If set, no other rule reports.
  std::optional<Strings> selected;
  Strings ignored;
  std::map<std::string, Severity> severities;

  [[nodiscard]] bool allows(const std::string& rule) const {
    return (!selected || contains(*selected, rule)) && !contains(ignored, rule);
  }
};

/// What applies to one source file.
struct Settings : lang::Configuration {
  Settings() { database = builtin_database(); }

  RuleChoices rules;
  /// Unless it is null, it wins over what the file seems to be.
  const lang::Language* language = nullptr;
  /// The settings say how the file is built: they give it flags or a preamble.
  bool has_known_build = false;
  /// The value of `unknown-names`, where it is set.
  std::optional<bool> assume_unknown_names;
  /// How many of the file's configurations are checked.
  std::size_t max_configurations = 32;
  /// The project asks for no findings in this file.
  bool excluded = false;
  /// The file of findings that `lint` passes over; empty if there is none.
  std::string baseline;

  [[nodiscard]] const lang::Language& language_for(const fs::path& path, std::string_view text) const {
    return language != nullptr ? *language : language_of(path, text);
  }
};

/// What the command line or the editor gives. It wins over every file.
struct Overrides {
  Strings compiler_flags;
  Strings databases;
  std::string arch;
  /// The name of a preset.
  std::string device;
  /// Names of rules.
  Strings select;
  Strings ignore;
};

/// Finds each file's settings: `compile_commands.json` or `compile_flags.txt`, then the nearest `clptx.toml` over them,
/// then the overrides. Each `[[configuration]]`, compile command and captured build of a file is one of its
/// configurations, in that order. Files are read once, and again when they change. For one thread.
class SettingsLoader {
 public:
  /// Throws Error if an override is invalid.
  explicit SettingsLoader(Overrides overrides);
  ~SettingsLoader();

  /// The file's configuration of that name, or else its first. Throws Error, naming the file and line, if a settings
  /// file or a database is invalid.
  Settings for_file(const fs::path& source, const std::string& configuration = "");

  /// The names of the files directly in a folder that a captured build shows to be OpenCL C. Throws as for_file() does.
  Strings captured_files_in(const fs::path& folder);

  /// The database for commands that are about no file, as seen from the working folder.
  db::Database database();

  [[nodiscard]] const Overrides& overrides() const { return overrides_; }

 private:
  struct Caches;
  Overrides overrides_;
  std::unique_ptr<Caches> caches_;
};

/// The names of the configurations that are checked beside that of `settings`, within its limit.
Strings other_configurations(const Settings& settings);

/// A workspace whose files are configured as a loader with these overrides says.
std::shared_ptr<lang::Workspace> make_workspace(const Overrides& overrides);

}  // namespace clptx::project
