
#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/Expr.h>
#include <clang/AST/RawCommentList.h>
#include <clang/Lex/Preprocessor.h>
#include <llvm/ADT/StringExtras.h>

#include "languages/clang/worker/readers.h"

namespace clptx::lang::compiler::worker {
namespace {

using Kind = Entity::Kind;
using llvm::dyn_cast;

const clang::NamedDecl& definition_or_first(const clang::NamedDecl& declared) {
  const clang::NamedDecl* definition = nullptr;
  if (const auto* function = dyn_cast<clang::FunctionDecl>(&declared)) definition = function->getDefinition();
  if (const auto* variable = dyn_cast<clang::VarDecl>(&declared)) definition = variable->getDefinition();
  if (const auto* tag = dyn_cast<clang::TagDecl>(&declared)) definition = tag->getDefinition();
  return definition != nullptr ? *definition : *llvm::cast<clang::NamedDecl>(declared.getCanonicalDecl());
}

/// Keeps the user's typedefs, and drops the address space that Clang gives to every local variable.
std::string declarator(clang::QualType type, const clang::NamedDecl& declared) {
  const clang::ASTContext& context = declared.getASTContext();
  clang::PrintingPolicy policy = context.getPrintingPolicy();
  policy.AnonymousTagLocations = false;
  std::string text;
  llvm::raw_string_ostream stream(text);
  type.print(stream, policy, declared.getNameAsString());
  if (has_text(text, "ext_vector_type")) text = value_type_name(type, context) + " " + declared.getNameAsString();
  for (const auto& [from, to] : {std::pair("*__private ", "*"), {" __private ", " "}, {"__generic ", ""}}) {
    text = replace_all(text, from, to);
  }
  return text.starts_with("__private ") ? text.substr(sizeof "__private") : text;
}

std::string value_of(const clang::VarDecl& variable) {
  const clang::Expr* initialiser = variable.getInit();
  if (initialiser == nullptr || initialiser->containsErrors() || initialiser->isValueDependent() ||
      !variable.getType()->isRealType())
    return "";
  clang::Expr::EvalResult result;
  if (!initialiser->EvaluateAsRValue(result, variable.getASTContext())) return "";
  llvm::SmallString<32> text;
  if (result.Val.isInt()) result.Val.getInt().toString(text);
  if (result.Val.isFloat()) result.Val.getFloat().toString(text);
  return text.str().str();
}

void describe_function(const clang::FunctionDecl& function, Entity& entity) {
  entity.kind = function.hasAttr<clang::OpenCLKernelAttr>() ? Kind::kernel : Kind::function;
  entity.type = value_type_name(function.getReturnType(), function.getASTContext());
  for (const clang::ParmVarDecl* parameter : function.parameters()) {
    entity.parameters.push_back(declarator(parameter->getOriginalType(), *parameter));
  }
  entity.declaration = (entity.kind == Kind::kernel ? "kernel " : "") + declarator(function.getReturnType(), function) +
                       "(" + (entity.parameters.empty() ? "void" : join(entity.parameters, ", ")) + ")";
}

void describe_value(const clang::ValueDecl& value, Entity& entity) {
  const clang::ASTContext& context = value.getASTContext();
  entity.type = value_type_name(value.getType(), context);
  entity.declaration = declarator(value.getType(), value);
  entity.is_read_only = value.getType().isConstant(context);
  if (const auto* field = dyn_cast<clang::FieldDecl>(&value)) {
    entity.kind = Kind::field;
    entity.owner = value_type_name(context.getRecordType(&owner_of(*field)), context);
  } else if (const auto* enumerator = dyn_cast<clang::EnumConstantDecl>(&value)) {
    entity.kind = Kind::enumerator;
    entity.is_read_only = true;
    entity.value = llvm::toString(enumerator->getInitVal(), 10);
  } else if (llvm::isa<clang::ParmVarDecl>(value)) {
    entity.kind = Kind::parameter;
  } else if (const auto* variable = dyn_cast<clang::VarDecl>(&value); variable && entity.is_read_only) {
    entity.value = value_of(*variable);
  }
}

bool describe_kind(const clang::NamedDecl& declared, Entity& entity) {
  const clang::ASTContext& context = declared.getASTContext();
  if (const auto* function = dyn_cast<clang::FunctionDecl>(&declared)) {
    describe_function(*function, entity);
  } else if (llvm::isa<clang::VarDecl, clang::FieldDecl, clang::EnumConstantDecl>(declared)) {
    describe_value(llvm::cast<clang::ValueDecl>(declared), entity);
  } else if (const auto* alias = dyn_cast<clang::TypedefNameDecl>(&declared)) {
    entity.kind = Kind::alias;
    entity.type = value_type_name(alias->getUnderlyingType(), context);
    entity.declaration = "typedef " + declarator(alias->getUnderlyingType(), declared);
  } else if (const auto* tag = dyn_cast<clang::TagDecl>(&declared)) {
    entity.kind = tag->isEnum() ? Kind::enumeration : Kind::record;
    entity.type = value_type_name(context.getTagDeclType(tag), context);
    entity.declaration = tag->getKindName().str() + " " + entity.name;
  } else if (llvm::isa<clang::LabelDecl>(declared)) {
    entity.kind = Kind::label;
    entity.declaration = entity.name + ":";
  } else {
    return false;
  }
  return true;
}

std::string first_comment_of(const clang::Decl& declared) {
  for (const clang::Decl* version : declared.redecls()) {
    if (std::string comment = comment_on(*version); !comment.empty()) return comment;
  }
  return "";
}

}  // namespace

std::string comment_on(const clang::Decl& declared) {
  const clang::ASTContext& context = declared.getASTContext();
  const clang::RawComment* comment = context.getRawCommentForDeclNoCache(&declared);
  if (comment == nullptr) return "";
  const clang::SourceManager& sources = context.getSourceManager();
  // A comment that a blank line sets apart is a heading if it is a plain one, and a licence if it opens the file.
  const bool is_adjacent =
      sources.getSpellingLineNumber(comment->getEndLoc()) + 1 >= sources.getExpansionLineNumber(declared.getBeginLoc());
  if (!is_adjacent && (!comment->isDocumentation() || sources.getSpellingLineNumber(comment->getBeginLoc()) == 1))
    return "";
  return std::string(trim(comment->getFormattedText(sources, context.getDiagnostics())));
}

std::optional<Entity> describe_declaration(const clang::Decl& declared, Locator& locator) {
  const auto* named = dyn_cast<clang::NamedDecl>(&declared);
  if (named == nullptr || named->isImplicit() || named->getIdentifier() == nullptr ||
      named->getName().starts_with(kMadeUpPrefix))
    return std::nullopt;
  const clang::NamedDecl& main = definition_or_first(*named);
  Entity entity{.name = main.getName().str(), .span = locator.spelled(main.getLocation())};
  if (!entity.span.valid()) entity.span = locator.token(main.getLocation());
  if (!entity.span.valid() || !describe_kind(main, entity)) return std::nullopt;
  entity.layout = layout_of(main);
  if (entity.kind != Kind::parameter) entity.comment = first_comment_of(main);
  if (const auto* function = llvm::dyn_cast_or_null<clang::Decl>(main.getParentFunctionOrMethod())) {
    entity.scope = locator.expanded(clang::CharSourceRange::getTokenRange(function->getSourceRange()));
    if (!entity.scope.valid()) entity.scope = {.file = entity.span.file, .begin = entity.span.begin, .end = kNone};
  }
  return entity;
}

std::optional<Entity> describe_macro(llvm::StringRef name, const clang::MacroInfo& macro,
                                     const clang::Preprocessor& preprocessor, Locator& locator) {
  constexpr std::size_t kLongestShown = 1000;
  const clang::SourceManager& sources = preprocessor.getSourceManager();
  const clang::SourceLocation at = macro.getDefinitionLoc();
  Entity entity{.kind = Kind::macro, .name = name.str(), .span = locator.token(at)};
  if (!entity.span.valid() && !sources.isWrittenInCommandLineFile(at)) return std::nullopt;
  const auto range = clang::CharSourceRange::getTokenRange(at, macro.getDefinitionEndLoc());
  const llvm::StringRef text = clang::Lexer::getSourceText(range, sources, preprocessor.getLangOpts());
  entity.declaration =
      "#define " + replace_all(text.take_front(kLongestShown), "\r", "") + (text.size() > kLongestShown ? " ..." : "");
  if (macro.isFunctionLike()) entity.type = kFunctionLike;
  for (const clang::IdentifierInfo* parameter : macro.params()) {
    entity.parameters.push_back(parameter->isStr("__VA_ARGS__") ? "..." : parameter->getName().str());
  }
  return entity;
}

}  // namespace clptx::lang::compiler::worker
