// What the pages and the builder show of the form tables, against the matcher. The pages are read back from their text.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <random>
#include <regex>

#include "docgen/article/search.h"
#include "docgen/render/form_builder.h"
#include "model/database/ptx_guide.h"
#include "model/forms/diagram.h"
#include "model/forms/digest.h"
#include "model/forms/listing.h"
#include "model/forms/slot_assignment.h"
#include "server/project/settings.h"
#include "support/json.h"

namespace clptx::article {
namespace {

constexpr int kSamples = 12;
/// The words that a place may have, with their dots. An empty one stands for none.
using Places = std::vector<Strings>;

std::string text_of(const Block& block) { return plain_text(flatten({block})); }

Strings cut_at(const std::string& text, const std::string& separator) {
  return split(replace_all(text, separator, "\n"), "\n");
}

/// Reads "sm_80 or sm_90a, ISA 7.0".
forms::Requirement requirement_in(const std::string& text) {
  forms::Requirement requirement;
  for (const std::string& word : split(text, " ,")) {
    if (const auto target = forms::Target::parse(word)) requirement.targets.push_back(*target);
    if (const auto version = forms::IsaVersion::parse(word)) requirement.version = *version;
  }
  return requirement;
}

Strings words_in_cell(const std::string& cell) {
  Strings words = split(cell);
  std::erase_if(words, [](const std::string& word) { return !word.starts_with('.'); });
  if (cell == "–" || cell.ends_with("or none")) words.emplace_back();
  return words;
}

struct ShownRow {
  std::string opcode;
  Places places;
  forms::Requirement requirement;
  /// As ".v8 with .f32 needs sm_100".
  Strings rules;
  bool has_ellipsis = false;
};

ShownRow read_row(const std::string& pattern, std::vector<std::pair<std::string, std::string>> cells) {
  const auto take = [&](const std::string& title) -> std::optional<std::string> {
    const auto cell =
        std::ranges::find_if(cells, [&](const auto& one) { return lower_case(one.first) == lower_case(title); });
    if (cell == cells.end()) return std::nullopt;
    cell->first.clear();
    return cell->second;
  };
  ShownRow row{.opcode = std::string(word_at(pattern, 0)), .rules = split(take("needs").value_or(""), ";")};
  row.requirement = requirement_in(row.rules.at(0));
  std::erase_if(row.rules,
                [](const std::string& rule) { return !has_text(rule, "needs") && !has_text(rule, "rules out"); });
  auto must = take("must have");
  if (!must) must = take("with");
  const auto may = take("may have");
  static const std::regex piece(R"((\{?)(?:\.<([^>]+)>|\(?(\.[\w:]+(?:\|\.[\w:]+)*)\)?)\}?)");
  for (std::sregex_iterator found(pattern.begin(), pattern.end(), piece), end; found != end; ++found) {
    if ((*found)[2].matched) {
      const std::string cell = take((*found)[2]).value_or("");
      row.has_ellipsis = row.has_ellipsis || has_text(cell, "…");
      row.places.push_back(words_in_cell(cell));
      continue;
    }
    Strings words = split((*found)[3].str(), "|");
    const auto lists = [&](const std::optional<std::string>& cell) {
      return cell && contains(split(*cell, ","), join(words, " or "));
    };
    if ((*found)[1].length() > 0 && !lists(must)) {
      if ((may || must) && !lists(may)) words.clear();
      words.emplace_back();
    }
    row.places.push_back(words);
  }
  return row;
}

/// Adds the rows of one group, whose blocks begin with its patterns. Returns its rules.
Strings read_group(std::span<const Block> blocks, std::vector<ShownRow>& rows) {
  std::vector<std::vector<std::pair<std::string, std::string>>> table(1);
  Strings rules;
  for (const Block& block : blocks) {
    const bool has_rules = block.kind == Block::Kind::table && text_of(block).starts_with("With It also needs");
    if (block.kind == Block::Kind::table && !has_rules) table.resize(block.children.size() - 1);
    for (std::size_t i = 0; i < block.children.size(); ++i) {
      const Block& child = block.children[i];
      if (block.kind == Block::Kind::bullets) rules.push_back(text_of(child).substr(0, text_of(child).size() - 1));
      if (block.kind == Block::Kind::terms)
        std::ranges::for_each(
            table, [&](auto& cells) { cells.emplace_back(plain_text(child.text), text_of(child.children.at(0))); });
      if (child.kind != Block::Kind::row) continue;
      if (has_rules) rules.push_back(text_of(child.children.at(0)) + " needs " + text_of(child.children.at(1)));
      for (std::size_t j = 0; j < child.children.size() && !has_rules; ++j)
        table[i - 1].emplace_back(text_of(block.children[0].children[j]), text_of(child.children[j]));
    }
  }
  for (const std::string& pattern :
       split(blocks.front().kind == Block::Kind::code ? plain_text(blocks.front().text) : "", "\n")) {
    for (const auto& cells : table) append(rows.emplace_back(read_row(pattern, cells)).rules, rules);
  }
  return rules;
}

std::vector<ShownRow> rows_shown(const Blocks& blocks) {
  std::vector<ShownRow> rows;
  const auto opens = [](const Block& block) {
    return block.kind == Block::Kind::code || block.kind == Block::Kind::heading;
  };
  for (auto first = std::ranges::find_if(blocks, opens); first != blocks.end();) {
    const auto end = std::find_if(first + 1, blocks.end(), opens);
    const Strings rules = read_group({first, end}, rows);
    for (std::size_t i = 0; i < rows.size() && first->kind == Block::Kind::heading; ++i) append(rows[i].rules, rules);
    first = end;
  }
  return rows;
}

/// Whether the mnemonic has one of ".a, .b or any scope".
bool has_one_of(const std::string& alternatives, const forms::SplitMnemonic& written) {
  for (const std::string& choice : split(replace_all(alternatives, " or ", ","), ",")) {
    if (contains(Strings{"it", "use"}, lower_case(choice)) || contains(written.words, choice.substr(1))) return true;
    for (const forms::Form& form : forms::forms_of(written.opcode)) {
      for (const forms::Slot& slot : form.slots) {
        if (lower_case(choice) == lower_case(fmt::format("any {}", slot.role)) &&
            forms::applies({.all = {slot.words}}, written.words))
          return true;
      }
    }
  }
  return false;
}

/// What a reader concludes that the mnemonic needs. Nothing if a rule forbids it.
std::optional<forms::Requirement> as_read(const ShownRow& row, const std::string& mnemonic) {
  const forms::SplitMnemonic written(mnemonic);
  forms::Requirement needed = row.requirement;
  for (const std::string& rule : row.rules) {
    const Strings sides = cut_at(replace_all(rule, "rules out", "with"), " needs ");
    const Strings trigger = cut_at(sides[0], " without ");
    const auto holds = [&](const std::string& group) { return has_one_of(group, written); };
    if (has_text(rule, " on sm_") || !std::ranges::all_of(cut_at(trigger[0], " with "), holds) ||
        (trigger.size() > 1 && holds(trigger[1])))
      continue;
    const forms::Requirement more = requirement_in(sides.back());
    if (sides.size() == 1 || (more == forms::Requirement{} && !holds(sides[1]))) return std::nullopt;
    needed.add(more);
  }
  return needed;
}

bool is_same_need(const forms::Requirement& a, const forms::Requirement& b) {
  return forms::of_note(a).version == forms::of_note(b).version &&
         std::ranges::all_of(forms::form_tables().targets, [&](const auto& one) {
           return one.first < forms::kOldestTargetOfNote || a.allows(one.first) == b.allows(one.first);
         });
}

bool spells(std::span<const Strings> places, std::span<const std::string> words) {
  if (places.empty()) return words.empty();
  return (!words.empty() && contains(places[0], words[0]) && spells(places.subspan(1), words.subspan(1))) ||
         (contains(places[0], "") && spells(places.subspan(1), words));
}

forms::Choice random_choice(const forms::Form& form, std::mt19937& random) {
  forms::Choice choice;
  for (const forms::Slot& slot : form.slots)
    choice.push_back(slot.optional && random() % 2 == 0 ? "" : slot.words[random() % slot.words.size()]);
  return choice;
}

void expect_true_of_matcher(const ShownRow& row, const std::vector<ShownRow>& rows, std::mt19937& random) {
  for (int i = 0; i < kSamples; ++i) {
    std::string mnemonic = row.opcode;
    for (const Strings& words : row.places)
      mnemonic += contains(words, "") && random() % 2 == 0 ? "" : words.at(random() % words.size());
    const auto needed = as_read(row, mnemonic);
    const std::vector<forms::Reading> readings = forms::readings_of(mnemonic);
    const auto agrees = [&](const forms::Reading& reading) { return is_same_need(reading.requirement, *needed); };
    // With other operands, it may be legal after all.
    const auto allows_it = [&](const ShownRow& other) {
      return spells(other.places, forms::dotted(forms::SplitMnemonic(mnemonic).words)) && as_read(other, mnemonic);
    };
    ASSERT_TRUE(needed ? std::ranges::any_of(readings, agrees)
                       : readings.empty() || std::ranges::any_of(rows, allows_it))
        << mnemonic;
  }
}

void expect_shown(const forms::Form& form, const std::vector<ShownRow>& rows, std::mt19937& random) {
  for (int i = 0; i < kSamples; ++i) {
    const std::string mnemonic = forms::mnemonic_of(form, random_choice(form, random));
    const forms::SplitMnemonic written(mnemonic);
    const auto shows_it = [&](const ShownRow& row) {
      return row.opcode == form.opcode && (row.has_ellipsis || spells(row.places, forms::dotted(written.words)));
    };
    ASSERT_TRUE(!forms::is_legal(form, written) || std::ranges::any_of(rows, shows_it)) << mnemonic;
  }
}

Page page_of(std::string_view opcode) {
  const Database database = project::builtin_database();
  return database.page(database.symbol("ptx:" + std::string(opcode)).value_or(Symbol{}).pages.at(0));
}

TEST(FormPages, EachRowSaysWhatTheMatcherDoesAndNoFormIsLeftOut) {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed)
  for (const std::string_view opcode : forms::opcodes()) {
    const std::vector<ShownRow> rows = rows_shown(page_of(opcode).section("forms")->blocks);
    for (const ShownRow& row : rows) {
      if (row.opcode == opcode) expect_true_of_matcher(row, rows, random);
    }
    for (const forms::Form& form : forms::forms_of(opcode)) expect_shown(form, rows, random);
  }
}

TEST(FormPages, ATypicalFormIsLegalWhereItsPageSays) {
  for (const std::string_view opcode : forms::opcodes()) {
    const Page page = page_of(opcode);
    for (const Block& row : std::span(page.sections.front().blocks.at(0).children).subspan(1)) {
      const std::string mnemonic = split(text_of(row)).front();
      const forms::Requirement needed = requirement_in(text_of(row.children.at(2)));
      const forms::Target target = needed.targets.empty() ? forms::kOldestTargetOfNote : needed.targets.front();
      const forms::Match match =
          forms::match(mnemonic, {target, std::max(needed.version, forms::kOldestVersionOfNote)});
      EXPECT_FALSE(match.fault) << mnemonic;
      EXPECT_EQ(forms::of_note(match.readings.at(0).requirement).targets, needed.targets) << mnemonic;
    }
  }
}

TEST(FormPages, NoNotationOfTheTablesReachesAReader) {
  const Database database = project::builtin_database();
  for (const db::PageRef& reference : database.pages()) {
    if (db::dialect_of(reference.id) == db::Dialect::opencl) continue;
    for (const Section& section : page_article(database, database.page(reference), {.unabridged = true}).sections) {
      const std::string text = plain_text(flatten(section.blocks));
      for (const char* notation : {"to=", "from=", "TYPE2", ".*", "::*", "shared*", " !.", "|cvt", "not allowed here"})
        EXPECT_FALSE(has_text(text, notation)) << reference.id << " has " << notation;
      EXPECT_FALSE(section.id == "equivalent" && has_text(text, "{mode}")) << reference.id;
    }
  }
}

TEST(FormPages, EveryPageThatIsCitedAsAnEquivalentLinksBack) {
  const Database database = project::builtin_database();
  std::map<std::string, std::string> texts;
  int links = 0;
  for (const db::IndexEntry& listed : database.index()) {
    const Symbol symbol = database.symbol(std::string(listed.name)).value_or(Symbol{});
    for (const Fact& fact : symbol.facts) {
      for (const std::string& form : split(fact.get("ptx"), " ,")) {
        const std::string cited = form.substr(0, form.find('.'));
        const auto [text, is_new] = texts.try_emplace(cited);
        if (is_new) text->second = plain_text(flatten(page_of(cited).section("equivalent")->blocks));
        EXPECT_THAT(text->second, testing::HasSubstr(" " + form + " "));
        ++links;
      }
    }
  }
  EXPECT_GT(links, 1000);
}

int answer_of(const Json& data, int reference, const forms::Form& form, const forms::Choice& choice) {
  while (reference >= 0) {
    const auto slot = data["nodes"][reference][0].get<std::size_t>();
    const forms::Words& words = form.slots[slot].words;
    reference = data["nodes"][reference][1]
                    [choice[slot].empty() ? 0 : 1 + std::ranges::find(words, choice[slot]) - words.begin()];
  }
  return ~reference;
}

void expect_builder_agrees(const Json& data, const Json& diagrams, const db::Guide& guide, const forms::Form& form,
                           const forms::Choice& choice) {
  const std::string mnemonic = forms::mnemonic_of(form, choice);
  SCOPED_TRACE(mnemonic);
  const std::vector<forms::Reading> readings = forms::readings_of(mnemonic);
  const auto reading = std::ranges::find(readings, &form, &forms::Reading::form);
  const Json& needs = data["needs"][answer_of(data, diagrams["needs"], form, choice)];
  ASSERT_EQ(needs.is_null(), reading == readings.end());
  if (needs.is_null()) return;
  EXPECT_THAT(needs["text"].get<std::string>(), testing::StartsWith(forms::needs_text(*reading)));
  std::string targets;
  for (const auto& [target, since] : forms::form_tables().targets) {
    if (target >= forms::kOldestTargetOfNote)
      targets += forms::platform_fault(mnemonic, *reading, {target}) ? '0' : '1';
  }
  EXPECT_EQ(needs["targets"], targets);
  const Json& signature = data["signatures"][answer_of(data, diagrams["signature"], form, choice)];
  EXPECT_EQ(signature["text"], forms::spelled(reading->parameters));
  std::size_t place = 0;
  for (const forms::Parameter& parameter : forms::flattened(reading->parameters))
    EXPECT_EQ(signature["operands"][place++][2], forms::type_text(parameter));
  for (const forms::Modifier& modifier : reading->modifiers) {
    const Json& entries = data["glossary"]["." + modifier.word];
    const auto entry = std::ranges::find_if(entries, [&](const Json& one) {
      return answer_of(data, diagrams["selectors"][one["when"].get<int>()], form, choice) == 1;
    });
    ASSERT_NE(entry, entries.end()) << modifier.word;
    EXPECT_EQ((*entry)["brief"], guide.modifier("." + modifier.word, mnemonic)->brief);
  }
}

TEST(FormPages, TheBuildersDiagramsHoldTheMatchersAnswers) {
  const Database database = project::builtin_database();
  const render::HtmlWriter writer([](const std::string&) { return nullptr; }, "");
  const std::vector<db::GlossaryEntry> shared = database.page({.id = std::string(db::kSharedGlossary)}).glossary;
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed)
  for (const std::string_view opcode : forms::opcodes()) {
    const std::string script = render::builder_script(database, opcode, shared, writer);
    const Json data = Json::parse(script.substr(script.find('{'), script.rfind(')') - script.find('{')));
    const db::Guide guide({}, page_of(opcode), shared);
    std::size_t place = 0;
    for (const forms::Form& form : forms::forms_of(opcode)) {
      for (int i = 0; i < kSamples; ++i)
        expect_builder_agrees(data, data["forms"][place], guide, form, random_choice(form, random));
      ++place;
    }
  }
}

TEST(Search, TheRightPageIsAmongTheFirstThree) {
  const Database database = project::builtin_database();
  const Catalog catalog(database);
  const SearchIndex index(database, catalog);
  for (const std::string& line : split(read_file(CLPTX_SOURCE_DIR "/tests/fixtures/queries.txt"), "\n")) {
    if (line.starts_with('#')) continue;
    const Strings sides = cut_at(line, " => ");
    Strings names;
    for (const SearchEntry* hit : index.search(sides.at(0))) names.push_back(hit->name);
    names.resize(3);
    EXPECT_THAT(names, testing::Contains(testing::AnyOfArray(split(sides.at(1))))) << sides[0];
  }
  for (const char* nothing : {"", " ", ".", "(", "\"", "the", "qqqqzzzz", "\xff\xfe"})
    EXPECT_THAT(index.search(nothing), testing::IsEmpty()) << nothing;
  for (const std::string& line : split(read_file(CLPTX_SOURCE_DIR "/specs/keywords.txt"), "\n")) {
    for (const std::string& name : split(line.starts_with('#') ? "" : line.substr(0, line.find('='))))
      EXPECT_GT(std::ranges::count(index.entries(), name, &SearchEntry::name), 0) << name;
  }
}

}  // namespace
}  // namespace clptx::article
