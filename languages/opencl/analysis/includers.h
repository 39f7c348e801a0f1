// Many headers and pieces of kernels compile only after what their includer declares. This finds an includer for such a
// file, by the `#include` lines of the open files and of the sources in its folder and in the folders next to that.
#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "languages/open_files.h"
#include "languages/opencl/analysis/program.h"

namespace clptx::lang::opencl {

/// What the compiler reads ahead of an included file.
struct IncludeContext {
  /// That of the outermost includer.
  Configuration configuration;
  /// The includers from the outermost in, each cut off at the `#include` of the next.
  std::vector<SourceText> texts;
};

/// It looks through each folder once. Any thread may use it.
class Includers : public Workspace::Cache {
 public:
  /// An open includer is preferred, and then the nearest. Of its configurations, that with the request's name is.
  std::optional<IncludeContext> context_of(const ParseRequest& request, Workspace& workspace);

  /// The sources that seem to include a file and that nothing includes, in the order that context_of() tries them.
  std::vector<fs::path> candidates_for(const fs::path& included, Workspace& workspace);

  void forget(const fs::path& folder) override;

  /// From the name of a file, without its folder, to each source that may include it.
  using Mentions = std::multimap<std::string, fs::path>;

 private:
  struct Folder {
    std::vector<fs::path> children;
    std::vector<fs::path> sources;
    std::optional<Mentions> mentions;
  };

  Folder& listed(const fs::path& folder);
  const Mentions& mentions_in(const fs::path& folder);
  std::vector<fs::path> folders_near(const fs::path& folder);
  void read_open_files(OpenFiles::Texts texts);

  std::mutex mutex_;
  std::map<fs::path, Folder> folders_;
  OpenFiles::Texts open_texts_;
  Mentions open_mentions_;
};

}  // namespace clptx::lang::opencl
