#include "docgen/render/form_builder.h"

#include <fmt/core.h>

#include "docgen/article/fact_tables.h"
#include "model/database/modifier_page.h"
#include "model/database/ptx_guide.h"
#include "model/forms/diagram.h"
#include "model/forms/digest.h"
#include "model/forms/listing.h"
#include "model/forms/slot_assignment.h"
#include "support/json.h"

namespace clptx::render {
namespace {

using db::GlossaryEntry;

std::vector<forms::Target> offered_targets() {
  std::vector<forms::Target> targets;
  for (const auto& [target, since] : forms::form_tables().targets) {
    if (target >= forms::kOldestTargetOfNote) targets.push_back(target);
  }
  return targets;
}

std::uint32_t slots_where(const forms::Form& form, const std::function<bool(const forms::Slot&)>& matters) {
  std::uint32_t slots = 0;
  for (std::size_t i = 0; i < form.slots.size(); ++i) slots |= matters(form.slots[i]) ? 1U << i : 0;
  return slots;
}

forms::Dependence selector_dependence(const forms::Form& form, const std::string& selector) {
  const bool minds_types = has_text(selector, "float") || has_text(selector, "integer") || has_text(selector, "=");
  Strings patterns = split(selector, " |!=");
  std::erase_if(patterns, [](const std::string& choice) { return !choice.starts_with('.'); });
  const auto is_named = [&](std::string_view word) {
    return std::ranges::any_of(patterns, [&](std::string_view pattern) {
      const std::size_t star = pattern.find('*');
      return star == std::string_view::npos ? pattern.substr(1) == word : word.starts_with(pattern.substr(1, star - 1));
    });
  };
  return {.slots = slots_where(form, [&](const forms::Slot& slot) {
            return (minds_types && slot.role == forms::kTypeRole) || std::ranges::any_of(slot.words, is_named);
          })};
}

void add_presence(const std::vector<forms::Parameter>& parameters, forms::Dependence& dependence) {
  for (const forms::Parameter& parameter : parameters) {
    if (!parameter.only_with.empty()) dependence.conditions.push_back({.all = {parameter.only_with}});
    add_presence(parameter.parts, dependence);
  }
}

forms::Dependence operand_dependence(const forms::Form& form) {
  const bool has_formula = std::ranges::any_of(forms::flattened(form.parameters),
                                               [](const forms::Parameter& one) { return !one.size.empty(); });
  // Only a word with a number can be one that a formula measures.
  const auto has_number = [](std::string_view word) { return std::ranges::any_of(word, is_digit); };
  forms::Dependence dependence{.slots = slots_where(form, [&](const forms::Slot& slot) {
                                 return slot.role == forms::kTypeRole || slot.role == forms::kVectorRole ||
                                        (has_formula && !slot.optional && std::ranges::any_of(slot.words, has_number));
                               })};
  add_presence(form.parameters, dependence);
  return dependence;
}

/// A list without repeats, which the diagrams' answers point into.
class AnswerList {
 public:
  int index_of(const std::string& key, const std::function<Json()>& make) {
    const auto [found, is_new] = indexes_.try_emplace(key, static_cast<int>(indexes_.size()));
    if (is_new) json_.push_back(make());
    return found->second;
  }
  [[nodiscard]] const Json& json() const { return json_; }

 private:
  std::map<std::string, int> indexes_;
  Json json_ = Json::array();
};

class OpcodeExporter {
 public:
  OpcodeExporter(const db::Database& database, std::string_view opcode, const std::vector<db::GlossaryEntry>& shared,
                 const HtmlWriter& writer)
      : opcode_(opcode),
        shared_(shared),
        writer_(writer),
        name_(db::qualified(db::Dialect::ptx, opcode)),
        symbol_(database.symbol(name_).value_or(db::Symbol{})),
        page_(database.page(symbol_.pages.back())) {
    needs_.index_of("", [] { return Json(); });
  }

  Json run() {
    Json json{
        {"opcode", opcode_}, {"summary", symbol_.summary}, {"link", line({code_run(std::string(opcode_), name_)})}};
    for (const forms::Form& form : forms::forms_of(opcode_)) add_glossary(form, json);
    add_notes(json);
    add_page_tables(json);
    for (const forms::Form& form : forms::forms_of(opcode_)) json["forms"].push_back(form_json(form));
    json["nodes"] = Json::array();
    for (const forms::Diagrams::Node& node : diagrams_.nodes()) json["nodes"].push_back({node.slot, node.next});
    json["needs"] = needs_.json();
    json["signatures"] = signatures_.json();
    return json;
  }

 private:
  [[nodiscard]] std::string line(const Text& text) const { return writer_.line(text); }

  std::size_t selector_index(const std::string& selector) {
    add_once(selectors_, selector);
    return std::ranges::find(selectors_, selector) - selectors_.begin();
  }

  void add_entries(Json& by_name, const std::string& subject) {
    if (by_name.contains(subject)) return;
    Json& entries = by_name[subject] = Json::array();
    for (const GlossaryEntry* entry : db::candidate_entries(page_.glossary, shared_, subject, opcode_))
      entries.push_back(
          {{"when", selector_index(entry->forms)}, {"brief", entry->brief}, {"html", line(entry->meaning)}});
  }

  void add_glossary(const forms::Form& form, Json& json) {
    for (const forms::Slot& slot : form.slots) {
      for (const std::string& word : forms::dotted(slot.words)) {
        if (json["glossary"].contains(word)) continue;
        add_entries(json["glossary"], word);
        json["links"][word] = line({code_run(word, db::modifier_page_id(word.substr(1)))});
      }
    }
    for (const forms::Parameter& parameter : forms::flattened(form.parameters))
      add_entries(json["glossary"], std::string(parameter.name));
  }

  void add_notes(Json& json) {
    json["notes"] = json["roles"] = json["facts"] = Json::array();
    for (const std::vector<GlossaryEntry>* glossary : {&std::as_const(page_.glossary), &shared_}) {
      for (const GlossaryEntry& entry : *glossary) {
        if (entry.kind == GlossaryEntry::Kind::roles && db::may_select(entry.forms, opcode_))
          json["roles"].push_back({{"when", selector_index(entry.forms)}, {"names", entry.subjects}});
        if (entry.kind == GlossaryEntry::Kind::note && db::may_select(entry.forms, opcode_))
          json["notes"].push_back(
              {{"when", selector_index(entry.forms)}, {"brief", entry.brief}, {"html", line(entry.meaning)}});
      }
    }
    for (const db::Fact& fact : symbol_.facts) {
      for (const Block& block : article::fact_lines({fact}, ""))
        json["facts"].push_back({{"when", selector_index(fact.get("forms"))}, {"html", line(block.text)}});
    }
  }

  /// The typical forms and the equivalents, from the first column of the page's tables.
  void add_page_tables(Json& json) {
    const auto rows_of = [&](std::string_view id) {
      const Section* section = page_.section(id);
      return section == nullptr ? std::span<const Block>() : std::span(section->blocks.at(0).children).subspan(1);
    };
    json["typical"] = Json::array();
    json["equivalents"] = Json::object();
    for (const Block& row : rows_of("synopsis")) {
      const std::string mnemonic = flatten({row}).at(0).text;
      if (mnemonic.substr(0, mnemonic.find('.')) == opcode_) json["typical"].push_back(mnemonic);
    }
    for (const Block& row : rows_of("equivalent"))
      json["equivalents"][flatten({row}).at(0).text] = {line(flatten({row.children.at(1)})),
                                                        line(flatten({row.children.at(2)}))};
  }

  int needs_index(const forms::Form& form, const std::string& mnemonic) {
    const forms::SplitMnemonic written(mnemonic);
    if (!forms::is_legal(form, written)) return 0;
    const forms::Reading reading = forms::read_as(form, written);
    std::string text = forms::needs_text(reading);
    if (form.withdrawn)
      text += fmt::format(" It was removed in PTX ISA {} for {} and later.", form.withdrawn->version.text(),
                          form.withdrawn->targets_text());
    return needs_.index_of(text, [&] {
      std::string allowed;
      for (const forms::Target& target : offered_targets())
        allowed += forms::is_legal(form, written, {target}) ? '1' : '0';
      return Json{{"text", text}, {"targets", allowed}};
    });
  }

  int signature_index(const forms::Form& form, const std::string& mnemonic) {
    const forms::SplitMnemonic written(mnemonic);
    // Leaving out one optional type displaces the next. That is illegal, so any answer will do.
    if (forms::SlotAssignment(form, written).unmatched != 0) return 0;
    const forms::Reading reading = forms::read_as(form, written);
    std::vector<Strings> operands;
    std::string key = forms::spelled(reading.parameters);
    for (const forms::Parameter& parameter : forms::flattened(reading.parameters)) {
      operands.push_back({std::string(parameter.name), forms::spelled(parameter), forms::type_text(parameter)});
      key += ";" + operands.back().back();
    }
    return signatures_.index_of(
        key, [&] { return Json{{"text", forms::spelled(reading.parameters)}, {"operands", operands}}; });
  }

  Json form_json(const forms::Form& form) {
    const auto diagram = [&](const forms::Dependence& dependence, const auto& answer) {
      return diagrams_.add(form, dependence,
                           [&](const forms::Choice& choice) { return answer(forms::mnemonic_of(form, choice)); });
    };
    Json json{{"slots", Json::array()}, {"selectors", Json::array()}};
    const std::vector<forms::SlotKey> keys = forms::slot_keys(form.slots);
    for (std::size_t i = 0; i < keys.size(); ++i) {
      json["slots"].push_back({{"role", keys[i].role},
                               {"position", keys[i].position},
                               {"optional", form.slots[i].optional},
                               {"words", form.slots[i].words}});
    }
    json["needs"] =
        diagram({.conditions = form.conditions}, [&](const std::string& one) { return needs_index(form, one); });
    json["signature"] =
        diagram(operand_dependence(form), [&](const std::string& one) { return signature_index(form, one); });
    for (const std::string& selector : selectors_) {
      json["selectors"].push_back(diagram(selector_dependence(form, selector),
                                          [&](const std::string& one) { return db::selects(selector, one) ? 1 : 0; }));
    }
    return json;
  }

  std::string_view opcode_;
  const std::vector<GlossaryEntry>& shared_;
  const HtmlWriter& writer_;
  std::string name_;
  db::Symbol symbol_;
  db::Page page_;
  Strings selectors_;
  forms::Diagrams diagrams_;
  /// The first stands for an illegal mnemonic.
  AnswerList needs_;
  AnswerList signatures_;
};

}  // namespace

std::string builder_url(std::string_view form) { return fmt::format("{}?form={}", kBuilderUrl, form); }

std::string builder_script_name(std::string_view opcode) { return fmt::format("ptx.{}.forms.js", opcode); }

std::string builder_script(const db::Database& database, std::string_view opcode,
                           const std::vector<db::GlossaryEntry>& shared, const HtmlWriter& writer) {
  return "receiveForms(" + dump_json(OpcodeExporter(database, opcode, shared, writer).run()) + ");\n";
}

std::string builder_html() {
  std::string opcodes;
  for (const std::string_view opcode : forms::opcodes()) opcodes += fmt::format("<option>{}</option>", opcode);
  std::string targets = R"(<option value="">Any</option>)";
  for (const forms::Target& target : offered_targets()) targets += fmt::format("<option>{}</option>", target.text());
  return fmt::format(R"(<div class="builder">
<div class="menus">
<label>Opcode <select name="opcode">{}</select></label>
<label>Target <select name="target">{}</select></label>
</div>
<div class="built"><output></output><button type="button">Copy</button></div>
<p class="notice" role="status"></p>
<div class="choices"></div>
<div class="account"></div>
</div>
<noscript><p>The builder needs JavaScript. Each opcode's page lists its forms.</p></noscript>
<script src="builder.js"></script>
)",
                     opcodes, targets);
}

}  // namespace clptx::render
