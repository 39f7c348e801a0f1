// Finds the accesses to shared memory that nothing orders. For each word it keeps the last write and two reads, as
// dynamic race detectors do, so it may miss a race but reports none that the trial did not have.
#pragma once

#include "languages/flow/guesses.h"
#include "languages/flow/memory.h"
#include "languages/flow/trial.h"

namespace clptx::lang::flow {

class RaceDetector {
 public:
  /// What has been ordered so far.
  struct Order {
    /// For the group's memory and for global memory, the time of the last barrier that ordered it.
    std::array<std::uint32_t, 2> ordered_at{};
    /// The last barrier, whatever it ordered, and the last fence.
    Access barrier;
    Access fence;
    /// Work-items may be synchronising in a way that is not followed. The next barrier ends that.
    bool is_unknown = false;
  };

  RaceDetector(const Guesses& guesses, bool has_barriers, Trial& trial)
      : guesses_(guesses), has_barriers_(has_barriers), trial_(trial) {}

  /// `value` is what a write stores.
  void access(const Location& location, Access now, const Value& value);

  /// For an array in the group's memory that the data index, such as a histogram. Any work-item can reach any part of
  /// it that another can, so such an access races with the filling of the array, and with the reading of its counts.
  void check_table(const Location& location, Access now, std::uint32_t first_changed_at);

  /// A branch on the result may be a wait for what came before.
  void note_atomic(std::uint32_t time) { last_atomic_at_ = time; }

  /// `spaces` is as for Op::barrier.
  void barrier(const Access& at, std::int64_t spaces);
  void warp_barrier(Lane lane, std::uint32_t time) { warps_ordered_at_.at(lane / kWarp) = time; }
  void fence(const Access& at) { order_.fence = at; }
  void lose_order() { order_.is_unknown = true; }

  [[nodiscard]] const Order& order() const { return order_; }
  void restore(const Order& order) { order_ = order; }
  /// Keeps as ordered what is so in either.
  void merge(const Order& other);

  /// An asynchronous access, which lasts until finish() is called for its batch.
  void start(const Location& location, Access now, Queue queue, std::uint32_t batch);
  /// `batches` has the last batch that is finished, for each lane.
  void finish(Queue queue, const std::vector<std::uint32_t>& batches, std::uint32_t time);

  /// A write to the location since `time` that the current guess agrees with, or null.
  [[nodiscard]] const Access* write_since(const Location& location, std::uint32_t time) const;

 private:
  static constexpr Lane kWarp = 32;

  struct History {
    Access write;
    /// The first since the last barrier, and the last by another work-item.
    std::array<Access, 2> reads;
    /// What was written, and its size.
    Value value = Value::opaque();
    std::uint32_t bytes = 0;
  };

  /// Of each kind, the last accesses by two work-items.
  struct Table {
    std::array<Access, 2> fills;
    std::array<Access, 2> updates;
  };

  struct Unfinished {
    Access* access = nullptr;
    Queue queue = Queue::copies;
    std::uint32_t batch = 0;
    std::uint32_t time = 0;
  };

  [[nodiscard]] bool is_unordered(const Access& earlier, const Access& now, Space space) const;
  [[nodiscard]] bool is_harmful(const Access& earlier, const Access& now, Space space) const;
  void check(const Location& location, const Access& earlier, const Access& now);
  void record_read(const Location& location, History& history, const Access& now);
  void record_write(const Location& location, History& history, Access now, const Value& value);

  const Guesses& guesses_;
  bool has_barriers_;
  Trial& trial_;
  Order order_;
  std::array<std::uint32_t, 1024 / kWarp> warps_ordered_at_{};
  std::unordered_map<std::uint64_t, History> words_;
  std::unordered_map<std::uint32_t, Table> tables_;
  std::uint32_t last_atomic_at_ = 0;
  std::vector<Unfinished> unfinished_;
};

}  // namespace clptx::lang::flow
