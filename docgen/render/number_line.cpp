#include "docgen/render/number_line.h"

#include <fmt/core.h>

#include <array>

#include "docgen/article/variant.h"
#include "docgen/render/html.h"
#include "model/numbers/rounding.h"

namespace clptx::render {
namespace {

/// Both signs, both sides of a midpoint, and a tie that goes up to an even number and one that goes down.
constexpr std::array kShownValues{-2.5, -1.3, -0.3, 0.7, 1.5, 2.5};
constexpr int kLastTick = 3;
constexpr int kFigureWidth = 700;
constexpr int kRowHeight = 50;
constexpr int kMargin = 20;

double position_of(numbers::Exact value) { return static_cast<double>(420 + value * 86); }

std::string mode_row(const db::NamePart& mode, int top, bool is_chosen) {
  const int axis = top + kRowHeight * 2 / 3;
  std::string svg;
  if (is_chosen) {
    svg += fmt::format(R"(<rect class="chosen" y="{}" width="{}" height="{}" rx="8"/>)", top, kFigureWidth, kRowHeight);
  }
  svg += fmt::format(R"(<text class="mode" x="10" y="{}">{}</text><text x="10" y="{}">{}</text>)", axis - 11,
                     escape_html(mode.text), axis + 6, escape_html(replace_all(mode.mode, "-", " ")));
  std::string ticks;
  for (int tick = -kLastTick; tick <= kLastTick; ++tick) ticks += fmt::format("M{} {}v8", position_of(tick), axis);
  svg += fmt::format(R"(<path class="axis" d="M{:.1f} {}H{:.1f}{}"/>)", position_of(-kLastTick - 0.15), axis,
                     position_of(kLastTick + 0.15), ticks);
  const numbers::ScalarType& integer =
      *std::ranges::find(numbers::kScalarTypes, std::string_view("int"), &numbers::ScalarType::name);
  for (const double value : kShownValues) {
    const numbers::Exact rounded =
        numbers::round_to(value, integer, numbers::parse_rounding(mode.mode).value_or(numbers::Rounding{}));
    const double from = position_of(value);
    // Stopping short keeps two arrows to one number apart.
    const double to = position_of(rounded) + (rounded < value ? 2 : -2);
    svg += fmt::format(R"(<path class="hop" d="M{:.1f} {}Q{:.1f} {} {:.1f} {}" )", from, axis, (from + to) / 2,
                       axis - 30, to, axis - 3);
    svg += fmt::format(R"svg(marker-end="url(#arrow:head)"><title>{} gives {}</title></path>)svg", value,
                       static_cast<int>(rounded));
    svg += fmt::format(R"(<circle cx="{:.1f}" cy="{}" r="3.5"/>)", from, axis);
  }
  return svg + "\n";
}

std::string axis_label(double value, int y) {
  return fmt::format(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{}</text>)", position_of(value), y, value);
}

}  // namespace

std::string rounding_figure(const db::Database& database, std::string_view chosen) {
  std::string svg;
  for (const double value : kShownValues) svg += axis_label(value, kMargin - 6);
  int top = kMargin;
  for (const db::NamePart& mode : article::rounding_suffixes(database)) {
    svg += mode_row(mode, top, mode.mode == chosen);
    top += kRowHeight;
  }
  for (int tick = -kLastTick; tick <= kLastTick; ++tick) svg += axis_label(tick, top + 13);
  return fmt::format(R"(<figure><svg viewBox="0 0 {} {}" role="img" aria-label="The rounding modes on a number line">
<marker id="arrow:head" viewBox="0 0 6 6" refX="5" refY="3" markerWidth="5" markerHeight="5" orient="auto">
<path d="M0 0L6 3L0 6z"/></marker>
{}</svg>
<figcaption>A dot is a value, and the ticks are what the destination can hold: here, the integers.</figcaption>
</figure>
)",
                     kFigureWidth, top + kMargin, svg);
}

}  // namespace clptx::render
