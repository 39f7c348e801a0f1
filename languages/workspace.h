#pragma once

#include <map>
#include <mutex>
#include <typeindex>

#include "languages/configuration.h"

namespace clptx::lang {

inline constexpr const char* kProjectFileName = "clptx.toml";

/// Whether a folder has a `clptx.toml` or is the top of a Git checkout.
bool is_project_root(const fs::path& folder);

/// The top of the checkout that holds a folder. Failing that: the folder of its `clptx.toml`, the working folder if it
/// is inside that, or the folder itself.
fs::path project_root(const fs::path& folder);

/// What the checks of a project's files share: the configuration of any file, and what a language has learnt from one
/// file that saves work on another. Any thread may use it.
class Workspace {
 public:
  struct Cache {
    virtual ~Cache() = default;
    /// Files in the folder have changed.
    virtual void forget(const fs::path& /*folder*/) {}
  };

  /// It does the work of configuration_of(), for one thread at a time.
  using Configure = std::function<Configuration(const fs::path& file, const std::string& name)>;
  explicit Workspace(Configure configure) : configure_(std::move(configure)) {}

  /// The file's configuration of that name, or else its first. Throws Error if the file's settings are invalid.
  Configuration configuration_of(const fs::path& file, const std::string& name = "");
  /// Every one, however many there are.
  std::vector<Configuration> configurations_of(const fs::path& file);
  void forget(const fs::path& folder);

  /// The one cache of this type, made on first use.
  template <std::derived_from<Cache> Kind>
  Kind& cache() {
    const std::scoped_lock lock(caches_mutex_);
    std::unique_ptr<Cache>& kept = caches_[typeid(Kind)];
    if (!kept) kept = std::make_unique<Kind>();
    return static_cast<Kind&>(*kept);
  }

 private:
  std::mutex configure_mutex_;
  Configure configure_;
  std::mutex caches_mutex_;
  std::map<std::type_index, std::unique_ptr<Cache>> caches_;
};

/// The files that a search for a name covers.
struct SearchScope {
  std::vector<fs::path> folders;
  /// The folder of a file that is outside the project. Its subfolders are not searched.
  fs::path neighbours;
  std::vector<SourceText> open_files;
  std::shared_ptr<Workspace> workspace;

  /// The open files, then the others with any of these extensions, those with the first one first.
  [[nodiscard]] Strings paths(const Strings& extensions) const;
  [[nodiscard]] std::string text_of(const std::string& path) const { return current_text(path, open_files); }
};

}  // namespace clptx::lang
