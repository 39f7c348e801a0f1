#include "languages/opencl/analysis/definitions.h"

#include <unordered_map>
#include "support/conditionals.h"

namespace clptx::lang::opencl {
namespace {

class DefinitionReader {
 public:
  explicit DefinitionReader(std::string_view text) : text_(text), lexer_(text) {}

  std::vector<Definition> read() && {
    for (; const CToken token = lexer_.next_code(); is_first_ = false) {
      if (token.kind == CToken::Kind::directive) {
        read_directive(token);
      } else {
        read_code(token);
      }
    }
    end_declaration(text_.size());
    return std::move(found_);
  }

 private:
  /// Each branch of an `#if` starts with the brackets that were open before it.
  struct Nesting {
    int braces = 0;
    int brackets = 0;
  };

  [[nodiscard]] bool is_conditional() const { return conditionals_.depth() > (has_guard_ ? 1 : 0); }

  void read_directive(const CToken& mark) {
    std::vector<CToken> line;
    for (CToken token; (token = lexer_.next_code()) && token.kind != CToken::Kind::directive_end;)
      line.push_back(token);
    if (line.empty()) return;
    const ConditionalStep step = conditionals_.read(line[0].text, nesting_);
    if (step == ConditionalStep::next_branch) nesting_ = conditionals_.innermost();
    if (conditionals_.depth() == 0 || (step == ConditionalStep::next_branch && conditionals_.depth() == 1))
      has_guard_ = false;
    const std::string_view tested =
        std::exchange(guard_, is_first_ && line[0].text == "ifndef" ? line.back().text : "");
    if (line[0].text == "include" && line.size() > 1) {
      const std::string_view name =
          text_.substr(line[1].begin + 1, std::max(line.back().end() - line[1].begin, 2U) - 2);
      found_.push_back({.name = name, .is_conditional = is_conditional(), .is_include = true});
    }
    if (line.size() < 2 || (line[0].text != "define" && line[0].text != "undef")) return;
    // `#ifndef N` and `#define N 8` is a default, and no guard.
    has_guard_ = has_guard_ || (line[1].text == tested && !ends_early());
    found_.push_back({.name = line[1].text,
                      .text = text_.substr(mark.begin, line.back().end() - mark.begin),
                      .macro = text_.substr(line[1].end(), line.back().end() - line[1].end()),
                      .is_conditional = is_conditional()});
  }

  /// Whether anything follows the end of the conditional that is open.
  [[nodiscard]] bool ends_early() const {
    ConditionalStack inner;
    for (CLexer ahead = lexer_; const CToken token = ahead.next_code();) {
      if (token.kind != CToken::Kind::directive || inner.read(ahead.next_code().text) != ConditionalStep::unmatched)
        continue;
      const auto is_content = [](const CToken& next) { return next && next.kind != CToken::Kind::directive_end; };
      return is_content(ahead.next_code()) || is_content(ahead.next_code());
    }
    return false;
  }

  void read_code(const CToken& token) {
    guard_ = "";
    // In a header that C++ reads too, what `extern "C"` or a namespace encloses is still at file scope.
    if (token.is('{') && nesting_.braces == 0 && (last_.text == "\"C\"" || before_.text == "namespace")) {
      end_declaration(token.end());
      return;
    }
    if (begin_ == kNone) begin_ = token.begin;
    const bool ends_name = token.kind == CToken::Kind::punctuation && has_text("(;=[,{}", token.text);
    const bool is_at_top = nesting_.braces == 0 && !is_in_initialiser_ &&
                           (before_.kind == CToken::Kind::word || before_.is('*') || before_.is('}') ||
                            before_.is(',') || before_.is(')'));
    const bool is_enumerator = is_enum_ && nesting_.braces == 1 && (before_.is('{') || before_.is(','));
    if (ends_name && last_.kind == CToken::Kind::word && nesting_.brackets == 0 && (is_at_top || is_enumerator))
      names_.push_back({.name = last_.text, .is_conditional = is_conditional()});
    is_enum_ = is_enum_ || (token.text == "enum" && nesting_.braces == 0 && nesting_.brackets == 0);
    nesting_.brackets +=
        static_cast<int>(token.is('(') || token.is('[')) - static_cast<int>(token.is(')') || token.is(']'));
    if (token.is('{') && nesting_.braces++ == 0) is_function_ = last_.is(')') && !is_in_initialiser_;
    if (token.is('}')) nesting_ = {.braces = std::max(nesting_.braces - 1, 0)};
    before_ = std::exchange(last_, token);
    if (nesting_.braces > 0 || nesting_.brackets > 0) return;
    if (token.is('=') || token.is(',')) is_in_initialiser_ = token.is('=');
    if (token.is(';') || (token.is('}') && is_function_)) end_declaration(token.end());
  }

  void end_declaration(std::size_t end) {
    for (Definition& name : names_) name.text = text_.substr(begin_, end - begin_);
    append(found_, std::exchange(names_, {}));
    begin_ = kNone;
    last_ = {};
    is_enum_ = is_function_ = is_in_initialiser_ = false;
  }

  std::string_view text_;
  CLexer lexer_;
  std::vector<Definition> found_;
  ConditionalStack<Nesting> conditionals_;
  Nesting nesting_;
  /// The name that the file's first directive has just tested with `#ifndef`.
  std::string_view guard_;
  bool is_first_ = true;
  bool has_guard_ = false;

  // Of the declaration that is being read.
  std::vector<Definition> names_;
  std::uint32_t begin_ = kNone;
  CToken last_;
  CToken before_;
  bool is_enum_ = false;
  bool is_function_ = false;
  bool is_in_initialiser_ = false;
};

}  // namespace

std::vector<Definition> definitions_in(std::string_view text) { return DefinitionReader(text).read(); }

std::vector<CToken> maybe_declared_in(std::string_view code) {
  std::vector<CToken> words;
  CToken previous;
  for (CLexer lexer(code); const CToken token = lexer.next_code();) {
    const CToken last = std::exchange(previous, token);
    const bool is_tested = last.text.starts_with("if") || last.text == "elif" || last.text == "defined";
    const bool may_be_type =
        last.kind == CToken::Kind::word && last.text != "return" && last.text != "else" && !is_tested;
    if (token.kind == CToken::Kind::word && (may_be_type || last.is('*') || last.is(',') || last.is('}')))
      words.push_back(token);
  }
  return words;
}

std::vector<CToken> free_names_in(std::string_view code) {
  const std::vector<CToken> tokens = c_tokens(code);
  // A word that may be anything but a value or a type has no token here.
  std::unordered_map<std::string_view, CToken> names;
  int depth = 0;
  bool is_in_directive = !tokens.empty() && tokens.front().kind == CToken::Kind::directive;
  for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
    const CToken& last = tokens[i - 1];
    const CToken& next = tokens[i + 1];
    depth = tokens[i].is(';') ? 0 : depth + static_cast<int>(tokens[i].is('(')) - static_cast<int>(tokens[i].is(')'));
    if (tokens[i].kind == CToken::Kind::directive || tokens[i].kind == CToken::Kind::directive_end)
      is_in_directive = tokens[i].kind == CToken::Kind::directive;
    if (tokens[i].kind != CToken::Kind::word || is_in_directive || last.is('.') ||
        (last.is('>') && i > 1 && tokens[i - 2].is('-')))
      continue;
    // `float *p` and `a * p` differ in what comes before.
    const bool is_pointer = last.is('*') && i > 2 && !tokens[i - 2].is(')') && !tokens[i - 2].is(']') &&
                            (tokens[i - 3].kind != CToken::Kind::punctuation || has_text(";{}(,*", tokens[i - 3].text));
    const bool is_listed = last.is(',') && depth == 0;
    const bool is_set = next.is('=') && i + 2 < tokens.size() && !tokens[i + 2].is('=');
    const bool is_value = (last.kind != CToken::Kind::word || last.text == "return") && !is_pointer && !is_listed &&
                          !is_set && !next.is('(') && next.kind != CToken::Kind::word;
    CToken& first = names.try_emplace(tokens[i].text, tokens[i]).first->second;
    const bool is_type = next.kind == CToken::Kind::word || (next.is('*') && last.kind == CToken::Kind::word);
    if (!is_value && !is_type) first = {};
  }
  std::vector<CToken> found;
  for (const auto& [name, first] : names) {
    if (first) found.push_back(first);
  }
  return found;
}

std::vector<CToken> words_in(std::string_view code) {
  std::vector<CToken> words;
  for (CLexer lexer(code); const CToken token = lexer.next_code();) {
    if (token.kind == CToken::Kind::word) words.push_back(token);
  }
  return words;
}

}  // namespace clptx::lang::opencl
