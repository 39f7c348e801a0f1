#include "languages/inline_asm/scanner.h"

#include <map>
#include <set>

#include "languages/inline_asm/architecture_guards.h"

namespace clptx::lang::inline_asm {
namespace {

/// The body of a function or macro, as far as it has been read.
struct CodeBody {
  /// What it may be called: a function's head can have several names with parentheses.
  std::vector<std::string_view> names;
  bool is_macro = false;
  bool is_device_code = false;
  bool may_set_carry = false;
  /// An `if` on the architecture has been passed.
  bool tests_architecture = false;
  int braces = 0;
  /// The parentheses that are open since one of <nv/target>'s macros.
  int target_parentheses = 0;
};

/// A guess about a function or macro that another file defines.
bool may_set_carry_by_name(std::string_view name) {
  const bool is_macro = name.size() > 2 && std::ranges::none_of(name, [](char c) { return c >= 'a' && c <= 'z'; });
  const std::string lower = lower_case(name);
  return is_macro || has_text(lower, "cc") || has_text(lower, "carry") || has_text(lower, "borrow");
}

class AsmScanner {
 public:
  explicit AsmScanner(std::string_view source) : source_(source), tokens_(c_tokens(source)) {}

  std::vector<AsmStatement> run() && {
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
    // A macro is compiled only where it is used.
    for (const auto& [index, macro] : in_macros_) statements_[index].context.is_guarded |= !used_.contains(macro);
    return std::move(statements_);
  }

 private:
  void read_directive() {
    const std::size_t first = at_ + 1;
    std::size_t last = first;
    while (tokens_[last].kind != CToken::Kind::directive_end) ++last;
    guards_.read(std::span(tokens_).subspan(first, last - first));
    const std::string_view name = tokens_[first].text;
    if (name == "define" && first + 1 < last) {
      CodeBody macro{.names = {tokens_[first + 1].text}, .is_macro = true};
      for (at_ = first + 2; at_ < last; ++at_) read_code(macro);
      remember(macro);
    } else {
      follow_branches(name);
    }
    at_ = last;
  }

  /// Each branch of an #if may open the same brace.
  void follow_branches(std::string_view directive) {
    const ConditionalStep step = braces_at_if_.read(directive, function_ ? function_->braces : 0);
    if (step != ConditionalStep::next_branch || !function_) return;
    function_->braces = braces_at_if_.innermost();
    if (function_->braces == 0) end_function();
  }

  void read_declaration() {
    const CToken& token = tokens_[at_];
    if (token.kind == CToken::Kind::word) {
      CodeBody unknown{.may_set_carry = true};
      if (read_statement(unknown)) return;
      if (tokens_[at_ + 1].is('(')) head_.names.push_back(token.text);
      if (token.text == "namespace" || token.text == "struct" || token.text == "class") head_.takes_arguments = false;
      head_.is_device |= token.text == "__device__" || token.text == "__global__";
      head_.is_host |= token.text == "__host__";
    } else if (token.is(')')) {
      head_.takes_arguments = true;
    } else if (token.is('{') && head_.takes_arguments) {
      function_ = {.names = std::move(head_.names), .is_device_code = head_.is_device && !head_.is_host, .braces = 1};
    }
    if (token.is('{') || token.is('}') || token.is(';')) head_ = {};
  }

  void read_code(CodeBody& body) {
    const CToken& token = tokens_[at_];
    if (token.kind == CToken::Kind::word && !read_statement(body)) read_name(body);
    if (token.is('{')) ++body.braces;
    if (token.is('}')) --body.braces;
    if (token.is('(') && (body.target_parentheses > 0 || is_target_macro(tokens_[at_ - 1].text)))
      ++body.target_parentheses;
    if (token.is(')') && body.target_parentheses > 0) --body.target_parentheses;
  }

  static bool is_target_macro(std::string_view name) { return name.starts_with("NV_") && name.ends_with("_TARGET"); }

  void read_name(CodeBody& body) {
    const std::string_view name = tokens_[at_].text;
    if (name == "if") body.tests_architecture |= condition_is_about_architecture();
    const CToken& next = tokens_[at_ + 1];
    if (const auto known = sets_carry_.find(name); known != sets_carry_.end()) {
      body.may_set_carry |= known->second;
      if (!body.is_macro && !is_guarded(body) && !guards_.is_dead()) used_.insert(name);
    } else if (!body.may_set_carry && (next.is('(') || (next.is(';') && tokens_[at_ - 1].is(';')))) {
      body.may_set_carry = may_set_carry_by_name(name);
    }
  }

  [[nodiscard]] bool condition_is_about_architecture() const {
    constexpr std::size_t kLongestCondition = 24;
    const auto ahead = std::span(tokens_).subspan(at_, std::min(kLongestCondition, tokens_.size() - at_));
    const bool is_constant = ahead[1].text == "constexpr";
    for (const CToken& token : ahead) {
      if (token.is('{') || token.is(';')) break;
      if (token.text.starts_with("__CUDA_ARCH") ||
          (is_constant && token.kind == CToken::Kind::word && guards_.is_about_architecture(token.text)))
        return true;
    }
    return false;
  }

  [[nodiscard]] bool is_guarded(const CodeBody& body) const {
    return guards_.is_guarded() || body.tests_architecture || body.target_parentheses > 0;
  }

  /// It does not move on, so that directives and braces inside the statement are seen.
  bool read_statement(CodeBody& body) {
    std::optional<AsmStatement> statement = read_asm_statement(std::span(tokens_).subspan(at_));
    if (!statement) return false;
    statement->context = {.is_dead = guards_.is_dead(),
                          .is_guarded = is_guarded(body),
                          .awaits_toolkit = guards_.awaits_toolkit(),
                          .is_device_code = body.is_device_code,
                          .may_have_carry = body.may_set_carry || body.is_macro};
    if (!guards_.is_dead()) body.may_set_carry |= may_set_carry(*statement);
    if (body.is_macro) in_macros_.emplace_back(statements_.size(), body.names.front());
    statements_.push_back(std::move(*statement));
    return true;
  }

  [[nodiscard]] bool may_set_carry(const AsmStatement& statement) const {
    std::string text;
    for (const AsmPiece& piece : statement.pieces)
      text += source_.substr(piece.span.begin, piece.span.end - piece.span.begin);
    return !statement.has_known_template() || has_text(text, ".cc");
  }

  void remember(const CodeBody& body) {
    for (const std::string_view name : body.names) sets_carry_[name] |= body.may_set_carry;
  }

  void end_function() {
    if (function_) remember(*function_);
    function_.reset();
  }

  /// What has been read of a declaration outside any function.
  struct Head {
    std::vector<std::string_view> names;
    bool takes_arguments = false;
    bool is_device = false;
    bool is_host = false;
  };

  std::string_view source_;
  std::vector<CToken> tokens_;
  std::size_t at_ = 0;
  ArchitectureGuards guards_;
  Head head_;
  std::optional<CodeBody> function_;
  ConditionalStack<int> braces_at_if_;
  /// For each function and macro so far.
  std::map<std::string_view, bool> sets_carry_;
  /// Those of them that a function uses outside any guard.
  std::set<std::string_view> used_;
  std::vector<std::pair<std::size_t, std::string_view>> in_macros_;
  std::vector<AsmStatement> statements_;
};

}  // namespace

AsmSource::AsmSource(SharedText text, bool is_opencl) : text_(std::move(text)) {
  if (has_text(text_->text(), "asm")) statements_ = AsmScanner(text_->text()).run();
  for (AsmStatement& statement : statements_) statement.context.is_opencl = is_opencl;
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
