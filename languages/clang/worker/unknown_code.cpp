#include "languages/clang/worker/unknown_code.h"

#include <clang/Basic/DiagnosticSema.h>
#include <clang/Sema/Sema.h>

namespace clptx::lang::compiler::worker {
namespace {

/// The tokens of a diagnostic are looked for no further back than this.
constexpr std::size_t kLongestReach = 50'000;

/// Whether it has a field, at any depth, whose type or size is not known.
bool has_unknown_field(const clang::QualType& type) {
  const clang::RecordDecl* record = type->getBaseElementTypeUnsafe()->getAsRecordDecl();
  return record != nullptr &&
         (record->isInvalidDecl() || std::ranges::any_of(record->fields(), [](const clang::FieldDecl* field) {
            return has_unknown_field(field->getType());
          }));
}

/// Whether a diagnostic needs to know all that a function does.
bool needs_whole_body(unsigned id) {
  const llvm::StringRef option = clang::DiagnosticIDs::getWarningOptionForDiag(id);
  return option == "return-type" || option.contains("unused") || option.contains("uninitialized") ||
         option.contains("unreachable") || id == clang::diag::err_undeclared_label_use ||
         id == clang::diag::err_break_not_in_loop_or_switch || id == clang::diag::err_continue_not_in_loop;
}

/// Whether it needs to know if a function is a kernel, or returns anything.
bool needs_whole_head(unsigned id) {
  namespace diag = clang::diag;
  return id == diag::err_opencl_function_variable || id == diag::err_opencl_kernel_attr ||
         id == diag::warn_falloff_nonvoid_function || id == diag::warn_maybe_falloff_nonvoid_function ||
         id == diag::ext_return_missing_expr || id == diag::warn_return_missing_expr;
}

}  // namespace

llvm::SmallVector<clang::QualType> type_arguments(const clang::Diagnostic& info) {
  llvm::SmallVector<clang::QualType> types;
  for (unsigned i = 0; i < info.getNumArgs(); ++i) {
    if (info.getArgKind(i) != clang::DiagnosticsEngine::ak_qualtype) continue;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): this is how Clang hands over a diagnostic's arguments.
    const auto type = clang::QualType::getFromOpaquePtr(reinterpret_cast<void*>(info.getRawArg(i)));
    if (!type.isNull()) types.push_back(type);
  }
  return types;
}

bool UnknownCode::is_unknown(const clang::NamedDecl& declared) const {
  if (incomplete_.contains(declared.getLocation())) return true;
  if (const auto* alias = llvm::dyn_cast<clang::TypedefNameDecl>(&declared)) {
    const clang::RecordDecl* record = alias->getUnderlyingType()->getAsRecordDecl();
    return alias->getUnderlyingType()->isInstantiationDependentType() || (record != nullptr && record->isInvalidDecl());
  }
  // Clang counts on from 0 after an enumerator whose value it does not know.
  if (const auto* enumerator = llvm::dyn_cast<clang::EnumConstantDecl>(&declared))
    return unknown_enumerations_.contains(enumerator->getDeclContext());
  const auto* variable = llvm::dyn_cast<clang::VarDecl>(&declared);
  return variable != nullptr && variable->getType()->isInstantiationDependentType();
}

/// Clang asks for the size of each field as it completes a record, and would crash on one of unknown type. So such a
/// field is an `int` until then, and its record is invalid for good, which keeps Clang from laying it out.
void UnknownCode::guard_records() {
  auto* open = llvm::dyn_cast<clang::RecordDecl>(sema_->CurContext);
  if (open != nullptr && !llvm::is_contained(open_records_, open)) open_records_.push_back(open);
  if (open != nullptr && !open->isCompleteDefinition() && seen_.size() > 1 &&
      (seen_.back().kind == clang::tok::r_brace || seen_[seen_.size() - 2].kind == clang::tok::r_brace)) {
    for (clang::FieldDecl* field : open->fields()) {
      const bool has_unknown_width = field->isBitField() && field->getBitWidth()->isInstantiationDependent();
      if (has_unknown_width) field->removeBitWidth();
      if (!field->getType()->isInstantiationDependentType() && !has_unknown_width) continue;
      field->setType(sema_->getASTContext().IntTy);
      open->setInvalidDecl();
    }
  }
  for (; !open_records_.empty() && open_records_.back()->isCompleteDefinition(); open_records_.pop_back()) {
    clang::RecordDecl& record = *open_records_.back();
    if (lack_fields_.contains(&record)) record.setInvalidDecl();
    for (clang::FieldDecl* field : record.fields()) {
      const clang::TypeSourceInfo* written = field->getTypeSourceInfo();
      const bool is_unknown = written != nullptr && written->getType()->isInstantiationDependentType();
      if (is_unknown || incomplete_.contains(field->getLocation())) unknown_fields_.insert(field->getIdentifier());
      if (!is_unknown || !record.isInvalidDecl()) continue;
      field->setType(written->getType());
      field->setInvalidDecl(false);
    }
  }
}

/// Notes whether the token that was just read depends on an unknown name, or declares something that does.
void UnknownCode::mark(const clang::Token& token, const clang::NamedDecl* declared, bool is_member) {
  using Phase = TokenContext::Phase;
  const TokenContext::Level& level = context_.level();
  Seen& seen = seen_.back();
  specifiers_.resize(context_.levels().size());
  if (level.length == 0)
    specifiers_.back() = level.place == TokenContext::Place::declarator ? specifiers_.rbegin()[1] : Specifiers{};
  Specifiers& specifiers = specifiers_.back();
  if (declared != nullptr && is_unknown(*declared)) seen.is_unknown = true;
  const auto* function = llvm::dyn_cast_or_null<clang::FunctionDecl>(declared);
  seen.lacks_parameters = function != nullptr && has_unknown_parameters(*function);
  if (is_member && unknown_fields_.contains(token.getIdentifierInfo())) seen.is_unknown = true;
  if (level.phase == Phase::typed && token.is(clang::tok::identifier)) {
    specifiers.have_unknown_type |= seen.is_unknown;
    specifiers.lack_a_word |= declared != nullptr && incomplete_.contains(declared->getLocation());
  }
  if (level.declarator == token.getLocation()) {
    seen.is_unknown = specifiers.lack_a_word || specifiers.have_unknown_type;
    if (specifiers.lack_a_word) incomplete_.insert(token.getLocation());
    if (context_.levels().size() == 1) declarations_.back().has_unknown_head |= seen.is_unknown;
  }
}

void UnknownCode::read(const clang::Token& token, const clang::NamedDecl* declared, bool is_unknown_type) {
  const TokenContext::Level& level = context_.level();
  const bool is_member =
      !seen_.empty() && (seen_.back().kind == clang::tok::period || seen_.back().kind == clang::tok::arrow);
  seen_.emplace_back(Seen{.location = token.getLocation(),
                          .kind = token.getKind(),
                          .is_unknown = std::exchange(follows_removed_, false) || is_unknown_type,
                          .starts_statement = level.length == 1 && level.place == TokenContext::Place::block,
                          .declaration = static_cast<std::uint32_t>(declarations_.size() - 1)});
  is_in_use_ = is_in_use_ || is_unknown_type;
  if (is_in_use_) {
    guard_records();
    mark(token, declared, is_member);
  }
  if (context_.levels().size() == 1 && level.length == 0) declarations_.emplace_back();
}

void UnknownCode::add_removed(UnknownName::Role role) {
  const std::vector<TokenContext::Level>& levels = context_.levels();
  is_in_use_ = true;
  if (role == UnknownName::Role::statements) {
    lack_fields_.insert(llvm::dyn_cast<clang::RecordDecl>(sema_->CurContext));
    // It may be a function's attributes.
    declarations_.back().has_unknown_head |= levels.size() == 1;
    return;
  }
  follows_removed_ = true;
  if (levels.back().place == TokenContext::Place::parameters && levels.back().phase != TokenContext::Phase::typed &&
      levels.back().phase != TokenContext::Phase::qualified) {
    lack_parameters_.insert(levels[levels.size() - 2].declarator);
    declarations_.back().has_unknown_code |= role == UnknownName::Role::parameters;
  }
  has_removed_qualifier_ = true;
  specifiers_.resize(levels.size());
  specifiers_.back().lack_a_word = true;
  if (levels.back().phase == TokenContext::Phase::declared) incomplete_.insert(levels.back().declarator);
}

void UnknownCode::add_stand_in(clang::SourceLocation location, UnknownName::Role role, bool is_integer) {
  is_in_use_ = true;
  const std::size_t position = find(location);
  if (position == seen_.size()) return;
  Seen& seen = seen_[position];
  seen.is_unknown = !is_integer;
  declarations_[seen.declaration].has_stand_in = true;
  if (llvm::isa<clang::EnumDecl>(sema_->CurContext)) unknown_enumerations_.insert(sema_->CurContext);
  if (role == UnknownName::Role::parameters) lack_parameters_.insert(context_.levels().front().declarator);
  declarations_[seen.declaration].has_unknown_code |= role == UnknownName::Role::parameters ||
                                                      role == UnknownName::Role::statements ||
                                                      (role == UnknownName::Role::call && seen.starts_statement);
}

bool UnknownCode::has_just_read(clang::SourceLocation location) const {
  constexpr std::size_t kRecent = 4;
  const auto recent = llvm::ArrayRef(seen_).take_back(kRecent);
  return std::ranges::count(recent, location, &Seen::location) > 0;
}

bool UnknownCode::has_unknown_parameters(const clang::FunctionDecl& function) const {
  return std::ranges::any_of(function.redecls(), [&](const clang::Decl* version) {
    return lack_parameters_.contains(version->getLocation());
  });
}

std::size_t UnknownCode::find(clang::SourceLocation location) const {
  std::size_t position = seen_.size();
  while (position > 0 && seen_.size() - position < kLongestReach) {
    if (seen_[--position].location != location) continue;
    // A token that was made up has the place of its neighbour.
    while (position > 0 && seen_[position - 1].location == location && !seen_[position].is_unknown) --position;
    return position;
  }
  return seen_.size();
}

/// It also looks into the brackets that follow, which hold a call's arguments or a declarator's sizes and parameters.
bool UnknownCode::covers_unknown(std::size_t first, std::size_t last) const {
  namespace tok = clang::tok;
  int depth = 0;
  for (std::size_t at = first; at < seen_.size(); ++at) {
    const tok::TokenKind kind = seen_[at].kind;
    if (at > last && (kind == tok::l_paren || kind == tok::l_square)) ++depth;
    if (at > last && depth == 0) break;
    if (at > last && (kind == tok::r_paren || kind == tok::r_square)) --depth;
    if (seen_[at].is_unknown) return true;
  }
  return false;
}

/// It is not known which parameter an argument is for.
bool UnknownCode::is_in_unknown_call(std::size_t position) const {
  for (int depth = 0; position > 1 && seen_[position - 1].kind != clang::tok::semi;) {
    --position;
    depth += static_cast<int>(seen_[position].kind == clang::tok::r_paren) -
             static_cast<int>(seen_[position].kind == clang::tok::l_paren);
    if (depth < 0) return seen_[position - 1].lacks_parameters;
  }
  return false;
}

bool UnknownCode::may_cause(const clang::Diagnostic& info) const {
  namespace diag = clang::diag;
  const unsigned id = info.getID();
  const bool is_about_syntax = id >= diag::DIAG_START_LEX && id < diag::DIAG_START_AST;
  if (!is_in_use_ || is_about_syntax || id < diag::DIAG_START_DRIVER) return false;
  if (id == diag::err_no_member && info.getArgKind(1) == clang::DiagnosticsEngine::ak_declcontext) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    const auto* owner = reinterpret_cast<const clang::DeclContext*>(info.getRawArg(1));
    return lack_fields_.contains(llvm::dyn_cast<clang::RecordDecl>(owner));
  }
  const auto is_unknown_type = [&](const clang::QualType& type) {
    return type->isInstantiationDependentType() || (id == diag::err_bad_kernel_param_type && has_unknown_field(type));
  };
  if (std::ranges::any_of(type_arguments(info), is_unknown_type)) return true;
  if (has_removed_qualifier_ && (id == diag::err_typecheck_incompatible_address_space ||
                                 id == diag::err_typecheck_incompatible_nested_address_space))
    return true;
  const std::size_t position = find(info.getLocation());
  if (position == seen_.size()) return false;
  const FileDeclaration& around = declarations_[seen_[position].declaration];
  if ((around.has_unknown_code && needs_whole_body(id)) || (around.has_unknown_head && needs_whole_head(id)))
    return true;
  // The list for an array of unknown size is left without a type.
  if (id == diag::err_init_element_not_constant && around.has_stand_in) return true;
  if (is_in_unknown_call(position)) return true;
  if (id == diag::ext_parameter_name_omitted_c23 && around.has_unknown_code) return true;
  // Without ranges, it may be about the whole of a declaration or of an attribute.
  std::size_t last = position;
  const auto ends_clause = [](clang::tok::TokenKind kind) {
    return kind == clang::tok::semi || kind == clang::tok::comma || kind == clang::tok::equal ||
           kind == clang::tok::l_brace || kind == clang::tok::r_paren;
  };
  while (info.getRanges().empty() && last + 1 < seen_.size() && !ends_clause(seen_[last + 1].kind) &&
         seen_[last + 1].kind != clang::tok::l_paren)
    ++last;
  return covers_unknown(position, last) ||
         std::ranges::any_of(info.getRanges(), [&](const clang::CharSourceRange& range) {
           const std::size_t first = find(range.getBegin());
           return first < seen_.size() && covers_unknown(first, std::min(find(range.getEnd()), seen_.size() - 1));
         });
}

}  // namespace clptx::lang::compiler::worker
