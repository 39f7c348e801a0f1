#include "docgen/article/ptx_lookup.h"

#include <fmt/core.h>

#include "docgen/article/ptx_article.h"
#include "model/database/ptx_guide.h"
#include "model/forms/bitwise.h"
#include "model/forms/constants.h"
#include "model/forms/listing.h"
#include "model/forms/match.h"

namespace clptx::article {
namespace {

Strings prototypes_of(const Symbol& symbol) {
  Strings prototypes;
  for (const db::Overload& overload : symbol.overloads) prototypes.push_back(db::to_string(overload.signature));
  return prototypes;
}

/// An intrinsic is explained by the instruction that it stands for.
void add_instructions(const Database& database, const Symbol& intrinsic, Article& article) {
  Section section{.id = "instruction", .title = "In PTX"};
  for (const Fact& fact : intrinsic.facts) {
    const auto form = fact.remark.empty() ? form_article(database, fact.get("ptx")) : std::nullopt;
    for (const Section& part : form ? form->sections : std::vector<Section>{}) {
      if (part.id == "synopsis" || part.id == "variant") append(section.blocks, part.blocks);
    }
  }
  std::erase_if(section.blocks,
                [&](const Block& block) { return std::ranges::count(block.text, intrinsic.name, &Run::link) > 0; });
  const auto equivalents = std::ranges::find(article.sections, "equivalent", &Section::id);
  if (!section.blocks.empty() && equivalents != article.sections.end()) *equivalents = std::move(section);
}

std::optional<Documentation> by_name(const Database& database, const std::string& name) {
  Documentation found{.dialect = db::dialect_of(name)};
  if (const auto symbol = database.symbol(name)) {
    found.article = symbol_article(database, *symbol);
    found.signatures = prototypes_of(*symbol);
    found.facts = symbol->facts;
    if (found.dialect == db::Dialect::cuda) add_instructions(database, *symbol, found.article);
    return found;
  }
  const auto reference = database.find_page(name);
  if (!reference) return std::nullopt;
  const Page page = database.page(*reference);
  found.article = page_article(database, page);
  for (const std::string& member : page.names)
    append(found.signatures, prototypes_of(database.symbol(member).value_or(Symbol{})));
  found.facts = page.facts;
  return found;
}

/// Whether the name is an opcode, or the start of a mnemonic that has not come to its types yet.
bool starts_a_family(std::string_view name) {
  const Strings words = split(name, ".");
  if (words.empty() || name.starts_with('.') || name.ends_with('.') || forms::forms_of(words.front()).empty())
    return false;
  const auto is_type = [](const std::string& word) { return forms::form_tables().type(word) != nullptr; };
  return words.size() == 1 || (std::ranges::none_of(words, is_type) && !forms::next_modifiers(name).empty());
}

/// Lists what a modifier means, and where.
std::optional<Documentation> by_modifier(const Database& database, std::string_view name) {
  Block list{.kind = Block::Kind::terms};
  std::ptrdiff_t shared = 0;
  std::string summary = name_summary(database, name);
  for (const db::PageRef& reference : database.pages()) {
    if (db::dialect_of(reference.id) != db::Dialect::ptx) continue;
    const Page page = database.page(reference);
    for (const db::GlossaryEntry& entry : page.glossary) {
      if (entry.kind == db::GlossaryEntry::Kind::roles || !contains(entry.subjects, name)) continue;
      const std::string forms = join(
          split((page.id == db::kSharedGlossary ? "" : "in " + page.title) + " " + db::describe_forms(entry.forms)),
          " ");
      const auto place = page.id == db::kSharedGlossary ? list.children.begin() + shared++ : list.children.end();
      list.children.insert(place, item(entry.meaning, {{.text = forms.empty() ? "in general" : forms}}));
      if (summary.empty()) summary = entry.brief;
    }
  }
  if (list.children.empty()) return std::nullopt;
  return Documentation{.article = {.title = std::string(name),
                                   .summary = summary,
                                   .category = "PTX modifiers",
                                   .sections = {{.id = "description", .title = "Description", .blocks = {list}}}}};
}

std::optional<Documentation> in_ptx(const Database& database, std::string_view name, bool with_signatures) {
  const bool has_modifiers = name.find('.', 1) != std::string_view::npos;
  if (auto article = has_modifiers ? form_article(database, name) : std::nullopt) {
    const auto guide = db::Guide::find(database, name);
    return Documentation{.article = std::move(*article),
                         .signatures = form_signatures(name),
                         .facts = guide ? guide->facts(name) : std::vector<Fact>{}};
  }
  if (starts_a_family(name)) {
    auto found = by_name(database, symbol_name(name.substr(0, name.find('.'))));
    if (found && with_signatures) found->signatures = signatures_from(name);
    return found;
  }
  auto found = by_name(database, symbol_name(name));
  return found || !name.starts_with('.') ? found : by_modifier(database, name);
}

/// The operands that the text may give a constant for, each with its text: all that have an encoding if it is one
/// constant, or those in their places if it is a list.
std::vector<std::pair<std::string_view, std::string>> constant_operands(std::string_view mnemonic,
                                                                        std::string_view text) {
  std::vector<std::pair<std::string_view, std::string>> found;
  const Strings written = split(text, ",;");
  if (written.size() == 1) {
    for (const std::string_view name : forms::encoded_operands(mnemonic)) found.emplace_back(name, written[0]);
  }
  for (const forms::Reading& reading : forms::readings_of(mnemonic)) {
    for (std::size_t i = 0; i < written.size() && written.size() == reading.parameters.size(); ++i)
      found.emplace_back(reading.parameters[i].name, written[i]);
  }
  return found;
}

}  // namespace

std::optional<ConstantArticle> look_up_constant(std::string_view text) {
  text = db::unqualified(trim(text));
  const std::string_view mnemonic = text.substr(0, text.find_first_of(" \t"));
  std::optional<ConstantArticle> found;
  for (const auto& [name, written] : constant_operands(mnemonic, text.substr(mnemonic.size()))) {
    std::optional<std::uint64_t> value = forms::bitwise_value(written);
    if (forms::is_truth_table(mnemonic, name)) value = forms::truth_table_of(written);
    const auto decoded = value ? forms::decode_constant(mnemonic, name, *value) : std::nullopt;
    if (!value || !decoded || (found && decoded->is_malformed)) continue;
    const std::string line = fmt::format("0x{:02X} = {}", *value, decoded->brief);
    found = {
        .article = {.title = std::string(mnemonic),
                    .summary = fmt::format("Operand {}", name),
                    .category = "PTX constants",
                    .sections = {{.id = "description", .title = "Description", .blocks = {code_block(line, "ptx")}}}},
        .value = *value,
        .meaning = decoded->brief};
    Blocks& blocks = found->article.sections[0].blocks;
    if (!has_text(decoded->explanation, decoded->brief)) blocks.push_back(paragraph(decoded->explanation));
    if (decoded->is_malformed) {
      blocks.push_back(
          paragraph("This is no usual value for that operand. Some operands are decoded only if the "
                    "mnemonic has the modifiers that they depend on, such as a .kind."));
    }
  }
  return found;
}

std::string why_no_constant(std::string_view text) {
  text = db::unqualified(trim(text));
  const std::string_view mnemonic = text.substr(0, text.find_first_of(" \t"));
  const std::string_view written = trim(text.substr(mnemonic.size()));
  const forms::Words operands = forms::encoded_operands(mnemonic);
  if (operands.empty() || written.find_first_of("~&^|+?(0123456789") == std::string_view::npos) return "";
  return fmt::format("'{}' is no constant for {}: give {}, joined by ~, &, ^, | and <<", written, mnemonic,
                     forms::is_truth_table(mnemonic, operands[0]) ? "a, b, c or numbers up to 255" : "numbers");
}

std::optional<Documentation> look_up(const Database& database, std::string_view name, bool with_signatures) {
  const db::Dialect dialect = db::dialect_of(name);
  auto found = dialect == db::Dialect::cuda ? std::nullopt : in_ptx(database, db::unqualified(name), with_signatures);
  return found || dialect == db::Dialect::ptx
             ? found
             : by_name(database, db::qualified(db::Dialect::cuda, db::unqualified(name)));
}

std::string why_illegal(std::string_view name) {
  const std::string_view mnemonic = db::unqualified(name);
  if (db::dialect_of(name) == db::Dialect::cuda || forms::forms_of(mnemonic.substr(0, mnemonic.find('.'))).empty())
    return "";
  const auto fault = forms::match(mnemonic).fault;
  if (!fault) return "";
  constexpr std::size_t kMostRepairs = 4;
  Strings repairs;
  for (const forms::Repair& repair : fault->repairs) repairs.push_back(repair.mnemonic);
  repairs.resize(std::min(repairs.size(), kMostRepairs));
  return fmt::format("'{}' is no PTX instruction: {}{}{}", mnemonic, fault->message,
                     fault->message.ends_with('?') ? "" : ".",
                     repairs.empty() ? "" : fmt::format(" Did you mean {}?", join_prose(repairs, "or")));
}

}  // namespace clptx::article
