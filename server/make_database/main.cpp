// clptx-make-database SPECS OUTPUT: builds the database that clptx embeds. Any problem in the pages fails the build.

#include "docgen/import/library_builder.h"
#include "docgen/import/ptx_pages.h"
#include "languages/clang/overloads.h"
#include "model/database/file_format.h"

namespace clptx::make_database {
namespace {

int make_database(const fs::path& specs, const fs::path& output) {
  db::Problems problems;
  const db::Database nothing;
  importer::LibraryBuilder builder(nothing, problems);
  builder.add_source(lang::compiler::read_builtin_header());
  builder.add_pages(docbook::read_refentries(specs / "opencl", problems));
  builder.add_pages(docbook::read_refentries(specs / "rules", problems));
  db::Library library = std::move(builder).finish();
  importer::add_ptx_pages(specs / "ptx", library, problems);
  importer::add_cuda_pages(specs / "cuda", library, problems);
  importer::check_links(library, problems);
  for (const db::Problem& problem : problems) {
    fmt::print(stderr, "{}:{}: error: {}\n", problem.origin.file, problem.origin.line, problem.message);
  }
  if (!problems.empty()) return 1;

  // The program must not depend on where it was built.
  for (auto& [id, page] : library.pages) page.origin = {};
  for (auto& [name, symbol] : library.symbols) {
    for (db::Overload& overload : symbol.overloads) overload.origin = {};
  }
  write_file(output, encode_database(library));
  return 0;
}

}  // namespace
}  // namespace clptx::make_database

int main(int argc, char** argv) try {
  if (argc != 3) throw clptx::Error("usage: clptx-make-database SPECS OUTPUT");
  return clptx::make_database::make_database(argv[1], argv[2]);
} catch (const std::exception& error) {
  std::fprintf(stderr, "clptx-make-database: %s\n", error.what());
  return 2;
}
