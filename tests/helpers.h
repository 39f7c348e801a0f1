#pragma once

#include <gmock/gmock.h>

#include <string>

#include "languages/clang/compiler.h"
#include "server/project/analyse.h"
#include "support/temporary_folder.h"

namespace clptx {

using ScratchFolder = TemporaryFolder;

/// Analyses a source that is on no disk, with the built-in database.
lang::Analysis analyse_text(const std::string& source, const Strings& flags = {});

/// Returns the message of the Error that `action` throws, or "" if it throws none.
std::string error_of(const std::function<void()>& action);

}  // namespace clptx
