#include "docgen/article/ptx_lookup.h"

#include <fmt/core.h>

#include "docgen/article/ptx_article.h"
#include "model/database/modifier_page.h"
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
  // The intrinsic's own equivalents are nearer to it than the instruction's.
  const bool is_cited =
      std::ranges::any_of(intrinsic.facts, [](const Fact& fact) { return !fact.get("opencl").empty(); });
  std::erase_if(section.blocks, [&](const Block& block) {
    const bool names_builtins = std::ranges::any_of(block.text, [](const Run& run) {
      return !run.link.empty() && db::dialect_of(run.link) == db::Dialect::opencl;
    });
    return std::ranges::count(block.text, intrinsic.name, &Run::link) > 0 || (is_cited && names_builtins);
  });
  const auto equivalents = std::ranges::find(article.sections, "equivalent", &Section::id);
  if (section.blocks.empty() || equivalents == article.sections.end()) return;
  article.sections.insert(is_cited ? equivalents : article.sections.erase(equivalents), std::move(section));
}

std::optional<Documentation> by_name(const Database& database, const std::string& name, bool unabridged) {
  Documentation found{.dialect = db::dialect_of(name)};
  if (const auto symbol = database.symbol(name)) {
    found.article = symbol_article(database, *symbol, {.unabridged = unabridged});
    found.signatures = prototypes_of(*symbol);
    found.facts = symbol->facts;
    if (found.dialect == db::Dialect::cuda) add_instructions(database, *symbol, found.article);
    return found;
  }
  const auto reference = database.find_page(name);
  if (!reference) return std::nullopt;
  const Page page = database.page(*reference);
  found.article = page_article(database, page, {.unabridged = unabridged});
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

/// A word such as .global is both a directive and a modifier, and has the sections of both.
std::optional<Documentation> by_dotted_name(const Database& database, std::string_view name, bool concrete) {
  auto directive = by_name(database, symbol_name(name), concrete);
  auto modifier = by_name(database, db::modifier_page_id(name.substr(1)), concrete);
  if (modifier) modifier->article.title = name;
  if (directive && modifier) {
    std::vector<Section>& sections = directive->article.sections;
    Section uses{.id = "instructions", .title = "As a modifier"};
    for (const Section& section : modifier->article.sections) {
      if (section.id != "seealso") append(uses.blocks, section.blocks);
    }
    sections.insert(std::ranges::find(sections, "seealso", &Section::id), std::move(uses));
  }
  if (directive || modifier) return directive ? directive : modifier;
  // No instruction takes such a word as .tex.
  const Blocks meaning = ptx_name_hover(database, name);
  if (meaning.empty()) return std::nullopt;
  return Documentation{
      .article = {.title = std::string(name),
                  .summary = name_summary(database, name),
                  .category = "PTX modifiers",
                  .sections = {{.id = "description", .title = "Description", .blocks = {meaning.back()}}}}};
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
    auto found = by_name(database, symbol_name(name.substr(0, name.find('.'))), with_signatures);
    if (found && with_signatures) found->signatures = signatures_from(name);
    return found;
  }
  return name.starts_with('.') ? by_dotted_name(database, name, with_signatures)
                               : by_name(database, symbol_name(name), with_signatures);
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
             : by_name(database, db::qualified(db::Dialect::cuda, db::unqualified(name)), with_signatures);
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
