#include "support/platform/worker.h"

#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <system_error>
#include <utility>

#include "support/platform/system.h"

namespace clptx::platform {
namespace {

using Clock = std::chrono::steady_clock;

struct Header {
  std::uint32_t size = 0;
  std::uint32_t is_error = 0;
};

struct Message {
  std::string body;
  bool is_error = false;
};

/// Says whether to stop waiting. An empty one waits for ever.
using Deadline = std::function<bool()>;

bool wait_for(int socket, short event, const Deadline& deadline) {
  constexpr int kMillisecondsBetweenChecks = 20;
  pollfd wanted{.fd = socket, .events = event};
  while (poll(&wanted, 1, deadline ? kMillisecondsBetweenChecks : -1) <= 0) {
    if (deadline && deadline()) return false;
  }
  return true;
}

bool send_bytes(int socket, std::span<const std::byte> bytes, const Deadline& deadline) {
  while (!bytes.empty() && wait_for(socket, POLLOUT, deadline)) {
    const ssize_t sent = send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (sent < 0 && errno != EAGAIN) return false;
    bytes = bytes.subspan(std::max<ssize_t>(sent, 0));
  }
  return bytes.empty();
}

bool receive_bytes(int socket, std::span<std::byte> bytes, const Deadline& deadline) {
  while (!bytes.empty() && wait_for(socket, POLLIN, deadline)) {
    const ssize_t received = recv(socket, bytes.data(), bytes.size(), 0);
    if (received <= 0) return false;
    bytes = bytes.subspan(received);
  }
  return bytes.empty();
}

bool send_message(int socket, std::string_view body, bool is_error, const Deadline& deadline) {
  const Header header{.size = static_cast<std::uint32_t>(body.size()), .is_error = is_error ? 1U : 0U};
  return send_bytes(socket, std::as_bytes(std::span(&header, 1)), deadline) &&
         send_bytes(socket, std::as_bytes(std::span(body)), deadline);
}

std::optional<Message> receive_message(int socket, const Deadline& deadline) {
  Header header;
  if (!receive_bytes(socket, std::as_writable_bytes(std::span(&header, 1)), deadline)) return std::nullopt;
  Message message{.body = std::string(header.size, '\0'), .is_error = header.is_error != 0};
  if (!receive_bytes(socket, std::as_writable_bytes(std::span(message.body)), deadline)) return std::nullopt;
  return message;
}

}  // namespace

Worker::Worker(std::string program, std::string role) : program_(std::move(program)), role_(std::move(role)) {}

Worker::~Worker() { stop(); }

void Worker::warm_up() {
  if (process_ != 0) return;
  std::string path = program_folder() / program_;
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw Error("cannot start {}: {}", path, std::generic_category().message(errno));
  }
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
  const std::array<char*, 2> arguments{path.data(), nullptr};
  pid_t process = 0;
  const int failure = posix_spawn(&process, path.c_str(), &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  if (failure != 0) {
    close(ends[0]);
    throw Error("cannot start {}: {}", path, std::generic_category().message(failure));
  }
  socket_ = ends[0];
  process_ = process;
}

std::string Worker::call(std::string_view request, const ProcessLimits& limits) {
  warm_up();
  const auto end = Clock::now() + limits.time_limit;
  const Deadline deadline = [&] { return Clock::now() >= end || (limits.give_up && limits.give_up()); };
  const auto exchange = [&] {
    errno = 0;
    return send_message(socket_, request, false, deadline) ? receive_message(socket_, deadline) : std::nullopt;
  };
  std::optional<Message> reply = exchange();
  if (!reply && (errno == EPIPE || errno == ECONNRESET)) {
    // The helper died before it read the request, so the request is not to blame.
    stop();
    warm_up();
    reply = exchange();
  }
  if (reply && reply->is_error) throw Error("{}", reply->body);
  if (reply) return std::move(reply->body);

  const bool timed_out = Clock::now() >= end;
  const int status = stop();
  if (timed_out)
    throw WorkerLost("{} did not finish in {:g} s", role_, std::chrono::duration<double>(limits.time_limit).count());
  if (WIFSIGNALED(status)) throw WorkerLost("{} crashed ({})", role_, sigdescr_np(WTERMSIG(status)));
  throw WorkerLost("{} stopped with status {}", role_, WEXITSTATUS(status));
}

int Worker::stop() {
  if (process_ == 0) return 0;
  int status = 0;
  kill(process_, SIGKILL);
  waitpid(std::exchange(process_, 0), &status, 0);
  close(std::exchange(socket_, -1));
  return status;
}

int serve_requests(const std::function<std::string(std::string_view)>& answer) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  const rlimit no_core_file{};
  setrlimit(RLIMIT_CORE, &no_core_file);
  int type = 0;
  socklen_t size = sizeof type;
  if (getsockopt(STDIN_FILENO, SOL_SOCKET, SO_TYPE, &type, &size) != 0) {
    fmt::print(stderr, "This program is a part of clptx, which starts it when it is needed.\n");
    return 2;
  }
  while (const auto request = receive_message(STDIN_FILENO, {})) {
    Message reply;
    try {
      reply.body = answer(request->body);
    } catch (const Error& error) {
      reply = {.body = error.what(), .is_error = true};
    }
    if (!send_message(STDIN_FILENO, reply.body, reply.is_error, {})) break;
  }
  return 0;
}

}  // namespace clptx::platform
