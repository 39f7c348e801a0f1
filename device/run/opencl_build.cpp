#include "device/run/opencl_build.h"

#include "languages/opencl/document.h"
#include "support/paths.h"

namespace clptx::run {
namespace {

/// A driver splits its options at spaces, as a shell does.
std::string quoted_option(const std::string& option) {
  if (!has_text(option, " ") || has_text(option, "\"")) return option;
  if (option.starts_with("-I")) {
    // Not every driver knows quotes, and the path from the working folder may need none.
    const std::string path = fs::proximate(trim(option.substr(2)));
    return has_text(path, " ") ? fmt::format("-I \"{}\"", path) : "-I" + path;
  }
  return option.starts_with('-') ? option : "\"" + option + "\"";
}

/// A driver reads only what is on disk, so the host's own text goes into the source.
std::string forced_include(const std::string& path, const lang::Configuration& configuration) {
  const auto given = std::ranges::find(configuration.host_texts, path, &SourceText::path);
  if (given == configuration.host_texts.end()) return fmt::format("#include \"{}\"\n", path);
  return fmt::format("#line 1 \"{}\"\n{}\n", replace_all(fs::path(path).filename().native(), "\"", ""),
                     without_byte_order_mark(given->text));
}

/// For a folder that is on no disk, and holds only headers that the host supplies, this makes a copy in `copies`.
std::string include_folder(const fs::path& folder, const lang::Configuration& configuration,
                           std::optional<TemporaryFolder>& copies) {
  if (std::error_code unreadable; fs::exists(folder, unreadable)) return folder;
  for (const SourceText& header : configuration.host_texts) {
    if (!is_within(folder, header.path)) continue;
    if (!copies) copies.emplace();
    copies->write(normal_path(header.path).lexically_relative(folder), header.text);
  }
  return copies ? copies->path() : folder;
}

/// Takes -DNAME, -DNAME=VALUE or -UNAME.
std::string macro_lines(std::string_view flag) {
  const std::string_view text = flag.substr(0, flag.find('\n')).substr(2);
  const std::size_t equals = text.find('=');
  std::string lines = fmt::format("#undef {}\n", text.substr(0, text.find_first_of("=(")));
  if (flag.starts_with("-U")) return lines;
  // The blank line ends a value that ends in a backslash.
  return fmt::format("{}#define {} {}\n\n", lines, text.substr(0, equals),
                     equals == std::string_view::npos ? "1" : text.substr(equals + 1));
}

/// OpenCL has no option for 1.0, which a device of that version takes anyway and 1.1 contains.
Strings standard_option(std::string_view standard, const Device& device) {
  if (standard == "1.0") return device.version.starts_with("OpenCL 1.0") ? Strings() : Strings{"-cl-std=CL1.1"};
  return {"-cl-std=CL" + replace_all(standard, "c++", "C++")};
}

/// Leaves out the options that CompileFlags has taken in, and that DriverInput spells anew.
Strings unread_options(const Strings& given) {
  static const Strings read{"-D", "-U", "-I", "-isystem", "-iquote", "-idirafter", "-include", "-imacros", "-cl-std="};
  Strings options;
  for (std::size_t i = 0; i < given.size(); ++i) {
    const auto name = std::ranges::find_if(read, [&](const std::string& start) { return given[i].starts_with(start); });
    if (name == read.end()) options.push_back(given[i]);
    if (name != read.end() && *name == given[i]) ++i;
  }
  return options;
}

}  // namespace

DriverInput::DriverInput(const lang::Configuration& configuration, const Strings& given, const Device& device) {
  const lang::CompileFlags& flags = configuration.flags;
  const Strings arguments = flags.arguments(db::Version::cl12);
  std::string forced;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string& flag = arguments[i];
    if (flag == "-I" || flag == "-isystem" || flag == "-iquote" || flag == "-idirafter") {
      options.push_back("-I" + include_folder(arguments.at(++i), configuration, copies));
    } else if (flag == "-include" || flag == "-imacros") {
      forced += forced_include(arguments.at(++i), configuration);
    } else if (flag.starts_with("-D") || flag.starts_with("-U")) {
      prelude += macro_lines(flag);
    } else if (flag.starts_with("-cl-") && !flag.starts_with("-cl-ext")) {
      add_once(options, flag);
    } else if (flag.starts_with("-std=cl") && flags.version()) {
      append(options, standard_option(flag.substr(std::string_view("-std=cl").size()), device));
    }
  }
  prelude += forced;
  // Clang's front end is not given this one.
  if (flags.has("-cl-denorms-are-zero")) options.emplace_back("-cl-denorms-are-zero");
  for (const std::string& option : unread_options(given)) {
    if (!option.starts_with("-cl-") || !contains(options, option)) options.push_back(option);
  }
}

std::string include_lines(const Strings& files) {
  std::string lines;
  for (const std::string& file : files) {
    const std::string path = normal_path(file);
    if (path.find_first_of("\"\n") != std::string::npos)
      throw Error("{}: OpenCL C cannot include a path with a quote or a line break in it", file);
    read_file(file);
    lines += fmt::format("#include \"{}\"\n", path);
  }
  return lines;
}

lang::Analysis analyse_generated(const std::string& source, const lang::Configuration& configuration,
                                 const GiveUp& give_up) {
  const auto document = lang::opencl::language().open(normal_path("<clptx>.cl"), share_text(source));
  return lang::opencl::check(
      *document,
      {document->path(), document->text(), configuration, lang::compiler::Detail::all_names, {.give_up = give_up}});
}

DeviceProgram build_opencl(Driver& driver, const Device& device, std::string source,
                           const lang::opencl::Program& program, const lang::Configuration& configuration,
                           const Strings& given) {
  DriverInput input(configuration, given, device);
  // A driver may cache by the source alone, and so miss a change in an included file.
  for (std::uint32_t file = 1; file < program.unit.files.size(); ++file)
    source += fmt::format("\n// {:x}\n", std::hash<std::string>()(program.sources.lines(file).text()));
  if (program.needs_newer_version) input.options.push_back(newest_version_option(device));
  return driver.build(device, input.prelude + source, joined_build_options(input.options));
}

std::string joined_build_options(Strings options) {
  std::ranges::transform(options, options.begin(), quoted_option);
  return join(options, " ");
}

std::string newest_version_option(const Device& device) {
  return device.version.starts_with("OpenCL 2") ? "-cl-std=CL2.0" : "-cl-std=CL3.0";
}

}  // namespace clptx::run
