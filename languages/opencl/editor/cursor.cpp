#include "languages/opencl/editor/cursor.h"

namespace clptx::lang::opencl {
namespace {

/// Searches stop after this many tokens, so that no text makes a request slow.
constexpr int kMostTokens = 2000;

bool is_name(std::string_view token) {
  return !token.empty() && is_word_char(token.front()) && !is_digit(token.front());
}

bool is_keyword_before_parenthesis(std::string_view token) {
  return contains(Strings{"if", "else", "for", "while", "do", "switch", "return", "case"}, token);
}

/// Walks from a place toward the start of the text.
class Backward {
 public:
  Backward(const Buffer& buffer, std::size_t offset) : buffer_(buffer), offset_(offset) {}

  [[nodiscard]] std::size_t offset() const { return offset_; }
  [[nodiscard]] std::string_view peek() const { return steps_ < kMostTokens ? token_before(buffer_, offset_) : ""; }

  std::string_view take() {
    const std::string_view token = peek();
    ++steps_;
    if (!token.empty()) offset_ = token.data() - buffer_.text().data();
    return token;
  }

  /// Takes a closing bracket and everything up to its opening one.
  bool take_group() {
    int depth = 0;
    do {
      const std::string_view token = take();
      if (token.empty() || token == ";") return false;
      if (token == ")" || token == "]") ++depth;
      if (token == "(" || token == "[") --depth;
    } while (depth > 0);
    return true;
  }

 private:
  const Buffer& buffer_;
  std::size_t offset_;
  int steps_ = 0;
};

}  // namespace

bool is_in_comment_or_string(const Buffer& buffer, std::size_t offset) {
  if (offset == 0) return false;
  const TSNode node = buffer.inert_at(offset - 1);
  return !ts_node_is_null(node) && (offset < span_of(node).end || buffer.text(node).starts_with("//"));
}

std::string_view token_before(const Buffer& buffer, std::size_t offset) {
  const std::string_view text = buffer.text();
  while (true) {
    while (offset > 0 && (is_space(text[offset - 1]) || text[offset - 1] == '\\')) --offset;
    if (offset == 0) return {};
    const TSNode inert = buffer.inert_at(offset - 1);
    if (ts_node_is_null(inert)) break;
    if (kind_of(inert) != "comment") return buffer.text(inert);
    offset = span_of(inert).begin;
  }
  const std::string_view before = text.substr(0, offset);
  if (is_word_char(before.back())) return word_at(before, offset);
  return before.substr(offset - (before.ends_with("->") ? 2 : 1));
}

std::optional<std::string> receiver_before(const Buffer& buffer, std::size_t word_begin) {
  Backward tokens(buffer, word_begin);
  const std::string_view access = tokens.take();
  if (access != "." && access != "->") return std::nullopt;
  const std::string receiver = operand_before(buffer, tokens.offset());
  return access == "->" ? "*(" + receiver + ")" : receiver;
}

std::string operand_before(const Buffer& buffer, std::size_t end) {
  Backward tokens(buffer, end);
  while (true) {
    while (tokens.peek() == ")" || tokens.peek() == "]") {
      if (!tokens.take_group()) return "";
    }
    if (!is_name(tokens.peek()) || is_keyword_before_parenthesis(tokens.peek())) break;
    tokens.take();
    if (tokens.peek() != "." && tokens.peek() != "->") break;
    tokens.take();
  }
  return buffer.text().substr(tokens.offset(), end - tokens.offset());
}

std::optional<OpenCall> open_call_at(const Buffer& buffer, std::size_t offset) {
  Backward tokens(buffer, offset);
  Strings arguments;
  std::size_t end = offset;
  const auto close_argument = [&] {
    arguments.emplace(arguments.begin(),
                      trim(std::string_view(buffer.text()).substr(tokens.offset() + 1, end - tokens.offset() - 1)));
    end = tokens.offset();
  };
  while (true) {
    const std::string_view token = tokens.peek();
    if (token.empty() || token == ";" || token == "{" || token == "}") return std::nullopt;
    if (token == ")" || token == "]") {
      if (!tokens.take_group()) return std::nullopt;
      continue;
    }
    tokens.take();
    if (token == "," || token == "(") close_argument();
    if (token != "(" && token != "[") continue;
    const std::string_view name = tokens.peek();
    if (token == "(" && is_name(name) && !is_keyword_before_parenthesis(name))
      return OpenCall{.name = std::string(name), .arguments = arguments};
    // It opened a group or a vector literal, all of which lies within one argument.
    arguments.clear();
    end = offset;
  }
}

std::optional<std::string> first_argument_after(const Buffer& buffer, std::size_t word_end) {
  const std::string_view rest = trim(std::string_view(buffer.text()).substr(word_end, 1000));
  if (!rest.starts_with('(')) return std::nullopt;
  int depth = 0;
  std::size_t end = 1;
  for (; end < rest.size() && rest[end] != ';'; ++end) {
    if (rest[end] == '(' || rest[end] == '[') ++depth;
    if (rest[end] == ')' || rest[end] == ']') --depth;
    if (depth < 0 || (depth == 0 && rest[end] == ',')) break;
  }
  return std::string(rest.substr(1, end - 1));
}

std::optional<std::string_view> directive_before(const Buffer& buffer, std::size_t offset) {
  const Position position = buffer.lines().position(offset, ColumnUnit::bytes);
  const std::string_view line = without_byte_order_mark(buffer.lines().line(position.line).substr(0, position.column));
  if (!trim(line).starts_with('#')) return std::nullopt;
  return line.substr(line.find('#') + 1);
}

}  // namespace clptx::lang::opencl
