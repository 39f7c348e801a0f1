// A command as data, so that one description feeds the parser, the help, the man page and shell completions.
#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "server/cli/console.h"
#include "server/project/settings.h"

namespace clptx::cli {

inline constexpr std::string_view kProgramSummary =
    "language server, linter, reference and verifier for OpenCL C and PTX";
inline constexpr std::string_view kExitStatuses =
    "0 fine; 1 findings, a failed check or an unknown name; 2 the job could not be done.";

struct Option {
  /// "-j,--jobs", or "PATH" for an operand.
  std::string names;
  /// It must live as long as the command. A bool makes a flag.
  std::variant<bool*, std::string*, Strings*, unsigned*, double*> target;
  std::string description;
  /// "FILE", "DIR", "PATH" or another word for the value.
  std::string value_name;
  Strings choices;
  bool is_required = false;

  [[nodiscard]] bool is_flag() const { return std::holds_alternative<bool*>(target); }
  [[nodiscard]] bool is_operand() const { return !names.starts_with('-'); }
};

struct Invocation {
  /// The words that no option claims, for a command that takes them.
  Strings words;
  /// What follows "--".
  Strings trailing;

  /// Takes what follows "--" as compiler flags, and reports those that are ignored.
  [[nodiscard]] project::Overrides overrides(const Strings& databases = {}) const;
};

struct Command {
  std::string name;
  std::string description;
  std::string footer;
  std::vector<Option> options;
  /// Its operands may begin with a hyphen, as an expression may, so it takes them as Invocation::words.
  bool takes_words = false;
  std::function<Exit(const Invocation&)> run;
};

Option format_option(std::string& format, Strings choices);
Option databases_option(Strings& databases);

Command capture_command();
Command doc_command();
Command docgen_command();
Command doctor_command();
Command import_command();
Command lint_command();
Command lsp_command();
Command rule_command();
Command usage_command();
Command verify_command();
std::vector<Command> device_commands();

/// Every command, in the order of the help.
std::vector<Command> all_commands();

}  // namespace clptx::cli
