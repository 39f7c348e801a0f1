// Results go to standard output, and progress and logs to standard error.
#pragma once

#include <cstdint>
#include <string_view>

#include "docgen/render/terminal.h"

namespace clptx::cli {

enum class Exit : std::uint8_t {
  fine = 0,
  /// A warning or an error, or an unknown name.
  findings = 1,
  /// The job could not be done.
  failure = 2,
};

/// Throws Error if standard output cannot take it.
void print(std::string_view text);

/// Writes "clptx: MESSAGE" on a line.
void report(std::string_view message);

/// The width of standard output, and whether it may be coloured.
render::TerminalStyle terminal_style();

/// Throws Error if the working folder has been removed.
void require_working_folder();

}  // namespace clptx::cli
