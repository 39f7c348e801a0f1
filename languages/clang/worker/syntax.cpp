#include "languages/clang/worker/readers.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/ExprCXX.h>
#include <clang/Basic/SourceManager.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/ADT/TypeSwitch.h>

#include <ranges>
#include <variant>

namespace clptx::lang::compiler::worker {
namespace {

using llvm::dyn_cast, llvm::isa;

/// Something that becomes a node.
using Source = std::variant<const clang::Stmt*, const clang::VarDecl*>;

/// How a statement or expression appears in the tree.
struct Shape {
  Node::Kind kind = Node::Kind::other_expression;
  llvm::StringRef text;
  clang::SourceLocation token;
  llvm::SmallVector<Source, 4> children;
  const clang::FunctionDecl* callee = nullptr;
  bool is_unknown = false;
};

bool changes_value_type(const clang::ImplicitCastExpr& cast) {
  const clang::Type* to = cast.getType()->getUnqualifiedDesugaredType();
  const clang::Type* from = cast.getSubExpr()->getType()->getUnqualifiedDesugaredType();
  return (to->isArithmeticType() || to->isVectorType()) &&
         to->getCanonicalTypeInternal() != from->getCanonicalTypeInternal();
}

/// Skips the parentheses and conversions that have no node of their own.
const clang::Expr* skip_transparent(const clang::Expr* expression, bool& parenthesised) {
  while (true) {
    if (const auto* parentheses = dyn_cast<clang::ParenExpr>(expression)) {
      parenthesised = true;
      expression = parentheses->getSubExpr();
    } else if (const auto* full = dyn_cast<clang::FullExpr>(expression)) {
      expression = full->getSubExpr();
    } else if (const auto* cast = dyn_cast<clang::ImplicitCastExpr>(expression);
               cast != nullptr && !changes_value_type(*cast)) {
      expression = cast->getSubExpr();
    } else {
      return expression;
    }
  }
}

Node::Kind statement_kind(const clang::Stmt& statement) {
  using enum Node::Kind;
  if (isa<clang::CompoundStmt>(statement)) return block;
  if (isa<clang::DeclStmt>(statement)) return declaration;
  if (isa<clang::IfStmt>(statement)) return if_statement;
  if (isa<clang::SwitchStmt>(statement)) return switch_statement;
  if (isa<clang::ForStmt>(statement)) return for_loop;
  if (isa<clang::WhileStmt>(statement)) return while_loop;
  if (isa<clang::DoStmt>(statement)) return do_loop;
  if (isa<clang::CaseStmt>(statement)) return case_label;
  if (isa<clang::DefaultStmt>(statement)) return default_label;
  if (isa<clang::LabelStmt>(statement)) return label;
  if (isa<clang::GotoStmt, clang::IndirectGotoStmt>(statement)) return goto_statement;
  if (isa<clang::BreakStmt>(statement)) return break_statement;
  if (isa<clang::ContinueStmt>(statement)) return continue_statement;
  if (isa<clang::ReturnStmt>(statement)) return return_statement;
  return isa<clang::AsmStmt>(statement) ? asm_statement : other_statement;
}

Node::Role role_in(const clang::Stmt& parent, const clang::Stmt* child) {
  // In the order of Role, after `none`.
  using Parts = std::array<const clang::Stmt*, 5>;
  const Parts parts =
      llvm::TypeSwitch<const clang::Stmt*, Parts>(&parent)
          .Case(
              [](const clang::IfStmt* s) { return Parts{s->getInit(), s->getCond(), {}, s->getThen(), s->getElse()}; })
          .Case([](const clang::SwitchStmt* s) { return Parts{s->getInit(), s->getCond(), {}, s->getBody()}; })
          .Case([](const clang::ForStmt* s) { return Parts{s->getInit(), s->getCond(), s->getInc(), s->getBody()}; })
          .Case<clang::WhileStmt, clang::DoStmt>(
              [](const auto* s) { return Parts{{{}, s->getCond(), {}, s->getBody()}}; })
          .Case<clang::SwitchCase, clang::LabelStmt>([](const auto* s) { return Parts{{{}, {}, {}, s->getSubStmt()}}; })
          .Default(Parts{});
  const auto* const part = std::ranges::find(parts, child);
  return part == parts.end() ? Node::Role::none : static_cast<Node::Role>(part - parts.begin() + 1);
}

llvm::StringRef name_of(clang::DeclarationName name) {
  return name.getAsIdentifierInfo() != nullptr ? name.getAsIdentifierInfo()->getName() : "";
}

/// Clang keeps a failed call as a recovery expression, with the callee as the first child.
bool shape_call(const clang::Expr& expression, Shape& shape) {
  if (!isa<clang::CallExpr, clang::RecoveryExpr>(expression) || shape.children.empty()) return false;
  const auto* callee =
      llvm::cast<clang::Expr>(std::get<const clang::Stmt*>(shape.children.front()))->IgnoreParenImpCasts();
  if (const auto* named = dyn_cast<clang::DeclRefExpr>(callee);
      named != nullptr && isa<clang::FunctionDecl>(named->getDecl())) {
    shape.text = name_of(named->getDecl()->getDeclName());
    if (isa<clang::CallExpr>(expression) && !expression.isTypeDependent())
      shape.callee = llvm::cast<clang::FunctionDecl>(named->getDecl());
  } else if (is_stand_in(*callee) && isa<clang::CallExpr>(expression)) {
    shape.text = name_of(llvm::cast<clang::DeclRefExpr>(callee)->getDecl()->getDeclName());
    shape.is_unknown = true;
  } else if (const auto* overloaded = dyn_cast<clang::UnresolvedLookupExpr>(callee)) {
    shape.text = name_of(overloaded->getName());
  } else {
    return false;
  }
  shape.kind = Node::Kind::call;
  shape.token = callee->getBeginLoc();
  shape.children.erase(shape.children.begin());
  return true;
}

void shape_expression(const clang::Expr& expression, Shape& shape) {
  const auto set = [&](Node::Kind kind, llvm::StringRef text = "", clang::SourceLocation token = {}) {
    shape.kind = kind;
    shape.text = text;
    if (token.isValid()) shape.token = token;
  };
  if (shape_call(expression, shape)) return;
  if (const auto* reference = dyn_cast<clang::DeclRefExpr>(&expression)) {
    set(Node::Kind::reference, name_of(reference->getDecl()->getDeclName()));
    shape.is_unknown = is_stand_in(expression);
  } else if (isa<clang::IntegerLiteral, clang::FloatingLiteral, clang::CharacterLiteral>(expression)) {
    set(Node::Kind::literal);
  } else if (const auto* binary = dyn_cast<clang::BinaryOperator>(&expression)) {
    set(Node::Kind::binary, binary->getOpcodeStr());
  } else if (const auto* unary = dyn_cast<clang::UnaryOperator>(&expression)) {
    set(Node::Kind::unary, clang::UnaryOperator::getOpcodeStr(unary->getOpcode()));
  } else if (const auto* conditional = dyn_cast<clang::ConditionalOperator>(&expression)) {
    set(Node::Kind::conditional, "?", conditional->getQuestionLoc());
  } else if (isa<clang::ArraySubscriptExpr>(expression)) {
    set(Node::Kind::subscript);
  } else if (const auto* field = dyn_cast<clang::MemberExpr>(&expression)) {
    set(Node::Kind::member, name_of(field->getMemberDecl()->getDeclName()));
  } else if (const auto* unknown = dyn_cast<clang::CXXDependentScopeMemberExpr>(&expression)) {
    set(Node::Kind::member, name_of(unknown->getMember()), unknown->getMemberLoc());
  } else if (const auto* swizzle = dyn_cast<clang::ExtVectorElementExpr>(&expression)) {
    set(Node::Kind::member, swizzle->getAccessor().getName(), swizzle->getAccessorLoc());
  } else if (isa<clang::CastExpr>(expression)) {
    set(isa<clang::ImplicitCastExpr>(expression) ? Node::Kind::implicit_cast : Node::Kind::cast);
  } else if (isa<clang::AsTypeExpr>(expression)) {
    set(Node::Kind::as_type);
  } else if (isa<clang::UnaryExprOrTypeTraitExpr>(expression)) {
    set(Node::Kind::size_of);
  } else if (isa<clang::InitListExpr>(expression)) {
    set(Node::Kind::list);
  } else if (const auto* literal = dyn_cast<clang::CompoundLiteralExpr>(&expression)) {
    set(Node::Kind::list);
    if (const auto* list = dyn_cast<clang::InitListExpr>(literal->getInitializer())) {
      shape.children.assign(list->begin(), list->end());
    }
  }
}

Shape shape_of(const clang::Stmt& statement) {
  Shape shape;
  if (const auto* declarations = dyn_cast<clang::DeclStmt>(&statement)) {
    for (const clang::Decl* declared : declarations->decls()) {
      if (const auto* variable = dyn_cast<clang::VarDecl>(declared)) shape.children.emplace_back(variable);
    }
  } else if (const auto* block = dyn_cast<clang::BlockExpr>(&statement)) {
    shape.children.emplace_back(block->getBody());
  } else {
    for (const clang::Stmt* child : statement.children()) {
      if (child != nullptr) shape.children.emplace_back(child);
    }
  }
  if (const auto* expression = dyn_cast<clang::Expr>(&statement)) {
    shape.token = expression->getExprLoc();
    shape_expression(*expression, shape);
  } else {
    shape.kind = statement_kind(statement);
    if (const auto* label = dyn_cast<clang::LabelStmt>(&statement)) shape.text = label->getName();
    if (const auto* jump = dyn_cast<clang::GotoStmt>(&statement)) shape.text = jump->getLabel()->getName();
    shape.token = statement.getBeginLoc();
  }
  return shape;
}

/// Floating point, a vector, a builtin, assembly or an error.
bool is_more_than_integer_code(const clang::Stmt& statement) {
  if (isa<clang::AsmStmt, clang::RecoveryExpr, clang::BlockExpr>(statement)) return true;
  // The loop of a skipped body stands for code that is not known here.
  if (const auto* loop = dyn_cast<clang::ForStmt>(&statement)) return loop->getCond() == nullptr;
  const auto* call = dyn_cast<clang::CallExpr>(&statement);
  if (call != nullptr && (call->getDirectCallee() == nullptr || call->getDirectCallee()->isImplicit())) return true;
  const auto* expression = dyn_cast<clang::Expr>(&statement);
  if (expression == nullptr) return false;
  const clang::QualType type = expression->getType();
  return type.isNull() || expression->isInstantiationDependent() || type->isRealFloatingType() || type->isVectorType();
}

/// The definitions of the kernels and of the main file's functions, and of all that those may call.
llvm::SetVector<const clang::FunctionDecl*> reachable_functions(const clang::ASTContext& context, Locator& locator) {
  llvm::SetVector<const clang::FunctionDecl*> reached;
  const auto reach = [&](const clang::FunctionDecl* function) {
    if (function != nullptr && function->hasBody(function) && function->getBody() != nullptr) reached.insert(function);
  };
  for (const clang::Decl* declared : context.getTranslationUnitDecl()->decls()) {
    if (declared->hasAttr<clang::OpenCLKernelAttr>() || locator.file(declared->getLocation()) == 0)
      reach(declared->getAsFunction());
  }
  for (std::size_t visited = 0; visited < reached.size();) {
    any_within(*reached[visited++]->getBody(), [&](const clang::Stmt& statement) {
      if (const auto* call = dyn_cast<clang::CallExpr>(&statement)) reach(call->getDirectCallee());
      return false;
    });
  }
  return reached;
}

/// Builds the tree with a stack of its own, since generated code can chain a hundred thousand operators.
class TreeBuilder {
 public:
  TreeBuilder(const clang::ASTContext& context, Locator& locator, Unit& unit)
      : context_(context), locator_(locator), unit_(unit) {}

  void add_function(const clang::FunctionDecl& function, bool is_integer_helper) {
    const std::uint32_t index = add_declared(Node::Kind::function, function, function.getReturnType(), kNone);
    unit_.nodes[index].is_integer_helper = is_integer_helper;
    unit_.nodes[index].is_kernel = function.hasAttr<clang::OpenCLKernelAttr>();
    if (const auto* size = function.getAttr<clang::ReqdWorkGroupSizeAttr>()) {
      unit_.nodes[index].callee = intern(join(
          {std::to_string(size->getXDim()), std::to_string(size->getYDim()), std::to_string(size->getZDim())}, ","));
    }
    pending_.emplace_back(function.getBody(), index);
    for (const clang::ParmVarDecl* parameter : std::views::reverse(function.parameters())) {
      pending_.emplace_back(parameter, index);
    }
    drain(index);
  }

  void add_global(const clang::VarDecl& variable) {
    pending_.emplace_back(&variable, kNone);
    drain(unit_.nodes.size());
  }

 private:
  void drain(std::size_t first) {
    while (!pending_.empty()) {
      const auto [source, parent] = pending_.back();
      pending_.pop_back();
      std::visit([&, parent = parent](const auto* next) { add(*next, parent); }, source);
    }
    // Children follow their parent, so a backward pass finishes each node after all of its subtree.
    for (std::size_t i = unit_.nodes.size(); i-- > first;) {
      Node& node = unit_.nodes[i];
      if (const auto* expression = llvm::dyn_cast_or_null<clang::Expr>(statements_[i])) evaluate(*expression, i);
      if (const auto* jump = llvm::dyn_cast_or_null<clang::GotoStmt>(statements_[i]))
        node.target = index_of(*jump->getLabel());
      if (node.kind == Node::Kind::cast && node.span_is_exact) close_vector_literal(i);
      if (node.parent != kNone) unit_.nodes[node.parent].size += node.size;
    }
  }

  void add(const clang::VarDecl& variable, std::uint32_t parent) {
    const std::uint32_t index = add_declared(Node::Kind::variable, variable, variable.getType(), parent);
    declared_[variable.getCanonicalDecl()] = index;
    if (unit_.nodes[index].type == 0) unit_.nodes[index].callee = intern(value_type_name(variable.getType(), context_));
    // No rule reads tables of integers, and a cipher has many thousands of entries.
    const bool is_table = variable.isFileVarDecl() && variable.getType()->isArrayType() &&
                          !context_.getBaseElementType(variable.getType())->hasFloatingRepresentation();
    if (variable.getInit() != nullptr && !is_table) pending_.emplace_back(variable.getInit(), index);
  }

  void add(const clang::Stmt& written, std::uint32_t parent) {
    Node node{.parent = parent};
    if (unit_.nodes[parent].is_statement()) node.role = role_in(*statements_[parent], &written);
    const auto* expression = dyn_cast<clang::Expr>(&written);
    if (expression != nullptr) expression = skip_transparent(expression, node.is_parenthesised);
    const clang::Stmt& statement = expression != nullptr ? *expression : written;
    const Shape shape = shape_of(statement);
    node.kind = shape.kind;
    node.is_unknown = shape.is_unknown;
    node.text = intern(shape.text);
    if (expression != nullptr) describe(*expression, shape, node);
    const std::uint32_t index =
        push(node, {begin_of(statement, parent), statement.getEndLoc()}, shape.token, &statement);
    if (const auto* label = dyn_cast<clang::LabelStmt>(&statement)) declared_[label->getDecl()] = index;
    for (const Source& child : std::views::reverse(shape.children)) pending_.emplace_back(child, index);
  }

  /// Clang finds where `a + b + c` begins by walking down to `a`, which would make a long chain quadratic.
  clang::SourceLocation begin_of(const clang::Stmt& statement, std::uint32_t parent) {
    const auto* outer = llvm::dyn_cast_or_null<clang::BinaryOperator>(statements_[parent]);
    if (outer == nullptr || outer->getLHS() != &statement || isa<clang::ParenExpr>(statement)) {
      last_begin_ = statement.getBeginLoc();
    }
    return last_begin_;
  }

  void describe(const clang::Expr& expression, const Shape& shape, Node& node) {
    // Clang gives a comparison the type int even if its operands may be vectors.
    const bool is_typed = !expression.isTypeDependent() && (shape.kind != Node::Kind::call || shape.callee != nullptr);
    if (is_typed) node.type = type_index(expression.getType());
    if (is_typed) node.shape = shape_for(expression.getType());
    if (shape.callee != nullptr) {
      node.is_builtin = shape.callee->isImplicit() || locator_.file(shape.callee->getLocation()) == kNone;
      Strings types;
      if (const auto* prototype = shape.callee->getType()->getAs<clang::FunctionProtoType>()) {
        for (const clang::QualType type : prototype->param_types()) types.push_back(unit_.strings[type_index(type)]);
      }
      node.callee = intern(join(types, ","));
    } else if (const auto* reference = dyn_cast<clang::DeclRefExpr>(&expression)) {
      node.variable = index_of(*reference->getDecl());
    } else if (const auto* binary = dyn_cast<clang::BinaryOperator>(&expression)) {
      node.may_contract =
          binary->getFPFeaturesInEffect(context_.getLangOpts()).getFPContractMode() != clang::LangOptions::FPM_Off;
    } else if (const auto* unary = dyn_cast<clang::UnaryOperator>(&expression)) {
      node.is_postfix = unary->isPostfix();
    } else if (const auto* member = dyn_cast<clang::MemberExpr>(&expression)) {
      node.offset = field_offset(*member->getMemberDecl(), context_);
    }
  }

  [[nodiscard]] std::uint32_t index_of(const clang::Decl& declared) const {
    const auto found = declared_.find(declared.getCanonicalDecl());
    return found == declared_.end() ? kNone : found->second;
  }

  std::uint32_t add_declared(Node::Kind kind, const clang::NamedDecl& declared, clang::QualType type,
                             std::uint32_t parent) {
    const Node node{.kind = kind,
                    .parent = parent,
                    .type = type_index(type),
                    .text = intern(name_of(declared.getDeclName())),
                    .shape = shape_for(type)};
    return push(node, declared.getSourceRange(), declared.getLocation(), nullptr);
  }

  std::uint32_t push(Node node, clang::SourceRange range, clang::SourceLocation token, const clang::Stmt* source) {
    const auto tokens = clang::CharSourceRange::getTokenRange(range);
    node.span = locator_.exact(tokens);
    node.span_is_exact = node.span.valid();
    if (!node.span_is_exact) node.span = locator_.expanded(tokens);
    node.token = locator_.token(token);
    node.in_macro = locator_.in_macro_body(token);
    node.spelled = node.in_macro ? locator_.spelled(token) : node.token;
    unit_.nodes.push_back(node);
    statements_.push_back(source);
    return unit_.nodes.size() - 1;
  }

  /// Clang ends `(float4)(x)`, and whatever ends in it, before the last parenthesis.
  void close_vector_literal(std::size_t index) {
    const auto& cast = *llvm::cast<clang::CastExpr>(statements_[index]);
    const Span span = unit_.nodes[index].span;
    const Span operand = unit_.nodes[index + 1].span;
    if (!cast.getType()->isVectorType() || cast.getSubExprAsWritten()->getType()->isVectorType() ||
        !span.covers(operand))
      return;
    const clang::SourceManager& sources = context_.getSourceManager();
    const llvm::StringRef text = sources.getBufferData(sources.getFileID(sources.getFileLoc(cast.getBeginLoc())));
    if (!text.slice(span.begin, operand.begin).rtrim().ends_with("(")) return;
    const std::size_t closing = text.find_first_not_of(kWhiteSpace, span.end);
    const bool is_found = text.substr(closing).starts_with(")");
    for (; index != kNone && unit_.nodes[index].span.end == span.end; index = unit_.nodes[index].parent) {
      Node& node = unit_.nodes[index];
      node.span_is_exact = node.span_is_exact && is_found;
      if (is_found) node.span.end = closing + 1;
    }
  }

  void evaluate(const clang::Expr& expression, std::size_t index) {
    // Each level evaluates its whole subtree again, so large ones are left unknown.
    constexpr std::uint32_t kLargestConstant = 64;
    Node& node = unit_.nodes[index];
    if (node.size > kLargestConstant || expression.isValueDependent() || expression.containsErrors() ||
        !expression.getType()->isRealType())
      return;
    if (node.kind == Node::Kind::reference && !expression.getType().isConstant(context_) && expression.isLValue())
      return;
    for (std::size_t child = index + 1; child < index + node.size; child += unit_.nodes[child].size) {
      if (!unit_.nodes[child].is_constant && !isa<clang::UnaryExprOrTypeTraitExpr>(expression)) return;
    }
    clang::Expr::EvalResult result;
    if (!expression.EvaluateAsRValue(result, context_) || result.HasSideEffects) return;
    node.is_constant = result.Val.isInt() || result.Val.isFloat();
    if (result.Val.isInt()) node.value = result.Val.getInt().roundToDouble(result.Val.getInt().isSigned());
    if (result.Val.isFloat()) {
      bool inexact = false;
      result.Val.getFloat().convert(llvm::APFloat::IEEEdouble(), llvm::APFloat::rmNearestTiesToEven, &inexact);
      node.value = result.Val.getFloat().convertToDouble();
    }
  }

  std::uint32_t intern(llvm::StringRef text) {
    if (text.empty()) return 0;
    const auto [entry, added] = strings_.try_emplace(text, unit_.strings.size());
    if (added) unit_.strings.push_back(text.str());
    return entry->second;
  }

  std::uint32_t type_index(clang::QualType type) {
    const auto [entry, added] = types_.try_emplace(type.getAsOpaquePtr(), 0);
    if (added && !type.isNull() && !type->isDependentType() && !type->containsErrors())
      entry->second = intern(value_type_name(type, context_));
    return entry->second;
  }

  TypeShape shape_for(clang::QualType type) {
    const auto [entry, added] = shapes_.try_emplace(type.getAsOpaquePtr());
    if (added) entry->second = type_shape(type, context_);
    return entry->second;
  }

  const clang::ASTContext& context_;
  Locator& locator_;
  Unit& unit_;
  std::vector<std::pair<Source, std::uint32_t>> pending_;
  /// One for each node; null for a function or a variable.
  std::vector<const clang::Stmt*> statements_;
  clang::SourceLocation last_begin_;
  llvm::StringMap<std::uint32_t> strings_;
  llvm::DenseMap<const void*, std::uint32_t> types_;
  llvm::DenseMap<const void*, TypeShape> shapes_;
  /// The nodes of variables and labels.
  llvm::DenseMap<const clang::Decl*, std::uint32_t> declared_;
};

}  // namespace

void read_syntax(const clang::ASTContext& context, Locator& locator, Detail detail, Unit& unit) {
  TreeBuilder builder(context, locator, unit);
  const auto reachable = detail == Detail::reachable ? reachable_functions(context, locator)
                                                     : llvm::SetVector<const clang::FunctionDecl*>();
  for (const clang::Decl* declared : context.getTranslationUnitDecl()->decls()) {
    const std::uint32_t file = declared->isImplicit() ? kNone : locator.file(declared->getLocation());
    if (file == kNone || (file != 0 && detail == Detail::main_file)) continue;
    if (const auto* function = dyn_cast<clang::FunctionDecl>(declared)) {
      if (!function->doesThisDeclarationHaveABody() || function->getBody() == nullptr) continue;
      const bool is_integer_helper =
          file != 0 && detail != Detail::all_names && !any_within(*function->getBody(), is_more_than_integer_code);
      if (!is_integer_helper || detail != Detail::reachable || reachable.contains(function))
        builder.add_function(*function, is_integer_helper);
    } else if (const auto* variable = dyn_cast<clang::VarDecl>(declared)) {
      builder.add_global(*variable);
    }
  }
}

}  // namespace clptx::lang::compiler::worker
