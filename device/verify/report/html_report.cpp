#include <cmath>

#include "device/verify/report/descriptions.h"
#include "device/verify/report/formats.h"
#include "docgen/render/html.h"

extern "C" const char clptx_report_head_begin[];

namespace clptx::verify {
namespace {

/// The largest error in each range of inputs, with the inputs in ascending order.
class ErrorPlot {
 public:
  explicit ErrorPlot(const Result& result) : result_(result), format_(result.contract.operands.front()) {
    double largest = 1;
    for (const ErrorBin& bin : result.bins) largest = std::max(largest, bin.max_ulp);
    largest = std::min(std::max(largest, bound_), 1e300);
    is_logarithmic_ = largest > 32;
    top_ = is_logarithmic_ ? kRows * std::ceil(std::log10(largest) / kRows)
                           : std::exp2(std::floor(std::log2(largest * 0.999)) + 1);
  }

  [[nodiscard]] std::string svg() const {
    std::string text =
        fmt::format(R"(<svg viewBox="0 0 960 250" role="img" aria-label="Error in ulp against input">{})", axes());
    for (const bool is_failure : {false, true}) {
      text += fmt::format(R"(<path class="{}" d="{}"/>)", is_failure ? "beyond" : "within", bars(is_failure));
    }
    if (bound_ > 0) text += fmt::format(R"(<path class="bound" d="M{} {:.1f}h{}"/>)", kLeft, height_of(bound_), kWidth);
    return text + "</svg>\n";
  }

 private:
  static constexpr double kLeft = 70;
  static constexpr double kWidth = 850;
  static constexpr double kBase = 210;
  static constexpr double kHeight = 190;
  static constexpr int kRows = 4;
  static constexpr std::size_t kColumns = 8;

  /// Negative patterns come first, and those of a floating format run backward.
  [[nodiscard]] std::size_t bin_at(std::size_t place) const {
    if (!format_.is_signed()) return place;
    if (place >= kErrorBins / 2) return place - kErrorBins / 2;
    return format_.is_floating() ? kErrorBins - 1 - place : place + kErrorBins / 2;
  }

  [[nodiscard]] static double position_of(std::size_t place) {
    return kLeft + kWidth * static_cast<double>(place) / kErrorBins;
  }

  [[nodiscard]] double height_of(double ulp) const {
    return kBase - kHeight * std::clamp((is_logarithmic_ ? std::log10(std::max(ulp, 1.0)) : ulp) / top_, 0.0, 1.0);
  }

  /// Ticks of a floating format fall on 0, on 1 and on infinity, and halfway between those in the exponent.
  [[nodiscard]] std::pair<std::size_t, double> tick(std::size_t column) const {
    if (!format_.is_floating()) {
      const std::size_t place = std::min(column * kErrorBins / kColumns, kErrorBins - 1);
      return {place, value_of_bits(Bits{bin_at(place)} << (64 - kErrorBinBits) >> (64 - format_.bits), format_)};
    }
    const int step = static_cast<int>(column) - static_cast<int>(kColumns / 2);
    const Exact root = numbers::power_of_two(format_.max_exponent() / 2 + 1);
    const Exact magnitude = std::array<Exact, 5>{0, 1 / root, 1, root, INFINITY}.at(std::abs(step));
    const std::size_t bin = error_bin(bits_of_value(magnitude, format_), format_);
    return {step < 0 ? kErrorBins / 2 - bin : kErrorBins / 2 + bin, step < 0 ? -magnitude : magnitude};
  }

  [[nodiscard]] std::string axes() const {
    std::string text;
    for (int row = 0; row <= kRows; ++row) {
      const double ulp = is_logarithmic_ ? std::pow(10, top_ * row / kRows) : top_ * row / kRows;
      text += fmt::format(
          R"(<path class="grid" d="M{0} {1:.1f}h{2}"/><text x="{3}" y="{4:.1f}" text-anchor="end">{5:.3g}{6}</text>)",
          kLeft, height_of(ulp), kWidth, kLeft - 6, height_of(ulp) + 4, ulp, row == kRows ? " ulp" : "");
    }
    for (std::size_t column = 0; column <= kColumns; ++column) {
      const auto [place, value] = tick(column);
      text += fmt::format(
          R"(<path class="grid" d="M{0:.1f} {1}v{2}"/><text x="{0:.1f}" y="{3}" text-anchor="middle">{4:.2g}</text>)",
          position_of(place), kBase + 4, -kHeight - 4, kBase + 18, value);
    }
    return text + fmt::format(R"(<text x="{}" y="{}" text-anchor="middle">{}</text>)", kLeft + kWidth / 2, kBase + 36,
                              result_.contract.operands.size() > 1 ? "first argument" : "input");
  }

  [[nodiscard]] std::string bars(bool is_failure) const {
    std::string path;
    for (std::size_t place = 0; place < kErrorBins; ++place) {
      const ErrorBin& bin = result_.bins[bin_at(place)];
      if (!bin.was_tried || bin.has_failure != is_failure) continue;
      // A failure with no error, such as a zero of the wrong sign, must show too.
      const double end = std::min(height_of(bin.max_ulp), kBase - (is_failure ? 8 : 1));
      path += fmt::format("M{:.1f} {}V{:.0f}", position_of(place), kBase, end);
    }
    return path;
  }

  const Result& result_;
  const Format& format_;
  double bound_ = result_.contract.uniform_ulp;
  bool is_logarithmic_ = false;
  double top_ = 1;
};

std::string html_text(std::string_view text) { return render::escape_html(printable(text)); }

std::string failures_table(const Result& result, const Verification& verification) {
  std::string text = "<table><tr><th>Input<th>Expected<th>Actual<th>To see it again\n";
  for (const Observation& failure : result.failures) {
    const std::string place = failure.output == 0 ? "" : result.contract.second_result + ": ";
    text +=
        fmt::format("<tr><td>{0}<td>{1}{2}<td>{1}{3}<td><code>{4}</code>\n", describe_input(failure, result), place,
                    describe_output(failure.expected, failure, result),
                    describe_output(failure.actual, failure, result), html_text(eval_command(failure, verification)));
  }
  return text + "</table>\n";
}

}  // namespace

std::string verification_html(const Verification& verification) {
  std::string page =
      clptx_report_head_begin + fmt::format("<h1>clptx verify</h1>\n<p>{}</p>\n<p><strong>{}</strong></p>\n",
                                            html_text(describe_setting(verification)), describe_totals(verification));
  std::vector<ResultGroup> groups = group_results(verification.results);
  std::ranges::stable_partition(groups, [](const ResultGroup& group) { return group.first->verdict == Verdict::fail; });
  for (const ResultGroup& group : groups) {
    const Result& result = *group.first;
    page += fmt::format(
        "<section class=\"{0}\"><h2><span class=\"verdict\">{0}</span> <code>{1}</code></h2>\n<p>{2}</p>\n",
        verdict_name(result.verdict), html_text(group.title()), html_text(join(describe_outcome(result), "; ")));
    if (!result.bins.empty()) page += ErrorPlot(result).svg();
    if (!result.failures.empty()) page += failures_table(result, verification);
    page += "</section>\n";
  }
  for (const std::string& line : describe_skipped(verification.results)) {
    page += fmt::format("<section><span class=\"verdict\">skipped</span> {}</section>\n", html_text(line));
  }
  return page + "</html>\n";
}

}  // namespace clptx::verify
