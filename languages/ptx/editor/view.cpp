#include "languages/ptx/editor/view.h"

#include "languages/ptx/checks/parameter_walk.h"
#include "support/c_lexer.h"

namespace clptx::lang::ptx {
namespace {

/// Whether the cursor, in `word`, belongs to a statement that begins before it. Most directives have no semicolon, and
/// a statement that is being typed has none yet, so a line break ends one unless it plainly goes on.
bool reaches(const Statement& statement, std::string_view code, Range word, std::uint32_t offset) {
  const std::uint32_t end = statement.range.end;
  const bool has_ended = code[end - 1] == ';' || statement.kind == StatementKind::label;
  if (offset >= end && (has_ended || !trim(code.substr(end, offset - end)).empty())) return false;
  if (word.begin <= statement.head.end) return true;
  const std::string_view before = code.substr(0, word.begin);
  const std::size_t last = before.find_last_not_of(" \t");
  if (before[last] != '\n' && before[last] != '\r') return true;
  const std::string_view continuations = statement.kind == StatementKind::instruction ? "%.()[]" : "";
  return contains(std::string_view(",([{"), trim(before).back()) || code.substr(word.end).starts_with(',') ||
         (word.begin < end && contains(continuations, code[word.begin]));
}

/// `operands` is the code between the mnemonic and the cursor.
Cursor among_operands(Range head, std::string_view operands) {
  Cursor cursor{.place = Cursor::Place::operands, .head = head};
  int depth = 0;
  for (const char c : operands) {
    if (c == '(' || c == '[' || c == '{') ++depth;
    if (c == ')' || c == ']' || c == '}') --depth;
    if (c == '[' || c == ']') cursor.in_address = c == '[';
    if (c != ',') continue;
    if (depth == 0) ++cursor.operand;
    cursor.element = depth == 0 ? 0 : cursor.element + 1;
  }
  return cursor;
}

bool is_inside(const std::vector<Range>& ranges, std::uint32_t offset, std::string_view text) {
  const auto range = std::ranges::lower_bound(ranges, offset, {}, &Range::end);
  if (range == ranges.end() || offset <= range->begin) return false;
  return offset < range->end || text.substr(range->begin).starts_with("//");
}

}  // namespace

View::View(const Module& module) : module_(module), code_(module.text) {
  std::string_view rest = module.text;
  // Only these bytes start a comment or a string, and they are rare.
  for (std::size_t at = 0; (at = rest.find_first_of("/\"")) != std::string_view::npos;) {
    rest.remove_prefix(at);
    const CToken token = CLexer(rest).next();
    rest.remove_prefix(token.text.size());
    if (token.kind == CToken::Kind::punctuation) continue;
    const auto begin = static_cast<std::uint32_t>(token.text.data() - module.text.data());
    const Range range{.begin = begin, .end = static_cast<std::uint32_t>(begin + token.text.size())};
    (token.kind == CToken::Kind::comment ? comments_ : strings_).push_back(range);
    std::fill(code_.begin() + range.begin, code_.begin() + range.end, ' ');
  }
}

std::string View::squeezed(Range range) const { return join(split(code(range)), ""); }

Cursor View::cursor(std::uint32_t offset) const {
  using Place = Cursor::Place;
  if (offset > code_.size() || is_inside(comments_, offset, module_.text) || is_inside(strings_, offset, module_.text))
    return {};
  const Statement* statement = module_.statement_from(offset);
  const Range word = word_before(offset);
  if (statement == nullptr || !reaches(*statement, code_, word, offset)) {
    return {.place = code_[word.begin] == '.' ? Place::directive : Place::mnemonic, .head = word};
  }
  if (statement->kind == StatementKind::label) return {};
  if (statement->kind == StatementKind::directive) {
    if (has_text(code({statement->range.begin, offset}), "="))
      return {.place = Place::operands, .head = statement->head};
    // Each parameter of a function is a declaration of its own.
    const auto next = std::ranges::upper_bound(module_.directives, offset, {}, &Directive::owner);
    const std::uint32_t owner = next == module_.directives.begin() ? 0 : std::prev(next)->owner;
    return {.place = Place::directive, .head = owner > statement->head.begin ? word_under(owner) : statement->head};
  }
  // The parser takes a directive on the next line for more modifiers, which it is not while this line is being typed.
  Range head = statement->head;
  head.end = std::min<std::size_t>(head.end, code_.find_first_of("\r\n", std::max(offset, head.begin)));
  if (code_[statement->range.begin] == '@') {
    const Range guard = statement->guard == kNone ? Range{} : module_.terms[statement->guard].range;
    if (statement->guard == kNone || offset <= guard.end)
      return {.place = offset > statement->range.begin ? Place::guard : Place::nowhere};
    if (offset < head.begin || head.begin == head.end) return {.place = Place::mnemonic, .head = {offset, offset}};
  }
  return offset <= head.end ? Cursor{.place = Place::mnemonic, .head = head}
                            : among_operands(head, code({head.end, offset}));
}

Range View::word_before(std::uint32_t offset) const {
  Range word{.begin = offset, .end = offset};
  const auto widen = [&](const auto& belongs) {
    while (word.begin > 0 && belongs(code_[word.begin - 1])) --word.begin;
    while (word.end < code_.size() && belongs(code_[word.end])) ++word.end;
    return word.begin > 0 ? code_[word.begin - 1] : ' ';
  };
  // Only a modifier can have colons, as .shared::cta has.
  if (widen([](char c) { return is_ptx_name_char(c) || c == ':'; }) == '.') return {word.begin - 1, word.end};
  word = {.begin = offset, .end = offset};
  if (widen(is_ptx_name_char) == '%') --word.begin;
  return word;
}

Range View::word_under(std::uint32_t offset) const {
  return word_before(offset < code_.size() && (code_[offset] == '.' || code_[offset] == '%') ? offset + 1 : offset);
}

std::optional<Parameter> View::parameter_at(const Cursor& cursor) const {
  if (cursor.place != Cursor::Place::operands) return std::nullopt;
  const Statement* statement = module_.statement_at(cursor.head.begin);
  if (statement && statement->reading && statement->head.begin == cursor.head.begin && !statement->broken &&
      takes_operands(statement->reading->parameters, statement->operands.count) &&
      cursor.operand < statement->operands.count) {
    ParameterWalk walk(module_, statement->reading->parameters, statement->operands.count);
    const Parameter* parameter = nullptr;
    for (const Operand& operand : module_.operands_of(*statement).first(cursor.operand + 1))
      parameter = walk.next(operand);
    if (parameter) return *parameter;
  }
  for (const Reading& reading : forms::readings_of(squeezed(cursor.head))) {
    if (cursor.operand < reading.parameters.size()) return reading.parameters[cursor.operand];
  }
  return std::nullopt;
}

std::string declaration_of(const View& view, const Symbol& symbol) {
  constexpr std::uint32_t kLongest = 2000;
  Range range = symbol.declaration;
  if (symbol.function != kNone) {
    const Range body = view.module().functions[symbol.function].body;
    if (body.begin > range.begin) range.end = std::min(range.end, body.begin);
  }
  // An initializer can be a whole table.
  const std::uint32_t longest = symbol.function == kNone ? 120 : kLongest;
  std::string text = join(split(view.code({range.begin, std::min(range.end, range.begin + longest)})), " ");
  if (range.end - range.begin > longest) return text + " ...";
  if (text.ends_with(';')) text.pop_back();
  return replace_all(replace_all(text, "( ", "("), " )", ")");
}

}  // namespace clptx::lang::ptx
