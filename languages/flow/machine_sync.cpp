#include "languages/flow/machine.h"

namespace clptx::lang::flow {
namespace {

/// No device in use has sub-groups of fewer work-items, so a branch that keeps these together may split none.
constexpr std::uint32_t kLeastSubGroup = 8;
/// Only so much of a copy is watched.
constexpr std::int64_t kLongestCopy = 16'384;

}  // namespace

Machine::Batches& Machine::batches(std::int64_t queue) {
  Batches& found = queues_.at(queue);
  found.closed.resize(items_);
  found.finished.resize(items_);
  return found;
}

void Machine::synchronise(const Instruction& instruction, const Lanes& lanes) {
  switch (instruction.op) {
    case Op::barrier:
      barrier(instruction, lanes);
      break;
    case Op::sub_group_barrier:
      // Only PTX says which work-items are together.
      if (!graph_.is_ptx) check_convergence(instruction, lanes, true);
      if (!graph_.is_ptx) races_.lose_order();
      for (const Lane lane : lanes) races_.warp_barrier(lane, time_);
      if (!are_whole_warps(lanes)) races_.lose_order();
      break;
    case Op::group_function:
    case Op::sub_group_function:
      check_convergence(instruction, lanes, instruction.op == Op::sub_group_function);
      if (instruction.result != kNone) assign(instruction.result, lanes, Value::symbolic(time_, kFromInput | kBlurred));
      break;
    case Op::fence:
      races_.fence(access_at(instruction, lanes[0]));
      break;
    case Op::proxy_fence:
      proxy_fenced_at_ = time_;
      break;
    case Op::register_fence:
      registers_fenced_at_ = time_;
      break;
    case Op::async_copy:
      for (const Lane lane : instruction.is_collective ? Lanes{lanes[0]} : lanes) async_copy(instruction, lane);
      break;
    case Op::async_multiply:
      async_multiply(instruction, lanes);
      break;
    case Op::async_read:
      async_read(instruction, lanes[0]);
      break;
    case Op::commit:
      for (const Lane lane : lanes) ++batches(instruction.immediate).closed[lane];
      break;
    case Op::wait:
      wait(instruction, lanes);
      break;
    case Op::unknown_call:
      memory_.clobber_spaces(0xF, time_);
      finish_all();
      if (side_ != nullptr) side_->may_meet = true;
      [[fallthrough]];
    case Op::handshake:
      lose_order();
      break;
    default:
      is_stopped_ = true;
  }
}

bool Machine::are_whole_warps(const Lanes& lanes) const {
  std::array<std::size_t, 32> counts{};
  for (const Lane lane : lanes) ++counts.at(lane / 32);
  return std::ranges::all_of(lanes, [&](Lane lane) {
    return counts.at(lane / 32) == std::min<std::size_t>(32, items_ - lane / 32 * std::size_t{32});
  });
}

/// What others write may now come earlier or later than it does in lock step.
void Machine::lose_order() {
  races_.lose_order();
  memory_.clobber_spaces(1U << static_cast<int>(Space::group), time_);
}

void Machine::finish_all() {
  proxy_fenced_at_ = registers_fenced_at_ = time_;
  if (queues_[0].closed.empty() && queues_[1].closed.empty() && queues_[2].closed.empty()) return;
  for (const Queue queue : {Queue::copies, Queue::bulk_copies, Queue::multiplies}) {
    Batches& all = batches(static_cast<int>(queue));
    for (std::size_t lane = 0; lane < items_; ++lane) all.finished[lane] = ++all.closed[lane];
    races_.finish(queue, all.finished, 0);
  }
}

void Machine::barrier(const Instruction& instruction, const Lanes& lanes) {
  if (!check_convergence(instruction, lanes, false)) {
    lose_order();
    return;
  }
  const Value spaces = get(instruction.a, lanes[0]);
  races_.barrier(access_at(instruction, lanes[0]), spaces.is_number() && !spaces.has(kDependences) ? spaces.bits : 3);
}

const Machine::OpenBranch* Machine::parting(Lane present, Lane absent) const {
  const auto parts = [&](const Lanes& one, const Lanes& other) {
    return std::ranges::binary_search(one, present) && std::ranges::binary_search(other, absent);
  };
  const OpenBranch* last_split = nullptr;
  for (const OpenBranch& open : branches_) {
    if (parts(open.taken, open.others) || parts(open.others, open.taken)) return &open;
    if (!open.others.empty()) last_split = &open;
  }
  return last_split;
}

bool Machine::must_meet(Lane present, Lane absent, bool is_sub_group) const {
  const std::uint32_t together = graph_.is_ptx ? 32 : kLeastSubGroup;
  // How rows are dealt to sub-groups depends on the width of the group, which is only assumed.
  const std::uint32_t row = trial_.launch.size[0];
  const bool are_neighbours = present / row == absent / row && present % row / together == absent % row / together;
  if (is_sub_group) return are_neighbours;
  if (!graph_.is_ptx) return true;
  const OpenBranch* cause = parting(present, absent);
  if (cause == nullptr) return false;
  if (has_ended_[absent]) return are_neighbours && (cause->taints & (kAssumed | kFromInput)) == 0;
  // Whole warps may meet at different instructions, so the others must have none to go to.
  const Block& branch = *cause->block;
  return are_neighbours || branch.next == branch.join || branch.other == branch.join;
}

/// Returns whether all are there that have not ended.
bool Machine::check_convergence(const Instruction& instruction, const Lanes& lanes, bool is_sub_group) {
  Fault fault{.kind = is_sub_group ? Fault::Kind::sub_group_divergence : Fault::Kind::divergence,
              .access = access_at(instruction, lanes[0])};
  if (side_ != nullptr && !std::exchange(side_->may_meet, true) && !instruction.is_unaligned) {
    side_->collective = fault;
    side_->collective.call = call_from(side_->depth);
  }
  if (lanes.size() == items_) return true;
  trial_.steps += items_;
  const auto called = std::ranges::find(frames_, lanes.size(), &Frame::entered);
  if (called != frames_.end()) fault.call = called->call;
  bool is_complete = true;
  for (Lane absent = 0; absent != items_; ++absent) {
    const auto after = std::ranges::lower_bound(lanes, absent);
    if (after != lanes.end() && *after == absent) continue;
    is_complete = is_complete && has_ended_[absent] && lost_[absent] == 0;
    if (lost_[absent] > 0 || instruction.is_unaligned) continue;
    for (const Lane present :
         {lanes[0], after == lanes.begin() ? *after : after[-1], after == lanes.end() ? lanes[0] : *after}) {
      const OpenBranch* cause = must_meet(present, absent, is_sub_group) ? parting(present, absent) : nullptr;
      if (cause == nullptr) continue;
      fault.access.lane = present;
      fault.other = {.site = cause->block->site, .lane = absent};
      fault.condition = cause->taints;
      trial_.add(fault);
      return false;
    }
  }
  return is_complete;
}

void Machine::async_copy(const Instruction& instruction, Lane lane) {
  const Value count = get(instruction.c, lane);
  const bool is_sized = count.is_number() && count.bits >= 0;
  const std::int64_t bytes = is_sized ? std::min(count.bits, kLongestCopy) : 0;
  const auto queue = static_cast<Queue>(instruction.immediate);
  trial_.steps += bytes;
  Access now = access_at(instruction, instruction.is_collective ? Access::kWholeGroup : lane);
  for (const Register end : {instruction.b, instruction.a}) {
    if (end == kNone) continue;
    now.is_write = end == instruction.a;
    const Value address = get(end, lane);
    if (address.object != 0) check_space(instruction, address, graph_.objects[address.object].space, lane);
    Location location = locate(address, Space::generic, bytes, lane);
    location.address.taints |= count.taints & (kFromId | kAssumed);
    if (now.is_write && (bytes != count.bits || !is_sized || address.has(kOpaque))) clobber(address, Space::generic);
    if (now.is_write && queue == Queue::bulk_copies) last_writes_[address.object] = {};
    if (location.address.has(kOpaque) || bytes == 0) continue;
    if (!check_bounds(instruction, location, now)) clobber(address, Space::generic);
    if (now.is_write) memory_.store(location, Value::opaque(), time_);
    if (location.space != Space::group && !instruction.is_collective) continue;
    const Access* write = now.is_write ? nullptr : races_.write_since(location, proxy_fenced_at_);
    if (queue == Queue::bulk_copies && write != nullptr && last_writes_[address.object].time != 0)
      trial_.add({.kind = Fault::Kind::missing_proxy_fence, .access = now, .other = *write, .address = address});
    now.is_assumed = location.address.has(kFromArgument);
    races_.start(location, now, queue, batches(instruction.immediate).closed[lane] + 1);
  }
}

void Machine::async_multiply(const Instruction& instruction, const Lanes& lanes) {
  std::uint32_t& changed_at = frame().registers.changed_at(instruction.a);
  if (registers_fenced_at_ == 0 || changed_at > registers_fenced_at_)
    trial_.add({.kind = Fault::Kind::missing_register_fence, .access = access_at(instruction, lanes[0])});
  changed_at = 0;
  Batches& multiplies = batches(static_cast<int>(Queue::multiplies));
  multiplies.site = instruction.site;
  assign(instruction.result, lanes,
         {.bits = multiplies.closed[lanes[0]] + 1, .symbol = Value::kUnfinished, .taints = kOpaque});
}

/// Which bytes it reads is not followed, so this is a fault only if all that the object holds is unfenced.
void Machine::async_read(const Instruction& instruction, Lane lane) {
  const Value descriptor = get(instruction.a, lane);
  const auto last = last_writes_.find(descriptor.object);
  if (proxy_fenced_at_ != 0 || descriptor.object == 0 || last == last_writes_.end() || last->second.time == 0 ||
      last_writes_.contains(0))
    return;
  trial_.add({.kind = Fault::Kind::missing_proxy_fence,
              .access = access_at(instruction, lane),
              .other = last->second,
              .address = Value::opaque(descriptor.object)});
}

void Machine::wait(const Instruction& instruction, const Lanes& lanes) {
  Batches& queue = batches(instruction.immediate);
  for (const Lane lane : lanes) {
    const Value left = get(instruction.a, lane);
    if (instruction.a == kNone || !left.is_number()) ++queue.closed[lane];
    const std::int64_t last = queue.closed[lane] - (left.is_number() ? left.bits : 0);
    queue.finished[lane] = std::max<std::int64_t>(queue.finished[lane], last);
  }
  if (instruction.is_collective) queue.finished[0] = kNone - 1;
  races_.finish(static_cast<Queue>(instruction.immediate), queue.finished, time_);
  if (instruction.is_collective) queue.finished[0] = 0;
}

/// A compiler copies accumulators between registers freely, and the assembler removes those copies.
void Machine::check_finished(const Instruction& instruction, Lane lane) {
  if (instruction.op == Op::copy || instruction.op == Op::pass) return;
  const Batches& multiplies = queues_.back();
  for (const Register operand : {instruction.a, instruction.b, instruction.c}) {
    const Value value = get(operand, lane);
    if (!value.is_special(Value::kUnfinished) || std::cmp_less_equal(value.bits, multiplies.finished[lane])) continue;
    trial_.visited.insert(instruction.site);
    trial_.add({.kind = Fault::Kind::unfinished_multiply,
                .access = access_at(instruction, lane),
                .other = {.site = multiplies.site}});
  }
}

}  // namespace clptx::lang::flow
