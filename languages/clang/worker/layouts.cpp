#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/RecordLayout.h>
#include <llvm/ADT/SetVector.h>

#include "languages/clang/worker/readers.h"

namespace clptx::lang::compiler::worker {
namespace {

bool is_unsettled(const clang::Decl& declared) {
  return declared.isInvalidDecl() || llvm::any_of(declared.specific_attrs<clang::AlignedAttr>(),
                                                  [](const auto* aligned) { return aligned->isAlignmentDependent(); });
}

bool is_unsettled(clang::QualType type, const clang::ASTContext& context) {
  if (type->isDependentType() || type->containsErrors()) return true;
  while (!type.isNull()) {
    const auto* alias = type->getAs<clang::TypedefType>();
    if (alias != nullptr && is_unsettled(*alias->getDecl())) return true;
    const clang::ArrayType* array = context.getAsArrayType(type);
    if (alias == nullptr && array == nullptr) break;
    type = alias != nullptr ? alias->desugar() : array->getElementType();
  }
  return false;
}

/// Whether `test` holds for the record's own fields and for those of the records inside it, at any depth.
bool all_fields(const clang::RecordDecl& record, llvm::function_ref<bool(const clang::FieldDecl&)> test) {
  llvm::SmallSetVector<const clang::RecordDecl*, 4> records;
  records.insert(&record);
  for (std::size_t visited = 0; visited < records.size();) {
    const clang::RecordDecl* next = records[visited++]->getDefinition();
    if (next == nullptr || is_unsettled(*next) || next->isDependentType()) return false;
    for (const clang::FieldDecl* field : next->fields()) {
      if (!test(*field)) return false;
      if (const auto* inner = field->getType()->getBaseElementTypeUnsafe()->getAsRecordDecl()) records.insert(inner);
    }
  }
  return true;
}

bool is_address_sized(const clang::FieldDecl& field) {
  constexpr std::array<std::string_view, 4> kAddressSized{"size_t", "ptrdiff_t", "intptr_t", "uintptr_t"};
  const clang::QualType element = field.getASTContext().getBaseElementType(field.getType());
  return element->isPointerType() || contains(kAddressSized, value_type_name(element, field.getASTContext()));
}

MemoryLayout place_of(const clang::FieldDecl& field) {
  const clang::ASTContext& context = field.getASTContext();
  const clang::ASTRecordLayout& parent = context.getASTRecordLayout(field.getParent());
  const std::uint64_t offset = parent.getFieldOffset(field.getFieldIndex()) / 8;
  const std::uint64_t size = context.getTypeSize(field.getType()) / 8;
  const unsigned next = field.getFieldIndex() + 1;
  const std::uint64_t end =
      next < parent.getFieldCount() ? parent.getFieldOffset(next) / 8 : parent.getSize().getQuantity();
  return {.size = size,
          .alignment = static_cast<std::uint64_t>(context.getDeclAlign(&field).getQuantity()),
          .offset = offset,
          .padding = field.getParent()->isUnion() ? 0 : end - offset - size};
}

MemoryLayout field_layout(const clang::FieldDecl& field) {
  MemoryLayout layout = place_of(field);
  const clang::RecordDecl& owner = owner_of(field);
  const auto* indirect =
      &owner != field.getParent() ? owner.lookup(field.getDeclName()).find_first<clang::IndirectFieldDecl>() : nullptr;
  if (indirect != nullptr) layout.offset = field.getASTContext().getFieldOffset(indirect) / 8;
  return layout;
}

MemoryLayout record_layout(const clang::RecordDecl& record, clang::QualType type) {
  const clang::ASTContext& context = record.getASTContext();
  MemoryLayout layout{.size = context.getTypeSize(type) / 8, .alignment = context.getTypeAlign(type) / 8};
  std::uint64_t used = 0;
  for (const clang::FieldDecl* field : record.getDefinition()->fields()) {
    const std::uint64_t size = place_of(*field).size;
    used = record.isUnion() ? std::max(used, size) : used + size;
  }
  layout.padding = layout.size - used;
  return layout;
}

}  // namespace

bool has_layout(clang::QualType type, const clang::ASTContext& context) {
  if (type.isNull() || is_unsettled(type, context) || type->isIncompleteType() || type->isPlaceholderType() ||
      type->isFunctionType() || type->isUndeducedType() || !type->isConstantSizeType())
    return false;
  const clang::RecordDecl* record = type->getBaseElementTypeUnsafe()->getAsRecordDecl();
  return record == nullptr || all_fields(*record, [&](const clang::FieldDecl& field) {
           return !field.isBitField() && !is_unsettled(field) && !is_unsettled(field.getType(), context);
         });
}

const clang::RecordDecl& owner_of(const clang::FieldDecl& field) {
  const clang::RecordDecl* record = field.getParent();
  while (record->isAnonymousStructOrUnion() && llvm::isa<clang::RecordDecl>(record->getParent()))
    record = llvm::cast<clang::RecordDecl>(record->getParent());
  return *record;
}

MemoryLayout layout_of(const clang::NamedDecl& declared) {
  const clang::ASTContext& context = declared.getASTContext();
  const auto* field = llvm::dyn_cast<clang::FieldDecl>(&declared);
  const auto* named_type = llvm::dyn_cast<clang::TypeDecl>(&declared);
  const clang::QualType type = named_type != nullptr ? context.getTypeDeclType(named_type) : clang::QualType();
  const clang::RecordDecl* record = field != nullptr ? &owner_of(*field) : nullptr;
  if (!type.isNull() && !is_unsettled(type, context)) record = type->getAsRecordDecl();
  if (record == nullptr || !has_layout(context.getRecordType(record), context)) return {};
  MemoryLayout layout = field != nullptr ? field_layout(*field) : record_layout(*record, type);
  if (!all_fields(*record, std::not_fn(is_address_sized))) layout.address_bits = context.getTypeSize(context.VoidPtrTy);
  return layout;
}

}  // namespace clptx::lang::compiler::worker
