// Holds the constant arguments of builtins to the preconditions on their pages. docs/writing-pages.md has the notation.
#include "languages/opencl/rules/rule.h"
#include "model/numbers/expression.h"
#include "model/numbers/patterns.h"

namespace clptx::lang::opencl {
namespace {

bool states_precondition(const db::Fact& fact) {
  return fact.kind == db::Fact::Kind::precondition || !fact.get("outside").empty();
}

/// A fact's types are those of the first parameter that is a number.
bool is_about_call(const db::Fact& fact, Syntax call) {
  if (fact.types.empty()) return true;
  for (const std::string& parameter : call.parameter_types()) {
    if (const auto type = numbers::parse_value_type(parameter)) return contains(fact.types, type->element.name);
  }
  return false;
}

class PreconditionCheck {
 public:
  explicit PreconditionCheck(RuleContext& context) : context_(context) {}

  void check(Syntax call) {
    const Symbol* symbol = context_.builtins().callee(call);
    if (symbol == nullptr) return;
    for (const db::Fact& fact : symbol->facts) {
      if (!states_precondition(fact) || !is_about_call(fact, call)) continue;
      if (fact.kind == db::Fact::Kind::domain ? breaks_domain(call, fact) : breaks_condition(call, *symbol, fact))
        return;
    }
  }

 private:
  bool breaks_domain(Syntax call, const db::Fact& fact) {
    const Strings domains = split(fact.get("arguments"), ";");
    for (std::size_t i = 0; i < domains.size(); ++i) {
      const auto outside = context_.values().constant_outside(call.child(i), domains[i]);
      if (!outside) continue;
      Finding& finding =
          context_.report(call, fmt::format("'{}' needs a value in {} here, and its result for {} is {}", call.text(),
                                            domains[i], number_text(outside->value), fact.get("outside")));
      RuleContext::point_at(finding, context_.values().origin(outside->node), "the constant is here");
      return true;
    }
    return false;
  }

  bool breaks_condition(Syntax call, const Symbol& symbol, const db::Fact& fact) {
    const Condition& condition = read(fact.get("holds"));
    std::vector<Exact> values;
    std::vector<std::pair<std::string, Syntax>> arguments;
    for (const std::string& name : condition.names) {
      const Syntax argument = argument_named(name, call, symbol);
      const auto value = argument ? argument_value(argument) : constant_named(name);
      if (!value) return false;
      values.push_back(*value);
      if (argument) arguments.emplace_back(name, argument);
    }
    if (!condition.holds || condition.holds(values) != 0) return false;

    // Where the condition speaks of named constants, their numbers would tell the reader nothing.
    Strings given;
    for (std::size_t i = 0; i < values.size() && arguments.size() == values.size(); ++i)
      given.push_back(fmt::format("{} is {}", arguments[i].first, number_text(values[i])));
    Finding& finding = context_.report(call, fmt::format("'{}' needs {}{}{}", call.text(), plain_text(fact.remark),
                                                         given.empty() ? "" : ", but ", join_prose(given, "and")));
    for (const auto& [name, argument] : arguments)
      RuleContext::point_at(finding, origin_of(argument), fmt::format("{} is set here", name));
    return true;
  }

  Syntax argument_named(const std::string& name, Syntax call, const Symbol& symbol) {
    const auto [known, is_new] = signatures_.try_emplace({call->text, call->callee});
    if (is_new) known->second = db::nearest_overload(symbol.overloads, call.parameter_types());
    if (known->second == nullptr) return {};
    const std::vector<db::Parameter>& parameters = known->second->signature.parameters;
    return call.child(std::ranges::find(parameters, name, &db::Parameter::name) - parameters.begin());
  }

  std::optional<Exact> argument_value(Syntax argument) {
    const Syntax origin = origin_of(argument);
    const bool is_enumerator = origin.is(Node::Kind::reference) && !origin.variable() && origin->is_constant;
    if (const auto named = is_enumerator ? constant_named(origin.text()) : std::nullopt) return named;
    // Each compiler numbers the orders and scopes in its own way.
    return has_text(argument.type(), "memory_") ? std::nullopt : context_.values().constant(argument);
  }

  /// Looks through the conversions between an enumeration and its integers too.
  Syntax origin_of(Syntax argument) {
    Syntax origin = context_.values().origin(argument);
    for (int step = 0; step < Syntax::kSearchLimit && origin.is(Node::Kind::implicit_cast) &&
                       !(origin.value_type() && origin.child(0).value_type());
         ++step)
      origin = context_.values().origin(origin.child(0));
    return origin;
  }

  /// A constant that has no value in the reference gets a number of its own, which serves to compare it.
  std::optional<Exact> constant_named(const std::string& name) {
    const Symbol* constant = context_.symbol(name);
    if (constant == nullptr || constant->kind != Symbol::Kind::constant) return std::nullopt;
    if (const auto value = numbers::parse_number(constant->value)) return *value;
    return enumerators_.try_emplace(name, -1.0 - static_cast<double>(enumerators_.size())).first->second;
  }

  static std::string number_text(Exact value) { return fmt::format("{:.10g}", static_cast<double>(value)); }

  struct Condition {
    Strings names;
    numbers::Expression holds;
  };

  const Condition& read(const std::string& text) {
    const auto [known, is_new] = conditions_.try_emplace(text);
    if (is_new) {
      known->second.names = numbers::variables_in(text);
      known->second.holds = numbers::parse_expression(text, known->second.names);
    }
    return known->second;
  }

  RuleContext& context_;
  std::map<std::string, Condition> conditions_;
  std::map<std::string, Exact> enumerators_;
  /// By the call's Node::text and Node::callee.
  std::map<std::pair<std::uint32_t, std::uint32_t>, const db::Overload*> signatures_;
};

void check_builtin_precondition(RuleContext& context) {
  PreconditionCheck preconditions(context);
  for (const Syntax& call : context.nodes(Node::Kind::call)) preconditions.check(call);
}

}  // namespace

const Rule kBuiltinPrecondition{{"builtin-precondition", Severity::warning}, check_builtin_precondition};

}  // namespace clptx::lang::opencl
