
#include <map>

#include "docgen/article/variant.h"
#include "languages/opencl/editor/features.h"
#include "model/numbers/rounding.h"

namespace clptx::lang::opencl {

using db::NamePart;

namespace {

void add_inactive_lines(const View& view, const Span& region, std::vector<SemanticToken>& tokens) {
  const LineIndex& lines = view.buffer().lines();
  const std::size_t last = lines.position(region.end, ColumnUnit::bytes).line;
  for (std::size_t line = lines.position(region.begin, ColumnUnit::bytes).line + 1; line < last; ++line) {
    const auto begin = static_cast<std::uint32_t>(lines.offset({.line = line}, ColumnUnit::bytes));
    const auto length = static_cast<std::uint32_t>(lines.line(line).size());
    if (length > 0) tokens.push_back({.span = {.file = 0, .begin = begin, .end = begin + length}, .is_inactive = true});
  }
}

class RoundingHints {
 public:
  explicit RoundingHints(const db::Database& database) : database_(database), suffixes_(database.suffixes()) {}

  std::optional<InlayHint> for_call(const Syntax& call) {
    if (!call->is_builtin || call->in_macro) return std::nullopt;
    const Symbol& called = symbol(call.text());
    const db::Overload* overload =
        called.part(NamePart::kRounding) != nullptr ? resolved_overload(called, call) : nullptr;
    const auto conversion = overload != nullptr ? article::conversion_of(overload->signature) : std::nullopt;
    return conversion ? hint(called, *conversion, call->token.end, true) : std::nullopt;
  }

  /// A cast rounds as the conversion with no suffix does.
  std::optional<InlayHint> for_cast(const Syntax& cast) {
    const Syntax operand = cast.child(0);
    const auto from = operand.value_type();
    const auto to = cast.value_type();
    // Mixing integers into float arithmetic is too common to mark.
    if (!from || !to || !from->element.is_floating() || cast->is_constant || cast->in_macro || !cast->span_is_exact)
      return std::nullopt;
    const std::uint32_t offset = cast.is(Node::Kind::cast) ? cast->span.begin : operand->span.begin;
    return hint(symbol("convert_" + std::string(to->element.name)), {.from = from->element, .to = to->element}, offset,
                false);
  }

 private:
  const Symbol& symbol(const std::string& name) {
    const auto [entry, added] = symbols_.try_emplace(name);
    if (added) entry->second = database_.symbol(name).value_or(Symbol{});
    return entry->second;
  }

  [[nodiscard]] std::optional<InlayHint> hint(const Symbol& rounder, const article::ConvertedTypes& conversion,
                                              std::uint32_t offset, bool is_insertable) const {
    const NamePart* part = rounder.part(NamePart::kRounding);
    if (part == nullptr || !part->text.empty() || !numbers::conversion_rounds(conversion.from, conversion.to))
      return std::nullopt;
    const auto suffix = std::ranges::find(suffixes_, part->mode, &NamePart::mode);
    if (suffix == suffixes_.end()) return std::nullopt;
    return InlayHint{
        .offset = offset,
        .label = is_insertable ? suffix->text : suffix->text.substr(1),
        .explanation = fmt::format("{} to {}: {}", conversion.from.name, conversion.to.name, suffix->brief),
        .is_insertable = is_insertable};
  }

  const db::Database& database_;
  std::vector<NamePart> suffixes_;
  std::map<std::string, Symbol> symbols_;
};

}  // namespace

std::vector<SemanticToken> semantic_tokens(const View& view) {
  const Unit& unit = view.unit();
  std::vector<SemanticToken> tokens;
  for (const Occurrence& occurrence : unit.names.occurrences) {
    if (occurrence.is_pasted) continue;
    const Entity& entity = view.entity(occurrence);
    tokens.push_back({.span = view.to_present(occurrence.span),
                      .kind = entity.kind,
                      .is_declaration = occurrence.role == Occurrence::Role::declaration,
                      .is_read_only = entity.is_read_only});
  }
  for (const Syntax& node : all_nodes(unit)) {
    if (node->is_builtin)
      tokens.push_back({.span = view.to_present(node->spelled), .kind = Entity::Kind::function, .is_builtin = true});
    if (node.is(Node::Kind::member) && node.child(0).value_type()) {
      tokens.push_back({.span = view.to_present(node->spelled), .kind = Entity::Kind::field, .is_builtin = true});
    }
  }
  std::erase_if(tokens, [&](const SemanticToken& token) {
    return token.span.file != 0 || word_at(view.text(token.span), 0) != view.text(token.span);
  });
  for (const Span& region : unit.names.inactive) {
    if (const Span present = view.to_present(region); present.valid()) add_inactive_lines(view, present, tokens);
  }
  std::ranges::stable_sort(tokens, {}, [](const SemanticToken& token) { return token.span.begin; });
  const auto overlapping = std::ranges::unique(
      tokens, [](const SemanticToken& a, const SemanticToken& b) { return b.span.begin < a.span.end; });
  tokens.erase(overlapping.begin(), overlapping.end());
  return tokens;
}

std::vector<InlayHint> inlay_hints(const View& view, const Span& range) {
  RoundingHints rounding(view.database());
  std::map<std::uint32_t, InlayHint> hints;
  for (const Syntax& node : all_nodes(view.unit())) {
    if (node->token.file != 0) continue;
    std::optional<InlayHint> hint;
    if (node.is(Node::Kind::call)) hint = rounding.for_call(node);
    if (node.is(Node::Kind::cast) || node.is(Node::Kind::implicit_cast)) hint = rounding.for_cast(node);
    const Span place = hint ? view.to_present({.file = 0, .begin = hint->offset, .end = hint->offset}) : Span{};
    if (!hint || !range.covers(place)) continue;
    hint->offset = place.begin;
    hints.try_emplace(place.begin, std::move(*hint));
  }
  std::vector<InlayHint> ordered;
  ordered.reserve(hints.size());
  for (auto& [offset, hint] : hints) ordered.push_back(std::move(hint));
  return ordered;
}

}  // namespace clptx::lang::opencl
