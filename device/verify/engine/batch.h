// Inputs and outputs, packed as the device holds them.
#pragma once

#include <cstddef>
#include <cstring>
#include <span>
#include <vector>

#include "device/run/numbers.h"
#include "device/verify/engine/contract.h"

namespace clptx::verify {

/// Every width of vector divides it.
inline constexpr std::size_t kAllLanes = 48;

/// Fills the outputs before a launch. It is far from zero in every format.
inline constexpr std::uint8_t kPoison = 0xde;

using run::round_up;

/// The values of one operand or result, little-endian.
class Column {
 public:
  Column(const Format& format, std::size_t count) : size_(format.bits / 8), bytes_(count * size_ + sizeof(Bits)) {}

  [[nodiscard]] Bits at(std::size_t index) const {
    Bits bits = 0;
    std::memcpy(&bits, &bytes_[index * size_], sizeof bits);
    return numbers::low_bits(bits, static_cast<int>(size_) * 8);
  }
  /// It also clears what follows, so a column is filled in order.
  void set(std::size_t index, Bits bits) {
    bits = numbers::low_bits(bits, static_cast<int>(size_) * 8);
    std::memcpy(&bytes_[index * size_], &bits, sizeof bits);
  }

  [[nodiscard]] std::size_t value_size() const { return size_; }
  [[nodiscard]] std::span<std::byte> bytes() { return std::span(bytes_).first(bytes_.size() - sizeof(Bits)); }
  [[nodiscard]] std::span<const std::byte> bytes() const {
    return std::span(bytes_).first(bytes_.size() - sizeof(Bits));
  }
  bool operator==(const Column&) const = default;

 private:
  std::size_t size_;
  /// Spare bytes at the end let every value be copied as a whole word.
  std::vector<std::byte> bytes_;
};

struct Batch {
  Batch(const Contract& contract, std::size_t size) : count(size), last(size) {
    for (const Format& format : contract.operands) inputs.emplace_back(format, count);
    for (const Format& format : contract.results) outputs.emplace_back(format, count);
  }

  [[nodiscard]] Operands input(std::size_t index) const { return row<Operands>(inputs, index); }
  [[nodiscard]] Outputs output(std::size_t index) const { return row<Outputs>(outputs, index); }

  std::size_t count;
  /// The rows to compare. The others only fill up a vector.
  std::size_t first = 0;
  std::size_t last;
  /// Inputs with no defined result that were left out.
  std::size_t omitted = 0;
  std::vector<Column> inputs;
  std::vector<Column> outputs;

 private:
  template <class Row>
  static Row row(const std::vector<Column>& columns, std::size_t index) {
    Row values{};
    for (std::size_t i = 0; i < columns.size(); ++i) values[i] = columns[i].at(index);
    return values;
  }
};

}  // namespace clptx::verify
