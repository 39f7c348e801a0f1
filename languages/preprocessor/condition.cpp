#include "languages/preprocessor/condition.h"

#include <array>
#include <cstdlib>

namespace clptx::lang::preprocessor {
namespace {

/// The binary operators, from the loosest to the tightest.
constexpr std::array<std::array<std::string_view, 4>, 10> kOperators{{{"||"},
                                                                      {"&&"},
                                                                      {"|"},
                                                                      {"^"},
                                                                      {"&"},
                                                                      {"==", "!="},
                                                                      {"<=", ">=", "<", ">"},
                                                                      {"<<", ">>"},
                                                                      {"+", "-"},
                                                                      {"*", "/", "%"}}};

bool is_comparison(std::string_view op) {
  return !op.empty() && (contains(kOperators[5], op) || contains(kOperators[6], op));
}

std::optional<std::int64_t> apply_operator(std::string_view op, std::int64_t a, std::int64_t b) {
  const auto x = static_cast<std::uint64_t>(a);
  const auto y = static_cast<std::uint64_t>(b);
  if (is_comparison(op)) {
    if (a == b) return op.ends_with('=') && op != "!=";
    return op == "!=" || op.starts_with(a < b ? '<' : '>');
  }
  switch (op.front()) {
    case '|':
      return a | b;
    case '^':
      return a ^ b;
    case '&':
      return a & b;
    case '+':
      return static_cast<std::int64_t>(x + y);
    case '-':
      return static_cast<std::int64_t>(x - y);
    case '*':
      return static_cast<std::int64_t>(x * y);
    case '/':
      return b > 0 ? std::optional(a / b) : std::nullopt;
    case '%':
      return b > 0 ? std::optional(a % b) : std::nullopt;
    default:
      return y < 64 ? std::optional(op == "<<" ? static_cast<std::int64_t>(x << y) : a >> b) : std::nullopt;
  }
}

}  // namespace

Truth both(const Truth& first, const Truth& second) {
  if (first.holds != second.holds) return first.holds ? second : first;
  const auto [surer, less_sure] = std::minmax(first.certainty, second.certainty);
  return {.holds = first.holds,
          .certainty = first.holds ? less_sure : surer,
          .depends_on_toolkit = first.depends_on_toolkit || second.depends_on_toolkit};
}

/// Works out each node's value as it reads it.
class Condition::Parser {
 public:
  /// `budget` counts the nodes that may still be made, which bounds macros that name themselves, and the depth.
  Parser(Tokens tokens, const MacroLookup& lookup, int& budget) : rest_(tokens), lookup_(lookup), budget_(budget) {}

  Node whole() {
    const Tokens all = rest_;
    Node node = binary(0);
    return rest_.empty() && budget_ > 0 ? std::move(node) : opaque(all);
  }

  [[nodiscard]] Node defined(std::string_view name) const {
    const Macro macro = lookup_(name);
    return {.kind = "defined",
            .name = name,
            .macro = macro,
            .value = macro.definition != nullptr,
            .certainty = macro.certainty,
            .depends_on_toolkit = macro.depends_on_toolkit};
  }

  static Node negation(Node operand) {
    Node node{.kind = "!", .certainty = operand.certainty, .depends_on_toolkit = operand.depends_on_toolkit};
    if (operand.value) node.value = *operand.value == 0;
    node.operands.push_back(std::move(operand));
    return node;
  }

 private:
  bool take(std::string_view marks) {
    if (marks.empty() || rest_.size() < marks.size()) return false;
    for (std::size_t i = 0; i < marks.size(); ++i) {
      if (!rest_[i].is(marks[i])) return false;
    }
    // The first half of "&&" or "<<" is no operator.
    if (marks.size() == 1 && has_text("|&<>", marks) && rest_.size() > 1 && rest_[1].is(marks[0])) return false;
    rest_ = rest_.subspan(marks.size());
    return true;
  }

  Node binary(std::size_t level) {
    if (level == kOperators.size()) return unary();
    Node node = binary(level + 1);
    const auto& operators = kOperators.at(level);
    while (budget_ > 0) {
      const auto* op = std::ranges::find_if(operators, [&](std::string_view marks) { return take(marks); });
      if (op == operators.end()) break;
      node = combine(*op, std::move(node), binary(level + 1));
    }
    return node;
  }

  static Node combine(std::string_view op, Node left, Node right) {
    Node node{.kind = op,
              .certainty = std::max(left.certainty, right.certainty),
              .depends_on_toolkit = left.depends_on_toolkit || right.depends_on_toolkit};
    if (op == "&&" || op == "||") {
      const bool settling = op == "||";
      if (left.value && right.value) node.value = !settling;
      std::optional<Truth> settled;
      for (const Node* side : {&left, &right}) {
        if (side->value && (*side->value != 0) == settling)
          settled = both(settled.value_or(Truth{}), {false, side->certainty, side->depends_on_toolkit});
      }
      if (settled) node = {op, {}, {}, {}, settling, settled->certainty, settled->depends_on_toolkit};
    } else if (left.value && right.value) {
      node.value = apply_operator(op, *left.value, *right.value);
      node.is_toolkit_version = !is_comparison(op) && (left.is_toolkit_version || right.is_toolkit_version);
      node.depends_on_toolkit |= is_comparison(op) && changes_later(op, left, right, node.value);
    }
    node.operands.push_back(std::move(left));
    node.operands.push_back(std::move(right));
    return node;
  }

  /// Whether a comparison gives something else once the version on one side has reached the other side, or passed it.
  static bool changes_later(std::string_view op, const Node& left, const Node& right, std::optional<std::int64_t> now) {
    const auto differs = [&](std::int64_t a, std::int64_t b) { return apply_operator(op, a, b) != now; };
    if (left.is_toolkit_version && left.value <= right.value) return differs(0, 0) || differs(1, 0);
    return right.is_toolkit_version && right.value <= left.value && (differs(0, 0) || differs(0, 1));
  }

  Node unary() {
    if (--budget_ <= 0 || rest_.empty()) return {.certainty = Certainty::unknown};
    if (take("!")) return negation(unary());
    if (take("-")) return combine("-", {.value = 0}, unary());
    if (take("(")) {
      Node inner = binary(0);
      if (!take(")")) budget_ = 0;
      return inner;
    }
    const Tokens from = std::exchange(rest_, rest_.subspan(1));
    const std::string_view word = from.front().text;
    if (from.front().kind == CToken::Kind::number)
      return {.value = std::strtoll(replace_all(word, "'", "").c_str(), nullptr, 0)};
    if (from.front().kind != CToken::Kind::word) return {};
    if (word == "true" || word == "false") return {.value = word == "true"};
    if (word == "defined") return defined_operand();
    return take("(") ? call(from) : name(word);
  }

  Node defined_operand() {
    const bool is_parenthesised = take("(");
    if (rest_.empty()) return {.certainty = Certainty::unknown};
    Node node = defined(std::exchange(rest_, rest_.subspan(1)).front().text);
    if (is_parenthesised) take(")");
    return node;
  }

  Node call(Tokens from) {
    for (int depth = 1; depth > 0 && !rest_.empty(); rest_ = rest_.subspan(1))
      depth += static_cast<int>(rest_.front().is('(')) - static_cast<int>(rest_.front().is(')'));
    Node node = opaque(from.first(from.size() - rest_.size()));
    node.kind = "call";
    node.name = from.front().text;
    node.macro = lookup_(node.name);
    return node;
  }

  Node name(std::string_view word) {
    Node node = defined(word);
    node.kind = "name";
    if (node.macro.definition == nullptr) return node;
    Node body = Parser(node.macro.definition->tokens.subspan(1), lookup_, budget_).whole();
    node.value = body.value;
    node.certainty = std::max(node.certainty, body.certainty);
    node.depends_on_toolkit |= body.depends_on_toolkit;
    node.is_toolkit_version = node.macro.is_toolkit_version || body.is_toolkit_version;
    node.operands.push_back(std::move(body));
    return node;
  }

  /// Something that only Clang can evaluate is as certain as the least certain macro in it.
  [[nodiscard]] Node opaque(Tokens tokens) const {
    Node node;
    std::set<std::string_view> seen{"defined", "true", "false", "__VA_ARGS__"};
    for (std::vector pending{tokens}; !pending.empty();) {
      const Tokens text = pending.back();
      pending.pop_back();
      for (const CToken& token : text) {
        if (token.kind != CToken::Kind::word || !seen.insert(token.text).second) continue;
        const Node& leaf = node.operands.emplace_back(defined(token.text));
        node.certainty = std::max(node.certainty, leaf.certainty);
        node.depends_on_toolkit |= leaf.depends_on_toolkit || leaf.macro.is_toolkit_version;
        if (leaf.macro.definition == nullptr) continue;
        Tokens body = leaf.macro.definition->tokens.subspan(1);
        for (bool is_parameter = leaf.macro.definition->has_parameters(); is_parameter && !body.empty();) {
          seen.insert(body.front().text);
          is_parameter = !std::exchange(body, body.subspan(1)).front().is(')');
        }
        pending.push_back(body);
      }
    }
    return node;
  }

  Tokens rest_;
  const MacroLookup& lookup_;
  int& budget_;
};

Condition::Condition(const Directive& directive, const MacroLookup& lookup) {
  constexpr int kMostNodes = 200;
  int budget = kMostNodes;
  Parser parser(directive.tokens, lookup, budget);
  if (directive.name == "else") {
    root_.value = 1;
  } else if (directive.name.ends_with("def")) {
    root_ = parser.defined(directive.macro());
    if (directive.name.ends_with("ndef")) root_ = Parser::negation(std::move(root_));
  } else {
    root_ = parser.whole();
  }
}

Truth Condition::truth(std::optional<bool> outcome) const {
  const bool own = root_.value.value_or(0) != 0;
  const bool is_understood = root_.value ? outcome.value_or(own) == own : outcome.has_value();
  return {.holds = outcome.value_or(own),
          .certainty = is_understood ? root_.certainty : Certainty::unknown,
          .depends_on_toolkit = root_.depends_on_toolkit};
}

void Condition::Node::seek(bool outcome, Remedy& remedy) const {
  if (certainty == Certainty::certain || (value && (*value != 0) == outcome)) return;
  if (kind == "!") {
    operands[0].seek(!outcome, remedy);
  } else if (kind == "&&" || kind == "||") {
    const bool needs_both = (kind == "&&") == outcome;
    const bool is_left_fixed = operands[0].certainty == Certainty::certain;
    operands[0].seek(outcome, remedy);
    if (needs_both || is_left_fixed) operands[1].seek(outcome, remedy);
  } else if (is_comparison(kind) && operands[0].value && operands[1].value) {
    seek_comparison(outcome, remedy);
  } else if (kind == "defined" && macro.is_free) {
    remedy.values[std::string(name)] = outcome ? std::optional("1") : std::nullopt;
  } else if (kind == "call" && macro.is_free && macro.definition == nullptr) {
    remedy.values[std::string(name) + "(...)"] = std::to_string(static_cast<int>(outcome));
  } else if (kind == "name" && !macro.is_free && !operands.empty()) {
    remedy.macros.insert(name);
    operands[0].seek(outcome, remedy);
  } else {
    seek_value(static_cast<int>(outcome), remedy);
  }
}

void Condition::Node::seek_comparison(bool outcome, Remedy& remedy) const {
  const std::size_t side = operands[0].certainty >= operands[1].certainty ? 0 : 1;
  const std::int64_t bound = operands[1 - side].value.value_or(0);
  for (const std::int64_t step : {0, 1, -1}) {
    if ((apply_operator(kind, side == 0 ? step : 0, side == 0 ? 0 : step) != 0) != outcome) continue;
    operands[side].seek_value(apply_operator("+", bound, step).value_or(0), remedy);
    return;
  }
}

void Condition::Node::seek_value(std::int64_t wanted, Remedy& remedy) const {
  if (certainty == Certainty::certain) return;
  if (kind == "name" && macro.is_free) {
    remedy.values[std::string(name)] = std::to_string(wanted);
    return;
  }
  if (!name.empty() && !macro.is_free) remedy.macros.insert(name);
  for (const Node& operand : operands) operand.seek_value(wanted, remedy);
}

}  // namespace clptx::lang::preprocessor
