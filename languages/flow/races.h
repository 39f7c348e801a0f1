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

  /// For an access to the group's memory, before access(). The time is that of the object's first write.
  void check_table(const Location& location, Access now, const Object& object, std::uint32_t first_changed_at);

  /// An atomic or volatile read. A branch on its result may be a wait for what came before.
  void note_poll(std::uint32_t time) { last_polled_at_ = time; }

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
    std::uint16_t bytes = 0;
    bool is_first_write = false;
  };

  /// The last accesses of one kind by two work-items.
  struct Latest {
    std::array<Access, 2> accesses;

    void add(const Access& now);
  };

  /// A fill is at a known index. An update and a lookup are at one from the data.
  struct Table {
    Latest fills;
    Latest updates;
    Latest lookups;
    /// Since the last lookup.
    std::uint32_t refilled_words = 0;
  };

  struct Unfinished {
    Access* access = nullptr;
    Queue queue = Queue::copies;
    std::uint32_t batch = 0;
    std::uint32_t time = 0;
  };

  [[nodiscard]] bool is_unordered(const Access& earlier, const Access& now, Space space) const;
  [[nodiscard]] bool is_harmful(const Access& earlier, const Access& now, Space space) const;
  /// If `earlier` is needed for the later access to make sense, it need not be known to run.
  void check(const Location& location, const Access& earlier, const Access& now, bool is_needed = false);
  void record_read(const Location& location, History& history, const Access& now);
  void record_write(const Location& location, History& history, Access now, const Value& value);

  // races_tables.cpp
  void check_latest(const Location& location, const Latest& earlier, const Access& now);
  void check_refill(const Location& location, Table& table, std::uint64_t key, const Object& object, const Access& now);
  void check_read_out(const Location& location, const Table& table, std::uint64_t key, bool is_new, const Access& now);

  const Guesses& guesses_;
  bool has_barriers_;
  Trial& trial_;
  Order order_;
  std::array<std::uint32_t, 1024 / kWarp> warps_ordered_at_{};
  std::unordered_map<std::uint64_t, History> words_;
  std::unordered_map<std::uint32_t, Table> tables_;
  std::uint32_t last_polled_at_ = 0;
  std::vector<Unfinished> unfinished_;
};

}  // namespace clptx::lang::flow
