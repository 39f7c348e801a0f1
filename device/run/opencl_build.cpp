#include "device/run/opencl_build.h"

#include "languages/opencl/document.h"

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

/// Turns the flags of the project's settings back into those that a driver takes. A forced include becomes a line.
Strings project_options(const lang::CompileFlags& flags, db::Version version, std::string& source) {
  const Strings arguments = flags.arguments(version);
  Strings options;
  std::string forced;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string& flag = arguments[i];
    if (flag == "-I" || flag == "-isystem" || flag == "-iquote" || flag == "-idirafter") {
      options.push_back("-I" + arguments.at(++i));
    } else if (flag == "-include" || flag == "-imacros") {
      forced += fmt::format("#include \"{}\"\n", arguments.at(++i));
    } else if (flag.starts_with("-D") || (flag.starts_with("-cl-") && !flag.starts_with("-cl-ext"))) {
      options.push_back(flag);
    } else if (flag.starts_with("-std=cl") && flags.version()) {
      const std::string standard = flag.substr(std::string_view("-std=cl").size());
      options.push_back("-cl-std=CL" + replace_all(standard, "c++", "C++"));
    }
  }
  source.insert(0, forced);
  return options;
}

}  // namespace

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
                           const lang::opencl::Program& program, const lang::CompileFlags& flags,
                           const Strings& given) {
  Strings options = project_options(flags, program.version, source);
  for (const std::string& option : given) {
    if (!option.starts_with("-cl-") || !contains(options, option)) options.push_back(option);
  }
  // A driver may cache by the source alone, and so miss a change in an included file.
  for (std::uint32_t file = 1; file < program.unit.files.size(); ++file)
    source += fmt::format("\n// {:x}\n", std::hash<std::string>()(program.sources.lines(file).text()));
  if (program.needs_newer_version) options.push_back(newest_version_option(device));
  return driver.build(device, source, joined_build_options(options));
}

std::string joined_build_options(Strings options) {
  std::ranges::transform(options, options.begin(), quoted_option);
  return join(options, " ");
}

std::string newest_version_option(const Device& device) {
  return device.version.starts_with("OpenCL 2") ? "-cl-std=CL2.0" : "-cl-std=CL3.0";
}

}  // namespace clptx::run
