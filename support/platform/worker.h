// Work that may crash or hang (Clang, GPU drivers) runs in a helper program that stands beside clptx. The two exchange
// length-prefixed messages over a socket on the helper's standard input. What the helper prints goes to standard error.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <functional>
#include <string>
#include <string_view>

#include "support/error.h"

namespace clptx::platform {

/// The helper crashed, ran out of time or was given up on. The next call starts a new one.
class WorkerLost : public Error {
  using Error::Error;
};

struct ProcessLimits {
  std::chrono::milliseconds time_limit = std::chrono::seconds(10);
  GiveUp give_up;
};

/// The parent's end, for one thread. The helper starts on first use, stays warm, and dies with that thread.
class Worker {
 public:
  /// `role` names the helper in messages: "Clang crashed".
  Worker(std::string program, std::string role);
  ~Worker();
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  /// Starts the helper now, so that its start-up overlaps other work.
  void warm_up();

  /// Returns the helper's reply. An Error that it threw is thrown again here.
  std::string call(std::string_view request, const ProcessLimits& limits);

 private:
  /// Kills the helper and returns its wait status.
  int stop();

  std::string program_;
  std::string role_;
  int socket_ = -1;
  pid_t process_ = 0;
};

/// The helper's main loop. Returns the exit status once the parent has gone.
int serve_requests(const std::function<std::string(std::string_view)>& answer);

}  // namespace clptx::platform
