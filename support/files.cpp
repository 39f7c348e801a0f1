#include "support/files.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <fstream>
#include <random>
#include <system_error>

#include "support/error.h"

namespace clptx {
namespace {

std::string last_system_error() { return std::generic_category().message(errno); }

/// Holds back the signals that would end the program in the middle of a write. Past a limit on the size of files, the
/// write fails instead.
class SignalsHeld {
 public:
  SignalsHeld() {
    sigset_t held;
    sigemptyset(&held);
    for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ}) sigaddset(&held, signal);
    pthread_sigmask(SIG_BLOCK, &held, &before_);
  }
  ~SignalsHeld() {
    sigset_t too_large;
    sigemptyset(&too_large);
    sigaddset(&too_large, SIGXFSZ);
    const timespec at_once{};
    sigtimedwait(&too_large, nullptr, &at_once);
    pthread_sigmask(SIG_SETMASK, &before_, nullptr);
  }
  SignalsHeld(const SignalsHeld&) = delete;
  SignalsHeld& operator=(const SignalsHeld&) = delete;

 private:
  sigset_t before_{};
};

/// Closes the file too.
bool write_whole(std::FILE* file, std::string_view bytes) {
  const bool is_written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0 &&
                          ftruncate(fileno(file), static_cast<off_t>(bytes.size())) == 0;
  return std::fclose(file) == 0 && is_written;
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t limit) {
  const auto check_size = [&](std::uintmax_t size) {
    if (size > limit) throw Error("{} is larger than the limit of {} MiB", path.string(), limit >> 20);
  };
  std::string bytes;
  std::error_code has_no_size;
  if (const std::uintmax_t size = fs::file_size(path, has_no_size); !has_no_size) {
    check_size(size);
    bytes.reserve(size);
  }
  std::ifstream file(path, std::ios::binary);
  std::array<char, 1 << 16> chunk;
  while (file.read(chunk.data(), chunk.size()) || file.gcount() > 0) {
    bytes.append(chunk.data(), file.gcount());
    check_size(bytes.size());
  }
  if (!file.eof()) throw Error("cannot read {}: {}", path.string(), last_system_error());
  return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
  struct stat old{};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) throw Error("cannot write {}: not a regular file", path.string());
  const fs::path target = exists ? fs::canonical(path) : path;
  const fs::path draft = target.parent_path() / fmt::format(".clptx-{:x}.tmp", std::random_device()());

  const auto fail = [&] {
    const std::string cause = last_system_error();
    std::remove(draft.c_str());
    throw Error("cannot write {}: {}", path.string(), cause);
  };

  const SignalsHeld held;
  // "x" refuses a name that exists, so a link that was planted there is not followed.
  std::FILE* file = std::fopen(draft.c_str(), "wbxe");
  if (file == nullptr) throw Error("cannot write {}: {}", path.string(), last_system_error());
  if (exists) fchmod(fileno(file), S_IRUSR | S_IWUSR);
  const bool can_replace = !exists || (old.st_nlink == 1 && fchown(fileno(file), old.st_uid, old.st_gid) == 0 &&
                                       fchmod(fileno(file), old.st_mode & ALLPERMS) == 0);
  if (!write_whole(file, bytes) || (can_replace && std::rename(draft.c_str(), target.c_str()) != 0)) fail();
  if (can_replace) return;

  // The file has other names, or an owner that the draft cannot have. The draft has shown that the bytes fit, and keeps
  // them safe while the file itself is overwritten.
  file = std::fopen(target.c_str(), "r+be");
  if (file == nullptr) fail();
  if (!write_whole(file, bytes))
    throw Error("cannot write {}: {}; its new contents are in {}", path.string(), last_system_error(), draft.string());
  std::remove(draft.c_str());
}

fs::path normal_path(const fs::path& path) { return fs::absolute(path).lexically_normal(); }

}  // namespace clptx
