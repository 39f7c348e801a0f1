#pragma once

#include "languages/document.h"
#include "languages/host/strings/embedded.h"

namespace clptx::lang::host {

/// Opens one of the file's strings as a region, whose answers show placeholders as they are written.
Region open_string(std::shared_ptr<const EmbeddedCode> file, const Embedded& code, const std::string& path,
                   const Configuration& configuration);

}  // namespace clptx::lang::host
