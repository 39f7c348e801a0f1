#include "device/verify/opencl/kernels.h"

#include <fmt/core.h>

#include "device/verify/engine/batch.h"

extern "C" const char clptx_check_kernel_begin[];

namespace clptx::verify {
namespace {

constexpr std::string_view kArgumentNames = "xyzw";

/// A vector of three is packed, which its own type is not.
std::string load_operand(const ValueType& type, std::size_t operand) {
  if (type.width != 3) return fmt::format("((global const {} *)clptx_in{})[clptx_i]", type.name(), operand);
  const std::string first = fmt::format("((global const {} *)clptx_in{})[clptx_i * 3", type.element.name, operand);
  return fmt::format("({0})({1}], {1} + 1], {1} + 2])", type.name(), first);
}

std::string store_result(const ValueType& type, std::size_t output, std::string_view value) {
  if (type.width != 3) return fmt::format("((global {} *)clptx_out{})[clptx_i] = {};\n", type.name(), output, value);
  std::string code;
  for (int k = 0; k < 3; ++k) {
    code += fmt::format("((global {0} *)clptx_out{1})[clptx_i * 3 + {2}] = ({3}).s{2};\n", type.element.name, output, k,
                        value);
  }
  return code;
}

std::string operand_lines(const Call& call) {
  std::string code;
  int shift = 0;
  for (std::size_t i = 0; i < call.operands.size(); ++i) {
    const ValueType& type = call.operands[i];
    std::string value = load_operand(type, i);
    if (type.width < call.width())
      value = fmt::format("((global const {} *)clptx_in{})[clptx_i * {}]", type.name(), i, call.width());
    if (can_number_inputs(call)) {
      value = fmt::format("clptx_numbers ? as_{}(({})((clptx_first + clptx_i) >> {})) : {}", type.name(),
                          numbers::unsigned_like(type.element).name, shift, value);
    }
    if (call.widens_halves) value = fmt::format("vload_half(clptx_i, (global const half *)clptx_in{})", i);
    code += fmt::format("const {} {} = {};\n", call.widens_halves ? "float" : type.name(), kArgumentNames[i], value);
    shift += type.element.bits;
  }
  return code;
}

/// A generic pointer is tried on private memory.
std::string memory_of(const Call& call) { return call.address_space.empty() ? "private" : call.address_space; }

std::string invocation(const Call& call, std::size_t argument_count) {
  if (!call.expression.empty()) return "(\n#line 1 \"--with\"\n" + call.expression + "\n#line 1 \"<clptx>\"\n)";
  Strings arguments;
  for (std::size_t i = 0; i < argument_count; ++i) arguments.emplace_back(1, kArgumentNames[i]);
  return fmt::format("{}({})", call.name, join(arguments, ", "));
}

std::string result_line(const Call& call, std::size_t argument_count) {
  return fmt::format("const {} clptx_result = {};\n", call.result.name(), invocation(call, argument_count));
}

/// An overload such as fmax(float4, float) is called once for each element, with that element's scalars.
std::string mixed_code(const Call& call) {
  std::string code = fmt::format("for (uint clptx_k = 0; clptx_k < {}; ++clptx_k) {{\n", call.width());
  const std::string element = fmt::format("clptx_i * {} + clptx_k", call.width());
  for (std::size_t i = 0; i < call.operands.size(); ++i) {
    const ValueType& type = call.operands[i];
    const std::string scalar = fmt::format("((global const {} *)clptx_in{})[{}]", type.name(), i, element);
    code += fmt::format("const {} {} = {};\n", type.name(), kArgumentNames[i],
                        type.width == 1 ? scalar : load_operand(type, i));
  }
  return code + result_line(call, call.operands.size()) +
         fmt::format(
             "union {{ {0} vector; {1} elements[16]; }} clptx_parts = {{clptx_result}};\n"
             "((global {1} *)clptx_out0)[{2}] = clptx_parts.elements[clptx_k];\n}}\n",
             call.result.name(), call.result.element.name, element);
}

std::string elementwise_code(const Call& call, std::size_t result_count) {
  if (std::ranges::any_of(call.operands, [&](const ValueType& type) { return type.width != call.width(); })) {
    return mixed_code(call);
  }
  std::string code = operand_lines(call);
  if (call.widens_halves) {
    return code +
           fmt::format(
               "const float clptx_result = {};\nvstore_half_rte(clptx_result, clptx_i, (global half *)clptx_out0);\n",
               invocation(call, 0));
  }
  const char pointer = kArgumentNames[call.stored ? call.operands.size() : 0];
  if (call.stored) {
    const std::string type = call.stored->name();
    const bool is_private = memory_of(call) == "private";
    const std::string place =
        is_private ? "&clptx_stored" : fmt::format("({0} {1} *)clptx_{0}", call.address_space, type);
    code += fmt::format("{0} clptx_stored = ({0})({1})-439;\n{2} {0} *{3} = {4};\n*{3} = clptx_stored;\n", type,
                        call.stored->element.name, call.address_space, pointer, place);
  }
  code +=
      result_line(call, call.operands.size() + (call.stored ? 1 : 0)) + store_result(call.result, 0, "clptx_result");
  return call.stored && result_count > 1 ? code + store_result(*call.stored, 1, fmt::format("*{}", pointer)) : code;
}

std::string whole_vector_code(const Call& call) {
  const std::string code = operand_lines(call) + result_line(call, call.operands.size());
  const ValueType filled{call.result.element, call.width()};
  return code + store_result(filled, 0, fmt::format("({})(clptx_result)", filled.name()));
}

std::string reduction_code(const Call& call) {
  const ValueType& type = call.operands.front();
  Strings elements;
  for (int k = 0; k < type.width; ++k) {
    elements.push_back(fmt::format("({})(clptx_low | ({})(clptx_mask >> {} & 1) << {})", type.element.name,
                                   numbers::unsigned_like(type.element).name, k, type.element.precision));
  }
  return fmt::format(
             "const {4} clptx_low = {0} & {1}u;\nconst uint clptx_mask = ((global const ushort *)clptx_in1)[clptx_i];\n"
             "const {2} x = ({2})({3});\n",
             load_operand({type.element}, 0), numbers::low_bits(~Bits{0}, type.element.precision), type.name(),
             join(elements, ", "), numbers::unsigned_like(type.element).name) +
         result_line(call, 1) + store_result(call.result, 0, "clptx_result");
}

/// Guards four slots of memory, of which the call is to use the second or the third.
std::string guarded_halves(const Call& call, char offset, char pointer) {
  return fmt::format(
      "{0} clptx_bits *clptx_halves = ({0} clptx_bits *)clptx_{0};\n"
      "clptx_guard_{0}(clptx_halves, 4 * {1});\n"
      "const size_t {2} = 1 + clptx_i / 3 % 2;\n"
      "{3} half *{4} = ({0} half *)clptx_halves;\n",
      memory_of(call), call.stride, offset, call.address_space, pointer);
}

std::string half_store_code(const Call& call) {
  const ValueType& data = call.operands.front();
  return fmt::format("const {} x = {};\n{}{};\n", data.name(), load_operand(data, 0), guarded_halves(call, 'y', 'z'),
                     invocation(call, 3)) +
         fmt::format(
             "const uint clptx_changed = clptx_changed_{0}(clptx_halves, {1}, y);\n"
             "for (uint k = 0; k < {2}; ++k) {{\n"
             "((global ushort *)clptx_out0)[clptx_i * {2} + k] = clptx_halves[y * {1} + k];\n"
             "clptx_out1[clptx_i * {2} + k] = clptx_changed;\n}}\n",
             memory_of(call), call.stride, data.width);
}

std::string half_load_code(const Call& call) {
  return guarded_halves(call, 'x', 'y') +
         fmt::format(
             "for (uint k = 0; k < {0}; ++k)\n"
             "clptx_halves[x * {1} + k] = ((global const ushort *)clptx_in0)[clptx_i * {0} + k];\n",
             call.width(), call.stride) +
         result_line(call, 2) + store_result(call.result, 0, "clptx_result");
}

std::string constant_load_code(const Call& call) {
  return fmt::format(
      "const size_t x = clptx_in0[clptx_i] / {0} % ({1} / {0});\n"
      "constant half *y = (constant half *)clptx_table;\n{2}"
      "union {{ {3} vector; float elements[16]; }} clptx_parts = {{clptx_result}};\n"
      "((global float *)clptx_out0)[clptx_i] = clptx_parts.elements[clptx_in0[clptx_i] % {0} % {4}];\n",
      call.stride, kConstantHalves, result_line(call, 2), call.result.name(), call.width());
}

}  // namespace

std::string call_code(const Call& call, std::size_t result_count) {
  switch (call.shape) {
    case Call::Shape::reduction:
      return reduction_code(call);
    case Call::Shape::half_store:
      return half_store_code(call);
    case Call::Shape::half_load:
      return half_load_code(call);
    case Call::Shape::constant_half_load:
      return constant_load_code(call);
    case Call::Shape::whole_vector:
      return whole_vector_code(call);
    case Call::Shape::elementwise:
      break;
  }
  return elementwise_code(call, result_count);
}

bool can_number_inputs(const Call& call) {
  int bits = 0;
  for (const ValueType& type : call.operands) bits += type.element.bits;
  const bool is_plain = call.shape == Call::Shape::elementwise || call.shape == Call::Shape::whole_vector;
  return is_plain && call.width() == 1 && bits == 32 && !call.widens_halves;
}

std::size_t call_lanes(const Call& call) {
  return call.shape == Call::Shape::reduction || call.shape == Call::Shape::constant_half_load ? 1 : call.width();
}

std::size_t compile_weight(const Call& call) {
  // Drivers expand a library routine once for each element.
  const bool is_routine = call.shape == Call::Shape::half_store ||
                          (call.operation != nullptr && (!call.operation->is_exact || call.operation->arity == 2) &&
                           call.result.element.is_floating());
  return is_routine ? 2 + call.width() / 2 : 1;
}

std::string check_program(std::span<const Check* const> checks, std::string_view prelude, const Device& device) {
  Strings table;
  for (Bits place = 0; place < kConstantHalves; ++place) table.push_back(std::to_string(constant_half(place)));
  std::string indices;
  std::string functions;
  for (std::size_t i = 0; i < checks.size(); ++i) {
    indices += fmt::format(" X({})", i);
    functions +=
        fmt::format("CLPTX_CHECK({}) {{\nCLPTX_EACH_CALL({}) {{\n{}}}\n}}\n", i, checks[i]->lanes, checks[i]->code);
  }
  return fmt::format(
      "{}#define CLPTX_POISON {}\n#define CLPTX_GROUP_SIZE {}\n#define CLPTX_SCRATCH_BYTES {}\n"
      "#define CLPTX_IS_CPU {:d}\n#define CLPTX_TABLE {}\n#define CLPTX_NUMBERS_INPUTS {}u\n"
      "#define CLPTX_ALL_CHECKS(X){}\n#line 1 \"<clptx>\"\n{}{}",
      prelude, kPoison * 0x0101, kCheckGroupSize, kScratchBytes, device.kind == "CPU", join(table, ", "),
      kNumbersInputs, indices, std::string_view(clptx_check_kernel_begin), functions);
}

}  // namespace clptx::verify
