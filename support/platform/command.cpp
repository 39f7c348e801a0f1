#include "support/platform/command.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <system_error>

#include "support/error.h"

namespace clptx::platform {
namespace {

std::vector<char*> null_terminated(Strings& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

Strings environment_with(const std::map<std::string, std::string>& variables) {
  Strings entries;
  for (char* const* next = environ; *next != nullptr; ++next) {
    const std::string entry = *next;
    if (!variables.contains(entry.substr(0, entry.find('=')))) entries.push_back(entry);
  }
  for (const auto& [name, value] : variables) entries.push_back(name + "=" + value);
  return entries;
}

/// `signals` must be blocked.
int wait_passing_on(pid_t process, const sigset_t& signals) {
  int status = 0;
  while (waitpid(process, &status, WNOHANG) == 0) {
    siginfo_t sender{};
    const int signal = sigwaitinfo(&signals, &sender);
    // The terminal has sent its own signals to the program already.
    if (signal > 0 && signal != SIGCHLD && sender.si_code != SI_KERNEL) kill(process, signal);
  }
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

}  // namespace

int run_command(Strings words, const std::map<std::string, std::string>& variables) {
  Strings environment = environment_with(variables);
  // Where this signal is ignored, children leave no status.
  std::signal(SIGCHLD, SIG_DFL);
  sigset_t signals;
  sigset_t before;
  sigemptyset(&signals);
  for (const int signal : {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM}) sigaddset(&signals, signal);
  sigprocmask(SIG_BLOCK, &signals, &before);

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &before);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  pid_t process = 0;
  const int failure = posix_spawnp(&process, words.front().c_str(), nullptr, &attributes, null_terminated(words).data(),
                                   null_terminated(environment).data());
  posix_spawnattr_destroy(&attributes);
  const int status = failure == 0 ? wait_passing_on(process, signals) : 0;

  // A signal that ended the program may still be waiting here.
  const timespec at_once{};
  while (sigtimedwait(&signals, nullptr, &at_once) > 0) {
  }
  sigprocmask(SIG_SETMASK, &before, nullptr);
  if (failure != 0) throw Error("cannot run {}: {}", words.front(), std::generic_category().message(failure));
  return status;
}

}  // namespace clptx::platform
