#pragma once

#include "languages/document.h"
#include "languages/host/strings/embedded.h"

namespace clptx::lang::host {

/// Opens one of the file's strings as a region, whose answers show placeholders as they are written.
/// `reused` holds the document of a string from one text of the file to the next, with its parse.
Region open_string(std::shared_ptr<const EmbeddedCode> file, const Embedded& code, const std::string& path,
                   const Configuration& configuration, std::shared_ptr<Document>* reused = nullptr);

}  // namespace clptx::lang::host
