#include "languages/clang/worker/bodies.h"

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/Decl.h>
#include <clang/AST/DeclGroup.h>
#include <clang/AST/Stmt.h>
#include <clang/Lex/Preprocessor.h>
#include <llvm/Support/xxhash.h>

#include <map>

#include "support/conditionals.h"

namespace clptx::lang::compiler::worker {
namespace {

/// It never returns, so it suits every result type.
constexpr std::string_view kBlankBody = "{for(;;);";

/// Any '#' is taken for a directive, which errs on the safe side.
bool has_only_local_directives(llvm::StringRef body) {
  ConditionalStack conditionals;
  for (std::size_t at = body.find('#'); at != llvm::StringRef::npos; at = body.find('#')) {
    body = body.substr(at + 1).ltrim(" \t");
    const llvm::StringRef word = body.take_while(is_word_char);
    const ConditionalStep step = conditionals.read(word);
    const bool is_unroll =
        word == "pragma" && body.substr(word.size()).ltrim(" \t").take_while(is_word_char).ends_with("unroll");
    if (step == ConditionalStep::unmatched || (step == ConditionalStep::none && !is_unroll)) return false;
  }
  return conditionals.depth() == 0;
}

class CounterWatcher : public clang::PPCallbacks {
 public:
  explicit CounterWatcher(std::shared_ptr<bool> is_used) : is_used_(std::move(is_used)) {}

  void MacroExpands(const clang::Token& name, const clang::MacroDefinition& macro, clang::SourceRange /*range*/,
                    const clang::MacroArgs* /*arguments*/) override {
    if (!macro.getMacroInfo()->isBuiltinMacro()) return;
    *is_used_ =
        *is_used_ || name.getIdentifierInfo()->isStr("__LINE__") || name.getIdentifierInfo()->isStr("__COUNTER__");
  }

 private:
  std::shared_ptr<bool> is_used_;
};

class BodyReader : public clang::ASTConsumer {
 public:
  BodyReader(const Job& job, clang::Preprocessor& preprocessor, Locator& locator, Unit& unit)
      : job_(job), sources_(preprocessor.getSourceManager()), locator_(locator), unit_(unit) {
    preprocessor.addPPCallbacks(std::make_unique<CounterWatcher>(uses_line_or_counter_));
  }

  bool HandleTopLevelDecl(clang::DeclGroupRef group) override {
    const auto* function = group.isSingleDecl() ? llvm::dyn_cast<clang::FunctionDecl>(group.getSingleDecl()) : nullptr;
    if (function != nullptr && function->doesThisDeclarationHaveABody() && function->getBody() != nullptr)
      add(*function);
    for (; seen_ < unit_.diagnostics.size(); ++seen_)
      follows_error_ = follows_error_ || unit_.diagnostics[seen_].is_error;
    return true;
  }

  void HandleTranslationUnit(clang::ASTContext& /*context*/) override {
    // A warning that comes at the very end, such as of an unused function, depends on every body.
    const bool depends_on_all_bodies =
        std::any_of(unit_.diagnostics.begin() + static_cast<std::ptrdiff_t>(seen_), unit_.diagnostics.end(),
                    [](const Diagnostic& late) { return !late.option.empty(); });
    if (depends_on_all_bodies || *uses_line_or_counter_) return;
    for (const auto& [span, body] : bodies_) {
      if (unit_.bodies.empty() || unit_.bodies.back().span.file != span.file ||
          unit_.bodies.back().span.end <= span.begin) {
        unit_.bodies.push_back(body);
      } else {
        unit_.bodies.back().is_self_contained = false;
      }
    }
  }

 private:
  [[nodiscard]] bool is_skipped(const Span& span) const {
    const auto file = job_.skipped_bodies.find(unit_.files[span.file].path);
    return file != job_.skipped_bodies.end() && std::ranges::binary_search(file->second, span.begin, {}, &Span::begin);
  }

  [[nodiscard]] std::uint32_t main_file_offset(clang::SourceLocation at) const {
    while (at.isValid() && !sources_.isWrittenInMainFile(at))
      at = sources_.getExpansionLoc(sources_.getIncludeLoc(sources_.getFileID(at)));
    return at.isValid() ? sources_.getFileOffset(at) : 0;
  }

  void add(const clang::FunctionDecl& function) {
    const clang::SourceRange braces = function.getBody()->getSourceRange();
    if (!braces.getBegin().isFileID() || !braces.getEnd().isFileID()) return;
    const Span span = locator_.exact(clang::CharSourceRange::getTokenRange(braces));
    if (!span.valid()) return;
    const llvm::StringRef text(sources_.getCharacterData(braces.getBegin()), span.end - span.begin);
    if (!text.starts_with("{") || !text.ends_with("}")) return;
    const bool was_skipped = is_skipped(span);
    if (was_skipped) {
      const Span whole = locator_.expanded(clang::CharSourceRange::getTokenRange(function.getSourceRange()));
      const auto dropped = std::ranges::remove_if(unit_.diagnostics.begin() + static_cast<std::ptrdiff_t>(seen_),
                                                  unit_.diagnostics.end(),
                                                  [&](const Diagnostic& caused) { return whole.covers(caused.span); });
      unit_.diagnostics.erase(dropped.begin(), dropped.end());
    }
    // After an error, Clang leaves out the warnings that need a body's control flow.
    // Reading ahead of the parser may have raised one of this body's with an earlier declaration.
    const bool has_earlier = !unit_.diagnostics.empty() && span.covers(unit_.diagnostics.back().span);
    const bool is_quiet = was_skipped || (seen_ == unit_.diagnostics.size() && !follows_error_ && !has_earlier);
    const auto [known, is_new] =
        bodies_.try_emplace(span, Body{.span = span,
                                       .read_at = main_file_offset(braces.getEnd()),
                                       .is_self_contained = has_only_local_directives(text),
                                       .is_clean = is_quiet && text.size() > kBlankBody.size()});
    if (!is_new) known->second.is_self_contained = false;
  }

  const Job& job_;
  const clang::SourceManager& sources_;
  Locator& locator_;
  Unit& unit_;
  std::map<Span, Body> bodies_;
  std::shared_ptr<bool> uses_line_or_counter_ = std::make_shared<bool>(false);
  /// How many diagnostics came before the present declaration, and whether one of them is an error.
  std::size_t seen_ = 0;
  bool follows_error_ = false;
};

}  // namespace

void blank_bodies(std::string& text, const std::vector<Span>& bodies) {
  for (const Span& body : bodies) {
    if (body.end > text.size() || body.end - body.begin <= kBlankBody.size()) continue;
    std::fill(std::ranges::copy(kBlankBody, text.begin() + body.begin).out, text.begin() + body.end - 1, ' ');
    // Clang passes over a comment many times as quickly as over spaces.
    constexpr std::size_t kShortestComment = 200;
    if (body.end - body.begin < kShortestComment) continue;
    text.replace(body.begin + kBlankBody.size(), 2, "/*");
    text.replace(body.end - 3, 2, "*/");
  }
}

std::uint64_t digest_of(std::string_view text) { return llvm::xxh3_64bits(llvm::StringRef(text)); }

std::unique_ptr<clang::ASTConsumer> make_body_reader(const Job& job, clang::Preprocessor& preprocessor,
                                                     Locator& locator, Unit& unit) {
  return std::make_unique<BodyReader>(job, preprocessor, locator, unit);
}

}  // namespace clptx::lang::compiler::worker
