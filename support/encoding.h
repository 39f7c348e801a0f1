#pragma once

#include <string_view>

namespace clptx {

/// What to tell the user of a file with zero bytes in it.
inline constexpr std::string_view kNotUtf8 =
    "is UTF-16 or binary; save it as UTF-8, or convert it with 'iconv -f UTF-16 -t UTF-8'";

}  // namespace clptx
