#include "languages/flow/machine.h"

#include <numeric>

namespace clptx::lang::flow {
namespace {

/// The most instructions in one trial.
constexpr std::uint32_t kLongestTrial = 40'000;
/// After two rounds, the rest of a loop is skipped once it has run this many instructions.
constexpr std::uint32_t kLongestLoop = 4'000;
/// The same after this many rounds or Trial::steps, if the number of rounds depends on an argument.
constexpr std::uint32_t kMostAssumedRounds = 12;
constexpr std::uint64_t kMostAssumedSteps = 200'000;
constexpr std::size_t kDeepestGuess = 16;
constexpr std::size_t kDeepestCall = 64;

bool has_lane(const Lanes& lanes, Lane lane) { return std::ranges::binary_search(lanes, lane); }

Guesses::Spread spread_of(const std::vector<Value>& conditions) {
  const auto all = [&](auto test) { return std::ranges::all_of(conditions, test); };
  if (all([&](const Value& one) { return are_same(one, conditions[0]); })) return Guesses::Spread::uniform;
  const bool are_free = all([](const Value& one) { return !one.has(kFromId | kBlurred); });
  return are_free && !are_same(conditions[0], conditions[1]) ? Guesses::Spread::independent : Guesses::Spread::related;
}

}  // namespace

Machine::Machine(const Graph& graph, const Function& root, std::uint64_t budget, Regions& regions, Trial& trial)
    : graph_(graph),
      root_(root),
      budget_(budget),
      trial_(trial),
      items_(trial.launch.items()),
      passed_(0, items_),
      regions_(regions),
      lost_(items_),
      has_ended_(items_),
      memory_(graph),
      races_(guesses_, root.effects.has_collective, trial) {}

void Machine::run() {
  frames_.reserve(kDeepestCall);
  Lanes all(items_);
  std::iota(all.begin(), all.end(), 0);
  call(root_, all, kNone, false);
  if (is_stopped_) trial_.dimensions = root_.effects.item_dimensions;
}

void Machine::call(const Function& function, const Lanes& lanes, Site site, bool is_in_loop) {
  if (frames_.size() >= kDeepestCall) {
    is_stopped_ = trial_.is_out_of_budget = true;
    return;
  }
  frames_.push_back({.function = function,
                     .registers = Registers(function.register_count, items_),
                     .call = site,
                     .entered = lanes.size(),
                     .present = lanes.size(),
                     .is_in_loop = is_in_loop});
  trial_.steps += function.register_count / 4;
  run_until(0, function.blocks.size() - 1, lanes);
  frame().present = lanes.size();
  for (const Instruction& instruction : function.blocks.back().code) execute(instruction, lanes, false);
  frames_.pop_back();
}

void Machine::run_until(std::uint32_t start, std::uint32_t end, const Lanes& lanes) {
  Schedule schedule{.first_branch = branches_.size()};
  enqueue(schedule, 0, start, lanes);
  while (!is_stopped_ && schedule.waiting.begin()->first != end) {
    auto next = schedule.waiting.extract(schedule.waiting.begin());
    arrive(schedule, next.key());
    const Block& block = frame().function.blocks[next.key()];
    for (const Instruction& instruction : block.code) execute(instruction, next.mapped(), block.is_in_loop);
    if (++time_ > kLongestTrial || ++trial_.steps > budget_) is_stopped_ = trial_.is_out_of_budget = true;
    if (!is_stopped_) leave(schedule, next.key(), std::move(next.mapped()));
  }
  arrive(schedule, kNone);
}

void Machine::enqueue(Schedule& schedule, std::uint32_t from, std::uint32_t to, Lanes lanes) {
  if (lanes.empty()) return;
  const std::vector<Block>& blocks = frame().function.blocks;
  if (blocks[to].is_header && from <= to) frame().loops[to] = {.entered_at = time_, .steps_before = trial_.steps};
  if (frames_.size() == 1 && to + 1 == blocks.size()) {
    for (const Lane lane : lanes) has_ended_[lane] = true;
    if (side_ == nullptr) frame().present -= lanes.size();
  }
  Lanes& waiting = schedule.waiting[to];
  if (waiting.empty()) {
    waiting = std::move(lanes);
    return;
  }
  const auto middle = waiting.insert(waiting.end(), lanes.begin(), lanes.end());
  std::ranges::inplace_merge(waiting, middle);
}

/// Ends what lasts until a join at or before `position`.
void Machine::arrive(Schedule& schedule, std::uint32_t position) {
  for (std::size_t index = branches_.size(); index-- > schedule.first_branch;) {
    if (branches_[index].block->join > position) continue;
    if (!is_stopped_) close_branch(branches_[index]);
    branches_.erase(branches_.begin() + static_cast<std::ptrdiff_t>(index));
  }
  while (!schedule.lost.empty() && schedule.lost.begin()->first <= position) {
    count_lost(schedule.lost.begin()->second, -1);
    schedule.lost.erase(schedule.lost.begin());
  }
}

void Machine::count_lost(const Lanes& lanes, int change) {
  for (const Lane lane : lanes) lost_[lane] += change;
}

void Machine::leave(Schedule& schedule, std::uint32_t position, Lanes lanes) {
  const Block& block = frame().function.blocks[position];
  if (block.condition != kNone) {
    branch(schedule, position, lanes);
  } else if (block.next > position || goes_round(position)) {
    enqueue(schedule, position, block.next, std::move(lanes));
  } else {
    skip(block, lanes, region_of(block).effects.has_volatile);
    move_to_join(schedule, position, std::move(lanes));
  }
}

bool Machine::goes_round(std::uint32_t latch) {
  const std::vector<Block>& blocks = frame().function.blocks;
  const std::uint32_t header = blocks[latch].next;
  Loop& loop = frame().loops[header];
  if (++loop.rounds < 2) return true;
  const auto is_assumed_exit = [&](const OpenBranch& open) {
    return open.leaves_loop && (open.taints & kFromArgument) != 0 && !std::less()(open.block, &blocks[header]) &&
           std::less()(open.block, &blocks[latch]);
  };
  const bool is_short = loop.rounds < kMostAssumedRounds && trial_.steps - loop.steps_before < kMostAssumedSteps;
  return time_ - loop.entered_at < kLongestLoop && (is_short || std::ranges::none_of(branches_, is_assumed_exit));
}

/// A condition that has been guessed keeps that value.
Value Machine::condition_of(const Block& block, Lane lane) const {
  const Value condition = get(block.condition, lane);
  if (condition.symbol == 0 || side_ == nullptr) return condition;
  for (const OpenBranch& open : branches_) {
    if (open.conditions.empty() || !has_lane(open.taken, lane)) continue;
    if (are_same(open.conditions[std::ranges::lower_bound(open.taken, lane) - open.taken.begin()], condition))
      return {.bits = open.guess ? 1 : 0, .taints = kFromInput};
  }
  return condition;
}

void Machine::branch(Schedule& schedule, std::uint32_t position, const Lanes& lanes) {
  const Block& block = frame().function.blocks[position];
  Lanes taken;
  Lanes others;
  Lanes undecided;
  Taints taints = 0;
  bool can_guess = true;
  bool is_unstable = false;
  const auto side_of = [&](Lane lane) -> Lanes& {
    const Value condition = condition_of(block, lane);
    taints |= condition.taints;
    if (condition.symbol == 0) return condition.bits != 0 || condition.object != 0 ? taken : others;
    can_guess = can_guess && condition.has(kFromInput) && !condition.has(kOpaque);
    is_unstable = is_unstable || condition.has(kBlurred | kOpaque);
    return undecided;
  };
  if (frame().registers.varies(block.condition)) {
    for (const Lane lane : lanes) side_of(lane).push_back(lane);
    trial_.steps += lanes.size();
  } else {
    side_of(lanes[0]) = lanes;
  }
  if ((taints & kDependences) != 0 && undecided.size() < lanes.size()) {
    OpenBranch& open = open_branch(schedule.first_branch, position);
    open.taints |= taints & kDependences;
    if (!taken.empty() && !others.empty()) std::tie(open.taken, open.others) = std::tie(taken, others);
  }
  enqueue(schedule, position, block.next, std::move(taken));
  enqueue(schedule, position, block.other, std::move(others));
  if (undecided.empty()) return;
  // A loop that ends on what others write may be a wait for them, unless it does work of its own.
  const Effects& effects = region_of(block).effects;
  const bool may_spin = is_unstable && block.region <= position && (effects.has_atomic || effects.has_volatile);
  if (can_guess && (!may_spin || effects.has_shared_store) && has_room_to_guess(block)) {
    guess(schedule, position, undecided);
  } else {
    skip(block, undecided, may_spin && !(can_guess && effects.has_shared_store));
  }
  move_to_join(schedule, position, std::move(undecided));
}

bool Machine::has_room_to_guess(const Block& block) const {
  const auto is_guess = [](const OpenBranch& open) { return !open.conditions.empty(); };
  const auto is_own_guess = [&](const OpenBranch& open) { return is_guess(open) && open.block == &block; };
  return std::ranges::count_if(branches_, is_own_guess) < 2 &&
         std::cmp_less(std::ranges::count_if(branches_, is_guess), kDeepestGuess);
}

Machine::OpenBranch& Machine::open_branch(std::size_t first, std::uint32_t position) {
  const Block& block = frame().function.blocks[position];
  for (std::size_t index = first; index < branches_.size(); ++index) {
    if (branches_[index].block == &block) return branches_[index];
  }
  return branches_.emplace_back(OpenBranch{
      .block = &block, .is_in_loop = block.is_in_loop || frame().is_in_loop, .leaves_loop = block.region <= position});
}

/// What was assigned under the branch depends on its condition, and might have been set had it gone the other way.
void Machine::close_branch(const OpenBranch& branch) {
  const Region& region = region_of(*branch.block);
  trial_.has_guarded_sharing |= (region.effects.has_collective || region.effects.stores_to(Space::group)) &&
                                (branch.taints & (kFromId | kFromArgument)) == (kFromId | kFromArgument);
  if (frames_.size() == 1 && branch.block->join + 1 == frame().function.blocks.size()) return;
  memory_.excuse_spaces(region.effects.stores, time_);
  Registers& registers = frame().registers;
  const auto tainted = [&](Value value) {
    value.taints |= branch.taints & (value.has(kFromInput) ? kAssumed : kFromId | kAssumed);
    return value.is_special(Value::kUnset) ? Value::opaque() : value;
  };
  for (const Register assigned : region.assigned) {
    if (!registers.varies(assigned)) {
      registers.set_all(assigned, tainted(registers.get(assigned, 0)));
      continue;
    }
    for (std::size_t lane = 0; lane < items_; ++lane)
      registers.set(assigned, lane, tainted(registers.get(assigned, lane)));
    trial_.steps += items_ / 2;
  }
}

const Region& Machine::region_of(const Block& block) {
  const Function& function = frame().function;
  const auto [entry, is_new] = regions_.try_emplace({&function.blocks[block.region], block.join});
  Region& region = entry->second;
  std::vector<bool> is_assigned(is_new ? function.lasting_registers : 0);
  for (std::uint32_t index = block.region; is_new && index < block.join; ++index) {
    region.effects.add(function.blocks[index].effects);
    for (const Instruction& instruction : function.blocks[index].code) {
      if (instruction.result >= function.lasting_registers || is_assigned[instruction.result]) continue;
      is_assigned[instruction.result] = true;
      region.assigned.push_back(instruction.result);
    }
    trial_.steps += 1 + function.blocks[index].code.size() / 4;
  }
  trial_.dimensions |= region.effects.item_dimensions;
  return region;
}

void Machine::skip(const Block& block, const Lanes& lanes, bool may_spin) {
  const Region& region = region_of(block);
  const Effects& effects = region.effects;
  ++time_;
  is_stopped_ |= effects.stops;
  for (const Register assigned : region.assigned) assign(assigned, lanes, Value::opaque());
  memory_.clobber_spaces(effects.stores, time_);
  if (effects.has_async) finish_all();
  if (side_ != nullptr) side_->may_meet |= effects.has_collective || effects.synchronises;
  if (may_spin || effects.has_handshake || (effects.synchronises && lanes.size() < items_)) {
    lose_order();
  } else if (effects.synchronises) {
    RaceDetector::Order order;
    order.ordered_at = {time_, time_};
    races_.merge(order);
  }
}

void Machine::move_to_join(Schedule& schedule, std::uint32_t position, Lanes lanes) {
  const std::uint32_t join = frame().function.blocks[position].join;
  count_lost(lanes, 1);
  schedule.lost.emplace(join, lanes);
  enqueue(schedule, position, join, std::move(lanes));
}

Machine::Side Machine::follow(const Block& block, bool truth, Guesses::Spread spread, const Lanes& lanes) {
  Side side{.depth = frames_.size() - 1};
  Side* const outer = std::exchange(side_, &side);
  const std::uint32_t start = time_;
  const std::vector<bool> had_ended = has_ended_;
  branches_.back().guess = truth;
  guesses_.open(spread);
  run_until(truth ? block.next : block.other, block.join, lanes);
  guesses_.close();
  side_ = outer;
  if (outer != nullptr) outer->may_meet |= side.may_meet;
  has_ended_ = had_ended;
  memory_.forget_since(start, time_);
  side.order = races_.order();
  return side;
}

void Machine::guess(Schedule& schedule, std::uint32_t position, const Lanes& lanes) {
  const Block& block = frame().function.blocks[position];
  OpenBranch& open = open_branch(branches_.size(), position);
  open.taints = kFromInput;
  open.taken = lanes;
  for (const Lane lane : lanes) open.conditions.push_back(get(block.condition, lane));
  const std::vector<Value> conditions = open.conditions;
  const Guesses::Spread spread = spread_of(conditions);
  // Those that stand inside the region are left behind, though they may belong with these.
  Lanes behind;
  for (const auto& [place, waiting] : schedule.waiting) {
    if (place < block.join) append(behind, waiting);
  }
  count_lost(behind, 1);

  const std::vector<Register>& assigned = region_of(block).assigned;
  const Snapshot before = snapshot(assigned, lanes);
  const RaceDetector::Order order = races_.order();
  const std::map<std::uint32_t, Loop> loops = frame().loops;
  const Side if_true = follow(block, true, spread, lanes);
  const Snapshot after = snapshot(assigned, lanes);
  restore(before, assigned, lanes);
  races_.restore(order);
  frame().loops = loops;
  const Side if_false = follow(block, false, spread, lanes);
  races_.merge(if_true.order);
  merge_sides(after, conditions, assigned, lanes);
  count_lost(behind, -1);
  branches_.pop_back();
  if (spread == Guesses::Spread::independent) compare_sides(block, if_true, if_false, lanes);
}

Machine::Snapshot Machine::snapshot(const std::vector<Register>& assigned, const Lanes& lanes) {
  Snapshot saved;
  for (const Register index : assigned) {
    saved.firsts.push_back(saved.values.size());
    const std::size_t count = frame().registers.varies(index) ? lanes.size() : 1;
    for (std::size_t at = 0; at < count; ++at) saved.values.push_back(get(index, lanes[at]));
  }
  saved.firsts.push_back(saved.values.size());
  trial_.steps += saved.values.size();
  return saved;
}

void Machine::restore(const Snapshot& saved, const std::vector<Register>& assigned, const Lanes& lanes) {
  for (std::size_t index = 0; index < assigned.size(); ++index) {
    if (!saved.varies(index)) {
      assign(assigned[index], lanes, saved.at(index, 0));
      continue;
    }
    for (std::size_t at = 0; at < lanes.size(); ++at)
      frame().registers.set(assigned[index], lanes[at], saved.at(index, at));
  }
}

/// The registers hold what the false side left.
void Machine::merge_sides(const Snapshot& if_true, const std::vector<Value>& conditions,
                          const std::vector<Register>& assigned, const Lanes& lanes) {
  const bool is_uniform = spread_of(conditions) == Guesses::Spread::uniform;
  Registers& registers = frame().registers;
  for (std::size_t index = 0; index < assigned.size(); ++index) {
    const auto merged = [&](std::size_t at) {
      return merge(conditions[at], if_true.at(index, at), registers.get(assigned[index], lanes[at]));
    };
    if (!if_true.varies(index) && !registers.varies(assigned[index]) && (is_uniform || merged(0).has(kOpaque))) {
      assign(assigned[index], lanes, merged(0));
      continue;
    }
    for (std::size_t at = 0; at < lanes.size(); ++at) registers.set(assigned[index], lanes[at], merged(at));
    trial_.steps += lanes.size();
  }
}

/// Neighbours that test data of their own can go different ways, so a collective on only one side is divergent.
void Machine::compare_sides(const Block& block, const Side& one, const Side& other, const Lanes& lanes) {
  Fault fault = (one.may_meet ? one : other).collective;
  if (one.may_meet == other.may_meet || fault.access.site == kNone || lanes[0] + 1 != lanes[1]) return;
  const bool may_end = frames_.size() == 1 && block.join + 1 == root_.blocks.size();
  if (graph_.is_ptx && may_end && fault.kind == Fault::Kind::divergence) return;
  fault.other = {.site = block.site, .lane = fault.access.lane == lanes[0] ? lanes[1] : lanes[0]};
  fault.condition = kFromInput;
  trial_.add(fault);
}

}  // namespace clptx::lang::flow
