
#include <map>

#include "docgen/article/article.h"
#include "languages/opencl/editor/cursor.h"
#include "languages/opencl/editor/features.h"
#include "languages/opencl/editor/typing.h"

namespace clptx::lang::opencl {
namespace {

SignatureChoice choice_of(const std::string& label, const Strings& parameters, std::string documentation) {
  SignatureChoice choice{.label = label, .documentation = std::move(documentation)};
  std::size_t from = label.find('(');
  for (const std::string& parameter : parameters) {
    const std::size_t begin = label.find(parameter, from);
    if (begin == std::string::npos) break;
    from = begin + parameter.size();
    choice.parameters.push_back({.begin = begin, .end = from});
  }
  return choice;
}

std::map<std::string, std::string> parameter_notes(const db::Database& database, const Symbol& symbol) {
  std::map<std::string, std::string> notes;
  for (const db::PageRef& reference : symbol.pages) {
    const db::Page page = database.page(reference);
    const Section* section = page.section("parameters");
    for (const Block& list : section != nullptr ? section->blocks : Blocks{}) {
      for (const Block& entry : list.children) {
        for (const std::string& name : split(plain_text(entry.text), ", "))
          notes.try_emplace(name, plain_text(flatten(entry.children)));
      }
    }
  }
  return notes;
}

/// Higher is better. With nothing to go by, float is the likeliest.
int fit_of(const db::Signature& signature, const Strings& types) {
  const Strings declared = signature.parameter_types();
  int fit = !declared.empty() && declared.front() == "float" ? 1 : 0;
  for (std::size_t i = 0; i < std::min(types.size(), declared.size()); ++i)
    fit += types[i].empty() ? 0 : 2 * db::type_similarity(declared[i], types[i]);
  return declared.size() >= types.size() || signature.variadic ? fit : -1;
}

void add_builtin(const View& view, std::size_t offset, const OpenCall& call, SignatureHelp& help) {
  const auto symbol = view.database().symbol(call.name);
  if (!symbol) return;
  std::vector<db::Overload> overloads = article::overloads_in(*symbol, view.version());
  if (overloads.empty()) overloads = symbol->overloads;
  Strings types;
  for (const std::string& argument : call.arguments) types.push_back(guess_type(view, offset, argument));
  std::ranges::stable_sort(overloads, std::greater{},
                           [&](const db::Overload& overload) { return fit_of(overload.signature, types); });

  auto notes = parameter_notes(view.database(), *symbol);
  const std::string summary = symbol->summary + (symbol->variant().empty() ? "" : ": " + symbol->variant());
  for (const db::Overload& overload : overloads) {
    Strings parameters;
    for (const db::Parameter& parameter : overload.signature.parameters) parameters.push_back(db::to_string(parameter));
    if (overload.signature.variadic) parameters.emplace_back("...");
    SignatureChoice& choice =
        help.choices.emplace_back(choice_of(db::to_string(overload.signature), parameters, summary));
    for (std::size_t i = 0; i < std::min(choice.parameters.size(), overload.signature.parameters.size()); ++i) {
      choice.parameters[i].documentation = notes[overload.signature.parameters[i].name];
    }
  }
}

}  // namespace

std::optional<SignatureHelp> signature_help(const View& view, std::size_t offset) {
  const TSNode inert = offset > 0 ? view.buffer().inert_at(offset - 1) : TSNode{};
  if (is_in_comment_or_string(view.buffer(), offset) && kind_of(inert) == "comment") return std::nullopt;
  const auto call = open_call_at(view.buffer(), offset);
  if (!call) return std::nullopt;

  SignatureHelp help{.argument = call->arguments.size() - 1};
  for (const Entity* entity : view.visible_at(offset)) {
    if (entity->name != call->name || !entity->is_callable()) continue;
    const bool is_macro = entity->kind == Entity::Kind::macro;
    const std::string label =
        is_macro ? fmt::format("{}({})", entity->name, join(entity->parameters, ", ")) : entity->declaration;
    help.choices.push_back(choice_of(label, entity->parameters, entity->comment));
  }
  std::ranges::stable_partition(
      help.choices, [&](const SignatureChoice& choice) { return choice.parameters.size() > help.argument; });
  add_builtin(view, offset, *call, help);
  if (help.choices.empty()) return std::nullopt;
  if (help.choices.front().label.ends_with("...)"))
    help.argument = std::min(help.argument, help.choices.front().parameters.size() - 1);
  return help;
}

}  // namespace clptx::lang::opencl
