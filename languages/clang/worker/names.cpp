
#include <clang/AST/ASTContext.h>
#include <clang/Index/IndexDataConsumer.h>
#include <clang/Index/IndexingAction.h>
#include <clang/Lex/Preprocessor.h>

#include <map>

#include "languages/clang/worker/readers.h"

namespace clptx::lang::compiler::worker {
namespace {

using Role = Occurrence::Role;

Role role_of(clang::index::SymbolRoleSet roles) {
  using clang::index::SymbolRole;
  const auto has = [roles](SymbolRole role) { return (roles & static_cast<unsigned>(role)) != 0; };
  if (has(SymbolRole::Declaration) || has(SymbolRole::Definition)) return Role::declaration;
  return has(SymbolRole::Write) ? Role::write : Role::use;
}

/// Gives each local variable the block or loop that declares it, in place of its whole function.
void narrow_scopes(Unit& unit) {
  std::map<Span, Span> scopes;
  for (const Node& node : unit.nodes) {
    if (node.kind != Node::Kind::variable || node.parent == kNone) continue;
    const std::uint32_t block = unit.nodes[node.parent].parent;
    if (block != kNone) scopes[node.spelled] = unit.nodes[block].span;
  }
  for (Entity& entity : unit.names.entities) {
    const auto scope = entity.scope.valid() ? scopes.find(entity.span) : scopes.end();
    if (scope != scopes.end() && scope->second.covers(entity.span)) entity.scope = scope->second;
  }
}

class NameTable : public clang::index::IndexDataConsumer {
 public:
  NameTable(Locator& locator, Detail detail, Unit& unit) : locator_(locator), detail_(detail), unit_(unit) {}

  class Watcher;

  void read(clang::ASTContext& context, clang::Preprocessor& preprocessor) {
    std::vector<const clang::Decl*> indexed;
    for (const clang::Decl* declared : context.getTranslationUnitDecl()->decls()) {
      const std::uint32_t file = declared->isImplicit() ? kNone : locator_.file(declared->getLocation());
      if (file != kNone) add_with_members(*declared);
      if (is_wanted(file)) indexed.push_back(declared);
    }
    clang::index::IndexingOptions options;
    options.SystemSymbolFilter = clang::index::IndexingOptions::SystemSymbolFilterKind::All;
    options.IndexFunctionLocals = true;
    options.IndexParametersInDeclarations = true;
    options.IndexMacros = false;
    clang::index::indexTopLevelDecls(context, preprocessor, indexed, *this, options);

    auto& occurrences = unit_.names.occurrences;
    std::ranges::sort(occurrences);
    const auto repeats = std::ranges::unique(
        occurrences, {}, [](const Occurrence& one) { return std::tuple(one.span, one.entity, one.site); });
    occurrences.erase(repeats.begin(), repeats.end());
    narrow_scopes(unit_);
  }

  bool handleDeclOccurrence(const clang::Decl* declared, clang::index::SymbolRoleSet roles,
                            llvm::ArrayRef<clang::index::SymbolRelation> /*relations*/, clang::SourceLocation location,
                            ASTNodeInfo /*node*/) override {
    add_occurrence(entity_of(*declared), location, role_of(roles));
    return true;
  }

 private:
  [[nodiscard]] bool is_wanted(std::uint32_t file) const {
    return file == 0 || (file != kNone && detail_ == Detail::all_names);
  }

  std::uint32_t remember(const void* key, const auto& describe) {
    if (const auto known = indices_.find(key); known != indices_.end()) return known->second;
    std::optional<Entity> entity = describe();
    if (!entity) return indices_[key] = kNone;
    unit_.names.entities.push_back(std::move(*entity));
    return indices_[key] = unit_.names.entities.size() - 1;
  }

  std::uint32_t entity_of(const clang::Decl& declared) {
    return remember(declared.getCanonicalDecl(), [&] { return describe_declaration(declared, locator_); });
  }

  void add_with_members(const clang::Decl& declared) {
    entity_of(declared);
    if (const auto* tag = llvm::dyn_cast<clang::TagDecl>(&declared)) {
      for (const clang::Decl* member : tag->decls()) add_with_members(*member);
    }
  }

  void add_occurrence(std::uint32_t entity, clang::SourceLocation location, Role role) {
    if (entity == kNone) return;
    const Span spelled = locator_.spelled(location);
    const Span span = spelled.valid() ? spelled : locator_.token(location);
    if (!is_wanted(span.file)) return;
    const Span shown = location.isFileID() ? span : locator_.token(location);
    unit_.names.occurrences.push_back({.span = span,
                                       .entity = entity,
                                       .site = shown.file == 0 ? shown.begin : kNone,
                                       .role = role,
                                       .is_pasted = !spelled.valid()});
  }

  Locator& locator_;
  Detail detail_;
  Unit& unit_;
  llvm::DenseMap<const void*, std::uint32_t> indices_;
};

class NameTable::Watcher : public clang::PPCallbacks {
 public:
  Watcher(NameTable& table, const clang::Preprocessor& preprocessor) : table_(table), preprocessor_(preprocessor) {}

  void MacroDefined(const clang::Token& name, const clang::MacroDirective* macro) override {
    add(name, macro->getMacroInfo(), Role::declaration);
  }
  void MacroExpands(const clang::Token& name, const clang::MacroDefinition& macro, clang::SourceRange /*range*/,
                    const clang::MacroArgs* /*arguments*/) override {
    use(name, macro);
  }
  void MacroUndefined(const clang::Token& name, const clang::MacroDefinition& macro,
                      const clang::MacroDirective* /*undef*/) override {
    use(name, macro);
  }
  void Defined(const clang::Token& name, const clang::MacroDefinition& macro, clang::SourceRange /*range*/) override {
    use(name, macro);
  }
  void Ifdef(clang::SourceLocation /*at*/, const clang::Token& name, const clang::MacroDefinition& macro) override {
    use(name, macro);
  }
  void Ifndef(clang::SourceLocation /*at*/, const clang::Token& name, const clang::MacroDefinition& macro) override {
    // In "#ifndef N / #define N 8", the test belongs to the macro that is yet to come.
    if (!macro) tested_[name.getIdentifierInfo()].push_back(name.getLocation());
    use(name, macro);
  }

  void FileChanged(clang::SourceLocation at, FileChangeReason /*reason*/, clang::SrcMgr::CharacteristicKind /*kind*/,
                   clang::FileID /*previous*/) override {
    const std::uint32_t file = table_.locator_.file(at);
    if (file != kNone && file != 0 && included_.valid())
      names().inclusions.push_back({.span = included_, .file = file});
    included_ = {};
  }
  void FileSkipped(const clang::FileEntryRef& file, const clang::Token& /*name*/,
                   clang::SrcMgr::CharacteristicKind kind) override {
    const clang::SourceManager& sources = preprocessor_.getSourceManager();
    if (included_.valid()) FileChanged(sources.getLocForStartOfFile(sources.translateFile(file)), EnterFile, kind, {});
  }
  void InclusionDirective(clang::SourceLocation at, const clang::Token& /*directive*/, llvm::StringRef /*name*/,
                          bool /*angled*/, clang::CharSourceRange name, clang::OptionalFileEntryRef file,
                          llvm::StringRef /*folder*/, llvm::StringRef /*relative*/, const clang::Module* /*module*/,
                          bool /*imported*/, clang::SrcMgr::CharacteristicKind /*kind*/) override {
    included_ = file && table_.locator_.file(at) == 0 ? table_.locator_.expanded(name) : Span{};
  }
  void SourceRangeSkipped(clang::SourceRange range, clang::SourceLocation end_directive) override {
    if (table_.locator_.file(range.getBegin()) != 0) return;
    names().inactive.push_back(
        table_.locator_.exact(clang::CharSourceRange::getCharRange(range.getBegin(), end_directive)));
  }

 private:
  Names& names() { return table_.unit_.names; }

  void use(const clang::Token& name, const clang::MacroDefinition& macro) {
    // Most expansions are of no interest, and are told apart cheaply here.
    const bool in_main_file = preprocessor_.getSourceManager().isWrittenInMainFile(
        preprocessor_.getSourceManager().getSpellingLoc(name.getLocation()));
    if (in_main_file || table_.detail_ == Detail::all_names) add(name, macro.getMacroInfo(), Role::use);
  }

  void add(const clang::Token& name, const clang::MacroInfo* macro, Role role) {
    if (macro == nullptr) return;
    const std::uint32_t entity = table_.remember(macro, [&] {
      return describe_macro(name.getIdentifierInfo()->getName(), *macro, preprocessor_, table_.locator_);
    });
    table_.add_occurrence(entity, name.getLocation(), role);
    if (const auto tests = tested_.find(name.getIdentifierInfo()); tests != tested_.end()) {
      for (const clang::SourceLocation test : tests->second) table_.add_occurrence(entity, test, Role::use);
      tested_.erase(tests);
    }
  }

  NameTable& table_;
  const clang::Preprocessor& preprocessor_;
  Span included_;
  llvm::DenseMap<const clang::IdentifierInfo*, std::vector<clang::SourceLocation>> tested_;
};

}  // namespace

std::function<void(clang::ASTContext&)> watch_names(clang::Preprocessor& preprocessor, Locator& locator, Detail detail,
                                                    Unit& unit) {
  const auto table = std::make_shared<NameTable>(locator, detail, unit);
  preprocessor.addPPCallbacks(std::make_unique<NameTable::Watcher>(*table, preprocessor));
  return [table, &preprocessor](clang::ASTContext& context) { table->read(context, preprocessor); };
}

}  // namespace clptx::lang::compiler::worker
