#include "docgen/article/ptx_article.h"

#include <fmt/core.h>

#include <limits>
#include <set>

#include "docgen/article/accumulation_article.h"
#include "docgen/article/fact_tables.h"
#include "docgen/article/fragment_article.h"
#include "model/database/modifier_page.h"
#include "model/database/ptx_guide.h"
#include "model/forms/listing.h"
#include "model/forms/match.h"

namespace clptx::article {
namespace {

Block labelled(const std::string& label, Text text) {
  Block line = paragraph({{.text = label + ":", .style = Run::strong}, {.text = " "}});
  append(line.text, std::move(text));
  return line;
}

Block needs_line(const auto& subject) { return labelled("Needs", {{.text = forms::needs_text(subject)}}); }

/// Where only the operands tell forms apart, those that need more than the first have a line of their own.
Blocks needs_lines(const std::vector<forms::Reading>& readings) {
  Blocks lines{needs_line(readings.front())};
  std::vector<forms::Requirement> shown{readings.front().requirement};
  for (const forms::Reading& reading : readings) {
    if (contains(shown, reading.requirement)) continue;
    shown.push_back(reading.requirement);
    std::string operands = forms::spelled(reading.parameters);
    if (operands == forms::spelled(readings.front().parameters))
      operands = fmt::format("{} ({})", operands, forms::type_text(reading.parameters.back()));
    lines.push_back(labelled("With " + operands, {{.text = forms::needs_text(reading)}}));
  }
  return lines;
}

/// The mnemonic with its modifiers in the manual's order, which is how pages name it.
std::string in_manual_order(const forms::Reading& reading) {
  std::vector<forms::Modifier> rest = reading.modifiers;
  std::string mnemonic(reading.form->opcode);
  for (const forms::Slot& slot : reading.form->slots) {
    const auto next =
        std::ranges::find_if(rest, [&](const forms::Modifier& one) { return contains(slot.words, one.word); });
    if (next == rest.end()) continue;
    mnemonic += "." + next->word;
    rest.erase(next);
  }
  for (const forms::Modifier& modifier : rest) mnemonic += "." + modifier.word;
  return mnemonic;
}

Blocks modifier_list(const db::Guide& guide, std::string_view mnemonic, std::size_t focus) {
  constexpr std::size_t kMostModifiers = 32;
  const Strings roles = guide.type_roles(mnemonic);
  std::size_t types = 0;
  Block list{.kind = Block::Kind::terms};
  std::size_t seen = 0;
  for (std::size_t dot = mnemonic.find('.'); dot < mnemonic.size() && ++seen <= kMostModifiers;) {
    const std::size_t end = std::min(mnemonic.find('.', dot + 1), mnemonic.size());
    const std::string modifier(trim(mnemonic.substr(dot, end - dot)));
    const bool is_type = forms::form_tables().type(modifier.substr(1)) != nullptr;
    const std::string role = is_type && types < roles.size() ? roles[types++] : "";
    if (const db::GlossaryEntry* entry = guide.modifier(modifier, mnemonic)) {
      Text term{code_run(modifier, db::modifier_page_id(modifier.substr(1)))};
      if (focus >= dot && focus < end) term.front().style |= Run::strong;
      if (!role.empty()) term.push_back({.text = " (" + role + ")"});
      list.children.push_back(item(entry->meaning, term));
    }
    dot = end;
  }
  return list.children.empty() ? Blocks{} : Blocks{list};
}

Blocks operand_list(const db::Guide& guide, std::string_view mnemonic, const std::vector<forms::Reading>& readings) {
  std::vector<forms::Parameter> parameters;
  for (const forms::Reading& reading : readings) {
    std::ptrdiff_t place = 0;
    for (const forms::Parameter& parameter : forms::flattened(reading.parameters)) {
      auto same = std::ranges::find(parameters, parameter.name, &forms::Parameter::name);
      if (same == parameters.end()) same = parameters.insert(parameters.begin() + place, parameter);
      place = same + 1 - parameters.begin();
    }
  }
  Block list{.kind = Block::Kind::terms};
  for (const forms::Parameter& parameter : parameters) {
    Text term{code_run(forms::spelled(parameter))};
    if (const std::string type = forms::type_text(parameter); !type.empty())
      term.push_back({.text = " (" + type + ")"});
    const Text meaning = guide.operand(parameter.name, mnemonic);
    if (!meaning.empty()) list.children.push_back(item(meaning, term));
  }
  return list.children.empty() ? Blocks{} : Blocks{list};
}

Text name_links(const Strings& names) {
  Text line;
  for (const std::string& name : names) {
    if (!line.empty()) line.push_back({.text = ", "});
    line.push_back(code_run(std::string(db::unqualified(name)), name));
  }
  line.push_back({.text = "."});
  return line;
}

/// Builtins that differ from an instruction in the same way.
struct NearEquivalent {
  Text difference;
  Strings names;
};

/// The builtins of OpenCL C and of CUDA that are this instruction. `caveat` ends each label.
Blocks equivalents_named(const Database& database, const std::string& mnemonic, const std::string& caveat) {
  constexpr std::size_t kMostGroups = 2;
  constexpr std::size_t kMostNames = 3;
  std::vector<NearEquivalent> groups;
  Strings cuda = database.equivalents_of(mnemonic, db::Dialect::cuda);
  // An intrinsic with a remark does more than the instruction.
  std::erase_if(cuda, [&](const std::string& name) {
    return std::ranges::none_of(database.symbol(name).value_or(Symbol{}).facts,
                                [&](const Fact& one) { return one.get("ptx") == mnemonic && one.remark.empty(); });
  });
  for (const std::string& name : database.equivalents_of(mnemonic)) {
    const Symbol symbol = database.symbol(name).value_or(Symbol{});
    const NamePart* width = symbol.part(NamePart::kWidth);
    const auto fact = std::ranges::find_if(
        symbol.facts, [&](const Fact& one) { return contains(split(one.get("ptx"), " ,"), mnemonic); });
    if (fact == symbol.facts.end() || (width != nullptr && !width->text.empty() && !groups.empty())) continue;
    auto same = std::ranges::find(groups, fact->remark, &NearEquivalent::difference);
    if (same == groups.end() && groups.size() == kMostGroups) break;
    if (same == groups.end()) same = groups.insert(same, {.difference = fact->remark});
    same->names.push_back(name);
    if (cuda.empty() && !fact->get("cuda").empty()) cuda.push_back(fact->get("cuda"));
    if (same->names.size() == kMostNames) break;
  }
  Blocks lines;
  for (const auto& [difference, names] : groups) {
    lines.push_back(labelled((difference.empty() ? "In OpenCL C" : "Near in OpenCL C") + caveat, name_links(names)));
    if (!difference.empty()) lines.back().text.push_back({.text = " "});
    append(lines.back().text, difference);
  }
  if (!cuda.empty()) {
    Text names = name_links(cuda);
    for (Run& run : names) {
      if (db::dialect_of(run.link) != db::Dialect::cuda) run.link.clear();
    }
    lines.push_back(labelled("In CUDA" + caveat, names));
  }
  return lines;
}

/// In those languages a compiler option asks for flushing, and the name stays the same.
Blocks equivalent_lines(const Database& database, const forms::Reading& reading) {
  const std::string mnemonic = in_manual_order(reading);
  Blocks lines = equivalents_named(database, mnemonic, "");
  if (!lines.empty() || !reading.has("ftz")) return lines;
  return equivalents_named(database, replace_all(mnemonic, ".ftz", ""), ", apart from .ftz");
}

/// Whether some forms of the opcode round and others do not, as with add and cvt.
bool has_mixed_rounding(std::string_view opcode) {
  const auto forms = forms::forms_of(opcode);
  const auto rounds = [](const forms::Form& form) {
    return std::ranges::count(form.slots, forms::kRoundingRole, &forms::Slot::role) > 0;
  };
  return std::ranges::any_of(forms, rounds) && !std::ranges::all_of(forms, rounds);
}

Blocks note_lines(const db::Guide& guide, std::string_view mnemonic) {
  Blocks lines;
  for (const db::GlossaryEntry* note : guide.notes(mnemonic)) lines.push_back(labelled(note->brief, note->meaning));
  return lines;
}

Blocks synopsis_of(std::string_view mnemonic) { return {code_block(join(form_signatures(mnemonic), "\n"), "ptx")}; }

Blocks first_paragraph(const Page& page) {
  const Section* description = page.section("description");
  return description == nullptr ? Blocks{} : Blocks{description->blocks.front()};
}

/// The parameters of a form that a mnemonic, which has a dot at its end, calls for.
std::vector<forms::Parameter> present_in(std::string_view mnemonic, const std::vector<forms::Parameter>& parameters) {
  const auto is_written = [&](std::string_view word) { return has_text(mnemonic, fmt::format(".{}.", word)); };
  std::vector<forms::Parameter> present;
  for (const forms::Parameter& parameter : parameters) {
    if (!parameter.only_with.empty() && std::ranges::none_of(parameter.only_with, is_written)) continue;
    present.emplace_back(parameter).only_with.clear();
    present.back().parts = present_in(mnemonic, parameter.parts);
  }
  return present;
}

/// The first meaning in the shared glossary that holds for any opcode.
std::optional<db::GlossaryEntry> shared_entry(const Database& database, std::string_view name) {
  const auto reference = database.find_page(std::string(db::kSharedGlossary));
  if (!reference || !name.starts_with('.')) return std::nullopt;
  const std::vector<db::GlossaryEntry> glossary = database.page(*reference).glossary;
  const auto found = std::ranges::find_if(
      glossary, [&](const db::GlossaryEntry& entry) { return entry.forms.empty() && db::explains(entry, name); });
  return found == glossary.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

Strings form_signatures(std::string_view mnemonic) {
  Strings signatures;
  for (const forms::Reading& reading : forms::readings_of(mnemonic))
    add_once(signatures, forms::with_operands(mnemonic, reading.parameters));
  return signatures;
}

Strings signatures_from(std::string_view prefix) {
  const std::string start = std::string(prefix) + ".";
  Strings signatures;
  std::set<std::string> seen;
  for (const forms::Form& form : forms::forms_of(prefix.substr(0, prefix.find('.')))) {
    for (const std::string& mnemonic : forms::mnemonics(form, {}, std::numeric_limits<std::size_t>::max())) {
      const std::string closed = mnemonic + ".";
      if (!closed.starts_with(start)) continue;
      std::string signature = forms::with_operands(mnemonic, present_in(closed, form.parameters));
      if (seen.insert(signature).second) signatures.push_back(std::move(signature));
    }
  }
  return signatures;
}

Blocks mnemonic_hover(const Database& database, std::string_view mnemonic, std::size_t focus) {
  const auto guide = db::Guide::find(database, mnemonic);
  if (!guide) return {};
  const std::vector<forms::Reading> readings = forms::readings_of(mnemonic);
  Blocks hover = readings.empty() ? Blocks{code_block(std::string(mnemonic), "ptx")} : synopsis_of(mnemonic);
  hover.push_back(paragraph(guide->symbol().summary + "."));
  append(hover, modifier_list(*guide, mnemonic, focus));
  if (!readings.empty()) {
    append(hover, note_lines(*guide, mnemonic));
    append(hover, fact_lines(guide->facts(mnemonic), ""));
    append(hover, needs_lines(readings));
    append(hover, equivalent_lines(database, readings.front()));
  }
  // The prose of such an opcode is about other forms too, and the notes say what holds for this one.
  if (readings.empty() || !has_mixed_rounding(readings.front().form->opcode))
    append(hover, first_paragraph(guide->page()));
  append(hover, accumulation_lines(mnemonic));
  append(hover, fragment_grids(mnemonic));
  return hover;
}

std::optional<Article> form_article(const Database& database, std::string_view mnemonic) {
  const auto guide = db::Guide::find(database, mnemonic);
  const std::vector<forms::Reading> readings = forms::readings_of(mnemonic);
  if (!guide || readings.empty()) return std::nullopt;
  Blocks form = modifier_list(*guide, mnemonic, std::string_view::npos);
  append(form, note_lines(*guide, mnemonic));
  append(form, needs_lines(readings));
  append(form, equivalent_lines(database, readings.front()));

  Article article{
      .title = std::string(mnemonic), .summary = guide->symbol().summary, .category = guide->page().category};
  article.sections = {{.id = "synopsis", .title = "Synopsis", .blocks = synopsis_of(mnemonic)},
                      {.id = "variant", .title = "This form", .blocks = form},
                      {.id = "operands", .title = "Operands", .blocks = operand_list(*guide, mnemonic, readings)},
                      form_accumulation(mnemonic),
                      form_fragments(mnemonic)};
  append(article.sections, fact_sections(guide->facts(mnemonic), {}));
  for (const Section& section : guide->page().sections) {
    if (!contains(Strings{"synopsis", "forms", "operands", "modifiers", "equivalent"}, section.id))
      article.sections.push_back(section);
  }
  std::erase_if(article.sections, [](const Section& section) { return section.blocks.empty(); });
  return article;
}

std::string symbol_name(std::string_view name) {
  return db::qualified(db::Dialect::ptx, name.starts_with('%') ? name.substr(0, name.find('.')) : name);
}

Blocks ptx_name_hover(const Database& database, std::string_view name) {
  const auto symbol = database.symbol(symbol_name(name));
  if (!symbol || symbol->pages.empty()) {
    const auto entry = shared_entry(database, name);
    return entry ? Blocks{code_block(std::string(name), "ptx"), paragraph(entry->meaning)} : Blocks{};
  }
  const std::string_view bare = db::unqualified(symbol->name);
  const forms::SpecialRegister* special = forms::form_tables().special_register(bare);
  const std::string declaration =
      special == nullptr
          ? std::string(name)
          : fmt::format(".sreg {}.{} {}", special->vector && bare == name ? ".v4 " : "", special->type, name);
  Blocks hover{code_block(declaration, "ptx"), paragraph(symbol->summary + ".")};
  append(hover, first_paragraph(database.page(symbol->pages.front())));
  if (const auto requirement = db::requirement_of(bare); requirement && *requirement != forms::Requirement{})
    hover.push_back(needs_line(*requirement));
  return hover;
}

std::string name_summary(const Database& database, std::string_view name) {
  if (const auto symbol = database.symbol(symbol_name(name))) return symbol->summary;
  return shared_entry(database, name).value_or(db::GlossaryEntry{}).brief;
}

}  // namespace clptx::article
