#include "server/cli/console.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include "support/error.h"

namespace clptx::cli {

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw Error("cannot write to standard output: {}", std::generic_category().message(errno));
  }
}

void report(std::string_view message) { std::fprintf(stderr, "clptx: %s\n", printable(message).c_str()); }

render::TerminalStyle terminal_style() {
  constexpr std::size_t kWidestReadable = 110;
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return {};
  const char* no_colour = std::getenv("NO_COLOR");
  return {.width = std::min<std::size_t>(size.ws_col, kWidestReadable),
          .colour = no_colour == nullptr || *no_colour == '\0'};
}

void require_working_folder() {
  std::error_code error;
  if (std::filesystem::current_path(error).empty())
    throw Error("cannot find the working folder ({}); if it was removed, change to another", error.message());
}

}  // namespace clptx::cli
