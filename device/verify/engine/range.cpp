#include "device/verify/engine/range.h"

#include <algorithm>

#include "support/error.h"

namespace clptx::verify {

Range::Range(const numbers::Format& format, numbers::Exact low, numbers::Exact high) : Range(format) {
  const numbers::Exact first = numbers::round_to(low, format, numbers::Rounding::toward_positive);
  const numbers::Exact last = numbers::round_to(high, format, numbers::Rounding::toward_negative);
  if (first < low || last < first || high < last) throw Error("no {} lies in it", format.name);
  first_ = rank_of(numbers::bits_of_value(first == 0 ? -0.0L : first, format));
  last_ = rank_of(numbers::bits_of_value(last == 0 ? 0.0L : last, format));
}

bool Range::overlaps(Bits one_end, Bits other_end) const {
  const auto [lowest, highest] = std::minmax({rank_of(one_end), rank_of(other_end)});
  return lowest <= last_ && first_ <= highest;
}

double Range::fraction_of(Bits bits) const {
  const Bits place = std::clamp(rank_of(bits), first_, last_) - first_;
  return static_cast<double>(place) / (static_cast<double>(last_ - first_) + 1);
}

Range::Bits Range::pattern_at_fraction(numbers::Exact fraction) const {
  const auto span = static_cast<numbers::Exact>(last_ - first_);
  return pattern_at(first_ + static_cast<Bits>(std::min(fraction * (span + 1), span)));
}

}  // namespace clptx::verify
