#include "docgen/render/fragment_figure.h"

#include <fmt/format.h>

#include "docgen/article/fragment_article.h"
#include "docgen/render/html.h"
#include "model/forms/match.h"

namespace clptx::render {
namespace {

std::string terms_json(const forms::Coordinate& coordinate) {
  Strings terms;
  for (const forms::LayoutTerm& term : coordinate.terms)
    terms.push_back(fmt::format("[{},{},{},{}]", term.of_lane, term.divisor, term.modulus, term.stride));
  return "[" + join(terms, ",") + "]";
}

/// No text of the table has a quote or a backslash.
std::string picture_json(const forms::Fragment& fragment) {
  const forms::Layout& layout = fragment.layout;
  return fmt::format(R"({{"title":"{}","summary":"{}","notes":"{}","evidence":"{}","laneName":"{}","rows":{},)"
                     R"("columns":{},"lanes":{},"registers":{},"perRegister":{},"bits":{},"row":{},"column":{},)"
                     R"("formulas":"row = {}, column = {}"}})",
                     fragment.title, article::layout_summary(layout), fmt::join(fragment.notes, " "),
                     article::layout_evidence(fragment), layout.lane_name(), layout.rows, layout.columns, layout.lanes,
                     layout.registers, layout.per_register, layout.bits, terms_json(layout.row),
                     terms_json(layout.column), layout.row.text(layout.lane_name()),
                     layout.column.text(layout.lane_name()));
}

}  // namespace

std::string fragment_figure(std::string_view opcode) {
  Strings pictures;
  Strings choices;
  for (const std::string& mnemonic : forms::fragment_mnemonics(opcode)) {
    std::vector<std::ptrdiff_t> used;
    for (const forms::Fragment& fragment : forms::fragments_of(mnemonic)) {
      const std::string picture = picture_json(fragment);
      add_once(pictures, picture);
      used.push_back(std::ranges::find(pictures, picture) - pictures.begin());
    }
    const std::vector<forms::Reading> readings = forms::readings_of(mnemonic);
    choices.push_back(
        fmt::format(R"(["{}","{}",[{}]])", readings.at(0).words("shape").at(0), mnemonic, fmt::join(used, ",")));
  }
  const std::string data = fmt::format(R"({{"first":"{}","pictures":[{}],"forms":[{}]}})",
                                       forms::fragment_examples(opcode).at(0), join(pictures, ","), join(choices, ","));
  return fmt::format(
      "<figure class=\"fragments\" data-layouts=\"{}\"></figure>\n<script src=\"fragments.js\"></script>\n",
      escape_html(data));
}

}  // namespace clptx::render
