#include "docgen/article/accumulation_article.h"

#include <fmt/core.h>

#include "model/database/matrix_product.h"

namespace clptx::article {
namespace {

/// One item for each way of adding, with the targets that have it.
Blocks accumulation_list(std::string_view mnemonic) {
  const std::vector<forms::Reading> readings = forms::readings_of(mnemonic);
  const auto product = readings.empty() ? std::nullopt : db::MatrixProduct::of(mnemonic, readings.front());
  if (!product) return {};
  std::vector<std::pair<std::string, Strings>> ways;
  for (const int sm : db::modelled_targets()) {
    if (!product->reading.requirement.allows(forms::Target{sm, 'a'})) continue;
    const auto model = db::tensor_model(*product, sm);
    const std::string text =
        model ? fmt::format("it {} ({}).", db::describe(model->accumulation, *product), model->evidence())
              : "not known.";
    if (std::ranges::count(ways, text, &decltype(ways)::value_type::first) == 0) ways.emplace_back(text, Strings());
    std::ranges::find(ways, text, &decltype(ways)::value_type::first)->second.push_back(forms::Target{sm}.text());
  }
  Block list{.kind = Block::Kind::bullets};
  for (const auto& [text, targets] : ways)
    list.children.push_back(item({{.text = fmt::format("On {}: {}", join_prose(targets, "and"), text)}}));
  return {list};
}

Section accumulation_section(Blocks blocks) {
  if (!blocks.empty()) {
    blocks.insert(blocks.begin(),
                  paragraph({{.text = "Products are exact. For the result of one row and column, with no GPU, use "},
                             code_run("clptx eval --model"),
                             {.text = "."}}));
  }
  return {.id = "accumulation", .title = "Accumulation", .blocks = std::move(blocks)};
}

}  // namespace

Blocks accumulation_lines(std::string_view mnemonic) {
  Blocks blocks = accumulation_list(mnemonic);
  if (!blocks.empty()) blocks.insert(blocks.begin(), paragraph(Text{{.text = "Accumulation:", .style = Run::strong}}));
  return blocks;
}

Section form_accumulation(std::string_view mnemonic) { return accumulation_section(accumulation_list(mnemonic)); }

Section opcode_accumulation(std::string_view opcode) {
  Blocks blocks;
  for (const std::string_view example : db::accumulation_examples(opcode)) {
    blocks.push_back({.kind = Block::Kind::heading, .text = {{.text = std::string(example)}}});
    append(blocks, accumulation_list(example));
  }
  return accumulation_section(std::move(blocks));
}

}  // namespace clptx::article
