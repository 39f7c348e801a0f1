// The meaning of constants that an instruction reads as a table, a selector or fields.

#include "model/forms/constants.h"

#include "languages/ptx/checks/parameter_walk.h"
#include "languages/ptx/editor/features.h"
#include "model/forms/bitwise.h"

namespace clptx::lang::ptx {
namespace {

class ConstantDecoder {
 public:
  struct Found {
    Range range;
    forms::DecodedConstant meaning;
  };

  explicit ConstantDecoder(const View& view) : view_(view), module_(view.module()) {}

  std::vector<Found> decode(const Statement& statement) {
    if (!statement.reading || statement.broken ||
        !takes_operands(statement.reading->parameters, statement.operands.count))
      return {};
    const std::string mnemonic = view_.squeezed(statement.head);
    if (forms::encoded_operands(mnemonic).empty()) return {};
    std::vector<Found> found;
    std::array<std::string_view, 3> inputs{"a", "b", "c"};
    ParameterWalk walk(module_, statement.reading->parameters, statement.operands.count);
    for (const Operand& operand : module_.operands_of(statement)) {
      const std::string_view name = walk.next(operand)->name;
      if (name == "a" || name == "b" || name == "c") inputs.at(name[0] - 'a') = view_.code(operand.range);
      const std::optional<std::uint64_t> value = forms::is_encoded(mnemonic, name) ? value_of(operand) : std::nullopt;
      if (const auto meaning = value ? forms::decode_constant(mnemonic, name, *value, inputs) : std::nullopt)
        found.push_back({operand.range, *meaning});
    }
    return found;
  }

 private:
  using Register = std::pair<std::uint32_t, std::string_view>;

  /// Compilers pass most constants in a register that one `mov` sets and nothing else writes.
  std::optional<std::uint64_t> value_of(const Operand& operand) {
    const Term& term = module_.terms_of(operand)[0];
    const Symbol* const symbol = module_.symbol_of(term);
    if (!symbol || operand.kind != OperandKind::term) return forms::bitwise_value(view_.code(operand.range));
    if (symbol->value) return *symbol->value;
    if (symbol->kind != SymbolKind::reg || symbol->declaration.end == 0 || term.selected) return std::nullopt;
    note_writes(module_.scopes[symbol->scope].range);
    const auto known = values_.find({term.symbol, view_.code(term.range)});
    return known == values_.end() ? std::nullopt : known->second;
  }

  void note_writes(Range scope) {
    if (contains(noted_, scope.span())) return;
    noted_.push_back(scope.span());
    const auto first = std::ranges::lower_bound(module_.statements, scope.begin, {},
                                                [](const Statement& statement) { return statement.range.begin; });
    for (auto statement = first; statement != module_.statements.end() && statement->range.begin < scope.end;
         ++statement) {
      const std::span<const Operand> operands = module_.operands_of(*statement);
      const bool is_move = statement->reading != nullptr && statement->reading->form->opcode == "mov" &&
                           operands.size() == 2 && operands[0].kind == OperandKind::term && statement->guard == kNone;
      for (const Operand& operand : operands) {
        for (const Term& term : module_.terms_of(operand)) {
          if (term.access == forms::Access::read && statement->reading) continue;
          const auto value = is_move ? forms::bitwise_value(view_.code(operands[1].range)) : std::nullopt;
          const auto [entry, is_new] = values_.try_emplace({term.symbol, view_.code(term.range)}, value);
          if (entry->second != value) entry->second = std::nullopt;
        }
      }
    }
  }

  const View& view_;
  const Module& module_;
  std::vector<Span> noted_;
  /// Nothing for a register that gets more than one value, or one that is no constant.
  std::map<Register, std::optional<std::uint64_t>> values_;
};

}  // namespace

Blocks constant_meaning(const View& view, std::uint32_t offset) {
  const Statement* const statement = view.module().statement_at(offset);
  if (!statement) return {};
  for (const auto& [range, meaning] : ConstantDecoder(view).decode(*statement)) {
    if (!range.touches(offset)) continue;
    if (has_text(meaning.explanation, meaning.brief)) return {paragraph(meaning.explanation)};
    return {code_block(meaning.brief, "ptx"), paragraph(meaning.explanation)};
  }
  return {};
}

std::vector<InlayHint> constant_hints(const View& view, const Span& range) {
  ConstantDecoder decoder(view);
  std::vector<InlayHint> hints;
  for (const Statement& statement : view.module().statements) {
    if (statement.range.end < range.begin || statement.range.begin > range.end) continue;
    for (const auto& [operand, meaning] : decoder.decode(statement))
      hints.push_back({.offset = operand.begin, .label = meaning.brief + " =", .explanation = meaning.explanation});
  }
  return hints;
}

}  // namespace clptx::lang::ptx
