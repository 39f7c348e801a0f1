#include "device/verify/ptx/instruction_model.h"

#include <cmath>
#include <map>

#include "device/verify/engine/fact_contract.h"
#include "support/error.h"

namespace clptx::verify {
namespace {

using SourceValues = std::span<const Exact>;

numbers::Rounding rounding_of(const InstructionLayout& layout) {
  if (layout.has("rs")) throw Error("clptx has no reference for stochastic rounding");
  if (layout.has("rz") || layout.has("rzi")) return numbers::Rounding::toward_zero;
  if (layout.has("rp") || layout.has("rpi")) return numbers::Rounding::toward_positive;
  if (layout.has("rm") || layout.has("rmi")) return numbers::Rounding::toward_negative;
  return layout.has("rna") ? numbers::Rounding::nearest_away : numbers::Rounding::nearest_even;
}

/// Holds an operation to the form's facts. A form whose facts give no accuracy is exact.
Contract model_from_facts(const InstructionLayout& layout, const numbers::Operation* operation,
                          const std::vector<db::Fact>& facts) {
  FunctionSpec spec{.operation = operation,
                    .facts = facts,
                    .parameters = {"a", "b", "c"},
                    .operands = layout.operands,
                    .results = layout.results,
                    .rounding = rounding_of(layout)};
  // N steps from the correctly rounded result are N and a half from the true one.
  for (db::Fact& fact : spec.facts) {
    if (fact.get("from") == "rounded") fact.attributes["ulp"] += " + 0.5";
  }
  if (std::ranges::count(facts, db::Fact::Kind::accuracy, &db::Fact::kind) == 0)
    spec.facts.push_back({.attributes = {{"is", "exact"}}});
  return contract_from_facts(spec, {});
}

/// For an instruction that does not round. The function gives one value, or Values.
Contract exact_model(const InstructionLayout& layout, auto function) {
  Contract contract{.operands = layout.operands, .results = layout.results, .accuracy_text = "exact"};
  contract.expect = [function, formats = layout.operands](const Operands& input, Reference) {
    std::array<Exact, kMaxOperands> sources{};
    std::ranges::transform(input, formats, sources.begin(), numbers::value_of_bits);
    const numbers::Values values{function(SourceValues(sources.data(), formats.size()))};
    return Expectations{{{.value = values[0]}, {.value = values[1]}}};
  };
  return contract;
}

bool is_set(Exact predicate) { return (static_cast<int>(predicate) & 1) != 0; }

Contract extremum_model(const InstructionLayout& layout) {
  return exact_model(layout, [is_min = layout.opcode() == "min", keeps_nan = layout.has("NaN"),
                              is_abs = layout.has("abs"), xors_signs = layout.has("xorsign")](SourceValues x) {
    const auto order = [](Exact value) { return std::pair(value, !std::signbit(value)); };
    Exact best = NAN;
    for (const Exact source : x) {
      const Exact value = is_abs ? std::fabs(source) : source;
      if (std::isnan(value) && keeps_nan) return value;
      if (!std::isnan(value) && (std::isnan(best) || (order(value) < order(best)) == is_min)) best = value;
    }
    return xors_signs && std::signbit(x[0]) != std::signbit(x[1]) ? -best : best;
  });
}

Contract copysign_model(const InstructionLayout& layout) {
  return exact_model(layout, [](SourceValues x) { return std::copysign(x[1], x[0]); });
}

char ordering_of(Exact a, Exact b) {
  if (std::isunordered(a, b)) return '?';
  if (a == b) return '=';
  return a < b ? '<' : '>';
}

Contract comparison_model(const InstructionLayout& layout) {
  static const std::map<std::string_view, std::string_view> holds_for{
      {"eq", "="},   {"ne", "<>"},   {"lt", "<"},   {"le", "<="},   {"gt", ">"},   {"ge", ">="},   {"num", "<=>"},
      {"equ", "=?"}, {"neu", "<>?"}, {"ltu", "<?"}, {"leu", "<=?"}, {"gtu", ">?"}, {"geu", ">=?"}, {"nan", "?"}};
  const Format& result = layout.results.front();
  const Exact truth = layout.opcode() == "set" && !result.is_floating() ? numbers::value_of_bits(~Bits{0}, result) : 1;
  return exact_model(layout, [truth, outcomes = holds_for.at(layout.reading.words("comparison").at(0)),
                              is_and = layout.has("and"), is_or = layout.has("or")](SourceValues x) {
    const auto combined = [&](bool test) -> Exact {
      const bool other = x.size() > 2 && is_set(x[2]);
      if (is_and) return test && other ? truth : 0;
      const bool is_true = is_or ? test || other : test != other;
      return is_true ? truth : 0;
    };
    const bool holds = contains(outcomes, ordering_of(x[0], x[1]));
    return numbers::Values{combined(holds), combined(!holds)};
  });
}

Contract class_model(const InstructionLayout& layout) {
  // Among infinite, NaN, subnormal and regular. The manual counts zero as normal.
  static const std::map<std::string_view, std::string_view> holds_for{
      {"finite", "sr"}, {"infinite", "i"}, {"number", "isr"}, {"notanumber", "n"}, {"normal", "r"}, {"subnormal", "s"}};
  const auto bit = [classes = holds_for.at(layout.reading.words("comparison").at(0))](char found) {
    return contains(classes, found) ? 1 : 0;
  };
  Contract model = exact_model(layout, [bit, format = layout.operands[0]](SourceValues x) -> Exact {
    if (!std::isfinite(x[0])) return bit(std::isnan(x[0]) ? 'n' : 'i');
    return bit(numbers::is_subnormal(x[0], format) ? 's' : 'r');
  });
  model.device_formulas = {fmt::format("isnan(x) ? {} : isinf(x) ? {} : x != 0 && fabs(x) < smallest_normal ? {} : {}",
                                       bit('n'), bit('i'), bit('s'), bit('r'))};
  return model;
}

Contract selection_model(const InstructionLayout& layout) {
  return exact_model(layout, [by_predicate = layout.opcode() == "selp"](SourceValues x) {
    const bool takes_first = by_predicate ? is_set(x[2]) : x[2] >= 0;
    return takes_first ? x[0] : x[1];
  });
}

Contract conversion_model(const InstructionLayout& layout, const std::vector<db::Fact>& facts) {
  const Format from = layout.operands.front();
  Format to = layout.results.front();
  if (!from.is_floating() && !to.is_floating() && !layout.has("sat")) {
    // The bits are the same, and the screen's double cannot hold a value near 2^64.
    if (to.bits == 64 && from.is_signed()) to = numbers::opencl_format("long");
    Contract model = exact_model(
        layout, [to](SourceValues x) { return numbers::value_of_bits(numbers::bits_of_value(x[0], to), to); });
    model.results = {to};
    model.device_formulas = {fmt::format("(double)({})(long)x", to.name)};
    return model;
  }
  static const std::map<std::string_view, std::string_view> to_whole{
      {"rni", "rint"}, {"rzi", "trunc"}, {"rpi", "ceil"}, {"rmi", "floor"}};
  const forms::Words roundings = layout.reading.words(forms::kRoundingRole);
  const bool stays_floating = to.is_floating() && !roundings.empty() && to_whole.contains(roundings[0]);
  return model_from_facts(layout, numbers::find_operation(stays_floating ? to_whole.at(roundings[0]) : "convert", from),
                          facts);
}

const std::map<std::string_view, Contract (*)(const InstructionLayout&)>& exact_models() {
  static const std::map<std::string_view, Contract (*)(const InstructionLayout&)> models{
      {"min", extremum_model},    {"max", extremum_model}, {"copysign", copysign_model}, {"set", comparison_model},
      {"setp", comparison_model}, {"testp", class_model},  {"selp", selection_model},    {"slct", selection_model}};
  return models;
}

}  // namespace

bool has_model(std::string_view opcode) {
  return opcode == "cvt" || exact_models().contains(opcode) || run::arithmetic_of(opcode, numbers::kFloat) != nullptr;
}

Contract model_of(const InstructionLayout& layout, const std::vector<db::Fact>& facts) {
  if (exact_models().contains(layout.opcode())) return exact_models().at(layout.opcode())(layout);
  if (layout.opcode() == "cvt") return conversion_model(layout, facts);
  return model_from_facts(layout, run::arithmetic_of(layout.opcode(), layout.operands.front()), facts);
}

}  // namespace clptx::verify
