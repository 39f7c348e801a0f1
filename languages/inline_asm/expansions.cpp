#include "languages/inline_asm/expansions.h"

#include <fmt/format.h>

#include "languages/inline_asm/checks.h"
#include "languages/inline_asm/rules.h"
#include "languages/ptx/checks/rules.h"

namespace clptx::lang::inline_asm {
namespace {

using compiler::ExpandedToken;

/// The tokens of an expansion, written out as the body of a function.
class ExpandedText {
 public:
  explicit ExpandedText(const compiler::Expansion& expansion) : tokens_(expansion.tokens) {
    std::string text = "f() {";
    for (const ExpandedToken& token : tokens_) {
      // A constraint must be one string, and macros make it of two, as in "=" "r".
      const std::size_t marks = text.ends_with('"') ? text.find_last_not_of("=+&", text.size() - 2) : 0;
      const bool is_joined =
          text[marks] == '"' && text[marks - 1] == ' ' && token.text.starts_with('"') && marks == starts_.back();
      if (is_joined) text.pop_back();
      starts_.push_back(is_joined ? text.size() - 1 : text.size() + 1);
      text += is_joined ? token.text.substr(1) : " " + token.text;
    }
    text_ = share_text(std::move(text));
  }

  [[nodiscard]] const SharedText& text() const { return text_; }
  [[nodiscard]] const ExpandedToken& token_at(std::uint32_t offset) const { return tokens_[index_at(offset)]; }

  /// Where some of the text stands outside all macros' bodies.
  [[nodiscard]] Span shown(const Span& span) const {
    const Span first = byte(span.begin, &ExpandedToken::shown);
    const Span last = byte(std::max(span.begin + 1, span.end) - 1, &ExpandedToken::shown);
    if (first.file != last.file) return first;
    return {.file = first.file, .begin = std::min(first.begin, last.begin), .end = std::max(first.end, last.end)};
  }

  /// Where it is written, if that is as one piece.
  [[nodiscard]] Span spelled(const Span& span) const {
    if (index_at(span.begin) != index_at(std::max(span.begin + 1, span.end) - 1)) return {};
    const Span first = byte(span.begin, &ExpandedToken::spelled);
    return first.valid() ? Span{first.file, first.begin, first.begin + span.end - span.begin} : first;
  }

 private:
  [[nodiscard]] std::size_t index_at(std::uint32_t offset) const {
    // The first byte of a joined string is its quote, which is left out.
    const std::size_t after = std::ranges::lower_bound(starts_, offset) - starts_.begin();
    const bool starts_here = after < starts_.size() && starts_[after] == offset && text_->text()[offset - 1] == ' ';
    return starts_here || after == 0 ? after : after - 1;
  }

  [[nodiscard]] Span byte(std::uint32_t offset, Span ExpandedToken::* place) const {
    const std::size_t index = index_at(offset);
    const Span& token = tokens_[index].*place;
    if (token != tokens_[index].spelled || !token.valid()) return token;
    const std::uint32_t at = std::min<std::size_t>(token.begin + offset - starts_[index], token.end - 1);
    return {.file = token.file, .begin = at, .end = at + 1};
  }

  const std::vector<ExpandedToken>& tokens_;
  std::vector<std::size_t> starts_;
  SharedText text_;
};

bool is_written_out(const AsmStatement& statement) {
  return statement.has_known_template() && statement.has_known_operands();
}

/// It is quick, and errs towards yes.
bool may_paste_operands(std::string_view text) {
  for (std::size_t at = text.find('%', 1); at != std::string_view::npos; at = text.find('%', at + 1)) {
    if (is_word_char(text[at - 1]) || has_text(".:$", text.substr(at - 1, 1))) return true;
  }
  return false;
}

/// The instruction at an offset of a template.
std::string instruction_at(const InlinePtx& code, std::uint32_t offset) {
  constexpr std::size_t kLongest = 160;
  const ptx::Statement* statement = code.module().statement_from(offset);
  const std::string text = join(split(statement ? code.module().text_of(statement->range) : code.module().text), " ");
  return text.size() > kLongest ? text.substr(0, kLongest) + "..." : text;
}

class ExpansionChecker {
 public:
  ExpansionChecker(const SourceLookup& written, const Configuration& configuration, Analysis& analysis)
      : written_(written), configuration_(configuration), analysis_(analysis) {
    for (const Finding& finding : analysis.findings) reported_.emplace(finding.span, finding.rule);
  }

  /// `has_wide_twin` says that another build expands the same place with more 64-bit operands.
  void check(const preprocessor::Variant& variant, bool has_wide_twin) {
    if (!variant.expansion.tokens.front().shown.valid()) return;
    const ExpandedText text(variant.expansion);
    const AsmSource expanded(text.text(), false);
    for (AsmStatement statement : expanded.statements()) {
      const ExpandedToken& keyword = text.token_at(statement.span.begin);
      if (!keyword.shown.valid()) continue;
      const AsmStatement* origin =
          keyword.spelled.valid() ? written_(keyword.spelled.file).statement_at(keyword.spelled.begin) : nullptr;
      const bool is_in_place = origin != nullptr && keyword.spelled == keyword.shown;
      if (is_in_place && is_written_out(*origin)) continue;
      statement.context = is_in_place ? origin->context : context_of(statement, variant.expansion);
      statement.context.is_opencl = written_(0).is_opencl();
      apply_truth(variant.truth, configuration_, statement.context);
      statement.span = is_in_place ? origin->span : text.shown(statement.span);
      const bool has_other_constraints = !variant.truth.holds && is_in_place && !origin->has_known_operands();
      check_statement_of(text, statement, origin, has_wide_twin || has_other_constraints);
    }
  }

  /// A mistake is the macro's own if it is in its body's text and no use is free of it, or if several uses and no
  /// others have it.
  void blame_macros() {
    for (auto& [keyword, macro] : macros_) {
      for (auto& [rule, fault] : macro.faults) {
        if (fault.expansions.size() == macro.expansions && (fault.is_in_body || fault.uses.size() > 1))
          report(std::move(fault.finding));
      }
    }
  }

  void list_unchecked(std::uint32_t file) {
    const std::string_view source = written_(file).text()->text();
    for (const AsmStatement& statement : written_(file).statements()) {
      const Span keyword{file, statement.span.begin, statement.after_keyword.end};
      if (statement.context.is_dead || analysis_.files[file].skips(keyword.begin)) continue;
      const bool is_known = statement.has_known_template() || known_.contains({file, keyword.begin});
      if (is_known && !may_paste_operands(statement.strings_in(source))) continue;
      const InlinePtx code(source, statement, configuration_);
      if (code.assembly() == Assembly::foreign ||
          (code.assembly() == Assembly::unsure && !statement.context.is_device_code))
        continue;
      if (!is_known) {
        const bool is_unused = statement.context.is_in_macro && !macros_.contains({file, keyword.begin});
        analysis_.unchecked.push_back({keyword, is_unused ? "an asm statement in a macro that this file does not use"
                                                          : "an asm statement whose macros could not be expanded"});
      } else if (statement.has_known_template() && !code.is_exact()) {
        analysis_.unchecked.push_back({keyword, "an asm statement that pastes an operand into a word"});
      }
    }
  }

 private:
  /// A file and an offset.
  using Place = std::pair<std::uint32_t, std::uint32_t>;

  /// An asm statement in a macro's body.
  struct MacroStatement {
    struct Fault {
      /// The first, moved into the body.
      Finding finding;
      bool is_in_body = false;
      std::set<std::size_t> expansions;
      std::set<Span> uses;
    };
    std::size_t expansions = 0;
    std::map<std::string, Fault> faults;
  };

  /// The macro may stand in a function, and may define one.
  [[nodiscard]] AsmContext context_of(const AsmStatement& statement, const compiler::Expansion& expansion) const {
    const Span first = expansion.tokens.front().shown;
    const std::vector<NameUse>& uses = written_(first.file).macro_uses();
    const auto use = std::ranges::lower_bound(uses, first.begin, {}, [](const auto& one) { return one.name.begin; });
    AsmContext context =
        use != uses.end() && use->name.begin <= expansion.tokens.back().shown.end ? use->context : AsmContext{};
    const auto has = [&](const std::string& word) {
      return contains(expansion.macros, word) || std::ranges::count(expansion.tokens, word, &ExpandedToken::text) > 0;
    };
    context.is_guarded |= statement.context.is_guarded || (has("if") && has("__CUDA_ARCH__"));
    context.is_device_code |= (has("__device__") || has("__global__")) && !has("__host__");
    context.may_have_carry = true;
    context.may_be_copied = context.may_be_copied && !has("__global__");
    context.is_in_asm_braces |= statement.context.is_in_asm_braces;
    return context;
  }

  void check_statement_of(const ExpandedText& text, const AsmStatement& statement, const AsmStatement* origin,
                          bool may_be_for_32_bits) {
    const ExpandedToken& keyword = text.token_at(statement.after_keyword.begin - 1);
    const Place place(keyword.spelled.file, keyword.spelled.begin);
    MacroStatement* macro = origin != nullptr && origin->context.is_in_macro ? &macros_[place] : nullptr;
    if (!statement.has_known_template()) return;
    known_.insert(place);
    const InlinePtx code(text.text()->text(), statement, configuration_);
    if (macro != nullptr) ++macro->expansions;
    for (Finding& found : check_statement(code, written_(keyword.shown.file))) {
      // Another expansion may need that operand, and this one may be for a host with 32-bit pointers.
      if (found.rule == kAsmUnusedOperand.name || (may_be_for_32_bits && found.rule == kAsmNarrowAddress.name))
        continue;
      const std::string instruction = instruction_at(code, found.span.file == 0 ? found.span.begin : 0);
      Finding finding = code.text().map().to_source(std::move(found));
      const Span spelled = text.spelled(finding.span);
      // A statement that is written out has been checked where it is defined, for all but the target.
      if (macro != nullptr && is_written_out(*origin) && has_finding_in(*origin, keyword.spelled.file, finding.rule))
        continue;
      const bool is_in_body = macro != nullptr && spelled.file == keyword.spelled.file &&
                              origin->span.covers({0, spelled.begin, spelled.end});
      move_to_source(text, finding);
      Finding in_body{finding.rule, finding.severity, finding.message, is_in_body ? spelled : keyword.spelled};
      if (spelled != finding.span) {
        const Span cause = macro != nullptr || !spelled.valid() ? in_body.span : spelled;
        finding.notes.push_back(
            {cause.valid() ? cause : finding.span, fmt::format("this expands to '{}'", instruction)});
      }
      if (macro != nullptr && keyword.spelled.file == finding.span.file && finding.rule != ptx::kPtxTarget.name) {
        in_body.notes.push_back(
            {finding.span, fmt::format("every use has this mistake; this one gives '{}'", instruction)});
        auto& fault = macro->faults.try_emplace(finding.rule, std::move(in_body), is_in_body).first->second;
        fault.expansions.insert(macro->expansions);
        fault.uses.insert(keyword.shown);
      }
      report(std::move(finding));
    }
  }

  [[nodiscard]] bool has_finding_in(const AsmStatement& statement, std::uint32_t file, const std::string& rule) const {
    const Span whole{file, statement.span.begin, statement.span.end};
    for (auto at = reported_.lower_bound({{file, whole.begin}, ""}); at != reported_.end() && whole.covers(at->first);
         ++at) {
      if (at->second == rule) return true;
    }
    return false;
  }

  /// A fix stays if it changes only text outside macros' bodies. It may not suit their other definitions.
  static void move_to_source(const ExpandedText& text, Finding& finding) {
    finding.span = text.shown(finding.span);
    for (Note& note : finding.notes) note.span = text.shown(note.span);
    std::erase_if(finding.fixes, [&](Fix& fix) {
      fix.safe = false;
      return !std::ranges::all_of(fix.edits, [&](Edit& edit) {
        const ExpandedToken& token = text.token_at(edit.span.begin);
        edit.span = text.spelled(edit.span);
        return token.shown == token.spelled && edit.span.file == finding.span.file;
      });
    });
  }

  void report(Finding finding) {
    if (finding.span.valid() && reported_.emplace(finding.span, finding.rule).second)
      analysis_.findings.push_back(std::move(finding));
  }

  const SourceLookup& written_;
  const Configuration& configuration_;
  Analysis& analysis_;
  std::set<std::pair<Span, std::string>> reported_;
  /// By their keywords.
  std::map<Place, MacroStatement> macros_;
  /// The keywords of the statements whose template some expansion has spelled out.
  std::set<Place> known_;
};

}  // namespace

bool needs_expanding(std::string_view source, const AsmStatement& statement, const Configuration& configuration) {
  const bool awaits_use = statement.context.is_in_macro && !configuration.arch.empty();
  return !statement.context.is_dead && (awaits_use || !is_written_out(statement)) &&
         InlinePtx(source, statement, configuration).assembly() != Assembly::foreign;
}

void apply_truth(const preprocessor::Truth& truth, const Configuration& configuration, AsmContext& context) {
  using preprocessor::Certainty;
  context.is_conditional = !truth.holds || truth.certainty == Certainty::unknown;
  context.is_dead |= !truth.holds && truth.certainty == Certainty::certain && !configuration.arch.empty();
  context.awaits_toolkit |= !truth.holds && truth.depends_on_toolkit;
}

void check_expansions(const std::vector<preprocessor::Variant>& variants, const std::vector<std::uint32_t>& files,
                      const SourceLookup& written, const Configuration& configuration, Analysis& analysis) {
  ExpansionChecker checker(written, configuration, analysis);
  const auto wide_operands = [](const preprocessor::Variant& variant) {
    return std::ranges::count(variant.expansion.tokens, "\"l\"", &ExpandedToken::text);
  };
  std::map<Span, std::ptrdiff_t> most;
  for (const preprocessor::Variant& variant : variants) {
    std::ptrdiff_t& count = most[variant.expansion.tokens.front().shown];
    count = std::max(count, wide_operands(variant));
  }
  for (const preprocessor::Variant& variant : variants)
    checker.check(variant, wide_operands(variant) < most[variant.expansion.tokens.front().shown]);
  checker.blame_macros();
  for (const std::uint32_t file : files) checker.list_unchecked(file);
}

}  // namespace clptx::lang::inline_asm
