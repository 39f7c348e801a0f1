#include "languages/inline_asm/document.h"

#include "languages/inline_asm/checks.h"
#include "languages/inline_asm/host_checks.h"
#include "languages/inline_asm/named_constants.h"
#include "languages/ptx/document.h"
#include "languages/ptx/editor/features.h"
#include "languages/regions.h"
#include "model/forms/constants.h"

namespace clptx::lang::inline_asm {
namespace {

Blocks describe_operand(const InlinePtx& code, std::uint32_t number) {
  const AsmOperand& operand = code.statement().operands[number];
  const std::string entry = join(split(code.source(operand.span), " \t\r\n\\"), " ");
  Blocks blocks{code_block(fmt::format("%{} = {}", number, entry), "cpp")};
  const Constraint constraint(operand.constraint);
  Text account{{.text = operand.is_output ? "An output." : "An input."}};
  const auto add = [&](std::string_view mark, std::string_view meaning) {
    append(account, {{.text = " "}, code_run(std::string(mark)), {.text = fmt::format(" is {}.", meaning)}});
  };
  if (constraint.is_write_only) add("=", "write-only: its value is undefined until the template writes it");
  if (constraint.is_read_write) add("+", "read and written");
  if (constraint.is_early_clobber) add("&", "written before the last input is read, so it shares a register with none");
  if (constraint.tied_to) add(constraint.letters, fmt::format("the register of %{}", *constraint.tied_to));
  if (constraint.letter) {
    const std::string type = constraint.letter->type.empty() ? "" : fmt::format(" (.{})", constraint.letter->type);
    add(constraint.letters, std::string(constraint.letter->meaning) + type);
  }
  blocks.push_back(paragraph(std::move(account)));
  if (!operand.is_certain) blocks.push_back(paragraph("This assumes that each macro in the list gives one operand."));
  return blocks;
}

/// A template is PTX in which %0, %1 and so on are declared by the statement's operands.
class AsmDocument : public ptx::PtxDocument {
 public:
  AsmDocument(std::shared_ptr<const AsmSource> source, std::unique_ptr<InlinePtx> code)
      : PtxDocument("", share_text(code->text().text())), source_(std::move(source)), code_(std::move(code)) {}

  Analysis check(const Configuration& /*configuration*/, const CheckOptions& /*options*/) override {
    return Analysis::of(path(), text(), check_statement(*code_, *source_));
  }

  [[nodiscard]] std::optional<Hover> hover(const Query& query) const override {
    if (query.offset == kNone) {
      if (code_->assembly() != Assembly::ptx) return std::nullopt;
      const std::uint32_t number = constraint_at(query);
      Hover found{.span = operands()[number].constraint_span, .blocks = describe_operand(*code_, number)};
      if (const Term* use = term(query))
        append(found.blocks, ptx::operand_role(view(), query.configuration.database, use->range.begin));
      return found;
    }
    // The uses are known even where the PTX around them does not parse.
    for (const OperandUse& use : code_->text().uses()) {
      if (!use.range.touches(query.offset) || use.has_modifier || use.number >= operands().size()) continue;
      Hover found{.span = use.range.span(), .blocks = describe_operand(*code_, use.number)};
      append(found.blocks, ptx::operand_role(view(), query.configuration.database, query.offset));
      return found;
    }
    return PtxDocument::hover(query);
  }

  [[nodiscard]] Completions complete(const Query& query) const override {
    Completions found = PtxDocument::complete(query);
    const bool rules_out_operands = code_->source(found.replaces).starts_with("%%");
    std::erase_if(found.items, [&](const Completion& item) { return rules_out_operands && is_digit(item.label[1]); });
    for (Completion& item : found.items) {
      const auto operand = std::ranges::find(code_->outside(), item.label, &ptx::OutsideOperand::name);
      if (operand != code_->outside().end())
        item.detail = code_->source(operands()[operand - code_->outside().begin()].span);
    }
    return found;
  }

  [[nodiscard]] std::vector<Location> definitions(const Query& query) const override {
    const AsmOperand* operand = operand_at(query);
    return operand != nullptr ? std::vector{Location{.span = operand->expression}} : PtxDocument::definitions(query);
  }

  [[nodiscard]] std::vector<Mention> mentions(const Query& query) const override {
    std::vector<Mention> found = PtxDocument::mentions(query);
    if (const AsmOperand* operand = operand_at(query))
      found.push_back({.span = operand->expression, .is_declaration = true});
    return found;
  }

  [[nodiscard]] std::optional<Span> name(const Query& query) const override {
    const Term* name = query.offset != kNone ? term(query) : nullptr;
    if (name == nullptr) return std::nullopt;
    if (code_->operand_of(*name)) throw Error("an operand is numbered by its place in the statement's list");
    if (!code_->is_exact()) throw Error("a macro or a pasted operand in this template may use the name too");
    const std::uint32_t scope = code_->module().symbols[name->symbol].scope;
    const std::string_view block = view().code(code_->module().scopes[scope].range);
    if (scope == 0 || std::ranges::count(block, '{') != std::ranges::count(block, '}'))
      throw Error("the name is not declared within this template's own braces, so other asm statements may use it");
    return name->range.span();
  }

  [[nodiscard]] std::vector<Edit> rename(const Query& query, const std::string& new_name) const override {
    if (!name(query)) throw Error("there is no register or label here");
    const std::string ptx_name = new_name.substr(new_name.starts_with("%%") ? 1 : 0);
    if (ptx_name.starts_with('%') && is_digit(ptx_name[1])) throw Error("'{}' would name an operand", ptx_name);
    return PtxDocument::rename(query, ptx_name);
  }

 protected:
  /// Where an instruction decodes a constant, the inputs get the values that the source around them gives.
  [[nodiscard]] const ptx::Module& parse() const override {
    const ptx::Module& module = code_->module();
    const auto decodes = [&](const ptx::Statement& statement) {
      return statement.reading != nullptr && !forms::encoded_operands(module.mnemonic_of(statement)).empty();
    };
    if (std::ranges::none_of(module.statements, decodes)) return module;
    const std::vector<CToken> before =
        c_tokens(std::string_view(source_->text()->text()).substr(0, code_->statement().span.begin));
    std::vector<ptx::OutsideOperand> outside = code_->outside();
    for (std::size_t i = 0; i < outside.size(); ++i) {
      if (!operands()[i].is_output && operands()[i].is_certain)
        outside[i].value = constant_value(code_->source(operands()[i].expression), before);
    }
    return with_values_.emplace(code_->read_with(outside));
  }

  /// On a constraint, the first use of its operand.
  [[nodiscard]] const Term* term(const Query& query) const override {
    if (query.offset != kNone) return PtxDocument::term(query);
    const std::vector<Term>& terms = view().module().terms;
    const auto use = std::ranges::find(terms, constraint_at(query), &Term::symbol);
    return use != terms.end() ? &*use : nullptr;
  }

 private:
  [[nodiscard]] const std::vector<AsmOperand>& operands() const { return code_->statement().operands; }

  /// For a cursor outside the template, which is in a constraint.
  [[nodiscard]] std::uint32_t constraint_at(const Query& query) const {
    const auto holds_cursor = [&](const AsmOperand& one) { return one.constraint_span.touches(query.outer_offset); };
    return std::ranges::find_if(operands(), holds_cursor) - operands().begin();
  }

  [[nodiscard]] const AsmOperand* operand_at(const Query& query) const {
    const Term* name = term(query);
    return name != nullptr ? code_->operand_of(*name) : nullptr;
  }

  std::shared_ptr<const AsmSource> source_;
  std::unique_ptr<InlinePtx> code_;
  mutable std::optional<ptx::Module> with_values_;
};

}  // namespace

Analysis AsmHost::check_as_cuda(const Configuration& configuration, const CheckOptions& options) {
  const CudaBuild build(path(), text(), configuration, options);
  scanned_ = build.source();
  Analysis analysis = Analysis::of(path(), text());
  analysis.findings = check_regions(*this, analysis, configuration, options);
  build.complete(analysis);
  return analysis;
}

std::vector<Region> AsmHost::regions(const Configuration& configuration, const Filter& is_wanted) const {
  if (!scanned_ || scanned_->text() != text()) scanned_ = std::make_shared<AsmSource>(text(), is_opencl_);
  std::vector<Region> found;
  for (const AsmStatement& statement : scanned_->statements()) {
    if (!is_wanted(statement.span)) continue;
    auto code = std::make_unique<InlinePtx>(source(), statement, configuration);
    if (code->assembly() == Assembly::foreign) continue;
    Region& region = found.emplace_back(Region{.map = code->text().map()});
    for (const AsmOperand& operand : statement.operands) region.attached.push_back(operand.constraint_span);
    region.document = std::make_unique<AsmDocument>(scanned_, std::move(code));
  }
  return found;
}

}  // namespace clptx::lang::inline_asm
