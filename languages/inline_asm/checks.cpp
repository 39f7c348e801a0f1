#include "languages/inline_asm/checks.h"

#include <fmt/format.h>

#include <unordered_map>

#include "languages/inline_asm/operand_checks.h"
#include "languages/inline_asm/rules.h"
#include "languages/inline_asm/scanner.h"
#include "languages/ptx/syntax/rules.h"

namespace clptx::lang::inline_asm {
namespace {

constexpr std::string_view kCarryModifier = "cc";

/// Each opcode that can set the carry flag has a twin that takes it in: add and addc.
bool reads_carry(const forms::Form& form) {
  if (!form.opcode.ends_with('c')) return false;
  return std::ranges::any_of(form.slots, [](const forms::Slot& slot) { return contains(slot.words, kCarryModifier); });
}

void check_carry(const InlinePtx& code, std::vector<Finding>& findings) {
  if (code.statement().setting.may_have_carry) return;
  const ptx::Module& module = code.module();
  for (const ptx::Statement& statement : module.statements) {
    if (statement.reading && reads_carry(*statement.reading->form)) {
      findings.push_back(kAsmUnsetCarry.finding(
          code.text().to_source(statement.head),
          fmt::format("'{}' takes in the carry flag, which nothing earlier in this function sets with .cc",
                      statement.reading->form->opcode)));
      return;
    }
    if (contains(split(module.mnemonic_of(statement), "."), kCarryModifier)) return;
  }
}

void check_percents(const InlinePtx& code, std::vector<Finding>& findings) {
  for (const Term& term : code.module().terms) {
    if (term.kind != ptx::TermKind::special_register || !code.text().has_single_percent(term.range.begin)) continue;
    const std::string_view name = code.module().text_of(term.range);
    const Span span = code.text().to_source(term.range);
    Finding finding = kAsmSinglePercent.finding(
        span, fmt::format("write '%{0}': nvcc lets a single % pass, but Clang rejects '{0}'", name));
    finding.fixes.push_back({.title = fmt::format("Change to '%{}'", name),
                             .safe = true,
                             .edits = {{.span = {.file = 0, .begin = span.begin, .end = span.begin}, .text = "%"}}});
    findings.push_back(std::move(finding));
  }
}

Finding moved_to_source(Finding finding, const AsmTemplate& text) {
  const auto move = [&](Span& span) { span = text.to_source({.begin = span.begin, .end = span.end}); };
  move(finding.span);
  for (Note& note : finding.notes) move(note.span);
  for (Fix& fix : finding.fixes) {
    for (const Edit& edit : std::exchange(fix.edits, {})) append(fix.edits, text.edits_for(edit));
  }
  return finding;
}

/// The compiler puts a number where a constant operand stands, which may be where PTX allows no name: `.align %1`.
bool is_about_a_constant(const Finding& finding, const InlinePtx& code) {
  if (finding.rule != ptx::kPtxSyntax.name) return false;
  const std::vector<OperandUse>& uses = code.text().uses();
  const auto use = std::ranges::lower_bound(uses, finding.span.begin, {}, [](const auto& u) { return u.range.begin; });
  if (use == uses.end() || use->range.begin != finding.span.begin) return false;
  return use->number >= code.outside().size() || code.outside()[use->number].type.empty();
}

class InlineChecker {
 public:
  InlineChecker(std::string_view source, project::SourceLanguage language, const project::Settings& settings)
      : source_(source), language_(language), settings_(settings) {}

  /// `skipped` is in order.
  std::vector<Finding> check(const std::vector<Span>& skipped) && {
    for (const AsmStatement& statement : find_asm_statements(source_)) {
      const auto gap = std::ranges::upper_bound(skipped, statement.span.begin, {}, &Span::end);
      const bool is_skipped = gap != skipped.end() && gap->begin <= statement.span.begin;
      if (!is_skipped && !statement.setting.is_dead && statement.has_known_template()) check_statement(statement);
    }
    return std::move(findings_);
  }

 private:
  void check_statement(const AsmStatement& statement) {
    const InlinePtx code(source_, statement, language_, settings_);
    if (code.assembly() != Assembly::ptx) return;
    check_operand_numbers(code, findings_);
    check_percents(code, findings_);
    if (!code.is_exact()) return;
    for (Finding& finding : check_constraints(code, findings_)) {
      if (!is_about_a_constant(finding, code)) findings_.push_back(moved_to_source(std::move(finding), code.text()));
    }
    check_operand_access(code, findings_);
    check_carry(code, findings_);
    check_names(code);
  }

  /// Another statement, or C, may declare a name. So an unknown one is an error only if the rest of the file never
  /// mentions it, and it is one slip away from a name that the template declares or from a special register.
  void check_names(const InlinePtx& code) {
    const ptx::Module& module = code.module();
    for (const Term& term : module.terms) {
      if (term.kind != ptx::TermKind::name || term.symbol != kNone) continue;
      const std::string_view name = module.text_of(term.range);
      const std::string_view word = name.substr(name.starts_with('%') ? 1 : 0);
      if (word.empty() || is_digit(word[0]) || is_mentioned_outside(word, code.statement().span)) continue;
      const std::string meant = nearest_name(code, name);
      if (meant.empty()) continue;
      Finding finding = ptx::kPtxUnknownSymbol.finding(
          term.range.span(), fmt::format("nothing in this file declares '{}'; did you mean '{}'?", name, meant));
      finding.fixes.push_back(
          {.title = fmt::format("Change to '{}'", meant), .edits = {{.span = term.range.span(), .text = meant}}});
      findings_.push_back(moved_to_source(std::move(finding), code.text()));
    }
  }

  static std::string nearest_name(const InlinePtx& code, std::string_view name) {
    constexpr std::size_t kMostCandidates = 200;
    constexpr std::size_t kLongestName = 64;
    if (name.size() > kLongestName) return "";
    const auto is_near = [&](std::string_view known) {
      return known != name && known.size() <= kLongestName && edit_distance(name, known) == 1;
    };
    const auto own = std::span(code.module().symbols).subspan(code.outside().size());
    for (const ptx::Symbol& symbol : own.first(std::min(own.size(), kMostCandidates))) {
      if (symbol.count == 0 && is_near(symbol.name)) return std::string(symbol.name);
    }
    constexpr std::size_t kShortestSpecial = 4;
    if (!name.starts_with('%') || name.size() < kShortestSpecial) return "";
    for (const forms::SpecialRegister& special : forms::form_tables().special_registers) {
      if (special.count == 0 && is_near(special.name)) return std::string(special.name);
    }
    return "";
  }

  /// A mention of `r` counts for `r5`, which `r<8>` declares.
  bool is_mentioned_outside(std::string_view word, const Span& statement) {
    if (mentions_.empty()) index_words();
    return std::ranges::any_of(std::array{word, word.substr(0, word.find_last_not_of("0123456789") + 1)},
                               [&](std::string_view form) {
                                 const auto found = mentions_.find(form);
                                 return found != mentions_.end() && !statement.covers(found->second);
                               });
  }

  void index_words() {
    for (std::uint32_t at = 0; at < source_.size();) {
      std::uint32_t end = at;
      while (end < source_.size() && (is_word_char(source_[end]) || source_[end] == '$')) ++end;
      if (end > at) mentions_.try_emplace(source_.substr(at, end - at), Span{0, at, end}).first->second.end = end;
      // The t of \t starts no word.
      at = end + (source_.substr(end).starts_with('\\') ? 2 : 1);
    }
  }

  std::string_view source_;
  project::SourceLanguage language_;
  const project::Settings& settings_;
  /// For each word of the source, from its first mention to its last.
  std::unordered_map<std::string_view, Span> mentions_;
  std::vector<Finding> findings_;
};

void set_file(Finding& finding, std::uint32_t file) {
  finding.span.file = file;
  for (Note& note : finding.notes) note.span.file = file;
  for (Fix& fix : finding.fixes) {
    for (Edit& edit : fix.edits) edit.span.file = file;
  }
}

}  // namespace

std::vector<Finding> check_inline_ptx(std::string_view source, const project::Settings& settings) {
  return InlineChecker(source, project::SourceLanguage::host, settings).check({});
}

void add_inline_ptx_findings(opencl::Analysis& analysis, const project::Settings& settings, compiler::Detail detail) {
  const std::vector<SourceFile>& files = analysis.program.unit.files;
  for (std::uint32_t file = 0; file < files.size() && (file == 0 || detail != compiler::Detail::main_file); ++file) {
    const std::string& source = analysis.program.sources.lines(file).text();
    for (Finding& finding :
         InlineChecker(source, project::SourceLanguage::opencl, settings).check(files[file].skipped)) {
      set_file(finding, file);
      if (finding.rule == kAsmOperandNumber.name) {
        // Clang reports the same, on the whole string.
        std::erase_if(analysis.findings, [&](const Finding& other) {
          return other.span.covers(finding.span) && other.message.starts_with("invalid operand number");
        });
      }
      analysis.findings.push_back(std::move(finding));
    }
  }
}

void forgive_vendor_constraints(compiler::Unit& unit, const Strings& arguments) {
  const auto triple = std::ranges::find(arguments, "-triple");
  if (triple == arguments.end() || !std::next(triple)->starts_with("spir")) return;
  std::erase_if(unit.diagnostics, [](const compiler::Diagnostic& diagnostic) {
    const std::string_view message = diagnostic.message;
    return message.starts_with("invalid output constraint '=") || message.starts_with("invalid output constraint '+") ||
           message.starts_with("unknown register name");
  });
}

}  // namespace clptx::lang::inline_asm
