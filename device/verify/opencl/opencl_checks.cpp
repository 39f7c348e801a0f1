#include "device/verify/opencl/opencl_checks.h"

#include <set>

#include "device/run/opencl_build.h"
#include "device/verify/opencl/contracts.h"
#include "device/verify/opencl/kernels.h"
#include "docgen/article/availability.h"

namespace clptx::verify {
namespace {

/// What a driver's compiler offers under some options.
struct CompilerFeatures {
  std::string options;
  db::Version version = db::Version::cl12;
  std::set<std::string> macros;
  std::map<std::string, Exact> constants;

  [[nodiscard]] bool has_feature(const std::string& feature) const {
    if (feature.starts_with('!')) return !has_feature(feature.substr(1));
    return std::ranges::any_of(split(feature, "|"), [&](const std::string& macro) {
      return macros.contains(macro) || (version >= db::Version::cl31 && contains(db::kCoreSince31, macro)) ||
             (version == db::Version::cl20 && macro == db::kGenericAddressSpace);
    });
  }

  /// The versions are those with every optional feature, so they leave out 3.0 where a feature must be absent.
  [[nodiscard]] bool has_version(const db::Availability& availability) const {
    const auto is_negative = [](const std::string& feature) { return feature.starts_with('!'); };
    return availability.versions.has(version) ||
           (version >= db::Version::cl30 && std::ranges::any_of(availability.features, is_negative));
  }

  /// Empty if it has the overload.
  [[nodiscard]] std::string missing_feature(const db::Availability& availability) const {
    for (const std::string& feature : availability.features) {
      if (has_feature(feature)) continue;
      return feature.starts_with('!') ? "a generic pointer takes its place"
                                      : "the device lacks " + article::describe_feature(feature);
    }
    return has_version(availability) ? "" : fmt::format("it is not in OpenCL C {}", db::version_number(version));
  }
};

Strings named_constants(const std::vector<SelectedOverload>& selection) {
  Strings names;
  for (const SelectedOverload& selected : selection) {
    for (const db::Fact& fact : selected.symbol->facts) {
      const std::string result = fact.get("result");
      if (has_text(result, "_") && !contains(selected.call.operand_names, result)) add_once(names, result);
    }
  }
  return names;
}

CompilerFeatures probe(const std::vector<SelectedOverload>& selection, const std::string& options, const Device& device,
                       driver::Driver& driver) {
  // Asking for the common ones every time lets a driver's cache serve most runs.
  Strings macros{"cl_khr_fp16", "cl_khr_fp64", std::string(db::kGenericAddressSpace)};
  for (const SelectedOverload& selected : selection) {
    for (const std::string& feature : selected.overload->availability.features) {
      for (const std::string& macro : split(feature, "|!")) add_once(macros, macro);
    }
  }
  const Strings constants = named_constants(selection);
  std::string source =
      "kernel void probe(global int *out) {\n#ifdef __OPENCL_C_VERSION__\n*out = __OPENCL_C_VERSION__;\n#endif\n";
  std::size_t count = 1;
  for (const std::string& macro : macros) source += fmt::format("#ifdef {}\nout[{}] = 1;\n#endif\n", macro, count++);
  for (const std::string& constant : constants) source += fmt::format("out[{}] = {};\n", count++, constant);

  const DeviceProgram program = driver.build(device, source + "}\n", options);
  const auto answers = driver.run_once(device, program, "probe", std::vector<std::int32_t>(count));

  CompilerFeatures compiler{.options = options};
  compiler.version =
      db::parse_version(fmt::format("{}.{}", answers[0] / 100, answers[0] / 10 % 10)).value_or(db::Version::cl11);
  auto answer = answers.begin() + 1;
  for (const std::string& macro : macros) {
    if (*answer++ != 0) compiler.macros.insert(macro);
  }
  for (const std::string& constant : constants) compiler.constants[constant] = *answer++;
  // Compilers define these for devices that do not have them.
  if (!device.has_half) compiler.macros.erase("cl_khr_fp16");
  if (!device.has_double) compiler.macros.erase("cl_khr_fp64");
  return compiler;
}

/// The user's options first. Unless they choose a version, the device's newest serves for what only that has.
std::vector<CompilerFeatures> probe_compilers(const std::vector<SelectedOverload>& selection, Strings options,
                                              const Device& device, driver::Driver& driver) {
  std::vector<CompilerFeatures> compilers{probe(selection, run::joined_build_options(options), device, driver)};
  const bool has_version =
      std::ranges::any_of(options, [](const std::string& option) { return option.starts_with("-cl-std"); });
  const bool wants_newer = std::ranges::any_of(selection, [&](const SelectedOverload& selected) {
    return !compilers.front().has_version(selected.overload->availability);
  });
  if (!has_version && wants_newer && !device.version.starts_with("OpenCL 1") &&
      compilers.front().version < db::Version::cl20) {
    options.push_back(run::newest_version_option(device));
    compilers.push_back(probe(selection, run::joined_build_options(options), device, driver));
  }
  return compilers;
}

std::string prelude_of(const Strings& includes) {
  if (includes.empty()) return std::string(run::kEnableFloatTypes);
  // A driver may cache by the source alone, and so verify an included file as it once was.
  return fmt::format("{}{}// {}\n", run::kEnableFloatTypes, run::include_lines(includes),
                     std::chrono::system_clock::now().time_since_epoch().count());
}

bool computes_in_half(const Call& call) {
  return (call.shape == Call::Shape::elementwise || call.shape == Call::Shape::whole_vector) &&
         call.uses(numbers::kHalf);
}

std::string reason_to_skip(const SelectedOverload& selected, const CompilerFeatures& compiler, const Device& device) {
  if (selected.overload->provenance == db::Provenance::elsewhere && selected.call.expression.empty()) {
    return "OpenCL C cannot call it; give --with to hold your own code to its contract";
  }
  if (computes_in_half(selected.call) && !device.has_half && !selected.call.widens_halves)
    return "the device lacks cl_khr_fp16";
  if (!device.has_long() &&
      (selected.call.uses(numbers::opencl_format("long")) || selected.call.uses(numbers::opencl_format("ulong"))))
    return "the device lacks 64-bit integers";
  if (selected.call.uses(numbers::kDouble) && !device.has_double) return "the device lacks cl_khr_fp64";
  // The user's code may stand in for a builtin that the device does not have.
  return selected.call.expression.empty() ? compiler.missing_feature(selected.overload->availability) : "";
}

}  // namespace

OpenclPlan plan_opencl(const std::vector<SelectedOverload>& selection, const Strings& includes,
                       const Strings& build_options, const Device& device, driver::Driver& driver,
                       const lang::Configuration& configuration) {
  const auto input = std::make_shared<const run::DriverInput>(configuration, build_options, device);
  const std::string prelude = input->prelude + prelude_of(includes);
  const std::vector<CompilerFeatures> compilers = probe_compilers(selection, input->options, device, driver);
  MathMode math_mode = opencl_math_mode(device, input->options);
  math_mode.constants = compilers.front().constants;

  std::map<std::string, std::size_t> places;
  std::vector<std::vector<Check>> groups;
  std::map<std::string, std::shared_ptr<const Contract>> contracts;
  for (SelectedOverload selected : selection) {
    auto& [symbol, overload, call] = selected;
    call.widens_halves = call.operation == nullptr && call.shape == Call::Shape::elementwise &&
                         computes_in_half(call) && !device.has_half;
    const CompilerFeatures& compiler =
        compilers.front().has_version(overload->availability) ? compilers.front() : compilers.back();
    Check check{.name = symbol->name,
                .signature = db::to_string(overload->signature),
                .skip_reason = reason_to_skip(selected, compiler, device),
                .lanes = call_lanes(call),
                .weight = compile_weight(call),
                .build_options = compiler.options,
                .reproduce = std::bind_front(reproducing_expression, call),
                .can_number_inputs = can_number_inputs(call)};
    const std::string key = contract_key(*symbol, call, math_mode);
    if (check.skip_reason.empty()) {
      std::shared_ptr<const Contract>& contract = contracts[key];
      if (!contract) contract = std::make_shared<const Contract>(builtin_contract(*symbol, call, math_mode));
      check.contract = contract;
      check.code = call_code(call, contract->results.size());
    }
    const std::size_t place = places.try_emplace(key, places.size()).first->second;
    groups.resize(places.size());
    groups[place].push_back(std::move(check));
  }

  OpenclPlan plan;
  for (std::vector<Check>& group : groups) append(plan.checks, std::move(group));
  plan.toolchain = {
      // The options may name a folder that lasts as long as the input does.
      .program = [prelude, input,
                  device](std::span<const Check* const> checks) { return check_program(checks, prelude, device); },
      // NVIDIA's compiler counts its warnings on standard error.
      .build_screen = [device](driver::Driver& own,
                               const std::string& source) { return own.build(device, source, "-w"); },
      .has_user_code = !includes.empty() || !selection.front().call.expression.empty()};
  return plan;
}

}  // namespace clptx::verify
