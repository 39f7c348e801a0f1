#pragma once

#include <cereal/types/map.hpp>
#include <cereal/types/set.hpp>
#include <cereal/types/variant.hpp>
#include <type_traits>
#include <variant>

#include "languages/clang/preprocess.h"
#include "support/dependencies.h"
#include "support/wire.h"

namespace clptx::lang::compiler {

/// The result of a Job is a Unit, of a PreprocessJob a Preprocessed, and of a FormatJob its edits.
using CompilerRequest = std::variant<Job, PreprocessJob, FormatJob>;

/// What comes back for a request.
template <class Result>
struct Reply {
  /// The paths that Clang looked for.
  Dependencies dependencies;
  Result result;
  void serialize(auto& archive) { archive(dependencies, result); }
};

template <class Archive>
void serialize(Archive& archive, Unit& unit) {
  static_assert(std::is_trivially_copyable_v<Node>, "nodes travel as one block of bytes");
  // NOLINTNEXTLINE(misc-const-correctness): an input archive writes it.
  std::size_t count = unit.nodes.size();
  archive(unit.files, unit.diagnostics, unit.unknown_names, unit.declarations, unit.names, unit.bodies, unit.strings,
          count);
  unit.nodes.resize(count);
  archive(cereal::binary_data(unit.nodes.data(), count * sizeof(Node)));
}

}  // namespace clptx::lang::compiler
