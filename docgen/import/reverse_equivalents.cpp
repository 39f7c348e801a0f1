#include "docgen/import/reverse_equivalents.h"

#include "docgen/import/form_wording.h"
#include "model/database/dialect.h"

namespace clptx::importer {
namespace {

/// A name whose page cites an instruction or an intrinsic.
struct Citer {
  const db::Symbol* symbol = nullptr;
  /// Empty if the two are the same.
  Text difference;
};
using Citers = std::vector<Citer>;

/// By the qualified name that is cited. Of a page's names, the shortest few stand for the rest.
std::map<std::string, Citers> citers_in(const db::Library& library) {
  constexpr std::ptrdiff_t kMostOfOnePage = 2;
  std::map<std::string, Citers> all;
  for (const auto& [name, symbol] : library.symbols) {
    for (const db::Fact& fact : symbol.facts) {
      if (fact.kind != db::Fact::Kind::equivalent) continue;
      for (const db::Dialect dialect : {db::Dialect::ptx, db::Dialect::cuda}) {
        for (const std::string& cited : split(fact.get(std::string(db::dialect_name(dialect))), " ,"))
          all[db::qualified(dialect, cited)].push_back({.symbol = &symbol, .difference = fact.remark});
      }
    }
  }
  for (auto& [cited, citers] : all) {
    std::ranges::stable_sort(citers, {}, [](const Citer& one) {
      const db::NamePart* width = one.symbol->part(db::NamePart::kWidth);
      return std::tuple(!one.difference.empty(), width != nullptr && !width->text.empty(), one.symbol->name.size());
    });
    for (const Citer& citer : std::exchange(citers, {})) {
      const auto kin =
          std::ranges::count_if(citers, [&](const Citer& one) { return one.symbol->pages == citer.symbol->pages; });
      const db::NamePart* width = citer.symbol->part(db::NamePart::kWidth);
      const bool is_wider = kin > 0 && width != nullptr && !width->text.empty();
      if (kin < kMostOfOnePage && !is_wider && std::ranges::count(citers, citer.symbol, &Citer::symbol) == 0)
        citers.push_back(citer);
    }
  }
  return all;
}

Text citer_links(const Citers& citers, db::Dialect dialect) {
  Text text;
  for (const auto& [symbol, difference] : citers) {
    if (db::dialect_of(symbol->name) != dialect) continue;
    if (!text.empty()) text.push_back({.text = ", "});
    text.push_back(code_run(std::string(db::unqualified(symbol->name)), symbol->name));
    if (!difference.empty()) text.push_back({.text = "†"});
  }
  return text;
}

void add_to_ptx_pages(db::Library& library, const std::map<std::string, Citers>& all) {
  std::map<std::string, std::vector<std::vector<Text>>> rows_by_page;
  for (const auto& [cited, citers] : all) {
    const auto symbol = library.symbols.find(cited.substr(0, cited.find('.')));
    if (db::dialect_of(cited) != db::Dialect::ptx || symbol == library.symbols.end()) continue;
    rows_by_page[symbol->second.pages.at(0).id].push_back({{code_run(std::string(db::unqualified(cited)), cited)},
                                                           citer_links(citers, db::Dialect::opencl),
                                                           citer_links(citers, db::Dialect::cuda)});
  }
  for (const auto& [id, rows] : rows_by_page) {
    Blocks blocks{table({"PTX", "OpenCL C", "CUDA"}, rows)};
    if (has_text(plain_text(flatten(blocks)), "†"))
      blocks.push_back(paragraph("† Not quite the same. Its page says how it differs."));
    add_before_back_matter(library.pages.at(id), {.id = "equivalent", .title = "Equivalents", .blocks = blocks});
  }
}

/// A fact for each way in which builtins differ from the intrinsic.
void add_to_intrinsic(db::Symbol& intrinsic, const Citers& citers) {
  std::vector<db::Fact> facts;
  for (const auto& [symbol, difference] : citers) {
    auto same = std::ranges::find(facts, difference, &db::Fact::remark);
    if (same == facts.end()) same = facts.insert(same, {.kind = db::Fact::Kind::equivalent, .remark = difference});
    std::string& names = same->attributes["opencl"];
    names += (names.empty() ? "" : ", ") + symbol->name;
  }
  append(intrinsic.facts, facts);
}

/// A row for each name, in which OpenCL C stands beside PTX unless both have a remark.
void gather_facts(db::Page& page, const db::Library& library) {
  page.facts.clear();
  for (const std::string& name : page.names) {
    for (db::Fact fact : library.symbols.at(name).facts) {
      fact.functions = {std::string(db::unqualified(name))};
      db::Fact* last = page.facts.empty() ? nullptr : &page.facts.back();
      if (fact.attributes.contains("opencl") && last != nullptr && last->functions == fact.functions &&
          last->remark.empty() && !last->attributes.contains("opencl") &&
          std::ranges::count(page.facts, fact.functions, &db::Fact::functions) == 1) {
        last->attributes.merge(fact.attributes);
        last->remark = fact.remark;
      } else {
        page.facts.push_back(std::move(fact));
      }
    }
  }
}

}  // namespace

void add_reverse_equivalents(db::Library& library) {
  const std::map<std::string, Citers> all = citers_in(library);
  add_to_ptx_pages(library, all);
  for (const auto& [cited, citers] : all) {
    if (db::dialect_of(cited) == db::Dialect::cuda && library.symbols.contains(cited))
      add_to_intrinsic(library.symbols.at(cited), citers);
  }
  for (auto& [id, page] : library.pages) {
    if (db::dialect_of(id) == db::Dialect::cuda) gather_facts(page, library);
  }
}

}  // namespace clptx::importer
