#include "device/verify/ptx/instruction_model.h"

#include <cmath>

#include "device/verify/engine/fact_contract.h"
#include "support/error.h"

namespace clptx::verify {
namespace {

using SourceValues = std::span<const Exact>;

Rounding rounding_of(const InstructionLayout& layout) {
  const std::string name = layout.modifier(forms::kRoundingRole).rounding;
  const auto rounding = name.empty() ? Rounding::nearest_even : numbers::parse_rounding(name);
  if (!rounding) throw Error("clptx has no reference for {} rounding", name);
  return *rounding;
}

/// Holds an operation to the form's facts. A form whose facts give no accuracy is exact.
Contract model_from_facts(const InstructionLayout& layout, std::string_view operation,
                          const std::vector<db::Fact>& facts) {
  FunctionSpec spec{.operation = numbers::find_operation(operation, layout.operands.front()),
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
Contract exact_model(const InstructionLayout& layout, const auto& function) {
  Contract contract{.operands = layout.operands, .results = layout.results, .accuracy_text = "exact"};
  contract.expect = [function, formats = layout.operands](const Operands& input, Reference) {
    std::array<Exact, kMaxOperands> sources{};
    std::ranges::transform(input, formats, sources.begin(), value_of_bits);
    const numbers::Values values{function(SourceValues(sources.data(), formats.size()))};
    return Expectations{{{.value = values[0]}, {.value = values[1]}}};
  };
  return contract;
}

bool is_set(Exact predicate) { return (static_cast<int>(predicate) & 1) != 0; }

Contract extremum_model(const InstructionLayout& layout) {
  return exact_model(layout, [is_min = layout.semantics.kind == "minimum", keeps_nan = layout.has("NaN"),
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

std::string_view ordering_of(Exact a, Exact b) {
  if (std::isunordered(a, b)) return "unordered";
  if (a == b) return "equal";
  return a < b ? "less" : "greater";
}

Contract comparison_model(const InstructionLayout& layout) {
  const Format& result = layout.results.front();
  const Exact truth =
      layout.registers.front().type.name != "pred" && !result.is_floating() ? value_of_bits(~Bits{0}, result) : 1;
  return exact_model(layout, [truth, outcomes = layout.modifier("comparison").true_for, is_and = layout.has("and"),
                              is_or = layout.has("or")](SourceValues x) {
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
  const auto bit = [classes = layout.modifier("comparison").true_for](std::string_view found) {
    return contains(classes, found) ? 1 : 0;
  };
  Contract model = exact_model(layout, [bit, format = layout.operands[0]](SourceValues x) -> Exact {
    if (!std::isfinite(x[0])) return bit(std::isnan(x[0]) ? "nan" : "infinite");
    return bit(numbers::is_subnormal(x[0], format) ? "subnormal" : "normal");
  });
  model.device_formulas = {fmt::format("isnan(x) ? {} : isinf(x) ? {} : x != 0 && fabs(x) < smallest_normal ? {} : {}",
                                       bit("nan"), bit("infinite"), bit("subnormal"), bit("normal"))};
  return model;
}

Contract selection_model(const InstructionLayout& layout) {
  return exact_model(layout, [by_predicate = layout.semantics.kind == "select-by-predicate"](SourceValues x) {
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
    Contract model = exact_model(layout, [to](SourceValues x) { return value_of_bits(bits_of_value(x[0], to), to); });
    model.results = {to};
    model.device_formulas = {fmt::format("(double)({})(long)x", to.name)};
    return model;
  }
  const std::string to_whole = layout.modifier(forms::kRoundingRole).operation;
  return model_from_facts(layout, to.is_floating() && !to_whole.empty() ? to_whole : "convert", facts);
}

}  // namespace

Contract model_of(const InstructionLayout& layout, const std::vector<db::Fact>& facts) {
  const std::string& kind = layout.semantics.kind;
  if (kind == "conversion") return conversion_model(layout, facts);
  if (kind == "comparison") return comparison_model(layout);
  if (kind == "classification") return class_model(layout);
  if (kind == "minimum" || kind == "maximum") return extremum_model(layout);
  if (kind == "select-by-predicate" || kind == "select-by-sign") return selection_model(layout);
  if (kind == "copysign") return exact_model(layout, [](SourceValues x) { return std::copysign(x[1], x[0]); });
  return model_from_facts(layout, layout.semantics.operation, facts);
}

}  // namespace clptx::verify
