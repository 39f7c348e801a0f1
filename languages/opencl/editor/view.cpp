#include "languages/opencl/editor/view.h"

namespace clptx::lang::opencl {
namespace {

/// Carries a span over a change that replaced [prefix, from_end) with [prefix, to_end), if that left all of it alone.
Span carry(Span span, std::size_t prefix, std::size_t from_end, std::size_t to_end) {
  if (span.file != 0 || span.end <= prefix) return span;
  if (span.begin < from_end) return {};
  const auto shift = static_cast<std::uint32_t>(to_end - from_end);
  return {.file = 0, .begin = span.begin + shift, .end = span.end + shift};
}

}  // namespace

View::View(std::string path, const Buffer& buffer, const Query& query)
    : path_(std::move(path)),
      buffer_(buffer),
      configuration_(query.configuration),
      program_(query.analysis != nullptr ? program_of(*query.analysis) : nullptr),
      typed_(program_ != nullptr ? std::string_view(program_->sources.lines(0).text()) : "", text()) {}

std::string_view View::text(const Span& span) const {
  return span.valid() ? std::string_view(text()).substr(span.begin, span.end - span.begin) : "";
}

Version View::version() const {
  return program_ != nullptr ? program_->version : chosen_version().value_or(Version::cl12);
}

const Unit& View::unit() const {
  static const Unit none;
  return program_ != nullptr ? program_->unit : none;
}

const Assumption* View::assumption(std::string_view name) const {
  if (program_ == nullptr) return nullptr;
  const auto found = std::ranges::find(program_->assumptions, name, &Assumption::name);
  return found == program_->assumptions.end() ? nullptr : &*found;
}

bool View::is_nearly_analysed() const {
  const std::string_view typed = std::string_view(text()).substr(typed_.begin, typed_.new_end - typed_.begin);
  return program_ != nullptr && typed.find_first_of(";{}#") == std::string_view::npos;
}

Span View::to_analysed(Span present) const { return carry(present, typed_.begin, typed_.new_end, typed_.old_end); }

Span View::to_present(Span analysed) const { return carry(analysed, typed_.begin, typed_.old_end, typed_.new_end); }

std::optional<Location> View::locate(const Span& analysed) const {
  const Span span = to_present(analysed);
  if (!span.valid()) return std::nullopt;
  return Location{.path = span.file == 0 ? path_ : unit().files[span.file].path, .span = {0, span.begin, span.end}};
}

const Occurrence* View::occurrence_at(const Span& word) const {
  const auto here = std::ranges::equal_range(unit().names.occurrences, to_analysed(word), {}, &Occurrence::span);
  const auto found = std::ranges::find(here, false, &Occurrence::is_pasted);
  return found == here.end() ? nullptr : &*found;
}

const compiler::Inclusion* View::inclusion_at(std::size_t offset) const {
  const auto at = static_cast<std::uint32_t>(offset);
  const auto& inclusions = unit().names.inclusions;
  const auto found = std::ranges::find_if(
      inclusions, [&](const compiler::Inclusion& one) { return to_present(one.span).covers({0, at, at}); });
  return found == inclusions.end() ? nullptr : &*found;
}

std::vector<const Entity*> View::visible_at(std::size_t offset) const {
  const auto at = static_cast<std::uint32_t>(offset >= typed_.new_end && offset > typed_.begin
                                                 ? offset - typed_.new_end + typed_.old_end
                                                 : std::min<std::size_t>(offset, typed_.begin));
  std::vector<const Entity*> visible;
  for (const Entity& entity : unit().names.entities) {
    const bool is_declared = entity.span.file != 0 || entity.span.end < at || entity.kind == Entity::Kind::label;
    const bool is_in_scope = !entity.scope.valid() || entity.scope.covers({0, at, at});
    if (is_declared && is_in_scope && entity.kind != Entity::Kind::field) visible.push_back(&entity);
  }
  std::ranges::stable_sort(visible, std::greater{},
                           [](const Entity* entity) { return entity->scope.valid() ? entity->span.begin + 1 : 0; });
  return visible;
}

const db::Overload* resolved_overload(const Symbol& symbol, const Syntax& call) {
  if (!call.is_call(symbol.name) || call.type().empty()) return nullptr;
  const Strings declared = call.parameter_types();
  return db::nearest_overload(symbol.overloads, declared.empty() ? call.argument_types() : declared);
}

}  // namespace clptx::lang::opencl
