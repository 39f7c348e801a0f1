#include "device/verify/engine/fact_contract.h"

#include <cmath>
#include <memory>

#include "model/numbers/expression.h"
#include "model/numbers/patterns.h"
#include "support/error.h"

namespace clptx::verify {
namespace {

using numbers::Bound;
using Doubles = std::array<double, kMaxOperands>;

/// No patterns match everything.
struct ArgumentSets {
  std::vector<numbers::NumberSet> sets;

  [[nodiscard]] bool contains(const Doubles& values) const {
    for (std::size_t i = 0; i < sets.size(); ++i) {
      if (!sets[i].contains(values.at(i))) return false;
    }
    return true;
  }
};

struct AccuracyRow {
  ArgumentSets arguments;
  Tolerance::Kind kind;
  Bound ulp;
  Bound absolute;
  Bound relative;
};

struct SpecialRow {
  ArgumentSets arguments;
  /// Empty where the row says nothing of that result.
  std::array<std::function<Exact(const Arguments&)>, kMaxResults> values;
  bool is_advisory = false;
};

Tolerance::Kind tolerance_kind(const db::Fact& fact, const FunctionSpec& spec) {
  if (fact.get("derived") == "allowed" && !spec.is_user_code) return Tolerance::Kind::measured;
  const std::string is = fact.get("is");
  if (is.empty()) return Tolerance::Kind::bounded;
  return is == "exact" || is == "correctly-rounded" ? Tolerance::Kind::exact : Tolerance::Kind::measured;
}

class FactModel {
 public:
  FactModel(const FunctionSpec& spec, MathMode math_mode)
      : operation_(*spec.operation),
        parameters_(spec.parameters),
        math_mode_(std::move(math_mode)),
        shape_{.operands = spec.operands, .results = spec.results, .rounding = spec.rounding} {
    for (const Format& format : math_mode_.may_flush) {
      if (contains(shape_.operands, format) || contains(shape_.results, format)) shape_.may_flush.push_back(format);
    }
    read_accuracy(spec);
    for (const db::Fact& fact : spec.facts) {
      if (fact.kind == db::Fact::Kind::domain) domain_.push_back(read_arguments(fact.get("arguments")));
      if (fact.kind != db::Fact::Kind::special || math_mode_.ignores_special_values) continue;
      const auto required = db::parse_version(fact.get("required"));
      const bool is_advisory = !fact.get("advisory").empty() && (!required || math_mode_.version < *required);
      if (is_advisory) shape_.note = fact.get("advisory");
      specials_.push_back({read_arguments(fact.get("arguments")),
                           {read_value(fact.get("result")), read_value(fact.get("stores"))},
                           is_advisory});
    }
    shape_.has_domain = !domain_.empty() || operation_.is_defined != nullptr || math_mode_.assumes_finite;
    shape_.device_formulas = split(operation_.device_formula, ";");
    if (shape_.device_formulas.size() > shape_.results.size()) shape_.device_formulas.resize(shape_.results.size());
  }

  /// All of the contract but `expect`.
  [[nodiscard]] const Contract& shape() const { return shape_; }

  [[nodiscard]] Expectations expect(const Operands& input, Reference reference) const {
    const Arguments arguments = shape_.arguments(input);
    const Doubles values{static_cast<double>(arguments.x), static_cast<double>(arguments.y),
                         static_cast<double>(arguments.z), static_cast<double>(arguments.w)};
    const auto is_finite = [](double value) { return std::isfinite(value); };
    if (math_mode_.assumes_finite && !std::ranges::all_of(values, is_finite)) return {kUndefined, kUndefined};
    if (operation_.is_defined && !operation_.is_defined(arguments)) return {kUndefined, kUndefined};

    const auto holds = [&](const auto& row) { return row.arguments.contains(values); };
    const auto special = std::ranges::find_if(specials_, holds);
    const auto accuracy = std::ranges::find_if(accuracy_, holds);
    const auto is_within = [&](const ArgumentSets& arguments) { return arguments.contains(values); };
    Expectations expected{kUndefined, kUndefined};
    if (special != specials_.end()) {
      expected = special_values(*special, input, arguments);
    } else if (accuracy != accuracy_.end() && (domain_.empty() || std::ranges::any_of(domain_, is_within))) {
      expected = computed_values(arguments, reference, tolerance(*accuracy, arguments, values));
    }
    for (std::size_t i = 0; i < shape_.results.size(); ++i) apply_math_mode(expected[i], shape_.results[i]);
    return expected;
  }

 private:
  ArgumentSets read_arguments(const std::string& patterns) {
    for (const std::string& word : split(patterns, ";|()[], ")) {
      if (const auto number = numbers::parse_number(word); number && std::isfinite(*number))
        add_once<Exact>(shape_.edges, *number);
    }
    return {numbers::parse_argument_patterns(patterns)};
  }

  [[nodiscard]] std::function<Exact(const Arguments&)> read_value(const std::string& text) const {
    if (text.empty()) return {};
    const Exact sign = text.starts_with('-') ? -1 : 1;
    const auto parameter = std::ranges::find(parameters_, text.substr(sign < 0 ? 1 : 0));
    if (parameter != parameters_.end()) {
      return [sign, place = parameter - parameters_.begin()](const Arguments& a) { return sign * a.at(place); };
    }
    const std::optional<double> number = numbers::parse_number(text);
    if (!number && !math_mode_.constants.contains(text)) throw Error("cannot read the special value '{}'", text);
    return [value = number ? *number : math_mode_.constants.at(text)](const Arguments&) { return value; };
  }

  /// Takes rows until one holds for every argument.
  void read_accuracy(const FunctionSpec& spec) {
    Strings modes = math_mode_.modes;
    modes.emplace_back();
    Strings descriptions;
    for (const std::string& mode : modes) {
      for (const db::Fact& fact : spec.facts) {
        const bool is_complete = !accuracy_.empty() && accuracy_.back().arguments.sets.empty();
        if (is_complete || fact.kind != db::Fact::Kind::accuracy || fact.get("mode") != mode) continue;
        const auto bound = [&](const std::string& kind) {
          if (Bound parsed = numbers::parse_bound(fact.get(kind), parameters_)) return parsed;
          throw Error("cannot read the error bound '{}'", fact.get(kind));
        };
        accuracy_.push_back({read_arguments(fact.get("over")), tolerance_kind(fact, spec), bound("ulp"),
                             bound("absolute"), bound("relative")});
        // The ordinary row only fills the gaps of a mode that has rows of its own.
        const bool is_worth_saying = !mode.empty() || descriptions.empty() || !fact.get("over").empty();
        if (accuracy_.back().kind != Tolerance::Kind::measured && is_worth_saying) {
          descriptions.push_back(describe_accuracy(fact));
          const bool is_uniform = descriptions.size() == 1 && fact.get("over").empty();
          shape_.uniform_ulp = is_uniform ? numbers::parse_number(fact.get("ulp")).value_or(0) : 0;
        }
        if (fact.get("flushing") == "allowed") add_once(shape_.may_flush, shape_.operands.front());
      }
    }
    shape_.accuracy_text = join(descriptions, "; ");
  }

  [[nodiscard]] Tolerance tolerance(const AccuracyRow& row, const Arguments& arguments, const Doubles& values) const {
    // Where a bound holds in part of the range, the errors elsewhere would hide those that matter.
    if (row.kind == Tolerance::Kind::measured && !shape_.accuracy_text.empty()) return kUndefined.tolerance;
    if (row.kind != Tolerance::Kind::bounded) return {row.kind};
    const Tolerance bounds{row.kind, row.ulp(arguments), row.absolute(arguments), row.relative(arguments)};
    // A formula of several operands cannot keep an absolute bound that is about as fine as their own last digits.
    const auto is_too_coarse = [&](double value) {
      return !std::isfinite(value) || 8 * ulp_at(value, arguments.format) > bounds.absolute;
    };
    const bool is_beyond_reach =
        bounds.absolute > 0 && shape_.operands.size() > 1 && std::ranges::any_of(values, is_too_coarse);
    return is_beyond_reach ? kUndefined.tolerance : bounds;
  }

  [[nodiscard]] Expectations computed_values(const Arguments& arguments, Reference reference,
                                             const Tolerance& tolerance) const {
    const numbers::Values values = (reference == Reference::fast ? operation_.fast : operation_.mpfr)(arguments);
    const Exact uncertainty = reference == Reference::fast ? operation_.uncertainty(arguments.format) : 0;
    return {{{.value = values[0],
              .tolerance = tolerance,
              .uncertainty = uncertainty,
              .allows_either_zero = operation_.picks_either_zero},
             {.value = values[1], .tolerance = tolerance, .uncertainty = uncertainty, .mask = operation_.stored_mask}}};
  }

  [[nodiscard]] Expectations special_values(const SpecialRow& row, const Operands& input,
                                            const Arguments& arguments) const {
    Expectations expected{kUndefined, kUndefined};
    for (std::size_t i = 0; i < kMaxResults; ++i) {
      if (row.values[i])
        expected[i] = {.value = row.values[i](arguments),
                       .allows_either_zero = operation_.picks_either_zero,
                       .is_advisory = row.is_advisory};
    }
    // Special values are for quiet NaNs, and a signalling one may simply be passed on.
    for (std::size_t i = 0; i < shape_.operands.size() && shape_.results.front().is_floating(); ++i) {
      if (numbers::is_signalling_nan(input[i], shape_.operands[i])) expected[0].alternative = NAN;
    }
    return expected;
  }

  void apply_math_mode(Expectation& expected, const Format& format) const {
    expected.allows_either_zero |= math_mode_.ignores_sign_of_zero;
    if (expected.tolerance.kind == Tolerance::Kind::undefined) return;
    if (!format.is_floating()) expected.tolerance = {};
    if (math_mode_.assumes_finite && format.is_floating() &&
        !(std::fabs(expected.value) <= numbers::largest_value(format))) {
      expected = kUndefined;
    }
  }

  const numbers::Operation& operation_;
  Strings parameters_;
  MathMode math_mode_;
  Contract shape_;
  std::vector<AccuracyRow> accuracy_;
  std::vector<ArgumentSets> domain_;
  std::vector<SpecialRow> specials_;
};

}  // namespace

std::string describe_accuracy(const db::Fact& fact) {
  Strings parts;
  for (const std::string kind : {"ulp", "absolute", "relative"}) {
    std::string bound = fact.get(kind);
    if (bound.starts_with("2^")) bound = "exp2(" + bound.substr(2) + ")";
    if (!bound.empty()) parts.push_back(kind == "ulp" ? bound + " ulp" : kind + " " + bound);
  }
  const std::string text = parts.empty() ? replace_all(fact.get("is"), "-", " ") : join(parts, " or ");
  return fact.get("over").empty() ? text : text + " over " + fact.get("over");
}

Contract contract_from_facts(const FunctionSpec& spec, const MathMode& math_mode) {
  if (spec.operation == nullptr) throw Error("clptx has no reference for this operation");
  const auto model = std::make_shared<const FactModel>(spec, math_mode);
  Contract contract = model->shape();
  contract.expect = [model](const Operands& input, Reference reference) { return model->expect(input, reference); };
  return contract;
}

}  // namespace clptx::verify
