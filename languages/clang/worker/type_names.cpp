
#include <clang/AST/ASTContext.h>
#include <clang/AST/Decl.h>
#include <clang/Basic/SourceManager.h>

#include "languages/clang/worker/readers.h"

namespace clptx::lang::compiler::worker {
namespace {

/// Whether the typedef's name says more than the type behind it.
bool keeps_name(const clang::TypedefNameDecl& name, const clang::ASTContext& context) {
  const clang::TagDecl* tag = name.getUnderlyingType()->getAsTagDecl();
  if (tag != nullptr && tag->getIdentifier() == nullptr && tag->getTypedefNameForAnonDecl() == &name) return true;
  const clang::TypedefNameDecl* first = name.getCanonicalDecl();
  const clang::SourceManager& sources = context.getSourceManager();
  return first->isImplicit() ||
         sources.getFilename(sources.getFileLoc(first->getLocation())).starts_with(kBuiltinFolder);
}

std::string qualified_name(clang::QualType type, const clang::ASTContext& context) {
  std::string qualifiers = type.isConstQualified() ? "const " : "";
  if (type.isVolatileQualified()) qualifiers += "volatile ";
  if (const auto space = type.getAddressSpace(); type.hasAddressSpace() && space != clang::LangAS::opencl_generic) {
    qualifiers += clang::Qualifiers::getAddrSpaceAsString(space) + " ";
  }
  return qualifiers + value_type_name(type, context);
}

std::string builtin_name(const clang::BuiltinType& type, const clang::ASTContext& context) {
  if (type.isBooleanType()) return "bool";
  if (type.getKind() == clang::BuiltinType::SChar) return "char";
  const llvm::StringRef name = type.getName(context.getPrintingPolicy());
  if (name.starts_with("unsigned ")) return "u" + name.drop_front(sizeof "unsigned").str();
  return (type.isImageType() ? name.ltrim('_') : name).str();
}

std::string array_name(const clang::ArrayType& array, const clang::ASTContext& context) {
  std::string element = qualified_name(array.getElementType(), context);
  if (!has_text(element, "*")) element = replace_all(element, "__private ", "");
  const auto* sized = llvm::dyn_cast<clang::ConstantArrayType>(&array);
  const std::string bound = "[" + (sized != nullptr ? std::to_string(sized->getZExtSize()) : "") + "]";
  return element.insert(std::min(element.find('['), element.size()), bound);
}

}  // namespace

std::string value_type_name(clang::QualType type, const clang::ASTContext& context) {
  if (type.isNull()) return "";
  if (const auto* array = context.getAsArrayType(type)) return array_name(*array, context);
  for (const auto* alias = type->getAs<clang::TypedefType>(); alias != nullptr;
       alias = alias->desugar()->getAs<clang::TypedefType>()) {
    if (keeps_name(*alias->getDecl(), context)) return alias->getDecl()->getNameAsString();
  }
  if (const auto* pointer = type->getAs<clang::PointerType>()) {
    const std::string pointee = qualified_name(pointer->getPointeeType(), context);
    return pointee + (pointee.ends_with('*') ? "*" : " *");
  }
  if (const auto* vector = type->getAs<clang::VectorType>()) {
    return value_type_name(vector->getElementType().getCanonicalType(), context) +
           std::to_string(vector->getNumElements());
  }
  if (const auto* atomic = type->getAs<clang::AtomicType>()) {
    return "atomic_" + value_type_name(atomic->getValueType(), context);
  }
  if (const auto* builtin = type->getAs<clang::BuiltinType>(); builtin != nullptr && !type->isDependentType())
    return builtin_name(*builtin, context);
  if (type->isDependentType() || type->containsErrors()) return "";
  clang::PrintingPolicy policy = context.getPrintingPolicy();
  policy.AnonymousTagLocations = false;
  return clang::QualType(type.getCanonicalType().getTypePtr(), 0).getAsString(policy);
}

}  // namespace clptx::lang::compiler::worker
