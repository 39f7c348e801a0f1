#include "languages/host/strings/c_strings.h"

#include <set>

#include "languages/host/strings/signs.h"
#include "support/conditionals.h"

namespace clptx::lang::host {
namespace {

bool opens_bracket(const CToken& token) { return token.is('(') || token.is('[') || token.is('{'); }
bool closes_bracket(const CToken& token) { return token.is(')') || token.is(']') || token.is('}'); }

/// The tokens that matter to strings: no comments, no code under `#if 0`, and nothing that only gives a literal its
/// type, as in `u8"a"`, `"a"s` and `std::string("a")`. They start and end with an empty one.
class StringTokens {
 public:
  StringTokens(std::string_view source, std::vector<Span>& comments) {
    CLexer lexer(source, RawStrings::as_strings);
    while (const CToken token = lexer.next()) {
      if (token.kind == CToken::Kind::comment) {
        comments.push_back(token.span());
      } else {
        add(token);
      }
    }
    tokens_.emplace_back();
  }

  std::vector<CToken> take() && { return std::move(tokens_); }

 private:
  void add(const CToken& token) {
    const CToken last = tokens_.back();
    const bool is_attached = last.end() == token.begin;
    if (token.kind == CToken::Kind::word && last.is_string() && is_attached && token.text.size() <= 2) return;
    if (token.is_string() && is_attached && (last.text == "u8" || last.text == "L")) tokens_.pop_back();
    if (token.is(')') && last.is_string() && unwrap_string()) return;
    if (token.kind == CToken::Kind::directive) directive_ = tokens_.size();
    tokens_.push_back(token);
    if (token.kind == CToken::Kind::directive_end) end_directive();
  }

  bool unwrap_string() {
    auto open = tokens_.end() - 1;
    while (open->is_string()) --open;
    if (!open->is('(') || open[-1].text != "string") return false;
    tokens_.erase(open[-2].is(':') && open[-3].is(':') && open[-4].text == "std" ? open - 4 : open - 1, open + 1);
    return true;
  }

  /// For each open conditional, the stack has where its dead branch starts, or 0.
  void end_directive() {
    const std::size_t first = directive_;
    const std::string_view name = tokens_[first + 1].text;
    const bool is_dead = name == "if" && tokens_.size() == first + 4 && tokens_[first + 2].text == "0";
    const bool ends_branch = dead_.depth() > 0 && (name == "endif" || name.starts_with("el"));
    const std::size_t dead = ends_branch ? std::exchange(dead_.innermost(), 0) : 0;
    dead_.read(name, is_dead ? tokens_.size() : 0);
    if (dead > 0)
      tokens_.erase(tokens_.begin() + static_cast<std::ptrdiff_t>(dead),
                    tokens_.begin() + static_cast<std::ptrdiff_t>(first));
  }

  std::vector<CToken> tokens_{1};
  std::size_t directive_ = 0;
  ConditionalStack<std::size_t> dead_;
};

class CStringReader {
 public:
  explicit CStringReader(std::string_view source)
      : source_(source), tokens_(StringTokens(source, found_.comments).take()), is_taken_(tokens_.size()) {
    pair_brackets();
  }

  HostSource read() && {
    for (std::size_t at = 1; tokens_[at]; ++at) {
      if (tokens_[at].kind == CToken::Kind::directive) {
        at = tokens_[at + 1].text == "define" ? read_definition(at + 2) : end_of_directive(at);
      } else if (starts_literal(at)) {
        if (!is_taken_[at]) read_string(at);
        at = after_literal(at) - 1;
      }
    }
    return std::move(found_);
  }

 private:
  /// A macro whose argument holds a kernel must make a string of it, wherever that macro is defined.
  void pair_brackets() {
    partners_.resize(tokens_.size());
    std::vector<std::size_t> open;
    for (std::size_t at = 1; tokens_[at]; ++at) {
      if (tokens_[at].is('(')) open.push_back(at);
      if (open.empty()) continue;
      const CToken& callee = tokens_[open.back() - 1];
      if (callee.kind == CToken::Kind::word && starts_kernel(std::span(tokens_).subspan(at)))
        stringifiers_.insert(callee.text);
      if (!tokens_[at].is(')')) continue;
      partners_[open.back()] = at;
      open.pop_back();
    }
  }

  [[nodiscard]] std::size_t end_of_directive(std::size_t at) const {
    while (tokens_[at] && tokens_[at].kind != CToken::Kind::directive_end) ++at;
    return tokens_[at] ? at : at - 1;
  }

  /// Notes a macro whose body starts by making a string of its argument. Returns the last token to pass over.
  std::size_t read_definition(std::size_t name) {
    const std::size_t last = end_of_directive(name);
    if (name >= last || !tokens_[name + 1].is('(') || tokens_[name + 1].begin != tokens_[name].end()) return name;
    const std::size_t body = partners_[name + 1] + 1;
    if (body == 1 || body >= last) return last;
    const auto is_comma = [](const CToken& token) { return token.is(','); };
    const bool takes_one = std::ranges::none_of(std::span(tokens_).subspan(name, body - name), is_comma);
    if (!takes_one || (!tokens_[body].is('#') && !stringifiers_.contains(tokens_[body].text))) return body - 1;
    stringifiers_.insert(tokens_[name].text);
    return last;
  }

  [[nodiscard]] bool starts_literal(std::size_t at) const {
    return tokens_[at].is_string() || (tokens_[at].kind == CToken::Kind::word && partners_[at + 1] > 0 &&
                                       stringifiers_.contains(tokens_[at].text));
  }

  [[nodiscard]] std::size_t after_literal(std::size_t at) const {
    return (tokens_[at].is_string() ? at : partners_[at + 1]) + 1;
  }

  [[nodiscard]] Piece literal_at(std::size_t at) const {
    const CToken& token = tokens_[at];
    if (!token.is_string()) {
      return {.span = {0, tokens_[at + 1].end(), tokens_[partners_[at + 1]].begin},
              .quoting = {.escapes = Quoting::Escapes::stringified, .closer = ")", .is_multiline = true}};
    }
    const Span content = string_content(token);
    if (token.kind == CToken::Kind::string)
      return {.span = content, .quoting = {.escapes = Quoting::Escapes::c, .closer = "\""}};
    const std::string_view closer = token.text.substr(content.end - token.begin);
    return {.span = content, .quoting = {.closer = std::string(closer.empty() ? ")\"" : closer), .is_multiline = true}};
  }

  /// `+`, `+=` and `<<`.
  [[nodiscard]] bool joins(std::size_t at) const {
    if (tokens_[at].is('<')) return tokens_[at - 1].is('<') || tokens_[at + 1].is('<');
    return tokens_[at].is('+') || (tokens_[at].is('=') && tokens_[at - 1].is('+'));
  }

  [[nodiscard]] bool may_be_in_operand(std::size_t at) const {
    const CToken& token = tokens_[at];
    if (token.is(':')) return tokens_[at - 1].is(':') || tokens_[at + 1].is(':');
    if (token.kind == CToken::Kind::punctuation) return has_text(".-*/([<>", token.text) && !joins(at);
    return token && token.kind != CToken::Kind::directive_end;
  }

  [[nodiscard]] std::size_t after_operand_token(std::size_t at) const {
    int depth = 0;
    do {
      depth += (opens_bracket(tokens_[at]) ? 1 : 0) - (closes_bracket(tokens_[at]) ? 1 : 0);
    } while (tokens_[++at] && depth > 0);
    return at;
  }

  [[nodiscard]] Piece directive_at(std::size_t at) const {
    const std::string_view name = tokens_[at + 1].text;
    Piece piece{.kind = Piece::Kind::hole, .span = {0, tokens_[at].begin, tokens_[end_of_directive(at)].end()}};
    if (name.starts_with("if")) piece.kind = Piece::Kind::first_branch;
    if (name.starts_with("el")) piece.kind = Piece::Kind::next_branch;
    if (name == "endif") piece.kind = Piece::Kind::end_of_branches;
    return piece;
  }

  /// Adds what stands between two literals of one expression, and returns the second, or 0 if there is none.
  std::size_t read_between(std::size_t at, bool commas_join, std::vector<Piece>& pieces) const {
    constexpr std::size_t kMostPieces = 64;
    const std::size_t limit = pieces.size() + kMostPieces;
    while (!starts_literal(at)) {
      if (pieces.size() > limit) return 0;
      if (tokens_[at].kind == CToken::Kind::directive) {
        pieces.push_back(directive_at(at));
        at = end_of_directive(at) + 1;
      } else if (joins(at) || (commas_join && tokens_[at].is(','))) {
        ++at;
      } else if (may_be_in_operand(at)) {
        const std::size_t first = at;
        while (may_be_in_operand(at) && !starts_literal(at) && tokens_[at].kind != CToken::Kind::directive)
          at = after_operand_token(at);
        const bool ends_line = tokens_[at - 1].text == "endl" || tokens_[first].text == "'\\n'";
        pieces.push_back({.kind = ends_line ? Piece::Kind::line_break : Piece::Kind::hole,
                          .span = {0, tokens_[first].begin, tokens_[at - 1].end()}});
      } else {
        return 0;
      }
    }
    return at;
  }

  /// The elements of an array are one program, as clCreateProgramWithSource takes them, while a kernel is unfinished
  /// or each is one line.
  struct ArrayElements {
    bool are_lines = true;
    bool is_in_head = false;
    std::ptrdiff_t braces = 0;

    void add(std::string_view text, bool is_first, bool ends_element) {
      are_lines &=
          ends_element && text.size() >= 2 && text.find("\\n") == text.size() - 2 && !(is_first && has_text(text, "}"));
      is_in_head = (is_in_head || has_text(text, "kernel ")) && !has_text(text, "{");
      braces += std::ranges::count(text, '{') - std::ranges::count(text, '}');
    }
    [[nodiscard]] bool go_on() const { return are_lines || is_in_head || braces > 0; }
  };

  void read_string(std::size_t at) {
    std::vector<Piece> pieces;
    std::size_t before = at - 1;
    while (tokens_[before].is(',') && tokens_[before - 1].kind == CToken::Kind::word) before -= 2;
    const bool is_in_array = tokens_[before].is('{');
    ArrayElements elements;
    const bool follows_macro = tokens_[at - 1].kind == CToken::Kind::word && tokens_[at - 1].text != "return" &&
                               tokens_[at - 2].text != "define";
    if (joins(at - 1) || follows_macro) pieces.push_back({.kind = Piece::Kind::hole, .span = tokens_[at - 1].span()});
    while (at > 0) {
      is_taken_[at] = true;
      const Span literal = pieces.emplace_back(literal_at(at)).span;
      const std::size_t count = pieces.size();
      const std::size_t next = after_literal(at);
      elements.add(source_.substr(literal.begin, literal.end - literal.begin), count == 1, tokens_[next].is(','));
      at = read_between(next, is_in_array && elements.go_on(), pieces);
      if (at == next + 1 && tokens_[next].is(',') && !elements.are_lines)
        pieces.push_back({.kind = Piece::Kind::seam, .span = tokens_[next].span()});
      if (at > 0) continue;
      pieces.resize(count);
      if (joins(next)) pieces.push_back({.kind = Piece::Kind::hole, .span = tokens_[next].span()});
    }
    found_.strings.push_back({.pieces = std::move(pieces)});
  }

  std::string_view source_;
  HostSource found_;
  std::vector<CToken> tokens_;
  /// For each "(", its ")" or else 0.
  std::vector<std::size_t> partners_;
  std::vector<bool> is_taken_;
  std::set<std::string_view> stringifiers_;
};

}  // namespace

HostSource read_c_strings(std::string_view source) { return CStringReader(source).read(); }

}  // namespace clptx::lang::host
