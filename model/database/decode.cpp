#include "model/database/decode.h"

#include "model/database/dialect.h"

namespace clptx::db {
namespace {

std::string text(const flatbuffers::String* stored) { return std::string(view(stored)); }

template <class Stored, class Decode>
auto each(const flatbuffers::Vector<flatbuffers::Offset<Stored>>* list, Decode decode_one) {
  std::vector<decltype(decode_one(*list->Get(0)))> values;
  if (list == nullptr) return values;
  values.reserve(list->size());
  for (const Stored* stored : *list) values.push_back(decode_one(*stored));
  return values;
}

Strings strings(const flatbuffers::Vector<flatbuffers::Offset<flatbuffers::String>>* list) {
  return each(list, [](const flatbuffers::String& stored) { return stored.str(); });
}

Run decode_run(const stored::Run& run) {
  return {.text = text(run.text()), .style = run.style(), .link = text(run.link())};
}

Block decode_block(const stored::Block& block) {
  return {.kind = decode_enum(block.kind(), Block::Kind::row),
          .text = each(block.text(), decode_run),
          .children = each(block.children(), decode_block),
          .language = text(block.language()),
          .flags = text(block.flags())};
}

Section decode_section(const stored::Section& section) {
  return {.id = text(section.id()), .title = text(section.title()), .blocks = each(section.blocks(), decode_block)};
}

Fact decode_fact(const stored::Fact& fact) {
  const auto pairs = each(fact.attributes(),
                          [](const stored::Pair& pair) { return std::pair(text(pair.name()), text(pair.value())); });
  return {.kind = decode_enum(fact.kind(), Fact::Kind::precondition),
          .functions = strings(fact.functions()),
          .types = strings(fact.types()),
          .attributes = {pairs.begin(), pairs.end()},
          .remark = each(fact.remark(), decode_run)};
}

GlossaryEntry decode_glossary_entry(const stored::GlossaryEntry& entry) {
  return {.kind = decode_enum(entry.kind(), GlossaryEntry::Kind::note),
          .subjects = strings(entry.subjects()),
          .forms = text(entry.forms()),
          .brief = text(entry.brief()),
          .meaning = each(entry.meaning(), decode_run)};
}

AbsentPart decode_absent_part(const stored::AbsentPart& absence) {
  return {.kind = text(absence.kind()), .reason = text(absence.reason()), .use = text(absence.use())};
}

Overload decode_overload(const stored::Overload& stored, const std::string& name) {
  Overload overload{
      .signature = {.result = text(stored.result()),
                    .name = std::string(unqualified(name)),
                    .variadic = stored.variadic()},
      .availability = {.versions = decode_versions(stored.versions()), .features = strings(stored.features())},
      .provenance = decode_enum(stored.provenance(), Provenance::driver),
      .origin = {.file = text(stored.file()), .line = stored.line()}};
  Strings types = strings(stored.parameter_types());
  Strings names = strings(stored.parameter_names());
  names.resize(types.size());
  for (std::size_t i = 0; i < types.size(); ++i) {
    overload.signature.parameters.push_back({.type = std::move(types[i]), .name = std::move(names[i])});
  }
  return overload;
}

}  // namespace

NamePart decode(const stored::NamePart& part) {
  return {.text = text(part.text()),
          .kind = text(part.kind()),
          .mode = text(part.mode()),
          .brief = text(part.brief()),
          .meaning = each(part.meaning(), decode_run),
          .foreign = strings(part.foreign())};
}

Page decode(const stored::Page& page) {
  return {.id = text(page.id()),
          .title = text(page.title()),
          .purpose = text(page.purpose()),
          .category = text(page.category()),
          .names = strings(page.names()),
          .synopsis = strings(page.synopsis()),
          .sections = each(page.sections(), decode_section),
          .facts = each(page.facts(), decode_fact),
          .glossary = each(page.glossary(), decode_glossary_entry),
          .notice = text(page.notice()),
          .origin = {.file = text(page.file()), .line = page.line()}};
}

Symbol decode(const stored::Symbol& symbol, std::size_t layer) {
  const std::string name = text(symbol.name());
  return {
      .name = name,
      .kind = decode_enum(symbol.kind(), Symbol::Kind::option),
      .summary = text(symbol.summary()),
      .value = text(symbol.value()),
      .availability = {.versions = decode_versions(symbol.versions()), .features = strings(symbol.features())},
      .parts = each(symbol.parts(), [](const stored::NamePart& part) { return decode(part); }),
      .absences = each(symbol.absences(), decode_absent_part),
      .facts = each(symbol.facts(), decode_fact),
      .overloads = each(symbol.overloads(), [&](const stored::Overload& one) { return decode_overload(one, name); }),
      .pages = each(symbol.pages(), [&](const flatbuffers::String& id) { return PageRef{id.str(), layer}; }),
      .supplements = symbol.supplements(),
      .declaration = text(symbol.declaration())};
}

}  // namespace clptx::db
