#include "device/run/argument_text.h"

#include <random>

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

std::size_t parse_count(std::string_view text, std::size_t element_size) {
  const bool is_count = !text.empty() && std::ranges::all_of(text, is_digit);
  const Bits count = is_count ? parse_literal(text, opencl_format("ulong")) : 0;
  if (count == 0) throw Error("'{}' is not a count of 1 or more", text);
  if (count > kMaxArgumentBytes / element_size) throw Error("a buffer may hold at most {} bytes", kMaxArgumentBytes);
  return count;
}

std::string repeated(std::string bytes, std::size_t count) {
  const std::size_t size = bytes.size() * count;
  bytes.reserve(size);
  while (bytes.size() < size) bytes.append(bytes, 0, size - bytes.size());
  return bytes;
}

/// Each value takes its numbers from `next`, which is given how many came before.
std::string generated(std::size_t count, const NumberType& type, const auto& next) {
  constexpr std::size_t kValuesInBlock = 1024;
  std::string all;
  all.reserve(count * type.size());
  std::vector<Bits> block;
  for (std::size_t made = 0; made < count * type.width;) {
    block.resize(std::min(kValuesInBlock * type.width, count * type.width - made));
    for (Bits& number : block) number = next(made++);
    all += bytes_of(block, type);
  }
  return all;
}

/// Reads "zeros:16", "fill:16:1.5", "range:16" or "random:16:SEED", after its first word.
std::string generate(std::string_view word, std::string_view rest, const NumberType& type) {
  const std::size_t colon = rest.find(':');
  const std::size_t count = parse_count(rest.substr(0, colon), type.size());
  const std::string_view detail = colon == std::string_view::npos ? "" : rest.substr(colon + 1);
  const Format& format = type.format;
  if (word == "zeros" && detail.empty()) return repeated(std::string(type.size(), '\0'), count);
  if (word == "fill" && !detail.empty())
    return repeated(bytes_of(std::vector(type.width, parse_literal(detail, format)), type), count);
  if (word == "range" && detail.empty()) {
    return generated(count, type,
                     [&](std::size_t i) { return format.is_floating() ? numbers::rounded_bits(i, format) : i; });
  }
  if (word != "random") throw Error("write zeros:COUNT, fill:COUNT:VALUE, range:COUNT, random:COUNT or local:COUNT");
  std::mt19937_64 random(detail.empty() ? 1 : parse_literal(detail, opencl_format("ulong")));
  return generated(count, type, [&](std::size_t) {
    return format.is_floating()
               ? numbers::rounded_bits(static_cast<Exact>(random()) * 0x1p-64L, format, numbers::Rounding::toward_zero)
               : random();
  });
}

}  // namespace

ArgumentValue parse_argument(std::string_view text, const std::optional<NumberType>& parameter_type) {
  ArgumentValue value{.type = parameter_type};
  const auto first_word = [&] {
    const std::size_t colon = text.find(':');
    return std::string(colon == std::string_view::npos || text.starts_with('@') ? "" : text.substr(0, colon));
  };
  for (const auto& written : {opencl_number_type(first_word()), ptx_number_type(first_word())}) {
    if (!written) continue;
    value.type = written;
    text.remove_prefix(first_word().size() + 1);
  }
  const std::string word = first_word();
  const std::string path(text.starts_with('@') ? text.substr(1) : "");
  value.is_buffer = text.starts_with('[') || !path.empty() || !word.empty();
  if (word == "local") {
    const std::size_t size = value.type ? value.type->size() : 1;
    value.local_bytes = parse_count(text.substr(word.size() + 1), size) * size;
    return value;
  }
  if (!path.empty() && !is_text_file_name(path)) {
    value.bytes = read_file(path, kMaxArgumentBytes);
    if (value.type && value.bytes.size() % value.type->size() != 0) {
      throw Error("{} has {} bytes, and each {} takes {}; only a .txt or .csv file is read as text", path,
                  value.bytes.size(), value.type->name, value.type->size());
    }
  } else if (!value.type) {
    throw Error("say what type its numbers have, as in f32:[1,2,3] or float:zeros:16");
  } else if (!word.empty()) {
    value.bytes = generate(word, text.substr(word.size() + 1), *value.type);
  } else {
    std::vector<Bits> numbers =
        path.empty() ? parse_list(text, value.type->format) : parse_text_file(path, value.type->format);
    if (numbers.size() == 1 && !value.is_buffer) numbers.assign(value.type->width, Bits{numbers.front()});
    value.bytes = bytes_of(numbers, *value.type);
  }
  if (value.bytes.empty()) throw Error("it holds no number");
  return value;
}

bool is_text_file_name(std::string_view path) {
  const std::string name = lower_case(path);
  return name.ends_with(".txt") || name.ends_with(".csv");
}

}  // namespace clptx::run
