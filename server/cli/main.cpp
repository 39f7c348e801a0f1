// Parses the command line and runs one command. Each command is in a file of its own.

#include <CLI/CLI.hpp>

#include "server/cli/command.h"
#include "support/version.h"

namespace clptx::cli {
namespace {

template <class Value>
void add_option(CLI::App& parser, const Option& option, Value& value) {
  CLI::Option& added = *parser.add_option(option.names, value, option.description);
  added.type_name(option.value_name)->required(option.is_required);
  if (!option.choices.empty()) added.check(CLI::IsMember(option.choices));
  if constexpr (std::is_same_v<Value, double>) added.check(CLI::Range(0.001, 1e6).description(""));
  if constexpr (std::is_same_v<Value, Strings>) {
    added.allow_extra_args(option.is_operand());
  } else if (value != Value()) {
    added.capture_default_str();
  }
}

void add_option(CLI::App& parser, const Option& option, bool& value) {
  parser.add_flag(option.names, value, option.description);
}

Strings words_of(const CLI::App& parser) {
  Strings words = parser.remaining();
  const auto option = std::ranges::find_if(words, [](const std::string& word) { return word.starts_with("--"); });
  if (option != words.end()) throw Error("{} has no option {}", parser.get_name(), *option);
  return words;
}

Exit run(const Strings& arguments) try {
  CLI::App app(fmt::format("A {}.", kProgramSummary), "clptx");
  app.set_version_flag("-V,--version", fmt::format("clptx {}", kVersion));
  app.footer(fmt::format("Exit status: {}", kExitStatuses));
  app.require_subcommand(0, 1);
  const std::vector<Command> commands = all_commands();
  for (const Command& command : commands) {
    CLI::App& parser = *app.add_subcommand(command.name, command.description);
    parser.allow_extras(command.takes_words);
    if (!command.footer.empty()) parser.footer(command.footer);
    for (const Option& option : command.options)
      std::visit([&](auto* value) { add_option(parser, option, *value); }, option.target);
  }

  const auto dashes = std::ranges::find(arguments, "--");
  try {
    app.parse(Strings(std::make_reverse_iterator(dashes), arguments.rend()));
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? Exit::fine : Exit::failure;
  }
  if (app.get_subcommands().empty()) throw Error("give a command\n\n{}", app.help());
  const CLI::App& parser = *app.get_subcommands().front();
  return std::ranges::find(commands, parser.get_name(), &Command::name)
      ->run(
          {.words = words_of(parser), .trailing = {dashes == arguments.end() ? dashes : dashes + 1, arguments.end()}});
} catch (const fs::filesystem_error&) {
  require_working_folder();
  throw;
}

}  // namespace
}  // namespace clptx::cli

int main(int argc, char** argv) try {
  return static_cast<int>(clptx::cli::run({argv + 1, argv + argc}));
} catch (const std::exception& error) {
  clptx::cli::report(error.what());
  return static_cast<int>(clptx::cli::Exit::failure);
}
