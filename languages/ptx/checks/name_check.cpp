#include <map>

#include "languages/ptx/checks/passes.h"
#include "languages/ptx/syntax/lexer.h"
#include "languages/ptx/syntax/scopes.h"

namespace clptx::lang::ptx {
namespace {

/// The declarations such as %r<8>, by scope and stem.
using RegisterBanks = std::map<std::pair<std::uint32_t, std::string_view>, const Symbol*>;

/// For %r9, tells where %r<8> ends and offers to enlarge it.
void explain_number(const Module& module, const Term& term, const RegisterBanks& banks, Finding& finding) {
  const auto [stem, digits] = split_number(module.text_of(term.range));
  const std::optional<std::uint64_t> number = integer_value(digits);
  for (std::uint32_t scope = module.scope_at(term.range.begin); number && scope != kNone;
       scope = module.scopes[scope].parent) {
    const auto found = banks.find({scope, stem});
    if (found == banks.end() || found->second->count > *number) continue;
    const Symbol& bank = *found->second;
    finding.message += fmt::format("; {0}<{1}> ends at {0}{2}", stem, bank.count, bank.count - 1);
    finding.notes.push_back({.span = bank.name_range.span(), .message = "declared here"});
    const Range declarator{bank.name_range.begin,
                           static_cast<std::uint32_t>(module.text.find('>', bank.name_range.end) + 1)};
    const std::string enlarged = fmt::format("{}<{}>", stem, *number + 1);
    finding.fixes.push_back({.title = "Declare " + enlarged, .edits = {{declarator.span(), enlarged}}});
    return;
  }
}

}  // namespace

void check_names(Module& module) {
  RegisterBanks banks;
  for (const Symbol& symbol : module.symbols) {
    if (symbol.count > 0) banks.emplace(std::pair(symbol.scope, symbol.name), &symbol);
    if (symbol.duplicate_of == kNone) continue;
    Finding& finding = module.findings.emplace_back(kPtxDuplicateSymbol.finding(
        symbol.name_range.span(), fmt::format("'{}' is already declared in this scope", symbol.name)));
    finding.notes.push_back(
        {.span = module.symbols[symbol.duplicate_of].name_range.span(), .message = "declared here"});
  }
  if (module.is_fragment || !module.is_read_whole) return;
  for (const Term& term : module.terms) {
    if (term.kind != TermKind::name || term.symbol != kNone || term.declares) continue;
    const std::string_view name = module.text_of(term.range);
    Finding finding = kPtxUnknownSymbol.finding(term.range.span(), fmt::format("'{}' is not declared", name));
    explain_number(module, term, banks, finding);
    const bool may_be_special = name.starts_with('%') && !is_digit(name.back()) && module.is_newer_than_tables();
    module.findings.push_back(may_be_special ? doubted(std::move(finding)) : std::move(finding));
  }
}

}  // namespace clptx::lang::ptx
