#include <unistd.h>

#include <ranges>

#include "device/capture/matching.h"
#include "server/cli/command.h"
#include "server/project/captured_builds.h"
#include "support/paths.h"

namespace clptx::cli {
namespace {

struct CaptureOptions {
  std::string output = capture::kBuildsFileName;
  bool append = false;
};

/// A mistake in the output's name must show before the program has run for an hour.
fs::path checked_output(const std::string& name) {
  const fs::path path = normal_path(name);
  std::error_code missing;
  const fs::path folder = fs::canonical(path.parent_path(), missing);
  if (missing || access(folder.c_str(), W_OK) != 0)
    throw Error("cannot write {}: {}", name,
                (missing ? missing : std::error_code(errno, std::generic_category())).message());
  if (fs::exists(path) && !fs::is_regular_file(path)) throw Error("cannot write {}: not a regular file", name);
  return folder / path.filename();
}

fs::path project_around(const fs::path& folder) {
  for (fs::path above = folder; above.has_relative_path(); above = above.parent_path()) {
    if (lang::is_project_root(above)) return above;
  }
  return project::folder_served_by(folder / capture::kBuildsFileName);
}

/// The project that the user is in, and the one that the output is for.
std::vector<fs::path> folders_to_search(const fs::path& output) {
  const fs::path here = project_around(fs::current_path());
  const fs::path there = output.filename() == capture::kBuildsFileName ? project_around(output.parent_path()) : here;
  if (is_within(here, there)) return {here};
  return is_within(there, here) ? std::vector{there} : std::vector{here, there};
}

std::string shortened(Strings items, std::string_view separator) {
  constexpr std::size_t kMostShown = 20;
  if (const std::size_t count = items.size(); count > kMostShown) {
    items.resize(kMostShown);
    items.push_back(fmt::format("and {} more", count - kMostShown));
  }
  return join(items, separator);
}

void report_builds(const std::vector<capture::Build>& builds, const fs::path& output, const std::string& shown) {
  std::map<fs::path, std::size_t> counts;
  std::size_t unmatched = 0;
  Strings kernels;
  for (const capture::Build& build : builds) {
    Strings files;
    for (const capture::Piece& piece : build.source) {
      for (const std::string& file : piece.files) add_once(files, file);
    }
    for (const std::string& file : files) ++counts[normal_path(output.parent_path() / file)];
    const Strings lost = capture::unmatched_kernels(build);
    for (const std::string& kernel : lost) add_once(kernels, kernel);
    unmatched += files.empty() || !lost.empty() ? 1 : 0;
  }
  Strings lines;
  for (const auto& [file, count] : counts)
    lines.push_back(
        fmt::format("{}: {}", file.lexically_proximate(fs::current_path()).string(), counted(count, "build")));
  report(fmt::format("captured {} of {} in {}{}", counted(builds.size(), "build"), counted(counts.size(), "file"),
                     shown, lines.empty() ? "" : "\n  " + shortened(lines, "\n  ")));
  if (unmatched > 0) {
    report(fmt::format("code in {} matched no file of the project{}", counted(unmatched, "build"),
                       kernels.empty() ? "" : ": " + shortened(kernels, ", ")));
  }
  const fs::path served = project::folder_served_by(output);
  const auto is_served = [&](const fs::path& file) { return is_within(served, file); };
  if (output.filename() != capture::kBuildsFileName || !std::ranges::all_of(std::views::keys(counts), is_served)) {
    report(
        fmt::format("clptx looks for {} in the folders above a kernel; to use this file elsewhere, list it under "
                    "'builds' in clptx.toml",
                    capture::kBuildsFileName));
  }
}

void save_builds(const capture::Recording& recording, std::vector<capture::Build> kept, const fs::path& output,
                 const std::string& shown) {
  if (recording.has_binaries)
    report("some programs were loaded as binaries, which have no source; if they came from a cache, empty it");
  capture::MatchedBuilds matched;
  if (!recording.builds.empty())
    matched = capture::match_builds(recording.builds, folders_to_search(output), output.parent_path());
  for (const std::string& omission : matched.omissions) report(omission);
  if (matched.builds.empty()) {
    report(fmt::format(
        "captured no builds, so {} is {}{}", shown, fs::exists(output) ? "unchanged" : "not written",
        recording.used_opencl ? "" : ": the program did not use OpenCL, or its OpenCL loader does not support layers"));
    return;
  }
  append(kept, matched.builds);
  capture::write_builds(output, std::move(kept));
  report_builds(matched.builds, output, shown);
}

Exit run_capture(const CaptureOptions& options, const Invocation& given) {
  if (given.trailing.empty() || !given.words.empty())
    throw Error("give the program to run after '--', as in: clptx capture -- ./app");
  const fs::path output = checked_output(options.output);
  std::vector<capture::Build> kept;
  if (options.append && fs::exists(output)) kept = capture::read_builds(output);
  const capture::Recording recording = capture::record_builds(given.trailing);
  try {
    save_builds(recording, std::move(kept), output, options.output);
  } catch (const std::exception& error) {
    if (recording.exit_status == 0) throw;
    report(error.what());
  }
  return static_cast<Exit>(recording.exit_status);
}

}  // namespace

Command capture_command() {
  const auto options = std::make_shared<CaptureOptions>();
  return {.name = "capture",
          .description = "Run a program, and record how it builds its OpenCL kernels",
          .footer =
              "The program follows '--', and its output and exit status pass through: clptx capture -- ./app input.png",
          .options = {{"-o,--output", &options->output, "The file to write", "FILE"},
                      {"--append", &options->append, "Keep the builds that the file already has"}},
          .takes_words = true,
          .run = [options](const Invocation& given) { return run_capture(*options, given); }};
}

}  // namespace clptx::cli
