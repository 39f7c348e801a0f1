#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace clptx::db {

/// A version of OpenCL C.
enum class Version : std::uint8_t { cl10, cl11, cl12, cl20, cl30, cl31 };

inline constexpr std::array kVersions{Version::cl10, Version::cl11, Version::cl12,
                                      Version::cl20, Version::cl30, Version::cl31};

/// The extensions and optional features that every compiler of OpenCL C 3.1 has.
inline constexpr std::array<std::string_view, 8> kCoreSince31{"cl_khr_extended_bit_ops",
                                                              "cl_khr_integer_dot_product",
                                                              "cl_khr_subgroup_extended_types",
                                                              "cl_khr_subgroup_rotate",
                                                              "cl_khr_subgroup_shuffle",
                                                              "cl_khr_subgroup_shuffle_relative",
                                                              "__opencl_c_integer_dot_product_input_4x8bit_packed",
                                                              "__opencl_c_subgroups"};

/// Returns "1.2".
constexpr std::string_view version_number(Version version) {
  constexpr std::array<std::string_view, kVersions.size()> kNumbers{"1.0", "1.1", "1.2", "2.0", "3.0", "3.1"};
  return kNumbers.at(static_cast<std::size_t>(version));
}

/// Reads "CL1.2", "cl1.2" or "1.2".
constexpr std::optional<Version> parse_version(std::string_view text) {
  if (text.starts_with("CL") || text.starts_with("cl")) text.remove_prefix(2);
  for (const Version version : kVersions) {
    if (text == version_number(version)) return version;
  }
  return std::nullopt;
}

struct VersionSet {
  std::uint8_t bits = 0;

  static constexpr VersionSet only(Version version) {
    return {static_cast<std::uint8_t>(1U << static_cast<unsigned>(version))};
  }
  static constexpr VersionSet all() { return {(1U << kVersions.size()) - 1}; }
  static constexpr VersionSet since(Version version) {
    return {static_cast<std::uint8_t>(all().bits & ~(only(version).bits - 1U))};
  }
  [[nodiscard]] constexpr bool has(Version version) const { return (bits & only(version).bits) != 0; }
  constexpr void add(VersionSet other) { bits |= other.bits; }
  constexpr auto operator<=>(const VersionSet&) const = default;
};

}  // namespace clptx::db
