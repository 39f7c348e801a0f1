#include <clang/AST/ASTContext.h>
#include <clang/AST/Decl.h>

#include "languages/clang/worker/readers.h"

namespace clptx::lang::compiler::worker {
namespace {

std::uint32_t bytes_of(clang::QualType type, const clang::ASTContext& context) {
  const std::int64_t bytes = has_layout(type, context) ? context.getTypeSizeInChars(type).getQuantity() : 0;
  return std::cmp_less(bytes, kNone) ? bytes : 0;
}

TypeShape::Space space_of(clang::QualType type) {
  switch (type.getAddressSpace()) {
    case clang::LangAS::Default:
    case clang::LangAS::opencl_private:
      return TypeShape::Space::private_space;
    case clang::LangAS::opencl_local:
      return TypeShape::Space::local;
    case clang::LangAS::opencl_global:
      return TypeShape::Space::global;
    case clang::LangAS::opencl_constant:
      return TypeShape::Space::constant;
    default:
      return TypeShape::Space::generic;
  }
}

TypeShape::Kind shape_kind(const clang::Type& type) {
  using enum TypeShape::Kind;
  if (type.isBooleanType()) return boolean;
  if (type.isIntegerType()) return type.isSignedIntegerOrEnumerationType() ? signed_integer : unsigned_integer;
  if (type.isRealFloatingType()) return floating;
  if (type.isPointerType()) return pointer;
  if (type.isArrayType()) return array;
  return type.isRecordType() ? record : other;
}

}  // namespace

TypeShape type_shape(clang::QualType type, const clang::ASTContext& context) {
  TypeShape shape;
  if (type.isNull() || type->isDependentType() || type->containsErrors()) return shape;
  shape.kind = shape_kind(*type);
  shape.space = space_of(type);
  shape.is_volatile = type.isVolatileQualified();
  shape.bytes = bytes_of(type, context);
  if (shape.bytes != 0) shape.alignment = std::min<std::int64_t>(context.getTypeAlignInChars(type).getQuantity(), 128);
  if (const auto* vector = type->getAs<clang::VectorType>()) {
    shape.kind = shape_kind(*vector->getElementType());
    shape.width = vector->getNumElements();
    shape.stride = bytes_of(vector->getElementType(), context);
  } else if (const clang::ArrayType* array = context.getAsArrayType(type)) {
    shape.space = shape.target = space_of(context.getBaseElementType(type));
    shape.stride = bytes_of(array->getElementType(), context);
  } else if (type->isPointerType()) {
    shape.target = space_of(context.getBaseElementType(type->getPointeeType()));
    shape.stride = bytes_of(type->getPointeeType(), context);
  }
  return shape;
}

std::uint32_t field_offset(const clang::ValueDecl& member, const clang::ASTContext& context) {
  const auto* field = llvm::dyn_cast<clang::FieldDecl>(&member);
  if (field == nullptr || field->isBitField() || !has_layout(context.getRecordType(field->getParent()), context))
    return kNone;
  return context.toCharUnitsFromBits(static_cast<std::int64_t>(context.getFieldOffset(field))).getQuantity();
}

}  // namespace clptx::lang::compiler::worker
