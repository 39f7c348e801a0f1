#include "server/lint/targets.h"

#include <set>

#include "server/project/gitignore.h"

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
  Planner(project::SettingsLoader& loader, const PlanOptions& options) : loader_(loader), options_(options) {}

  void add_path(const fs::path& name) {
    std::error_code missing;
    const fs::file_status status = fs::status(name, missing);
    if (missing) {
      fail(fmt::format("cannot read {}: {}", name.string(), missing.message()));
    } else if (fs::is_directory(status)) {
      plan_.folders.push_back(fs::canonical(name));
      walk(tidy_name(name), plan_.folders.back(), project::IgnoredFiles::above(plan_.folders.back()));
    } else if (fs::is_regular_file(status) && options_.screens_named) {
      add_if_it_holds_code(tidy_name(name), options_.excludes_named,
                           captured_files_in(normal_path(name).parent_path()));
    } else if (fs::is_regular_file(status) || name == "/dev/stdin" || name.parent_path() == "/dev/fd") {
      add_file(tidy_name(name), options_.excludes_named);
    } else {
      fail(fmt::format("cannot read {}: it is not a regular file; '-' reads standard input", name.string()));
    }
  }

  void add_file(const fs::path& name, bool may_be_excluded, std::optional<std::string> text = {},
                const lang::Language* language = nullptr) try {
    const fs::path path = normal_path(name);
    if (planned_.contains(path)) return;
    project::Settings settings = loader_.for_file(path);
    if (settings.excluded && may_be_excluded) {
      leave_out(name, LeftOut::Reason::excluded);
      return;
    }
    planned_.insert(path);
    plan_.targets.push_back(
        {.name = name, .path = path, .settings = std::move(settings), .text = std::move(text), .language = language});
  } catch (const Error& error) {
    fail(error.what());
  }

  LintPlan take() && {
    std::erase_if(plan_.left_out, [&](const LeftOut& one) { return planned_.contains(normal_path(one.name)); });
    return std::move(plan_);
  }

 private:
  void add_if_it_holds_code(const fs::path& name, bool may_be_excluded, const Strings& captured) {
    if (project::is_kernel_file(name) || contains(captured, name.filename().native())) {
      add_file(name, may_be_excluded);
      return;
    }
    try {
      const lang::Language* language =
          project::is_host_file(name) ? project::language_of_host_file(name, read_file(name)) : nullptr;
      if (language == nullptr) {
        leave_out(name, LeftOut::Reason::no_code);
      } else {
        add_file(name, may_be_excluded, {}, language);
      }
    } catch (const Error&) {
      leave_out(name, LeftOut::Reason::unreadable);
    }
  }

  void leave_out(const fs::path& name, LeftOut::Reason reason) {
    if (left_out_.insert(name).second) plan_.left_out.push_back({name, reason});
  }

  /// `real` is the folder's path with no symbolic link.
  void walk(const fs::path& folder, const fs::path& real, const project::IgnoredFiles& outer) {
    const project::IgnoredFiles ignored = options_.reads_gitignore ? outer.inside(real) : project::IgnoredFiles();
    std::error_code error;
    std::set<fs::directory_entry> entries;
    for (fs::directory_iterator entry(folder, error); entry != fs::end(entry); entry.increment(error))
      entries.insert(*entry);
    if (error) fail(fmt::format("cannot read {}: {}", folder.string(), error.message()));
    const Strings captured = captured_files_in(folder);
    for (const fs::directory_entry& entry : entries) {
      const fs::path name = entry.path().lexically_normal();
      if (name.filename().native().starts_with('.')) continue;
      const bool is_folder = entry.is_directory(error);
      const bool is_kernel = project::is_kernel_file(name) || contains(captured, name.filename().native());
      if (!is_folder && !(entry.is_regular_file(error) && (is_kernel || project::is_host_file(name)))) continue;
      if (ignored.has(real / name.filename(), is_folder)) {
        leave_out(is_folder ? name / "" : name, LeftOut::Reason::ignored_by_git);
      } else if (entry.is_symlink(error) && (is_folder || !is_kernel)) {
        leave_out(is_folder ? name / "" : name, LeftOut::Reason::link);
      } else if (!is_folder) {
        add_if_it_holds_code(name, true, captured);
      } else if (!is_excluded_folder(name)) {
        walk(name, real / name.filename(), ignored);
      }
    }
  }

  /// An excluded folder is not entered, so a `clptx.toml` in it has no say.
  bool is_excluded_folder(const fs::path& folder) try {
    if (!loader_.for_file(folder).excluded) return false;
    leave_out(folder / "", LeftOut::Reason::excluded);
    return true;
  } catch (const Error&) {
    // The files that those settings apply to, if there are any, report the mistake.
    return false;
  }

  Strings captured_files_in(const fs::path& folder) try {
    return loader_.captured_files_in(folder);
  } catch (const Error&) {
    // As above.
    return {};
  }

  void fail(const std::string& message) { add_once(plan_.failures, message); }

  project::SettingsLoader& loader_;
  const PlanOptions& options_;
  LintPlan plan_;
  std::set<std::string> left_out_;
  std::set<std::string> planned_;
};

}  // namespace

LintPlan plan_files(const Strings& paths, project::SettingsLoader& loader, const PlanOptions& options) {
  Planner planner(loader, options);
  for (const std::string& path : paths) planner.add_path(path);
  return std::move(planner).take();
}

LintPlan plan_text(const std::string& name, std::string text, project::SettingsLoader& loader,
                   const PlanOptions& options) {
  Planner planner(loader, options);
  planner.add_file(name, options.excludes_named, std::move(text));
  return std::move(planner).take();
}

}  // namespace clptx::lint
