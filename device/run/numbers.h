// Numbers on their way to and from a device: as the user writes them, as bytes, and as they are printed.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/numbers/values.h"
#include "support/text.h"

namespace clptx::run {

using numbers::Bits;
using numbers::Exact, numbers::Format, numbers::opencl_format, numbers::value_of_bits;

constexpr std::uint64_t round_up(std::uint64_t count, std::uint64_t unit) { return (count + unit - 1) / unit * unit; }

/// A scalar, an OpenCL vector or a packed PTX type. The first element has the lowest address, and so the lowest bits.
struct NumberType {
  std::string name;
  Format format;
  int width = 1;

  /// A vector of three takes the room of four.
  [[nodiscard]] std::size_t size() const {
    return static_cast<std::size_t>(format.bits / 8) * (width == 3 ? 4 : width);
  }
};

/// Reads "float4" or "size_t".
std::optional<NumberType> opencl_number_type(const std::string& name);

/// Reads "f32", "bf16x2" or "pred", which is held in a byte.
std::optional<NumberType> ptx_number_type(std::string_view name);

/// Also reads types such as "e2m1x2", whose elements are narrower than a byte, so that size() means nothing.
std::optional<NumberType> ptx_packed_type(std::string_view name);

/// Reads a decimal or hexadecimal number, "inf", "nan", PTX's 0f3F800000 or 0d3FF0000000000000, or bits such as 0x3c00.
/// A floating value rounds to nearest. Throws Error if it is none of these, or an integer that does not fit.
Bits parse_literal(std::string_view text, const Format& format);

struct NamedNumbers {
  std::string name;
  std::string type;
  Format format;
  /// One that is absent was not written.
  std::vector<std::optional<Bits>> bits;
};

NamedNumbers numbers_in(std::string_view bytes, const NumberType& type);

/// The inverse of numbers_in(). Throws Error unless the numbers fill whole values of the type.
std::string bytes_of(const std::vector<Bits>& numbers, const NumberType& type);

/// Up to 18 digits of a value, and "..." if it has more.
std::string full_text(Exact value);

/// Writes "1" or "(1, 2)".
std::string one_or_list(const Strings& elements);

// Each writes "-" for a number that is absent.
Strings value_texts(const NamedNumbers& numbers);
Strings full_texts(const NamedNumbers& numbers);
Strings bits_texts(const NamedNumbers& numbers);

}  // namespace clptx::run
