// One analysis of one open document, which the main thread sets up and the lane runs.
#pragma once

#include <chrono>

#include "server/project/settings.h"
#include "support/dependencies.h"

namespace clptx::lsp {

/// Copies of a document for the lane alone. Each keeps its own last parse.
struct Twins {
  std::unique_ptr<lang::Document> shown;
  /// For the configurations that are not shown.
  std::map<std::string, std::unique_ptr<lang::Document>> others;
};

struct AnalysisJob {
  std::string uri;
  std::uint64_t revision = 0;
  std::shared_ptr<Twins> twins;
  SharedText text;
  project::Settings settings;
  std::string settings_fault;
  std::shared_ptr<lang::Workspace> workspace;
  /// Those of the document's last analysis.
  std::shared_ptr<const Dependencies> last_dependencies;

  std::chrono::system_clock::time_point started_at;
  /// Those of the settings, to which run() adds.
  Dependencies dependencies;
  /// Null if the job was given up.
  std::shared_ptr<const lang::Analysis> analysis;

  void run(const GiveUp& give_up);
};

}  // namespace clptx::lsp
