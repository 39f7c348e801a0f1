#include "docgen/import/form_wording.h"

#include <cctype>

#include "model/database/modifier_page.h"
#include "model/forms/digest.h"

namespace clptx::importer {

std::string capitalised(std::string_view text) {
  std::string result(text);
  if (!result.empty()) result.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(result.front())));
  return result;
}

Text word_links(const forms::Words& words, std::string_view separator) {
  Text text;
  for (const std::string& word : forms::dotted_briefly(words)) {
    if (!text.empty()) text.push_back({.text = std::string(separator)});
    text.push_back(word.starts_with('.') ? code_run(word, db::modifier_page_id(word.substr(1))) : Run{.text = word});
  }
  return text;
}

std::string brief_needs(const forms::Requirement& requirement) {
  const forms::Requirement noted = forms::of_note(requirement);
  Strings targets;
  for (const forms::Target& target : noted.targets) targets.push_back(target.text());
  Strings needs;
  if (!targets.empty()) needs.push_back(join_prose(targets, "or"));
  if (noted.version != forms::IsaVersion{}) needs.push_back("ISA " + noted.version.text());
  return needs.empty() ? "any target" : join(needs, ", ");
}

void add_before_back_matter(db::Page& page, Section section) {
  const auto back_matter = std::ranges::find_if(
      page.sections, [](const Section& one) { return one.id == "example" || one.id == "seealso"; });
  if (!section.blocks.empty()) page.sections.insert(back_matter, std::move(section));
}

}  // namespace clptx::importer
