#include "languages/host/strings/embedded.h"

#include <fmt/format.h>

#include "languages/host/strings/asm_string.h"
#include "languages/host/strings/signs.h"

namespace clptx::lang::host {
namespace {

constexpr std::string_view kLanguageMark = "clptx-language(";
/// PyOpenCL's own convention.
constexpr std::string_view kPyOpenClMark = "//CL//";

std::string_view bytes_at(const SharedText& text, const Span& span) {
  return std::string_view(text->text()).substr(span.begin, span.end - span.begin);
}

/// `<T>`, `{name}` and `%N%`, but not a name or a piece of code.
bool is_field(std::string_view text) {
  return text.size() > 2 && has_text("<{[%@$#", text.substr(0, 1)) && std::ranges::any_of(text, is_word_char) &&
         !has_text(text, " ");
}

}  // namespace

EmbeddedCode::EmbeddedCode(SharedText text, HostSource source, bool is_kernel_file)
    : text_(std::move(text)), source_(std::move(source)) {
  std::ranges::copy_if(source_.replaced, std::back_inserter(fields_), is_field);
  auto comment = source_.comments.begin();
  for (HostString& string : source_.strings) {
    const auto literal = std::ranges::find(string.pieces, Piece::Kind::literal, &Piece::kind);
    std::optional<Code> marked;
    for (; comment != source_.comments.end() && comment->begin < literal->span.begin; ++comment) {
      if (const auto mark = read_mark(bytes_at(text_, *comment), *comment)) marked = mark;
    }
    if (!marked && is_kernel_file && has_text(bytes_at(text_, string.span()), "\n")) marked = Code::opencl;
    std::optional<AsmCall>& assembly = string.assembly;
    if (assembly && marked == Code::ptx) assembly->machine = AsmCall::Machine::ptx;
    if (assembly && marked.value_or(Code::ptx) == Code::ptx) continue;
    assembly.reset();
    add_string(string, marked);
  }
  add_assembly();
  std::ranges::stable_sort(all_, {}, &Embedded::string);
}

std::optional<Code> EmbeddedCode::read_mark(std::string_view comment, const Span& place) {
  if (comment.starts_with(kPyOpenClMark)) return Code::opencl;
  const std::string_view body = comment.substr(std::min(comment.find_first_not_of("#/*! \t"), comment.size()));
  if (!body.starts_with(kLanguageMark)) return std::nullopt;
  const std::string name = lower_case(trim(body.substr(0, body.find(')')).substr(kLanguageMark.size())));
  // In the order of Code.
  static const Strings names{"none", "opencl", "cuda", "ptx"};
  if (const auto known = std::ranges::find(names, name); known != names.end())
    return static_cast<Code>(known - names.begin());
  unchecked_.push_back({place, fmt::format("clptx-language takes {}, not '{}'", join_prose(names, "or"), name)});
  return std::nullopt;
}

void EmbeddedCode::add_string(const HostString& string, std::optional<Code> marked) {
  if (marked == Code::none || (!marked && !may_hold_code(bytes_at(text_, string.span())))) return;
  std::vector<Note> left_out;
  std::vector<Expansion> expansions = expand(text_->text(), string, fields_, left_out);
  if (expansions.empty()) return;
  const Span start{0, expansions.front().literals.front().span.begin, expansions.front().literals.front().span.begin};
  CLexer lexer(expansions.front().text);
  for (CToken token = lexer.next(); !marked && token.kind == CToken::Kind::comment; token = lexer.next())
    marked = read_mark(token.text, start);
  std::string why_not;
  Code code = marked.value_or(Code::none);
  for (const Expansion& expansion : expansions) {
    if (!marked && code == Code::none) code = code_of(expansion.text, why_not);
  }
  if (code == Code::none) {
    if (!why_not.empty()) unchecked_.push_back({start, why_not});
    return;
  }
  append(unchecked_, std::move(left_out));
  for (Expansion& expansion : expansions) {
    Shape shape = shape_of(expansion.text, code, !expansion.conditional.empty());
    const auto is_replaced = [&](const std::string& word) { return word.size() > 1 && has_text(expansion.text, word); };
    // The host's own macros may be expanded in an argument that it stringifies.
    shape.is_part |= expansion.has_placeholders() || !expansion.seams.empty() ||
                     std::ranges::any_of(source_.replaced, is_replaced) ||
                     expansion.literals.front().quoting.escapes == Quoting::Escapes::stringified;
    if (shape.is_statements) {
      shape.cut_off.clear();
      expansion.prepend("void __clptx_statements(void) {\n");
    }
    all_.push_back({.string = &string, .code = code, .expansion = std::move(expansion), .shape = std::move(shape)});
  }
}

void EmbeddedCode::add_assembly() {
  std::vector<Embedded> templates;
  for (const HostString& string : source_.strings) {
    if (!string.assembly) continue;
    for (Expansion& expansion : expand(text_->text(), string, fields_, unchecked_)) {
      const Shape shape{.is_part = expansion.has_placeholders() || !expansion.seams.empty()};
      templates.push_back({.string = &string, .code = Code::ptx, .expansion = std::move(expansion), .shape = shape});
    }
  }
  const auto is_ptx = [](const Embedded& one, bool is_device_code) {
    const std::optional<AsmCall>& call = one.string->assembly;
    return call && is_ptx_template(one.expansion, *call, is_device_code);
  };
  const bool is_device_code = std::ranges::any_of(templates, [&](const Embedded& one) { return is_ptx(one, false); });
  if (!is_device_code) return;
  for (Embedded& one : templates) {
    if (is_ptx(one, true)) {
      all_.push_back(std::move(one));
    } else if (one.shape.is_part && one.string->assembly.value_or(AsmCall()).machine != AsmCall::Machine::other) {
      unchecked_.push_back({one.string->span(), "the host program builds this instruction"});
    }
  }
}

std::vector<Span> EmbeddedCode::comments() const {
  std::vector<Span> found = source_.comments;
  for (const Embedded& one : all_) {
    const std::vector<Span>& origins = one.expansion.origins;
    CLexer lexer(one.expansion.text);
    while (const CToken token = lexer.next()) {
      if (token.kind == CToken::Kind::comment)
        found.push_back({0, origins[token.begin].begin, origins[token.end() - 1].end});
    }
  }
  std::ranges::sort(found);
  found.erase(std::ranges::unique(found, {}, &Span::begin).begin(), found.end());
  return found;
}

}  // namespace clptx::lang::host
