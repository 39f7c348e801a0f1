#include "server/cli/command.h"

#include "docgen/render/site.h"

namespace clptx::cli {
namespace {

struct DocgenOptions {
  std::string format;
  std::string folder;
  Strings databases;
};

void make_output_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw Error("cannot make the folder {}: {}", folder.string(), error.message());
}

Exit run_docgen(const DocgenOptions& options, const db::Database& database) {
  make_output_folder(options.folder);
  const std::vector<render::GeneratedFile> files =
      options.format == "man" ? render::man_pages(database) : render::html_site(database);
  for (const render::GeneratedFile& file : files) {
    const fs::path path = options.folder / file.path;
    make_output_folder(path.parent_path());
    write_file(path, file.text);
  }
  report(fmt::format("wrote {} to {}", counted(files.size(), "file"), options.folder));
  return Exit::fine;
}

}  // namespace

Command docgen_command() {
  const auto options = std::make_shared<DocgenOptions>();
  return {.name = "docgen",
          .description = "Write the reference as man pages or as a static site",
          .options = {{"--format", &options->format, "What to write", "FORMAT", {"man", "html"}, true},
                      {"-o,--output", &options->folder, "The folder to write to", "DIR", {}, true},
                      databases_option(options->databases)},
          .run = [options](const Invocation&) {
            return run_docgen(*options, project::SettingsLoader({.databases = options->databases}).database());
          }};
}

}  // namespace clptx::cli
