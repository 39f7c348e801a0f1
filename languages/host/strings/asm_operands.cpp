#include "languages/host/strings/asm_operands.h"

#include "languages/inline_asm/constraints.h"
#include "support/c_lexer.h"

namespace clptx::lang::host {
namespace {

void read_llvm_constraint(std::string_view text, const Span& span, AsmCall& call) {
  if (text.starts_with('~')) return;
  const inline_asm::Constraint constraint(text);
  AsmArgument operand{.written = std::string(text), .span = span, .is_output = constraint.is_write_only};
  if (constraint.tied_to && *constraint.tied_to < call.operands.size()) {
    operand.type = call.operands[*constraint.tied_to].type;
  } else if (constraint.letters == "b") {
    operand.type = "pred";
  } else if (constraint.letter != nullptr) {
    // Newer versions of LLVM keep floating-point values in untyped registers.
    const std::string_view type = constraint.letter->type;
    operand.type = type == "f32" ? "b32" : type;
    if (type == "f64") operand.type = "b64";
    operand.is_constant = type.empty();
  } else if (constraint.letters != "N") {
    call.machine = AsmCall::Machine::other;
  }
  call.operands.push_back(std::move(operand));
}

}  // namespace

void read_llvm_constraints(const MappedText& constraints, AsmCall& call) {
  const std::string_view text = constraints.text;
  for (std::size_t begin = 0; begin < text.size();) {
    const std::size_t end = std::min(text.find(',', begin), text.size());
    if (const std::string_view one = trim(text.substr(begin, end - begin)); !one.empty())
      read_llvm_constraint(one, {0, constraints.origins[begin].begin, constraints.origins[end - 1].end}, call);
    begin = end + 1;
  }
}

void read_rust_operand(std::string_view source, const Span& argument, AsmCall& call) {
  const std::string_view text = source.substr(argument.begin, argument.end - argument.begin);
  std::vector<CToken> all = c_tokens(text);
  all.resize(all.size() + 6);
  AsmArgument operand{
      .name = std::string(all[1].is('=') ? all[0].text : ""), .written = std::string(text), .span = argument};
  const auto tokens = all.begin() + (operand.name.empty() ? 0 : 2);
  const std::string_view direction = tokens[0].text;
  if (direction == "options" || direction == "clobber_abi") return;
  operand.is_constant = direction == "const";
  operand.is_output = direction.ends_with("out");
  if (direction == "in" || operand.is_output) {
    const std::string_view kind = tokens[2].text;
    for (const std::string_view type : {"b16", "b32", "b64"}) {
      if (kind.starts_with("reg") && kind.substr(3) == type.substr(1)) operand.type = type;
    }
    // A macro may give the class of register.
    if (tokens[3].is(')')) call.machine = operand.type.empty() ? AsmCall::Machine::other : AsmCall::Machine::ptx;
  } else if (!operand.is_constant && direction != "sym") {
    call.has_known_operands = false;
  }
  call.operands.push_back(std::move(operand));
}

}  // namespace clptx::lang::host
