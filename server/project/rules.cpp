#include "server/project/rules.h"

#include "server/project/language_choice.h"
#include "server/project/names.h"

namespace clptx::project {

const std::vector<const RuleInfo*>& all_rules() {
  static const std::vector<const RuleInfo*> rules = [] {
    std::vector all{&kAnalysisFailed, &kUnusedSuppression};
    for (const lang::Language* language : languages()) {
      // Two languages may share a rule.
      for (const RuleInfo* rule : language->rules) {
        if (std::ranges::count(all, rule->name, &RuleInfo::name) == 0) all.push_back(rule);
      }
    }
    return all;
  }();
  return rules;
}

const RuleInfo* find_rule(std::string_view name) {
  const auto found = std::ranges::find(all_rules(), name, &RuleInfo::name);
  return found != all_rules().end() ? *found : nullptr;
}

std::optional<std::string> rule_name_mistake(std::string_view name) {
  if (find_rule(name) != nullptr) return std::nullopt;
  Strings names;
  for (const RuleInfo* rule : all_rules()) names.emplace_back(rule->name);
  const std::string near = suggestion(name, names);
  return fmt::format("no rule is named '{}'{}", name, near.empty() ? "; 'clptx rule' lists them" : near);
}

bool can_be_silenced(std::string_view rule) { return rule != kAnalysisFailed.name; }

void check_adjustable_rule(const std::string& name) {
  if (const auto mistake = rule_name_mistake(name)) throw Error("{}", *mistake);
  if (!can_be_silenced(name)) throw Error("{} is always an error; exclude the file instead", name);
}

}  // namespace clptx::project
