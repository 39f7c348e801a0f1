#include "languages/flow/memory.h"

namespace clptx::lang::flow {

/// The same for all who read it, as long as nothing is written in between.
Value Memory::unknown_content(const Location& location, const Times& times) const {
  const std::uint32_t clobbered = std::max(times.clobbered_at, clobbered_at_.at(static_cast<int>(location.space)));
  const std::uint32_t changed = std::max(times.stored_at, clobbered);
  const bool is_input = location.address.object == 0 || graph_.objects[location.address.object].is_input;
  if (location.space == Space::own && (changed != 0 || !is_input)) return Value::opaque();
  Taints taints = location.address.taints & kBlurred;
  if (is_input || changed != 0) taints |= kFromInput;
  if (!is_input || changed != 0) taints |= kBlurred;
  return Value::symbolic(hash_pair(hash_pair(location.address.identity(), location.bytes), changed), taints);
}

Memory::Loaded Memory::load(const Location& location) {
  const Times& times = objects_[location.address.object];
  const auto space = static_cast<int>(location.space);
  if (location.space >= Space::global || location.address.object == 0) return {unknown_content(location, times)};
  const std::uint32_t clobbered = std::max(times.clobbered_at, clobbered_at_.at(space));
  const Word* first = nullptr;
  bool is_whole = true;
  location.for_each_word([&](std::uint64_t key, std::uint8_t /*mask*/) {
    const auto found = words_.find(key);
    const Word* word = found != words_.end() && found->second.time > times.declared_at ? &found->second : nullptr;
    if (first == nullptr) first = word;
    is_whole = is_whole && word != nullptr && word->time == first->time && word->start == first->start;
  });
  const std::int64_t within = first != nullptr ? location.address.bits - first->start : -1;
  if (within >= 0 && within + location.bytes <= first->bytes && is_whole &&
      first->time > std::max(clobbered, times.forgotten_at)) {
    Value value = first->value;
    if (location.bytes != first->bytes)
      value = evaluate({.op = Op::mix, .immediate = within}, value, {.bits = location.bytes}, {});
    // Work-items that combine the same values in different orders get equal results with different identities.
    if (location.space == Space::group && value.symbol != 0) value.taints |= kBlurred;
    return {value};
  }
  const bool is_tracked = clobbered <= times.declared_at && !graph_.objects[location.address.object].is_input;
  const bool is_blank = is_tracked && first == nullptr && location.address.symbol == 0;
  return {.value = is_blank ? Value::opaque() : unknown_content(location, times),
          .is_blank = is_blank,
          .is_object_blank = is_tracked && times.stored_at == 0,
          .is_excused = excused_at_.at(space) > times.declared_at};
}

void Memory::store(const Location& location, const Value& value, std::uint32_t time) {
  Times& times = objects_[location.address.object];
  times.stored_at = time;
  times.first_changed_at = std::min(times.first_changed_at, time);
  if (location.space >= Space::global) return;
  if (location.address.symbol != 0 || location.address.object == 0) {
    times.clobbered_at = time;
    return;
  }
  location.for_each_word([&](std::uint64_t key, std::uint8_t /*mask*/) {
    words_[key] = {.value = value, .start = location.address.bits, .bytes = location.bytes, .time = time};
  });
}

void Memory::clobber(std::uint32_t object, std::uint32_t time) {
  Times& times = objects_[object];
  times.clobbered_at = time;
  times.first_changed_at = std::min(times.first_changed_at, time);
}

void Memory::clobber_spaces(std::uint8_t stores, std::uint32_t time) {
  for (std::size_t space = 0; space <= static_cast<std::size_t>(Space::global); ++space) {
    if (((stores >> space) & 1) != 0) clobbered_at_.at(space) = time;
  }
  if (clobbered_at_.at(static_cast<int>(Space::group)) == time)
    group_first_clobbered_at_ = std::min(group_first_clobbered_at_, time);
}

void Memory::excuse_spaces(std::uint8_t stores, std::uint32_t time) {
  for (std::size_t space = 0; space < excused_at_.size(); ++space) {
    if (((stores >> space) & 1) != 0) excused_at_.at(space) = time;
  }
}

void Memory::forget_since(std::uint32_t since, std::uint32_t time) {
  for (auto& [object, times] : objects_) {
    if (times.stored_at > since) times.forgotten_at = time;
  }
}

}  // namespace clptx::lang::flow
