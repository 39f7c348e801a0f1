#pragma once

#include <array>
#include <string_view>

namespace clptx::lang::ptx {

/// A directive between the parameters and the body.
struct Tuning {
  std::string_view word;
  bool is_for_kernel = true;
  int most_numbers = 0;
  bool takes_zero = false;
  /// One that cannot stand beside it.
  std::string_view rival;
};

inline constexpr std::array<Tuning, 13> kTunings{{
    {.word = ".maxnreg", .most_numbers = 1},
    {.word = ".maxntid", .most_numbers = 3, .rival = ".reqntid"},
    {.word = ".reqntid", .most_numbers = 3, .rival = ".maxntid"},
    {.word = ".minnctapersm", .most_numbers = 1},
    {.word = ".maxnctapersm", .most_numbers = 1},
    {.word = ".reqnctapercluster", .most_numbers = 3, .takes_zero = true, .rival = ".maxclusterrank"},
    {.word = ".maxclusterrank", .most_numbers = 1, .takes_zero = true, .rival = ".reqnctapercluster"},
    {.word = ".minperctamemory", .most_numbers = 1, .takes_zero = true},
    {.word = ".explicitcluster"},
    {.word = ".blocksareclusters"},
    {.word = ".noreturn", .is_for_kernel = false},
    {.word = ".abi_preserve", .is_for_kernel = false, .most_numbers = 1, .takes_zero = true},
    {.word = ".abi_preserve_control", .is_for_kernel = false, .most_numbers = 1, .takes_zero = true},
}};

}  // namespace clptx::lang::ptx
