// Undoes the escapes of string literals, and writes new text with them.
#pragma once

#include "languages/host/strings/host_string.h"

namespace clptx::lang::host {

/// A text, and for each of its bytes the bytes of the host file that it is written as.
struct MappedText {
  std::string text;
  std::vector<Span> origins;

  void add(std::string_view bytes, const Span& origin) {
    text += bytes;
    origins.resize(text.size(), origin);
  }
};

void add_literal(std::string_view source, const Piece& literal, MappedText& to);

/// Gives nothing if the literal cannot hold the text, as a raw string cannot hold its own closer.
std::optional<std::string> quoted(std::string_view text, const Quoting& quoting);

}  // namespace clptx::lang::host
