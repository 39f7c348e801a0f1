// Completion scripts, written from the commands' own descriptions.
#pragma once

#include <string>
#include <vector>

#include "server/cli/command.h"

namespace clptx::cli {

std::string bash_completion(const std::vector<Command>& commands);
std::string zsh_completion(const std::vector<Command>& commands);
std::string fish_completion(const std::vector<Command>& commands);

}  // namespace clptx::cli
