#include "server/lint/targets.h"

#include <set>

namespace clptx::lint {
namespace {

/// After a symbolic link, ".." is not the folder that it seems, and then the path is resolved.
fs::path tidy_name(const fs::path& name) {
  fs::path normal = name.lexically_normal();
  std::error_code missing;
  if (!contains(name, "..") || !fs::exists(name, missing) || fs::equivalent(name, normal, missing)) return normal;
  return name.is_absolute() ? fs::canonical(name) : fs::proximate(name);
}

class Planner {
 public:
  explicit Planner(project::SettingsLoader& loader) : loader_(loader) {}

  void add_path(const fs::path& name, bool excludes_named) {
    std::error_code missing;
    const fs::file_status status = fs::status(name, missing);
    if (missing) {
      fail(fmt::format("cannot read {}: {}", name.string(), missing.message()));
    } else if (fs::is_directory(status)) {
      plan_.folders.push_back(fs::canonical(name));
      walk(tidy_name(name));
    } else if (fs::is_regular_file(status) || name == "/dev/stdin" || name.parent_path() == "/dev/fd") {
      add_file(tidy_name(name), excludes_named);
    } else {
      fail(fmt::format("cannot read {}: it is not a regular file; '-' reads standard input", name.string()));
    }
  }

  void add_file(const fs::path& name, bool may_be_excluded, std::optional<std::string> text = {}) try {
    const fs::path path = normal_path(name);
    if (planned_.contains(path)) return;
    project::Settings settings = loader_.for_file(path);
    if (settings.excluded && may_be_excluded) {
      ++plan_.excluded;
      return;
    }
    planned_.insert(path);
    plan_.targets.push_back({.name = name, .path = path, .settings = std::move(settings), .text = std::move(text)});
  } catch (const Error& error) {
    fail(error.what());
  }

  LintPlan take() && { return std::move(plan_); }

 private:
  void walk(const fs::path& folder) {
    std::error_code error;
    std::set<fs::directory_entry> entries;
    for (fs::directory_iterator entry(folder, error); entry != fs::end(entry); entry.increment(error))
      entries.insert(*entry);
    if (error) fail(fmt::format("cannot read {}: {}", folder.string(), error.message()));
    for (const fs::directory_entry& entry : entries) {
      const fs::path name = entry.path().lexically_normal();
      if (name.filename().native().starts_with('.')) continue;
      if (entry.is_directory(error) && !entry.is_symlink(error)) {
        if (!is_excluded_folder(name)) walk(name);
      } else if (project::is_kernel_file(name) && entry.is_regular_file(error)) {
        add_file(name, true);
      }
    }
  }

  /// An excluded folder is not entered, so a `clptx.toml` in it has no say.
  bool is_excluded_folder(const fs::path& folder) try {
    if (!loader_.for_file(folder).excluded) return false;
    ++plan_.excluded;
    return true;
  } catch (const Error&) {
    // The files that those settings apply to, if there are any, report the mistake.
    return false;
  }

  void fail(const std::string& message) { add_once(plan_.failures, message); }

  project::SettingsLoader& loader_;
  LintPlan plan_;
  std::set<std::string> planned_;
};

}  // namespace

LintPlan plan_files(const Strings& paths, project::SettingsLoader& loader, bool excludes_named) {
  Planner planner(loader);
  for (const std::string& path : paths) planner.add_path(path, excludes_named);
  return std::move(planner).take();
}

LintPlan plan_text(const std::string& name, std::string text, project::SettingsLoader& loader, bool excludes_named) {
  Planner planner(loader);
  planner.add_file(name, excludes_named, std::move(text));
  return std::move(planner).take();
}

}  // namespace clptx::lint
