// The user's own names in a unit, and where they stand.
#pragma once

#include "languages/features.h"

namespace clptx::lang::compiler {

/// Where a struct, a union or a field lies in memory, in bytes.
struct MemoryLayout {
  std::uint64_t size = 0;
  /// 0 if the layout is not known.
  std::uint64_t alignment = 0;
  std::uint64_t offset = 0;
  /// What is unused after a field, or between and after the fields of a struct.
  std::uint64_t padding = 0;
  /// The width of an address, if the layout depends on it.
  std::uint32_t address_bits = 0;
  void serialize(auto& archive) { archive(size, alignment, offset, padding, address_bits); }
};

/// Something that the user declared.
struct Entity {
  using Kind = NameKind;

  Kind kind = Kind::variable;
  std::string name;
  /// With typedefs resolved. For a function, the result.
  std::string type;
  /// For a field, the type of its struct.
  std::string owner;
  /// As the user would write it: "const real4 v", "#define N 16".
  std::string declaration;
  /// The parameters of a function or macro, each as it stands in `declaration`.
  std::vector<std::string> parameters;
  std::string comment;
  /// A constant's value.
  std::string value;
  bool is_read_only = false;
  /// Its name in the definition, or else in the first declaration. Invalid for a macro from the command line.
  Span span;
  /// For a local name, the block in which it lives.
  Span scope;
  /// For a field, and for a struct or union or its typedef.
  MemoryLayout layout;

  [[nodiscard]] bool is_callable() const {
    return kind == Kind::function || kind == Kind::kernel || (kind == Kind::macro && !type.empty());
  }
  void serialize(auto& archive) {
    archive(kind, name, type, owner, declaration, parameters, comment, value, is_read_only, span, scope, layout);
  }
};

/// Entity::type of a macro that takes arguments.
inline constexpr const char* kFunctionLike = "()";

struct Occurrence {
  enum class Role : std::uint8_t { use, write, declaration };

  /// Where the name is written, which may be in a macro's body.
  Span span;
  std::uint32_t entity = kNone;
  /// Where it shows in the main file, which for the body of a macro is the macro's use.
  std::uint32_t site = kNone;
  Role role = Role::use;
  /// The name was pasted together, and `span` is the macro that did it.
  bool is_pasted = false;
  auto operator<=>(const Occurrence&) const = default;
  void serialize(auto& archive) { archive(span, entity, site, role, is_pasted); }
};

struct Inclusion {
  /// The file's name in the main file, with its quotes.
  Span span;
  std::uint32_t file = kNone;
  void serialize(auto& archive) { archive(span, file); }
};

struct Names {
  std::vector<Entity> entities;
  /// Sorted by place.
  std::vector<Occurrence> occurrences;
  std::vector<Inclusion> inclusions;
  /// What `#if` leaves out of the main file.
  std::vector<Span> inactive;
  void serialize(auto& archive) { archive(entities, occurrences, inclusions, inactive); }
};

}  // namespace clptx::lang::compiler
