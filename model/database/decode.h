#pragma once

#include "library_generated.h"
#include "model/database/reference.h"

namespace clptx::db {

inline std::string_view view(const flatbuffers::String* text) {
  return text == nullptr ? std::string_view() : std::string_view(text->c_str(), text->size());
}

/// A number that this release does not know becomes the enumeration's first value.
template <class Enum>
Enum decode_enum(std::uint8_t number, Enum last) {
  return number <= static_cast<std::uint8_t>(last) ? static_cast<Enum>(number) : Enum{};
}

/// OpenCL C 3.1 takes nothing away from 3.0, and older files have no bit for it.
inline VersionSet decode_versions(std::uint8_t bits) {
  VersionSet versions{bits};
  if (versions.has(Version::cl30)) versions.add(VersionSet::only(Version::cl31));
  return versions;
}

NamePart decode(const stored::NamePart& part);
Page decode(const stored::Page& page);
Symbol decode(const stored::Symbol& symbol, std::size_t layer);

}  // namespace clptx::db
