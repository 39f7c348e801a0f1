// Slow work leaves the main thread by a lane, and its results come back through the inbox.
#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "support/error.h"
#include "support/platform/system.h"

namespace clptx::lsp {

/// Steps for the main thread to take. Any thread may post one.
class Inbox {
 public:
  void post(std::function<void()> step);

  /// Readable while steps wait.
  [[nodiscard]] int descriptor() const { return wakeup_.descriptor(); }
  void run_all();

 private:
  platform::Wakeup wakeup_;
  std::mutex mutex_;
  std::vector<std::function<void()>> steps_;
};

/// A thread whose tasks run one at a time, by priority and then in order.
class Lane {
 public:
  /// It must not throw.
  using Task = std::function<void(const GiveUp&)>;

  enum class Priority : std::uint8_t { normal, high, highest };

  /// A lane with no thread runs its tasks in run_queued(), which lets a test choose the order of events.
  explicit Lane(bool has_thread = true);
  ~Lane();
  Lane(const Lane&) = delete;
  Lane& operator=(const Lane&) = delete;

  /// Replaces a queued task of the same key. A running one is asked to give up once it has had a second,
  /// since stopping Clang costs more than letting a short job finish.
  void post(const std::string& key, Task task, Priority priority = Priority::normal);

  /// Drops the task of this key, or asks it to give up now.
  void cancel(const std::string& key);

  void run_queued();

 private:
  enum class Fate : std::uint8_t { wanted, superseded, cancelled };

  struct Queued {
    std::string key;
    Task task;
    Priority priority = Priority::normal;
  };

  bool run_one(bool waits);

  std::mutex mutex_;
  std::condition_variable posted_;
  std::deque<Queued> queue_;
  std::string running_;
  std::atomic<Fate> fate_ = Fate::wanted;
  std::atomic<bool> is_stopping_ = false;
  std::thread thread_;
};

}  // namespace clptx::lsp
