#include "server/project/cuda_command.h"

#include <map>
#include <set>

#include "model/forms/form.h"
#include "server/project/compile_commands.h"
#include "support/dependencies.h"
#include "support/encoding.h"

namespace clptx::project {
namespace {

/// An option that takes a value, after "=" or as the next word.
struct ValuedOption {
  std::string name;
  std::string value;
};

/// Moves `at` to the option's last word.
std::optional<ValuedOption> take_option(const Strings& arguments, std::size_t& at, const Strings& names) {
  const std::string& argument = arguments[at];
  const std::string name = argument.substr(0, argument.find('='));
  if (!contains(names, name)) return std::nullopt;
  if (name != argument) return ValuedOption{name, argument.substr(name.size() + 1)};
  return at + 1 < arguments.size() ? std::optional(ValuedOption{name, arguments[++at]}) : std::nullopt;
}

/// A launcher such as ccache may come first.
bool runs_program(const Strings& arguments, std::string_view program) {
  for (const std::string& word : arguments) {
    if (word.starts_with('-')) break;
    if (fs::path(word).filename().native().starts_with(program)) return true;
  }
  return false;
}

/// Puts the words of each `@FILE` and of nvcc's option files in their places. CMake keeps the include folders in such a
/// file. One that is missing, as before the first build, counts as empty.
void expand_option_files(const Strings& arguments, const fs::path& folder, std::size_t& files_left, Strings& all) {
  for (std::size_t at = 0; at < arguments.size(); ++at) {
    Strings files;
    if (const auto option = take_option(arguments, at, {"--options-file", "-optf"})) {
      files = split(option->value, ",");
    } else if (arguments[at].starts_with('@')) {
      files = {arguments[at].substr(1)};
    } else {
      all.push_back(arguments[at]);
    }
    for (const std::string& file : files) {
      if (!look_for_file(folder / file)) continue;
      if (files_left-- == 0) throw Error("the option file {} includes itself, or is one of too many", file);
      const std::string text = read_file(folder / file);
      if (contains(text, '\0')) throw Error("{} {}", file, kNotUtf8);
      expand_option_files(split_command_line(without_byte_order_mark(text)), folder, files_left, all);
    }
  }
}

/// nvcc has long names for these options, and takes lists. It hands the values of some others to its tools, and
/// the rest are dropped, since Clang has other meanings for them.
Strings in_clang_spelling(const Strings& arguments) {
  static const std::map<std::string, std::string> spellings{{"-D", "-D"},
                                                            {"--define-macro", "-D"},
                                                            {"-U", "-U"},
                                                            {"--undefine-macro", "-U"},
                                                            {"-I", "-I"},
                                                            {"--include-path", "-I"},
                                                            {"-isystem", "-isystem"},
                                                            {"--system-include", "-isystem"},
                                                            {"-include", "-include"},
                                                            {"--pre-include", "-include"}};
  static const Strings names = [] {
    Strings all =
        split("-Xptxas --ptxas-options -Xlinker --linker-options -Xnvlink --nvlink-options -Xcudafe -Xfatbin");
    for (const auto& [name, spelling] : spellings) all.push_back(name);
    return all;
  }();
  Strings spelled;
  for (std::size_t at = 0; at < arguments.size(); ++at) {
    std::optional<ValuedOption> option = take_option(arguments, at, names);
    if (const std::string start = arguments[at].substr(0, 2); !option && spellings.contains(start))
      option = {start, arguments[at].substr(2)};
    if (!option || !spellings.contains(option->name)) continue;
    // A comma in quotes or after a backslash is a part of the value.
    const bool is_list = option->value.find_first_of("\"\\") == std::string::npos;
    for (const std::string& value :
         is_list ? split(option->value, ",") : Strings{replace_all(option->value, "\\,", ",")})
      append(spelled, {spellings.at(option->name), value});
  }
  return spelled;
}

void add_targets(const std::string& name, std::set<forms::Target>& targets) {
  // The oldest that CUDA 13 compiles for, which is also its default.
  constexpr int kOldest = 75;
  const forms::FormTables& tables = forms::form_tables();
  for (const auto& [target, version] : tables.targets) {
    const bool is_in_all = target.suffix == 0 && target.number >= kOldest;
    const bool is_major = target.number == kOldest || target.number % 10 == 0;
    if (target == forms::Target::parse(name) || (is_in_all && (name == "all" || (name == "all-major" && is_major))))
      targets.insert(target);
  }
}

Strings targets_in(const Strings& arguments) {
  static const Strings options =
      split("-arch --gpu-architecture -gencode --generate-code --cuda-gpu-arch --offload-arch -march");
  std::set<forms::Target> targets;
  for (std::size_t at = 0; at < arguments.size(); ++at) {
    const auto option = take_option(arguments, at, options);
    if (!option) continue;
    const Strings words = split(option->value, "=,[]\"\\");
    const bool names_code = has_text(option->value, "arch=");
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (!names_code || (i > 0 && words[i - 1] == "arch")) add_targets(words[i], targets);
    }
  }
  Strings names;
  for (const forms::Target& target : targets) names.push_back(target.text());
  return names;
}

}  // namespace

CudaCommand CudaCommand::read(const Strings& arguments, const fs::path& folder) {
  CudaCommand command;
  std::size_t files_left = 100;
  expand_option_files(arguments, folder, files_left, command.arguments);
  command.targets = targets_in(command.arguments);
  if (runs_program(arguments, "nvcc")) {
    command.arguments = in_clang_spelling(command.arguments);
  } else {
    const auto is_for_clang = [](const std::string& word) { return word.starts_with("--cuda-gpu-arch"); };
    command.is_clang = runs_program(arguments, "clang") || std::ranges::any_of(command.arguments, is_for_clang);
  }
  return command;
}

}  // namespace clptx::project
