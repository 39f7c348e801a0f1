#include "model/numbers/expression.h"

#include <cmath>
#include <map>

#include "model/numbers/math_functions.h"
#include "support/c_lexer.h"
#include "support/error.h"

namespace clptx::numbers {
namespace {

/// With their precedence. An operator comes before any other that it begins with.
constexpr std::array<std::pair<std::string_view, int>, 13> kBinaryOperators{{{"||", 1},
                                                                             {"&&", 2},
                                                                             {"&", 3},
                                                                             {"==", 4},
                                                                             {"!=", 4},
                                                                             {"<=", 5},
                                                                             {">=", 5},
                                                                             {"<", 5},
                                                                             {">", 5},
                                                                             {"+", 6},
                                                                             {"-", 6},
                                                                             {"*", 7},
                                                                             {"/", 7}}};

/// What is written with other functions, of the arguments a, b and c.
struct Definition {
  std::size_t arity;
  std::string_view text;
};

const std::map<std::string_view, Definition>& definitions() {
  static const std::map<std::string_view, Definition> all{{"!", {1, "a ? 0 : 1"}},
                                                          {"!=", {2, "!(a == b)"}},
                                                          {"==", {2, "a <= b && b <= a"}},
                                                          {">", {2, "b < a"}},
                                                          {">=", {2, "b <= a"}},
                                                          {"||", {2, "!(!a && !b)"}},
                                                          {"pi", {0, "acos(-1)"}},
                                                          {"e", {0, "exp(1)"}},
                                                          {"inf", {0, "1 / 0"}},
                                                          {"M_PI", {0, "pi"}},
                                                          {"M_E", {0, "e"}},
                                                          {"INFINITY", {0, "inf"}},
                                                          {"abs", {1, "fabs(a)"}},
                                                          {"clamp", {3, "fmin(fmax(a, b), c)"}},
                                                          {"cospi", {1, "cos(pi * fmod(a, 2))"}},
                                                          {"exp10", {1, "10^a"}},
                                                          {"fma", {3, "a * b + c"}},
                                                          {"max", {2, "fmax(a, b)"}},
                                                          {"min", {2, "fmin(a, b)"}},
                                                          {"mix", {3, "a + (b - a) * c"}},
                                                          {"rsqrt", {1, "1 / sqrt(a)"}},
                                                          {"sinpi", {1, "sin(pi * fmod(a, 2))"}}};
  return all;
}

/// Each step adds its terms, and returns the place of the one that it stands for.
class ExpressionParser {
 public:
  using Places = std::vector<std::size_t>;

  /// `places` has the term of each variable.
  ExpressionParser(std::string_view text, Strings variables, Places places, Terms& terms)
      : rest_(text), variables_(std::move(variables)), places_(std::move(places)), terms_(terms) {}

  std::size_t whole() {
    const std::size_t place = conditional();
    if (!trim(rest_).empty()) reject("an operator");
    return place;
  }

 private:
  [[noreturn]] void reject(std::string_view wanted) const {
    if (trim(rest_).empty()) throw Error("{} is missing at the end", wanted);
    throw Error("{} is missing before '{}'", wanted, trim(rest_));
  }

  bool take(std::string_view token) {
    rest_ = trim(rest_);
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  void expect(std::string_view token) {
    if (!take(token)) reject(fmt::format("'{}'", token));
  }

  std::size_t add(Term term) {
    if (terms_.size() >= kMostTerms) throw Error("it has more than {} terms", kMostTerms);
    terms_.push_back(std::move(term));
    return terms_.size() - 1;
  }

  std::size_t call(std::string_view name, const Places& arguments) {
    const MathFunction* function = find_math_function(name);
    const auto defined = definitions().find(name);
    if (function == nullptr && defined == definitions().end()) {
      if (!arguments.empty()) throw Error("there is no function '{}'", name);
      throw Error("'{}' is not {}", name, variables_.empty() ? "a number" : join_prose(variables_, "or"));
    }
    const std::size_t arity = function != nullptr ? function->arity : defined->second.arity;
    if (arguments.size() != arity) throw Error("{} takes {}", name, counted(arity, "argument"));
    if (function == nullptr) return ExpressionParser(defined->second.text, {"a", "b", "c"}, arguments, terms_).whole();
    return add({.kind = Term::Kind::call, .operands = {arguments.front(), arguments.back()}, .function = function});
  }

  std::size_t conditional() {
    const std::size_t condition = binary(0);
    if (!take("?")) return condition;
    const std::size_t if_true = nested(&ExpressionParser::conditional);
    expect(":");
    const std::size_t if_false = nested(&ExpressionParser::conditional);
    return add({.kind = Term::Kind::conditional, .operands = {condition, if_true, if_false}});
  }

  std::size_t nested(std::size_t (ExpressionParser::*step)()) {
    constexpr int kDeepest = 200;
    if (++depth_ > kDeepest) throw Error("it is nested more than {} deep", kDeepest);
    const std::size_t place = (this->*step)();
    --depth_;
    return place;
  }

  /// Reads the operators that bind more tightly than `precedence`.
  std::size_t binary(int precedence) {
    for (std::size_t left = factor();;) {
      rest_ = trim(rest_);
      const auto* const next =
          std::ranges::find_if(kBinaryOperators, [&](const auto& each) { return rest_.starts_with(each.first); });
      if (next == kBinaryOperators.end() || next->second <= precedence) return left;
      take(next->first);
      left = call(next->first, {left, binary(next->second)});
    }
  }

  std::size_t factor() {
    if (take("-")) return call("negate", {nested(&ExpressionParser::factor)});
    if (take("!")) return call("!", {nested(&ExpressionParser::factor)});
    if (take("+")) return nested(&ExpressionParser::factor);
    const std::size_t base = primary();
    return take("^") || take("**") ? call("pow", {base, nested(&ExpressionParser::factor)}) : base;
  }

  std::size_t primary() {
    if (take("(")) {
      const std::size_t inner = nested(&ExpressionParser::conditional);
      expect(")");
      return inner;
    }
    if (!rest_.empty() && (is_digit(rest_.front()) || rest_.front() == '.')) return number();
    const std::string_view name = rest_.substr(0, std::ranges::find_if_not(rest_, is_word_char) - rest_.begin());
    if (name.empty()) reject("a value");
    take(name);
    Places arguments;
    if (take("(")) {
      while (arguments.empty() || take(",")) arguments.push_back(nested(&ExpressionParser::conditional));
      expect(")");
    } else if (const auto variable = std::ranges::find(variables_, name); variable != variables_.end()) {
      return places_.at(variable - variables_.begin());
    }
    return call(name, arguments);
  }

  /// With C's suffix, it is the nearest float.
  std::size_t number() {
    const std::string text(rest_);
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    const std::string digits = text.substr(0, end - text.c_str());
    if (digits.empty()) reject("a value");
    take(digits);
    if (*end != 'f') return add({.digits = digits, .value = value});
    take("f");
    const double narrow = std::strtof(text.c_str(), nullptr);
    return add({.digits = fmt::format("{:a}", narrow), .value = narrow});
  }

  std::string_view rest_;
  Strings variables_;
  Places places_;
  Terms& terms_;
  int depth_ = 0;
};

double value_in_double(const Terms& terms, std::span<const Exact> variables) {
  std::array<double, kMostTerms> values;  // NOLINT(cppcoreguidelines-pro-type-member-init): each is set before use.
  for (std::size_t i = 0; i < terms.size(); ++i) {
    const auto& [kind, operands, function, digits, value] = terms[i];
    const auto& [a, b, c] = operands;
    values[i] = value;
    if (kind == Term::Kind::variable) values[i] = static_cast<double>(variables[a]);
    if (kind == Term::Kind::call) values[i] = function->fast(values[a], values[b]);
    if (kind == Term::Kind::conditional) values[i] = values[values[a] != 0 ? b : c];
  }
  return values[terms.size() - 1];
}

}  // namespace

Terms parse_terms(std::string_view text, const Strings& variables) {
  if (variables.size() >= kMostTerms) throw Error("it has too many variables");
  Terms terms;
  ExpressionParser::Places places;
  for (std::size_t i = 0; i < variables.size(); ++i) {
    terms.push_back({.kind = Term::Kind::variable, .operands = {i}});
    places.push_back(i);
  }
  // Only a lone variable can be followed by other terms.
  terms.resize(ExpressionParser(text, variables, places, terms).whole() + 1);
  return terms;
}

Expression parse_expression(std::string_view text, const Strings& variables) try {
  return std::bind_front(value_in_double, parse_terms(text, variables));
} catch (const Error&) {
  return nullptr;
}

Strings variables_in(std::string_view text) {
  Strings names;
  for (const CToken& token : c_tokens(text)) {
    if (token.kind == CToken::Kind::word && !trim(text.substr(token.end())).starts_with('('))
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
