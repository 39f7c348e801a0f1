#include "model/numbers/expression.h"

#include <cmath>
#include <map>

#include "support/c_lexer.h"

namespace clptx::numbers {
namespace {

using Variables = std::span<const Exact>;

struct BinaryOperator {
  std::string_view token;
  int precedence;
  double (*apply)(double, double);
};

template <class Operation>
double applied(double a, double b) {
  return static_cast<double>(Operation()(a, b));
}

double common_bits(double a, double b) { return static_cast<double>(std::llrint(a) & std::llrint(b)); }

/// An operator comes before any other that it begins with.
constexpr std::array<BinaryOperator, 12> kBinaryOperators{{{"||", 1, applied<std::logical_or<>>},
                                                           {"&&", 2, applied<std::logical_and<>>},
                                                           {"&", 3, common_bits},
                                                           {"==", 4, applied<std::equal_to<>>},
                                                           {"!=", 4, applied<std::not_equal_to<>>},
                                                           {"<=", 5, applied<std::less_equal<>>},
                                                           {">=", 5, applied<std::greater_equal<>>},
                                                           {"<", 5, applied<std::less<>>},
                                                           {">", 5, applied<std::greater<>>},
                                                           {"+", 6, applied<std::plus<>>},
                                                           {"-", 6, applied<std::minus<>>},
                                                           {"*", 7, applied<std::multiplies<>>}}};

const std::map<std::string_view, double (*)(double)>& unary_functions() {
  static const std::map<std::string_view, double (*)(double)> functions{
      {"floor", ::floor}, {"fabs", ::fabs}, {"exp2", ::exp2}, {"2^", ::exp2}};
  return functions;
}

/// Each step returns null after a mistake.
class ExpressionParser {
 public:
  ExpressionParser(std::string_view text, const Strings& variables) : rest_(text), variables_(variables) {}

  /// Reads up to `closer`, or to the end if that is empty.
  Expression whole(std::string_view closer) {
    const Expression expression = binary(0);
    const bool is_closed = closer.empty() ? rest_.empty() : take(closer);
    return is_closed ? expression : nullptr;
  }

 private:
  bool take(std::string_view token) {
    rest_ = trim(rest_);
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  /// Reads the operators that bind more tightly than `precedence`.
  Expression binary(int precedence) {
    for (Expression left = factor();;) {
      rest_ = trim(rest_);
      const auto* const next =
          std::ranges::find_if(kBinaryOperators, [&](const auto& each) { return rest_.starts_with(each.token); });
      if (!left || next == kBinaryOperators.end() || next->precedence <= precedence) return left;
      take(next->token);
      const Expression right = binary(next->precedence);
      if (!right) return nullptr;
      left = [left, right, next](Variables values) { return next->apply(left(values), right(values)); };
    }
  }

  Expression factor() {
    if (take("(")) return whole(")");
    for (const auto& [name, function] : unary_functions()) {
      if (!take(name)) continue;
      const Expression inner = factor();
      return inner ? [inner, apply = function](Variables values) { return apply(inner(values)); } : Expression();
    }
    const std::string text(rest_);
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    rest_.remove_prefix(end - text.c_str());
    if (end != text.c_str()) return [number](Variables) { return number; };
    const auto variable = std::ranges::find(variables_, word_at(rest_, 0));
    if (variable == variables_.end()) return nullptr;
    take(*variable);
    return [place = variable - variables_.begin()](Variables values) { return static_cast<double>(values[place]); };
  }

  std::string_view rest_;
  const Strings& variables_;
};

}  // namespace

Expression parse_expression(std::string_view text, const Strings& variables) {
  return ExpressionParser(text, variables).whole("");
}

Strings variables_in(std::string_view text) {
  Strings names;
  for (const CToken& token : c_tokens(text)) {
    if (token.kind == CToken::Kind::word && !unary_functions().contains(token.text))
      add_once(names, std::string(token.text));
  }
  return names;
}

Bound parse_bound(std::string_view text, const Strings& parameters) {
  const Expression expression = parse_expression(text.empty() ? "0" : text, parameters);
  if (!expression) return nullptr;
  return [expression](const Arguments& a) { return expression(std::array{a.x, a.y, a.z, a.w}); };
}

}  // namespace clptx::numbers
