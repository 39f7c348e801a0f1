#include "support/prose.h"

#include "support/text.h"

namespace clptx {

Block code_block(std::string code, std::string language) {
  return {.kind = Block::Kind::code, .text = {{.text = std::move(code)}}, .language = std::move(language)};
}

Block item(Text text, Text term) {
  return {.kind = Block::Kind::item, .text = std::move(term), .children = {paragraph(std::move(text))}};
}

Block table(const std::vector<std::string>& header, const std::vector<std::vector<Text>>& rows) {
  Block result{.kind = Block::Kind::table, .children = {{.kind = Block::Kind::header_row}}};
  for (const std::string& title : header) result.children.back().children.push_back(item({{.text = title}}));
  for (const std::vector<Text>& cells : rows) {
    result.children.push_back({.kind = Block::Kind::row});
    for (const Text& cell : cells) result.children.back().children.push_back(item(cell));
  }
  return result;
}

std::string plain_text(const Text& text) {
  std::string plain;
  for (const Run& run : text) {
    if (!run.has(Run::superscript)) {
      plain += run.text;
    } else {
      plain += run.text.find_first_of(" +-*/", 1) == std::string::npos ? "^" + run.text : "^(" + run.text + ")";
    }
  }
  return plain;
}

Text flatten(const Blocks& blocks) {
  Text line;
  const auto add = [&](Text text) {
    if (!line.empty() && !text.empty()) line.push_back({.text = " "});
    append(line, std::move(text));
  };
  for (const Block& block : blocks) {
    add(block.kind == Block::Kind::code ? Text{code_run(join(split(plain_text(block.text)), " "))} : block.text);
    add(flatten(block.children));
  }
  return line;
}

}  // namespace clptx
