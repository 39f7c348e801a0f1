#include "server/cli/shell_completion.h"

#include "server/project/rules.h"

namespace clptx::cli {
namespace {

std::string shell_quoted(std::string_view text) { return "'" + replace_all(text, "'", R"('\'')") + "'"; }

/// The words that an option takes, if they are few.
std::string values_of(const Option& option) {
  Strings values = option.choices;
  if (option.value_name == "RULE") {
    for (const auto* rule : project::all_rules()) values.emplace_back(rule->name);
  }
  return join(values, " ");
}

bool takes_path(const Option& option) { return contains(Strings{"FILE", "DIR", "PATH"}, option.value_name); }

}  // namespace

std::string bash_completion(const std::vector<Command>& commands) {
  Strings names{"--help", "--version"};
  std::string cases;
  for (const Command& command : commands) {
    names.push_back(command.name);
    Strings flags{"--help"};
    std::string operands;
    for (const Option& option : command.options) {
      if (option.is_operand()) {
        operands = values_of(option);
        continue;
      }
      for (const std::string& name : split(option.names, ",")) {
        flags.push_back(name);
        if (!option.is_flag())
          cases += fmt::format("    '{} {} '*) words='{}' ;;\n", command.name, name, values_of(option));
      }
    }
    cases += fmt::format("    '{0} '*' -'*) words='{1}' ;;\n    '{0} '*) words='{2}' ;;\n", command.name,
                         join(flags, " "), operands);
  }
  return fmt::format(R"(_clptx() {{
  local words=
  case "${{COMP_WORDS[1]}} $3 $2" in
{}  esac
  ((COMP_CWORD > 1)) || words='{}'
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _clptx clptx
)",
                     cases, join(names, " "));
}

std::string zsh_completion(const std::vector<Command>& commands) {
  Strings described;
  std::string cases;
  for (const Command& command : commands) {
    described.push_back(shell_quoted(command.name + ":" + command.description));
    cases += fmt::format("  {}) _arguments -S", command.name);
    for (const Option& option : command.options) {
      const std::string values = values_of(option);
      const std::string listed = values.empty() ? " " : "(" + values + ")";
      const std::string value = option.is_flag() ? ""
                                                 : fmt::format(":{}:{}", replace_all(option.value_name, ":", "\\:"),
                                                               takes_path(option) ? "_files" : listed);
      const std::string help = "[" + replace_all(option.description, "]", "\\]") + "]";
      for (const std::string& name : split(option.names, ","))
        cases += " \\\n    " + shell_quoted("*" + (option.is_operand() ? "" : name + help) + value);
    }
    cases += " ;;\n";
  }
  return fmt::format(R"(#compdef clptx
if ((CURRENT == 2)); then
  local -a names=(
    {})
  _describe command names
  return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                     join(described, "\n    "), cases);
}

std::string fish_completion(const std::vector<Command>& commands) {
  std::string script;
  for (const Command& command : commands) {
    script += fmt::format("complete -c clptx -n __fish_use_subcommand -f -a {} -d {}\n", command.name,
                          shell_quoted(command.description));
    for (const Option& option : command.options) {
      script += fmt::format("complete -c clptx -n '__fish_seen_subcommand_from {}'", command.name);
      for (const std::string& name : option.is_operand() ? Strings() : split(option.names, ","))
        script += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
      if (!option.is_flag() && !option.is_operand()) script += " -r";
      if (!option.is_flag()) script += takes_path(option) ? " -F" : " -f -a " + shell_quoted(values_of(option));
      script += " -d " + shell_quoted(option.description) + "\n";
    }
  }
  return script;
}

}  // namespace clptx::cli
