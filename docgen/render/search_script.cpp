#include "docgen/render/search_script.h"

#include <fmt/core.h>

#include "docgen/article/search.h"
#include "model/forms/listing.h"
#include "support/json.h"

namespace clptx::render {
namespace {

std::string scores_object(const article::WordIndex::Scores& scores) {
  std::string pairs;
  for (const auto& [entry, score] : scores) pairs += std::to_string(entry) + ':' + std::to_string(score) + ',';
  return '{' + pairs + '}';
}

}  // namespace

std::string search_script(const db::Database& database, const SiteMap& map) {
  const article::SearchIndex index(database, map.catalog());
  std::string entries;
  for (const article::SearchEntry& entry : index.entries()) {
    entries +=
        dump_json({entry.name, map.find(entry.target)->url, printable(join(split(entry.summary), " ")),
                   entry.page == nullptr ? "" : map.category_of(*entry.page).title, entry.family, entry.aliases}) +
        ",\n";
  }
  std::string vocabulary;
  std::string scores;
  // The inflections of a word have the same scores.
  std::map<std::string, std::size_t> places;
  for (const std::string& word : index.vocabulary()) {
    const std::string both =
        fmt::format("[{},{}],\n", scores_object(index.heads().find(word)), scores_object(index.bodies().find(word)));
    const auto [place, is_new] = places.try_emplace(both, places.size());
    if (is_new) scores += both;
    vocabulary += fmt::format(R"(["{}",{}],)", word, place->second);
  }
  return fmt::format(
      "window.clptxIndex = {{\nentries: [\n{}],\ncommon: {},\nopcodes: {},\nvocabulary: [{}],\nscores: [\n{}]}};\n",
      entries, dump_json(article::common_words()), dump_json(forms::opcodes()), vocabulary, scores);
}

}  // namespace clptx::render
