
#include <set>

#include "languages/opencl/editor/cursor.h"
#include "languages/opencl/editor/features.h"
#include "languages/opencl/editor/typing.h"

namespace clptx::lang::opencl {
namespace {

/// A source that has been removed since its import has no place to show.
std::optional<Location> locate(const db::Origin& origin, const std::string& name) {
  if (std::error_code error; !fs::is_regular_file(origin.file, error)) return std::nullopt;
  const LineIndex lines(read_file(origin.file));
  const std::size_t line = std::max(origin.line, 1U) - 1;
  const std::size_t column = lines.line(line).find(name);
  const bool is_named = column != std::string_view::npos;
  const auto begin =
      static_cast<std::uint32_t>(lines.offset({.line = line, .column = is_named ? column : 0}, ColumnUnit::bytes));
  return Location{.path = origin.file,
                  .span = {0, begin, static_cast<std::uint32_t>(begin + (is_named ? name.size() : 0))}};
}

std::vector<Location> imported_definitions(const View& view, const Span& word) {
  const auto symbol = view.database().symbol(std::string(view.text(word)));
  if (!symbol || is_in_comment_or_string(view.buffer(), word.begin)) return {};
  const db::Overload* called = resolved_overload(*symbol, call_named_at(view.unit(), view.to_analysed(word)));
  std::vector<db::Origin> origins;
  for (const db::Overload& overload : symbol->overloads) {
    const bool is_meant = called == nullptr || called == &overload || called->origin.file.empty();
    if (is_meant && !overload.origin.file.empty()) origins.push_back(overload.origin);
  }
  if (origins.empty() && !symbol->pages.empty()) origins.push_back(view.database().page(symbol->pages.front()).origin);
  const auto repeats =
      std::ranges::unique(origins, {}, [](const db::Origin& origin) { return std::tie(origin.file, origin.line); });
  origins.erase(repeats.begin(), repeats.end());
  std::vector<Location> places;
  for (const db::Origin& origin : origins) {
    if (const auto place = locate(origin, symbol->name)) add_once(places, *place);
  }
  return places;
}

}  // namespace

std::vector<Location> definitions(const View& view, std::size_t offset) {
  if (const compiler::Inclusion* inclusion = view.inclusion_at(offset);
      inclusion != nullptr && view.occurrence_at(view.word_at(offset)) == nullptr) {
    return {{.path = view.unit().files[inclusion->file].path, .span = {.file = 0}}};
  }
  const Span word = view.word_at(offset);
  const Entity* entity = entity_at(view, word);
  if (const Assumption* assumed = view.assumption(view.text(word)); entity == nullptr && assumed != nullptr)
    return assumed->supplier ? std::vector{assumed->supplier->place} : std::vector<Location>{};
  if (entity == nullptr) return imported_definitions(view, word);
  const auto place = view.locate(entity->span);
  return place ? std::vector{*place} : std::vector<Location>{};
}

std::vector<Mention> mentions(const View& view, std::size_t offset) {
  const Span word = view.word_at(offset);
  std::vector<Mention> found;
  std::set<Span> seen;
  const auto add = [&](const Span& analysed, bool is_write) {
    const Span span = view.to_present(analysed);
    if (span.file == 0 && seen.insert(span).second) found.push_back({.span = span, .is_write = is_write});
  };
  if (const Occurrence* here = view.occurrence_at(word)) {
    for (const Occurrence& other : view.unit().names.occurrences) {
      if (other.entity == here->entity && !other.is_pasted) add(other.span, other.role != Occurrence::Role::use);
    }
  } else if (view.assumption(view.text(word)) != nullptr) {
    for (const compiler::UnknownName& use : view.unit().unknown_names) {
      if (use.name == view.text(word)) add(use.spelled, false);
    }
  } else if (call_named_at(view.unit(), view.to_analysed(word))) {
    for (const Syntax& node : all_nodes(view.unit())) {
      if (node.is(Node::Kind::call, view.text(word))) add(node->spelled, false);
    }
  }
  return found;
}

}  // namespace clptx::lang::opencl
