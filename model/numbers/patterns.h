// The sets of numbers that domains and special values are stated in; docs/writing-pages.md has the notation.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace clptx::numbers {

/// Reads "-0", "0x1p-126", "+inf", "nan" or "-3*pi/4".
std::optional<double> parse_number(std::string_view text);

class NumberSet {
 public:
  /// Reads "nan | odd (-inf, 0)". Throws Error if it is no pattern.
  explicit NumberSet(std::string_view pattern);

  [[nodiscard]] bool contains(double x) const;

 private:
  struct Interval {
    double low;
    double high;
    bool has_low;
    bool has_high;
  };
  struct Choice {
    std::optional<double> value;
    bool (*is_member)(double) = nullptr;
    std::optional<Interval> interval;
  };
  static Choice parse_choice(std::string_view text);

  std::vector<Choice> choices_;
};

/// Reads one pattern for each argument.
std::vector<NumberSet> parse_argument_patterns(std::string_view patterns);

}  // namespace clptx::numbers
