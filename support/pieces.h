// The lexical layer that OpenCL C, CUDA and PTX share, for the jobs that need no parser.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace clptx {

struct Piece {
  enum class Kind : std::uint8_t { word, comment, quoted, punctuation };

  Kind kind = Kind::punctuation;
  /// A view into the source. A `//` comment is without its line ending.
  std::string_view text;
};

/// Takes the next piece off `rest`, passing over white space. A quotation ends with its line at the latest, so a stray
/// quote hides little, and the inner lines of a raw string are read as code.
std::optional<Piece> take_piece(std::string_view& rest);

}  // namespace clptx
