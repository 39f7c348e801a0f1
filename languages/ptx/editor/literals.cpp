
#include <fmt/format.h>

#include <cmath>

#include "languages/ptx/editor/features.h"
#include "languages/ptx/syntax/lexer.h"
#include "model/numbers/values.h"

namespace clptx::lang::ptx {
namespace {

/// "1.0", "1e-45 (subnormal)", "-inf".
std::string float_text(numbers::Bits bits, const numbers::Format& format) {
  const numbers::Exact value = numbers::value_of_bits(bits, format);
  if (std::isnan(value)) return numbers::is_signalling_nan(bits, format) ? "a signalling NaN" : "a quiet NaN";
  std::string text = numbers::format_value(value, format);
  if (text.find_first_not_of("-0123456789") == std::string::npos) text += ".0";
  return value != 0 && std::fabs(value) < numbers::smallest_normal(format) ? text + " (subnormal)" : text;
}

std::string float_literal(numbers::Bits bits, const numbers::Format& format) {
  return fmt::format("0{}{:0{}X}", format == numbers::kFloat ? 'f' : 'd', bits, format.bits / 4);
}

Blocks describe_float(const std::string& written, numbers::Bits bits, const numbers::Format& format,
                      std::string_view type) {
  const numbers::Exact value = numbers::value_of_bits(bits, format);
  const int fraction_bits = format.precision - 1;
  std::string facts =
      fmt::format("An f{} with sign {}, biased exponent {} and fraction {:#x}", format.bits, bits >> (format.bits - 1),
                  numbers::low_bits(bits, format.bits - 1) >> fraction_bits, numbers::low_bits(bits, fraction_bits));
  if (std::isfinite(value)) facts += fmt::format(": exactly {:a}", static_cast<double>(value));
  const bool is_hex = has_text(lower_case(written), "0f") || has_text(lower_case(written), "0d");
  Blocks blocks{code_block(written + " = " + (is_hex ? float_text(bits, format) : float_literal(bits, format)), "ptx"),
                paragraph(facts + ".")};
  if (type == "f32" && format == numbers::kDouble && std::isfinite(value)) {
    const numbers::Exact narrow = numbers::round_to(value, numbers::kFloat, numbers::Rounding::nearest_even);
    blocks.push_back(
        paragraph(fmt::format("As an f32 operand it is {}{} ({}).", narrow == value ? "" : "rounded to ",
                              narrow == value ? numbers::format_value(narrow, numbers::kFloat)
                                              : numbers::format_value(narrow, numbers::kDouble),
                              float_literal(numbers::bits_of_value(narrow, numbers::kFloat), numbers::kFloat))));
  }
  return blocks;
}

/// Constants of the half types can only be written as integers.
std::string as_floats(numbers::Bits bits, std::string_view type) {
  if (type == "b16")
    return fmt::format("As f16 it is {}, and as bf16 {}.", float_text(bits, numbers::kHalf),
                       float_text(bits, numbers::kBfloat16));
  if (type == "b32")
    return fmt::format("As f32 it is {}. As f16x2, the high half is {} and the low half {}.",
                       float_text(bits, numbers::kFloat), float_text(bits >> 16U, numbers::kHalf),
                       float_text(bits, numbers::kHalf));
  return type == "b64" ? fmt::format("As f64 it is {}.", float_text(bits, numbers::kDouble)) : "";
}

Blocks describe_integer(const std::string& written, numbers::Bits bits, bool is_negated, std::string_view type) {
  const auto width =
      static_cast<int>(std::min<numbers::Bits>(type.empty() ? 64 : integer_value(type.substr(1)).value_or(64), 64));
  const numbers::Bits stored = is_negated ? numbers::low_bits(-bits, width) : bits;
  Strings spellings{written};
  add_once(spellings, fmt::format("{}{}", is_negated ? "-" : "", bits));
  if (lower_case(written) != fmt::format("{:#x}", stored)) spellings.push_back(fmt::format("{:#x}", stored));
  Blocks blocks{code_block(join(spellings, " = "), "ptx")};
  const std::string_view digits = std::string_view(written).substr(is_negated ? 1 : 0);
  if (digits.size() > 1 && digits[0] == '0' && is_digit(digits[1]))
    blocks.push_back(paragraph("A leading 0 makes it octal."));
  // A small number is a count or a mask, and would only show as a subnormal.
  constexpr numbers::Bits kSmallestPattern = 256;
  const std::string floats = !is_negated && bits >= kSmallestPattern ? as_floats(bits, type) : "";
  if (!floats.empty()) blocks.push_back(paragraph(floats));
  return blocks;
}

}  // namespace

Blocks describe_literal(std::string_view literal, bool is_negated, std::string_view type) {
  const std::optional<Literal> number = read_literal(literal);
  if (!number) return {};
  const std::string written = (is_negated ? "-" : "") + std::string(literal);
  if (number->kind == TermKind::integer) return describe_integer(written, number->bits, is_negated, type);
  const numbers::Format format = number->kind == TermKind::single_float ? numbers::kFloat : numbers::kDouble;
  return describe_float(written, number->bits ^ (is_negated ? numbers::Bits{1} << (format.bits - 1) : 0), format, type);
}

}  // namespace clptx::lang::ptx
