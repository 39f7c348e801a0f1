#include "languages/clang/worker/declarations.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/RawCommentList.h>
#include <clang/Lex/Preprocessor.h>

#include "languages/clang/worker/readers.h"

namespace clptx::lang::compiler::worker {
namespace {

bool is_feature_macro(std::string_view name) {
  return (name.starts_with("cl_") || name.starts_with("__opencl_")) && std::ranges::all_of(name, is_word_char);
}

/// Splits at an operator where it stands outside all parentheses.
Strings split_outside_parentheses(std::string_view text, std::string_view separator) {
  Strings pieces{""};
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '(') ++depth;
    if (text[i] == ')') --depth;
    if (depth == 0 && text.substr(i).starts_with(separator)) {
      pieces.emplace_back();
      i += separator.size() - 1;
    } else {
      pieces.back() += text[i];
    }
  }
  return pieces;
}

/// Returns what must be defined for a condition to hold. A term that something else can satisfy demands nothing.
Strings demanded_features(std::string_view condition) {
  const bool is_choice = split_outside_parentheses(condition, "||").size() > 1;
  Strings features;
  for (const std::string& term :
       is_choice ? Strings{std::string(condition)} : split_outside_parentheses(condition, "&&")) {
    Strings names = split(term, "()|&\\ \t\r\n");
    std::erase(names, "defined");
    if (names.empty() || !std::ranges::all_of(names, is_feature_macro)) continue;
    if (!has_text(term, "&&")) {
      features.push_back(join(names, "|"));
    } else if (!has_text(term, "||")) {
      append(features, names);
    }
  }
  return features;
}

db::Signature signature_of(const clang::FunctionDecl& function, const clang::ASTContext& context) {
  db::Signature signature{.result = value_type_name(function.getReturnType(), context),
                          .name = function.getNameAsString(),
                          .variadic = function.isVariadic()};
  // A function that is declared again under another typedef is one overload, with the types that it had first.
  const clang::FunctionDecl& first = *function.getFirstDecl();
  const bool is_repeated = !first.isImplicit() && first.getNumParams() == function.getNumParams();
  for (unsigned i = 0; i < function.getNumParams(); ++i) {
    signature.parameters.push_back(
        {.type = value_type_name((is_repeated ? first : function).getParamDecl(i)->getOriginalType(), context),
         .name = function.getParamDecl(i)->getNameAsString()});
  }
  return signature;
}

class ConditionWatcher : public clang::PPCallbacks {
 public:
  explicit ConditionWatcher(const clang::Preprocessor& preprocessor) : preprocessor_(preprocessor) {}

  [[nodiscard]] Strings features_at(clang::SourceLocation location) const {
    const auto after = std::ranges::partition_point(changes_, [&](const Change& change) {
      return preprocessor_.getSourceManager().isBeforeInTranslationUnit(change.location, location);
    });
    return after == changes_.begin() ? Strings{} : std::prev(after)->features;
  }

  void If(clang::SourceLocation at, clang::SourceRange condition, ConditionValueKind /*value*/) override {
    enter(at, features_of(condition));
  }
  void Ifdef(clang::SourceLocation at, const clang::Token& name, const clang::MacroDefinition& /*macro*/) override {
    enter(at, demanded_features(name.getIdentifierInfo()->getName()));
  }
  void Ifndef(clang::SourceLocation at, const clang::Token& /*name*/,
              const clang::MacroDefinition& /*macro*/) override {
    enter(at, {});
  }
  void Elif(clang::SourceLocation at, clang::SourceRange condition, ConditionValueKind /*value*/,
            clang::SourceLocation start) override {
    Endif(at, start);
    enter(at, features_of(condition));
  }
  void Else(clang::SourceLocation at, clang::SourceLocation start) override {
    Endif(at, start);
    enter(at, {});
  }
  void Endif(clang::SourceLocation at, clang::SourceLocation /*start*/) override {
    if (!open_.empty()) open_.pop_back();
    record(at);
  }

 private:
  struct Change {
    clang::SourceLocation location;
    Strings features;
  };

  [[nodiscard]] Strings features_of(clang::SourceRange condition) const {
    const clang::SourceManager& sources = preprocessor_.getSourceManager();
    return demanded_features(
        clang::Lexer::getSourceText(sources.getExpansionRange(condition), sources, preprocessor_.getLangOpts()));
  }
  void enter(clang::SourceLocation at, Strings features) {
    open_.push_back(std::move(features));
    record(at);
  }
  void record(clang::SourceLocation at) {
    Change& change = changes_.emplace_back(Change{.location = at});
    for (const Strings& features : open_) {
      for (const std::string& feature : features) add_once(change.features, feature);
    }
  }

  const clang::Preprocessor& preprocessor_;
  std::vector<Change> changes_;
  std::vector<Strings> open_;
};

}  // namespace

RequiredFeatures watch_conditions(clang::Preprocessor& preprocessor) {
  auto watcher = std::make_unique<ConditionWatcher>(preprocessor);
  RequiredFeatures features = std::bind_front(&ConditionWatcher::features_at, watcher.get());
  preprocessor.addPPCallbacks(std::move(watcher));
  return features;
}

std::vector<Declaration> read_declarations(const clang::ASTContext& context, Locator& locator,
                                           const RequiredFeatures& features) {
  const clang::SourceManager& sources = context.getSourceManager();
  std::vector<Declaration> declarations;
  for (const clang::Decl* declared : context.getTranslationUnitDecl()->decls()) {
    const auto* function = llvm::dyn_cast<clang::FunctionDecl>(declared);
    if (function == nullptr || function->isImplicit() || function->hasAttr<clang::OpenCLKernelAttr>()) continue;
    const clang::SourceLocation location = sources.getExpansionLoc(function->getLocation());
    const std::uint32_t file = locator.file(location);
    if (file == kNone || (features && function->isInvalidDecl())) continue;
    Declaration declaration{.signature = signature_of(*function, context),
                            .is_definition = function->isThisDeclarationADefinition(),
                            .file = file};
    if (features) {
      declaration.line = sources.getSpellingLineNumber(location);
      declaration.comment = comment_on(*function);
      declaration.features = features(location);
    }
    declarations.push_back(std::move(declaration));
  }
  return declarations;
}

}  // namespace clptx::lang::compiler::worker
