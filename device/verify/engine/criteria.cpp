#include "device/verify/engine/criteria.h"

#include <memory>

#include "model/numbers/formula.h"
#include "support/error.h"

namespace clptx::verify {
namespace {

Strings operand_names(std::size_t count) {
  Strings names{"x", "y", "z", "w"};
  names.resize(count);
  return names;
}

/// Calls `read`, and names the option in any Error.
auto reading_option(std::string_view option, std::string_view text, const auto& read) try {
  return read();
} catch (const Error& error) {
  throw Error("{} '{}': {}", option, text, error.what());
}

Exact constant_value(std::string_view text) {
  const Exact value = numbers::Formula(text, {}).mpfr({});
  if (std::isnan(value)) throw Error("'{}' has no value", text);
  return value;
}

double read_bound(std::string_view option, const std::string& text) {
  return reading_option(option, text, [&] {
    const auto bound = static_cast<double>(text.empty() ? 0 : constant_value(text));
    if (bound < 0 || std::isinf(bound)) throw Error("a bound is a finite number from 0 up");
    return bound;
  });
}

Range read_range(const std::string& text, const Format& format) {
  return reading_option("--range", text, [&] {
    if (std::ranges::count(text, ':') != 1) throw Error("write LOW:HIGH, such as -pi:pi or 0:inf");
    const std::string low = text.substr(0, text.find(':'));
    const std::string high = text.substr(text.find(':') + 1);
    return Range(format, constant_value(low.empty() ? "-inf" : low), constant_value(high.empty() ? "inf" : high));
  });
}

std::shared_ptr<const numbers::Formula> read_reference(const std::string& text, std::size_t arity) {
  return reading_option("--reference", text,
                        [&] { return std::make_shared<const numbers::Formula>(text, operand_names(arity)); });
}

/// With no bound, the error is measured, and a result that is not finite where it should be is worth a note.
Expectation demanded_by(const Criteria& criteria) {
  return {.tolerance = {.kind = criteria.has_bound() ? Tolerance::Kind::bounded : Tolerance::Kind::measured,
                        .ulp = read_bound("--ulp", criteria.ulp),
                        .absolute = read_bound("--abs", criteria.absolute)},
          .allows_either_zero = true,
          .is_advisory = !criteria.has_bound()};
}

/// The screen does the same.
void take_interval(Expectation& expected, const numbers::Interval<double>& interval, const Format& format) {
  const auto [low, high] = interval;
  const Exact beyond = numbers::power_of_two(format.max_exponent() + 2);
  if (!(low < high) || low > beyond || high < -beyond) {
    expected.value = low > 0 ? low : high;
    return;
  }
  expected.radius = (high - low) / 2;
  expected.value = std::isfinite(expected.radius) ? (Exact{low} + high) / 2 : 0;
}

void use_reference(Contract& contract, const Criteria& criteria) {
  if (contract.vector_width > 1 || contract.results.size() > 1 || !contract.results.front().is_floating() ||
      std::ranges::any_of(contract.operands,
                          [](const Format& format) { return format.precision > numbers::kDouble.precision; }))
    throw Error("--reference is for a function that gives one floating-point number for each element of its arguments");
  const auto formula = read_reference(criteria.reference, contract.operands.size());
  const Expectation demanded = demanded_by(criteria);
  contract = {.operands = contract.operands,
              .results = contract.results,
              .may_flush = contract.may_flush,
              .device_enclosure = formula->device_source(),
              .device_expectation = demanded,
              .note = "only one of the result and the reference is finite"};
  contract.expect = [formula, demanded, formats = contract.operands, result = contract.results.front()](
                        const Operands& input, Reference reference) -> Expectations {
    std::array<Exact, kMaxOperands> values{};
    std::ranges::transform(input, formats, values.begin(), value_of_bits);
    Expectation expected = demanded;
    if (reference == Reference::fast) {
      take_interval(expected, formula->fast(values), result);
    } else {
      expected.value = formula->mpfr(values);
    }
    return {std::isnan(expected.value) ? kUndefined : expected};
  };
}

/// An approximation need not keep the special values exactly, nor give a NaN where there is no value.
void use_bound(Contract& contract, const Criteria& criteria) {
  if (!contract.results.front().is_floating()) throw Error("--ulp and --abs are for a floating-point result");
  const auto loosened = [tolerance = demanded_by(criteria).tolerance,
                         results = contract.results](Expectations expected) {
    for (std::size_t i = 0; i < results.size(); ++i) {
      if (!results[i].is_floating() || expected[i].tolerance.kind == Tolerance::Kind::undefined) continue;
      expected[i].tolerance = std::isnan(expected[i].value) ? kUndefined.tolerance : tolerance;
      expected[i].allows_either_zero = true;
    }
    return expected;
  };
  const auto loosen = [&](auto& expect) {
    if (expect) expect = [plain = expect, loosened](const auto&... given) { return loosened(plain(given...)); };
  };
  loosen(contract.expect);
  loosen(contract.expect_element);
}

}  // namespace

std::size_t Criteria::checked_arity() const {
  demanded_by(*this);
  for (const std::string& range : ranges) read_range(range, numbers::kDouble);
  if (reference.empty()) return 0;
  read_reference(reference, 3);
  const Strings used = numbers::variables_in(reference);
  std::size_t arity = 3;
  while (arity > 1 && !contains(used, operand_names(arity).back())) --arity;
  return arity;
}

Contract with_criteria(Contract contract, const Criteria& criteria) {
  if (!criteria.reference.empty()) {
    use_reference(contract, criteria);
  } else if (criteria.has_bound()) {
    use_bound(contract, criteria);
  }
  if (criteria.has_bound()) {
    Strings bounds;
    if (!criteria.ulp.empty()) bounds.push_back(criteria.ulp + " ulp");
    if (!criteria.absolute.empty()) bounds.push_back("absolute " + criteria.absolute);
    contract.accuracy_text = join(bounds, " or ");
    contract.uniform_ulp = criteria.absolute.empty() ? read_bound("--ulp", criteria.ulp) : 0;
  }
  const std::size_t given = criteria.ranges.size();
  if (given > 1 && given != contract.operands.size())
    throw Error("give one --range for all the arguments, or one for each; there are {} for {}", given,
                counted(contract.operands.size(), "argument"));
  for (std::size_t i = 0; i < contract.operands.size() && given > 0; ++i) {
    const Range range = read_range(criteria.ranges[i % given], contract.operands[i]);
    contract.ranges.push_back(range);
    append(contract.edges, {range.low(), range.high()});
  }
  return contract;
}

}  // namespace clptx::verify
