#include "server/cli/command.h"

#include "device/run/argument_text.h"
#include "device/run/device_reports.h"
#include "device/run/device_settings.h"
#include "device/verify/ptx/host_model.h"

namespace clptx::cli {
namespace {

/// What the three commands share.
struct DeviceOptions {
  std::string device;
  std::string format = "text";
  double seconds = 60;

  [[nodiscard]] platform::ProcessLimits limits() const {
    return {.time_limit = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds))};
  }

  /// Adds them to a command's own.
  std::vector<Option> after(std::vector<Option> options) {
    options.push_back(
        {"--device", &device, "An index or part of a name; the default is the first GPU, else the CPU", "DEVICE"});
    append(options, {format_option(format, {"text", "json"}),
                     {"--time-limit", &seconds, "Seconds to wait for a build or a kernel", "SECONDS"}});
    return options;
  }
};

struct BuildingOptions : DeviceOptions {
  std::string configuration;

  Option configuration_option() {
    return {"--configuration", &configuration,
            "The name or number of the file's configuration; the default is its first", "NAME"};
  }
};

struct EvalOptions : BuildingOptions {
  run::EvaluationRequest request;
};

struct KernelRunOptions : BuildingOptions {
  run::RunRequest request;
  std::string global_size;
  std::string local_size;
  Strings saves;
};

project::Settings settings_to_build(const std::string& file, const std::string& choice, const Strings& flags) {
  project::SettingsLoader loader({.compiler_flags = flags});
  project::Settings first = loader.for_file(file);
  const Strings& names = first.all_names;
  if (choice.empty()) {
    if (names.size() > 1)
      report(fmt::format("building {} as '{}', the first of {} configurations; --configuration chooses another", file,
                         first.name, names.size()));
    return first;
  }
  if (contains(names, choice)) return loader.for_file(file, choice);
  std::string listing;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (choice == std::to_string(i + 1)) return loader.for_file(file, names[i]);
    if (!names[i].empty()) listing += fmt::format("\n  {}  {}", i + 1, names[i]);
  }
  throw Error("{} has no configuration '{}'{}", file, choice, listing.empty() ? "" : "; give one of these:" + listing);
}

struct ListOptions : DeviceOptions {
  bool settings = false;
};

Exit list_devices(const ListOptions& options) {
  if (!options.settings && !options.device.empty()) throw Error("--device goes with --settings");
  if (options.settings && options.format != "text") throw Error("--settings prints TOML, and has no other format");
  driver::Driver driver(options.limits());
  const driver::DeviceList list = driver.devices();
  if (options.settings) {
    print(run::device_settings(driver::choose_device(list, options.device, driver::Backend::opencl), driver));
    return Exit::fine;
  }
  if (list.devices.empty()) throw Error("{}\n{}", list.opencl_absence, list.cuda_absence);
  print(options.format == "json" ? run::devices_json(list) : run::devices_text(list));
  if (!list.opencl_absence.empty()) report(list.opencl_absence);
  for (const std::string& problem : list.problems) report(problem);
  return Exit::fine;
}

Exit evaluate_words(const EvalOptions& options, const Invocation& given) {
  run::EvaluationRequest request = options.request;
  // An expression that looks like an option may follow "--", if nothing comes before.
  request.text = join(given.words.empty() ? given.trailing : given.words, " ");
  if (!given.words.empty()) request.build_options = given.trailing;
  if (!request.includes.empty()) {
    request.configuration = settings_to_build(request.includes.front(), options.configuration, request.build_options);
  } else if (options.configuration.empty()) {
    request.configuration =
        project::SettingsLoader({.compiler_flags = request.build_options}).for_file("expression.cl");
  } else {
    throw Error("--configuration needs --include, to name the file whose configuration it is");
  }
  request.device = options.device;
  request.limits = options.limits();
  request.model = verify::compute_on_host;
  const run::Evaluation evaluation = run::evaluate(request);
  print(options.format == "json" ? evaluation_json(evaluation) : evaluation_text(evaluation));
  return Exit::fine;
}

std::vector<std::uint64_t> parse_work_size(const std::string& text) {
  std::vector<std::uint64_t> sizes;
  for (const std::string& size : split(text, ",x")) {
    if (!std::ranges::all_of(size, is_digit)) throw Error("'{}' is no work size: write 1024, or 64,64", text);
    sizes.push_back(run::parse_literal(size, numbers::opencl_format("ulong")));
  }
  return sizes;
}

void save_buffer(const run::RunResult& result, const std::string& assignment) {
  const auto [name, path] = run::split_assignment(assignment);
  if (name.empty() || path.empty()) throw Error("--save '{}': write NAME=FILE", assignment);
  const run::BufferResult& buffer = result.buffers[result.buffer_index(name)];
  write_file(path, run::is_text_file_name(path) ? run::saved_text(buffer) : buffer.bytes);
}

Exit run_kernel_file(const KernelRunOptions& options, const Invocation& given) {
  run::RunRequest request = options.request;
  request.global_size = parse_work_size(options.global_size);
  request.group_size = parse_work_size(options.local_size);
  const project::Settings settings = settings_to_build(request.path, options.configuration, given.trailing);
  request.configuration = settings;
  request.language = &settings.language_for(request.path, read_file(request.path));
  request.build_options = given.trailing;
  request.device = options.device;
  request.limits = options.limits();
  const run::RunResult result = run::run_kernel(request);
  for (const std::string& note : result.notes) report(note);
  print(options.format == "json" ? run_json(result) : run_text(result));
  for (const std::string& assignment : options.saves) save_buffer(result, assignment);
  return run::has_passed(result) ? Exit::fine : Exit::findings;
}

Command eval_command() {
  const auto options = std::make_shared<EvalOptions>();
  return {
      .name = "eval",
      .description = "Run an OpenCL C expression, a PTX instruction or a CUDA intrinsic",
      .footer =
          "Give the text, then any build options:\n"
          "  clptx eval 'sin(1e9f)' -- -cl-fast-relaxed-math\n"
          "  clptx eval 'fract(-0.25f, &whole)'\n"
          "  clptx eval --all-roundings 'vstore_half(65520.0f, 0, p)'\n"
          "  clptx eval 'cvt.rn.f16.f32 0f477FF000'\n"
          "  clptx eval --model sm_90a '__fmaf_rn(0.1f, 10.f, -1.f)'",
      .options = options->after(
          {{"--include", &options->request.includes,
            "OpenCL C to read before the expression, built with the settings of the first", "FILE"},
           options->configuration_option(),
           {"--model", &options->request.target, "Compute what a target such as sm_90a gives, with no GPU", "TARGET"},
           {"--all-roundings", &options->request.all_roundings, "Show each rounding variant beside the exact value"}}),
      .takes_words = true,
      .run = [options](const Invocation& given) { return evaluate_words(*options, given); }};
}

Command run_command() {
  const auto options = std::make_shared<KernelRunOptions>();
  run::RunRequest& request = options->request;
  return {
      .name = "run",
      .description = "Run a kernel of a .cl or .ptx file, and print or compare its buffers",
      .footer =
          "A VALUE is 1.5, [1,2,3], zeros:COUNT, fill:COUNT:NUMBER, range:COUNT, random:COUNT, local:COUNT or @FILE.\n"
          "A struct is {3, {1, 2}}, an image is image:4x4:rgba:float:range, and a sampler is CLK_FILTER_LINEAR.\n"
          "A type may come first, and must for a buffer in PTX: f32:zeros:16. Build options follow '--'.\n"
          "  clptx run saxpy.cl --arg 2 --arg range:4 --arg fill:4:1 --expect y=[1,3,5,7]",
      .options = options->after(
          {{"FILE", &request.path, "OpenCL C or PTX", "FILE", {}, true},
           {"--kernel", &request.kernel, "The kernel, if the file has several", "NAME"},
           options->configuration_option(),
           {"--arg", &request.arguments, "The next argument, or with NAME= the one of that name", "[NAME=]VALUE"},
           {"--global-size", &options->global_size, "Work-items; the default is the first buffer's length",
            "X[,Y[,Z]]"},
           {"--local-size", &options->local_size, "Work-items in a group, or threads in a block", "X[,Y[,Z]]"},
           {"--expect", &request.expectations, "What a buffer should hold afterwards", "NAME=VALUE"},
           {"--ulp", &request.ulp, "How far a floating result may be from the expected one", "ULP"},
           {"--save", &options->saves, "Write a buffer: as text to .txt or .csv, else as bytes", "NAME=FILE"}}),
      .run = [options](const Invocation& given) { return run_kernel_file(*options, given); }};
}

}  // namespace

std::vector<Command> device_commands() {
  const auto options = std::make_shared<ListOptions>();
  return {eval_command(),
          run_command(),
          {.name = "devices",
           .description = "List the devices that run OpenCL C and PTX",
           .options = options->after(
               {{"--settings", &options->settings, "Print one OpenCL device as a table for clptx.toml"}}),
           .run = [options](const Invocation&) { return list_devices(*options); }}};
}

}  // namespace clptx::cli
