#include "server/cli/command.h"

namespace clptx::cli {

project::Overrides Invocation::overrides(const Strings& databases) const {
  for (const std::string& flag : lang::CompileFlags().add(trailing, ".")) report("ignoring the compiler flag " + flag);
  return {.compiler_flags = trailing, .databases = databases};
}

Option format_option(std::string& format, Strings choices) {
  return {"--output-format", &format, "How to print the result", "FORMAT", std::move(choices)};
}

Option databases_option(Strings& databases) {
  return {"--db", &databases, "A database from 'clptx import' to lay over the built-in one", "FILE"};
}

std::vector<Command> all_commands() {
  std::vector<Command> commands{lint_command(), capture_command(), rule_command(), doc_command()};
  append(commands, device_commands());
  append(commands,
         {verify_command(), lsp_command(), import_command(), docgen_command(), doctor_command(), usage_command()});
  return commands;
}

}  // namespace clptx::cli
