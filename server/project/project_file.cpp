#include "server/project/project_file.h"

#include <libxml/xmlstring.h>
#include <toml++/toml.h>

#include "server/project/compile_commands.h"
#include "server/project/configuration_names.h"
#include "server/project/devices.h"
#include "server/project/names.h"
#include "server/project/rules.h"
#include "support/dependencies.h"
#include "support/encoding.h"

namespace clptx::project {
namespace {

constexpr std::size_t kLargestProjectFile = std::size_t{1} << 20;

using Entry = std::pair<const toml::key*, const toml::node*>;

std::vector<Entry> entries_in_order(const toml::table& table) {
  std::vector<Entry> entries;
  for (const auto& [key, value] : table) entries.emplace_back(&key, &value);
  // A file of a later version may have other keys, and then the version is the mistake to name.
  std::ranges::stable_sort(entries, {}, [](const Entry& entry) {
    return entry.first->str() == "version" ? 0 : entry.first->source().begin.line;
  });
  return entries;
}

std::string string_of(const toml::node& value) {
  if (!value.is_string()) throw Error("expected a string in quotes");
  return value.value_or(std::string());
}

std::string one_of(const toml::node& value, const Strings& choices) {
  const std::string text = value.value_or(std::string());
  if (!contains(choices, text)) throw Error(R"(expected one of "{}")", join(choices, R"(", ")"));
  return text;
}

std::string standard_flag(const toml::node& value) {
  const auto number = value.is_number() ? value.value<double>() : std::nullopt;
  const std::string flag = "-cl-std=" + (number ? fmt::format("{:.1f}", *number) : string_of(value));
  lang::CompileFlags().add({flag}, "/");
  return flag;
}

std::chrono::milliseconds time_limit_of(const toml::node& value) {
  const double seconds = value.is_number() ? value.value_or(0.0) : 0;
  if (seconds > 0 && seconds <= 3600)
    return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
  throw Error("expected a number of seconds, up to 3600");
}

std::size_t max_configurations_of(const toml::node& value) {
  const std::int64_t count = value.value_exact<std::int64_t>().value_or(0);
  if (count < 1) throw Error("expected a whole number, 1 or more");
  return count;
}

std::string checked_rule(const std::string& name) {
  if (const auto mistake = rule_name_mistake(name)) throw Error("{}", *mistake);
  return name;
}

/// TOML must be UTF-8, but version 1 of this file may have lines that were saved as Latin-1.
std::string as_utf8(std::string_view text) {
  std::string result;
  for (const std::string_view line : split_lines(text)) {
    const std::vector<unsigned char> bytes(line.begin(), line.end());
    // Latin-1 is the first 256 code points.
    result += xmlCheckUTF8(BAD_CAST std::string(line).c_str()) != 0
                  ? line
                  : fs::path(std::u32string(bytes.begin(), bytes.end())).native();
    result += '\n';
  }
  return result;
}

class ProjectReader {
 public:
  ProjectReader(const fs::path& path, std::string text)
      : project_{.path = path}, folder_(path.parent_path()), lines_(std::move(text)) {}

  ProjectFile read() && {
    const toml::table table = parse();
    ProjectSection top;
    for_each_key(table, [&](const std::string& key, const toml::node& value) {
      if (!read_top_key(key, value) && !read_shared_key(key, value, top)) reject(key, {});
    });
    project_.sections.insert(project_.sections.begin(), std::move(top));
    return std::move(project_);
  }

 private:
  [[nodiscard]] toml::table parse() const {
    // The parser recurses once for each part of a dotted key.
    constexpr std::ptrdiff_t kMostDots = 10'000;
    const std::string& text = lines_.text();
    const std::string name = project_.path;
    if (contains(text, '\0')) throw Error("{} {}", name, kNotUtf8);
    if (std::ranges::count(text, '.') > kMostDots)
      throw Error("{} has more than the limit of {} dots", name, kMostDots);
    try {
      return toml::parse(as_utf8(text));
    } catch (const toml::parse_error& error) {
      const std::size_t line = error.source().begin.line;
      throw ProjectFileError(
          name, line, fmt::format("{}, in: {}", error.description(), trim(lines_.line(line - 1).substr(0, 100))));
    }
  }

  /// Gives an Error that `action` throws the line of `source` and the key.
  void at(const toml::source_region& source, const std::function<void()>& action) const {
    try {
      action();
    } catch (const ProjectFileError&) {
      throw;
    } catch (const Error& error) {
      throw ProjectFileError(project_.path, source.begin.line, fmt::format("'{}': {}", key_, error.what()));
    }
  }

  void for_each_key(const toml::table& table, const std::function<void(const std::string&, const toml::node&)>& read) {
    const std::string outer = key_;
    for (const Entry& entry : entries_in_order(table)) {
      key_ = entry.first->str();
      at(entry.first->source(), [&] { read(std::string(entry.first->str()), *entry.second); });
    }
    key_ = outer;
  }

  /// Reads an array of strings. One string stands for an array of one.
  template <class Make>
  [[nodiscard]] auto each(const toml::node& value, Make make) const {
    std::vector<decltype(make(""))> made;
    if (const toml::array* array = value.as_array()) {
      for (const toml::node& element : *array) at(element.source(), [&] { made.push_back(make(string_of(element))); });
    } else if (value.is_string()) {
      made.push_back(make(string_of(value)));
    } else {
      throw Error("expected an array of strings");
    }
    return made;
  }

  [[nodiscard]] std::vector<Glob> globs(const toml::node& value) const {
    return each(value, [](const std::string& pattern) { return Glob(pattern); });
  }

  [[nodiscard]] std::vector<fs::path> files(const toml::node& value) const {
    return each(value, [&](const std::string& name) {
      if (!look_for_file(folder_ / name)) throw Error("there is no regular file '{}'", name);
      return normal_path(folder_ / name);
    });
  }

  [[nodiscard]] Strings flags(const toml::node& value) const {
    Strings flags = value.is_string() ? split_command_line(string_of(value))
                                      : each(value, [](const std::string& flag) { return flag; });
    const Strings dropped = lang::CompileFlags().add(flags, folder_);
    if (!dropped.empty()) throw Error("'{}' is not a flag that affects parsing", dropped.front());
    return flags;
  }

  [[nodiscard]] std::string preamble(const toml::node& value) const {
    const std::string text = string_of(value);
    const toml::source_position start = value.source().begin;
    const std::string_view whole = lines_.text();
    const std::size_t mark = whole.size() - without_byte_order_mark(whole).size();
    std::size_t offset =
        lines_.offset({.line = start.line - 1, .column = start.column - (start.line == 1 && mark > 0 ? 0 : 1)},
                      ColumnUnit::characters);
    const bool has_lines = whole.substr(offset).starts_with("'''") || whole.substr(offset).starts_with(R"(""")");
    offset += has_lines ? 3 : 1;
    if (whole.substr(offset).starts_with('\r')) ++offset;
    if (whole.substr(offset).starts_with('\n')) ++offset;
    std::string blank(whole.substr(0, offset));
    std::replace_if(blank.begin() + static_cast<std::ptrdiff_t>(mark), blank.end(), std::not_fn(is_space), ' ');
    return blank + text + "\n";
  }

  void read_severities(const toml::node& value, RuleChoices& rules) {
    if (!value.is_table()) throw Error(R"(expected a table, as in {{ compile-warning = "error" }})");
    for_each_key(*value.as_table(), [&](const std::string& rule, const toml::node& severity) {
      check_adjustable_rule(rule);
      const std::string name = one_of(severity, {kSeverityNames.begin(), kSeverityNames.end()});
      rules.severities[rule] = severity_named(name);
    });
  }

  bool read_shared_key(const std::string& key, const toml::node& value, ProjectSection& section) {
    if (key == "flags") {
      append(section.flags, flags(value));
      section.has_flags_key = true;
    } else if (key == "unknown-names") {
      section.assume_unknown_names = one_of(value, {"assume", "error"}) == "assume";
    } else if (key == "std") {
      section.flags.push_back(standard_flag(value));
    } else if (key == "target") {
      section.flags.push_back(target_flag(string_of(value)));
    } else if (key == "device") {
      // The section's other keys adjust the device, wherever they stand.
      const Strings device = device_flags(value);
      section.flags.insert(section.flags.begin(), device.begin(), device.end());
    } else if (key == "extensions") {
      section.flags.push_back(extensions_flag(each(value, checked_extension)));
    } else if (key == "arch") {
      section.arch = checked_arch(string_of(value));
    } else if (key == "ptx-isa") {
      section.ptx_isa = checked_ptx_isa(string_of(value));
    } else if (key == "language") {
      section.language = language_named(one_of(value, language_names()));
    } else if (key == "databases") {
      section.databases = files(value);
    } else if (key == "preamble") {
      section.preamble = preamble(value);
    } else if (key == "preamble-files") {
      section.preamble_files = files(value);
    } else if (key == "time-limit") {
      section.time_limit = time_limit_of(value);
    } else if (key == "max-configurations") {
      section.max_configurations = max_configurations_of(value);
    } else if (key == "select") {
      section.rules.selected = each(value, checked_rule);
    } else if (key == "ignore") {
      section.rules.ignored = each(value, [](const std::string& rule) {
        check_adjustable_rule(rule);
        return rule;
      });
    } else if (key == "severity") {
      read_severities(value, section.rules);
    } else {
      return false;
    }
    return true;
  }

  bool read_top_key(const std::string& key, const toml::node& value) {
    if (key == "version") {
      if (value.value_exact<std::int64_t>() != kProjectFileFormat)
        throw Error("this clptx reads version {} of this file; OpenCL C's version goes in 'std'", kProjectFileFormat);
    } else if (key == "exclude") {
      project_.exclude = globs(value);
    } else if (key == "baseline") {
      project_.baseline = normal_path(folder_ / string_of(value));
    } else if (key == "override") {
      if (!value.is_array_of_tables()) throw Error("begin each override with [[override]]");
      for (const toml::node& table : *value.as_array()) at(table.source(), [&] { read_override(*table.as_table()); });
    } else if (key == "configuration") {
      read_configurations(value);
    } else if (key == "builds") {
      project_.builds = files(value);
    } else {
      return false;
    }
    return true;
  }

  void read_override(const toml::table& table) {
    ProjectSection section;
    for_each_key(table, [&](const std::string& key, const toml::node& value) {
      if (key == "paths") {
        section.paths = globs(value);
      } else if (!read_shared_key(key, value, section)) {
        reject(key, {"paths"});
      }
    });
    if (section.paths.empty()) throw Error("it needs 'paths', the patterns of the files that it is for");
    project_.sections.push_back(std::move(section));
  }

  void read_configuration(const toml::table& table, Strings& traits) {
    ProjectSection section;
    for_each_key(table, [&](const std::string& key, const toml::node& value) {
      if (key == "name") {
        section.name = trim(string_of(value));
        if (section.name.empty()) throw Error("expected a name");
      } else if (key == "paths") {
        section.paths = globs(value);
      } else if (key == "language" || key == "max-configurations") {
        throw Error("it is the same in all of a file's configurations, so it belongs at the top or in an [[override]]");
      } else if (!read_shared_key(key, value, section)) {
        reject(key, {"name", "paths"});
      } else if (value.is_string() || value.is_array()) {
        for (const std::string& text : each(value, [](const std::string& one) { return one; }))
          append(traits, split(text));
      }
    });
    project_.configurations.push_back(std::move(section));
  }

  void read_configurations(const toml::node& value) {
    if (!value.is_array_of_tables()) throw Error("begin each configuration with [[configuration]]");
    std::vector<Strings> traits;
    for (const toml::node& table : *value.as_array())
      at(table.source(), [&] { read_configuration(*table.as_table(), traits.emplace_back()); });
    const Strings names = names_by_difference(traits, lang::kProjectFileName);
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (project_.configurations[i].name.empty()) project_.configurations[i].name = names[i];
    }
  }

  /// `own_keys` are those of the table that the key is in, if it is in one.
  [[noreturn]] static void reject(const std::string& key, const Strings& own_keys) {
    const Strings top_only{"version", "exclude", "baseline", "builds", "override", "configuration"};
    if (contains(top_only, key)) throw Error("it belongs at the top of the file, ahead of every [table]");
    if (key == "paths") throw Error("it belongs in an [[override]] or a [[configuration]]");
    if (key == "name") throw Error("it belongs in a [[configuration]]");
    Strings keys{"flags",          "std",      "target",        "extensions", "arch",   "language",
                 "databases",      "preamble", "time-limit",    "select",     "ignore", "severity",
                 "preamble-files", "ptx-isa",  "unknown-names", "device"};
    keys.emplace_back("max-configurations");
    append(keys, own_keys.empty() ? top_only : own_keys);
    const std::string near = suggestion(key, keys);
    throw Error("no such key{}", near.empty() ? "; the keys are " + join_prose(keys, "and") : near);
  }

  ProjectFile project_;
  fs::path folder_;
  LineIndex lines_;
  /// The key that is being read.
  std::string key_;
};

}  // namespace

ProjectFile read_project_file(const fs::path& path) {
  return parse_project_file(path, read_file(path, kLargestProjectFile));
}

ProjectFile parse_project_file(const fs::path& path, std::string text) {
  return ProjectReader(path, std::move(text)).read();
}

}  // namespace clptx::project
