#include "device/run/buffer_comparison.h"

#include <cmath>

#include "device/run/argument_text.h"

namespace clptx::run {
namespace {

constexpr std::size_t kShownMismatches = 10;

bool agrees(Bits expected, Bits actual, const Format& format, unsigned ulp) {
  if (expected == actual || !format.is_floating()) return expected == actual;
  const Exact wanted = value_of_bits(expected, format);
  const Exact found = value_of_bits(actual, format);
  if (std::isnan(wanted)) return std::isnan(found);
  return ulp > 0 && std::isfinite(wanted) && std::fabs(found - wanted) <= ulp * numbers::ulp_at(wanted, format);
}

void compare_number(BufferResult& buffer, const Mismatch& pair, unsigned ulp) {
  if (!agrees(pair.expected, pair.actual, pair.format, ulp) && ++buffer.mismatch_count <= kShownMismatches)
    buffer.mismatches.push_back(pair);
}

void compare_structs(BufferResult& buffer, std::string_view expected_bytes, unsigned ulp) {
  const std::vector<StructNumber> numbers = numbers_of(*buffer.layout);
  for (std::size_t i = 0; i < buffer.count(); ++i) {
    const std::string_view wanted = expected_bytes.substr(i * buffer.element_size());
    const std::string_view found = std::string_view(buffer.bytes).substr(i * buffer.element_size());
    for (const StructNumber& number : numbers)
      compare_number(buffer, {i, number.bits_in(wanted), number.bits_in(found), number.format, number.path}, ulp);
  }
}

}  // namespace

Strings read_expectations(const Strings& texts, RunResult& result) {
  Strings expected(result.buffers.size());
  for (const std::string& text : texts) try {
      const auto [name, contents] = split_assignment(text);
      if (name.empty()) throw Error("write NAME=VALUE, with the buffer's name");
      const std::size_t index = result.buffer_index(name);
      BufferResult& buffer = result.buffers[index];
      if (std::exchange(buffer.was_compared, true)) throw Error("{} is expected twice", name);
      // Structs may be expected as their bytes too.
      const bool has_fields = buffer.layout && contents.find_first_of("{:@") != std::string::npos;
      ArgumentValue value = parse_argument(contents, buffer.type, has_fields ? buffer.layout : nullptr);
      buffer.layout = value.layout;
      if (value.bytes.size() != buffer.bytes.size()) {
        throw Error("{} holds {} of {}, not {}", name, counted(buffer.count(), "value"), buffer.type_name(),
                    value.bytes.size() / buffer.element_size());
      }
      buffer.type = value.type.value_or(buffer.type);
      expected[index] = std::move(value.bytes);
    } catch (const Error& error) {
      throw Error("--expect '{}': {}", text, error.what());
    }
  return expected;
}

void compare_buffer(BufferResult& buffer, std::string_view expected_bytes, unsigned ulp) {
  if (buffer.layout) {
    compare_structs(buffer, expected_bytes, ulp);
    return;
  }
  const NumberType& type = buffer.type;
  // As numbers, a buffer takes many times its own size, so it is read a block at a time.
  constexpr std::size_t kValuesInBlock = 1024;
  const std::size_t block = kValuesInBlock * type.size();
  for (std::size_t at = 0; at < expected_bytes.size(); at += block) {
    const std::string_view wanted = expected_bytes.substr(at, block);
    const std::string_view found = std::string_view(buffer.bytes).substr(at, block);
    if (wanted == found) continue;
    const NamedNumbers expected = numbers_in(wanted, type);
    const NamedNumbers actual = numbers_in(found, type);
    for (std::size_t i = 0; i < expected.bits.size(); ++i) {
      compare_number(buffer,
                     {.index = at / type.size() * type.width + i,
                      .expected = expected.bits[i].value_or(0),
                      .actual = actual.bits[i].value_or(0),
                      .format = type.format},
                     ulp);
    }
  }
}

}  // namespace clptx::run
