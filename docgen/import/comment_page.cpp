#include "docgen/import/comment_page.h"

#include <map>
#include <set>

#include "docgen/docbook/markup.h"

namespace clptx::importer {
namespace {

/// A paragraph or a listing, with the Doxygen command that opens it.
struct Passage {
  std::string command;
  std::string text;
};

std::string_view command_in(std::string_view text) {
  return text.starts_with('\\') || text.starts_with('@') ? word_at(text, 1) : "";
}

std::vector<Passage> passages_of(std::string_view comment) {
  static const Strings openers = split("brief details param return returns note warning deprecated see sa code");
  std::vector<Passage> passages(1);
  for (const std::string_view raw : split_lines(comment)) {
    std::string_view line = trim(raw);
    const std::string_view command = line.starts_with("```") ? "code" : command_in(line);
    if (passages.back().command == "code") {
      if (command == "endcode" || command == "code") passages.emplace_back();
      if (passages.back().command == "code") passages.back().text.append(raw).append("\n");
      continue;
    }
    if (contains(openers, command)) {
      passages.push_back({.command = std::string(command)});
      line.remove_prefix(command == "code" ? line.size() : std::min(line.find_first_of(kWhiteSpace), line.size()));
    } else if (line.empty()) {
      passages.emplace_back();
    }
    if (!passages.back().text.empty()) passages.back().text += ' ';
    passages.back().text += trim(line);
  }
  std::erase_if(passages, [](const Passage& passage) { return trim(passage.text).empty(); });
  return passages;
}

/// Sets `x`, \p x, \c x and \a x as code.
Text comment_text(std::string_view written) {
  Text text;
  std::size_t plain_from = 0;
  const auto add_code = [&](std::size_t mark, std::string_view code, std::size_t end) {
    if (mark > plain_from) text.push_back({.text = std::string(written.substr(plain_from, mark - plain_from))});
    text.push_back(code_run(std::string(code)));
    plain_from = end;
  };
  for (std::size_t at = 0; at < written.size(); at = std::max(at + 1, plain_from)) {
    const std::string_view rest = written.substr(at);
    if (const auto close = rest.starts_with('`') ? rest.find('`', 1) : 0; close > 1 && close < rest.size()) {
      add_code(at, rest.substr(1, close - 1), at + close + 1);
    } else if (const auto command = command_in(rest); (command == "p" || command == "c" || command == "a") &&
                                                      rest.size() > 3 && rest[2] == ' ' && is_word_char(rest[3])) {
      add_code(at, word_at(rest, 3), at + 3 + word_at(rest, 3).size());
    }
  }
  if (plain_from < written.size()) text.push_back({.text = std::string(written.substr(plain_from))});
  return text;
}

Block passage_block(const Passage& passage) {
  if (passage.command == "code") return code_block(docbook::unindent(passage.text), "opencl");
  static const std::map<std::string_view, std::string> labels{
      {"return", "Returns: "},        {"returns", "Returns: "}, {"note", "Note: "}, {"warning", "Warning: "},
      {"deprecated", "Deprecated: "}, {"see", "See "},          {"sa", "See "}};
  const auto label = labels.find(passage.command);
  return paragraph(comment_text(label == labels.end() ? passage.text : label->second + passage.text));
}

}  // namespace

db::Page page_from_comment(const std::string& name, std::string_view comment) {
  db::Page page{.id = name, .title = name};
  Block parameters{.kind = Block::Kind::terms};
  std::set<std::string> explained;
  Blocks description;
  for (const Passage& passage : passages_of(comment)) {
    const std::string& text = passage.text;
    if (passage.command == "param") {
      const std::string parameter = text.substr(0, text.find(' '));
      if (explained.insert(parameter).second)
        parameters.children.push_back(item(comment_text(trim(text.substr(parameter.size()))), {{.text = parameter}}));
      continue;
    }
    description.push_back(passage_block(passage));
    if (!page.purpose.empty() || passage.command == "code") continue;
    const std::string plain = plain_text(description.back().text);
    page.purpose = plain.substr(0, (plain + " ").find(". "));
  }
  if (!parameters.children.empty())
    page.sections.push_back({.id = "parameters", .title = "Parameters", .blocks = {parameters}});
  if (!description.empty())
    page.sections.push_back({.id = "description", .title = "Description", .blocks = description});
  return page;
}

std::string licence_notice(std::string_view source) {
  source = trim(without_byte_order_mark(source));
  const bool is_block = source.starts_with("/*");
  Strings lines;
  for (const std::string& line : split(is_block ? source.substr(0, source.find("*/")) : source, "\r\n")) {
    if (!is_block && !line.starts_with("//")) break;
    append(lines, split(line.substr(std::min(line.find_first_not_of("/*"), line.size()))));
  }
  const std::string notice = join(lines, " ");
  const std::string lower = lower_case(notice);
  return has_text(lower, "copyright") || has_text(lower, "license") || has_text(lower, "licence") ? notice : "";
}

}  // namespace clptx::importer
