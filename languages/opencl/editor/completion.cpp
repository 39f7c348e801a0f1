
#include <set>

#include "languages/opencl/editor/cursor.h"
#include "languages/opencl/editor/features.h"
#include "languages/opencl/editor/typing.h"

namespace clptx::lang::opencl {
namespace {

using Kind = Completion::Kind;

constexpr std::string_view kKeywords =
    "break case continue default do else enum for goto if return signed sizeof struct switch union unsigned while "
    "__attribute__";

Kind completion_kind(const Entity& entity) {
  switch (entity.kind) {
    case Entity::Kind::alias:
    case Entity::Kind::record:
    case Entity::Kind::enumeration:
      return Kind::type;
    case Entity::Kind::field:
      return Kind::field;
    case Entity::Kind::enumerator:
    case Entity::Kind::macro:
      return entity.is_callable() ? Kind::function : Kind::constant;
    default:
      return entity.is_callable() ? Kind::function : Kind::variable;
  }
}

Completion offer(const Entity& entity) {
  return {.label = entity.name,
          .kind = completion_kind(entity),
          .detail = entity.declaration.substr(0, entity.declaration.find('\n')),
          .documentation = entity.comment};
}

void add_swizzles(const View& view, const numbers::ValueType& vector, const std::string& typed, Completions& result) {
  const bool has_letters = vector.width <= 4;
  const std::string digits = std::string("0123456789abcdef").substr(0, vector.width);
  Strings swizzles;
  if (has_letters) swizzles = split("x y z w xy xyz xyzw zw");
  if (has_letters && view.version() >= Version::cl30) append(swizzles, split("r g b a rgb rgba"));
  append(swizzles, split("lo hi even odd"));
  for (const char digit : digits) swizzles.push_back(std::string("s") + digit);
  // What has been typed may grow by one more element.
  const bool is_numeric = typed.starts_with('s');
  if (is_numeric || (has_letters && typed.find_first_of("xyzw") == 0)) {
    add_once(swizzles, typed);
    for (const char next : is_numeric ? digits : "xyzw") add_once(swizzles, typed + next);
  }
  for (const std::string& swizzle : swizzles) {
    const auto count = static_cast<int>(swizzle_elements(swizzle, vector.width).size());
    if (count > 0)
      result.items.push_back({.label = swizzle,
                              .kind = Kind::field,
                              .detail = numbers::ValueType{.element = vector.element, .width = count}.name()});
  }
  result.is_partial = true;
}

/// Offers the members that the file uses on a type from the host, and swizzles unless those show it to be a struct.
void add_assumed_members(const View& view, const Assumption& type, const std::string& typed, Completions& result) {
  const bool has_fields = std::ranges::any_of(type.members, [](const std::string& member) {
    return swizzle_elements(member, 4).empty() && swizzle_elements(member, numbers::kVectorWidths.back()).empty();
  });
  const auto shown = numbers::parse_value_type(
      type.supplier && type.supplier->definition.starts_with('=') ? type.supplier->definition.substr(1) : "");
  if (!has_fields)
    add_swizzles(view, shown && shown->width > 1 ? *shown : numbers::ValueType{.width = 4}, typed, result);
  for (const std::string& member : type.members) {
    if (std::ranges::count(result.items, member, &Completion::label) == 0)
      result.items.push_back({.label = member, .kind = Kind::field});
  }
  for (Completion& item : result.items) item.detail = "of the assumed " + type.name;
}

/// What the code around a name says about the call that is being written.
struct Fit {
  std::string argument;
  std::string result;

  Fit(const View& view, const Span& word) {
    const Buffer& buffer = view.buffer();
    if (const auto first = first_argument_after(buffer, word.end)) argument = guess_type(view, word.begin, *first);
    const std::string_view equals = token_before(buffer, word.begin);
    if (equals != "=") return;
    const std::string_view target = token_before(buffer, equals.data() - view.text().data());
    if (target.empty()) return;
    const std::size_t target_at = target.data() - view.text().data();
    const std::string_view declared = token_before(buffer, target_at);
    const std::size_t end = target_at + target.size();
    result = numbers::parse_value_type(declared) ? std::string(declared)
                                                 : guess_type(view, word.begin, operand_before(buffer, end));
  }

  /// Lower is better.
  [[nodiscard]] int misfit(const db::Database& database, const db::IndexEntry& brief) const {
    constexpr int kUnknown = 3;
    if ((argument.empty() && result.empty()) || brief.variant.empty()) return kUnknown;
    const Symbol symbol = database.symbol(std::string(brief.name)).value_or(Symbol{});
    int best = kUnknown;
    for (const db::Overload& overload : symbol.overloads) {
      const db::Signature& signature = overload.signature;
      const bool takes = !signature.parameters.empty() && signature.parameters.front().type == argument;
      best = std::min(best, (takes ? 0 : 2) + (signature.result == result ? 0 : 1));
    }
    return best;
  }
};

bool is_offered(const db::IndexEntry& brief, const View& view) {
  using Is = Symbol::Kind;
  const bool is_suffix = brief.name.starts_with('_') && !brief.name.starts_with("__");
  const bool stands_alone =
      brief.kind != Is::attribute && brief.kind != Is::pragma && brief.kind != Is::option && !is_suffix;
  return stands_alone && brief.is_opencl_c && (!view.chosen_version() || brief.versions.has(view.version()));
}

Completion offer_assumed(const Assumption& assumed) {
  const Kind kind = assumed.has_arguments ? Kind::function : Kind::constant;
  return {.label = assumed.name,
          .kind = assumed.role == compiler::UnknownName::Role::type ? Kind::type : kind,
          .detail = "assumed to come from the host"};
}

void add_names(const View& view, const Span& word, Completions& result) {
  const std::string_view typed = view.text(result.replaces);
  // Ranks: how it matches, whose it is, how it fits, and then the order of the source or the alphabet.
  std::vector<std::pair<std::tuple<bool, int, int>, Completion>> ranked;
  std::set<std::string_view> seen;
  const auto wanted = [&](std::string_view name) { return matches_loosely(typed, name) && seen.insert(name).second; };
  for (const Entity* entity : view.visible_at(word.begin)) {
    if (wanted(entity->name))
      ranked.push_back({{!entity->name.starts_with(typed), entity->scope.valid() ? 0 : 1, 0}, offer(*entity)});
  }
  for (const Assumption& assumed :
       view.program() != nullptr ? std::span(view.program()->assumptions) : std::span<const Assumption>()) {
    using Role = compiler::UnknownName::Role;
    // What is being typed is unknown too, until it is whole.
    if (assumed.role == Role::header || assumed.role == Role::member ||
        view.to_present(assumed.span).touches(word.begin) || !wanted(assumed.name))
      continue;
    ranked.push_back({{!assumed.name.starts_with(typed), 1, 0}, offer_assumed(assumed)});
  }
  const Fit fit(view, word);
  for (const db::IndexEntry& brief : view.database().index()) {
    if (!is_offered(brief, view) || !wanted(brief.name)) continue;
    const bool is_prefix = brief.name.starts_with(typed);
    const int misfit = is_prefix && !typed.empty() ? fit.misfit(view.database(), brief) : 0;
    ranked.push_back({{!is_prefix, brief.versions.has(view.version()) ? 2 : 3, misfit}, offer_builtin(brief)});
  }
  for (const std::string& keyword : split(kKeywords)) {
    if (matches_loosely(typed, keyword) && !seen.contains(keyword))
      ranked.push_back({{!keyword.starts_with(typed), 2, 0}, {.label = keyword}});
  }
  std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
  for (auto& [rank, item] : ranked) result.items.push_back(std::move(item));
}

}  // namespace

Completions complete(const View& view, std::size_t offset) {
  const Span word = view.word_at(offset);
  Completions result{.replaces = {.file = 0, .begin = word.begin, .end = static_cast<std::uint32_t>(offset)}};
  const std::string typed(view.text(result.replaces));
  if (complete_directive(view, offset, result)) return result;
  if (is_in_comment_or_string(view.buffer(), offset) || (!typed.empty() && is_digit(typed.front()))) return result;

  if (const auto receiver = receiver_before(view.buffer(), word.begin)) {
    const std::string type = guess_type(view, word.begin, *receiver);
    if (const auto vector = numbers::parse_value_type(type)) add_swizzles(view, *vector, typed, result);
    if (const Assumption* assumed = view.assumption(numbers::base_type(type)))
      add_assumed_members(view, *assumed, typed, result);
    for (const Entity* field : fields_of(view.unit(), type)) result.items.push_back(offer(*field));
  } else if (const auto call = open_call_at(view.buffer(), word.begin); call && call->name == "__attribute__") {
    result.items = offer_builtins(view.database(), Symbol::Kind::attribute);
  } else {
    add_names(view, word, result);
  }
  std::erase_if(result.items, [&](const Completion& item) { return !matches_loosely(typed, item.label); });
  return result;
}

}  // namespace clptx::lang::opencl
