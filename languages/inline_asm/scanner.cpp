#include "languages/inline_asm/scanner.h"

#include "languages/inline_asm/carry.h"
#include "support/conditionals.h"

namespace clptx::lang::inline_asm {
namespace {

/// The body of a function or macro, as far as it has been read.
struct CodeBody {
  std::vector<std::string_view> names;
  /// Its first token.
  std::size_t first = 0;
  bool is_macro = false;
  bool is_device_code = false;
  bool may_set_carry = false;
  /// It is a kernel or is never inlined, and no loop has begun in it.
  bool is_single = false;
  /// It is a kernel and no template, so its conditions are unlikely to be constants.
  bool is_plain_kernel = false;
  bool has_branched = false;
  /// In an argument that starts with a parenthesis, those that were open before it.
  std::optional<int> parentheses_at_group;
  /// Those that its templates have left open.
  std::ptrdiff_t asm_braces = 0;
  int braces = 0;
  int parentheses = 0;
  /// In an `if` that the compiler decides, the braces that were open before it.
  std::optional<int> braces_at_constant_if;
  /// Such an `if` may have returned.
  bool may_have_left = false;
};

struct OpenConditional {
  /// Those of the function that were open at the `#if`.
  int braces = 0;
  bool is_dead = false;
  /// No later branch can be taken.
  bool is_settled = false;
  /// It, or one around it, is more than an include guard.
  bool is_conditional = false;
};

struct Scan {
  std::vector<AsmStatement> statements;
  std::vector<NameUse> macro_uses;
  Bodies bodies;
  FunctionMentions mentions;
  /// For each statement whose carry could come only from a call, the code of its function up to there.
  std::vector<std::pair<std::size_t, std::string_view>> before_carries;
};

/// Goes by the last mention of an operand's variable in the code before its statement.
AsmOperand::Value earlier_value(std::string_view source, std::span<const CToken> before, const AsmOperand& operand) {
  using Value = AsmOperand::Value;
  constexpr std::size_t kFarthest = 2000;
  before = before.last(std::min(before.size(), kFarthest));
  const std::vector<CToken> expression =
      c_tokens(source.substr(operand.expression.begin, operand.expression.end - operand.expression.begin));
  if (expression.front().kind != CToken::Kind::word) return Value::unknown;
  const auto last = std::ranges::find(before.rbegin(), before.rend(), expression.front().text, &CToken::text);
  if (last == before.rend() || std::next(last) == before.rend()) return Value::unknown;
  const CToken& previous = *std::next(last);
  if (previous.is('&') || previous.is('*') || previous.is('.') || previous.is('>')) return Value::unknown;
  std::span<const CToken> rest(last.base() - 1, before.end());
  const bool is_declared = (previous.kind == CToken::Kind::word && previous.text != "else") || previous.is(',');
  // Pass over the whole expression where it is assigned, or the name and size where it is declared.
  const auto differs = std::ranges::mismatch(rest, expression, {}, &CToken::text, &CToken::text);
  if (!is_declared && *differs.in2) return Value::unknown;
  rest = is_declared ? rest.subspan(1) : std::span(differs.in1, rest.end());
  while (rest.size() > 3 && rest[0].is('[') && rest[2].is(']')) rest = rest.subspan(3);
  if (rest.size() < 2) return is_declared ? Value::none : Value::unknown;
  if ((rest[0].is('=') && !rest[1].is('=')) || (is_declared && rest[0].is('{'))) return Value::assigned;
  return is_declared && (rest[0].is(';') || rest[0].is(',')) ? Value::none : Value::unknown;
}

class AsmScanner {
 public:
  AsmScanner(std::string_view source, const preprocessor::Headers* headers, std::string_view function = "")
      : source_(source), tokens_(c_tokens(source)), headers_(headers), sought_(function) {}

  Scan run() && {
    for (; tokens_[at_].kind != CToken::Kind::end; ++at_) {
      if (tokens_[at_].kind == CToken::Kind::directive) {
        read_directive();
      } else if (function_) {
        CodeBody& body = *function_;
        read_code(body);
        if (body.braces == 0) end_function();
      } else {
        read_declaration();
      }
    }
    return std::move(scan_);
  }

 private:
  /// Whether the token is this word, or a macro that may give it.
  [[nodiscard]] bool gives(const CToken& token, std::string_view word) const {
    return token.text == word || (headers_ != nullptr && headers_->words_in(token.text).contains(word));
  }

  void read_directive() {
    const std::size_t first = at_ + 1;
    std::size_t last = first;
    while (tokens_[last].kind != CToken::Kind::directive_end) ++last;
    if (tokens_[first].text == "define" && first + 1 < last) {
      CodeBody macro{.names = {tokens_[first + 1].text}, .first = first + 2, .is_macro = true};
      for (at_ = macro.first; at_ < last; ++at_) read_code(macro);
      remember(macro);
    } else {
      follow_branches(first, last);
    }
    at_ = last;
  }

  /// It evaluates only 0 and 1.
  void follow_branches(std::size_t first, std::size_t last) {
    const std::string_view only = last == first + 2 ? tokens_[first + 1].text : "";
    const bool is_guard = tokens_[first].text == "ifndef" && last + 3 < tokens_.size() &&
                          tokens_[last + 2].text == "define" && tokens_[last + 3].text == only;
    const AsmContext outer = conditional_context();
    const ConditionalStep step = open_.read(tokens_[first].text, {.braces = function_ ? function_->braces : 0,
                                                                  .is_settled = outer.is_dead,
                                                                  .is_conditional = outer.is_conditional || !is_guard});
    if (step != ConditionalStep::opened && step != ConditionalStep::next_branch) return;
    OpenConditional& conditional = open_.innermost();
    conditional.is_dead = conditional.is_settled || only == "0" || only == "false";
    conditional.is_settled |= only == "1" || only == "true";
    if (step == ConditionalStep::opened) return;
    conditional.is_conditional = true;
    // Each branch may open the same brace.
    if (function_) function_->braces = conditional.braces;
    if (conditional.braces == 0) end_function();
  }

  void read_declaration() {
    const CToken& token = tokens_[at_];
    if (token.kind == CToken::Kind::word) {
      CodeBody unknown{.may_set_carry = true, .is_single = true, .parentheses = head_.parentheses};
      if (read_word(unknown)) return;
      if (tokens_[at_ + 1].is('(') && head_.parentheses == 0) head_.names.push_back(token.text);
      if (token.text == "namespace" || token.text == "struct" || token.text == "class") head_.takes_arguments = false;
      head_.is_device |= gives(token, "__device__") || gives(token, "__global__");
      head_.is_single |= gives(token, "__global__") || token.text == "__noinline__" || token.text == "kernel" ||
                         token.text == "__kernel";
      head_.is_template |= token.text == "template";
      head_.is_host |= gives(token, "__host__");
    } else if (token.is('(')) {
      ++head_.parentheses;
    } else if (token.is(')')) {
      --head_.parentheses;
      head_.takes_arguments = true;
    } else if (token.is('{') && head_.takes_arguments) {
      function_ = {.names = std::move(head_.names),
                   .first = at_,
                   .is_device_code = head_.is_device && !head_.is_host,
                   .is_single = head_.is_single,
                   .is_plain_kernel = head_.is_single && !head_.is_template,
                   .braces = 1};
    }
    if (token.is('{') || token.is('}') || token.is(';')) head_ = {};
  }

  void read_code(CodeBody& body) {
    const CToken& token = tokens_[at_];
    if (token.kind == CToken::Kind::word) read_word(body);
    if (token.text == "for" || token.text == "while" || token.text == "do") body.is_single = false;
    if (token.is('{')) ++body.braces;
    if (token.is('}')) --body.braces;
    if (token.is('(') && tokens_[at_ - 1].is(',') && !body.parentheses_at_group)
      body.parentheses_at_group = body.parentheses;
    if (token.is('(')) ++body.parentheses;
    if (token.is(')') && body.parentheses > 0) --body.parentheses;
    if (body.parentheses == body.parentheses_at_group) body.parentheses_at_group.reset();
    body.has_branched |= token.text == "if" || token.text == "switch" || token.is('?');
    if (token.text == sought_ && (tokens_[at_ + 1].is('(') || tokens_[at_ + 1].is('<'))) note_call(body);
    if (!body.braces_at_constant_if) {
      if (token.text == "if" && is_constant_condition()) body.braces_at_constant_if = body.braces;
    } else if (token.text == "return") {
      body.may_have_left = true;
    } else if ((token.is('}') || token.is(';')) && body.braces <= body.braces_at_constant_if && body.parentheses == 0 &&
               tokens_[at_ + 1].text != "else") {
      body.braces_at_constant_if.reset();
    }
  }

  void note_call(const CodeBody& body) {
    AsmContext context = context_in(body);
    context.is_guarded = body.is_macro || body.braces_at_constant_if || body.may_have_left ||
                         body.parentheses_at_group || (body.has_branched && !body.is_plain_kernel);
    scan_.mentions.calls.push_back({.name = tokens_[at_].span(), .context = context});
  }

  /// The compiler drops the branch that such an `if` does not take, and clptx cannot tell which that is.
  [[nodiscard]] bool is_constant_condition() const {
    if (gives(tokens_[at_ + 1], "constexpr")) return true;
    int depth = 0;
    for (std::size_t i = at_ + 1; tokens_[i] && (depth > 0 || i == at_ + 1) && !tokens_[i].is(';'); ++i) {
      depth += static_cast<int>(tokens_[i].is('(')) - static_cast<int>(tokens_[i].is(')'));
      if (gives(tokens_[i], "__CUDA_ARCH__")) return true;
    }
    return false;
  }

  [[nodiscard]] AsmContext conditional_context() const {
    if (open_.depth() == 0) return {};
    return {.is_dead = open_.innermost().is_dead, .is_conditional = open_.innermost().is_conditional};
  }

  [[nodiscard]] AsmContext context_in(const CodeBody& body) const {
    AsmContext context = conditional_context();
    // In parentheses it may be the argument of a macro that chooses by the target, as those of <nv/target> do.
    context.is_guarded = body.is_macro || body.braces_at_constant_if || body.may_have_left || body.parentheses > 0;
    context.is_in_macro = body.is_macro;
    context.may_be_copied = !body.is_single;
    context.is_in_asm_braces = body.asm_braces > 0;
    context.function = body.first;
    if (!body.names.empty()) context.function_name = body.names.back();
    context.is_device_code = body.is_device_code;
    context.may_have_carry = body.may_set_carry || body.is_macro;
    return context;
  }

  /// Returns whether a statement starts here. It does not move on, so that directives and braces inside are seen.
  bool read_word(CodeBody& body) {
    const CToken& word = tokens_[at_];
    std::optional<AsmStatement> statement = read_asm_statement(std::span(tokens_).subspan(at_));
    if (!statement) {
      if (headers_ != nullptr && !body.is_macro && headers_->may_give_asm(word.text))
        scan_.macro_uses.push_back({.name = word.span(), .context = context_in(body)});
      return false;
    }
    statement->context = context_in(body);
    if (!statement->context.may_have_carry && may_read_carry(source_, *statement))
      scan_.before_carries.emplace_back(scan_.statements.size(), text_so_far(body));
    if (!statement->context.is_dead) body.may_set_carry |= may_set_carry(source_, *statement);
    const std::string strings = statement->strings_in(source_);
    body.asm_braces += std::ranges::count(strings, '{') - std::ranges::count(strings, '}');
    for (AsmOperand& operand : statement->operands) {
      if (operand.is_output && has_text(strings, "@"))
        operand.earlier_value =
            earlier_value(source_, std::span(tokens_).subspan(body.first, at_ - body.first), operand);
    }
    scan_.statements.push_back(std::move(*statement));
    return true;
  }

  [[nodiscard]] std::string_view text_so_far(const CodeBody& body) const {
    return source_.substr(tokens_[body.first].begin, tokens_[at_].begin - tokens_[body.first].begin);
  }

  void remember(const CodeBody& body) {
    if (contains(body.names, sought_)) scan_.mentions.bodies.push_back(tokens_[body.first].begin);
    for (const std::string_view name : body.names) scan_.bodies.emplace(name, text_so_far(body));
  }

  void end_function() {
    if (function_) remember(*function_);
    function_.reset();
  }

  /// What has been read of a declaration outside any function.
  struct Head {
    std::vector<std::string_view> names;
    int parentheses = 0;
    bool takes_arguments = false;
    bool is_device = false;
    bool is_host = false;
    bool is_template = false;
    bool is_single = false;
  };

  std::string_view source_;
  std::vector<CToken> tokens_;
  const preprocessor::Headers* headers_;
  /// The function whose mentions are wanted.
  std::string_view sought_;
  std::size_t at_ = 0;
  Head head_;
  std::optional<CodeBody> function_;
  ConditionalStack<OpenConditional> open_;
  Scan scan_;
};

/// Without its headers, a source that includes one may call anything. So may a header of OpenCL C.
CarryCallees callees_of(std::string_view source, Bodies bodies, bool is_opencl, const preprocessor::Headers* headers) {
  if (headers == nullptr)
    return {std::move(bodies), !has_text(source, "include") && (!is_opencl || has_text(source, "kernel"))};
  for (const std::string& path : std::span(headers->paths()).subspan(1))
    bodies.merge(AsmScanner(headers->directives(path).text()->text(), nullptr).run().bodies);
  return {std::move(bodies), headers->is_complete()};
}

}  // namespace

FunctionMentions find_function(std::string_view name, std::string_view source, const preprocessor::Headers& headers) {
  return AsmScanner(source, &headers, name).run().mentions;
}

AsmSource::AsmSource(SharedText text, bool is_opencl, const preprocessor::Headers* headers)
    : text_(std::move(text)), is_opencl_(is_opencl) {
  const std::string_view source = text_->text();
  if (!has_text(source, "asm") && (headers == nullptr || !headers->may_define_asm())) return;
  Scan scan = AsmScanner(source, headers).run();
  statements_ = std::move(scan.statements);
  macro_uses_ = std::move(scan.macro_uses);
  for (AsmStatement& statement : statements_) {
    statement.context.is_opencl = is_opencl;
    // There, only what Clang has compiled is checked.
    if (is_opencl) statement.context.is_conditional = false;
  }
  if (scan.before_carries.empty()) return;
  CarryCallees callees = callees_of(source, std::move(scan.bodies), is_opencl, headers);
  for (const auto& [index, code] : scan.before_carries)
    statements_[index].context.may_have_carry = callees.may_set_carry(code);
}

const AsmStatement* AsmSource::statement_at(std::uint32_t offset) const {
  const auto after = std::ranges::upper_bound(statements_, offset, {}, [](const auto& one) { return one.span.begin; });
  return after != statements_.begin() && offset < std::prev(after)->span.end ? &*std::prev(after) : nullptr;
}

bool AsmSource::mentions_outside(std::string_view word, const Span& statement) const {
  const std::string_view source = words_.empty() ? std::string_view(text_->text()) : "";
  for (std::uint32_t at = 0; at < source.size();) {
    std::uint32_t end = at;
    while (end < source.size() && (is_word_char(source[end]) || source[end] == '$')) ++end;
    if (end > at) words_.try_emplace(source.substr(at, end - at), Span{0, at, end}).first->second.end = end;
    // The t of \t starts no word.
    at = end + (source.substr(end).starts_with('\\') ? 2 : 1);
  }
  const auto is_outside = [&](std::string_view form) {
    const auto found = words_.find(form);
    return found != words_.end() && !statement.covers(found->second);
  };
  return is_outside(word) || is_outside(word.substr(0, word.find_last_not_of("0123456789") + 1));
}

}  // namespace clptx::lang::inline_asm
