#include "docgen/import/modifier_pages.h"

#include <set>

#include "docgen/import/form_wording.h"
#include "model/database/modifier_page.h"
#include "model/database/ptx_guide.h"
#include "model/forms/usage.h"
#include "support/error.h"

namespace clptx::importer {
namespace {

using db::GlossaryEntry;
using forms::Necessity;
using forms::Usage;
using Usages = std::vector<const Usage*>;
/// For each type of an instruction, the words that it may be. All combinations are meant.
using TypeLists = std::vector<forms::Words>;

constexpr std::string_view kRoundingPage = "ptx:rounding";
/// An instruction with more lists of rounding modes than this would crowd out the others.
constexpr std::size_t kMostModeLists = 6;

/// Joins lists of types that differ in one place, from the last place to the first.
std::vector<TypeLists> joined_types(const std::vector<forms::Words>& all) {
  std::vector<TypeLists> joined;
  std::size_t most = 0;
  for (const forms::Words& types : all) {
    TypeLists lists;
    for (const std::string_view type : types) lists.push_back({type});
    joined.push_back(std::move(lists));
    most = std::max(most, types.size());
  }
  while (most-- > 0) {
    std::map<TypeLists, std::size_t> places;
    for (TypeLists& lists : std::exchange(joined, {})) {
      const forms::Words words = most < lists.size() ? std::exchange(lists[most], {}) : forms::Words{};
      const auto [place, is_new] = places.try_emplace(lists, joined.size());
      if (is_new) joined.push_back(std::move(lists));
      for (const std::string_view word : words) add_once(joined[place->second][most], word);
    }
  }
  return joined;
}

Run instruction_link(const Usage& usage) {
  return code_run(usage.instruction, db::qualified(db::Dialect::ptx, usage.opcode));
}

void add_listed(Text& list, Run run) {
  if (contains(list, run)) return;
  if (!list.empty()) list.push_back({.text = ", "});
  list.push_back(std::move(run));
}

class ModifierPages {
 public:
  explicit ModifierPages(db::Library& library) : library_(library) {
    const std::vector<GlossaryEntry>& shared = library.pages.at(std::string(db::kSharedGlossary)).glossary;
    for (const auto& [opcode, forms] : forms::form_tables().forms) {
      const db::Symbol& symbol = library.symbols.at(db::qualified(db::Dialect::ptx, opcode));
      guides_.try_emplace(opcode, symbol, library.pages.at(symbol.pages.at(0).id), shared);
      append(usages_, forms::usages_in(opcode));
    }
    for (const Usage& usage : usages_) {
      by_page_[db::modifier_page_id(usage.word)].push_back(&usage);
      if (usage.role == forms::kTypeRole) all_types_[usage.instruction].insert(usage.types);
    }
  }

  void add_all() {
    for (const auto& [id, usages] : by_page_) library_.pages.emplace(id, page_on(id, usages));
    add_before_back_matter(library_.pages.at(std::string(db::kSharedGlossary)),
                           {.id = "modifiers", .title = "All modifiers and types", .blocks = {index()}});
    db::Page& rounding = library_.pages.at(std::string(kRoundingPage));
    rounding.sections.insert(
        rounding.sections.begin() + 1,
        {.id = "instructions", .title = "Which instructions take a rounding mode", .blocks = {rounding_table()}});
  }

 private:
  /// Instructions whose other cells are the same share a row.
  class InstructionTable {
   public:
    void add(const Usage& usage, const std::vector<Text>& types, const std::vector<Text>& rest) {
      for (const Text& cell : types) {
        std::vector<Text> row{{}, cell};
        append(row, rest);
        auto same = std::ranges::find_if(rows_, [&](const std::vector<Text>& other) {
          return std::equal(other.begin() + 1, other.end(), row.begin() + 1);
        });
        if (same == rows_.end()) same = rows_.insert(same, std::move(row));
        add_listed(same->front(), instruction_link(usage));
      }
    }
    [[nodiscard]] Block block(const Strings& header) const { return table(header, rows_); }

   private:
    std::vector<std::vector<Text>> rows_;
  };

  /// `usages` are of one instruction.
  [[nodiscard]] std::vector<Text> type_cells(const Usages& usages) const {
    std::vector<forms::Words> types;
    for (const Usage* usage : usages) add_once(types, usage->types);
    const std::vector<TypeLists> joined = joined_types(types);
    const auto all = all_types_.find(usages.front()->instruction);
    if (joined.size() > 1 && all != all_types_.end() && all->second.size() == types.size()) return {{{.text = "all"}}};
    std::vector<Text> cells;
    for (const TypeLists& lists : joined) {
      std::string sample = usages.front()->instruction;
      for (const forms::Words& words : lists) sample.append(".").append(words.front());
      const Strings roles = lists.size() > 1 ? guides_.at(usages.front()->opcode).type_roles(sample) : Strings{};
      Text& cell = cells.emplace_back(lists.empty() ? Text{{.text = "–"}} : Text{});
      if (lists.size() > 1 && std::ranges::all_of(lists, [](const forms::Words& words) { return words.size() == 1; })) {
        cell.push_back(code_run(sample.substr(usages.front()->instruction.size())));
        continue;
      }
      for (std::size_t i = 0; i < lists.size(); ++i) {
        if (i > 0) cell.push_back({.text = roles.empty() ? ", then " : "; "});
        if (!roles.empty()) cell.push_back({.text = roles[i] + ": "});
        append(cell, word_links(lists[i]));
      }
    }
    return cells;
  }

  [[nodiscard]] Blocks instruction_table(const Usages& usages) const {
    std::map<std::pair<std::string, Necessity>, Usages> groups;
    for (const Usage* usage : usages) groups[{usage->instruction, usage->necessity}].push_back(usage);
    InstructionTable rows;
    for (const auto& [key, group] : groups) {
      const std::string_view role = group.front()->role;
      const std::array<std::string, 3> uses{
          "optional", fmt::format("this or another {} is required", role == forms::kRoundingRole ? "mode" : role),
          "required"};
      rows.add(*group.front(), type_cells(group), {{{.text = uses.at(static_cast<std::size_t>(key.second))}}});
    }
    return {rows.block({"Instruction", "Types", "Use"})};
  }

  [[nodiscard]] Block rounding_table() const {
    std::map<std::string, std::vector<std::pair<forms::Words, Usages>>> modes_by_types;
    for (const Usage& usage : usages_) {
      if (usage.role != forms::kRoundingRole || usage.instruction.ends_with(fmt::format(".{}", usage.word))) continue;
      auto& typed = modes_by_types[usage.instruction];
      if (typed.empty() || typed.back().first != usage.types) typed.emplace_back(usage.types, Usages{});
      typed.back().second.push_back(&usage);
    }
    InstructionTable rows;
    for (const auto& [instruction, typed] : modes_by_types) {
      std::map<std::pair<bool, forms::Words>, Usages> groups;
      for (const auto& [types, usages] : typed) {
        forms::Words modes;
        for (const Usage* usage : usages) modes.push_back(usage->word);
        groups[{usages.front()->necessity != Necessity::optional, modes}].push_back(usages.front());
      }
      if (groups.size() > kMostModeLists) {
        forms::Words modes;
        for (const auto& [key, group] : groups) {
          for (const std::string_view mode : key.second) add_once(modes, mode);
        }
        std::ranges::sort(modes, {}, [](std::string_view mode) { return std::pair(mode.size(), mode); });
        rows.add(*typed.front().second.front(), {{{.text = "see its page"}}},
                 {word_links(modes), {{.text = "depends on the types"}}});
        continue;
      }
      for (const auto& [key, group] : groups)
        rows.add(*group.front(), type_cells(group),
                 {word_links(key.second), {{.text = key.first ? "required" : "optional"}}});
    }
    return rows.block({"Instruction", "Types", "Modes", "Use"});
  }

  /// Each meaning that the word has in some instruction, and the opcodes in which it has it.
  [[nodiscard]] std::vector<std::pair<GlossaryEntry, Strings>> meanings_of(const Usages& usages) const {
    const std::string dotted = fmt::format(".{}", usages.front()->word);
    const std::vector<GlossaryEntry>& shared = library_.pages.at(std::string(db::kSharedGlossary)).glossary;
    std::vector<std::pair<GlossaryEntry, Strings>> meanings;
    std::string_view last;
    for (const Usage* usage : usages) {
      if (std::exchange(last, usage->opcode) == usage->opcode) continue;
      for (const GlossaryEntry* entry : db::candidate_entries(guides_.at(last).page().glossary, shared, dotted, last)) {
        auto same = std::ranges::find_if(meanings, [&](const auto& one) {
          return one.first.meaning == entry->meaning && one.first.forms == entry->forms;
        });
        if (same == meanings.end()) same = meanings.emplace(same, *entry, Strings{});
        add_once(same->second, std::string(last));
      }
    }
    std::ranges::stable_sort(meanings, std::greater{}, [](const auto& one) { return one.second.size(); });
    return meanings;
  }

  /// Whether it is in the shared glossary, and for no particular opcodes.
  [[nodiscard]] bool is_general(const GlossaryEntry& entry) const {
    const std::vector<GlossaryEntry>& shared = library_.pages.at(std::string(db::kSharedGlossary)).glossary;
    return db::may_select(entry.forms, "") && std::ranges::count(shared, entry.meaning, &GlossaryEntry::meaning) > 0;
  }

  /// The general meanings, or else the commonest.
  [[nodiscard]] std::string purpose_of(const std::vector<std::pair<GlossaryEntry, Strings>>& meanings) const {
    const auto plain = std::ranges::find_if(
        meanings, [&](const auto& one) { return one.first.forms.empty() && is_general(one.first); });
    Strings briefs{(plain == meanings.end() ? meanings.begin() : plain)->first.brief};
    for (const auto& [entry, opcodes] : meanings) {
      if (is_general(entry) && !entry.brief.starts_with(briefs.front())) add_once(briefs, entry.brief);
    }
    return capitalised(join(briefs, ", or "));
  }

  [[nodiscard]] Blocks meaning_list(const std::vector<std::pair<GlossaryEntry, Strings>>& meanings) const {
    constexpr std::size_t kMostNamed = 6;
    if (meanings.size() == 1) return {paragraph(meanings.front().first.meaning)};
    Block list{.kind = Block::Kind::terms};
    for (const auto& [entry, opcodes] : meanings) {
      const std::string where =
          opcodes.size() > kMostNamed && is_general(entry) ? "In general" : "In " + join_prose(opcodes, "and");
      const std::string which = db::describe_forms(entry.forms, opcodes.front());
      list.children.push_back(item(entry.meaning, {{.text = where + (which.empty() ? "" : ", ") + which}}));
    }
    return {list};
  }

  [[nodiscard]] db::Page page_on(const std::string& id, const Usages& usages) const {
    const auto meanings = meanings_of(usages);
    const Usage& first = *usages.front();
    if (meanings.empty()) throw Error("no glossary explains .{} in {}", first.word, first.opcode);
    const bool is_type = first.role == forms::kTypeRole;
    Text users;
    for (const Usage* usage : usages) {
      const bool is_new = users.empty() || users.back().text != usage->opcode;
      if (is_new)
        add_listed(users, code_run(std::string(usage->opcode), db::qualified(db::Dialect::ptx, usage->opcode)));
    }
    users.insert(users.begin(), {.text = "It is taken by "});
    users.push_back({.text = "."});
    Blocks instructions{paragraph(users)};
    if (!is_type) append(instructions, instruction_table(usages));
    std::string topic(is_type ? "ptx:types" : db::kSharedGlossary);
    if (first.role == forms::kRoundingRole) topic = kRoundingPage;
    const bool is_series = first.word != usages.back()->word;
    return {.id = id,
            .title = fmt::format(".{}{}", first.word, is_series ? fmt::format(" to .{}", usages.back()->word) : ""),
            .purpose = purpose_of(meanings),
            .category = is_type ? "PTX types" : "PTX modifiers",
            .sections = {{.id = "description", .title = "Description", .blocks = meaning_list(meanings)},
                         {.id = "instructions", .title = "Instructions", .blocks = instructions},
                         {.id = "seealso", .title = "See also", .blocks = {paragraph({code_run(topic, topic)})}}}};
  }

  [[nodiscard]] Block index() const {
    std::map<std::string, Text> by_role;
    for (const auto& [id, usages] : by_page_)
      add_listed(by_role[capitalised(usages.front()->role)], code_run(library_.pages.at(id).title, id));
    Block list{.kind = Block::Kind::terms};
    for (const auto& [role, links] : by_role) list.children.push_back(item(links, {{.text = role}}));
    return list;
  }

  db::Library& library_;
  std::map<std::string_view, db::Guide> guides_;
  /// Those of one opcode stand together, and within it those of one instruction and one list of types.
  std::vector<Usage> usages_;
  std::map<std::string, Usages> by_page_;
  std::map<std::string, std::set<forms::Words>> all_types_;
};

}  // namespace

void add_modifier_pages(db::Library& library) { ModifierPages(library).add_all(); }

}  // namespace clptx::importer
