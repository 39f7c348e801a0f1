// Expressions of ~, &, ^ and |, and the truth tables that lop3 takes.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace clptx::forms {

/// The value of integer literals joined by ~, &, ^, |, <<, a minus sign and parentheses, as in C and in PTX. Nothing
/// for any other text.
std::optional<std::uint64_t> bitwise_value(std::string_view expression);

/// lop3's constant for such an expression, which may also have a, b and c.
std::optional<std::uint8_t> truth_table_of(std::string_view expression);

/// An expression with that truth table and the fewest names and operators: "(a & b) | c" for 0xEA.
std::string shortest_expression(std::uint8_t table, const std::array<std::string_view, 3>& names = {"a", "b", "c"});

}  // namespace clptx::forms
