#pragma once

#include <optional>

#include "docgen/article/article.h"
#include "model/numbers/types.h"

namespace clptx::article {

struct ConvertedTypes {
  numbers::ScalarType from;
  numbers::ScalarType to;
};

/// What a builtin with a rounding part converts: its first argument, to its result or to what it stores.
std::optional<ConvertedTypes> conversion_of(const db::Signature& signature);

/// The suffixes that choose a rounding mode, in the order of Rounding.
std::vector<NamePart> rounding_suffixes(const Database& database);

/// An item for a list of terms.
Block explain_part(const NamePart& part);

/// Explains a name part by part, and shows the rounding modes on values that tell them apart. `call` is the overload
/// that is meant; without it, the values are for the first overload that rounds.
Blocks explain_variant(const Database& database, const Symbol& symbol, const db::Overload* call);

}  // namespace clptx::article
