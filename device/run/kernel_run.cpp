#include "device/run/kernel_run.h"

#include <cmath>

#include "device/run/argument_text.h"

namespace clptx::run {
namespace {

/// Each buffer is followed by bytes that no kernel should touch.
constexpr std::size_t kGuardBytes = 4096;
constexpr std::uint8_t kGuardByte = 0xcd;
constexpr std::size_t kShownMismatches = 10;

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
  if (parameter.kind == Kind::unsupported)
    throw Error("run can pass numbers and buffers, and no {}", parameter.declared_type);
  ArgumentValue value = parse_argument(text, parameter.type);
  if ((parameter.kind == Kind::local) != value.local_bytes.has_value())
    throw Error("{}", value.local_bytes ? "it does not point to local memory" : "write local:COUNT for local memory");
  // The type of an address says nothing of what lies there.
  if (parameter.kind == Kind::value_or_buffer && value.is_buffer) return parse_argument(text, std::nullopt);
  value.is_buffer = parameter.kind == Kind::buffer;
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

bool agrees(Bits expected, Bits actual, const Format& format, unsigned ulp) {
  if (expected == actual || !format.is_floating()) return expected == actual;
  const Exact wanted = value_of_bits(expected, format);
  const Exact found = value_of_bits(actual, format);
  if (std::isnan(wanted)) return std::isnan(found);
  return ulp > 0 && std::isfinite(wanted) && std::fabs(found - wanted) <= ulp * numbers::ulp_at(wanted, format);
}

void compare(BufferResult& buffer, std::string_view expected_bytes, unsigned ulp) {
  const NumberType& type = buffer.type;
  // As numbers, a buffer takes many times its own size, so it is read a block at a time.
  constexpr std::size_t kValuesInBlock = 1024;
  const std::size_t block = kValuesInBlock * type.size();
  for (std::size_t at = 0; at < expected_bytes.size(); at += block) {
    const std::string_view wanted = expected_bytes.substr(at, block);
    const std::string_view found = std::string_view(buffer.bytes).substr(at, block);
    if (wanted == found) continue;
    const NamedNumbers expected = numbers_in(wanted, type);
    const NamedNumbers actual = numbers_in(found, type);
    for (std::size_t i = 0; i < expected.bits.size(); ++i) {
      const Mismatch pair{.index = at / type.size() * type.width + i,
                          .expected = expected.bits[i].value_or(0),
                          .actual = actual.bits[i].value_or(0)};
      if (!agrees(pair.expected, pair.actual, type.format, ulp) && ++buffer.mismatch_count <= kShownMismatches)
        buffer.mismatches.push_back(pair);
    }
  }
}

/// Returns the bytes that each buffer should end with, and marks those that have any.
Strings read_expectations(const Strings& texts, RunResult& result) {
  Strings expected(result.buffers.size());
  for (const std::string& text : texts) try {
      const auto [name, contents] = split_assignment(text);
      if (name.empty()) throw Error("write NAME=VALUE, with the buffer's name");
      const std::size_t index = result.buffer_index(name);
      BufferResult& buffer = result.buffers[index];
      if (std::exchange(buffer.was_compared, true)) throw Error("{} is expected twice", name);
      ArgumentValue value = parse_argument(contents, buffer.type);
      if (value.bytes.size() != buffer.bytes.size()) {
        throw Error("{} holds {} of {}, not {}", name, counted(buffer.bytes.size() / buffer.type.size(), "value"),
                    buffer.type.name, value.bytes.size() / buffer.type.size());
      }
      buffer.type = value.type.value_or(buffer.type);
      expected[index] = std::move(value.bytes);
    } catch (const Error& error) {
      throw Error("--expect '{}': {}", text, error.what());
    }
  return expected;
}

/// The bytes of the buffers are in `result`, and not in `values`.
void launch_with(const std::vector<ArgumentValue>& values, const driver::DeviceProgram& program,
                 const RunRequest& request, driver::Driver& driver, RunResult& result) {
  driver::KernelLaunch launch{
      .kernel = result.kernel, .global_size = result.global_size, .group_size = request.group_size};
  const std::string guard(kGuardBytes, static_cast<char>(kGuardByte));
  std::vector<driver::DeviceBuffer> buffers;
  for (const ArgumentValue& value : values) {
    if (value.local_bytes) {
      launch.arguments.push_back(driver::local_argument(*value.local_bytes));
    } else if (value.is_buffer) {
      const std::string& bytes = result.buffers[buffers.size()].bytes;
      buffers.push_back(driver.allocate(result.device, bytes.size() + guard.size()));
      driver.write(buffers.back(), bytes);
      driver.write_bytes(buffers.back(), std::as_bytes(std::span(guard)), bytes.size());
      launch.arguments.push_back(driver::buffer_argument(buffers.back()));
    } else {
      launch.arguments.push_back({.bytes = value.bytes});
    }
  }
  result.seconds = driver.launch(program, launch);
  for (std::size_t i = 0; i < buffers.size(); ++i) {
    std::string& bytes = result.buffers[i].bytes;
    std::string after(guard.size(), '\0');
    driver.read_bytes(buffers[i], std::as_writable_bytes(std::span(bytes)));
    driver.read_bytes(buffers[i], std::as_writable_bytes(std::span(after)), bytes.size());
    result.buffers[i].was_overrun = after != guard;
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
                              .bytes = std::move(values[i].bytes),
                              .is_read_only = kernel.parameters[i].is_read_only});
  }
  if (result.global_size.empty())
    result.global_size = {result.buffers.empty() ? 1 : result.buffers[0].bytes.size() / result.buffers[0].type.size()};
  const Strings expected = read_expectations(request.expectations, result);

  if (!file.has_errors) program = file.build(driver, result.device, result.notes);
  launch_with(values, program, request, driver, result);
  for (std::size_t i = 0; i < expected.size(); ++i) {
    if (result.buffers[i].was_compared) compare(result.buffers[i], expected[i], request.ulp);
  }
  return result;
}

std::pair<std::string, std::string> split_assignment(const std::string& text) {
  const auto end = std::ranges::find_if_not(text, [](char c) { return is_word_char(c) || c == '$'; });
  if (end == text.end() || *end != '=') return {"", text};
  return {{text.begin(), end}, {end + 1, text.end()}};
}

}  // namespace clptx::run
