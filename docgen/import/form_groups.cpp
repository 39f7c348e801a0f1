#include "docgen/import/form_groups.h"

#include "docgen/import/form_wording.h"
#include "model/forms/digest.h"
#include "model/forms/listing.h"
#include "support/error.h"

namespace clptx::importer {
namespace {

using Rows = std::vector<forms::DigestRow>;

/// One choice, as each row of a group offers it.
struct SlotColumn {
  forms::SlotKey key;
  /// What tells options apart.
  forms::Words option;
  std::string title;
  /// Null where a row lacks it.
  std::vector<const forms::Slot*> cells;

  [[nodiscard]] const forms::Slot& first() const { return **std::ranges::find_if(cells, std::identity{}); }
  [[nodiscard]] bool has_one_list() const {
    return std::ranges::all_of(cells, [&](const auto* cell) { return !cell || cell->words == first().words; });
  }
  [[nodiscard]] bool is_shared() const {
    return has_one_list() &&
           std::ranges::all_of(cells, [&](const auto* cell) { return cell && cell->optional == first().optional; });
  }
  [[nodiscard]] bool is_optional() const {
    return std::ranges::any_of(cells, [](const auto* cell) { return !cell || cell->optional; });
  }
  /// The pattern has its words, and not a placeholder.
  [[nodiscard]] bool is_spelt_out() const {
    constexpr std::size_t kLongest = 20;
    return !option.empty() || (has_one_list() && (first().words.size() == 1 ||
                                                  (is_shared() && join(forms::dotted(first().words), "|").size() <= kLongest)));
  }
};

std::string slot_title(const forms::Slot& slot, const forms::SlotKey& key, const Strings& type_roles) {
  constexpr std::array<std::string_view, 5> kOrdinals{"", "second ", "third ", "fourth ", "fifth "};
  if (slot.leading) return slot.role == forms::kOptionRole ? "variant" : std::string(slot.role);
  if (slot.role == forms::kTypeRole && std::cmp_less(key.position, type_roles.size())) return type_roles[key.position];
  return std::string(kOrdinals.at(key.position)).append(slot.role);
}

std::vector<SlotColumn> slot_columns(const Rows& rows, const Strings& type_roles) {
  std::vector<SlotColumn> columns;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const std::vector<forms::SlotKey> keys = forms::slot_keys(rows[row].slots);
    std::ptrdiff_t place = 0;
    for (std::size_t i = 0; i < keys.size(); ++i) {
      const forms::Slot& slot = rows[row].slots[i];
      if (slot.words.empty()) continue;
      const SlotColumn wanted{.key = keys[i],
                              .option = keys[i].role == forms::kOptionRole ? slot.words : forms::Words{},
                              .title = slot_title(slot, keys[i], type_roles),
                              .cells = std::vector<const forms::Slot*>(rows.size())};
      auto column = std::ranges::find_if(
          columns, [&](const SlotColumn& one) { return one.key == wanted.key && one.option == wanted.option; });
      if (column == columns.end()) column = columns.insert(columns.begin() + place, wanted);
      column->cells[row] = &slot;
      place = std::max(place, column + 1 - columns.begin());
    }
  }
  return columns;
}

std::string pattern_of(std::string_view opcode, const std::vector<SlotColumn>& columns) {
  std::string pattern(opcode);
  for (const SlotColumn& column : columns) {
    const bool is_choice = column.is_spelt_out() && column.first().words.size() > 1;
    const std::string piece =
        column.is_spelt_out() ? join(forms::dotted(column.first().words), "|") : ".<" + column.title + ">";
    pattern += column.is_optional() ? "{" + piece + "}" : (is_choice ? "(" + piece + ")" : piece);
  }
  return pattern;
}

Text slot_text(const forms::Slot* slot) {
  if (slot == nullptr) return {{.text = "–"}};
  Text text = word_links(slot->words);
  if (slot->optional) text.push_back({.text = " or none"});
  return text;
}

/// Those of a row's options that not all rows share.
Text options_text(const std::vector<SlotColumn>& columns, std::size_t row, bool optional) {
  Text text;
  for (const SlotColumn& column : columns) {
    const forms::Slot* slot = column.cells[row];
    if (!column.is_spelt_out() || column.is_shared() || slot == nullptr || slot->optional != optional) continue;
    if (!text.empty()) text.push_back({.text = " "});
    append(text, word_links(slot->words, "or"));
  }
  return text;
}

bool is_same_condition(const forms::Condition& a, const forms::Condition& b) {
  return std::tie(a.all, a.none, a.only_on, a.forbidden, a.requirement) ==
         std::tie(b.all, b.none, b.only_on, b.forbidden, b.requirement);
}

/// The condition as it can be said of all the rows at once. Nothing if it is false of one, or concerns one of several.
std::optional<forms::Condition> for_all_rows(const forms::Condition& source, const Rows& rows) {
  const auto is_source = [&](const forms::Condition& one) { return is_same_condition(one, source); };
  std::vector<forms::Slot> slots;
  std::size_t concerned = 0;
  for (const forms::DigestRow& row : rows) {
    if (!forms::within(source, row.slots)) continue;
    if (std::ranges::none_of(row.form->conditions, is_source)) return std::nullopt;
    concerned += std::ranges::count_if(row.caveats, [&](const forms::Caveat& one) { return is_source(*one.source); });
    append(slots, row.slots);
  }
  if (concerned < std::min<std::size_t>(rows.size(), 2)) return std::nullopt;
  for (forms::Slot& slot : slots) slot.optional = true;
  // What a row lacks must still be named, or the sentence would seem to hold for that row too.
  std::vector<forms::Slot> every;
  for (const forms::DigestRow& row : rows) append(every, row.slots);
  for (forms::Slot& slot : every) slot.optional = true;
  forms::Condition general = forms::within(source, slots).value_or(source);
  general.none = forms::within({.none = source.none}, every).value_or(source).none;
  std::erase_if(general.all, [&](const forms::Words& group) {
    return std::ranges::all_of(rows, [&](const forms::DigestRow& row) {
      const auto left = forms::within({.all = {group}}, row.slots);
      return left && left->all.empty();
    });
  });
  return general;
}

/// Adds the caveats that hold for the whole group to `general`.
Text needs_of(const forms::DigestRow& row, const Rows& rows, std::vector<Text>& general) {
  Text text{{.text = brief_needs(row.requirement)}};
  if (const auto& since = row.form->withdrawn)
    text.push_back({.text = fmt::format(". Removed in ISA {} for {} and later", since->version.text(), since->targets_text())});
  for (const forms::Caveat& caveat : row.caveats) {
    if (const auto condition = for_all_rows(*caveat.source, rows)) {
      add_once(general, condition_text(*condition));
    } else {
      text.push_back({.text = "; "});
      append(text, condition_text(caveat.condition));
    }
  }
  return text;
}

/// The operands that some mnemonic of the row has.
std::vector<forms::Parameter> parameters_of(const forms::DigestRow& row, std::vector<forms::Parameter> parameters) {
  std::erase_if(parameters, [&](const forms::Parameter& parameter) {
    return !parameter.only_with.empty() && !forms::within({.all = {parameter.only_with}}, row.slots);
  });
  for (forms::Parameter& parameter : parameters) parameter.parts = parameters_of(row, parameter.parts);
  return parameters;
}

struct TitledColumn {
  std::string title;
  std::vector<Text> cells;
};

/// A table of what differs between rows, and then a list of what does not.
Blocks table_and_list(std::vector<TitledColumn> columns) {
  Strings header;
  std::vector<std::vector<Text>> rows(columns.back().cells.size());
  Block list{.kind = Block::Kind::terms};
  for (auto& [title, cells] : columns) {
    if (std::ranges::adjacent_find(cells, std::not_equal_to{}) == cells.end()) {
      if (!cells.front().empty()) list.children.push_back(item(cells.front(), {{.text = capitalised(title)}}));
      continue;
    }
    header.push_back(capitalised(title));
    for (std::size_t i = 0; i < cells.size(); ++i) rows[i].push_back(std::move(cells[i]));
  }
  Blocks blocks;
  if (!header.empty()) blocks.push_back(table(header, rows));
  if (!list.children.empty()) blocks.push_back(std::move(list));
  return blocks;
}

struct GroupListing {
  Strings patterns;
  Blocks details;
};

GroupListing list_group(const db::Guide& guide, const std::vector<const forms::Form*>& members) {
  const Rows rows = forms::digest(members);
  const std::vector<SlotColumn> slots =
      slot_columns(rows, guide.type_roles(forms::mnemonics(*members.front(), {}, 1).at(0)));
  std::vector<TitledColumn> columns;
  for (const SlotColumn& slot : slots) {
    if (slot.is_spelt_out()) continue;
    columns.push_back({.title = slot.title});
    for (const forms::Slot* cell : slot.cells) columns.back().cells.push_back(slot_text(cell));
  }
  TitledColumn required{.title = "must have"};
  TitledColumn optional{.title = "may have"};
  TitledColumn operands{.title = "operands"};
  TitledColumn needs{.title = "needs"};
  std::vector<Text> caveats;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    required.cells.push_back(options_text(slots, row, false));
    optional.cells.push_back(options_text(slots, row, true));
    operands.cells.push_back({code_run(forms::spelled(parameters_of(rows[row], rows[row].form->parameters)))});
    needs.cells.push_back(needs_of(rows[row], rows, caveats));
  }
  GroupListing listing{.patterns = {pattern_of(members.front()->opcode, slots)}};
  if (std::ranges::adjacent_find(operands.cells, std::not_equal_to{}) == operands.cells.end()) {
    const std::string shared = plain_text(operands.cells.front());
    listing.patterns.front() += shared.empty() ? "" : " " + shared;
    operands.cells = {Text{}};
  } else {
    listing.patterns.front() += " <operands>";
  }
  append(columns, {required, optional, operands, needs});
  listing.details = table_and_list(std::move(columns));
  Block bullets{.kind = Block::Kind::bullets};
  for (Text& caveat : caveats) {
    caveat.push_back({.text = "."});
    bullets.children.push_back(item(std::move(caveat)));
  }
  if (!caveats.empty()) listing.details.push_back(std::move(bullets));
  return listing;
}

std::vector<std::vector<const forms::Form*>> members_by_group(std::string_view opcode,
                                                              const std::vector<FormGroup>& groups) {
  std::vector<std::vector<const forms::Form*>> members(groups.size());
  for (const forms::Form& form : forms::forms_of(opcode)) {
    const std::string plainest = forms::mnemonics(form, {}, 1).at(0);
    const auto group =
        std::ranges::find_if(groups, [&](const FormGroup& one) { return db::selects(one.selector, plainest); });
    if (group == groups.end()) throw Error("no x:group selects {}", plainest);
    members[group - groups.begin()].push_back(&form);
  }
  return members;
}

}  // namespace

Blocks grouped_forms(const db::Guide& guide, const Strings& opcodes, const std::vector<FormGroup>& groups) {
  if (groups.empty()) return grouped_forms(guide, opcodes, {FormGroup{}});
  std::vector<std::vector<GroupListing>> listings(groups.size());
  for (const std::string& opcode : opcodes) {
    const auto members = members_by_group(opcode, groups);
    for (std::size_t i = 0; i < groups.size(); ++i) {
      if (members[i].empty()) continue;
      GroupListing listing = list_group(guide, members[i]);
      // The opcodes of one page mostly have the same forms.
      const auto same = std::ranges::find(listings[i], listing.details, &GroupListing::details);
      if (same == listings[i].end()) {
        listings[i].push_back(std::move(listing));
      } else {
        append(same->patterns, listing.patterns);
      }
    }
  }
  Blocks blocks;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    if (listings[i].empty()) throw Error("the x:group '{}' has no form", groups[i].title);
    if (!groups[i].title.empty()) blocks.push_back({.kind = Block::Kind::heading, .text = {{.text = groups[i].title}}});
    if (!groups[i].introduction.empty()) blocks.push_back(paragraph(groups[i].introduction));
    for (GroupListing& listing : listings[i]) {
      blocks.push_back(code_block(join(listing.patterns, "\n"), "ptx-syntax"));
      append(blocks, std::move(listing.details));
    }
  }
  return blocks;
}

}  // namespace clptx::importer
