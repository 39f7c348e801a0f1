// Runs a work-group through the graph in lock step, on numbers where it has them and on symbols where it has not. The
// paths that it takes are therefore ones that can be taken. Code behind a condition of which nothing is known is
// skipped, and whatever that code may have changed is forgotten.
#pragma once

#include <map>
#include <utility>

#include "languages/flow/races.h"

namespace clptx::lang::flow {

class Machine {
 public:
  Machine(const Graph& graph, const Function& root, std::uint64_t budget, Regions& regions, Trial& trial);

  void run();

 private:
  struct Loop {
    std::uint32_t entered_at = 0;
    std::uint64_t steps_before = 0;
    std::uint32_t rounds = 0;
  };

  struct Frame {
    const Function& function;
    Registers registers;
    Site call = kNone;
    /// How many work-items made the call, and how many of those still need their registers.
    std::size_t entered = 0;
    std::size_t present = 0;
    bool is_in_loop = false;
    /// By header.
    std::map<std::uint32_t, Loop> loops;
  };

  /// Where the work-items stand that run a stretch of a function together.
  struct Schedule {
    std::map<std::uint32_t, Lanes> waiting;
    /// Those that were moved to a join past code that they may have run, by that join.
    std::multimap<std::uint32_t, Lanes> lost;
    /// The first of the open branches that were taken in this stretch.
    std::size_t first_branch = 0;
  };

  /// A branch that another launch, other data or another work-item may take the other way, until its join.
  struct OpenBranch {
    const Block* block = nullptr;
    Taints taints = 0;
    bool is_in_loop = false;
    bool leaves_loop = false;
    /// Those that last went each way.
    Lanes taken;
    Lanes others;
    /// If it is followed under a guess: the condition of each work-item in `taken`, and what it is guessed to be.
    std::vector<Value> conditions;
    bool guess = false;
  };

  /// What the work-items did on one side of a guess.
  struct Side {
    /// Of the function that has the branch.
    std::size_t depth = 0;
    RaceDetector::Order order;
    /// The first collective that they reached without a further guess, and whether there may have been any.
    Fault collective;
    bool may_meet = false;
  };

  /// The values of some registers for some work-items. One that they share is kept once.
  struct Snapshot {
    std::vector<Value> values;
    std::vector<std::size_t> firsts;

    [[nodiscard]] bool varies(std::size_t index) const { return firsts[index + 1] - firsts[index] > 1; }
    [[nodiscard]] const Value& at(std::size_t index, std::size_t lane) const {
      return values[firsts[index] + (varies(index) ? lane : 0)];
    }
  };

  struct Batches {
    /// For each lane, how many are closed and how many are finished.
    std::vector<std::uint32_t> closed;
    std::vector<std::uint32_t> finished;
    Site site = kNone;
  };

  // machine.cpp: control.
  void call(const Function& function, const Lanes& lanes, Site site, bool is_in_loop);
  void run_until(std::uint32_t start, std::uint32_t end, const Lanes& lanes);
  void enqueue(Schedule& schedule, std::uint32_t from, std::uint32_t to, Lanes lanes);
  void arrive(Schedule& schedule, std::uint32_t position);
  void leave(Schedule& schedule, std::uint32_t position, Lanes lanes);
  bool goes_round(std::uint32_t latch);
  void branch(Schedule& schedule, std::uint32_t position, const Lanes& lanes);
  [[nodiscard]] bool has_room_to_guess(const Block& block) const;
  [[nodiscard]] Value condition_of(const Block& block, Lane lane) const;
  OpenBranch& open_branch(std::size_t first, std::uint32_t position);
  void close_branch(const OpenBranch& branch);
  const Region& region_of(const Block& block);
  void skip(const Block& block, const Lanes& lanes, bool may_spin);
  void guess(Schedule& schedule, std::uint32_t position, const Lanes& lanes);
  Side follow(const Block& block, bool truth, Guesses::Spread spread, const Lanes& lanes);
  Snapshot snapshot(const std::vector<Register>& assigned, const Lanes& lanes);
  void restore(const Snapshot& saved, const std::vector<Register>& assigned, const Lanes& lanes);
  void merge_sides(const Snapshot& if_true, const std::vector<Value>& conditions, const std::vector<Register>& assigned,
                   const Lanes& lanes);
  void compare_sides(const Block& block, const Side& one, const Side& other, const Lanes& lanes);
  void move_to_join(Schedule& schedule, std::uint32_t position, Lanes lanes);
  void count_lost(const Lanes& lanes, int change);

  // machine_values.cpp: instructions that give values.
  void execute(const Instruction& instruction, const Lanes& lanes, bool is_in_loop);
  void compute(const Instruction& instruction, const Lanes& lanes);
  [[nodiscard]] Value result_of(const Instruction& instruction, Lane lane);
  [[nodiscard]] Value answer(Query query, const Value& dimension, Lane lane) const;
  [[nodiscard]] Value shuffled(const Instruction& instruction, Lane lane) const;
  Value convert_address(const Instruction& instruction, Lane lane);
  void assign(Register result, const Lanes& lanes, const Value& value);
  void set_results(Register result, const Lanes& lanes);
  void pass(const Instruction& instruction, const Lanes& lanes);
  void receive(const Instruction& instruction, const Lanes& lanes);

  // machine_memory.cpp: loads and stores.
  void access(const Instruction& instruction, const Lanes& lanes);
  Value access_one(const Instruction& instruction, Access now);
  Value load(const Instruction& instruction, const Location& location, const Access& now);
  [[nodiscard]] Location locate(const Value& address, Space space, std::int64_t bytes, Lane lane) const;
  void check_space(const Instruction& instruction, const Value& address, Space space, Lane lane);
  bool check_bounds(const Instruction& instruction, const Location& location, const Access& now);
  [[nodiscard]] bool is_certain(const Value& address, Lane lane) const;
  [[nodiscard]] bool is_first_use() const;
  [[nodiscard]] bool is_unguarded() const;
  void note_write(const Location& location, const Access& now);
  void clobber(const Value& address, Space space);

  // machine_sync.cpp: collectives and asynchronous work.
  void synchronise(const Instruction& instruction, const Lanes& lanes);
  void barrier(const Instruction& instruction, const Lanes& lanes);
  bool check_convergence(const Instruction& instruction, const Lanes& lanes, bool is_sub_group);
  [[nodiscard]] const OpenBranch* parting(Lane present, Lane absent) const;
  [[nodiscard]] bool must_meet(Lane present, Lane absent, bool is_sub_group) const;
  void async_copy(const Instruction& instruction, Lane lane);
  void async_multiply(const Instruction& instruction, const Lanes& lanes);
  void async_read(const Instruction& instruction, Lane lane);
  void wait(const Instruction& instruction, const Lanes& lanes);
  void check_finished(const Instruction& instruction, Lane lane);
  [[nodiscard]] bool are_whole_warps(const Lanes& lanes) const;
  void finish_all();
  void lose_order();

  [[nodiscard]] Frame& frame() { return frames_.back(); }
  [[nodiscard]] Value get(Register index, Lane lane) const { return frames_.back().registers.get(index, lane); }
  [[nodiscard]] Access access_at(const Instruction& instruction, Lane lane) const {
    return {.site = instruction.site, .time = time_, .guess = guesses_.current(), .lane = lane};
  }
  /// The call that the function at `depth` is making, or kNone if that is the running one.
  [[nodiscard]] Site call_from(std::size_t depth) const {
    return depth + 1 < frames_.size() ? frames_[depth + 1].call : kNone;
  }
  Batches& batches(std::int64_t queue);

  const Graph& graph_;
  const Function& root_;
  std::uint64_t budget_;
  Trial& trial_;
  std::size_t items_;

  std::uint32_t time_ = 0;
  bool is_stopped_ = false;
  /// It has room for the deepest call, so it never moves.
  std::vector<Frame> frames_;
  Registers passed_;
  /// Of the running instruction, for each work-item that runs it.
  std::vector<Value> results_;
  Regions& regions_;
  std::vector<OpenBranch> branches_;
  /// For each lane, how many times it is counted as lost, and whether it has ended.
  std::vector<int> lost_;
  std::vector<bool> has_ended_;

  Guesses guesses_;
  /// The innermost that is being followed.
  Side* side_ = nullptr;
  Memory memory_;
  RaceDetector races_;

  std::array<Batches, 3> queues_;
  std::uint32_t proxy_fenced_at_ = 0;
  std::uint32_t registers_fenced_at_ = 0;
  /// For each object in the group's memory, the last ordinary write; or no access if a bulk copy may have filled it.
  std::map<std::uint32_t, Access> last_writes_;
};

}  // namespace clptx::lang::flow
