#include "server/project/settings.h"

#include <span>

#include "server/project/captured_builds.h"
#include "server/project/compile_commands.h"
#include "server/project/configuration_names.h"
#include "server/project/devices.h"
#include "server/project/file_cache.h"
#include "server/project/names.h"
#include "server/project/project_file.h"
#include "server/project/rules.h"

extern "C" const char clptx_database_begin[], clptx_database_end[];

namespace clptx::project {
namespace {

constexpr std::array kProjectFiles{lang::kProjectFileName};
constexpr std::array kCommandFiles{"compile_commands.json", "compile_flags.txt", "build/compile_commands.json"};
constexpr std::array kBuildsFiles{capture::kBuildsFileName, "build/clptx-builds.json"};

/// A file of settings, and the source's path as that file knows it.
struct SettingsFile {
  fs::path file;
  fs::path source;
};

std::optional<SettingsFile> find_upward(const fs::path& source, std::span<const char* const> names) {
  for (fs::path folder = source; folder.has_relative_path();) {
    folder = folder.parent_path();
    for (const char* name : names) {
      if (look_for_file(folder / name)) return SettingsFile{.file = folder / name, .source = source};
    }
  }
  return std::nullopt;
}

/// A symbolic link that lies in no project takes the settings of its target.
std::optional<SettingsFile> find_settings_file(const fs::path& path, const fs::path& real,
                                               std::span<const char* const> names) {
  const auto found = find_upward(path, names);
  return found || real == path ? found : find_upward(real, names);
}

std::vector<fs::path> builds_files(const fs::path& path, const fs::path& real, const ProjectFile& project) {
  std::vector<fs::path> files;
  if (const auto nearest = find_settings_file(path, real, kBuildsFiles)) files.push_back(nearest->file);
  for (const fs::path& listed : project.builds) add_once(files, listed);
  return files;
}

bool any_matches(const std::vector<Glob>& globs, const fs::path& relative_path) {
  return std::ranges::any_of(globs, [&](const Glob& glob) { return glob.matches(relative_path); });
}

/// Where one configuration of a file comes from. At most one of the three sources is set.
struct Origin {
  std::string name;
  const ProjectSection* section = nullptr;
  const CompileCommands::Entry* command = nullptr;
  const CapturedBuilds* builds = nullptr;
  CapturedBuilds::Use use;
};

/// The top level and the overrides, or the configurations, that are for a source.
std::vector<const ProjectSection*> sections_for(const std::vector<ProjectSection>& sections,
                                                const SettingsFile& nearest) {
  const fs::path relative = nearest.source.lexically_relative(nearest.file.parent_path());
  std::vector<const ProjectSection*> found;
  for (const ProjectSection& section : sections) {
    if (section.paths.empty() || any_matches(section.paths, relative)) found.push_back(&section);
  }
  return found;
}

/// Gives the settings their names.
Origin choose_origin(const std::vector<Origin>& origins, const std::string& name, Settings& settings) {
  if (origins.empty()) return {};
  Strings names;
  for (const Origin& origin : origins) names.push_back(origin.name);
  settings.all_names = numbered_apart(std::move(names));
  const auto named = std::ranges::find(settings.all_names, name);
  const std::size_t chosen = named == settings.all_names.end() ? 0 : named - settings.all_names.begin();
  settings.name = settings.all_names[chosen];
  return origins[chosen];
}

/// To select a rule or to give it a severity turns it on again.
void lay_over(RuleChoices& choices, const RuleChoices& above) {
  if (above.selected) {
    choices.selected = above.selected;
    std::erase_if(choices.ignored, [&](const std::string& rule) { return contains(*above.selected, rule); });
  }
  for (const auto& [rule, severity] : above.severities) {
    choices.severities[rule] = severity;
    std::erase(choices.ignored, rule);
    if (choices.selected) add_once(*choices.selected, rule);
  }
  append(choices.ignored, above.ignored);
}

void include_preamble(const fs::path& project, const ProjectSection& chosen, const fs::path& source,
                      Settings& settings) {
  if (chosen.preamble) {
    settings.host_texts.push_back({.path = project, .text = *chosen.preamble});
    settings.flags.add({"-include", project}, "/");
  }
  for (const fs::path& file : chosen.preamble_files.value_or(std::vector<fs::path>())) {
    // A file of the preamble has only the earlier ones ahead of it.
    if (std::error_code unsaved; fs::equivalent(file, source, unsaved)) break;
    settings.flags.add({"-include", file}, "/");
    settings.inputs.push_back(file);
  }
}

}  // namespace

db::Database builtin_database() { return db::Database::embedded({clptx_database_begin, clptx_database_end}); }

struct SettingsLoader::Caches {
  FileCache<ProjectFile> projects;
  FileCache<CompileCommands> commands;
  FileCache<CapturedBuilds> builds;
  FileCache<db::Database> databases;

  void add_database(const fs::path& path, Settings& settings) {
    settings.database.add(databases.get(path, db::Database::open));
    settings.inputs.push_back(normal_path(path));
  }

  const ProjectFile& project_of(const std::optional<SettingsFile>& nearest) {
    static const ProjectFile none;
    return nearest ? projects.get(nearest->file, read_project_file) : none;
  }

  void apply_project(const ProjectFile& project, const SettingsFile& nearest, const Origin& origin,
                     Settings& settings) {
    const fs::path folder = project.path.parent_path();
    const fs::path relative = nearest.source.lexically_relative(folder);
    settings.inputs.push_back(project.path);
    settings.project_file = project.path;
    settings.excluded = any_matches(project.exclude, relative);
    settings.baseline = project.baseline;
    ProjectSection chosen;
    std::vector<const ProjectSection*> sections = sections_for(project.sections, nearest);
    if (origin.section != nullptr) sections.push_back(origin.section);
    for (const ProjectSection* next : sections) {
      const ProjectSection& section = *next;
      settings.flags.add(section.flags, folder);
      settings.has_known_build |= section.has_flags_key || section.preamble || section.preamble_files;
      if (section.assume_unknown_names) settings.assume_unknown_names = section.assume_unknown_names;
      for (const fs::path& database : section.databases) add_database(database, settings);
      settings.arch = section.arch.value_or(settings.arch);
      settings.ptx_isa = section.ptx_isa.value_or(settings.ptx_isa);
      settings.time_limit = section.time_limit.value_or(settings.time_limit);
      settings.max_configurations = section.max_configurations.value_or(settings.max_configurations);
      if (section.language) settings.language = section.language;
      if (section.preamble) chosen.preamble = section.preamble;
      if (section.preamble_files) chosen.preamble_files = section.preamble_files;
      lay_over(settings.rules, section.rules);
    }
    // A captured build has the real preamble.
    if (origin.builds == nullptr) include_preamble(project.path, chosen, nearest.source, settings);
  }

  void apply_overrides(const Overrides& overrides, Settings& settings) {
    if (!overrides.device.empty()) settings.flags.add(preset_flags(overrides.device), ".");
    settings.flags.add(overrides.compiler_flags, ".");
    settings.has_known_build |= !overrides.compiler_flags.empty();
    for (const std::string& database : overrides.databases) add_database(database, settings);
    if (!overrides.arch.empty()) settings.arch = overrides.arch;
    lay_over(settings.rules, {.selected = overrides.select.empty() ? std::nullopt : std::optional(overrides.select),
                              .ignored = overrides.ignore});
  }
};

SettingsLoader::SettingsLoader(Overrides overrides)
    : overrides_(std::move(overrides)), caches_(std::make_unique<Caches>()) {
  if (!overrides_.arch.empty()) overrides_.arch = checked_arch(overrides_.arch);
  for (const std::string& rule : overrides_.select) {
    if (const auto mistake = rule_name_mistake(rule)) throw Error("{}", *mistake);
  }
  std::ranges::for_each(overrides_.ignore, check_adjustable_rule);
  Settings trial;
  caches_->apply_overrides(overrides_, trial);
}

SettingsLoader::~SettingsLoader() = default;

Settings SettingsLoader::for_file(const fs::path& source, const std::string& configuration) {
  const fs::path path = normal_path(source);
  std::error_code unsaved;
  fs::path real = fs::canonical(path, unsaved);
  if (unsaved) real = path;

  Settings settings;
  std::vector<CompileCommands::Entry> commands;
  if (const auto found = find_settings_file(path, real, kCommandFiles)) {
    commands = caches_->commands.get(found->file, CompileCommands::read).entries_for(path, real);
    settings.inputs.push_back(found->file);
  }
  const auto nearest = find_settings_file(path, real, kProjectFiles);
  const ProjectFile& project = caches_->project_of(nearest);

  std::vector<Origin> origins;
  for (const ProjectSection* section : sections_for(project.configurations, nearest.value_or(SettingsFile())))
    origins.push_back({.name = section->name, .section = section});
  const bool has_common_flags = !commands.empty() && commands.front().name.empty();
  for (const CompileCommands::Entry& command : commands) {
    if (!has_common_flags) origins.push_back({.name = command.name, .command = &command});
  }
  for (const fs::path& file : builds_files(path, real, project)) {
    settings.inputs.push_back(file);
    const CapturedBuilds& builds = caches_->builds.get(file, CapturedBuilds::read);
    for (const CapturedBuilds::Use& use : builds.uses_of(real))
      origins.push_back({.name = use.name, .builds = &builds, .use = use});
  }
  // A driver has taken it for OpenCL C, whatever its name.
  if (!origins.empty() && origins.back().builds != nullptr && !is_kernel_file(path))
    settings.language = &language_in_editor(path, current_text(path), "opencl");
  const Origin origin = choose_origin(origins, configuration, settings);

  const auto apply_the_rest = [&](Settings& to) {
    if (nearest) caches_->apply_project(project, *nearest, origin, to);
    if (origin.builds != nullptr) origin.builds->apply(origin.use, real, to);
    caches_->apply_overrides(overrides_, to);
    to.assumes_unknown_names = to.assume_unknown_names.value_or(!to.has_known_build);
  };
  if (const CompileCommands::Entry* command = has_common_flags ? &commands.front() : origin.command) {
    settings.arch = command->arch;
    // A host compiler's flags do not reach the kernels in the strings that it compiles.
    if (!command->flags.version() && !has_extension(path, {".cl", ".ptx"})) {
      const auto of_strings = std::make_shared<Settings>(settings);
      apply_the_rest(*of_strings);
      settings.of_strings = of_strings;
    }
    settings.has_known_build = true;
    settings.flags = command->flags;
    settings.is_built_by_clang = command->is_clang;
  }
  apply_the_rest(settings);
  // The headers of a linked source lie beside its target.
  if (real != path && fs::is_symlink(path)) settings.flags.add({"-iquote", real.parent_path()}, "/");
  return settings;
}

Strings SettingsLoader::captured_files_in(const fs::path& folder) {
  std::error_code unreadable;
  const fs::path real_folder = fs::weakly_canonical(folder, unreadable);
  const fs::path path = normal_path(folder / "kernel.cl");
  const fs::path real = real_folder / path.filename();
  Strings names;
  for (const fs::path& file :
       builds_files(path, real, caches_->project_of(find_settings_file(path, real, kProjectFiles))))
    append(names, caches_->builds.get(file, CapturedBuilds::read).files_in(real_folder));
  return names;
}

db::Database SettingsLoader::database() {
  Settings settings;
  if (const auto project = find_upward(fs::current_path() / lang::kProjectFileName, kProjectFiles))
    caches_->apply_project(caches_->project_of(project), *project, {}, settings);
  caches_->apply_overrides(overrides_, settings);
  return settings.database;
}

std::shared_ptr<lang::Workspace> make_workspace(const Overrides& overrides) {
  const auto loader = std::make_shared<SettingsLoader>(overrides);
  return std::make_shared<lang::Workspace>(
      [loader](const fs::path& file, const std::string& name) { return loader->for_file(file, name); });
}

Strings other_configurations(const Settings& settings) {
  Strings names = settings.all_names;
  std::erase(names, settings.name);
  names.resize(std::min(names.size(), settings.max_configurations - 1));
  return names;
}

}  // namespace clptx::project
