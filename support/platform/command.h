#pragma once

#include <map>

#include "support/text.h"

namespace clptx::platform {

/// Runs a program, found as a shell would, with this process's input and output and with `variables` added to its
/// environment. A signal to stop, such as Ctrl-C, goes to the program and leaves this process running. Returns the exit
/// status, which after a signal is 128 plus its number. Throws Error if the program cannot start. For a process that
/// has one thread.
int run_command(Strings words, const std::map<std::string, std::string>& variables);

}  // namespace clptx::platform
