#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "languages/flags.h"
#include "model/database/database.h"
#include "server/project/builtin_database.h"
#include "server/project/language_choice.h"
#include "support/finding.h"
#include "support/platform/worker.h"
#include "support/sources.h"

namespace clptx::project {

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
struct Settings {
  lang::CompileFlags flags;
  db::Database database;
  /// The target of inline PTX, such as "sm_90"; empty if none is set.
  std::string arch;
  /// The toolkit's version of the PTX ISA, such as "9.2"; empty if none is set.
  std::string ptx_isa;
  /// For one run of Clang.
  std::chrono::milliseconds time_limit = platform::ProcessLimits().time_limit;
  RuleChoices rules;
  /// Text that the host program puts ahead of the source, as a file that `flags` include. No path means none.
  SourceText preamble;
  /// If set, it wins over language_of().
  std::optional<SourceLanguage> language;
  /// The project asks for no findings in this file.
  bool excluded = false;
  /// The file of findings that `lint` passes over; empty if there is none.
  std::string baseline;
  /// The absolute paths of the files that all this was read from.
  Strings inputs;
};

/// What the command line or the editor gives. It wins over every file.
struct Overrides {
  Strings compiler_flags;
  Strings databases;
  std::string arch;
  /// Names of rules.
  Strings select;
  Strings ignore;
};

/// Finds each file's settings: `compile_commands.json` or `compile_flags.txt`, then the nearest `clptx.toml` over them,
/// then the overrides. Files are read once, and again when they change. For one thread.
class SettingsLoader {
 public:
  /// Throws Error if an override is invalid.
  explicit SettingsLoader(Overrides overrides);
  ~SettingsLoader();

  /// Throws Error, naming the file and line, if a settings file or a database is invalid.
  Settings for_file(const fs::path& source);

  /// The database for commands that are about no file, as seen from the working folder.
  db::Database database();

  [[nodiscard]] const Overrides& overrides() const { return overrides_; }

 private:
  struct Caches;
  Overrides overrides_;
  std::unique_ptr<Caches> caches_;
};

/// Whether a file has one of the names that settings are looked for under.
bool is_settings_file(const fs::path& path);

/// Whether a folder has a `clptx.toml` or is the top of a Git checkout.
bool is_project_root(const fs::path& folder);

}  // namespace clptx::project
