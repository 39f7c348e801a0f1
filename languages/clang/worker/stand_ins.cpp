#include "languages/clang/worker/stand_ins.h"

#include <clang/AST/ASTConsumer.h>
#include <clang/Sema/Lookup.h>
#include <clang/Sema/Sema.h>
#include <fmt/core.h>
#include <llvm/Support/SaveAndRestore.h>

#include "languages/clang/worker/readers.h"
#include "languages/clang/worker/spelling.h"

namespace clptx::lang::compiler::worker {
namespace {

/// The first and the past-the-end position of each argument of the name that `tokens` begin with.
std::vector<std::pair<std::size_t, std::size_t>> arguments_of(TokenQueue& tokens, std::size_t length) {
  std::vector<std::pair<std::size_t, std::size_t>> arguments;
  for (std::size_t begin = 2, at = 2; length > 3 && at < length; ++at) {
    if (tokens[at].isOneOf(clang::tok::l_paren, clang::tok::l_square, clang::tok::l_brace)) {
      at = tokens.after_brackets(at) - 1;
    } else if (tokens[at].is(clang::tok::comma) || at == length - 1) {
      arguments.emplace_back(std::exchange(begin, at + 1), at);
    }
  }
  return arguments;
}

NameUse use_of(const UnknownName& use) {
  using enum UnknownName::Role;
  if (use.has_arguments) return NameUse::call;
  return use.role == type || use.role == qualifier || use.role == statements || use.role == parameters ? NameUse::type
                                                                                                       : NameUse::value;
}

}  // namespace

void StandIns::attach(clang::Sema& sema) {
  sema_ = &sema;
  sema.addExternalSource(this);
  builtins_.attach(sema);
  unknown_code_.attach(sema);
  clang::ASTContext& context = sema.getASTContext();
  // Clang makes this of `typeof(an error)`, so its support for C is ready for such values.
  unknown_value_type_ = context.getTypeOfExprType(clang::RecoveryExpr::Create(context, context.DependentTy, {}, {}, {}),
                                                  clang::TypeOfKind::Qualified);
  sema.getPreprocessor().setTokenWatcher([this](const clang::Token& token) {
    // It is the very token that the parser will get.
    if (!is_probing_ && !token.isAnnotation()) on_token(const_cast<clang::Token&>(token));
  });
}

clang::NamedDecl* StandIns::declaration_of(const clang::Token& token) const {
  if (!token.is(clang::tok::identifier) || token.getIdentifierInfo()->getFETokenInfo() == nullptr) return nullptr;
  const auto found = std::find_if(
      sema_->IdResolver.begin(token.getIdentifierInfo()), sema_->IdResolver.end(),
      [](const clang::NamedDecl* declared) { return declared->isInIdentifierNamespace(clang::Decl::IDNS_Ordinary); });
  return found == sema_->IdResolver.end() ? nullptr : *found;
}

/// The parser reads one token beyond a block or a loop before it forgets their variables, and one may hide a type.
bool StandIns::may_name_type(const clang::Token& token, const clang::NamedDecl& declared) const {
  const auto is_type = [](const clang::NamedDecl* one) { return llvm::isa<clang::TypedefNameDecl>(one); };
  return is_type(&declared) ||
         (context_.previous().isOneOf(clang::tok::r_brace, clang::tok::semi) &&
          std::any_of(sema_->IdResolver.begin(token.getIdentifierInfo()), sema_->IdResolver.end(), is_type));
}

Declared StandIns::lookup(const clang::Token& token) const {
  const clang::NamedDecl* declared = declaration_of(token);
  if (declared == nullptr) return Declared::no;
  if (llvm::isa<clang::FunctionDecl>(declared)) return Declared::as_function;
  return llvm::isa<clang::TypeDecl>(declared) ? Declared::as_type : Declared::as_value;
}

void StandIns::join_unknown_tag(clang::Token& token) {
  if (!token.isOneOf(clang::tok::kw_struct, clang::tok::kw_union, clang::tok::kw_enum)) return;
  clang::Preprocessor& preprocessor = sema_->getPreprocessor();
  const clang::MacroInfo* tags = preprocessor.getMacroInfo(preprocessor.getIdentifierInfo(kUnknownTagsMacro));
  if (tags == nullptr || preprocessor.isBacktrackEnabled()) return;
  const llvm::SaveAndRestore probing(is_probing_, true);
  TokenQueue tokens(preprocessor, token);
  if (tokens[1].is(clang::tok::identifier) &&
      std::ranges::count(tags->tokens(), tokens[1].getIdentifierInfo(), &clang::Token::getIdentifierInfo) > 0) {
    // The two words become one name, since a variable may have that of the tag.
    expected_[token.getLocation()].reading = {.method = Reading::Method::as_type, .role = UnknownName::Role::type};
    tokens.replace(
        0, 2, {clang::tok::identifier},
        preprocessor.getIdentifierInfo(preprocessor.getSpelling(token) + " " + preprocessor.getSpelling(tokens[1])));
  }
  token = std::move(tokens).release();
}

void StandIns::on_token(clang::Token& token) {
  builtins_.follow_parser();
  settle();
  join_unknown_tag(token);
  const auto is_unknown = [&](const clang::Token& first) {
    return first.is(clang::tok::identifier) && (context_.expects_ordinary_name() || context_.expects_tag()) &&
           declaration_of(first) == nullptr && !builtins_.has_found(first.getIdentifierInfo());
  };
  // A token that may be read again has been copied already.
  if (is_unknown(token) && !sema_->getPreprocessor().isBacktrackEnabled()) {
    const llvm::SaveAndRestore probing(is_probing_, true);
    TokenQueue tokens(sema_->getPreprocessor(), token);
    while (is_unknown(tokens[0]) && !rewrite(tokens)) {
    }
    token = std::move(tokens).release();
  }
  if (token.isAnnotation()) return;
  clang::NamedDecl* declared = context_.expects_ordinary_name() ? declaration_of(token) : nullptr;
  // As in `typedef float row[N]`.
  if (auto* alias = llvm::dyn_cast_or_null<clang::TypedefNameDecl>(declared);
      alias != nullptr && alias->getUnderlyingType()->containsErrors())
    alias->setModedTypeSourceInfo(alias->getTypeSourceInfo(), sema_->getASTContext().DependentTy);
  const auto expected =
      token.is(clang::tok::identifier) && declared == nullptr ? expected_.find(token.getLocation()) : expected_.end();
  const bool is_unknown_type = expected != expected_.end() &&
                               expected->second.reading.method == Reading::Method::as_type &&
                               context_.level().phase <= TokenContext::Phase::qualified;
  context_.read(token, is_unknown_type || (declared != nullptr && may_name_type(token, *declared)));
  unknown_code_.read(token, declared, is_unknown_type);
}

/// Puts `true` in place of each argument that only a macro could take, such as a type or an operator.
void StandIns::keep_expressions(TokenQueue& tokens, std::size_t length) {
  const auto look_up = [this](const clang::Token& token) { return lookup(token); };
  const auto arguments = arguments_of(tokens, length);
  for (const auto& [begin, end] : llvm::reverse(arguments)) {
    const clang::Token first = tokens[begin];
    const bool is_name = end == begin + 1 && first.is(clang::tok::identifier);
    const bool is_function =
        is_name && (lookup(first) == Declared::as_function || (lookup(first) == Declared::no && builtins_.has(first)));
    if (is_function || !may_be_expression(tokens, begin, end, look_up)) {
      tokens.replace(begin, end, {clang::tok::kw_true});
    } else if (is_name) {
      expected_[first.getLocation()].reading = {.method = Reading::Method::as_value,
                                                .role = UnknownName::Role::argument};
    }
  }
}

bool StandIns::rewrite(TokenQueue& tokens) {
  namespace tok = clang::tok;
  using enum Reading::Method;
  const clang::Token name = tokens[0];
  const clang::SourceLocation at = name.getLocation();
  // It was read with the tokens before it.
  if (expected_.contains(at)) return true;
  const bool may_be_call = context_.level().phase != TokenContext::Phase::typed;
  if (may_be_call && tokens[1].is(tok::l_paren) && builtins_.has(name)) return true;
  const Reading reading = read_role(context_, tokens, [this](const clang::Token& token) { return lookup(token); });

  if (reading.method == leave || builtins_.has(name) || locator_.file(at) == kNone) return true;

  Expected expected{.reading = reading};
  const std::size_t length = reading.length;
  for (std::size_t i = 1; i < length; ++i) {
    const bool is_only_read = reading.role == UnknownName::Role::call && lookup(tokens[i]) != Declared::no;
    if (tokens[i].is(tok::identifier) && !is_only_read)
      add_once(expected.arguments, tokens[i].getIdentifierInfo()->getName().str());
  }
  const auto own_name = [&] {
    return sema_->getPreprocessor().getIdentifierInfo(fmt::format("{}{}", kMadeUpPrefix, at.getRawEncoding()));
  };
  switch (reading.method) {
    case remove:
    case as_declarator:
      record(*name.getIdentifierInfo(), at, expected);
      unknown_code_.add_removed(reading.role);
      if (reading.method == remove) {
        tokens.replace(0, length, {});
        return false;
      }
      tokens.replace(0, length, {tok::identifier}, own_name());
      return true;
    case as_string:
      record(*name.getIdentifierInfo(), at, expected);
      tokens.replace(0, length, {tok::string_literal});
      return true;
    case as_function:
      if (tokens[length].is(tok::l_brace)) tokens.replace(length, length, {tok::l_paren, tok::r_paren});
      tokens.replace(1, length, {tok::identifier}, own_name());
      expected.reading.method = as_type;
      break;
    case as_type:
      tokens.replace(1, length, {});
      break;
    case as_statement:
      tokens.replace(1, length, {tok::semi});
      break;
    case as_loop:
    case as_branch:
      tokens.replace(1, length, {tok::r_paren});
      tokens.replace(0, 0, {reading.method == as_loop ? tok::kw_while : tok::kw_if, tok::l_paren});
      break;
    case as_right_operand:
    case as_left_operand:
      if (reading.method == as_left_operand || starts_operand(tokens, length))
        tokens.replace(length, length, {tok::plus});
      keep_expressions(tokens, length);
      if (reading.method == as_right_operand) tokens.replace(0, 0, {tok::plus});
      break;
    default:
      keep_expressions(tokens, length);
  }
  expected_[at] = std::move(expected);
  return true;
}

clang::NamedDecl* StandIns::stand_in(clang::IdentifierInfo* name, Reading::Method method) {
  using enum Reading::Method;
  clang::NamedDecl*& made =
      stand_ins_[{name, static_cast<unsigned>(method == as_type || method == as_integer ? method : as_value)}];
  if (made != nullptr) return made;
  clang::ASTContext& context = sema_->getASTContext();
  clang::DeclContext* file = context.getTranslationUnitDecl();
  clang::QualType type = method == as_integer ? context.IntTy.withConst() : unknown_value_type_;
  // A type that holds an error would make Clang drop what is declared with it.
  if (method == as_type) type = context.DependentTy;
  if (method == as_type) {
    made = clang::TypedefDecl::Create(context, file, {}, {}, name, context.getTrivialTypeSourceInfo(type));
  } else {
    auto* variable = clang::VarDecl::Create(context, file, {}, {}, name, type, context.getTrivialTypeSourceInfo(type),
                                            clang::SC_Extern);
    // The type of the element is known, though its index is not.
    if (method == as_integer) variable->setInit(clang::RecoveryExpr::Create(context, context.IntTy, {}, {}, {}));
    made = variable;
  }
  made->setImplicit();
  return made;
}

bool StandIns::LookupUnqualified(clang::LookupResult& result, clang::Scope* /*scope*/) {
  if (builtins_.find(result)) return true;
  clang::IdentifierInfo* name = result.getLookupName().getAsIdentifierInfo();
  const clang::SourceLocation at = result.getNameLoc();
  if (is_probing_ || name == nullptr || builtins_.has_found(name) ||
      result.getLookupKind() != clang::Sema::LookupOrdinaryName || result.isForRedeclaration() ||
      locator_.file(at) == kNone)
    return false;
  if (offered_.location != at) {
    settle();
    // The tokens of a pragma, such as `unroll N`, come by another way.
    const auto role = unknown_code_.has_just_read(at) ? UnknownName::Role::value : UnknownName::Role::constant;
    Expected expected{.reading = {.method = Reading::Method::as_value, .role = role}};
    if (const auto found = expected_.find(at); found != expected_.end()) expected = found->second;
    offered_ = {.location = at, .stand_in = stand_in(name, expected.reading.method), .expected = std::move(expected)};
    offered_.stand_in->setReferenced(false);
  }
  result.addDecl(offered_.stand_in);
  result.resolveKind();
  return true;
}

void StandIns::settle() {
  if (offered_.stand_in == nullptr || offered_.is_recorded || !offered_.stand_in->isThisDeclarationReferenced()) return;
  offered_.is_recorded = true;
  record(*offered_.stand_in->getIdentifier(), offered_.location, offered_.expected);
  const Reading& reading = offered_.expected.reading;
  unknown_code_.add_stand_in(offered_.location, reading.role, reading.method == Reading::Method::as_integer);
}

void StandIns::record(const clang::IdentifierInfo& name, clang::SourceLocation location, const Expected& expected) {
  // Each search goes through all the identifiers.
  constexpr std::size_t kMostSearches = 50;
  UnknownName use{.name = name.getName().str(),
                  .role = expected.reading.role,
                  .has_arguments = expected.reading.length > 1,
                  .follows_unknown_code = unknown_code_.may_have_declared(),
                  .span = locator_.token(location),
                  .spelled = locator_.spelled(location),
                  .arguments = expected.arguments};
  const bool is_type = expected.reading.method == Reading::Method::as_type && sema_->getCurFunctionDecl() == nullptr;
  use.message = fmt::format("{} '{}'", is_type ? "unknown type name" : "use of undeclared identifier", use.name);
  if (suggestions_.size() < kMostSearches && !suggestions_.contains(use.name))
    suggestions_[use.name] = nearest_in_scope(sema_->getPreprocessor(), use.name, use_of(use));
  if (suggestions_.contains(use.name)) use.suggestion = suggestions_[use.name];
  unit_.unknown_names.push_back(std::move(use));
}

bool StandIns::withholds(const clang::Diagnostic& info) {
  if (sema_ == nullptr) return false;
  settle();
  return unknown_code_.may_cause(info);
}

class StandIns::Consumer : public clang::ASTConsumer {
 public:
  explicit Consumer(StandIns& owner) : owner_(owner) {}

  bool HandleTopLevelDecl(clang::DeclGroupRef group) override {
    owner_.settle();
    owner_.suggestions_.clear();
    for (const clang::Decl* declared : group) {
      const clang::FunctionDecl* function = declared->getAsFunction();
      if (function != nullptr && function->doesThisDeclarationHaveABody() && function->getBody() != nullptr &&
          !owner_.unit_.unknown_names.empty())
        check_argument_counts(*function->getBody(), owner_.unknown_code_, owner_.locator_, owner_.unit_);
    }
    return true;
  }

 private:
  StandIns& owner_;
};

std::unique_ptr<clang::ASTConsumer> StandIns::make_consumer() { return std::make_unique<Consumer>(*this); }

}  // namespace clptx::lang::compiler::worker
