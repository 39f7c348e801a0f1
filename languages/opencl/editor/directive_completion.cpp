
#include <map>

#include "languages/opencl/editor/cursor.h"
#include "languages/opencl/editor/features.h"

namespace clptx::lang::opencl {
namespace {

using Kind = Completion::Kind;

std::vector<Completion> offer_words(const db::Database& database, std::string_view words) {
  std::vector<Completion> items;
  for (const std::string& word : split(words)) {
    const auto symbol = database.symbol(word);
    const bool is_pragma = symbol && symbol->kind == Symbol::Kind::pragma;
    items.push_back({.label = word, .detail = is_pragma ? symbol->summary : "", .is_builtin = is_pragma});
  }
  return items;
}

std::vector<Completion> offer_in_pragma(const db::Database& database, const Strings& words) {
  static const std::map<std::string, std::string_view> next{{"pragma", "OPENCL unroll nounroll once"},
                                                            {"pragma OPENCL", "EXTENSION FP_CONTRACT"},
                                                            {"pragma OPENCL FP_CONTRACT", "ON OFF DEFAULT"}};
  const std::string before = join(words, " ");
  if (next.contains(before)) return offer_words(database, next.at(before));
  if (before.starts_with("pragma OPENCL EXTENSION ") && before.ends_with(':'))
    return offer_words(database, "enable disable");
  if (before != "pragma OPENCL EXTENSION") return {};
  std::vector<Completion> items = offer_builtins(database, Symbol::Kind::extension);
  std::erase_if(items, [](const Completion& item) { return !item.label.starts_with("cl_"); });
  items.push_back({.label = "all"});
  return items;
}

void offer_files(const View& view, std::string_view typed_path, std::size_t offset, Completions& result) {
  const std::size_t name_at = typed_path.rfind('/') + 1;
  result.replaces.begin = offset - (typed_path.size() - name_at);
  std::error_code error;
  const fs::path folder = fs::path(view.path()).parent_path() / typed_path.substr(0, name_at);
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::end(entry); entry.increment(error)) {
    std::error_code dangling;
    const bool is_folder = entry->is_directory(dangling);
    const std::string name = entry->path().filename();
    if (name.starts_with('.') || entry->path() == view.path() ||
        (!is_folder && !has_extension(name, source_extensions())))
      continue;
    result.items.push_back({.label = name, .kind = is_folder ? Kind::folder : Kind::file});
  }
  std::ranges::sort(result.items, {}, &Completion::label);
}

}  // namespace

Completion offer_builtin(const db::IndexEntry& brief) {
  constexpr std::array kKinds{Kind::function, Kind::type,    Kind::constant,  Kind::constant, Kind::keyword,
                              Kind::keyword,  Kind::keyword, Kind::extension, Kind::keyword};
  static_assert(kKinds.size() == Symbol::kKindNames.size());
  return {
      .label = std::string(brief.name),
      .kind = kKinds.at(static_cast<std::size_t>(brief.kind)),
      .detail = std::string(brief.variant.empty() ? brief.summary : brief.variant),
      .documentation = std::string(brief.summary) + (brief.variant.empty() ? "" : ": ") + std::string(brief.variant),
      .is_builtin = true};
}

std::vector<Completion> offer_builtins(const db::Database& database, Symbol::Kind kind) {
  std::vector<Completion> items;
  for (const db::IndexEntry& brief : database.index()) {
    if (brief.kind == kind) items.push_back(offer_builtin(brief));
  }
  return items;
}

bool complete_directive(const View& view, std::size_t offset, Completions& result) {
  const auto line = directive_before(view.buffer(), offset);
  if (!line || kind_of(view.buffer().inert_at(offset - 1)) == "comment") return false;
  const Strings words = split(line->substr(0, line->size() - view.text(result.replaces).size()));
  if (words.empty()) {
    result.items =
        offer_words(view.database(), "define elif else endif error if ifdef ifndef include line pragma undef");
  } else if (words.front() == "pragma") {
    result.items = offer_in_pragma(view.database(), words);
  } else if (!words.front().starts_with("include")) {
    return false;
  } else if (std::ranges::count(*line, '"') == 1) {
    offer_files(view, line->substr(line->find('"') + 1), offset, result);
  }
  std::erase_if(result.items,
                [&](const Completion& item) { return !matches_loosely(view.text(result.replaces), item.label); });
  return true;
}

}  // namespace clptx::lang::opencl
