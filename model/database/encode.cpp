#include "library_generated.h"
#include "model/database/file_format.h"

namespace clptx::db {
namespace {

using flatbuffers::Offset;

/// Braced lists order the calls that build a table's fields, which keeps the output the same under any compiler.
class Encoder {
 public:
  std::string finish(const Library& library) {
    std::map<std::string, NamePart> suffixes;
    for (const auto& [name, symbol] : library.symbols) {
      for (const NamePart& part : symbol.parts) {
        const bool is_suffix = part.kind == NamePart::kRounding || part.kind == NamePart::kSaturation;
        if (is_suffix && !part.text.empty()) suffixes.try_emplace(part.text, part);
      }
    }
    builder_.Finish(make(stored::CreateLibrary, std::tuple{all(library.symbols), all(library.pages), all(suffixes)}));
    return add_database_header({reinterpret_cast<const char*>(builder_.GetBufferPointer()), builder_.GetSize()});
  }

 private:
  template <class Table, class... Parameters, class Fields>
  Offset<Table> make(Offset<Table> (*create)(flatbuffers::FlatBufferBuilder&, Parameters...), const Fields& fields) {
    return std::apply([&](auto... field) { return create(builder_, field...); }, fields);
  }

  template <class Enum>
  static std::uint8_t number(Enum value) {
    return static_cast<std::uint8_t>(value);
  }

  Offset<flatbuffers::String> one(const std::string& text) { return builder_.CreateSharedString(text); }
  Offset<flatbuffers::String> one(const PageRef& page) { return one(page.id); }
  Offset<stored::Run> one(const Run& run) {
    return make(stored::CreateRun, std::tuple{one(run.text), run.style, one(run.link)});
  }
  Offset<stored::Block> one(const Block& block) {
    return make(stored::CreateBlock, std::tuple{number(block.kind), all(block.text), all(block.children),
                                                one(block.language), one(block.flags)});
  }
  Offset<stored::Section> one(const Section& section) {
    return make(stored::CreateSection, std::tuple{one(section.id), one(section.title), all(section.blocks)});
  }
  Offset<stored::Pair> one(const std::pair<const std::string, std::string>& pair) {
    return make(stored::CreatePair, std::tuple{one(pair.first), one(pair.second)});
  }
  Offset<stored::Fact> one(const Fact& fact) {
    return make(stored::CreateFact, std::tuple{number(fact.kind), all(fact.functions), all(fact.types),
                                               all(fact.attributes), all(fact.remark)});
  }
  Offset<stored::NamePart> one(const NamePart& part) {
    return make(stored::CreateNamePart, std::tuple{one(part.text), one(part.kind), one(part.mode), one(part.brief),
                                                   all(part.meaning), all(part.foreign)});
  }
  Offset<stored::GlossaryEntry> one(const GlossaryEntry& entry) {
    return make(stored::CreateGlossaryEntry, std::tuple{number(entry.kind), all(entry.subjects), one(entry.forms),
                                                        one(entry.brief), all(entry.meaning)});
  }
  Offset<stored::AbsentPart> one(const AbsentPart& absence) {
    return make(stored::CreateAbsentPart, std::tuple{one(absence.kind), one(absence.reason), one(absence.use)});
  }
  Offset<stored::Overload> one(const Overload& overload) {
    const Signature& signature = overload.signature;
    Strings names;
    for (const Parameter& parameter : signature.parameters) names.push_back(parameter.name);
    return make(stored::CreateOverload,
                std::tuple{one(signature.result), all(signature.parameter_types()), all(names), signature.variadic,
                           overload.availability.versions.bits, all(overload.availability.features),
                           number(overload.provenance), one(overload.origin.file), overload.origin.line});
  }
  Offset<stored::Symbol> one(const Symbol& symbol) {
    return make(stored::CreateSymbol,
                std::tuple{one(symbol.name), number(symbol.kind), one(symbol.summary), one(symbol.value),
                           symbol.availability.versions.bits, all(symbol.availability.features), all(symbol.parts),
                           all(symbol.absences), all(symbol.facts), all(symbol.overloads), all(symbol.pages),
                           symbol.supplements, one(symbol.variant()), symbol.is_opencl_c(), one(symbol.declaration)});
  }
  Offset<stored::Page> one(const Page& page) {
    return make(stored::CreatePage,
                std::tuple{one(page.id), one(page.title), one(page.purpose), one(page.category), all(page.names),
                           all(page.synopsis), all(page.sections), all(page.facts), one(page.notice),
                           one(page.origin.file), page.origin.line, all(page.glossary)});
  }
  Offset<stored::Symbol> one(const std::pair<const std::string, Symbol>& entry) { return one(entry.second); }
  Offset<stored::Page> one(const std::pair<const std::string, Page>& entry) { return one(entry.second); }
  Offset<stored::NamePart> one(const std::pair<const std::string, NamePart>& entry) { return one(entry.second); }

  template <class Range>
  auto all(const Range& values) -> Offset<flatbuffers::Vector<decltype(this->one(*values.begin()))>> {
    std::vector<decltype(one(*values.begin()))> offsets;
    offsets.reserve(values.size());
    for (const auto& value : values) offsets.push_back(one(value));
    return builder_.CreateVector(offsets);
  }

  flatbuffers::FlatBufferBuilder builder_;
};

}  // namespace

std::string encode_database(const Library& library) { return Encoder().finish(library); }

}  // namespace clptx::db
