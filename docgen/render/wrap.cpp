#include "docgen/render/wrap.h"

namespace clptx::render {
namespace {

Strings comment_lines(std::string_view words, std::size_t indent, std::size_t width) {
  Strings lines = wrap(words, width - indent - 3);
  for (std::string& line : lines) line.insert(0, std::string(indent, ' ') + "// ");
  return lines;
}

/// Where to end a line that may take `room` characters of `code`: after a comma, a parenthesis or a word.
std::size_t best_break(std::string_view code, std::size_t room) {
  if (code.size() <= room) return code.size();
  const std::string_view fitting = code.substr(0, room + 1);
  for (const std::string_view after : {", ", " = ", "(", " "}) {
    const std::size_t at = fitting.rfind(after);
    if (at != std::string_view::npos && at < room) return at + after.size();
  }
  return std::min(code.find(' '), code.size());
}

/// A comment at the end of the line moves above it.
Strings break_statement(std::string_view statement, std::size_t indent, std::size_t width) {
  const std::size_t comment = statement.find("//");
  Strings lines =
      comment == std::string_view::npos ? Strings{} : comment_lines(statement.substr(comment + 2), indent, width);
  std::size_t margin = indent;
  for (std::string_view code = trim(statement.substr(0, comment)); !code.empty(); margin = indent + kHangingIndent) {
    const std::size_t end = best_break(code, width - margin);
    lines.push_back(std::string(margin, ' ').append(trim(code.substr(0, end))));
    code = trim(code.substr(end));
  }
  return lines;
}

/// Breaks after a comma, or before a modifier.
Strings break_pattern(std::string_view pattern, std::size_t width) {
  Strings lines;
  for (std::size_t margin = 0; !pattern.empty(); margin = kHangingIndent) {
    std::size_t end = std::min(pattern.size(), width - margin);
    const auto can_break = [&](std::size_t at) {
      const std::string_view rest = pattern.substr(at);
      return rest.starts_with("{.") || rest.starts_with("{,") || rest.starts_with("(.") ||
             pattern.substr(0, at).ends_with(", ") ||
             (rest.starts_with('.') && !has_text("{(|", pattern.substr(at - 1, 1)));
    };
    while (end < pattern.size() && end > 1 && !can_break(end)) --end;
    if (end <= 1) end = pattern.size();
    lines.push_back(std::string(margin, ' ').append(trim(pattern.substr(0, end))));
    pattern.remove_prefix(end);
  }
  return lines;
}

}  // namespace

std::size_t visible_width(std::string_view text) {
  std::size_t width = count_characters(text);
  for (auto escape = text.find('\x1b'); escape != std::string_view::npos; escape = text.find('\x1b', escape + 1)) {
    width -= text.find('m', escape) + 1 - escape;
  }
  return width;
}

Strings wrap(std::string_view text, std::size_t width) {
  Strings lines;
  std::size_t used = 0;
  for (const std::string& word : split(text)) {
    const std::size_t length = visible_width(word);
    if (lines.empty() || used + 1 + length > width) {
      lines.push_back(word);
      used = length;
    } else {
      lines.back() += " " + word;
      used += 1 + length;
    }
  }
  return lines;
}

Strings listing_lines(const Block& code, std::size_t width) {
  const std::string text = printable(plain_text(code.text));
  const bool is_c = code.language == "opencl" || code.language == "cuda";
  Strings lines;
  // The end of a comment that had to be broken runs on into the comment's next line.
  bool runs_on = false;
  for (const std::string_view line : split_lines(text)) {
    const std::string_view statement = trim(line);
    const std::size_t indent = line.find_first_not_of(' ');
    const bool continues =
        std::exchange(runs_on, false) && statement.starts_with("// ") && lines.back().find('/') == indent;
    if (code.language == kPtxSyntax) {
      append(lines, break_pattern(line, width));
    } else if (!is_c || (line.size() <= width && !continues) || indent >= width / 2 || statement.ends_with('\\')) {
      lines.emplace_back(line);
    } else if (statement.starts_with("// ")) {
      const std::string words = (continues ? lines.back().substr(indent + 2) : "").append(statement.substr(2));
      if (continues) lines.pop_back();
      append(lines, comment_lines(words, indent, width));
      runs_on = !statement.ends_with('.');
    } else {
      const bool is_whole = statement.starts_with('#') || has_text(statement, "/*") ||
                            statement.find_first_of("\"'") < statement.find("//");
      append(lines, is_whole ? Strings{std::string(line)} : break_statement(statement, indent, width));
    }
  }
  return lines;
}

}  // namespace clptx::render
