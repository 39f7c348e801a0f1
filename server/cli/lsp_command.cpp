#include "server/cli/command.h"
#include "server/lsp/stdio.h"

namespace clptx::cli {
namespace {

struct LspOptions {
  bool stdio = false;
  std::string client_process;
  Strings databases;
};

}  // namespace

Command lsp_command() {
  const auto options = std::make_shared<LspOptions>();
  return {.name = "lsp",
          .description = "Serve an editor over standard input and output",
          .options = {{"--stdio", &options->stdio, "Accepted for editors that pass it; there is no other transport"},
                      {"--clientProcessId", &options->client_process, "Accepted for editors that pass it", "ID"},
                      databases_option(options->databases)},
          .run = [options](const Invocation& given) {
            return lsp::serve_stdio(given.overrides(options->databases)) ? Exit::fine : Exit::findings;
          }};
}

}  // namespace clptx::cli
