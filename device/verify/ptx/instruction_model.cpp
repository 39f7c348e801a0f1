#include "device/verify/ptx/instruction_model.h"

#include <cmath>
#include <map>

#include "device/verify/promise.h"
#include "support/error.h"

namespace clptx::verify {
namespace {

using SourceValues = std::span<const Exact>;

numbers::Rounding rounding_of(const InstructionShape& shape) {
  if (shape.has("rs")) throw Error("clptx has no reference for stochastic rounding");
  if (shape.has("rz") || shape.has("rzi")) return numbers::Rounding::toward_zero;
  if (shape.has("rp") || shape.has("rpi")) return numbers::Rounding::toward_positive;
  if (shape.has("rm") || shape.has("rmi")) return numbers::Rounding::toward_negative;
  return shape.has("rna") ? numbers::Rounding::nearest_away : numbers::Rounding::nearest_even;
}

/// Writes a PTX page's bounds as the C expressions that a contract takes.
db::Fact with_plain_bounds(db::Fact fact) {
  for (auto& [name, value] : fact.attributes) {
    if (value.starts_with("2^")) value = "exp2(" + value.substr(2) + ")";
  }
  // N steps from the correctly rounded result are N and a half from the true one.
  if (fact.get("from") == "rounded") fact.attributes["ulp"] += " + 0.5";
  return fact;
}

/// Holds an operation to the form's facts. A form whose facts give no accuracy is exact.
Contract promised_model(const InstructionShape& shape, const numbers::Operation* operation,
                        const std::vector<db::Fact>& facts) {
  Subject subject{.operation = operation,
                  .parameters = {"a", "b", "c"},
                  .operands = shape.operands,
                  .results = shape.results,
                  .rounding = rounding_of(shape)};
  std::ranges::transform(facts, std::back_inserter(subject.facts), with_plain_bounds);
  if (std::ranges::count(facts, db::Fact::Kind::accuracy, &db::Fact::kind) == 0)
    subject.facts.push_back({.attributes = {{"is", "exact"}}});
  return promised_contract(subject, {});
}

/// For an instruction that does not round. The function gives one value, or Values.
Contract errorless_model(const InstructionShape& shape, auto function) {
  Contract contract{.operands = shape.operands, .results = shape.results, .promise = "exact"};
  contract.expect = [function, formats = shape.operands](const Operands& input, Effort) {
    std::array<Exact, kMaxOperands> sources{};
    std::ranges::transform(input, formats, sources.begin(), numbers::value_of_bits);
    const numbers::Values values{function(SourceValues(sources.data(), formats.size()))};
    return Expectations{{{.value = values[0]}, {.value = values[1]}}};
  };
  return contract;
}

bool is_set(Exact predicate) { return (static_cast<int>(predicate) & 1) != 0; }

Contract extremum_model(const InstructionShape& shape) {
  return errorless_model(shape, [is_min = shape.opcode() == "min", keeps_nan = shape.has("NaN"),
                                 is_abs = shape.has("abs"), xors_signs = shape.has("xorsign")](SourceValues x) {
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

Contract copysign_model(const InstructionShape& shape) {
  return errorless_model(shape, [](SourceValues x) { return std::copysign(x[1], x[0]); });
}

char outcome_of(Exact a, Exact b) {
  if (std::isunordered(a, b)) return '?';
  if (a == b) return '=';
  return a < b ? '<' : '>';
}

Contract comparison_model(const InstructionShape& shape) {
  static const std::map<std::string_view, std::string_view> holds_for{
      {"eq", "="},   {"ne", "<>"},   {"lt", "<"},   {"le", "<="},   {"gt", ">"},   {"ge", ">="},   {"num", "<=>"},
      {"equ", "=?"}, {"neu", "<>?"}, {"ltu", "<?"}, {"leu", "<=?"}, {"gtu", ">?"}, {"geu", ">=?"}, {"nan", "?"}};
  const Format& result = shape.results.front();
  const Exact truth = shape.opcode() == "set" && !result.is_floating() ? numbers::value_of_bits(~Bits{0}, result) : 1;
  return errorless_model(shape, [truth, outcomes = holds_for.at(shape.reading.words("comparison").at(0)),
                                 is_and = shape.has("and"), is_or = shape.has("or")](SourceValues x) {
    const auto combined = [&](bool test) -> Exact {
      const bool other = x.size() > 2 && is_set(x[2]);
      if (is_and) return test && other ? truth : 0;
      const bool is_true = is_or ? test || other : test != other;
      return is_true ? truth : 0;
    };
    const bool holds = contains(outcomes, outcome_of(x[0], x[1]));
    return numbers::Values{combined(holds), combined(!holds)};
  });
}

Contract class_model(const InstructionShape& shape) {
  // Among infinite, NaN, subnormal and regular. The manual counts zero as normal.
  static const std::map<std::string_view, std::string_view> holds_for{
      {"finite", "sr"}, {"infinite", "i"}, {"number", "isr"}, {"notanumber", "n"}, {"normal", "r"}, {"subnormal", "s"}};
  const auto bit = [classes = holds_for.at(shape.reading.words("comparison").at(0))](char found) {
    return contains(classes, found) ? 1 : 0;
  };
  Contract model = errorless_model(shape, [bit, format = shape.operands[0]](SourceValues x) -> Exact {
    if (!std::isfinite(x[0])) return bit(std::isnan(x[0]) ? 'n' : 'i');
    return bit(numbers::is_subnormal(x[0], format) ? 's' : 'r');
  });
  model.wide = {fmt::format("isnan(x) ? {} : isinf(x) ? {} : x != 0 && fabs(x) < smallest_normal ? {} : {}", bit('n'),
                            bit('i'), bit('s'), bit('r'))};
  return model;
}

Contract selection_model(const InstructionShape& shape) {
  return errorless_model(shape, [by_predicate = shape.opcode() == "selp"](SourceValues x) {
    const bool takes_first = by_predicate ? is_set(x[2]) : x[2] >= 0;
    return takes_first ? x[0] : x[1];
  });
}

Contract conversion_model(const InstructionShape& shape, const std::vector<db::Fact>& facts) {
  const Format from = shape.operands.front();
  Format to = shape.results.front();
  if (!from.is_floating() && !to.is_floating() && !shape.has("sat")) {
    // The bits are the same, and the screen's double cannot hold a value near 2^64.
    if (to.bits == 64 && from.is_signed()) to = numbers::opencl_format("long");
    Contract model = errorless_model(
        shape, [to](SourceValues x) { return numbers::value_of_bits(numbers::bits_of_value(x[0], to), to); });
    model.results = {to};
    model.wide = {fmt::format("(double)({})(long)x", to.name)};
    return model;
  }
  static const std::map<std::string_view, std::string_view> to_whole{
      {"rni", "rint"}, {"rzi", "trunc"}, {"rpi", "ceil"}, {"rmi", "floor"}};
  const forms::Words roundings = shape.reading.words(forms::kRoundingRole);
  const bool stays_floating = to.is_floating() && !roundings.empty() && to_whole.contains(roundings[0]);
  return promised_model(shape, numbers::find_operation(stays_floating ? to_whole.at(roundings[0]) : "convert", from),
                        facts);
}

const std::map<std::string_view, Contract (*)(const InstructionShape&)>& errorless_models() {
  static const std::map<std::string_view, Contract (*)(const InstructionShape&)> models{
      {"min", extremum_model},    {"max", extremum_model}, {"copysign", copysign_model}, {"set", comparison_model},
      {"setp", comparison_model}, {"testp", class_model},  {"selp", selection_model},    {"slct", selection_model}};
  return models;
}

}  // namespace

bool has_model(std::string_view opcode) {
  return opcode == "cvt" || errorless_models().contains(opcode) ||
         run::arithmetic_of(opcode, numbers::kFloat) != nullptr;
}

Contract model_of(const InstructionShape& shape, const std::vector<db::Fact>& facts) {
  if (errorless_models().contains(shape.opcode())) return errorless_models().at(shape.opcode())(shape);
  if (shape.opcode() == "cvt") return conversion_model(shape, facts);
  return promised_model(shape, run::arithmetic_of(shape.opcode(), shape.operands.front()), facts);
}

}  // namespace clptx::verify
