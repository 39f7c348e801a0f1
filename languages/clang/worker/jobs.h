#pragma once

#include <memory>

#include "languages/clang/preprocess.h"

namespace clang {
class FrontendAction;
}  // namespace clang

namespace clptx::lang::compiler::worker {

/// Parses the job's source in this process. Throws Error if Clang rejects the arguments, or if the source includes
/// a device, a pipe or a file past the size limit.
Unit run_frontend(const Job& job);

/// Throws Error as run_frontend() does.
Preprocessed run_preprocessor(const PreprocessJob& job);

/// Runs an action on the job's files, and drops Clang's diagnostics. With no `command`, the source is read as
/// run_frontend() reads it.
void run_action(const Job& job, Strings command, std::unique_ptr<clang::FrontendAction> action);

/// Formats with Clang's libFormat, in the style of the nearest `.clang-format`. Throws Error if that file is invalid.
std::vector<Edit> run_formatter(const FormatJob& job);

}  // namespace clptx::lang::compiler::worker
