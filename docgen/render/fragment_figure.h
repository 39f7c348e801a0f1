#pragma once

#include <string>
#include <string_view>

namespace clptx::render {

/// An HTML figure that holds the layouts of every form of an opcode, and loads fragments.js to draw them.
std::string fragment_figure(std::string_view opcode);

}  // namespace clptx::render
