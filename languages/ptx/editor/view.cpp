#include "languages/ptx/editor/view.h"

#include "languages/ptx/checks/operand_check.h"
#include "support/c_lexer.h"

namespace clptx::lang::ptx {
namespace {

/// Walks the statements from the last semicolon to the cursor. Most directives have no semicolon, and a statement that
/// is being typed has none yet, so a line break ends one unless it plainly goes on.
class CursorFinder {
 public:
  CursorFinder(std::string_view code, std::uint32_t offset) : code_(code), offset_(offset) {
    const std::size_t semicolon = code.substr(0, offset).rfind(';');
    at_ = semicolon == std::string_view::npos ? 0 : semicolon + 1;
  }

  PtxCursor find() {
    while (true) {
      while (at_ < offset_ && !starts_statement(peek())) ++at_;
      if (const auto cursor = read_statement()) return *cursor;
    }
  }

 private:
  using Place = PtxCursor::Place;

  static bool starts_statement(char c) { return is_ptx_name_char(c) || c == '.' || c == '@' || c == '%'; }

  [[nodiscard]] char peek(std::size_t ahead = 0) const {
    return at_ + ahead < code_.size() ? code_[at_ + ahead] : '\0';
  }

  void skip_name() {
    if (peek() == '%') ++at_;
    while (is_ptx_name_char(peek())) ++at_;
  }

  void skip_modifier() {
    ++at_;
    while (is_ptx_name_char(peek()) || peek() == ':') ++at_;
  }

  [[nodiscard]] std::uint32_t after_blanks(std::string_view blanks) const {
    return std::min(code_.find_first_not_of(blanks, at_), code_.size());
  }

  /// Gives nothing if the statement ends before the cursor.
  std::optional<PtxCursor> read_statement() {
    PtxCursor cursor{.head = {.begin = at_, .end = at_}};
    if (peek() == '@') {
      at_ += peek(1) == '!' ? 2 : 1;
      skip_name();
      cursor.place = offset_ > cursor.head.begin ? Place::guard : Place::nowhere;
    } else if (peek() == '.') {
      skip_modifier();
      cursor.head.end = at_;
      cursor.place = Place::directive;
      while (at_ < offset_ && !has_text("\r\n{(", code_.substr(at_, 1))) ++at_;
    } else {
      skip_name();
      if (peek() != ':') return read_instruction(cursor);
      if (at_++ >= offset_) return cursor;
      return std::nullopt;
    }
    return at_ >= offset_ ? std::optional(cursor) : std::nullopt;
  }

  std::optional<PtxCursor> read_instruction(PtxCursor cursor) {
    for (std::uint32_t dot = after_blanks(" \t"); code_.substr(dot).starts_with('.'); dot = after_blanks(" \t")) {
      at_ = dot;
      skip_modifier();
    }
    cursor.head.end = at_;
    cursor.place = offset_ <= at_ ? Place::mnemonic : Place::operands;
    int depth = 0;
    for (char last = ' '; at_ < offset_; ++at_) {
      const char c = peek();
      if (c == '\n' || c == '\r') {
        if (!goes_on_after(last)) return std::nullopt;
        at_ = after_blanks(kWhiteSpace) - 1;
      }
      if (c == '(' || c == '[' || c == '{') ++depth;
      if ((c == ')' || c == ']' || c == '}') && --depth < 0) return std::nullopt;
      if (c == '[' || c == ']') cursor.in_address = c == '[';
      if (c == ',' && depth == 0) ++cursor.operand;
      if (!is_space(c)) last = c;
    }
    return cursor;
  }

  [[nodiscard]] bool goes_on_after(char last) const {
    const std::uint32_t next = after_blanks(kWhiteSpace);
    const std::string_view rest = code_.substr(next);
    if (next > offset_) return has_text(",([{", {&last, 1});
    if (!rest.empty() && has_text(",()[]%", rest.substr(0, 1))) return true;
    const std::string_view word = word_at(rest, 0);
    const bool is_mnemonic = rest.substr(word.size()).starts_with('.') && forms::form_tables().forms.contains(word);
    return !is_mnemonic && (has_text(",([{", {&last, 1}) || (last == ' ' && rest.substr(word.size()).starts_with(',')));
  }

  std::string_view code_;
  std::uint32_t offset_;
  std::uint32_t at_ = 0;
};

bool is_inside(const std::vector<Range>& ranges, std::uint32_t offset, std::string_view text) {
  const auto range = std::ranges::lower_bound(ranges, offset, {}, &Range::end);
  if (range == ranges.end() || offset <= range->begin) return false;
  return offset < range->end || text.substr(range->begin).starts_with("//");
}

}  // namespace

PtxView::PtxView(const Module& module, bool is_fragment)
    : module_(module), is_fragment_(is_fragment), code_(module.text) {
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

std::string PtxView::squeezed(Range range) const { return join(split(code(range)), ""); }

PtxCursor PtxView::cursor(std::uint32_t offset) const {
  if (is_inside(comments_, offset, module_.text) || is_inside(strings_, offset, module_.text)) return {};
  return CursorFinder(code_, offset).find();
}

Range PtxView::word_before(std::uint32_t offset) const {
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

Range PtxView::word_under(std::uint32_t offset) const {
  return word_before(offset < code_.size() && (code_[offset] == '.' || code_[offset] == '%') ? offset + 1 : offset);
}

std::optional<Parameter> PtxView::parameter_at(const PtxCursor& cursor) const {
  if (cursor.place != PtxCursor::Place::operands) return std::nullopt;
  const Statement* statement = module_.statement_at(cursor.head.begin);
  if (statement && statement->reading && statement->head.begin == cursor.head.begin && !statement->broken &&
      takes_operands(*statement->reading, statement->operands.count)) {
    ParameterWalk walk(*statement->reading, statement->operands.count);
    for (std::size_t i = 0; i < cursor.operand; ++i) walk.next();
    if (const Parameter* parameter = walk.next()) return *parameter;
  }
  for (const Reading& reading : forms::readings_of(squeezed(cursor.head))) {
    if (cursor.operand < reading.parameters.size()) return reading.parameters[cursor.operand];
  }
  return std::nullopt;
}

std::string declaration_of(const PtxView& view, const Symbol& symbol) {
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
