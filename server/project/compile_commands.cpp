#include "server/project/compile_commands.h"

#include "server/project/configuration_names.h"
#include "server/project/cuda_command.h"
#include "support/encoding.h"
#include "support/json.h"

namespace clptx::project {
namespace {

/// Paths are shown from `folder`, so that they are the same in every checkout.
Strings entry_traits(const CompileCommands::Entry& entry, const fs::path& folder) {
  Strings traits;
  for (const std::string& flag : entry.flags.arguments(db::Version::cl12)) {
    if (flag.starts_with('/')) {
      traits.back() += " " + fs::path(flag).lexically_proximate(folder).string();
    } else if (!flag.starts_with("-std=") || entry.flags.version()) {
      traits.push_back(flag);
    }
  }
  if (!entry.arch.empty()) traits.push_back(entry.arch);
  return traits;
}

std::string file_label(const Json& entry) {
  return entry.contains("file") && entry["file"].is_string() ? ", for " + entry["file"].get<std::string>() : "";
}

}  // namespace

Strings split_command_line(std::string_view line) {
  Strings words;
  bool in_word = false;
  char quote = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char c = line[i];
    if (quote == 0 && is_space(c)) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) words.emplace_back();
    const bool escapes =
        c == '\\' && i + 1 < line.size() && (quote == 0 || (quote == '"' && has_text("\"\\$`", line.substr(i + 1, 1))));
    if (escapes) {
      words.back() += line[++i];
    } else if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
      quote = quote == 0 ? c : '\0';
    } else {
      words.back() += c;
    }
  }
  return words;
}

CompileCommands CompileCommands::read(const fs::path& path) {
  constexpr std::size_t kLargest = std::size_t{512} << 20;
  const std::string text = read_file(path, kLargest);
  CompileCommands result;
  result.path_ = path;
  if (contains(text, '\0')) throw Error("{} {}", path.string(), kNotUtf8);
  if (path.extension() != ".json") {
    result.commands_[""].emplace_back(split(without_byte_order_mark(text), "\r\n"), path.parent_path());
    return result;
  }
  std::string entry_name;
  try {
    const Json entries = Json::parse(text);
    if (!entries.is_array()) throw Error("{}: expected an array of commands", path.string());
    for (std::size_t number = 1; const Json& entry : entries) {
      entry_name = fmt::format("entry {}{}: ", number++, file_label(entry));
      const fs::path folder = path.parent_path() / entry.at("directory").get<std::string>();
      const Strings arguments = entry.contains("arguments")
                                    ? entry["arguments"].get<Strings>()
                                    : split_command_line(entry.at("command").get<std::string>());
      const fs::path file = normal_path(folder / entry.at("file").get<std::string>());
      result.commands_[file].emplace_back(arguments, folder);
      // A build that was set up through a symbolic link lists its files by that link.
      std::error_code missing;
      if (const fs::path real = fs::canonical(file, missing); !missing && real != file)
        result.commands_[real].emplace_back(arguments, folder);
    }
  } catch (const Json::exception& error) {
    throw Error("{}: {}{}", path.string(), entry_name, describe_json_error(error));
  }
  return result;
}

std::vector<CompileCommands::Entry> CompileCommands::entries_for(const fs::path& source, const fs::path& real) const
    try {
  const bool is_for_all = commands_.contains("");
  auto found = commands_.find(is_for_all ? fs::path() : source);
  if (found == commands_.end()) found = commands_.find(real);
  if (found == commands_.end()) return {};
  std::vector<Entry> entries;
  std::vector<Strings> traits;
  for (const Command& command : found->second) {
    const CudaCommand cuda = CudaCommand::read(command.arguments, command.folder);
    Entry entry{.is_clang = cuda.is_clang};
    entry.flags.add(cuda.arguments, command.folder);
    for (const std::string& target : cuda.targets.empty() ? Strings{""} : cuda.targets) {
      entry.arch = target;
      Strings own = entry_traits(entry, path_.parent_path());
      if (contains(traits, own)) continue;
      traits.push_back(std::move(own));
      entries.push_back(entry);
    }
  }
  const Strings names = names_by_difference(traits, is_for_all ? "" : path_.filename());
  for (std::size_t i = 0; i < entries.size(); ++i) entries[i].name = names[i];
  return entries;
} catch (const Error& error) {
  throw Error("{}: {}", path_.string(), error.what());
}

}  // namespace clptx::project
