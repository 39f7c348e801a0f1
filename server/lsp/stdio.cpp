#include "server/lsp/stdio.h"

#include <unistd.h>

#include <csignal>
#include <cstdio>

#include "server/lsp/server.h"

namespace clptx::lsp {

bool serve_stdio(const project::Overrides& overrides) {
  std::signal(SIGPIPE, SIG_IGN);
  // Each edit frees and takes again blocks as large as the text.
  platform::keep_freed_memory(64 << 20);
  Server server(overrides, [](std::string_view bytes) {
    std::fwrite(bytes.data(), 1, bytes.size(), stdout);
    std::fflush(stdout);
  });
  FrameSplitter splitter;
  std::string chunk(std::size_t{1} << 18U, '\0');
  while (!server.has_exited() && std::ferror(stdout) == 0) {
    if (const auto frame = splitter.next()) {
      server.receive(*frame);
    } else if (server.wait(STDIN_FILENO)) {
      const ssize_t size = read(STDIN_FILENO, chunk.data(), chunk.size());
      if (size <= 0) break;
      splitter.feed(std::string_view(chunk).substr(0, size));
    }
  }
  if (!server.has_exited() && splitter.holds_part())
    fmt::print(stderr, "clptx: the input ended in the middle of a message\n");
  return server.was_shut_down();
}

}  // namespace clptx::lsp
