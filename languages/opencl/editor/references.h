// Finding every use of a name takes a fresh run of Clang on each file that mentions it, so this runs off the main
// thread, on copies of the open texts.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "languages/opencl/editor/view.h"

namespace clptx::lang::opencl {

/// The files that a search covers.
struct Project {
  std::vector<fs::path> folders;
  std::vector<SourceText> open_files;
  project::Overrides overrides;
  /// The folder of a file that is outside the project. Its subfolders are not searched.
  fs::path neighbours;

  /// The open files, then the kernels and then the headers below the folders.
  [[nodiscard]] Strings paths() const;

  [[nodiscard]] std::string text_of(const std::string& path) const { return current_text(path, open_files); }
};

class NameSearch {
 public:
  NameSearch(const Project& project, compiler::Compiler& compiler, std::function<bool()> give_up)
      : project_(project), compiler_(compiler), give_up_(std::move(give_up)) {}

  /// `name` is one place where the name is written. For a builtin, the uses are its calls.
  std::vector<Use> references(const Location& name);

  /// Returns the places to change. Throws Error, saying why, if the new name is invalid, would change what some name
  /// means, or cannot reach every use.
  std::vector<Location> rename(const Location& name, const std::string& new_name);

 private:
  /// Calls `visit` on each unit that has the name, with the entities that are it. A builtin has none.
  using Visit =
      std::function<void(const Analysis&, const project::Settings&, const std::vector<std::uint32_t>& entities)>;
  void search(const Location& name, const Visit& visit);

  const Project& project_;
  compiler::Compiler& compiler_;
  std::function<bool()> give_up_;
};

}  // namespace clptx::lang::opencl
