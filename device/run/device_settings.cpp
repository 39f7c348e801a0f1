#include "device/run/device_settings.h"

#include "support/json.h"
#include "support/text.h"

namespace clptx::run {
namespace {

struct ProbedMacro {
  const char* name;
  /// The Clang target that it shows the device to have; null if it is a macro to list.
  const char* target;
};

/// A compiler cannot list its macros, so these are the ones to ask about.
constexpr std::array<ProbedMacro, 11> kProbedMacros{{{"__NVPTX__", "nvptx64-nvidia-nvcl"},
                                                     {"__AMDGCN__", "amdgcn-amd-amdhsa"},
                                                     {"__x86_64__", "x86_64-pc-linux-gnu"},
                                                     {"__aarch64__", "aarch64-unknown-linux-gnu"},
                                                     {"__NV_CL_C_VERSION", nullptr},
                                                     {"__AMD__", nullptr},
                                                     {"__EMBEDDED_PROFILE__", nullptr},
                                                     {"FP_FAST_FMA", nullptr},
                                                     {"FP_FAST_FMAF", nullptr},
                                                     {"FP_FAST_FMA_HALF", nullptr},
                                                     {"__IMAGE_SUPPORT__", nullptr}}};

/// For each of kProbedMacros: 0 if it is undefined, and else 1 more than its value, which is 0 for an empty one.
std::vector<std::int32_t> probe_macros(const driver::Device& device, driver::Driver& driver) {
  std::string source = "kernel void probe(global int *out) {\n";
  for (std::size_t i = 0; i < kProbedMacros.size(); ++i)
    source += fmt::format("#ifdef {0}\nout[{1}] = {0} + 1;\n#endif\n", kProbedMacros.at(i).name, i);
  return driver.run_once(device, driver.build(device, source + "}\n"), "probe",
                         std::vector<std::int32_t>(kProbedMacros.size()));
}

std::string toml_array(const Strings& names) {
  std::string text = "[\n";
  for (const std::string& name : names) text += fmt::format("  \"{}\",\n", name);
  return text + "]";
}

}  // namespace

std::string device_settings(const driver::Device& device, driver::Driver& driver) {
  Strings extensions;
  for (const std::string& name : device.extensions) {
    const bool has_prefix = name.starts_with("cl_") || name.starts_with("cles_") || name.starts_with("__opencl_");
    if (has_prefix && std::ranges::all_of(name, is_word_char)) add_once(extensions, name);
  }
  std::string target = device.address_bits == 32 ? "spir" : "spir64";
  Strings macros;
  const std::vector<std::int32_t> answers = probe_macros(device, driver);
  for (std::size_t i = 0; i < answers.size(); ++i) {
    const auto [name, own_target] = kProbedMacros.at(i);
    if (std::string_view(name) == "__IMAGE_SUPPORT__") {
      if (answers[i] == 0) append(extensions, {"-__opencl_c_images", "-__opencl_c_read_write_images"});
    } else if (answers[i] != 0 && own_target == nullptr) {
      macros.push_back(answers[i] <= 2 ? name : fmt::format("{}={}", name, answers[i] - 1));
    } else if (answers[i] != 0 && device.address_bits == 64) {
      target = own_target;
    }
  }
  // The version reads "OpenCL 3.0", and then whatever the vendor likes.
  const Strings version = split(device.version);
  if (version.size() < 2) throw Error("the device gives its version as '{}', which has no number", device.version);
  const Json name = fmt::format("{}, driver {}", device.name, device.driver);
  return fmt::format("\n[device]\nname = {}\nopencl = \"{}\"\ntarget = \"{}\"\n{}extensions = {}\n",
                     name.dump(-1, ' ', false, Json::error_handler_t::replace), version[1], target,
                     macros.empty() ? "" : "macros = " + toml_array(macros) + "\n", toml_array(extensions));
}

}  // namespace clptx::run
