// Describes the command line to man and to shells.

#include "docgen/render/roff.h"
#include "server/cli/shell_completion.h"

namespace clptx::cli {
namespace {

std::string spelled_out(const Option& option) {
  if (option.is_operand()) return option.names;
  const std::string value = option.choices.empty() ? option.value_name : join(option.choices, "|");
  return replace_all(option.names, ",", ", ") + (option.is_flag() ? "" : " " + value);
}

article::Article program_article(const std::vector<Command>& commands) {
  Blocks described;
  for (const Command& command : commands) {
    Block options{.kind = Block::Kind::terms};
    for (const Option& option : command.options)
      options.children.push_back(item({{.text = option.description + "."}}, {{.text = spelled_out(option)}}));
    append(described, {{.kind = Block::Kind::heading, .text = {{.text = "clptx " + command.name}}},
                       paragraph(command.description + ".")});
    if (!command.footer.empty()) described.push_back(code_block(command.footer));
    described.push_back(std::move(options));
  }
  return {.title = "clptx",
          .summary = std::string(kProgramSummary),
          .sections = {
              {.title = "Synopsis", .blocks = {code_block("clptx COMMAND [OPTION]... [-- COMPILER FLAG...]")}},
              {.title = "Commands", .blocks = std::move(described)},
              {.title = "Exit status", .blocks = {paragraph(std::string(kExitStatuses))}},
              {.title = "Files",
               .blocks = {paragraph("Settings come from the nearest clptx.toml, over those of compile_commands.json or "
                                    "compile_flags.txt. The manual is in share/doc/clptx/docs.")}},
              {.title = "See also",
               .blocks = {paragraph(fmt::format(
                   "Each builtin and instruction has a page in section {0}: man {0} fract.", render::kManSection))}}}};
}

}  // namespace

Command usage_command() {
  const auto format = std::make_shared<std::string>();
  return {.name = "usage",
          .description = "Print the man page of clptx, or a shell's completions",
          .options = {{"FORMAT", format.get(), "man, or a shell", "FORMAT", {"man", "bash", "zsh", "fish"}, true}},
          .run = [format](const Invocation&) {
            const std::vector<Command> commands = all_commands();
            if (*format == "man") print(render::render_roff(program_article(commands), "clptx", "1"));
            if (*format == "bash") print(bash_completion(commands));
            if (*format == "zsh") print(zsh_completion(commands));
            if (*format == "fish") print(fish_completion(commands));
            return Exit::fine;
          }};
}

}  // namespace clptx::cli
