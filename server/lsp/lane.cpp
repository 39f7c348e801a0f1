#include "server/lsp/lane.h"

namespace clptx::lsp {

void Inbox::post(std::function<void()> step) {
  const std::scoped_lock lock(mutex_);
  steps_.push_back(std::move(step));
  wakeup_.signal();
}

void Inbox::run_all() {
  std::vector<std::function<void()>> steps;
  {
    const std::scoped_lock lock(mutex_);
    wakeup_.clear();
    steps.swap(steps_);
  }
  for (const auto& step : steps) step();
}

Lane::Lane(bool has_thread) {
  if (!has_thread) return;
  thread_ = std::thread([this] {
    while (run_one(true)) {
    }
  });
}

Lane::~Lane() {
  {
    const std::scoped_lock lock(mutex_);
    is_stopping_ = true;
  }
  posted_.notify_one();
  if (thread_.joinable()) thread_.join();
}

void Lane::post(const std::string& key, Task task, Priority priority) {
  const std::scoped_lock lock(mutex_);
  if (running_ == key && fate_ == Fate::wanted) fate_ = Fate::superseded;
  const auto queued = std::ranges::find(queue_, key, &Queued::key);
  if (queued != queue_.end() && queued->priority >= priority) {
    queued->task = std::move(task);
  } else {
    if (queued != queue_.end()) queue_.erase(queued);
    queue_.insert(std::ranges::upper_bound(queue_, priority, std::greater(), &Queued::priority),
                  {.key = key, .task = std::move(task), .priority = priority});
  }
  posted_.notify_one();
}

void Lane::cancel(const std::string& key) {
  const std::scoped_lock lock(mutex_);
  if (running_ == key) fate_ = Fate::cancelled;
  std::erase_if(queue_, [&](const auto& queued) { return queued.key == key; });
}

bool Lane::run_one(bool waits) {
  Task task;
  {
    std::unique_lock lock(mutex_);
    running_.clear();
    posted_.wait(lock, [&] { return !waits || is_stopping_ || !queue_.empty(); });
    if (is_stopping_ || queue_.empty()) return false;
    running_ = std::move(queue_.front().key);
    task = std::move(queue_.front().task);
    queue_.pop_front();
    fate_ = Fate::wanted;
  }
  const auto grace_ends = std::chrono::steady_clock::now() + std::chrono::seconds(1);
  task([&] {
    return is_stopping_ || fate_ == Fate::cancelled ||
           (fate_ == Fate::superseded && std::chrono::steady_clock::now() > grace_ends);
  });
  return true;
}

void Lane::run_queued() {
  while (run_one(false)) {
  }
}

}  // namespace clptx::lsp
