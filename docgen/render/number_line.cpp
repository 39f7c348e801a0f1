#include "docgen/render/number_line.h"

#include <fmt/core.h>

#include "docgen/article/variant.h"
#include "docgen/render/html.h"
#include "model/numbers/rounding.h"

namespace clptx::render {
namespace {

using numbers::Exact;

/// A phone shows it at its own size.
constexpr int kFigureWidth = 356;
constexpr int kRowHeight = 56;
constexpr int kSideMargin = 22;
constexpr int kLabelHeight = 15;

/// The values that a type can hold in some stretches, and values between them: on both sides of a midpoint, with a tie
/// that goes up to an even number and one that goes down.
class NumberLine {
 public:
  explicit NumberLine(const numbers::ScalarType& type) : type_(type) {
    if (numbers::round_to(0.5, type, {}) == 0) {
      const Exact middle = numbers::lowest_value(type) < 0 ? 0 : 3;
      for (const Exact tick : {-3, -2, -1, 0, 1, 2, 3}) ticks_.push_back(middle + tick);
      for (const Exact value : {-2.5L, -1.3L, -0.3L, 0.7L, 1.5L, 2.5L}) values_.push_back(middle + value);
      return;
    }
    // Just beyond this, the type has only the even integers.
    for (base_ = 1; numbers::round_to(base_ + 1, type, {}) != base_;) base_ *= 2;
    for (const Exact step : {-6, -4, -2, 0}) ticks_.push_back(step - base_);
    for (const Exact step : {0, 2, 4, 6}) ticks_.push_back(step + base_);
    values_ = {-base_ - 5, -base_ - 2.5, -base_ - 1.5, base_ + 1, base_ + 3, base_ + 5.5};
  }

  /// Staggered, since neighbours would touch.
  [[nodiscard]] std::string value_labels() const {
    std::string svg;
    for (std::size_t i = 0; i < values_.size(); ++i)
      svg += label(values_[i], kLabelHeight * (base_ > 0 && i % 2 == 1 ? 1 : 2) - 4);
    return svg;
  }

  [[nodiscard]] std::string tick_labels(int y) const {
    std::string svg;
    for (const Exact tick : ticks_) svg += label(tick, y);
    return svg;
  }

  [[nodiscard]] std::string row(const db::NamePart& mode, int top, bool is_chosen) const {
    const int axis = top + kRowHeight - 13;
    std::string svg;
    if (is_chosen)
      svg +=
          fmt::format(R"(<rect class="chosen" y="{}" width="{}" height="{}" rx="8"/>)", top, kFigureWidth, kRowHeight);
    svg += fmt::format(R"(<text x="8" y="{}"><tspan class="mode">{}</tspan> {}</text>)", top + kLabelHeight,
                       escape_html(mode.text), escape_html(replace_all(mode.mode, "-", " ")));
    std::string path;
    for (std::size_t i = 0; i < ticks_.size(); ++i) {
      path += fmt::format("M{:.1f} {}v8", position(ticks_[i]), axis);
      if (i > 0 && ticks_[i] - ticks_[i - 1] <= 2) path += fmt::format("m0 -8H{:.1f}", position(ticks_[i - 1]));
    }
    svg += fmt::format(R"(<path class="axis" d="{}"/>)", path);
    for (const Exact value : values_) {
      const Exact rounded =
          numbers::round_to(value, type_, numbers::parse_rounding(mode.mode).value_or(numbers::Rounding{}));
      const double from = position(value);
      // Stopping short keeps two arrows to one number apart.
      const double to = position(rounded) + (rounded < value ? 2 : -2);
      svg += fmt::format(R"(<path class="hop" d="M{:.1f} {}Q{:.1f} {} {:.1f} {}" )", from, axis, (from + to) / 2,
                         axis - 30, to, axis - 3);
      svg += fmt::format(R"svg(marker-end="url(#arrow:head)"><title>{} gives {}</title></path>)svg", text(value),
                         text(rounded));
      svg += fmt::format(R"(<circle cx="{:.1f}" cy="{}" r="3.5"/>)", from, axis);
    }
    return svg + "\n";
  }

  [[nodiscard]] std::string caption() const {
    if (base_ == 0) return "the integers.";
    const std::string base = fmt::format("{:.0f}", base_);
    return fmt::format("just beyond {}, a {} has only the even integers.", is_abbreviated() ? "N = " + base : base,
                       type_.name);
  }

 private:
  [[nodiscard]] bool is_abbreviated() const { return base_ > 9999; }

  [[nodiscard]] double position(Exact value) const {
    const auto above = std::ranges::lower_bound(ticks_.begin() + 1, ticks_.end(), value);
    const Exact steps = static_cast<Exact>(above - ticks_.begin()) - (*above - value) / (*above - *(above - 1));
    return static_cast<double>(kSideMargin + steps * (kFigureWidth - 2 * kSideMargin) / (ticks_.size() - 1));
  }

  [[nodiscard]] std::string text(Exact value) const {
    if (!is_abbreviated()) return fmt::format("{:g}", static_cast<double>(value) + 0.0);
    const auto rest = static_cast<double>(value < 0 ? value + base_ : value - base_);
    return (value < 0 ? "-N" : "N") + (rest == 0 ? "" : fmt::format("{:+}", rest));
  }

  [[nodiscard]] std::string label(Exact value, int y) const {
    return fmt::format(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{}</text>)", position(value), y, text(value));
  }

  const numbers::ScalarType& type_;
  /// 0 for an integer type.
  Exact base_ = 0;
  std::vector<Exact> ticks_;
  std::vector<Exact> values_;
};

}  // namespace

std::string_view destination_of(const db::Symbol& symbol) {
  const auto conversion =
      symbol.overloads.empty() ? std::nullopt : article::conversion_of(symbol.overloads.front().signature);
  return conversion ? conversion->to.name : "int";
}

std::string rounding_figure(const db::Database& database, std::string_view destination, std::string_view chosen) {
  const NumberLine line(*std::ranges::find(numbers::kScalarTypes, destination, &numbers::ScalarType::name));
  std::string svg = line.value_labels();
  int top = 2 * kLabelHeight;
  for (const db::NamePart& mode : article::rounding_suffixes(database)) {
    svg += line.row(mode, top, mode.mode == chosen);
    top += kRowHeight;
  }
  svg += line.tick_labels(top + kLabelHeight - 3);
  return fmt::format(R"(<figure><svg viewBox="0 0 {} {}" role="img" aria-label="The rounding modes on a number line">
<marker id="arrow:head" viewBox="0 0 6 6" refX="5" refY="3" markerWidth="5" markerHeight="5" orient="auto">
<path d="M0 0L6 3L0 6z"/></marker>
{}</svg>
<figcaption>A dot is a value, and the ticks are what the destination can hold: {}</figcaption>
</figure>
)",
                     kFigureWidth, top + kLabelHeight, svg, line.caption());
}

}  // namespace clptx::render
