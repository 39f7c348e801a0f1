// The languages that the reference covers share one database. A name or page id of PTX or CUDA carries a prefix, as in
// "ptx:fma", "ptx:.reg" and "cuda:__fadd_rz", so no look-up of an OpenCL C identifier can find one.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace clptx::db {

enum class Dialect : std::uint8_t { opencl, ptx, cuda };

inline constexpr std::array kDialects{Dialect::opencl, Dialect::ptx, Dialect::cuda};

constexpr std::string_view dialect_name(Dialect dialect) {
  constexpr std::array<std::string_view, kDialects.size()> kNames{"opencl", "ptx", "cuda"};
  return kNames.at(static_cast<std::size_t>(dialect));
}

constexpr Dialect dialect_of(std::string_view name) {
  if (name.starts_with("ptx:")) return Dialect::ptx;
  return name.starts_with("cuda:") ? Dialect::cuda : Dialect::opencl;
}

/// The name as source code writes it.
constexpr std::string_view unqualified(std::string_view name) {
  return dialect_of(name) == Dialect::opencl ? name : name.substr(name.find(':') + 1);
}

/// The name as the database has it.
inline std::string qualified(Dialect dialect, std::string_view name) {
  return (dialect == Dialect::opencl ? "" : std::string(dialect_name(dialect)) + ":") + std::string(name);
}

}  // namespace clptx::db
