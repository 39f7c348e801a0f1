// Where the numbers of a struct lie, so that `run` can read and print one field by field.
#pragma once

#include <memory>
#include <span>

#include "device/run/numbers.h"
#include "languages/clang/names.h"

namespace clptx::run {

/// A number, or else a struct, a union, an array or a vector.
struct DataLayout {
  std::string type;
  /// Empty for an element of an array or a vector.
  std::string field;
  /// In bytes, from the start of the outermost struct.
  std::size_t offset = 0;
  std::size_t size = 0;
  std::optional<Format> format;
  std::vector<DataLayout> members;
};

using SharedLayout = std::shared_ptr<const DataLayout>;

/// Takes a struct's type, or a pointer to one. Returns null if it is neither, or if its layout is not known.
SharedLayout struct_layout(std::string_view type, const lang::compiler::Names& names);

struct StructNumber {
  /// ".points[2].x".
  std::string path;
  std::size_t offset = 0;
  Format format;

  [[nodiscard]] Bits bits_in(std::string_view bytes) const;
  void store(Bits bits, std::span<char> bytes) const;
};

/// In the order of the source. Of a union it takes the first member.
std::vector<StructNumber> numbers_of(const DataLayout& layout);

/// ".x" or "[2]".
std::string member_path(const DataLayout& layout, std::size_t member);

/// Whether a member shares its place with an earlier one, as those of a union do.
bool is_overlaid(const DataLayout& layout, std::size_t member);

}  // namespace clptx::run
