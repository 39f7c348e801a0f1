#include "languages/inline_asm/architecture_guards.h"

#include <charconv>

#include "model/forms/form.h"

namespace clptx::lang::inline_asm {
namespace {

/// Whether a number in a test of the toolkit can mean a later one than the tables are of. For CUDA 13.1, with PTX ISA
/// 9.1, that is 13 beside a test of the minor version, 13010, or 910.
bool is_later_toolkit(int number) {
  const auto [major, minor] = forms::form_tables().versions.back();
  const int cuda = major + 4;
  if (number < 100) return number >= cuda;
  return number > (number < 10000 ? 100 * major : 1000 * cuda) + 10 * minor;
}

}  // namespace

void ArchitectureGuards::read(std::span<const CToken> directive) {
  if (directive.empty()) return;
  const std::string_view name = directive.front().text;
  const std::span<const CToken> rest = directive.subspan(1);
  if (name == "define" && !rest.empty()) define(rest);
  include_guard_ = name == "ifndef" && !rest.empty() ? rest.front().text : "";
  before_ = {.is_guarded = is_guarded(), .awaits_toolkit = awaits_toolkit()};
  const ConditionalStep step =
      open_.read(name, {.is_guarded = is_guarded(), .awaits_toolkit = awaits_toolkit(), .is_settled = is_dead()});
  if (step == ConditionalStep::opened || step == ConditionalStep::next_branch) enter_branch(rest);
}

bool ArchitectureGuards::is_about_architecture(std::string_view name) const {
  if (derived_.contains(name)) return true;
  return std::ranges::any_of(split(lower_case(name), "_"), [](const std::string& word) {
    const std::string_view stem = std::string_view(word).substr(0, word.find_first_of("0123456789"));
    // Another header's HAS_CP_ASYNC cannot be looked up, so a test for a feature is taken for one on the architecture.
    static const Strings stems =
        split("arch architecture sm compute capability cc ptx has have supports supported available");
    return contains(stems, stem);
  });
}

void ArchitectureGuards::enter_branch(std::span<const CToken> condition) {
  Conditional& conditional = open_.innermost();
  const std::string_view only = condition.size() == 1 ? condition.front().text : "";
  conditional.is_dead = conditional.is_settled || only == "0" || only == "false";
  conditional.is_settled |= only == "1" || only == "true";
  conditional.is_guarded |= mentions_architecture(condition);
  conditional.awaits_toolkit |= asks_for_toolkit(condition);
}

void ArchitectureGuards::define(std::span<const CToken> definition) {
  const std::string_view name = definition.front().text;
  // A header named for an architecture is not guarded by its #ifndef SM90_H.
  if (name == include_guard_) {
    open_.innermost().is_guarded = before_.is_guarded;
    open_.innermost().awaits_toolkit = before_.awaits_toolkit;
  }
  if (name != include_guard_ && is_guarded()) derived_.insert(name);
  if (mentions_architecture(definition.subspan(1))) derived_.insert(name);
  if (awaits_toolkit() || asks_for_toolkit(definition.subspan(1))) toolkit_macros_.insert(name);
}

bool ArchitectureGuards::mentions_architecture(std::span<const CToken> tokens) const {
  return std::ranges::any_of(tokens, [&](const CToken& token) {
    return token.kind == CToken::Kind::word && is_about_architecture(token.text);
  });
}

bool ArchitectureGuards::asks_for_toolkit(std::span<const CToken> tokens) const {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].kind != CToken::Kind::word) continue;
    if (toolkit_macros_.contains(tokens[i].text)) return true;
    const std::string name = lower_case(tokens[i].text);
    const bool is_ptx = contains(split(name, "_"), "ptx");
    if (!is_ptx && !(has_text(name, "cuda") && has_text(name, "_ver"))) continue;
    // What it is compared with is within three tokens. CUTLASS keeps such tests in another header, as CUDA_PTX_*.
    const auto ahead = tokens.subspan(i, std::min<std::size_t>(4, tokens.size() - i));
    const auto bound = std::ranges::find(ahead, CToken::Kind::number, &CToken::kind);
    int number = 0;
    if (bound != ahead.end()) std::from_chars(bound->text.begin(), bound->text.end(), number);
    if (number > 1 ? is_later_toolkit(number) : name.starts_with("cuda_ptx_")) return true;
  }
  return false;
}

}  // namespace clptx::lang::inline_asm
