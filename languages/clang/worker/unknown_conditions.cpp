#include "languages/clang/worker/unknown_conditions.h"

#include <clang/Lex/Preprocessor.h>
#include <fmt/core.h>

#include "support/c_lexer.h"
#include "support/conditionals.h"

namespace clptx::lang::compiler::worker {
namespace {

class HeaderSkipper : public clang::PPCallbacks {
 public:
  HeaderSkipper(Locator& locator, Unit& unit) : locator_(locator), unit_(unit) {}

  bool FileNotFound(llvm::StringRef /*name*/) override { return true; }

  void InclusionDirective(clang::SourceLocation /*at*/, const clang::Token& /*directive*/, llvm::StringRef name,
                          bool /*angled*/, clang::CharSourceRange range, clang::OptionalFileEntryRef file,
                          llvm::StringRef /*folder*/, llvm::StringRef /*relative*/, const clang::Module* /*module*/,
                          bool /*imported*/, clang::SrcMgr::CharacteristicKind /*kind*/) override {
    if (file) return;
    const Span written = locator_.expanded(range);
    const Span span = written.valid() ? written : Span{.file = 0};
    unit_.unknown_names.push_back({.name = name.str(),
                                   .role = UnknownName::Role::header,
                                   .span = span,
                                   .spelled = span,
                                   .message = fmt::format("'{}' file not found", name.str())});
  }

 private:
  Locator& locator_;
  Unit& unit_;
};

using Words = std::vector<std::string_view>;

std::string first_undefined(const clang::Preprocessor& preprocessor, const Unit& unit, Words words) {
  // In `#if !N` and `#define N 8`, it was undefined when it was tested.
  const auto is_default = [&](std::string_view word, const clang::MacroInfo& macro) {
    const clang::SourceManager& sources = preprocessor.getSourceManager();
    const auto [file, offset] = sources.getDecomposedLoc(macro.getDefinitionLoc());
    const llvm::StringRef text = sources.getBufferData(file);
    return !macro.tokens_empty() && !macro.isUsedForHeaderGuard() && word.data() >= text.begin() &&
           word.data() < text.begin() + offset;
  };
  // An `#error` has asked for it, so a value that the source gave it afterwards is not the real one.
  const auto was_demanded = [&](std::string_view word) {
    return std::ranges::any_of(unit.unknown_names, [&](const UnknownName& one) {
      return one.role == UnknownName::Role::condition && one.name == word;
    });
  };
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (was_demanded(words[i])) return std::string(words[i]);
    const clang::IdentifierInfo* name = preprocessor.getIdentifierInfo(words[i]);
    const clang::MacroInfo* macro = preprocessor.getMacroInfo(name);
    if (macro == nullptr ? words[i] != "defined" : !macro->isBuiltinMacro() && is_default(words[i], *macro))
      return std::string(words[i]);
    for (const clang::Token& token : macro != nullptr ? macro->tokens() : llvm::ArrayRef<clang::Token>()) {
      if (token.is(clang::tok::identifier) && !llvm::is_contained(macro->params(), token.getIdentifierInfo()))
        add_once(words, std::string_view(token.getIdentifierInfo()->getName()));
    }
  }
  return "";
}

}  // namespace

void skip_missing_headers(clang::Preprocessor& preprocessor, Locator& locator, Unit& unit) {
  preprocessor.addPPCallbacks(std::make_unique<HeaderSkipper>(locator, unit));
}

std::string undefined_macro_at(const clang::Preprocessor& preprocessor, const Unit& unit,
                               clang::SourceLocation location) {
  const clang::SourceManager& sources = preprocessor.getSourceManager();
  const auto [file, offset] = sources.getDecomposedExpansionLoc(location);
  // The words of all the open conditions, and for each where its own begin.
  Words tested;
  ConditionalStack<std::size_t> open;
  CLexer lexer(sources.getBufferData(file));
  for (CToken mark = lexer.next(); mark && mark.begin <= offset; mark = lexer.next()) {
    if (mark.kind != CToken::Kind::directive) continue;
    const std::string_view directive = lexer.next_code().text;
    if (directive == "endif" && open.depth() > 0) tested.resize(open.innermost());
    const ConditionalStep step = open.read(directive, tested.size());
    const std::size_t outer = tested.size();
    CToken word;
    while ((word = lexer.next_code()) && word.kind != CToken::Kind::directive_end) {
      if (word.kind == CToken::Kind::word) tested.push_back(word.text);
    }
    const bool is_condition = step == ConditionalStep::opened || step == ConditionalStep::next_branch;
    if (word.begin >= offset && (is_condition || directive == "include"))
      return first_undefined(preprocessor, unit, {tested.begin() + static_cast<std::ptrdiff_t>(outer), tested.end()});
    if (!is_condition) tested.resize(outer);
  }
  return first_undefined(preprocessor, unit, {tested.rbegin(), tested.rend()});
}

}  // namespace clptx::lang::compiler::worker
