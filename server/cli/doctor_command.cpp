// Shows what clptx finds, and how to mend what is missing.

#include "device/driver/driver.h"
#include "languages/opencl/document.h"
#include "server/cli/command.h"
#include "server/project/analyse.h"
#include "support/platform/system.h"
#include "support/version.h"

namespace clptx::cli {
namespace {

struct DoctorOptions {
  std::string file;
  Strings databases;
};

class DoctorReport {
 public:
  static void show(std::string_view label, std::string_view text) {
    constexpr std::size_t kLabelWidth = 11;
    print(fmt::format("  {:<{}} {}\n", label, kLabelWidth - 1,
                      replace_all(printable(text), "\n", "\n" + std::string(kLabelWidth + 2, ' '))));
  }

  /// What `check` throws is a problem, and the report goes on.
  void section(std::string_view title, const std::function<void()>& check) {
    print(fmt::format("{}\n", printable(title)));
    try {
      check();
    } catch (const Error& error) {
      show("PROBLEM", error.what());
      ++problems_;
    }
    print("\n");
  }

  [[nodiscard]] Exit conclude() const {
    print(problems_ == 0 ? "No problems.\n" : counted(problems_, "problem") + ".\n");
    return problems_ == 0 ? Exit::fine : Exit::findings;
  }

 private:
  std::size_t problems_ = 0;
};

void check_installation() {
  const db::Database database = project::builtin_database();
  DoctorReport::show("programs", platform::program_folder().string());
  DoctorReport::show("reference", fmt::format("{}, {}", counted(database.index().size(), "name"),
                                              counted(database.pages().size(), "page")));
  const fs::path site = platform::shared_data_folder() / "html";
  DoctorReport::show("site", fs::exists(site)
                                 ? (site / "index.html").string()
                                 : "none, so diagnostics have no links; write it with: clptx docgen --format html -o " +
                                       site.string());
  const auto sample = lang::opencl::language().open("/trial.cl", share_text("float f(float x) { return sin(x); }"));
  const lang::Analysis trial = project::analyse(*sample, {});
  if (!trial.findings.empty())
    throw Error("{}\nclptx-clang and clptx-driver must be beside clptx; install it again",
                trial.findings.front().message);
  DoctorReport::show("Clang", "works");
}

/// Shows what Clang is given, without the long list of extensions that are on by default.
std::string shown_flags(const project::Settings& settings, db::Version version) {
  constexpr std::size_t kLongest = 70;
  Strings flags = settings.flags.arguments(version);
  for (std::string& flag : flags) {
    if (flag.starts_with("-cl-ext=") && flag.size() > kLongest)
      flag = flag.substr(0, flag.rfind(',', kLongest)) + ",...";
  }
  return join(flags, " ");
}

void check_settings(const std::string& file, const project::Overrides& overrides) {
  const fs::path path = normal_path(file.empty() ? "kernel.cl" : file);
  const project::Settings settings = project::SettingsLoader(overrides).for_file(path);
  DoctorReport::show("read from",
                     settings.inputs.empty()
                         ? "nothing: no clptx.toml, compile_commands.json or compile_flags.txt is here or above"
                         : join(settings.inputs, "\n"));
  if (settings.all_names.size() > 1) {
    DoctorReport::show("built as", join(settings.all_names, "\n"));
    DoctorReport::show("shown for", settings.name);
  }
  if (!settings.arch.empty()) DoctorReport::show("arch", settings.arch);
  if (!settings.ptx_isa.empty()) DoctorReport::show("PTX ISA", settings.ptx_isa);
  if (settings.rules.selected) DoctorReport::show("only", join(*settings.rules.selected, " "));
  if (!settings.rules.ignored.empty()) DoctorReport::show("ignored", join(settings.rules.ignored, " "));
  if (file.empty()) {
    DoctorReport::show("flags", shown_flags(settings, db::Version::cl12));
    return;
  }
  const std::string text = read_file(path);
  const lang::Language& language = settings.language_for(path, text);
  DoctorReport::show("language", language.name);
  if (settings.excluded) DoctorReport::show("excluded", "by clptx.toml, so it gets no findings");
  const lang::Analysis analysis = project::analyse(*language.open(path, share_text(text)), settings,
                                                   {.workspace = project::make_workspace(overrides)});
  const lang::opencl::Program* program = lang::opencl::program_of(analysis);
  if (&language == &lang::opencl::language())
    DoctorReport::show("flags", shown_flags(settings, program != nullptr ? program->version : db::Version::cl12));
  if (analysis.failed) throw Error("{}", analysis.findings.front().message);
  if (program != nullptr && !program->includer.empty())
    DoctorReport::show("read within", program->includer + ", with that file's flags");
  for (const SourceFile& included : std::span(analysis.files).subspan(1)) {
    if (!included.is_context) DoctorReport::show("includes", included.path);
  }
  for (const std::string& assumption : analysis.assumptions) DoctorReport::show("assumed", assumption);
  if (analysis.missing_include_at.valid())
    throw Error("the include {} was not found; name its folder in clptx.toml: flags = [\"-Ifolder\"]",
                join(analysis.missing_includes, ", "));
}

void check_devices() {
  const driver::DeviceList list = driver::Driver({.time_limit = std::chrono::seconds(60)}).devices();
  for (const driver::Device& device : list.devices) {
    DoctorReport::show(fmt::format("{} {}", device.index, device.backend == driver::Backend::cuda ? "PTX" : "OpenCL"),
                       fmt::format("{} ({}, {}, driver {})", device.name, device.kind, device.platform, device.driver));
  }
  if (!list.opencl_absence.empty()) DoctorReport::show("no OpenCL", list.opencl_absence);
  if (!list.cuda_absence.empty()) DoctorReport::show("no PTX", list.cuda_absence);
  if (list.devices.empty()) throw Error("eval, run and verify need a device; everything else works without one");
}

Exit run_doctor(const std::string& file, const project::Overrides& overrides) {
  DoctorReport output;
  output.section(fmt::format("clptx {}", kVersion), [&] { check_installation(); });
  output.section("Settings for " + (file.empty() ? fs::current_path().string() : file),
                 [&] { check_settings(file, overrides); });
  output.section("Devices", check_devices);
  return output.conclude();
}

}  // namespace

Command doctor_command() {
  const auto options = std::make_shared<DoctorOptions>();
  return {.name = "doctor",
          .description = "Show the settings, drivers and devices that clptx finds",
          .options = {{"FILE", &options->file, "A source whose flags and includes to show", "FILE"},
                      databases_option(options->databases)},
          .run = [options](const Invocation& given) {
            return run_doctor(options->file, given.overrides(options->databases));
          }};
}

}  // namespace clptx::cli
