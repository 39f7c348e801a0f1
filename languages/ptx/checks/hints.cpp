#include <fmt/core.h>

#include <array>
#include <set>
#include <unordered_map>

#include "languages/ptx/checks/passes.h"

namespace clptx::lang::ptx {
namespace {

/// What the hints ask of a reading.
struct Arithmetic {
  /// Empty unless the instruction's types are floating-point.
  std::string_view opcode;
  /// It has no rounding modifier, so the optimiser may fuse it.
  bool bare = false;
  /// It reads f32, and .ftz is the author's choice. Approximations are left out: libraries flush in them on purpose.
  bool may_flush = false;
  bool flushes = false;
};

Arithmetic classify(const Reading& reading) {
  const forms::Words types = reading.words(forms::kTypeRole);
  const forms::Type* const source = types.empty() ? nullptr : forms::form_tables().type(types.back());
  if (!source || source->kind != forms::TypeKind::floating) return {};
  const bool has_choice = std::ranges::any_of(
      reading.form->slots, [](const forms::Slot& slot) { return slot.optional && contains(slot.words, "ftz"); });
  return {.opcode = reading.form->opcode,
          .bare = reading.words(forms::kRoundingRole).empty(),
          .may_flush = has_choice && source->name.starts_with("f32") && !reading.has("approx"),
          .flushes = reading.has("ftz")};
}

Fix change_to(const Module& module, const Statement& statement, const std::string& mnemonic) {
  return {.title = fmt::format("Change to '{}'", mnemonic), .edits = {mnemonic_edit(module, statement, mnemonic)}};
}

/// Follows values through one function, in the order of the text, to find a product that may be fused into a sum
/// although the code goes on to compute the rounding error of one of the two.
class ErrorTerms {
 public:
  explicit ErrorTerms(Module& module) : module_(module) {}

  void visit(const Statement& statement, const Arithmetic& arithmetic) {
    const std::span<const Operand> operands = module_.operands_of(statement);
    if (operands.empty() || statement.broken) return;
    Value result{.statement = &statement, .arithmetic = arithmetic};
    if (!arithmetic.opcode.empty()) {
      for (std::size_t i = 1; i < std::min<std::size_t>(operands.size(), 4); ++i)
        result.inputs.at(i - 1) = value_of(module_.text_of(operands[i].range));
      inspect(result);
    }
    for (const Term& term : module_.terms_of(operands[0])) {
      if (term.access == forms::Access::read) continue;
      if (arithmetic.opcode.empty()) {
        current_.erase(module_.text_of(term.range));
      } else {
        current_[module_.text_of(term.range)] = &values_.emplace_back(result);
      }
    }
  }

 private:
  struct Value {
    const Statement* statement = nullptr;
    Arithmetic arithmetic;
    std::array<Value*, 3> inputs{};
    /// For a bare product: a bare sum that uses it, and an instruction that relies on its being rounded.
    const Statement* fused_into = nullptr;
    const Statement* error_term = nullptr;
    bool reported = false;

    [[nodiscard]] bool is(std::string_view opcode) const { return arithmetic.opcode == opcode && inputs[0] != nullptr; }
    [[nodiscard]] bool is_sum() const { return (is("add") || is("sub")) && inputs[1] != nullptr; }
    [[nodiscard]] bool is_bare_product() const { return is("mul") && arithmetic.bare && inputs[1] != nullptr; }
  };

  Value* value_of(std::string_view text) {
    Value*& value = current_[text];
    if (!value) value = &values_.emplace_back();
    return value;
  }

  static Value* magnitude(Value* value) { return value && value->is("neg") ? value->inputs[0] : value; }

  static bool same_factors(const Value& a, const Value& b) {
    const auto factors = [](const Value& value) {
      return std::set{magnitude(value.inputs[0]), magnitude(value.inputs[1])};
    };
    return factors(a) == factors(b);
  }

  /// (u + v) - u, (u - v) - u and (u - v) + v, in either order.
  static bool undoes(const Value& outer, const Value& inner, const Value* other) {
    if (inner.is("add")) return outer.is("sub") && contains(inner.inputs, other);
    return other == inner.inputs[outer.is("sub") ? 0 : 1];
  }

  void inspect(const Value& value) {
    if ((value.is("fma") || value.is("mad")) && value.inputs[2]) {
      Value& product = *magnitude(value.inputs[2]);
      const auto negations = std::ranges::count_if(value.inputs, [](const Value* input) { return input->is("neg"); });
      if (product.is_bare_product() && negations == 1 && same_factors(value, product))
        note(product, nullptr, value.statement);
    }
    if (!value.is_sum()) return;
    for (const std::size_t side : {0, 1}) {
      Value& input = *value.inputs.at(side);
      const Value* const other = value.inputs.at(1 - side);
      if (input.is_bare_product() && value.arithmetic.bare) {
        const bool subtracts_itself = value.is("sub") && other->is("mul") && same_factors(input, *other);
        note(input, value.statement, subtracts_itself ? value.statement : nullptr);
      }
      if (!input.is_sum() || !input.arithmetic.bare || !undoes(value, input, other)) continue;
      for (Value* const term : {input.inputs[0], input.inputs[1]}) {
        if (term->is_bare_product()) note(*term, input.statement, value.statement);
      }
    }
  }

  void note(Value& product, const Statement* sum, const Statement* error_term) {
    if (!product.fused_into) product.fused_into = sum;
    if (!product.error_term) product.error_term = error_term;
    if (product.fused_into == nullptr || product.error_term == nullptr || std::exchange(product.reported, true)) return;
    const Statement& mul = *product.statement;
    std::string mnemonic = module_.mnemonic_of(mul);
    Finding& finding = module_.findings.emplace_back(kPtxFusableErrorTerm.finding(
        mul.head.span(),
        fmt::format("{} may be fused with the {} that follows, which spoils the rounding error that the code "
                    "computes; .rn keeps them apart",
                    mnemonic, module_.mnemonic_of(*product.fused_into))));
    finding.notes.push_back({.span = product.fused_into->head.span(), .message = "it may be fused into this"});
    if (product.error_term != product.fused_into)
      finding.notes.push_back({.span = product.error_term->head.span(), .message = "this computes an error term"});
    finding.fixes.push_back(change_to(module_, mul, mnemonic.insert(mnemonic.find('.'), ".rn")));
  }

  Module& module_;
  std::deque<Value> values_;
  /// By the text of a register or a constant.
  std::unordered_map<std::string_view, Value*> current_;
};

/// Points at the first of the fewer kind.
void report_mixed_ftz(Module& module, const std::vector<const Statement*>& flushing,
                      const std::vector<const Statement*>& keeping) {
  if (flushing.empty() || keeping.empty()) return;
  const bool odd_flushes = std::pair(flushing.size(), keeping[0]) < std::pair(keeping.size(), flushing[0]);
  const Statement& odd = *(odd_flushes ? flushing : keeping)[0];
  const std::vector<const Statement*>& usual = odd_flushes ? keeping : flushing;
  std::string mnemonic = module.mnemonic_of(odd);
  Finding& finding = module.findings.emplace_back(kPtxMixedFtz.finding(
      odd.head.span(),
      fmt::format("{} {} subnormals, unlike {} of this function {} .ftz", mnemonic, odd_flushes ? "flushes" : "keeps",
                  counted(usual.size(), "instruction"), odd_flushes ? "without" : "with")));
  finding.notes.push_back(
      {.span = usual[0]->head.span(), .message = odd_flushes ? "this keeps them" : "this flushes them"});
  const auto first_type = std::ranges::find(odd.reading->modifiers, forms::kTypeRole, &forms::Modifier::role);
  finding.fixes.push_back(change_to(
      module, odd, odd_flushes ? replace_all(mnemonic, ".ftz", "") : mnemonic.insert(first_type->offset, ".ftz")));
}

}  // namespace

void add_hints(Module& module) {
  std::unordered_map<const Reading*, Arithmetic> kinds{{nullptr, {}}};
  for (const forms::Match& match : module.matches) {
    for (const Reading& reading : match.readings) kinds.emplace(&reading, classify(reading));
  }
  for (const Function& function : module.functions) {
    const std::span<const Statement> body(module.statements.data() + function.statements.first,
                                          function.statements.count);
    std::vector<const Statement*> flushing;
    std::vector<const Statement*> keeping;
    bool has_bare_product = false;
    for (const Statement& statement : body) {
      const Arithmetic& kind = kinds[statement.reading];
      if (kind.may_flush) (kind.flushes ? flushing : keeping).push_back(&statement);
      has_bare_product = has_bare_product || (kind.bare && kind.opcode == "mul");
    }
    report_mixed_ftz(module, flushing, keeping);
    if (!has_bare_product) continue;
    ErrorTerms error_terms(module);
    for (const Statement& statement : body) error_terms.visit(statement, kinds[statement.reading]);
  }
}

}  // namespace clptx::lang::ptx
