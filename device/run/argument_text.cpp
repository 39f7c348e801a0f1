#include "device/run/argument_text.h"

#include <random>

#include "device/run/struct_text.h"
#include "support/error.h"
#include "support/files.h"

namespace clptx::run {
namespace {

constexpr std::string_view kNumberSeparators = " \t\r\n,;()[]{}";

std::vector<Bits> parse_list(std::string_view text, const Format& format) {
  std::vector<Bits> numbers;
  for (const std::string& word : split(text, kNumberSeparators)) numbers.push_back(parse_literal(word, format));
  return numbers;
}

std::vector<Bits> parse_text_file(const std::string& path, const Format& format) {
  const std::string text = read_file(path, kMaxArgumentBytes);
  std::vector<Bits> numbers;
  std::size_t number = 0;
  for (const std::string_view line : split_lines(without_byte_order_mark(text))) {
    ++number;
    try {
      append(numbers, parse_list(line.substr(0, line.find('#')), format));
    } catch (const Error& error) {
      throw Error("{}:{}: {}", path, number, error.what());
    }
  }
  return numbers;
}

std::string repeated(std::string bytes, std::size_t count) {
  const std::size_t size = bytes.size() * count;
  bytes.reserve(size);
  while (bytes.size() < size) bytes.append(bytes, 0, size - bytes.size());
  return bytes;
}

/// Any type as a list of numbers.
DataLayout layout_of(const NumberType& type) {
  DataLayout layout{.type = type.name, .size = type.size()};
  const std::size_t step = type.format.bits / 8;
  for (int i = 0; i < type.width; ++i)
    layout.members.push_back({.offset = i * step, .size = step, .format = type.format});
  return layout;
}

/// Each value takes its numbers from `next`, which is given their format and how many came before.
std::string generated(std::size_t count, const DataLayout& layout, const auto& next) {
  const std::vector<StructNumber> numbers = numbers_of(layout);
  std::string bytes(count * layout.size, '\0');
  std::size_t made = 0;
  for (std::size_t at = 0; at < bytes.size(); at += layout.size) {
    for (const StructNumber& number : numbers) number.store(next(number.format, made++), std::span(bytes).subspan(at));
  }
  return bytes;
}

/// Reads "zeros:16", "fill:16:1.5", "range:16" or "random:16:SEED", after its first word.
std::string generate(std::string_view word, std::string_view rest, const DataLayout& layout) {
  const std::size_t colon = rest.find(':');
  const std::size_t count = parse_count(rest.substr(0, colon), layout.size);
  const std::string_view detail = colon == std::string_view::npos ? "" : rest.substr(colon + 1);
  if (word == "zeros" && detail.empty()) return repeated(std::string(layout.size, '\0'), count);
  if (word == "fill" && detail.starts_with('{')) {
    const std::string one = parse_structs(detail, layout);
    if (one.size() != layout.size) throw Error("fill takes one value");
    return repeated(one, count);
  }
  if (word == "fill" && !detail.empty())
    return repeated(
        generated(1, layout, [&](const Format& format, std::size_t) { return parse_literal(detail, format); }), count);
  if (word == "range" && detail.empty()) {
    return generated(count, layout, [](const Format& format, std::size_t i) {
      return format.is_floating() ? numbers::rounded_bits(i, format) : i;
    });
  }
  if (word != "random") throw Error("write zeros:COUNT, fill:COUNT:VALUE, range:COUNT, random:COUNT or local:COUNT");
  std::mt19937_64 random(detail.empty() ? 1 : parse_literal(detail, opencl_format("ulong")));
  return generated(count, layout, [&](const Format& format, std::size_t) {
    return format.is_floating()
               ? numbers::rounded_bits(static_cast<Exact>(random()) * 0x1p-64L, format, numbers::Rounding::toward_zero)
               : random();
  });
}

std::string read_raw_file(const std::string& path, const std::optional<DataLayout>& element) {
  std::string bytes = read_file(path, kMaxArgumentBytes);
  if (element && bytes.size() % element->size != 0) {
    throw Error("{} has {} bytes, and each {} takes {}; only a .txt or .csv file is read as text", path, bytes.size(),
                element->type, element->size);
  }
  return bytes;
}

std::string parse_struct_file(const std::string& path, const DataLayout& layout) {
  const std::string text = read_file(path, kMaxArgumentBytes);
  std::string bare;
  for (const std::string_view line : split_lines(without_byte_order_mark(text)))
    bare.append(line.substr(0, line.find('#'))) += '\n';
  return parse_structs(bare, layout);
}

/// Takes the text, or else that of the file.
std::string parse_written(std::string_view text, const std::string& path, const ArgumentValue& value) {
  if (value.layout) return path.empty() ? parse_structs(text, *value.layout) : parse_struct_file(path, *value.layout);
  if (!value.type && text.starts_with('{')) return parse_typed_fields(text);
  if (!value.type) throw Error("say what type its numbers have, as in f32:[1,2,3] or float:zeros:16");
  std::vector<Bits> numbers =
      path.empty() ? parse_list(text, value.type->format) : parse_text_file(path, value.type->format);
  if (numbers.size() == 1 && !value.is_buffer) numbers.assign(value.type->width, Bits{numbers.front()});
  return bytes_of(numbers, *value.type);
}

}  // namespace

std::size_t parse_count(std::string_view text, std::size_t element_size) {
  const bool is_count = !text.empty() && std::ranges::all_of(text, is_digit);
  const Bits count = is_count ? parse_literal(text, opencl_format("ulong")) : 0;
  if (count == 0) throw Error("'{}' is not a count of 1 or more", text);
  if (count > kMaxArgumentBytes / element_size) throw Error("a buffer may hold at most {} bytes", kMaxArgumentBytes);
  return count;
}

ArgumentValue parse_argument(std::string_view text, const std::optional<NumberType>& parameter_type,
                             const SharedLayout& layout) {
  ArgumentValue value{.type = parameter_type, .layout = layout};
  const auto first_word = [&] {
    const std::size_t colon = text.find(':');
    return std::string(
        colon == std::string_view::npos || text.starts_with('@') || text.starts_with('{') ? "" : text.substr(0, colon));
  };
  for (const auto& written : {opencl_number_type(first_word()), ptx_number_type(first_word())}) {
    if (!written) continue;
    value = {.type = written};
    text.remove_prefix(first_word().size() + 1);
  }
  const std::string word = first_word();
  const std::string path(text.starts_with('@') ? text.substr(1) : "");
  value.is_buffer = text.starts_with('[') || !path.empty() || !word.empty();
  std::optional<DataLayout> element;
  if (value.type) element = layout_of(*value.type);
  if (value.layout) element = *value.layout;
  if (word == "local") {
    const std::size_t size = element ? element->size : 1;
    value.local_bytes = parse_count(text.substr(word.size() + 1), size) * size;
    return value;
  }
  if (!path.empty() && !is_text_file_name(path)) {
    value.bytes = read_raw_file(path, element);
  } else if (element && !word.empty()) {
    value.bytes = generate(word, text.substr(word.size() + 1), *element);
  } else {
    value.bytes = parse_written(text, path, value);
  }
  if (value.bytes.empty()) throw Error("it holds no number");
  return value;
}

bool is_text_file_name(std::string_view path) {
  const std::string name = lower_case(path);
  return name.ends_with(".txt") || name.ends_with(".csv");
}

}  // namespace clptx::run
