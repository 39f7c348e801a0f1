#include "docgen/import/form_caveats.h"

#include <fmt/core.h>

#include "docgen/import/form_wording.h"

namespace clptx::importer {
namespace {

using forms::Condition;
using Slots = std::vector<forms::Slot>;

bool has_same_trigger(const Condition& a, const Condition& b) {
  return std::tie(a.all, a.none, a.only_on, a.forbidden) == std::tie(b.all, b.none, b.only_on, b.forbidden);
}

bool is_same_condition(const Condition& a, const Condition& b) {
  return has_same_trigger(a, b) && a.requirement == b.requirement;
}

/// Gives each word one requirement, where several conditions ask something of it. Words with the same one share a line.
std::vector<Condition> summed(const std::vector<Condition>& conditions) {
  const auto is_simple = [](const Condition& one) {
    return one.all.size() == 1 && one.none.empty() && !one.only_on && !one.forbidden;
  };
  forms::Words words;
  std::map<std::string_view, forms::Requirement> needs;
  std::vector<Condition> others;
  for (const Condition& condition : conditions) {
    if (!is_simple(condition)) {
      others.push_back(condition);
      continue;
    }
    for (const std::string_view word : condition.all.front()) {
      add_once(words, word);
      needs[word].add(condition.requirement);
    }
  }
  std::vector<Condition> lines;
  for (const std::string_view word : words) {
    auto same = std::ranges::find(lines, needs[word], &Condition::requirement);
    if (same == lines.end()) same = lines.insert(same, {.all = {{}}, .requirement = needs[word]});
    same->all.front().push_back(word);
  }
  append(lines, std::move(others));
  std::ranges::stable_sort(
      lines, {}, [](const Condition& one) { return std::pair(one.requirement.version, one.requirement.targets); });
  return lines;
}

/// A role stands for its words if the group has all of them: "any scope".
Text alternatives(forms::Words group, const Slots& slots) {
  constexpr std::size_t kFewestOfRole = 3;
  std::map<std::string_view, forms::Words> by_role;
  for (const forms::Slot& slot : slots) {
    for (const std::string_view word : slot.words) add_once(by_role[slot.role], word);
  }
  std::vector<Text> choices;
  for (const auto& [role, words] : by_role) {
    if (words.size() < kFewestOfRole || !std::ranges::all_of(words, [&](auto word) { return contains(group, word); }))
      continue;
    choices.push_back({{.text = fmt::format("any {}", role)}});
    for (const std::string_view word : words) std::erase(group, word);
  }
  for (const std::string_view word : group) choices.push_back(word_links({word}));
  Text text;
  for (Text& choice : choices) {
    if (&choice != &choices.front()) text.push_back({.text = &choice == &choices.back() ? " or " : ", "});
    append(text, std::move(choice));
  }
  return text;
}

/// What makes a condition apply: ".v8 with .f32". Of a forbidden one, the whole of it: ".v4 rules out .f64".
Text trigger_text(const Condition& condition, const Slots& slots) {
  const bool is_clash = condition.forbidden && condition.none.empty();
  Text text;
  const auto add = [&](const std::string& lead, Text rest) {
    text.push_back({.text = (text.empty() ? "" : " ") + lead + " "});
    append(text, std::move(rest));
  };
  for (const forms::Words& group : condition.all) {
    if (text.empty()) {
      text = alternatives(group, slots);
    } else {
      add(is_clash && &group == &condition.all.back() ? "rules out" : "with", alternatives(group, slots));
    }
  }
  if (text.empty()) text = {{.text = condition.forbidden ? "it" : "use"}};
  if (is_clash && condition.all.size() < 2) text.push_back({.text = " is illegal"});
  if (!condition.none.empty()) add(condition.forbidden ? "needs" : "without", alternatives(condition.none, slots));
  if (condition.only_on) add("on", {{.text = condition.only_on->text()}});
  return text;
}

Text as_sentence(Text text) {
  if (!text.front().has(Run::code)) text.front().text = capitalised(text.front().text);
  return text;
}

/// Nothing if it would be false of some row.
std::optional<Condition> for_all_rows(const Condition& source, const std::vector<forms::DigestRow*>& rows,
                                      const Slots& slots) {
  const auto is_source = [&](const Condition& one) { return is_same_condition(one, source); };
  for (const forms::DigestRow* row : rows) {
    if (forms::within(source, row->slots) && std::ranges::none_of(row->form->conditions, is_source))
      return std::nullopt;
  }
  Condition general = forms::within(source, slots).value_or(source);
  std::erase_if(general.all, [&](const forms::Words& group) {
    return std::ranges::all_of(rows, [&](const forms::DigestRow* row) {
      const auto left = forms::within({.all = {group}}, row->slots);
      return left && left->all.empty();
    });
  });
  return general;
}

/// Whether a row asks more of the same words than the other rows do. To say the lesser need too would confuse.
bool is_outdone(const Condition& source, const std::vector<forms::DigestRow*>& rows, const Slots& slots) {
  return std::ranges::any_of(rows, [&](const forms::DigestRow* row) {
    const auto left = forms::within(source, row->slots);
    return left && std::ranges::any_of(row->caveats, [&](const forms::Caveat& other) {
             return has_same_trigger(other.condition, *left) && !for_all_rows(*other.source, rows, slots);
           });
  });
}

Blocks caveat_blocks(const std::vector<Condition>& conditions, const Slots& slots) {
  constexpr std::size_t kFewestInTable = 4;
  const std::vector<Condition> lines = summed(conditions);
  const bool has_table =
      std::cmp_greater_equal(std::ranges::count(lines, false, &Condition::forbidden), kFewestInTable);
  std::vector<std::vector<Text>> needs;
  Block list{.kind = Block::Kind::bullets};
  for (const Condition& line : lines) {
    Text text = as_sentence(trigger_text(line, slots));
    if (has_table && !line.forbidden) {
      needs.push_back({text, {{.text = brief_needs(line.requirement)}}});
    } else {
      text.push_back({.text = line.forbidden ? "." : " needs " + brief_needs(line.requirement) + "."});
      list.children.push_back(item(std::move(text)));
    }
  }
  Blocks blocks;
  if (has_table) blocks.push_back(table({"With", "It also needs"}, needs));
  if (!list.children.empty()) blocks.push_back(std::move(list));
  return blocks;
}

}  // namespace

Blocks take_common_caveats(const std::vector<DigestRows*>& groups, std::size_t fewest) {
  std::vector<forms::DigestRow*> rows;
  Slots slots;
  std::vector<const Condition*> sources;
  for (DigestRows* group : groups) {
    for (forms::DigestRow& row : *group) {
      rows.push_back(&row);
      append(slots, row.slots);
      for (const forms::Caveat& caveat : row.caveats) sources.push_back(caveat.source);
    }
  }
  for (forms::Slot& slot : slots) slot.optional = true;
  // To name an older target than the rows need would mislead.
  const bool has_one_target = std::ranges::all_of(
      rows, [&](const forms::DigestRow* row) { return row->requirement.targets == rows.front()->requirement.targets; });
  std::vector<Condition> common;
  for (const Condition* source : sources) {
    const auto is_it = [&](const forms::Caveat& caveat) { return is_same_condition(*caveat.source, *source); };
    const auto has_it = [&](const forms::DigestRow& row) { return std::ranges::any_of(row.caveats, is_it); };
    const auto in_groups =
        std::ranges::count_if(groups, [&](const DigestRows* group) { return std::ranges::any_of(*group, has_it); });
    const auto in_rows = std::ranges::count_if(rows, [&](const forms::DigestRow* row) { return has_it(*row); });
    if (std::cmp_less(in_groups, fewest) || (in_rows == 1 && rows.size() > 1)) continue;
    const auto general = for_all_rows(*source, rows, slots);
    if (!general || is_outdone(*source, rows, slots)) continue;
    common.push_back(*general);
    if (has_one_target) common.back().requirement.add({.targets = rows.front()->requirement.targets});
    for (forms::DigestRow* row : rows) std::erase_if(row->caveats, is_it);
  }
  return caveat_blocks(common, slots);
}

Text needs_with_caveats(const forms::DigestRow& row) {
  Text text{{.text = brief_needs(row.requirement)}};
  if (const auto& since = row.form->withdrawn)
    text.push_back(
        {.text = fmt::format("; removed in ISA {} for {} and later", since->version.text(), since->targets_text())});
  std::vector<Condition> conditions;
  conditions.reserve(row.caveats.size());
  for (const forms::Caveat& caveat : row.caveats) conditions.push_back(caveat.condition);
  for (Condition& line : summed(conditions)) {
    line.requirement.add(row.requirement);
    text.push_back({.text = "; "});
    append(text, trigger_text(line, row.slots));
    if (!line.forbidden) text.push_back({.text = " needs " + brief_needs(line.requirement)});
  }
  return text;
}

}  // namespace clptx::importer
