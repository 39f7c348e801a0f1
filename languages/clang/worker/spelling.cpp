#include "languages/clang/worker/spelling.h"

#include <clang/AST/Decl.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Sema/IdentifierResolver.h>
#include <llvm/ADT/StringExtras.h>

#include <bit>
#include <optional>
#include <tuple>

#include "support/text.h"

namespace clptx::lang::compiler::worker {
namespace {

/// One bit for each character that the name has, whatever its case.
std::uint64_t characters_of(llvm::StringRef name) {
  std::uint64_t bits = 0;
  for (const char c : name) bits |= std::uint64_t{1} << (static_cast<unsigned char>(llvm::toUpper(c)) % 64U);
  return bits;
}

class NearestName {
 public:
  explicit NearestName(const std::string& name)
      : name_(name),
        folded_(lower_case(name)),
        characters_(characters_of(name)),
        limit_(std::min<std::size_t>(name.size() / 3, 2)) {}

  [[nodiscard]] bool is_near(llvm::StringRef other) const {
    if (other.size() > name_.size() + limit_ || other.size() + limit_ < name_.size()) return false;
    // An edit adds at most one character and takes at most one away. That rules out most names at little cost.
    const auto differing = static_cast<std::size_t>(std::popcount(characters_ ^ characters_of(other)));
    return differing <= 2 * limit_ && other != name_ && edit_distance(folded_, lower_case(other)) <= limit_;
  }

  /// Letter case counts only between names that are otherwise as near.
  void consider(llvm::StringRef other) {
    const Rank rank{edit_distance(folded_, lower_case(other)), edit_distance(name_, other), other.str()};
    if (!best_ || rank < *best_) best_ = rank;
  }

  [[nodiscard]] std::string best() const { return best_ ? std::get<std::string>(*best_) : ""; }

 private:
  using Rank = std::tuple<std::size_t, std::size_t, std::string>;

  std::string name_;
  std::string folded_;
  std::uint64_t characters_;
  std::size_t limit_;
  std::optional<Rank> best_;
};

bool suits(const clang::NamedDecl& declared, NameUse use, const clang::SourceManager& sources) {
  if (declared.isImplicit() || declared.isInvalidDecl()) return false;
  // The prelude, a system header, declares some names only so that calls of them fail.
  if (use == NameUse::call)
    return llvm::isa<clang::FunctionDecl>(declared) && !sources.isInSystemHeader(declared.getLocation());
  if (use == NameUse::type) return llvm::isa<clang::TypedefNameDecl>(declared);
  return llvm::isa<clang::VarDecl, clang::EnumConstantDecl>(declared);
}

}  // namespace

std::string nearest_in_scope(const clang::Preprocessor& preprocessor, const std::string& name, NameUse use) {
  // A resolver holds nothing itself: each identifier leads to the declarations of it that are in scope.
  clang::IdentifierResolver resolver(const_cast<clang::Preprocessor&>(preprocessor));
  NearestName nearest(name);
  for (const auto& entry : preprocessor.getIdentifierTable()) {
    const clang::IdentifierInfo* identifier = entry.getValue();
    const bool is_keyword = use == NameUse::type && identifier->isKeyword(preprocessor.getLangOpts());
    if (!is_keyword && !identifier->hasMacroDefinition() && identifier->getFETokenInfo() == nullptr) continue;
    if (!nearest.is_near(entry.getKey())) continue;
    const clang::MacroInfo* macro = preprocessor.getMacroInfo(identifier);
    const auto is_suitable = [&](const clang::NamedDecl* declared) {
      return suits(*declared, use, preprocessor.getSourceManager());
    };
    if (is_keyword || (macro != nullptr && macro->isFunctionLike() == (use == NameUse::call)) ||
        std::any_of(resolver.begin(identifier), resolver.end(), is_suitable)) {
      nearest.consider(entry.getKey());
    }
  }
  return nearest.best();
}

std::string nearest_member(const clang::DeclContext& record, const std::string& name) {
  NearestName nearest(name);
  for (const clang::Decl* declared : record.decls()) {
    const auto* member = llvm::dyn_cast<clang::ValueDecl>(declared);
    if (member != nullptr && member->getIdentifier() != nullptr && nearest.is_near(member->getName()))
      nearest.consider(member->getName());
  }
  return nearest.best();
}

}  // namespace clptx::lang::compiler::worker
