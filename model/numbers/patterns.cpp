#include "model/numbers/patterns.h"

#include <cmath>
#include <cstdlib>
#include <map>
#include <numbers>

#include "support/error.h"
#include "support/text.h"

namespace clptx::numbers {
namespace {

/// The remainder in [0, 2) after taking out an even integer; NaN for what is not finite.
double past_even(double x) {
  const double rest = std::fmod(x, 2.0);
  return rest < 0 && rest + 2 - 2 == rest ? rest + 2 : rest;
}

const std::map<std::string_view, bool (*)(double)>& classes() {
  static const std::map<std::string_view, bool (*)(double)> known{
      {"any", [](double) { return true; }},
      {"integer", [](double x) { return std::isfinite(x) && x == std::trunc(x); }},
      {"non-integer", [](double x) { return std::isfinite(x) && x != std::trunc(x); }},
      {"even", [](double x) { return past_even(x) == 0; }},
      {"odd", [](double x) { return past_even(x) == 1; }},
      {"not-odd", [](double x) { return std::isfinite(x) && past_even(x) != 1; }},
      {"half-integer", [](double x) { return past_even(x) == 0.5 || past_even(x) == 1.5; }},
      {"half-past-even", [](double x) { return past_even(x) == 0.5; }},
      {"half-past-odd", [](double x) { return past_even(x) == 1.5; }},
  };
  return known;
}

std::optional<long double> parse_factor(const std::string& text) {
  if (text == "pi" || text == "+pi") return std::numbers::pi_v<long double>;
  if (text == "-pi") return -std::numbers::pi_v<long double>;
  char* end = nullptr;
  const long double value = std::strtold(text.c_str(), &end);
  return !text.empty() && *end == '\0' ? std::optional(value) : std::nullopt;
}

}  // namespace

std::optional<double> parse_number(std::string_view text) {
  const std::size_t operation = text.find_last_of("*/");
  const auto last = parse_factor(std::string(trim(text.substr(operation + 1))));
  if (!last || operation == std::string_view::npos) return last;
  const auto first = parse_number(text.substr(0, operation));
  if (!first) return std::nullopt;
  return static_cast<double>(text[operation] == '*' ? *first * *last : *first / *last);
}

NumberSet::NumberSet(std::string_view pattern) {
  for (const std::string& choice : split(pattern, "|")) choices_.push_back(parse_choice(choice));
}

NumberSet::Choice NumberSet::parse_choice(std::string_view text) {
  Choice choice{.value = parse_number(text)};
  if (choice.value) return choice;
  const std::size_t open = std::min(text.find_first_of("(["), text.size());
  const std::string_view word = trim(text.substr(0, open));
  const auto named = classes().find(word.empty() ? "any" : word);
  if (named == classes().end()) throw Error("'{}' is no number, interval or class of numbers", text);
  choice.is_member = named->second;
  if (open == text.size()) return choice;

  const Strings ends = split(text.substr(open), "([,])");
  const auto end = [&](std::size_t i) { return ends.size() == 2 ? parse_number(ends[i]).value_or(NAN) : NAN; };
  if (!std::islessequal(end(0), end(1))) throw Error("'{}' is no interval", text.substr(open));
  choice.interval = {.low = end(0), .high = end(1), .has_low = text[open] == '[', .has_high = text.ends_with(']')};
  return choice;
}

bool NumberSet::contains(double x) const {
  return std::ranges::any_of(choices_, [x](const Choice& choice) {
    if (choice.value) {
      return std::isnan(x) ? std::isnan(*choice.value)
                           : x == *choice.value && std::signbit(x) == std::signbit(*choice.value);
    }
    const auto& range = choice.interval;
    return choice.is_member(x) && (!range || ((range->has_low ? x >= range->low : x > range->low) &&
                                              (range->has_high ? x <= range->high : x < range->high)));
  });
}

std::vector<NumberSet> parse_argument_patterns(std::string_view patterns) {
  std::vector<NumberSet> sets;
  for (const std::string& pattern : split(patterns, ";")) sets.emplace_back(pattern);
  return sets;
}

}  // namespace clptx::numbers
