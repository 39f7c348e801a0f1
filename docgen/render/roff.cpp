#include "docgen/render/roff.h"

#include <fmt/core.h>

#include <map>

#include "docgen/render/tables.h"
#include "docgen/render/wrap.h"
#include "support/version.h"

namespace clptx::render {
namespace {

using Kind = Block::Kind;

constexpr std::size_t kPageColumns = 71;

char32_t code_point(std::string_view character) {
  char32_t point = static_cast<unsigned char>(character.front()) & (0x7FU >> character.size());
  for (const char byte : character.substr(1)) point = (point << 6U) | (static_cast<unsigned char>(byte) & 0x3FU);
  const bool is_character = point >= 0xA0 && point <= 0x10FFFF && (point < 0xD800 || point > 0xDFFF);
  return is_character ? point : U'\uFFFD';
}

std::string escape_roff(std::string_view raw) {
  static const std::map<char, std::string_view> special{{'\\', "\\e"},   {'-', "\\-"},   {'"', "\\(dq"},
                                                        {'\'', "\\(aq"}, {'`', "\\(ga"}, {'^', "\\(ha"},
                                                        {'~', "\\(ti"},  {'\t', " "},    {'\n', " "}};
  const std::string text = printable(raw);
  std::string escaped;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view character = rest.substr(0, character_length(rest));
    if (is_word_char(character.front()) || character.front() == ' ') {
      escaped += character.front();
    } else if (character.size() > 1) {
      escaped += fmt::format("\\[u{:04X}]", static_cast<std::uint32_t>(code_point(character)));
    } else {
      escaped += special.contains(character.front()) ? special.at(character.front()) : character;
    }
    rest.remove_prefix(character.size());
  }
  return escaped;
}

std::string styled(const Text& text) {
  std::string result;
  for (const Run& run : text) {
    const std::string plain = escape_roff(plain_text({run}));
    const bool is_bold = run.has(Run::strong) || run.has(Run::code);
    result += is_bold || run.has(Run::emphasis) ? fmt::format("\\f{}{}\\fR", run.has(Run::emphasis) ? 'I' : 'B', plain)
                                                : plain;
    // Without places to break, an address would run off the line.
    if (run.links_to_web() && run.link != run.text)
      result += " <" + replace_all(escape_roff(run.link), "/", "/\\:") + ">";
  }
  return result;
}

class RoffWriter {
 public:
  void request(const std::string& line) { out_ += line + "\n"; }

  /// A line that starts with a dot would be a request.
  void text(const std::string& line) { out_ += (line.starts_with('.') || line.empty() ? "\\&" : "") + line + "\n"; }

  void filled(const std::string& paragraph) {
    for (const std::string& line : wrap(paragraph, 80)) text(line);
  }

  /// `fresh` says that a paragraph has just been opened, where opening another would be an error.
  void blocks(const Blocks& all, bool fresh) {
    for (const Block& block : all) fresh = add(block, fresh);
  }

  std::string take() && { return std::move(out_); }

 private:
  bool add(const Block& block, bool fresh) {
    switch (block.kind) {
      case Kind::bullets:
      case Kind::numbers:
      case Kind::terms:
        list(block);
        return fresh && block.children.empty();
      case Kind::table:
        if (const auto aligned = align_table(block, kPageColumns, plain_cell)) return verbatim(*aligned, fresh);
        return add(table_as_terms(block), fresh);
      case Kind::code:
        return verbatim(listing_lines(block, kPageColumns), fresh);
      default:
        break;
    }
    const std::string line =
        styled(block.kind == Kind::heading ? Text{{.text = plain_text(block.text), .style = Run::strong}} : block.text);
    if (trim(line).empty()) return fresh;
    if (!fresh) request(".PP");
    filled(line);
    return false;
  }

  static std::string plain_cell(const Text& cell) { return printable(plain_text(cell)); }

  bool verbatim(const Strings& lines, bool fresh) {
    if (lines.empty()) return fresh;
    if (!fresh) request(".PP");
    request(".nf");
    for (const std::string& line : lines) text(escape_roff(line));
    request(".fi");
    return false;
  }

  void list(const Block& block) {
    for (std::size_t i = 0; i < block.children.size(); ++i) {
      const Block& entry = block.children[i];
      if (block.kind == Kind::terms) {
        request(".TP 4");
        text(entry.text.empty() ? "" : styled({{.text = plain_text(entry.text), .style = Run::strong}}));
      } else {
        request(block.kind == Kind::numbers ? fmt::format(".IP {}. 4", i + 1) : ".IP \\(bu 4");
      }
      const bool runs_on = !entry.children.empty() && entry.children.front().kind == Kind::paragraph;
      if (runs_on) filled(styled(entry.children.front().text));
      const Blocks rest(entry.children.begin() + (runs_on ? 1 : 0), entry.children.end());
      if (rest.empty()) continue;
      request(".RS 4");
      blocks(rest, !runs_on);
      request(".RE");
    }
  }

  std::string out_;
};

std::string upper_case(std::string text) {
  for (char& c : text) {
    if (c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
  }
  return text;
}

}  // namespace

std::string render_roff(const article::Article& article, const std::string& name, std::string_view manual_section) {
  RoffWriter writer;
  writer.request(fmt::format(R"(.TH "{}" {} {} "clptx {}" "OpenCL C and PTX Reference")", escape_roff(name),
                             manual_section, kReleaseDate, kVersion));
  // Hyphenation would break names, and justification reads badly around long ones.
  writer.request(".nh\n.ad l\n.SH NAME");
  writer.filled(escape_roff(name) + " \\- " + escape_roff(article.summary.empty() ? article.title : article.summary));
  for (const Section& section : article.sections) {
    writer.request(fmt::format(R"(.SH "{}")", escape_roff(upper_case(section.title))));
    writer.blocks(section.blocks, true);
  }
  return std::move(writer).take();
}

}  // namespace clptx::render
