#include "languages/host/strings/asm_string.h"

#include "languages/inline_asm/assembly.h"
#include "languages/inline_asm/rules.h"
#include "languages/ptx/checks/checker.h"
#include "languages/ptx/document.h"
#include "languages/ptx/editor/features.h"

namespace clptx::lang::host {
namespace {

class AsmString : public ptx::PtxDocument {
 public:
  AsmString(const Expansion& text, const AsmCall& call, const Configuration& configuration)
      : PtxDocument("", share_text(text.text)), expansion_(text), call_(call) {
    forms::Platform platform{.target = forms::Target::parse(call.is_conditional ? "" : configuration.arch)};
    const forms::IsaVersion known = forms::form_tables().versions.back();
    const auto chosen = forms::IsaVersion::parse(configuration.ptx_isa);
    if (platform.target) platform.version = known;
    if (chosen && (!call.is_conditional || chosen > known)) platform.version = chosen;
    for (std::size_t i = 0; i < call.operands.size(); ++i) names_.push_back('$' + std::to_string(i));
    std::vector<ptx::OutsideOperand> outside;
    outside.reserve(names_.size());
    for (std::size_t i = 0; i < names_.size(); ++i) {
      const AsmArgument& operand = call.operands[i];
      outside.push_back({.name = names_[i],
                         .type = call.has_known_operands ? operand.type : "",
                         .constant = call.has_known_operands && operand.is_constant});
    }
    module_ = ptx::checked(ptx::parse_fragment(source(), platform, outside));
  }

  Analysis check(const Configuration& /*configuration*/, const CheckOptions& /*options*/) override {
    std::vector<Finding> findings = module_.findings;
    for (const Substitute& use : expansion_.substitutes) {
      if (!use.is_operand || !call_.has_known_operands || contains(names_, use.name)) continue;
      findings.push_back(inline_asm::kAsmOperandNumber.finding(
          use.span, fmt::format("'{}' names no operand: there {} {}", use.name, names_.size() == 1 ? "is" : "are",
                                counted(names_.size(), "operand"))));
    }
    return Analysis::of(path(), text(), std::move(findings));
  }

  [[nodiscard]] std::optional<Hover> hover(const Query& query) const override {
    const ptx::Term* name = term(query);
    if (name == nullptr || name->symbol >= names_.size()) return PtxDocument::hover(query);
    const AsmArgument& operand = call_.operands[name->symbol];
    const std::string place = operand.type.empty() ? "" : fmt::format(", in a .{} register", operand.type);
    Hover found{.span = name->range.span(),
                .blocks = {code_block(fmt::format("{} = {}", names_[name->symbol], operand.written)),
                           paragraph(fmt::format("An {}{}.", operand.is_output ? "output" : "input", place))}};
    append(found.blocks, ptx::operand_role(view(), query.configuration.database, query.offset));
    return found;
  }

  [[nodiscard]] Completions complete(const Query& query) const override {
    Completions found = PtxDocument::complete(query);
    if (call_.syntax == AsmCall::Syntax::rust)
      std::erase_if(found.items, [&](const Completion& item) { return contains(names_, item.label); });
    return found;
  }

  [[nodiscard]] std::vector<Location> definitions(const Query& query) const override {
    const ptx::Term* name = term(query);
    if (name == nullptr || name->symbol >= names_.size()) return PtxDocument::definitions(query);
    const Span& operand = call_.operands[name->symbol].span;
    return {{.span = {kOuterFile, operand.begin, operand.end}}};
  }

 protected:
  [[nodiscard]] const ptx::Module& parse() const override { return module_; }

 private:
  const Expansion& expansion_;
  const AsmCall& call_;
  Strings names_;
  ptx::Module module_;
};

}  // namespace

bool is_ptx_text(std::string_view text, bool is_device_code) {
  const inline_asm::AsmStatement statement{.context = {.is_device_code = is_device_code}};
  return inline_asm::assembly_of(statement, ptx::parse_fragment(text)) == inline_asm::Assembly::ptx;
}

bool is_ptx_template(const Expansion& text, const AsmCall& call, bool is_device_code) {
  if (call.machine != AsmCall::Machine::unknown) return call.machine == AsmCall::Machine::ptx;
  return is_ptx_text(text.text, is_device_code);
}

std::unique_ptr<Document> open_asm_string(const Expansion& text, const AsmCall& call,
                                          const Configuration& configuration) {
  return std::make_unique<AsmString>(text, call, configuration);
}

}  // namespace clptx::lang::host
