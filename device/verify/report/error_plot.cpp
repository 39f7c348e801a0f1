#include "device/verify/report/error_plot.h"

#include <cmath>

#include "device/verify/report/descriptions.h"

namespace clptx::verify {
namespace {

/// The number in [low, high] that is shortest to write.
Exact roundest_between(Exact low, Exact high) {
  if (low <= 0 && 0 <= high) return 0;
  if (high < 0) return -roundest_between(-high, -low);
  if (low <= 1 && 1 <= high) return 1;
  if (std::isinf(high)) return high;
  if (high >= 10 * low)
    return std::pow(10.0L, roundest_between(std::ceil(std::log10(low)), std::floor(std::log10(high))));
  for (int digits = 0; digits < std::numeric_limits<Exact>::digits10; ++digits) {
    const Exact unit = std::pow(10.0L, std::floor(std::log10(high)) - digits);
    for (const Exact step : {unit, unit / 2}) {
      if (std::ceil(low / step) * step <= high) return std::ceil(low / step) * step;
    }
  }
  return low;
}

/// Writes "0.25", "-1e20" or "∞".
std::string tick_text(Exact value) {
  if (std::isinf(value)) return value < 0 ? "-∞" : "∞";
  std::string text = fmt::format("{:.12g}", static_cast<double>(value));
  if (std::fabs(value) >= 1e6 && text.ends_with("00000")) text = fmt::format("{:.6g}", static_cast<double>(value));
  return replace_all(replace_all(replace_all(text, "e+", "e"), "e0", "e"), "e-0", "e-");
}

class ErrorPlot {
 public:
  explicit ErrorPlot(const Result& result) : result_(result) {
    const double largest = std::min(std::max({1.0, bound_, result.max_ulp()}), no_digit_);
    is_logarithmic_ = largest > 32;
    top_ = is_logarithmic_ ? kRows * std::ceil(std::log10(largest) / kRows)
                           : std::exp2(std::floor(std::log2(largest * 0.999)) + 1);
  }

  [[nodiscard]] std::string figure() const {
    std::string plot = error_ticks() + input_ticks();
    std::string legend;
    const auto add = [&](std::string_view style, const std::string& path, const std::string& meaning) {
      if (path.empty()) return;
      plot += fmt::format(R"(<path class="{}" d="{}"/>)", style, path);
      legend += fmt::format(R"(<span class="key {}">{}</span> )", style, meaning);
    };
    add("within", bars(false),
        result_.contract.accuracy_text.empty() ? "largest error" : "largest error, within the bound");
    add("beyond", bars(true), "an input failed");
    if (bound_ > 0)
      add("bound", fmt::format("M{} {:.1f}h{}", kLeft, height_of(bound_), kWidth),
          fmt::format("bound of {} ulp", bound_));
    if (result_.worst_ulp && result_.max_ulp() > 0) {
      plot += fmt::format(R"(<circle class="worst" cx="{:.1f}" cy="{:.1f}" r="5"/>)",
                          position_of(result_.worst_ulp->input[0]), height_of(result_.max_ulp()));
      legend += fmt::format(R"(<span class="key worst">{}</span>)", describe_worst(*result_.worst_ulp, result_));
    }
    return fmt::format(
        R"(<figure><svg viewBox="0 0 960 250" role="img" aria-label="Error in ulp against input">{}</svg>)"
        "\n<figcaption class=\"legend\">{}</figcaption></figure>\n",
        plot, legend);
  }

 private:
  static constexpr double kLeft = 70;
  static constexpr double kWidth = 850;
  static constexpr double kBase = 210;
  static constexpr double kHeight = 190;
  static constexpr int kRows = 4;
  static constexpr int kColumns = 8;

  [[nodiscard]] double position_of(Bits input) const { return kLeft + kWidth * range_.fraction_of(input); }

  [[nodiscard]] double height_of(double ulp) const {
    return kBase - kHeight * std::clamp((is_logarithmic_ ? std::log10(std::max(ulp, 1.0)) : ulp) / top_, 0.0, 1.0);
  }

  [[nodiscard]] std::string error_ticks() const {
    std::string text;
    for (int row = 0; row <= kRows; ++row) {
      const double ulp = is_logarithmic_ ? std::pow(10, top_ * row / kRows) : top_ * row / kRows;
      text += fmt::format(
          R"(<path class="grid" d="M{0} {1:.1f}h{2}"/><text x="{3}" y="{4:.1f}" text-anchor="end">{5}{6}</text>)",
          kLeft, height_of(ulp), kWidth, kLeft - 6, height_of(ulp) + 4, tick_text(ulp), row == kRows ? " ulp" : "");
    }
    return text;
  }

  /// The NaNs lie beyond the infinities.
  [[nodiscard]] Exact value_at(double fraction) const {
    const Exact value = value_of_bits(range_.pattern_at_fraction(std::clamp(fraction, 0.0, 1.0)), format_);
    return std::isnan(value) ? std::copysign(Exact{INFINITY}, value) : value;
  }

  /// Each is on the roundest number near its even share of the width, and the outer two keep close to the ends.
  [[nodiscard]] std::string input_ticks() const {
    constexpr double kReach = 0.2 / kColumns;
    std::string text;
    Exact last = NAN;
    for (int column = 0; column <= kColumns; ++column) {
      const double share = static_cast<double>(column) / kColumns;
      const double reach = column % kColumns == 0 ? kReach / 1000 : kReach;
      const Exact value = roundest_between(value_at(share - reach), value_at(share + reach));
      if (std::exchange(last, value) == value) continue;
      text += fmt::format(
          R"(<path class="grid" d="M{0:.1f} {1}v{2}"/><text x="{0:.1f}" y="{3}" text-anchor="middle">{4}</text>)",
          position_of(numbers::rounded_bits(value, format_)), kBase + 4, -kHeight - 4, kBase + 18, tick_text(value));
    }
    return text + fmt::format(R"(<text x="{}" y="{}" text-anchor="middle">{}, with equal room for each {}</text>)",
                              kLeft + kWidth / 2, kBase + 36,
                              result_.contract.operands.size() > 1 ? "first argument" : "input", format_.name);
  }

  [[nodiscard]] std::string bars(bool is_failure) const {
    std::string path;
    for (std::size_t place = 0; place < kErrorBins; ++place) {
      const ErrorBin& bin = result_.bins[place];
      if (!bin.was_tried || bin.has_failure != is_failure) continue;
      // The screen may overstate an error, but the worst one is confirmed.
      const double ulp = std::min(bin.max_ulp, result_.max_ulp());
      // A failure with no error, such as a zero of the wrong sign, must show too.
      const double end = std::min(height_of(ulp), kBase - (is_failure ? 8 : 1));
      path += fmt::format("M{:.1f} {}V{:.0f}", kLeft + kWidth * static_cast<double>(place) / kErrorBins, kBase, end);
    }
    return path;
  }

  const Result& result_;
  Format format_ = result_.contract.operands.front();
  Range range_ = result_.contract.range_of(0);
  double bound_ = result_.contract.uniform_ulp;
  /// The scale need not go past the error that leaves no digit correct.
  double no_digit_ = std::exp2(result_.contract.results.front().precision);
  bool is_logarithmic_ = false;
  double top_ = 1;
};

}  // namespace

std::string error_plot(const Result& result) { return ErrorPlot(result).figure(); }

}  // namespace clptx::verify
