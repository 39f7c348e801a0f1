#pragma once

#include <clang/Lex/Preprocessor.h>

#include <deque>

namespace clptx::lang::compiler::worker {

/// The token that the parser is about to get and those after it, to look at and to rewrite.
class TokenQueue {
 public:
  TokenQueue(clang::Preprocessor& preprocessor, const clang::Token& first)
      : preprocessor_(preprocessor), tokens_{first} {}

  /// Past the end of the file, it is that end.
  const clang::Token& operator[](std::size_t position) {
    while (tokens_.size() <= position && !tokens_.back().is(clang::tok::eof)) preprocessor_.Lex(tokens_.emplace_back());
    return tokens_[std::min(position, tokens_.size() - 1)];
  }

  /// The position after the bracket that closes the one at `position`, or 0 if none does.
  std::size_t after_brackets(std::size_t position) {
    namespace tok = clang::tok;
    for (int depth = 0; !(*this)[position].is(tok::eof);) {
      const clang::Token& token = (*this)[position++];
      depth += token.isOneOf(tok::l_paren, tok::l_square, tok::l_brace) ? 1 : 0;
      depth -= token.isOneOf(tok::r_paren, tok::r_square, tok::r_brace) ? 1 : 0;
      if (depth == 0) return position;
    }
    return 0;
  }

  /// Puts tokens of these kinds in place of the ones from `begin` to `end`. An identifier gets `name`, and a string is
  /// empty.
  void replace(std::size_t begin, std::size_t end, std::initializer_list<clang::tok::TokenKind> kinds,
               clang::IdentifierInfo* name = nullptr) {
    (*this)[end];
    clang::Token made = tokens_[begin == end && begin > 0 ? begin - 1 : begin];
    made.clearFlag(clang::Token::StartOfLine);
    auto at = tokens_.erase(std::next(tokens_.begin(), static_cast<std::ptrdiff_t>(begin)),
                            std::next(tokens_.begin(), static_cast<std::ptrdiff_t>(end)));
    for (const clang::tok::TokenKind kind : kinds) {
      made.setKind(kind);
      const char* keyword = clang::tok::getKeywordSpelling(kind);
      clang::IdentifierInfo* word = keyword != nullptr ? preprocessor_.getIdentifierInfo(keyword) : nullptr;
      made.setIdentifierInfo(kind == clang::tok::identifier ? name : word);
      if (kind == clang::tok::string_literal)
        preprocessor_.CreateString(R"("")", made, made.getLocation(), made.getLocation());
      at = std::next(tokens_.insert(at, made));
    }
  }

  /// Returns the first token, and gives the others back to the preprocessor.
  clang::Token release() && {
    if (const std::size_t count = tokens_.size() - 1; count > 0) {
      auto rest = std::make_unique<clang::Token[]>(count);  // NOLINT(*-avoid-c-arrays): Clang takes one.
      std::copy(std::next(tokens_.begin()), tokens_.end(), rest.get());
      preprocessor_.EnterTokenStream(std::move(rest), count, /*DisableMacroExpansion=*/true, /*IsReinject=*/false);
    }
    return tokens_.front();
  }

 private:
  clang::Preprocessor& preprocessor_;
  std::deque<clang::Token> tokens_;
};

}  // namespace clptx::lang::compiler::worker
