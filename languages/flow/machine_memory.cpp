#include "languages/flow/machine.h"

namespace clptx::lang::flow {
namespace {

/// A wider access, such as the copy of a large struct, is not followed word by word.
constexpr std::int64_t kWidestAccess = 256;

}  // namespace

Location Machine::locate(const Value& address, Space space, std::int64_t bytes, Lane lane) const {
  Location location{.address = address, .bytes = static_cast<std::uint32_t>(bytes), .space = space, .lane = lane};
  if (address.object != 0) {
    location.space = graph_.objects[address.object].space;
    if (space != Space::generic && space != location.space) location = {.address = Value::opaque(), .space = space};
  } else if (address.symbol == 0 || address.has(kBlurred) || space < Space::global) {
    location.address = Value::opaque();
  } else if (space == Space::generic && !address.has(kOpaque)) {
    location.space = Space::global;
  }
  return location;
}

void Machine::clobber(const Value& address, Space space) {
  if (address.object != 0) {
    memory_.clobber(address.object, time_);
  } else {
    memory_.clobber_spaces(space == Space::generic ? 0xF : 1U << static_cast<int>(space), time_);
  }
}

void Machine::check_space(const Instruction& instruction, const Value& address, Space space, Lane lane) {
  const Space actual = graph_.objects[address.object].space;
  if (actual == Space::global || !address.has(space == Space::generic ? kInSpace : kGeneric)) return;
  trial_.add({.kind = space == Space::generic ? Fault::Kind::space_address : Fault::Kind::generic_address,
              .access = access_at(instruction, lane),
              .call = call_from(address.depth),
              .space = actual,
              .address = address});
}

/// Whether an access goes to this address whatever the arguments, the data and the size of the launch are.
bool Machine::is_certain(const Value& address, Lane lane) const {
  if (address.symbol != 0 || address.has(kAssumed | kFromInput)) return false;
  if (address.has(kFromId) && lane != 0 && root_.required_size[0] == 0) return false;
  return std::ranges::none_of(branches_, [&](const OpenBranch& open) {
    // A test such as `id < n` chooses work-items. Any other may be there to keep an index in range.
    const bool chooses_items = (open.taints & (kFromId | kFromInput)) == kFromId && !open.is_in_loop;
    if (!address.has(kFromId) && chooses_items) return false;
    const bool counts_items = open.is_in_loop && !address.has(kFromId) && root_.required_size[0] == 0;
    return (open.taints & (kAssumed | kFromInput | (counts_items ? kFromId : 0))) != 0;
  });
}

/// In a loop, a branch may be there to put off a read until a later round.
bool Machine::is_first_use() const {
  return std::ranges::none_of(branches_, [](const OpenBranch& open) {
    return open.is_in_loop && (!open.leaves_loop || (open.taints & kFromInput) != 0);
  });
}

/// Returns whether the access stays inside its object, as far as is known.
bool Machine::check_bounds(const Instruction& instruction, const Location& location, const Access& now) {
  const Value& address = location.address;
  if (address.object == 0 || address.symbol != 0) return true;
  const Object& object = graph_.objects[address.object];
  const bool is_outside = (address.bits < 0 && (object.bytes != 0 || object.space == Space::group)) ||
                          (object.bytes != 0 && address.bits > std::int64_t{object.bytes} - location.bytes);
  const bool is_misaligned = address.bits % instruction.alignment != 0;
  if (!is_outside && !is_misaligned) return true;
  if (is_outside) trial_.overruns.insert(now.site);
  // Neighbours that are less than their alignment apart cannot both be aligned, in a launch of any size.
  if (is_certain(address, !is_outside && now.lane == 1 ? 0 : now.lane) ||
      (!is_outside && now.lane <= 1 && !address.has(kAssumed | kFromInput) && is_unguarded())) {
    trial_.add({.kind = is_outside ? Fault::Kind::out_of_bounds : Fault::Kind::misaligned,
                .access = now,
                .call = call_from(address.depth),
                .space = location.space,
                .address = address,
                .bytes = location.bytes,
                .alignment = instruction.alignment});
  }
  return !is_outside;
}

/// Whether every branch on an assumed value only chooses work-items or counts rounds.
bool Machine::is_unguarded() const {
  return std::ranges::all_of(branches_, [](const OpenBranch& open) {
    return (open.taints & kFromInput) == 0 && (open.leaves_loop || (open.taints & kFromId) != 0);
  });
}

Value Machine::load(const Instruction& instruction, const Location& location, const Access& now) {
  const Memory::Loaded loaded = memory_.load(location);
  if (loaded.is_blank && location.space == Space::group) trial_.gaps.insert(now.site);
  const bool is_unset =
      loaded.is_object_blank || (loaded.is_blank && instruction.is_update && location.space == Space::own &&
                                 is_certain(location.address, now.lane));
  // A compiler may move a load to where its result is not needed, so PTX is not held to this.
  if (is_unset && !loaded.is_excused && !instruction.is_aggregate && !graph_.is_ptx && is_first_use()) {
    trial_.add({.kind = Fault::Kind::unset_memory,
                .access = now,
                .call = call_from(location.address.depth),
                .space = location.space,
                .address = location.address,
                .bytes = location.bytes});
  }
  if (now.is_atomic || (now.is_volatile && location.space == Space::global)) {
    if (instruction.result != kNone) races_.note_poll(time_);
    return Value::symbolic(hash_pair(time_, now.lane), kFromInput | kBlurred);
  }
  Value value = loaded.value;
  value.taints |= location.address.taints & (value.symbol == 0 ? kFromId | kAssumed : kAssumed);
  if (!value.is_number()) return value;
  return evaluate({.op = Op::convert, .bits = instruction.bits, .is_signed = instruction.is_signed}, value, {}, {});
}

Value Machine::access_one(const Instruction& instruction, Access now) {
  const Value address = get(instruction.a, now.lane);
  check_space(instruction, address, instruction.space, now.lane);
  const Location location = locate(address, instruction.space, instruction.immediate, now.lane);
  if (location.address.has(kOpaque) || instruction.immediate == 0 || instruction.immediate > kWidestAccess ||
      !check_bounds(instruction, location, now)) {
    if (now.is_write) clobber(location.address, location.space);
    return Value::opaque();
  }
  const Value loaded = instruction.op == Op::store ? Value() : load(instruction, location, now);
  Value stored = instruction.op == Op::store ? get(instruction.b, now.lane) : Value::opaque();
  if (stored.has(kOpaque)) stored = Value::opaque(stored.object);
  if (location.space == Space::group || location.space == Space::global) {
    now.is_assumed = address.has(kFromArgument);
    now.is_flag = now.guess != 0 && !stored.has(kFromId | kFromInput | kOpaque);
    if (location.space == Space::group)
      races_.check_table(location, now, graph_.objects[address.object], memory_.first_changed_at(address.object));
    races_.access(location, now, stored);
    if (now.is_write) note_write(location, now);
  }
  if (!now.is_write) return loaded;
  for (const OpenBranch& open : branches_) stored.taints |= open.taints & kAssumed;
  memory_.store(location, stored, time_);
  return loaded;
}

void Machine::note_write(const Location& location, const Access& now) {
  if (location.space == Space::group) {
    if (!root_.effects.has_async) return;
    Access& last = last_writes_.try_emplace(location.address.object, now).first->second;
    if (last.time != 0) last = now;
    return;
  }
  const bool is_fixed = now.is_update && !location.address.has(kFromId | kFromSize | kBlurred) && now.guess == 0;
  const auto is_same = [&](const Fault& known) { return known.access.site == now.site; };
  if (is_fixed && !races_.order().is_unknown && std::ranges::none_of(trial_.fixed_updates, is_same)) {
    trial_.fixed_updates.push_back({.kind = Fault::Kind::group_race,
                                    .access = now,
                                    .other = now,
                                    .phase = races_.order().barrier.site,
                                    .space = Space::global,
                                    .address = location.address,
                                    .bytes = location.bytes});
  }
}

void Machine::access(const Instruction& instruction, const Lanes& lanes) {
  if (instruction.op == Op::declare) {
    memory_.declare(instruction.immediate, time_);
    return;
  }
  if (instruction.op == Op::clobber) {
    for (const Lane lane : lanes) {
      const Location location = locate(get(instruction.a, lane), instruction.space, 0, lane);
      clobber(location.address, location.space);
      last_writes_[location.address.object] = {};
    }
    return;
  }
  Access now = access_at(instruction, 0);
  now.is_write = instruction.op != Op::load;
  now.is_atomic = instruction.op == Op::atomic;
  now.is_volatile = instruction.is_volatile;
  now.is_update = instruction.is_update;
  now.is_in_assumed_loop = std::ranges::any_of(branches_, [](const OpenBranch& open) {
    return open.is_in_loop && (open.taints & (kFromArgument | kFromInput)) != 0;
  });
  trial_.steps += lanes.size() * (3 + std::min(instruction.immediate, kWidestAccess));
  results_.resize(lanes.size());
  for (std::size_t at = 0; at < lanes.size(); ++at) {
    now.lane = lanes[at];
    results_[at] = access_one(instruction, now);
  }
  if (instruction.result != kNone) set_results(instruction.result, lanes);
}

}  // namespace clptx::lang::flow
