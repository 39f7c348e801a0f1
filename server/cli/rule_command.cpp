#include "server/cli/command.h"

#include "docgen/render/markdown.h"
#include "server/project/rules.h"
#include "support/json.h"

namespace clptx::cli {
namespace {

struct RuleOptions {
  std::string name;
  std::string format = "text";
};

article::Article article_of(const RuleInfo& rule, const db::Database& database) {
  article::Article article = article::page_article(database, database.page({.id = std::string(rule.name)}));
  article.summary += fmt::format(" ({})", name_of(rule.severity));
  return article;
}

Json rule_json(const RuleInfo& rule, const db::Database& database) {
  return {{"name", rule.name},
          {"severity", name_of(rule.severity)},
          {"summary", database.page({.id = std::string(rule.name)}).purpose},
          {"explanation", render::render_markdown(article_of(rule, database))}};
}

void list_rules(std::vector<const RuleInfo*> rules, const std::string& format, const db::Database& database) {
  std::ranges::sort(rules, {},
                    [](const RuleInfo* rule) { return std::pair(-static_cast<int>(rule->severity), rule->name); });
  Json json = Json::array();
  std::vector<std::vector<Text>> rows;
  for (const RuleInfo* rule : rules) {
    json.push_back(rule_json(*rule, database));
    rows.push_back(
        {{code_run(json.back()["name"])}, {{.text = json.back()["severity"]}}, {{.text = json.back()["summary"]}}});
  }
  const Blocks listing{table({"Rule", "Severity", "Finds"}, rows)};
  if (format == "json") print(dump_json(json, 2) + "\n");
  if (format == "markdown") print(render::render_markdown(listing) + "\n");
  if (format == "text") print(render_text(listing, terminal_style()) + "\n");
}

Exit run_rule(const std::string& name, const std::string& format) {
  const db::Database database = project::builtin_database();
  const std::vector<const RuleInfo*>& rules = project::all_rules();
  if (name.empty()) {
    list_rules(rules, format, database);
    return Exit::fine;
  }
  const RuleInfo& nearest =
      **std::ranges::min_element(rules, {}, [&](const RuleInfo* rule) { return edit_distance(name, rule->name); });
  if (nearest.name != name) {
    report(
        fmt::format("no rule is named '{}'. The nearest is {}, and 'clptx rule' lists them all.", name, nearest.name));
    return Exit::findings;
  }
  if (format == "json") print(dump_json(rule_json(nearest, database), 2) + "\n");
  if (format == "markdown") print(render::render_markdown(article_of(nearest, database)));
  if (format == "text") print(render_text(article_of(nearest, database), terminal_style()));
  return Exit::fine;
}

}  // namespace

Command rule_command() {
  const auto options = std::make_shared<RuleOptions>();
  return {.name = "rule",
          .description = "Explain a rule, or list them all",
          .options = {{"NAME", &options->name, "A rule, such as builtin-variant", "RULE"},
                      format_option(options->format, {"text", "markdown", "json"})},
          .run = [options](const Invocation&) { return run_rule(options->name, options->format); }};
}

}  // namespace clptx::cli
