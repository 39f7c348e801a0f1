#include "device/run/numbers.h"

#include <charconv>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <map>

#include "languages/ptx/syntax/lexer.h"
#include "support/error.h"

namespace clptx::run {
namespace {

std::optional<Bits> parse_digits(std::string_view digits, int base) {
  Bits value = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value, base);
  return error == std::errc() && end == digits.end() ? std::optional(value) : std::nullopt;
}

Bits parse_integer(std::string_view text, const Format& format) {
  std::string_view digits = text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
  digits = digits.substr(0, digits.find_last_not_of("ul") + 1);
  const auto magnitude = digits.starts_with("0x") ? parse_digits(digits.substr(2), 16) : parse_digits(digits, 10);
  if (!magnitude) throw Error("'{}' is not a value of {}", text, format.name);
  // A negative value wraps in an unsigned type, as it does in C and in PTX.
  const Exact limit = text.starts_with('-') ? numbers::power_of_two(format.bits - 1) : numbers::largest_value(format);
  if (static_cast<Exact>(*magnitude) > limit) throw Error("{} does not fit in {}", text, format.name);
  return numbers::low_bits(text.starts_with('-') ? -*magnitude : *magnitude, format.bits);
}

Bits parse_floating(const std::string& text, const Format& format) {
  char* end = nullptr;
  Exact value = std::strtold(text.c_str(), &end);
  const std::string_view suffix = end;
  if (end == text.c_str() || (!suffix.empty() && suffix != "f" && suffix != "h"))
    throw Error("'{}' is not a value of {}", text, format.name);
  if (std::isnan(value) && !format.has_nan) throw Error("{} has no NaN", format.name);
  if (format.is_power_of_two && value <= 0) throw Error("{} holds only powers of two, and not {}", format.name, text);
  if (!format.has_infinity && std::isinf(numbers::round_to(value, format, numbers::Rounding::nearest_even)))
    throw Error("{} does not fit in {}", text, format.name);
  // These round once, from all the digits.
  if (format == numbers::kFloat) value = std::strtof(text.c_str(), nullptr);
  if (format == numbers::kDouble) value = std::strtod(text.c_str(), nullptr);
  return numbers::rounded_bits(value, format);
}

Strings texts_of(const NamedNumbers& numbers, const auto& write) {
  Strings texts;
  for (const std::optional<Bits>& bits : numbers.bits) texts.push_back(bits ? write(*bits) : "-");
  return texts;
}

}  // namespace

std::optional<NumberType> opencl_number_type(const std::string& name) {
  static const std::map<std::string_view, std::string_view> stored_as{
      {"size_t", "ulong"}, {"uintptr_t", "ulong"}, {"ptrdiff_t", "long"}, {"intptr_t", "long"}, {"bool", "uchar"}};
  const auto type = numbers::parse_value_type(stored_as.contains(name) ? stored_as.at(name) : name);
  if (!type) return std::nullopt;
  return NumberType{.name = type->name(), .format = type->element, .width = type->width};
}

std::optional<NumberType> ptx_number_type(std::string_view name) {
  const std::optional<NumberType> type = ptx_packed_type(name);
  return type && type->format.bits % 8 == 0 ? type : std::nullopt;
}

std::optional<NumberType> ptx_packed_type(std::string_view name) {
  const std::size_t times = name.find('x');
  const std::optional<Format> format = numbers::ptx_format(name.substr(0, times));
  const std::string_view lanes = times == std::string_view::npos ? "" : name.substr(times);
  if (!format || (!lanes.empty() && lanes != "x2" && lanes != "x4")) return std::nullopt;
  return NumberType{.name = std::string(name), .format = *format, .width = lanes.empty() ? 1 : lanes[1] - '0'};
}

Bits parse_literal(std::string_view text, const Format& format) {
  const std::string word = lower_case(text);
  const auto literal = lang::ptx::read_literal(word);
  if (literal && word.starts_with("0x")) {
    if (literal->bits != numbers::low_bits(literal->bits, format.bits))
      throw Error("{} does not fit in {}", text, format.name);
    return literal->bits;
  }
  if ((word.starts_with("0f") || word.starts_with("0d")) && parse_digits(word.substr(2), 16)) {
    const Format& written = word[1] == 'f' ? numbers::kFloat : numbers::kDouble;
    if (!literal) throw Error("'{}' needs {} hexadecimal digits after 0{}", text, written.bits / 4, word[1]);
    if (format.bits == written.bits) return literal->bits;
    if (format.is_floating()) return numbers::rounded_bits(value_of_bits(literal->bits, written), format);
  }
  return format.is_floating() || format.fixed_point_bits > 0 ? parse_floating(word, format)
                                                             : parse_integer(word, format);
}

NamedNumbers numbers_in(std::string_view bytes, const NumberType& type) {
  NamedNumbers numbers{.type = type.name, .format = type.format};
  const std::size_t step = type.format.bits / 8;
  for (std::size_t at = 0; at + step <= bytes.size(); at += step) {
    Bits bits = 0;
    std::memcpy(&bits, &bytes[at], step);
    if (at % type.size() < step * type.width) numbers.bits.emplace_back(bits);
  }
  return numbers;
}

std::string bytes_of(const std::vector<Bits>& numbers, const NumberType& type) {
  if (numbers.size() % type.width != 0)
    throw Error("each {} takes {} numbers, and {} are given", type.name, type.width, numbers.size());
  const std::size_t step = type.format.bits / 8;
  std::string bytes(numbers.size() / type.width * type.size(), '\0');
  for (std::size_t i = 0; i < numbers.size(); ++i)
    std::memcpy(&bytes[i / type.width * type.size() + i % type.width * step], &numbers[i], step);
  return bytes;
}

std::string full_text(Exact value) {
  if (!std::isfinite(value) || (value == std::trunc(value) && std::fabs(value) < 0x1p64L))
    return numbers::format_value(value, numbers::kDouble);
  std::string text = fmt::format("{:.18g}", value);
  if (text != fmt::format("{:.60g}", value)) text.insert(std::min(text.find('e'), text.size()), "...");
  return text;
}

std::string one_or_list(const Strings& elements) {
  return elements.size() == 1 ? elements.front() : "(" + join(elements, ", ") + ")";
}

Strings value_texts(const NamedNumbers& numbers) {
  return texts_of(
      numbers, [&](Bits bits) { return numbers::format_value(value_of_bits(bits, numbers.format), numbers.format); });
}

Strings full_texts(const NamedNumbers& numbers) {
  return texts_of(numbers, [&](Bits bits) { return full_text(value_of_bits(bits, numbers.format)); });
}

Strings bits_texts(const NamedNumbers& numbers) {
  return texts_of(numbers, [&](Bits bits) { return numbers::format_bits(bits, numbers.format); });
}

}  // namespace clptx::run
