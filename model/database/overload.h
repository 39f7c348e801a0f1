#pragma once

#include <span>

#include "model/database/signature.h"
#include "model/database/version.h"

namespace clptx::db {

inline constexpr std::string_view kGenericAddressSpace = "__opencl_c_generic_address_space";

struct Availability {
  /// The versions that have it when every optional feature is on.
  VersionSet versions = VersionSet::all();
  /// Macros that must all be defined. "a|b" is a choice, and "!a" must be undefined.
  Strings features;

  auto operator<=>(const Availability&) const = default;
};

struct Origin {
  std::string file;
  std::uint32_t line = 0;
};

/// Who vouches for an overload. The numbers are stored in databases.
enum class Provenance : std::uint8_t {
  /// Clang's opencl-c.h.
  header,
  /// An imported source.
  source,
  /// An imported page alone.
  page,
  /// The compiler, with no declaration: as_int, read_pipe.
  language,
  /// Not OpenCL C: a vendor's intrinsic or a host function.
  elsewhere,
  /// Drivers that have its extension, which Clang's header lacks.
  driver,
};

struct Overload {
  Signature signature;
  Availability availability;
  Provenance provenance = Provenance::header;
  Origin origin;
};

/// An overload as a source file declares it.
struct SourceOverload {
  Overload overload;
  bool is_defined = false;
  std::string comment;
};

/// What tells overloads apart: the name and the parameters' types.
std::string overload_key(const Signature& signature);

std::string to_string(const Parameter& parameter);

/// How alike two types are, from 0 to 16 for the same.
int type_similarity(std::string_view a, std::string_view b);

/// Writes "float fract(float x, __global float *iptr)".
std::string to_string(const Signature& signature);

/// Returns the overload that takes as many arguments as `types` and whose parameter types are most like them, or null.
const Overload* nearest_overload(std::span<const Overload> overloads, const Strings& types);

}  // namespace clptx::db
