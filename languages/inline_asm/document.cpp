#include "languages/inline_asm/document.h"

#include "languages/ptx/editor/completion.h"
#include "languages/ptx/editor/hover.h"
#include "languages/ptx/editor/names.h"
#include "languages/ptx/editor/signature.h"

namespace clptx::lang::inline_asm {

InlineView::InlineView(std::string_view source, const AsmStatement& statement, const opencl::Surroundings& around,
                       std::size_t offset)
    : code_(source, statement, project::language_of(around.path), around.settings),
      view_(code_.module(), true),
      database_(around.settings.database),
      source_offset_(offset),
      offset_(code_.text().from_source(offset)) {}

std::uint32_t InlineView::constraint_under_cursor() const {
  const std::vector<AsmOperand>& operands = code_.statement().operands;
  const auto found = std::ranges::find_if(operands, [&](const AsmOperand& operand) {
    return operand.constraint_span.covers({.file = 0, .begin = source_offset_, .end = source_offset_});
  });
  return found == operands.end() ? kNone : found - operands.begin();
}

const Term* InlineView::term() const {
  if (offset_) return ptx::ptx_name_at(view_, *offset_);
  const std::vector<Term>& terms = code_.module().terms;
  const auto use = std::ranges::find(terms, constraint_under_cursor(), &Term::symbol);
  return use != terms.end() && use->symbol != kNone ? &*use : nullptr;
}

Blocks InlineView::describe_operand(std::uint32_t number) const {
  const AsmOperand& operand = code_.statement().operands[number];
  const std::string entry = join(split(code_.source(operand.span), " \t\r\n\\"), " ");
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

std::optional<Hover> InlineView::hover() const {
  if (!offset_) {
    const std::uint32_t number = constraint_under_cursor();
    if (number == kNone || code_.assembly() != Assembly::ptx) return std::nullopt;
    return Hover{.span = code_.statement().operands[number].constraint_span, .blocks = describe_operand(number)};
  }
  // The uses are known even where the PTX around them does not parse.
  for (const OperandUse& use : code_.text().uses()) {
    if (!use.range.touches(*offset_) || use.has_modifier || use.number >= code_.outside().size()) continue;
    Hover hover{.span = code_.text().to_source(use.range), .blocks = describe_operand(use.number)};
    append(hover.blocks, ptx::ptx_operand_role(view_, database_, *offset_));
    return hover;
  }
  std::optional<Hover> hover = ptx::ptx_hover(view_, database_, *offset_);
  if (hover) hover->span = to_source(hover->span);
  return hover;
}

Completions InlineView::complete() const {
  const Span here{.file = 0, .begin = source_offset_, .end = source_offset_};
  if (!offset_) return {.replaces = here};
  Completions found = ptx::ptx_complete(view_, database_, *offset_);
  const Span typed = found.replaces;
  found.replaces =
      typed.begin == typed.end ? here : Span{.file = 0, .begin = to_source(typed).begin, .end = source_offset_};
  // A word that began in an earlier string cannot be replaced as one range.
  if (has_text(code_.source(found.replaces), "\"")) return {.replaces = here};
  for (Completion& item : found.items) {
    const auto operand = std::ranges::find(code_.outside(), item.label, &ptx::OutsideOperand::name);
    if (operand != code_.outside().end())
      item.detail = code_.source(code_.statement().operands[operand - code_.outside().begin()].span);
    item.label = code_.text().escaped(item.label);
  }
  if (code_.source(found.replaces).starts_with("%%"))
    std::erase_if(found.items, [](const Completion& item) { return item.label.size() > 1 && is_digit(item.label[1]); });
  return found;
}

std::optional<SignatureHelp> InlineView::signature_help() const {
  return offset_ ? ptx::ptx_signature_help(view_, database_, *offset_) : std::nullopt;
}

std::string InlineView::subject() const { return offset_ ? ptx::ptx_subject(view_, database_, *offset_) : ""; }

std::vector<InlineView::Mention> InlineView::mentions() const {
  const Term* name = term();
  if (!name) return {};
  std::vector<Mention> found;
  for (const ptx::PtxOccurrence& use : ptx::ptx_occurrences(view_, *name))
    found.push_back(
        {.span = code_.text().to_source(use.range), .is_declaration = use.is_declaration, .is_write = use.is_write});
  if (const AsmOperand* operand = code_.operand_of(*name))
    found.push_back({.span = operand->expression, .is_declaration = true});
  return found;
}

std::optional<Span> InlineView::name() const {
  const Term* name = offset_ ? term() : nullptr;
  if (!name) return std::nullopt;
  if (code_.operand_of(*name)) throw Error("an operand is numbered by its place in the statement's list");
  if (!code_.is_exact()) throw Error("a macro or a pasted operand in this template may use the name too");
  const ptx::Module& module = code_.module();
  const ptx::Range scope = module.scopes[module.symbols[name->symbol].scope].range;
  const std::string_view block = view_.code(scope);
  if (module.symbols[name->symbol].scope == 0 || std::ranges::count(block, '{') != std::ranges::count(block, '}'))
    throw Error("the name is not declared within this template's own braces, so other asm statements may use it");
  return code_.text().to_source(name->range);
}

std::vector<Edit> InlineView::rename(const std::string& new_name) const {
  if (!name()) throw Error("there is no register or label here");
  const std::string ptx_name = new_name.substr(new_name.starts_with("%%") ? 1 : 0);
  if (ptx_name.size() > 1 && ptx_name[0] == '%' && is_digit(ptx_name[1]))
    throw Error("'{}' would name an operand", ptx_name);
  std::vector<Edit> edits;
  for (const Edit& edit : ptx::ptx_rename(view_, *term(), ptx_name)) append(edits, code_.text().edits_for(edit));
  return edits;
}

}  // namespace clptx::lang::inline_asm
