#include "server/cli/command.h"

#include <set>

#include "docgen/import/library_builder.h"
#include "languages/clang/overloads.h"
#include "model/database/file_format.h"
#include "support/json.h"

namespace clptx::cli {
namespace {

struct ImportOptions {
  Strings docbook;
  Strings sources;
  std::string output;
  std::string format = "text";
  Strings compiler_flags;
};

struct Tally {
  std::size_t refentries = 0;
  std::size_t prototypes = 0;
  std::set<std::string> defined;
  std::set<std::string> declared;
  db::Problems problems;

  void count(const std::vector<db::SourceOverload>& overloads) {
    for (const db::SourceOverload& found : overloads) {
      (found.is_defined ? defined : declared).insert(db::overload_key(found.overload.signature));
    }
    std::erase_if(declared, [&](const std::string& key) { return defined.contains(key); });
  }
};

db::Library read_library(const ImportOptions& options, Tally& tally) {
  lang::CompileFlags flags;
  flags.add(options.compiler_flags, ".");
  const db::Database builtin = project::builtin_database();
  importer::LibraryBuilder builder(builtin, tally.problems);
  for (const std::string& source : options.sources) {
    const std::vector<db::SourceOverload> overloads = lang::compiler::read_source(source, flags, tally.problems);
    tally.count(overloads);
    builder.add_source(overloads);
  }
  // The last tree on the command line wins.
  for (const std::string& tree : Strings(options.docbook.rbegin(), options.docbook.rend())) {
    std::vector<docbook::Refentry> refentries = docbook::read_refentries(normal_path(tree), tally.problems);
    tally.refentries += refentries.size();
    for (const docbook::Refentry& refentry : refentries) tally.prototypes += refentry.prototypes.size();
    builder.add_pages(std::move(refentries));
  }
  return std::move(builder).finish();
}

std::string to_json(const Tally& tally) {
  Json problems = Json::array();
  for (const db::Problem& problem : tally.problems) {
    problems.push_back({{"file", problem.origin.file},
                        {"line", problem.origin.line},
                        {"kind", problem.is_disagreement ? "disagreement" : "error"},
                        {"message", problem.message}});
  }
  return dump_json({{"refentries", tally.refentries},
                    {"prototypes", tally.prototypes},
                    {"overloads", tally.defined.size()},
                    {"declarations", tally.declared.size()},
                    {"problems", problems}},
                   2);
}

std::string describe(const db::Problem& problem) {
  return printable(fmt::format("{}:{}: {}: {}", problem.origin.file, problem.origin.line,
                               problem.is_disagreement ? "note" : "error", problem.message));
}

Exit run_import(const ImportOptions& options) {
  if (options.docbook.empty() && options.sources.empty()) throw Error("nothing to import: give --docbook or --source");
  Tally tally;
  const db::Library library = read_library(options, tally);
  const bool is_empty = library.pages.empty() && library.symbols.empty();
  if (!is_empty) write_file(options.output, encode_database(library));

  if (options.format == "json") print(to_json(tally) + "\n");
  if (is_empty) {
    for (const db::Problem& problem : tally.problems) report(describe(problem));
    throw Error("found no page and no function, so {} was not written", options.output);
  }
  if (options.format == "text") {
    for (const db::Problem& problem : tally.problems) print(describe(problem) + "\n");
    print(fmt::format("Wrote {}: {} with {}, {} defined and {} declared, {}.\n", options.output,
                      counted(tally.refentries, "page"), counted(tally.prototypes, "prototype"),
                      counted(tally.defined.size(), "overload"), tally.declared.size(),
                      counted(tally.problems.size(), "problem")));
  }
  return std::ranges::all_of(tally.problems, &db::Problem::is_disagreement) ? Exit::fine : Exit::findings;
}

}  // namespace

Command import_command() {
  const auto options = std::make_shared<ImportOptions>();
  return {.name = "import",
          .description = "Make a database of your own pages and builtin sources",
          .footer = "Compiler flags for the sources follow '--'.",
          .options = {{"--docbook", &options->docbook, "A DocBook refentry, or a folder of them", "PATH"},
                      {"--source", &options->sources, "An OpenCL C source or header", "FILE"},
                      {"-o,--output", &options->output, "The database to write", "FILE", {}, true},
                      format_option(options->format, {"text", "json"})},
          .run = [options](const Invocation& given) {
            options->compiler_flags = given.overrides().compiler_flags;
            return run_import(*options);
          }};
}

}  // namespace clptx::cli
