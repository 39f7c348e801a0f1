// The conversions that take more than their sources, or whose formats are neither IEEE's nor integers.

#include "device/verify/ptx/host_model.h"
#include "device/verify/ptx/instruction_layout.h"
#include "support/error.h"

namespace clptx::verify {
namespace {

/// The least and the most that the random bits add to an element, in units of the result's last place.
std::pair<Exact, Exact> random_addition(const run::Register& result, Bits random, int lane) {
  if (result.type.width == 2) {
    const int count = numbers::kFloat.precision - result.type.format.precision;
    const Exact part =
        static_cast<Exact>(numbers::low_bits(random >> (16 * lane), count)) * numbers::power_of_two(-count);
    return {part, part};
  }
  // Two elements share 16 bits, and PTX does not say how. Each has at least 8.
  const Bits low_pair = result.type.format.bits == 4 ? 0x00ff00ff : 0x0000ffff;
  const Bits mask = lane < 2 ? low_pair : low_pair ^ 0xffffffff;
  return {(random & mask) == mask ? 1 - 0x1p-8 : 0, (random & mask) == 0 ? 0 : 1 - 0x1p-16};
}

class SpecialConversion {
 public:
  explicit SpecialConversion(const run::LiteralInstruction& instruction)
      : instruction_(instruction), result_(instruction.registers.front()), format_(result_.type.format) {
    // The first source goes into the highest bits.
    for (std::size_t i = instruction.registers.size() - 1; i > 0; --i) {
      const run::Register& held = instruction.registers[i];
      if (held.name == "rbits" || held.name == "scale") {
        extra_ = instruction.values[i];
        continue;
      }
      for (int lane = 0; lane < held.type.width; ++lane)
        sources_.push_back(value_of_bits(held.element(instruction.values[i], lane), held.type.format));
    }
  }

  [[nodiscard]] Bits result() const {
    Bits bits = 0;
    for (int lane = 0; lane < result_.type.width; ++lane) {
      const Exact value = scaled(lane);
      const Bits element =
          std::isnan(value) ? numbers::canonical_nan(format_) : bits_of_value(finished(rounded(value, lane)), format_);
      bits |= element << (lane * result_.element_bits());
    }
    return bits;
  }

 private:
  /// Widening multiplies by the factor, and narrowing divides.
  [[nodiscard]] Exact scaled(int lane) const {
    const bool has_two = instruction_.has("scaled::n2::ue8m0");
    if (!has_two && !instruction_.has("scaled::n1::ue8m0")) return sources_.at(lane);
    const Exact factor =
        value_of_bits(extra_ >> (has_two ? 8 * lane : 0), numbers::ptx_format("ue8m0").value_or(Format()));
    return format_.bits > 8 ? sources_.at(lane) * factor : sources_.at(lane) / factor;
  }

  [[nodiscard]] Exact rounded(Exact value, int lane) const {
    if (!instruction_.has("rs")) {
      const std::string mode =
          run::ptx_semantics(fmt::format(".{}", instruction_.reading.words(forms::kRoundingRole).at(0))).rounding;
      return numbers::round_to(value, format_, numbers::parse_rounding(mode).value_or(Rounding::nearest_even));
    }
    if (!std::isfinite(value) || value == 0) return value;
    const Exact unit =
        numbers::power_of_two(std::max(std::ilogb(value), format_.min_exponent()) + 1 - format_.precision);
    const auto with = [&](Exact addition) {
      const Exact truncated = std::copysign(std::trunc(std::fabs(value) / unit + addition) * unit, value);
      return finished(numbers::round_to(truncated, format_, Rounding::nearest_even));
    };
    const auto [least, most] = random_addition(result_, extra_, lane);
    if (with(least) == with(most)) return with(least);
    throw Error("its result is not defined exactly: {} becomes {} or {}, and PTX does not say which random bits decide",
                run::full_text(value), run::full_text(with(least)), run::full_text(with(most)));
  }

  [[nodiscard]] Exact finished(Exact value) const {
    if ((instruction_.has("relu") && std::signbit(value)) || (instruction_.has("pzo") && value == 0)) return 0;
    return instruction_.has("satfinite")
               ? std::clamp(value, numbers::lowest_value(format_), numbers::largest_value(format_))
               : value;
  }

  const run::LiteralInstruction& instruction_;
  const run::Register& result_;
  Format format_;
  /// The lowest element first.
  std::vector<Exact> sources_;
  /// The random bits or the scale factors.
  Bits extra_ = 0;
};

}  // namespace

bool is_special_conversion(const forms::Reading& reading) {
  constexpr std::array<std::string_view, 6> kWords{"rs",      "pzo",   "scaled::n1::ue8m0", "scaled::n2::ue8m0",
                                                   "ue8m0x2", "s2f6x2"};
  return reading.form->opcode == "cvt" &&
         std::ranges::any_of(kWords, [&](std::string_view word) { return reading.has(word); });
}

std::optional<Bits> special_conversion_result(const run::LiteralInstruction& instruction) {
  if (!is_special_conversion(instruction.reading)) return std::nullopt;
  return SpecialConversion(instruction).result();
}

}  // namespace clptx::verify
