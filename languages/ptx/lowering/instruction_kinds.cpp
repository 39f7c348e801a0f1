#include "languages/ptx/lowering/instruction_kinds.h"

#include "languages/flow/builder.h"

extern "C" const char clptx_ptx_flow_begin[], clptx_ptx_flow_end[];

namespace clptx::lang::ptx {
namespace {

InstructionKind listed_kind(const Reading& reading) {
  // In the order of InstructionKind.
  static const Strings keys = split(
      "branch indirect_branch call return exit trap arrive_after_copies handshake warp_barrier barrier proxy_fence "
      "fence register_fence multiply commit wait bulk_store copy idle other_store load store atomic matrix_load "
      "matrix_store shuffle elect varying address move convert compare select extract arithmetic");
  static const auto patterns = [] {
    std::vector<std::pair<Strings, InstructionKind>> all;
    for (const std::string_view line : split_lines({clptx_ptx_flow_begin, clptx_ptx_flow_end})) {
      const Strings words = split(line.substr(0, line.find('#')));
      for (std::size_t i = 1; i < words.size(); ++i)
        all.emplace_back(split(words[i], "."), InstructionKind(std::ranges::find(keys, words[0]) - keys.begin()));
    }
    return all;
  }();
  const auto has = [&](const std::string& word) { return reading.has(word); };
  for (const auto& [words, kind] : patterns) {
    if (words[0] == reading.form->opcode && std::all_of(words.begin() + 1, words.end(), has)) return kind;
  }
  return InstructionKind::other;
}

}  // namespace

InstructionTraits::InstructionTraits(const Reading& reading)
    : kind(listed_kind(reading)),
      has_address(std::ranges::count(reading.parameters, forms::Shape::address, &Parameter::shape) > 0),
      is_aligned(reading.has("aligned") || reading.form->opcode == "wgmma" ||
                 (reading.form->opcode == "bar" && kind != InstructionKind::warp_barrier)),
      is_synchronous(reading.has("sync")) {
  std::string mnemonic(reading.form->opcode);
  for (const forms::Modifier& modifier : reading.modifiers) mnemonic += "." + modifier.word;
  name = flow::operation_name(mnemonic);
  for (const std::string_view type : reading.words(forms::kTypeRole)) types.push_back(forms::form_tables().type(type));
  std::erase(types, nullptr);
  if (const forms::Words spaces = reading.words(forms::kSpaceRole); !spaces.empty()) {
    space = flow_space(spaces[0]);
    is_in_parameter = spaces[0].starts_with("param");
  }
}

flow::Space flow_space(std::string_view state_space) {
  if (state_space.starts_with("shared")) return flow::Space::group;
  if (state_space == "local") return flow::Space::own;
  if (state_space == "const") return flow::Space::constant;
  return state_space == "global" ? flow::Space::global : flow::Space::generic;
}

bool is_whole_number(const forms::Type& type) {
  return (type.is_integer() || type.kind == forms::TypeKind::bits || type.kind == forms::TypeKind::predicate) &&
         type.bits <= 64 && !contains(type.name, 'x');
}

}  // namespace clptx::lang::ptx
