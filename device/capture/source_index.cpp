#include "device/capture/source_index.h"

#include <span>

#include "support/conditionals.h"

namespace clptx::capture {
namespace {

using TokenKind = CToken::Kind;

/// Passes over comments, and over the `#line` directives that hosts put between files.
CToken next_significant(CLexer& lexer) {
  CToken token = lexer.next_code();
  while (token.kind == TokenKind::directive) {
    const CToken name = CLexer(lexer).next_code();
    if (name.text != "line" && name.kind != TokenKind::number) break;
    while (token.kind != TokenKind::directive_end) token = lexer.next_code();
    token = lexer.next_code();
  }
  return token;
}

std::vector<CToken> significant_tokens(std::string_view source) {
  std::vector<CToken> tokens;
  CLexer lexer(source);
  while (const CToken token = next_significant(lexer)) tokens.push_back(token);
  return tokens;
}

std::uint64_t pair_of(std::uint32_t first, std::uint32_t second) { return (std::uint64_t{first} << 32U) | second; }

/// For the place ahead of each token, and for the end: whether a file can begin or end there.
std::vector<bool> boundaries_in(const std::vector<CToken>& tokens) {
  std::vector<bool> boundaries(tokens.size() + 1, true);
  ConditionalStack<int> conditionals;
  int depth = 0;
  bool in_directive = false;
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    const CToken& token = tokens[i];
    if (token.kind == TokenKind::directive) {
      in_directive = true;
      // Each branch may open the same bracket.
      if (conditionals.read(tokens[i + 1].text, depth) == ConditionalStep::next_branch)
        depth = conditionals.innermost();
    }
    if (!in_directive && (token.is('{') || token.is('('))) ++depth;
    if (!in_directive && (token.is('}') || token.is(')'))) depth = std::max(depth - 1, 0);
    in_directive &= token.kind != TokenKind::directive_end;
    const bool ends_something =
        token.kind == TokenKind::directive_end || token.is(';') || token.is('}') || token.is(')');
    boundaries[i + 1] = ends_something && !in_directive && depth == 0 && conditionals.depth() == 0;
  }
  return boundaries;
}

/// The header that the tokens begin by including, and how many tokens that takes.
std::pair<std::string, std::size_t> leading_include(std::span<const CToken> tokens) {
  if (tokens.front().kind != TokenKind::directive || tokens[1].text != "include") return {};
  const auto end = std::ranges::find(tokens, TokenKind::directive_end, &CToken::kind);
  std::string operand;
  for (const CToken& token : std::span(tokens.begin() + 2, end)) operand += token.text;
  if (operand.size() < 3 || (!operand.starts_with('"') && !operand.starts_with('<'))) return {};
  return {operand.substr(1, operand.size() - 2), end - tokens.begin() + 1};
}

}  // namespace

std::optional<std::string> unwrapped(std::string_view text) {
  CLexer lexer(text, RawStrings::as_strings);
  CToken token = lexer.next_code();
  if (token.kind != TokenKind::raw_string) return std::nullopt;
  std::string content(text);
  std::ranges::replace_if(content, std::not_fn(is_space), ' ');
  for (; token.kind == TokenKind::raw_string; token = lexer.next_code()) {
    const Span inside = string_content(token);
    content.replace(inside.begin, inside.end - inside.begin, text.substr(inside.begin, inside.end - inside.begin));
  }
  return token ? std::nullopt : std::optional(content);
}

void SourceIndex::add_source(std::string_view source) {
  std::uint32_t last = kNone;
  for (const CToken& token : significant_tokens(source)) {
    const std::uint32_t number = numbers_.try_emplace(token.text, numbers_.size()).first->second;
    pairs_.insert(pair_of(std::exchange(last, number), number));
  }
}

void SourceIndex::add_file(const std::string& name, std::string_view text) {
  // Fewer are in any source by chance.
  constexpr std::size_t kLeastTokens = 3;
  const std::optional<std::string> content = unwrapped(text);
  CLexer lexer(content ? *content : text);
  Code code;
  while (const CToken token = next_significant(lexer)) {
    const auto known = numbers_.find(token.text);
    if (known == numbers_.end() || (!code.empty() && !pairs_.contains(pair_of(code.back(), known->second)))) return;
    code.push_back(known->second);
  }
  if (code.size() < kLeastTokens) return;
  Strings& copies = files_[code];
  copies.insert(std::ranges::lower_bound(copies, name), name);
}

SourceIndex::Code SourceIndex::code_of(const std::vector<CToken>& tokens) const {
  Code code(tokens.size());
  std::ranges::transform(tokens, code.begin(), [&](const CToken& token) { return numbers_.at(token.text); });
  return code;
}

std::vector<Piece> SourceIndex::pieces_of(std::string_view source, const Resolver& resolve) const {
  const std::vector<CToken> tokens = significant_tokens(source);
  const Code code = code_of(tokens);
  const std::vector<bool> boundaries = boundaries_in(tokens);
  Strings included;
  // The longest file that begins at a token, and its length.
  const auto file_at = [&](std::size_t at) {
    std::pair<Strings, std::size_t> found;
    for (auto file = files_.lower_bound({code[at]}); file != files_.end() && file->first.front() == code[at]; ++file) {
      const std::size_t size = file->first.size();
      if (size > found.second && at + size <= code.size() && boundaries[at + size] &&
          std::ranges::equal(file->first, std::span(code).subspan(at, size)))
        found = {file->second, size};
    }
    if (found.second > 0) return found;
    const auto [header, size] = leading_include(std::span(tokens).subspan(at));
    // A second `#include` of a header is most likely idle, and no build of it.
    if (const std::string file = size > 0 ? resolve(header) : ""; !file.empty() && !contains(included, file))
      found = {{included.emplace_back(file)}, size};
    return found;
  };

  std::vector<Piece> pieces;
  std::size_t text_begin = 0;
  const auto end_text = [&](std::size_t end) {
    if (text_begin == end) return;
    const std::string_view text = source.substr(0, tokens[end - 1].end()).substr(tokens[text_begin].begin);
    pieces.push_back({.text = replace_all(text, "\r\n", "\n")});
  };
  for (std::size_t at = 0; at < tokens.size();) {
    auto [files, size] = boundaries[at] ? file_at(at) : std::pair<Strings, std::size_t>();
    if (size > 0) {
      end_text(at);
      pieces.push_back({.files = std::move(files)});
      text_begin = at + size;
    }
    at += std::max<std::size_t>(size, 1);
  }
  end_text(tokens.size());
  return pieces;
}

}  // namespace clptx::capture
