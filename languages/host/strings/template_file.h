// A kernel file that no compiler reads as it is: the host program fills it in, or a build step makes strings of it.
#pragma once

#include "languages/host/strings/host_string.h"

namespace clptx::lang::host {

/// The first place that shows a source to be such a file.
std::optional<Span> template_sign(std::string_view source);

/// Its one string is the whole file, unless it quotes its kernels.
HostSource read_template_file(std::string_view source);

}  // namespace clptx::lang::host
