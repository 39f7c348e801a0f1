#pragma once

#include <string_view>

namespace clptx {

/// CMakeLists.txt reads the version from here.
inline constexpr std::string_view kVersion = "0.2.0";

/// The date on generated pages, which must not depend on when they are made.
inline constexpr std::string_view kReleaseDate = "2026-12-25";

}  // namespace clptx
