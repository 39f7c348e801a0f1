#include "device/run/kernel_run.h"

#include "device/run/buffer_comparison.h"
#include "device/run/image_text.h"

namespace clptx::run {
namespace {

/// Each buffer lies between bytes that no kernel should touch.
constexpr std::size_t kGuardBytes = 4096;
constexpr std::uint8_t kGuardByte = 0xcd;

std::string signature_text(const KernelSignature& kernel) {
  Strings parameters;
  for (const KernelParameter& parameter : kernel.parameters)
    parameters.push_back(db::to_string(db::Parameter{parameter.declared_type, parameter.name}));
  return fmt::format("{}({})", kernel.name, join(parameters, ", "));
}

const KernelSignature& choose_kernel(const KernelFile& file, const RunRequest& request) {
  const bool has_one = std::ranges::count(file.kernels, false, &KernelSignature::is_in_preamble) == 1;
  Strings names;
  for (const KernelSignature& kernel : file.kernels) {
    if (request.kernel.empty() ? has_one && !kernel.is_in_preamble : kernel.name == request.kernel) return kernel;
    names.push_back(kernel.name);
  }
  if (names.empty()) throw Error("{} has no kernel", request.path);
  const std::string problem = request.kernel.empty() ? "several kernels" : "no kernel " + request.kernel;
  throw Error("{} has {}; give --kernel with {}", request.path, problem, join_prose(names, "or"));
}

/// One text for each parameter, then any that are left. Named ones take their places, and the others fill the rest.
Strings in_parameter_order(const KernelSignature& kernel, const Strings& arguments) {
  std::vector<std::optional<std::string>> placed(kernel.parameters.size());
  Strings unnamed;
  for (const std::string& argument : arguments) {
    const auto [name, value] = split_assignment(argument);
    const auto parameter = std::ranges::find(kernel.parameters, name, &KernelParameter::name);
    if (name.empty()) {
      unnamed.push_back(value);
    } else if (parameter == kernel.parameters.end()) {
      throw Error("{} has no parameter {}", signature_text(kernel), name);
    } else if (std::exchange(placed[parameter - kernel.parameters.begin()], value)) {
      throw Error("{} is given twice", name);
    }
  }
  Strings ordered;
  auto next = unnamed.begin();
  for (const auto& named : placed) {
    if (!named && next == unnamed.end())
      throw Error("{} needs an --arg for {}", signature_text(kernel), kernel.parameters[ordered.size()].name);
    ordered.push_back(named ? *named : *next++);
  }
  ordered.insert(ordered.end(), next, unnamed.end());
  return ordered;
}

/// Leaves `is_buffer` true for just those that become one.
ArgumentValue read_argument(const KernelParameter& parameter, const std::string& text) try {
  using Kind = KernelParameter::Kind;
  if (parameter.kind == Kind::unsupported) throw Error("run cannot pass a {}", parameter.declared_type);
  if (parameter.kind == Kind::image) return parse_image(text, parameter.declared_type);
  if (parameter.kind == Kind::sampler) return {.sampler = parse_sampler(text)};
  ArgumentValue value = parse_argument(text, parameter.type, parameter.layout);
  if ((parameter.kind == Kind::local) != value.local_bytes.has_value())
    throw Error("{}", value.local_bytes ? "it does not point to local memory" : "write local:COUNT for local memory");
  // The type of an address says nothing of what lies there.
  if (parameter.kind == Kind::value_or_buffer && value.is_buffer) return parse_argument(text, std::nullopt);
  value.is_buffer = parameter.kind == Kind::buffer;
  // Typed fields leave out the padding at a struct's end, which is less than the widest alignment.
  constexpr std::size_t kMostPadding = 16;
  if (!value.type && text.starts_with('{') && parameter.size - value.bytes.size() < kMostPadding)
    value.bytes.resize(parameter.size);
  if (parameter.size != 0 && value.bytes.size() != parameter.size)
    throw Error("{} takes {}, not {}", parameter.declared_type, counted(parameter.size, "byte"), value.bytes.size());
  return value;
} catch (const Error& error) {
  throw Error("--arg '{}' for {}: {}", text, parameter.name, error.what());
}

std::vector<ArgumentValue> read_arguments(const KernelSignature& kernel, driver::Backend backend,
                                          const Strings& texts) {
  std::vector<ArgumentValue> values;
  for (const std::string& text : in_parameter_order(kernel, texts)) {
    if (values.size() < kernel.parameters.size()) {
      values.push_back(read_argument(kernel.parameters[values.size()], text));
    } else if (backend == driver::Backend::cuda && has_text(text, "local:")) {
      values.push_back(read_argument({.kind = KernelParameter::Kind::local, .name = "shared memory"}, text));
    } else {
      throw Error("{} has no parameter left for --arg '{}'", signature_text(kernel), text);
    }
  }
  return values;
}

/// One work-item for each pixel of the first image, or each value of the first buffer, whichever comes first.
std::vector<std::uint64_t> default_global_size(const std::vector<ArgumentValue>& values, const RunResult& result) {
  if (result.buffers.empty()) return {1};
  const std::optional<driver::ImageShape>& image = values[result.buffers.front().position].image;
  return image ? image->size : std::vector<std::uint64_t>{result.buffers.front().count()};
}

/// A size that the kernel requires is the default. A default global size is then made a whole number of groups.
std::vector<std::uint64_t> choose_group_size(const KernelSignature& kernel, const RunRequest& request,
                                             RunResult& result) {
  std::vector<std::uint64_t> group = kernel.required_group_size;
  if (group.empty() || contains(group, 0U)) return request.group_size;
  const auto in_three = [](std::vector<std::uint64_t> size) {
    size.resize(3, 1);
    return size;
  };
  group = in_three(group);
  if (!request.group_size.empty() && in_three(request.group_size) != group)
    throw Error("{} requires a local size of {},{},{}", kernel.name, group[0], group[1], group[2]);
  if (!request.group_size.empty() && !request.global_size.empty()) return request.group_size;
  std::vector<std::uint64_t>& global = result.global_size;
  while (group.size() > global.size() && group.back() == 1) group.pop_back();
  if (!request.global_size.empty()) return group;
  // A buffer's length counts the work-items of all the dimensions.
  for (std::size_t i = global.size(); i < group.size(); ++i) {
    global[0] = (global[0] + group[i] - 1) / group[i];
    global.push_back(1);
  }
  for (std::size_t i = 0; i < group.size(); ++i) global[i] = round_up(global[i], group[i]);
  return group;
}

/// The bytes of the buffers are in `result`, and not in `values`.
void launch_with(const std::vector<ArgumentValue>& values, const driver::DeviceProgram& program,
                 const std::vector<std::uint64_t>& group_size, driver::Driver& driver, RunResult& result) {
  using Kind = driver::KernelArgument::Kind;
  driver::KernelLaunch launch{.kernel = result.kernel, .global_size = result.global_size, .group_size = group_size};
  const std::string guard(kGuardBytes, static_cast<char>(kGuardByte));
  std::vector<driver::DeviceBuffer> buffers;
  for (const ArgumentValue& value : values) {
    if (value.local_bytes) {
      launch.arguments.push_back(driver::local_argument(*value.local_bytes));
    } else if (value.sampler) {
      launch.arguments.push_back({.kind = Kind::sampler, .sampler = *value.sampler});
    } else if (value.is_buffer) {
      const std::string& bytes = result.buffers[buffers.size()].bytes;
      buffers.push_back(driver.allocate(result.device, bytes.size() + 2 * kGuardBytes));
      driver.write(buffers.back(), guard);
      driver.write_bytes(buffers.back(), std::as_bytes(std::span(bytes)), kGuardBytes);
      driver.write_bytes(buffers.back(), std::as_bytes(std::span(guard)), kGuardBytes + bytes.size());
      launch.arguments.push_back({.kind = value.image ? Kind::image : Kind::buffer,
                                  .buffer = *buffers.back().id,
                                  .offset = kGuardBytes,
                                  .image = value.image.value_or(driver::ImageShape())});
    } else {
      launch.arguments.push_back({.bytes = value.bytes});
    }
  }
  result.seconds = driver.launch(program, launch);
  for (std::size_t i = 0; i < buffers.size(); ++i) {
    BufferResult& buffer = result.buffers[i];
    const auto is_changed = [&](std::size_t offset) {
      std::string now(kGuardBytes, '\0');
      driver.read_bytes(buffers[i], std::as_writable_bytes(std::span(now)), offset);
      return now != guard;
    };
    driver.read_bytes(buffers[i], std::as_writable_bytes(std::span(buffer.bytes)), kGuardBytes);
    buffer.was_underrun = is_changed(0);
    buffer.was_overrun = is_changed(kGuardBytes + buffer.bytes.size());
  }
}

}  // namespace

std::size_t RunResult::buffer_index(const std::string& name) const {
  Strings names;
  for (const BufferResult& buffer : buffers) {
    if (buffer.name == name || std::to_string(buffer.position) == name) return names.size();
    names.push_back(fmt::format("{} ({})", buffer.name, buffer.position));
  }
  throw Error("{} has no buffer {}{}", kernel, name, names.empty() ? "" : "; choose " + join_prose(names, "or"));
}

RunResult run_kernel(const RunRequest& request) {
  const KernelFile file =
      read_kernel_file(request.path, *request.language, request.kernel, request.configuration, request.build_options);
  driver::Driver driver(request.limits);
  RunResult result{.device = driver::choose_device(driver.devices(), request.device, file.backend),
                   .global_size = request.global_size};
  // A mistake in the arguments is named without waiting for a build, unless the source is to blame.
  driver::DeviceProgram program;
  if (file.has_errors) program = file.build(driver, result.device, result.notes);
  const KernelSignature& kernel = choose_kernel(file, request);
  result.kernel = kernel.name;

  std::vector<ArgumentValue> values = read_arguments(kernel, file.backend, request.arguments);
  for (std::size_t i = 0; i < kernel.parameters.size(); ++i) {
    if (!values[i].is_buffer) continue;
    result.buffers.push_back({.name = kernel.parameters[i].name,
                              .position = i,
                              .type = values[i].type.value_or(NumberType{"uchar", opencl_format("uchar")}),
                              .layout = values[i].layout,
                              .bytes = std::move(values[i].bytes),
                              .is_read_only = kernel.parameters[i].is_read_only});
  }
  if (result.global_size.empty()) result.global_size = default_global_size(values, result);
  const std::vector<std::uint64_t> group_size = choose_group_size(kernel, request, result);
  const Strings expected = read_expectations(request.expectations, result);

  if (!file.has_errors) program = file.build(driver, result.device, result.notes);
  launch_with(values, program, group_size, driver, result);
  for (std::size_t i = 0; i < expected.size(); ++i) {
    if (result.buffers[i].was_compared) compare_buffer(result.buffers[i], expected[i], request.ulp);
  }
  return result;
}

std::pair<std::string, std::string> split_assignment(const std::string& text) {
  const auto end = std::ranges::find_if_not(text, [](char c) { return is_word_char(c) || c == '$'; });
  if (end == text.end() || *end != '=') return {"", text};
  return {{text.begin(), end}, {end + 1, text.end()}};
}

}  // namespace clptx::run
