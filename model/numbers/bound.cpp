#include "model/numbers/bound.h"

#include <cmath>
#include <map>

namespace clptx::numbers {
namespace {

/// Each step returns null after a mistake.
class BoundParser {
 public:
  BoundParser(std::string_view text, const Strings& parameters) : rest_(text), parameters_(parameters) {}

  /// Reads up to `closer`, or to the end if that is empty.
  Bound sum(std::string_view closer) {
    Bound bound = product();
    for (;;) {
      if (take("+")) {
        bound = combined(bound, std::plus(), product());
      } else if (take("-")) {
        bound = combined(bound, std::minus(), product());
      } else {
        const bool is_closed = closer.empty() ? rest_.empty() : take(closer);
        return is_closed ? bound : nullptr;
      }
    }
  }

 private:
  bool take(std::string_view token) {
    rest_ = trim(rest_);
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  static Bound combined(const Bound& left, auto apply, const Bound& right) {
    return left && right ? [=](const Arguments& a) { return apply(left(a), right(a)); } : Bound();
  }

  Bound product() {
    Bound bound = factor();
    while (take("*")) bound = combined(bound, std::multiplies(), factor());
    return bound;
  }

  Bound factor() {
    static const std::map<std::string_view, double (*)(double)> functions{
        {"floor", ::floor}, {"fabs", ::fabs}, {"exp2", ::exp2}, {"2^", ::exp2}};
    if (take("(")) return sum(")");
    for (const auto& [name, function] : functions) {
      if (!take(name)) continue;
      const Bound inner = factor();
      return inner ? [inner, apply = function](const Arguments& a) { return apply(inner(a)); } : Bound();
    }
    const std::string text(rest_);
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    rest_.remove_prefix(end - text.c_str());
    if (end != text.c_str()) return [number](const Arguments&) { return number; };
    const auto parameter = std::ranges::find(parameters_, word_at(rest_, 0));
    if (parameter == parameters_.end()) return nullptr;
    take(*parameter);
    return [place = parameter - parameters_.begin()](const Arguments& a) { return static_cast<double>(a.at(place)); };
  }

  std::string_view rest_;
  const Strings& parameters_;
};

}  // namespace

Bound parse_bound(std::string_view text, const Strings& parameters) {
  return BoundParser(text.empty() ? "0" : text, parameters).sum("");
}

}  // namespace clptx::numbers
