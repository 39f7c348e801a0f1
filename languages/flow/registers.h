#pragma once

#include "languages/flow/value.h"

namespace clptx::lang::flow {

/// The registers of one call, for a whole work-group. A value that all share is kept, and computed, once.
class Registers {
 public:
  Registers(std::size_t count, std::size_t lanes) : slots_(count), lanes_(lanes) {}

  void reserve(Register index) { slots_.resize(std::max<std::size_t>(slots_.size(), index + 1)); }

  [[nodiscard]] bool varies(Register index) const { return index != kNone && slots_[index].varies; }

  /// A missing operand is 0.
  [[nodiscard]] Value get(Register index, Lane lane) const {
    if (index == kNone) return {};
    const Slot& slot = slots_[index];
    return slot.varies ? pool_[slot.first + lane] : slot.shared;
  }

  /// It lasts until a register is set.
  [[nodiscard]] Row row(Register index) const {
    static constexpr Value kMissing;
    if (index == kNone) return {&kMissing};
    return slots_[index].varies ? Row{&pool_[slots_[index].first], 1} : Row{&slots_[index].shared};
  }

  void set(Register index, const Lanes& lanes, const std::vector<Value>& values) {
    Slot& slot = slots_[index];
    if (!slot.varies) spread(slot);
    Value* const first = &pool_[slot.first];
    for (std::size_t at = 0; at < lanes.size(); ++at) first[lanes[at]] = values[at];
  }

  void set_all(Register index, const Value& value) {
    slots_[index].shared = value;
    slots_[index].varies = false;
  }

  void set(Register index, Lane lane, const Value& value) {
    Slot& slot = slots_[index];
    if (!slot.varies) spread(slot);
    pool_[slot.first + lane] = value;
  }

  /// When the register was last computed, as opposed to copied.
  [[nodiscard]] std::uint32_t& changed_at(Register index) { return slots_[index].changed_at; }

 private:
  struct Slot {
    Value shared = Value::opaque();
    /// Where its values are in the pool, once it has varied.
    std::uint32_t first = kNone;
    std::uint32_t changed_at = 0;
    bool varies = false;
  };

  void spread(Slot& slot) {
    if (slot.first == kNone) {
      slot.first = pool_.size();
      pool_.resize(pool_.size() + lanes_, slot.shared);
    } else {
      std::fill_n(pool_.begin() + slot.first, lanes_, slot.shared);
    }
    slot.varies = true;
  }

  std::vector<Slot> slots_;
  std::vector<Value> pool_;
  std::size_t lanes_;
};

}  // namespace clptx::lang::flow
