// The values of a format that lie between two ends. They are counted in ascending order, in which -0 comes before +0
// and the NaNs lie beyond the infinities.
#pragma once

#include "model/numbers/values.h"

namespace clptx::verify {

class Range {
 public:
  using Bits = numbers::Bits;

  /// Every pattern of bits.
  explicit Range(const numbers::Format& format) : format_(format), last_(numbers::low_bits(~Bits{0}, format.bits)) {}

  /// With both ends. Throws Error if the format has no value between them.
  Range(const numbers::Format& format, numbers::Exact low, numbers::Exact high);

  /// The place of a pattern among all those of the format.
  [[nodiscard]] Bits rank_of(Bits bits) const {
    if (!format_.is_signed()) return bits;
    return format_.is_floating() && (bits & sign()) != 0 ? numbers::low_bits(~bits, format_.bits) : bits ^ sign();
  }

  [[nodiscard]] Bits pattern_at(Bits rank) const {
    if (!format_.is_signed()) return rank;
    return format_.is_floating() && (rank & sign()) == 0 ? numbers::low_bits(~rank, format_.bits) : rank ^ sign();
  }

  [[nodiscard]] Bits first_rank() const { return first_; }
  [[nodiscard]] Bits last_rank() const { return last_; }
  [[nodiscard]] numbers::Exact low() const { return numbers::value_of_bits(pattern_at(first_), format_); }
  [[nodiscard]] numbers::Exact high() const { return numbers::value_of_bits(pattern_at(last_), format_); }
  [[nodiscard]] bool contains(Bits bits) const { return rank_of(bits) - first_ <= last_ - first_; }

  /// Takes the ends of a run of patterns that all have one sign.
  [[nodiscard]] bool overlaps(Bits one_end, Bits other_end) const;

  /// How far along the range a pattern lies, from 0 to 1, counting patterns.
  [[nodiscard]] double fraction_of(Bits bits) const;
  [[nodiscard]] Bits pattern_at_fraction(numbers::Exact fraction) const;

 private:
  [[nodiscard]] Bits sign() const { return Bits{1} << (format_.bits - 1); }

  numbers::Format format_;
  Bits first_ = 0;
  Bits last_;
};

}  // namespace clptx::verify
