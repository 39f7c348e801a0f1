#include "device/verify/engine/bound.h"

#include <cmath>
#include <cstdlib>
#include <map>

#include "support/error.h"

namespace clptx::verify {
namespace {

class BoundParser {
 public:
  BoundParser(std::string_view text, const Strings& parameters) : whole_(text), rest_(text), parameters_(parameters) {}

  Bound parse() {
    Bound bound = sum();
    if (!trim(rest_).empty()) reject();
    return bound;
  }

 private:
  [[noreturn]] void reject() const { throw Error("cannot read the error bound '{}'", whole_); }

  bool take(char symbol) {
    rest_ = trim(rest_);
    if (!rest_.starts_with(symbol)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  template <class Operator>
  static Bound combined(const Bound& left, Operator apply, const Bound& right) {
    return [=](const Arguments& arguments) { return apply(left(arguments), right(arguments)); };
  }

  Bound sum() {
    for (Bound bound = product();;) {
      if (take('+')) {
        bound = combined(bound, std::plus(), product());
      } else if (take('-')) {
        bound = combined(bound, std::minus(), product());
      } else {
        return bound;
      }
    }
  }

  Bound product() {
    Bound bound = factor();
    while (take('*')) bound = combined(bound, std::multiplies(), factor());
    return bound;
  }

  Bound factor() {
    static const std::map<std::string, double (*)(double)> functions{
        {"floor", ::floor}, {"fabs", ::fabs}, {"exp2", ::exp2}};
    if (take('(')) {
      Bound inner = sum();
      if (!take(')')) reject();
      return inner;
    }
    const std::string text(rest_);
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    if (end != text.c_str()) {
      rest_.remove_prefix(end - text.c_str());
      return [number](const Arguments&) { return number; };
    }
    const std::string name(word_at(rest_, 0));
    rest_.remove_prefix(name.size());
    if (const auto function = functions.find(name); function != functions.end()) {
      return
          [apply = function->second, inner = factor()](const Arguments& arguments) { return apply(inner(arguments)); };
    }
    const auto place = static_cast<std::size_t>(std::ranges::find(parameters_, name) - parameters_.begin());
    if (place == parameters_.size()) reject();
    return [place](const Arguments& arguments) { return static_cast<double>(argument_at(arguments, place)); };
  }

  std::string_view whole_;
  std::string_view rest_;
  const Strings& parameters_;
};

}  // namespace

Bound parse_bound(std::string_view text, const Strings& parameters) {
  return BoundParser(text.empty() ? "0" : text, parameters).parse();
}

}  // namespace clptx::verify
