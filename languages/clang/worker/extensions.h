#pragma once

#include "support/text.h"

namespace clptx::lang::compiler::worker {

/// Makes `-cl-ext` describe a device. Clang applies the flag only to the extensions that it implements itself, and
/// wants an extension and its twin feature set alike; and here "-cl_*" stands for every name that begins so.
///
/// Replaces the flags in `arguments` with one, and returns the directives that must follow `base_header`, which defines
/// further extensions whatever the flags say. They also define what every driver does, and what `--device-macros`
/// lists.
std::string resolve_extensions(Strings& arguments, std::string_view base_header);

}  // namespace clptx::lang::compiler::worker
