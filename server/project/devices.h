// A device is described by a TOML table, which docs/settings.md explains. The presets in specs/devices.toml are such
// tables. A description stands for compiler flags, so that later flags and keys can change any part of it.
#pragma once

#include <toml++/toml.h>

#include "support/text.h"

namespace clptx::project {

/// Takes the name of a preset, or a table. Throws Error for any mistake.
Strings device_flags(const toml::node& value);

/// Throws Error if there is no such preset.
Strings preset_flags(const std::string& name);

/// Returns the flag for a Clang target triple, or throws Error.
std::string target_flag(const std::string& triple);

/// Returns the text if it names an extension or a feature, with or without a sign, and else throws Error.
std::string checked_extension(const std::string& text);

/// Names without a sign are all that the device has of their kind.
std::string extensions_flag(const Strings& extensions);

}  // namespace clptx::project
