#include "device/verify/opencl/contracts.h"

#include <fmt/core.h>

#include <cmath>

#include "device/verify/opencl/vector_contract.h"
#include "support/c_lexer.h"

namespace clptx::verify {
namespace {

Rounding rounding_of(const db::Symbol& symbol) {
  const db::NamePart* part = symbol.part(db::NamePart::kRounding);
  return numbers::parse_rounding(part ? part->mode : "").value_or(Rounding::nearest_even);
}

/// A half store rounds as arithmetic on float does.
Rounding rounding_on_device(const db::Symbol& symbol, const Call& call, const MathMode& math_mode) {
  const db::NamePart* part = symbol.part(db::NamePart::kRounding);
  const Format deciding = call.shape == Call::Shape::half_store ? numbers::kFloat : Format(call.result.element);
  const bool is_default = part == nullptr || part->text.empty();
  return is_default && contains(math_mode.rounds_toward_zero, deciding) ? Rounding::toward_zero : rounding_of(symbol);
}

bool saturates(const db::Symbol& symbol) {
  const db::NamePart* part = symbol.part(db::NamePart::kSaturation);
  return part != nullptr && !part->text.empty();
}

bool is_vector_test(const Call& call) {
  const auto is_it = [&](const numbers::Operation& relation) { return &relation == call.operation; };
  return call.width() > 1 && std::ranges::any_of(numbers::relations(), is_it);
}

/// The user's code need not store anything, unless it names the pointer.
bool checks_stored(const Call& call) {
  const std::string pointer(1, "xyzw"[call.operands.size()]);
  return call.expression.empty() || std::ranges::count(c_tokens(call.expression), pointer, &CToken::text) > 0;
}

FunctionSpec spec_of(const db::Symbol& symbol, const Call& call, const MathMode& math_mode) {
  FunctionSpec spec{.operation = call.operation,
                    .parameters = call.operand_names,
                    .rounding = rounding_on_device(symbol, call, math_mode),
                    .is_user_code = !call.expression.empty()};
  for (const ValueType& type : call.operands) spec.operands.push_back(call.format_of(type));
  spec.results.push_back(call.format_of(call.result));
  if (call.stored && checks_stored(call)) spec.results.push_back(call.format_of(*call.stored));
  const std::string_view type = call.operands.front().element.name;
  std::ranges::copy_if(symbol.facts, std::back_inserter(spec.facts),
                       [&](const db::Fact& fact) { return fact.types.empty() || contains(fact.types, type); });
  return spec;
}

void adjust_expectations(Contract& contract, const std::function<void(Expectations&)>& adjust) {
  contract.expect = [plain = std::move(contract.expect), adjust](const Operands& input, Reference reference) {
    Expectations expected = plain(input, reference);
    adjust(expected);
    return expected;
  };
}

/// Without _sat, an unsigned integer takes another integer's low bits, and any other overflow is left open.
void leave_overflow_undefined(Contract& contract) {
  const Format target = contract.results.front();
  const bool wraps = !contract.operands.front().is_floating() && !target.is_signed();
  adjust_expectations(contract, [target, wraps, rounding = contract.rounding](Expectations& expected) {
    Expectation& result = expected[0];
    if (wraps) result.value = value_of_bits(bits_of_value(result.value, target), target);
    const Exact whole = numbers::round_to_integer(result.value, rounding);
    if (std::isnan(whole) || whole < numbers::lowest_value(target) || whole > numbers::largest_value(target))
      result = kUndefined;
  });
  if (wraps) contract.device_formulas = {fmt::format("x - floor(x * 0x1p-{0}) * 0x1p{0}", target.bits)};
  // A double cannot hold every ulong.
  if (wraps && target.bits == 64 && contract.operands.front().is_signed()) contract.device_formulas.clear();
}

Contract reduction_contract(const Call& call) {
  const Bits lanes = numbers::low_bits(~Bits{0}, call.width());
  Contract contract{.operands = {call.operands.front().element, numbers::opencl_format("short")},
                    .results = {call.result.element},
                    .accuracy_text = "exact"};
  contract.expect = [lanes, needs_all = call.semantics.kind == "all"](const Operands& input,
                                                                      Reference) -> Expectations {
    const Bits set = input[1] & lanes;
    const bool holds = needs_all ? set == lanes : set != 0;
    return {{{.value = holds ? 1.0L : 0.0L}}};
  };
  for (int lane = 0; lane < call.width(); ++lane) contract.edges.push_back(numbers::power_of_two(lane));
  return contract;
}

Contract constant_load_contract(const Call& call) {
  Contract contract{
      .operands = {numbers::opencl_format("uchar")}, .results = {numbers::kFloat}, .accuracy_text = "exact"};
  contract.expect = [stride = static_cast<Bits>(call.stride), width = static_cast<Bits>(call.width())](
                        const Operands& input, Reference) -> Expectations {
    const Bits place = input[0];
    const bool is_loaded = place % stride < width && place / stride < kConstantHalves / stride;
    return {is_loaded ? Expectation{.value = value_of_bits(constant_half(place), numbers::kHalf)} : kUndefined};
  };
  return contract;
}

}  // namespace

MathMode opencl_math_mode(const driver::Device& device, const Strings& build_options) {
  const bool is_relaxed = contains(build_options, "-cl-fast-relaxed-math");
  const bool is_unsafe = is_relaxed || contains(build_options, "-cl-unsafe-math-optimizations");
  const bool allows_flushing = is_unsafe || contains(build_options, "-cl-denorms-are-zero");
  MathMode math_mode{
      .ignores_special_values = is_unsafe,
      .ignores_sign_of_zero = is_unsafe || contains(build_options, "-cl-no-signed-zeros"),
      .assumes_finite = is_unsafe || contains(build_options, "-cl-finite-math-only") || !device.has_infinities};
  if (is_unsafe) math_mode.modes.emplace_back("relaxed");
  if (!is_unsafe && contains(build_options, "-cl-fp32-correctly-rounded-divide-sqrt")) {
    math_mode.modes.emplace_back("correct-divide-sqrt");
  }
  if (device.is_embedded) math_mode.modes.emplace_back("embedded");
  if (allows_flushing || !device.keeps_half_subnormals) math_mode.may_flush.push_back(numbers::kHalf);
  if (allows_flushing || !device.keeps_subnormals) math_mode.may_flush.push_back(numbers::kFloat);
  if (allows_flushing) math_mode.may_flush.push_back(numbers::kDouble);
  if (!device.rounds_to_nearest) math_mode.rounds_toward_zero.push_back(numbers::kFloat);
  if (!device.rounds_half_to_nearest) math_mode.rounds_toward_zero.push_back(numbers::kHalf);
  const Strings words = split(device.version);
  if (words.size() > 1) math_mode.version = db::parse_version(words[1]).value_or(math_mode.version);
  return math_mode;
}

Contract builtin_contract(const db::Symbol& symbol, const Call& call, const MathMode& math_mode) {
  if (call.shape == Call::Shape::reduction) return reduction_contract(call);
  if (call.shape == Call::Shape::constant_half_load) return constant_load_contract(call);
  const FunctionSpec spec = spec_of(symbol, call, math_mode);
  if (call.shape == Call::Shape::whole_vector) return vector_contract(call, spec.facts, math_mode);
  // Only the user's own function has no operation, and its reference comes from the user too.
  if (call.operation == nullptr)
    return {.operands = spec.operands, .results = spec.results, .may_flush = math_mode.may_flush};
  Contract contract = contract_from_facts(spec, math_mode);
  if (call.shape != Call::Shape::elementwise) std::erase(contract.may_flush, numbers::kHalf);
  if (call.shape == Call::Shape::half_store) {
    contract.results.push_back(numbers::opencl_format("uchar"));
    contract.second_result = "other halves overwritten";
    contract.device_formulas.emplace_back("0");
    adjust_expectations(contract, [](Expectations& expected) { expected[1] = {}; });
  }
  if (is_vector_test(call)) {
    adjust_expectations(contract, [](Expectations& expected) { expected[0].value = 0 - expected[0].value; });
    for (std::string& formula : contract.device_formulas) formula = "-(" + formula + ")";
  }
  const bool is_to_integer = call.semantics.operation == "convert" && !call.result.element.is_floating();
  if (is_to_integer && !saturates(symbol)) leave_overflow_undefined(contract);
  return contract;
}

std::string contract_key(const db::Symbol& symbol, const Call& call, const MathMode& math_mode) {
  if (call.shape == Call::Shape::reduction) return fmt::format("{} {}", call.name, call.operands.front().name());
  if (call.shape == Call::Shape::constant_half_load) return call.name + " constant";
  if (call.operation == nullptr)
    return fmt::format("{} {} {}", call.name, call.operands.front().name(),
                       call.operands[call.operands.size() / 2].name());
  const bool is_conversion = call.operation->name == "convert";
  std::string key = is_conversion
                        ? fmt::format("{} {} {} {}", symbol.pages.front().id, call.result.element.name,
                                      static_cast<int>(rounding_on_device(symbol, call, math_mode)), saturates(symbol))
                        : fmt::format("{} {} {}", call.name, call.operation->name, is_vector_test(call));
  for (const ValueType& type : call.operands) key += fmt::format(" {}", type.element.name);
  return key;
}

}  // namespace clptx::verify
