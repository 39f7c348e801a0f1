#include "languages/host/strings/withholding.h"

#include "languages/host/strings/template_file.h"
#include "languages/opencl/rules/rule.h"
#include "languages/ptx/checks/rules.h"
#include "support/c_lexer.h"

namespace clptx::lang::host {
namespace {

constexpr std::string_view kBuiltByHost = "the host program builds this instruction";

constexpr std::string_view kUnreadable = "the rest of this declaration cannot be read without what the host fills in";

bool is_in_any(const Span& span, const std::vector<Span>& stretches) {
  return span.file == 0 && std::ranges::any_of(stretches, [&](const Span& one) {
           return one.begin <= span.begin && span.begin < one.end;
         });
}

bool is_left_out(const Finding& finding, std::span<const Note> unchecked) {
  return finding.span.file == 0 &&
         std::ranges::any_of(unchecked, [&](const Note& note) { return note.span.touches(finding.span.begin); });
}

/// Where the text is not known: at each placeholder and each seam.
std::vector<Span> gaps_in(const Expansion& expansion) {
  std::vector<Span> gaps;
  for (const Substitute& substitute : expansion.substitutes) {
    if (!substitute.is_operand) gaps.push_back(substitute.span);
  }
  for (const std::uint32_t seam : expansion.seams) gaps.push_back({0, seam, seam});
  return gaps;
}

/// A placeholder may be any part of an instruction, or several.
void withhold_in_ptx(const Embedded& code, Analysis& analysis) {
  const std::string_view text = code.expansion.text;
  for (const Span& gap : gaps_in(code.expansion)) {
    const std::size_t begin =
        std::min(text.find_first_not_of(kWhiteSpace, text.substr(0, gap.begin).rfind(';') + 1), text.size());
    if (gap.begin == gap.end && begin >= gap.begin) continue;
    const Span statement{0, static_cast<std::uint32_t>(begin),
                         static_cast<std::uint32_t>(std::min(text.find(';', gap.end), text.size()))};
    analysis.unchecked.push_back({statement, std::string(kBuiltByHost)});
  }
  const std::string_view head = text.substr(0, text.find('{'));
  const bool knows_target = code.string->assembly || (has_text(head, ".target") && !has_text(head, kPlaceholderPrefix));
  std::erase_if(analysis.findings, [&](const Finding& finding) {
    const bool is_about_the_whole = finding.rule == ptx::kPtxSyntax.name ||
                                    finding.rule == ptx::kPtxUnknownSymbol.name ||
                                    finding.rule == ptx::kPtxDuplicateSymbol.name;
    return (code.shape.is_part && is_about_the_whole) || (!knows_target && finding.rule == ptx::kPtxTarget.name);
  });
}

void withhold_in_asm_statements(const Embedded& code, Analysis& analysis) {
  const std::vector<Span> gaps = gaps_in(code.expansion);
  const std::vector<CToken> tokens = gaps.empty() ? std::vector<CToken>() : c_tokens(code.expansion.text);
  for (auto token = tokens.begin(); token != tokens.end(); ++token) {
    if (token->text != "asm" && token->text != "__asm__" && token->text != "__asm") continue;
    const auto end = std::find_if(token, tokens.end() - 1, [](const CToken& one) { return one.is(';'); });
    const Span statement{0, token->begin, end->begin};
    if (std::ranges::any_of(gaps, [&](const Span& gap) { return statement.covers(gap); }))
      analysis.unchecked.push_back({statement, std::string(kBuiltByHost)});
  }
}

class OpenClFilter {
 public:
  OpenClFilter(const Embedded& code, std::string_view host, const db::Database& database, Analysis& analysis)
      : code_(code),
        text_(code.expansion.text),
        host_(host),
        database_(database),
        analysis_(analysis),
        gaps_(gaps_in(code.expansion)) {}

  void run() {
    if (code_.shape.is_statements)
      analysis_.unchecked.push_back(
          {{.file = 0}, "this is not a whole function, so only the use of builtins is checked"});
    withhold_in_included_templates();
    std::erase_if(analysis_.findings, [&](const Finding& finding) { return is_uncertain(finding); });
    std::erase_if(analysis_.findings, [&](const Finding& finding) {
      return is_left_out(finding, unreadable_) && !names_a_builtin(finding);
    });
    append(analysis_.unchecked, unreadable_);
  }

 private:
  /// The host fills in a header too, and Clang has read it as it is.
  void withhold_in_included_templates() {
    for (std::uint32_t file = 1; file < analysis_.files.size(); ++file) {
      const auto is_inside = [&](const Finding& finding) { return finding.span.file == file; };
      const auto sign = std::ranges::any_of(analysis_.findings, is_inside)
                            ? template_sign(analysis_.sources.lines(file).text())
                            : std::nullopt;
      if (!sign) continue;
      std::erase_if(analysis_.findings, is_inside);
      analysis_.unchecked.push_back({{file, sign->begin, sign->end}, "a template is not checked where it is included"});
    }
  }

  bool is_uncertain(const Finding& finding) {
    const bool is_error = finding.rule == opencl::kCompileError.info.name;
    if ((!is_error && finding.rule != opencl::kCompileWarning.info.name) || names_a_builtin(finding)) return false;
    if (code_.shape.is_statements) return true;
    const compiler::Diagnostic cause = cause_of(finding);
    if (cause.kind == compiler::Diagnostic::Kind::undeclared_name) return may_be_supplied(cause.subject);
    if (finding.span.file != 0 || gaps_.empty()) return false;
    const TopLevel declaration = declaration_around(text_, finding.span.begin);
    const auto is_earlier_in_head = [&](const Span& gap) {
      return declaration.head.covers(gap) && gap.begin <= finding.span.begin;
    };
    if (is_at_gap(finding.span) ||
        (declaration.head.covers(finding.span) && std::ranges::any_of(gaps_, is_earlier_in_head))) {
      // Clang has lost its way, and what it says next may follow from that.
      if (is_error) unreadable_.push_back({{0, finding.span.begin, declaration.span.end}, std::string(kUnreadable)});
      return true;
    }
    if (has_text(finding.message, kPlaceholderPrefix) ||
        std::ranges::any_of(finding.notes, [&](const Note& note) { return is_at_gap(note.span); }))
      return true;
    if (const Span statement = statement_on_line(finding.span);
        !cause.is_failed_call() && std::ranges::any_of(gaps_, [&](const Span& gap) { return statement.covers(gap); })) {
      unreadable_.push_back({finding.span, "this statement cannot be read without what the host fills in"});
      return true;
    }
    // Two branches that clash may never be taken together.
    const auto is_conditional = [&](const Note& note) {
      // Clang declares a builtin where it is first used.
      return is_in_any(note.span, code_.expansion.conditional) &&
             !database_.has(std::string(analysis_.sources.text(note.span)));
    };
    return is_in_any(finding.span, code_.expansion.conditional) && std::ranges::any_of(finding.notes, is_conditional);
  }

  /// It is about a slip in the name of a builtin.
  [[nodiscard]] bool names_a_builtin(const Finding& finding) const {
    return std::ranges::any_of(finding.fixes, [&](const Fix& fix) {
      const auto symbol = fix.edits.empty() ? std::nullopt : database_.symbol(fix.edits.front().text);
      return symbol && symbol->kind == db::Symbol::Kind::function;
    });
  }

  [[nodiscard]] compiler::Diagnostic cause_of(const Finding& finding) const {
    const std::vector<compiler::Diagnostic>& all = opencl::program_of(analysis_)->unit.diagnostics;
    const auto found = std::ranges::find(all, finding.span, &compiler::Diagnostic::span);
    return found != all.end() ? *found : compiler::Diagnostic();
  }

  /// As much of the statement around a span as is on its line.
  [[nodiscard]] Span statement_on_line(const Span& span) const {
    return {0, static_cast<std::uint32_t>(text_.substr(0, span.begin).find_last_of(";\n") + 1),
            static_cast<std::uint32_t>(std::min(text_.find_first_of(";\n", span.end), text_.size()))};
  }

  /// What the host puts into a gap may declare any name, so only one that the file has just once is taken for a slip.
  [[nodiscard]] bool may_be_supplied(std::string_view name) const {
    // A loop may make `sum1` of `sum{{i}}`.
    const auto may_make_it = [&](const Span& gap) {
      const std::string_view word = word_at(text_, gap.begin);
      const std::string_view start = word.substr(0, word.find(kPlaceholderPrefix));
      return gap.begin < gap.end && !start.empty() && name.starts_with(start);
    };
    return (!gaps_.empty() && count_word(host_, name, 2) > 1) || has_text(name, kPlaceholderPrefix) ||
           std::ranges::any_of(gaps_, may_make_it);
  }

  /// Whether only white space parts the span from a gap.
  [[nodiscard]] bool is_at_gap(const Span& span) const {
    return span.file == 0 && std::ranges::any_of(gaps_, [&](const Span& gap) {
             const std::uint32_t begin = std::min(gap.end, span.end);
             const std::uint32_t end = std::max(gap.begin, span.begin);
             return begin >= end || trim(text_.substr(begin, end - begin)).empty();
           });
  }

  const Embedded& code_;
  std::string_view text_;
  std::string_view host_;
  const db::Database& database_;
  Analysis& analysis_;
  std::vector<Span> gaps_;
  std::vector<Note> unreadable_;
};

}  // namespace

void withhold_uncertain(const Embedded& code, std::string_view host, const db::Database& database, Analysis& analysis) {
  const std::size_t earlier = analysis.unchecked.size();
  append(analysis.unchecked, code.shape.cut_off);
  if (code.code == Code::ptx) {
    withhold_in_ptx(code, analysis);
  } else {
    withhold_in_asm_statements(code, analysis);
  }
  std::erase_if(analysis.findings, [&](const Finding& finding) {
    return is_left_out(finding, std::span(analysis.unchecked).subspan(earlier));
  });
  if (code.code == Code::opencl) OpenClFilter(code, host, database, analysis).run();
  for (Finding& finding : analysis.findings) {
    if (finding.span.file != 0) continue;
    const auto can_make = [&](const Edit& edit) { return code.expansion.can_make(edit); };
    std::erase_if(finding.fixes, [&](const Fix& fix) { return !std::ranges::all_of(fix.edits, can_make); });
    // Another expansion may give the same code other types.
    for (Fix& fix : finding.fixes) fix.safe &= !code.shape.is_statements && code.expansion.conditional.empty();
  }
}

}  // namespace clptx::lang::host
