#include "model/forms/bitwise.h"

#include <charconv>

#include "support/text.h"

namespace clptx::forms {
namespace {

constexpr std::string_view kInputNames = "abc";
constexpr std::array<std::uint8_t, 3> kInputTables{0xF0, 0xCC, 0xAA};

/// From the loosest to the tightest.
constexpr std::array<std::string_view, 4> kBinaryOperators{"|", "^", "&", "<<"};

std::uint64_t combined(char operation, std::uint64_t left, std::uint64_t right) {
  if (operation == '<') return right < 64 ? left << right : 0;
  if (operation == '&') return left & right;
  return operation == '|' ? left | right : left ^ right;
}

class BitwiseReader {
 public:
  using Value = std::optional<std::uint64_t>;

  BitwiseReader(std::string_view text, bool has_inputs) : rest_(text), has_inputs_(has_inputs) {}

  Value read() && {
    // This bounds the depth of recursion.
    constexpr std::size_t kLongest = 500;
    const Value value = rest_.size() <= kLongest ? binary(0) : std::nullopt;
    return trim(rest_).empty() ? value : std::nullopt;
  }

 private:
  bool accept(std::string_view mark) {
    rest_ = trim(rest_);
    const bool found = rest_.starts_with(mark);
    if (found) rest_.remove_prefix(mark.size());
    return found;
  }

  Value binary(std::size_t level) {
    if (level == kBinaryOperators.size()) return unary();
    Value left = binary(level + 1);
    while (left && accept(kBinaryOperators.at(level))) {
      const Value right = binary(level + 1);
      left = right ? Value(combined(kBinaryOperators.at(level)[0], *left, *right)) : std::nullopt;
    }
    return left;
  }

  Value unary() {
    if (accept("(")) {
      const Value inner = binary(0);
      return accept(")") ? inner : std::nullopt;
    }
    const bool is_complement = accept("~");
    if (!is_complement && !accept("-")) return word();
    const Value operand = unary();
    if (!operand) return std::nullopt;
    return is_complement ? ~*operand : 0 - *operand;
  }

  Value word() {
    const std::string word = lower_case({rest_.begin(), std::ranges::find_if_not(rest_, is_word_char)});
    rest_.remove_prefix(word.size());
    if (has_inputs_ && word.size() == 1 && contains(kInputNames, word[0])) return kInputTables.at(word[0] - 'a');
    std::string_view digits = std::string_view(word).substr(0, word.find_last_not_of("ul") + 1);
    int base = digits.starts_with('0') ? 8 : 10;
    if (digits.starts_with("0x") || digits.starts_with("0b")) {
      base = digits[1] == 'x' ? 16 : 2;
      digits.remove_prefix(2);
    }
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    return error == std::errc() && end == digits.data() + digits.size() ? Value(value) : std::nullopt;
  }

  std::string_view rest_;
  bool has_inputs_;
};

struct BooleanExpression {
  /// The names and operators in it.
  int size = 100;
  /// The outermost binary operator, or 0.
  char operation = 0;
  /// Its names from left to right. Of two that are as short, the one that is nearer to a, b, c wins.
  std::string order;
  std::string text;

  [[nodiscard]] std::string within(char outer) const {
    return operation == 0 || operation == outer ? text : "(" + text + ")";
  }
};

using BooleanExpressions = std::array<BooleanExpression, 256>;

/// Adds every function whose shortest expression has this size. All shorter ones are known.
void add_expressions(BooleanExpressions& best, int size) {
  const auto offer = [&](std::uint64_t table, const std::string& order, char operation, const auto& text) {
    BooleanExpression& known = best.at(table % best.size());
    if (known.size > size || (known.size == size && order < known.order)) known = {size, operation, order, text()};
  };
  for (std::size_t i = 0; i < best.size(); ++i) {
    const BooleanExpression& left = best.at(i);
    if (left.size >= size) continue;
    for (std::size_t j = 0; j < best.size(); ++j) {
      const BooleanExpression& right = best.at(j);
      if (left.size + 1 + right.size != size) continue;
      for (const char operation : {'&', '|', '^'}) {
        offer(combined(operation, i, j), left.order + right.order, operation,
              [&] { return left.within(operation) + ' ' + operation + ' ' + right.within(operation); });
      }
    }
  }
  for (std::size_t i = 0; i < best.size(); ++i) {
    if (best.at(i).size + 1 == size) offer(~i, best.at(i).order, 0, [&] { return "~" + best.at(i).within('~'); });
  }
}

const BooleanExpressions& shortest_expressions() {
  static const BooleanExpressions all = [] {
    BooleanExpressions best;
    best.front() = {.size = 1, .text = "0"};
    for (std::size_t i = 0; i < kInputTables.size(); ++i)
      best.at(kInputTables.at(i)) = {.size = 1, .order = {kInputNames[i]}, .text = {kInputNames[i]}};
    for (int size = 2; std::ranges::count(best, "", &BooleanExpression::text) > 0; ++size) add_expressions(best, size);
    return best;
  }();
  return all;
}

}  // namespace

std::optional<std::uint64_t> bitwise_value(std::string_view expression) {
  return BitwiseReader(expression, false).read();
}

std::optional<std::uint8_t> truth_table_of(std::string_view expression) {
  const std::optional<std::uint64_t> value = BitwiseReader(expression, true).read();
  // A complement sets all the bits above the table.
  if (!value || std::min(*value, ~*value) > UINT8_MAX) return std::nullopt;
  return static_cast<std::uint8_t>(*value);
}

std::string shortest_expression(std::uint8_t table, const std::array<std::string_view, 3>& names) {
  std::string text;
  for (const char c : shortest_expressions().at(table).text)
    text += contains(kInputNames, c) ? names.at(c - 'a') : std::string_view(&c, 1);
  return text;
}

}  // namespace clptx::forms
