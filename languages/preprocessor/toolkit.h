// What a CUDA compiler would bring to a source, from specs/cuda/toolkit.txt.
#pragma once

#include "languages/configuration.h"
#include "languages/preprocessor/condition.h"

namespace clptx::lang::preprocessor {

/// A macro's state before the source starts.
struct MacroSetting {
  /// With its parameters, if it has any.
  std::string name;
  /// Nothing for a macro that is undefined.
  std::optional<std::string> value;
  Certainty certainty = Certainty::certain;
  bool is_toolkit_version = false;
};

/// Those of the compiler, the target and the flags. Later ones win.
std::vector<MacroSetting> predefined_macros(const Configuration& configuration);

/// Whether the compiler or the toolkit has this header.
bool is_standard_header(const HeaderName& header);

}  // namespace clptx::lang::preprocessor
