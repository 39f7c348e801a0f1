#include "languages/inline_asm/asm_template.h"

#include <charconv>
#include <map>

namespace clptx::lang::inline_asm {
namespace {

struct CEscape {
  std::size_t length;
  char value;
};

/// `text` follows a backslash, and is not empty.
CEscape read_c_escape(std::string_view text) {
  constexpr std::string_view kLetters = "abfnrtv";
  constexpr std::string_view kValues = "\a\b\f\n\r\t\v";
  if (const std::size_t known = kLetters.find(text[0]); known != std::string_view::npos) return {1, kValues[known]};
  const bool is_hex = text[0] == 'x';
  const std::string_view digits = is_hex ? text.substr(1) : text.substr(0, 3);
  unsigned value = 0;
  const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), value, is_hex ? 16 : 8).ptr;
  if (end == digits.data()) return {1, text[0]};
  return {static_cast<std::size_t>(end - text.data()), static_cast<char>(value)};
}

/// What a % and the bytes after it stand for.
struct PercentEscape {
  std::size_t length = 1;
  std::string text = "%";
  std::optional<OperandUse> use;
};

PercentEscape read_percent(std::string_view text, const std::map<std::string_view, std::uint32_t>& numbers) {
  if (text.size() < 2) return {};
  if (has_text("%{|}", text.substr(1, 1))) return {.length = 2, .text = {text[1]}};
  // %= is a number that differs from one copy of the statement to the next.
  if (text[1] == '=') return {.length = 2, .text = "0"};
  if (text[1] == '[') {
    const std::string_view name = word_at(text, 2);
    if (!text.substr(2 + name.size()).starts_with(']')) return {};
    const auto named = numbers.find(name);
    const std::uint32_t number = named == numbers.end() ? kNone : named->second;
    return {.length = name.size() + 3, .text = '%' + std::to_string(number), .use = OperandUse{.number = number}};
  }
  OperandUse use{.has_modifier = is_word_char(text[1]) && !is_digit(text[1]) && text[1] != '_'};
  const char* digits = text.data() + (use.has_modifier ? 2 : 1);
  const char* end = std::from_chars(digits, text.data() + text.size(), use.number).ptr;
  if (end == digits) return {};
  const auto length = static_cast<std::size_t>(end - text.data());
  return {.length = length,
          .text = use.has_modifier ? std::string(text.substr(0, length)) : '%' + std::to_string(use.number),
          .use = use};
}

std::string with_doubled_percents(std::string_view ptx) {
  std::string spelled;
  for (std::size_t i = 0; i < ptx.size(); ++i) {
    const bool is_operand = i + 1 < ptx.size() && is_digit(ptx[i + 1]);
    spelled.append(ptx[i] == '%' && !is_operand ? 2 : 1, ptx[i]);
  }
  return spelled;
}

}  // namespace

AsmTemplate::AsmTemplate(std::string_view source, const AsmStatement& statement)
    // With no operands nvcc copies the template as it is, colons or not.
    : doubles_percent_(!statement.operands.empty() || !statement.is_whole) {
  if (doubles_percent_) map_.escape = with_doubled_percents;
  for (const AsmPiece& piece : statement.pieces) add_piece(source, piece);
  // A statement that is still being typed is likely to get operands.
  if (statement.is_extended || !statement.is_whole) expand_percents(statement);
  pastes_operands_ |= std::ranges::any_of(uses_, [&](const OperandUse& use) {
    const std::string_view before = std::string_view(text_).substr(0, use.range.begin);
    return (!before.empty() && is_word_char(before.back())) || before.ends_with('.') || before.ends_with("::") ||
           before.ends_with('$') || is_word_char(text_[use.range.end]) || text_[use.range.end] == '%';
  });
}

void AsmTemplate::add(std::string_view bytes, const Span& origin) {
  text_ += bytes;
  map_.origins.resize(text_.size(), origin);
}

void AsmTemplate::add_piece(std::string_view source, const AsmPiece& piece) {
  if (piece.kind == AsmPiece::Kind::macro) {
    add(kMacroPlaceholder, piece.span);
    return;
  }
  map_.literals.push_back(piece.span);
  const bool is_raw = piece.kind == AsmPiece::Kind::raw_string;
  for (std::uint32_t at = piece.span.begin; at < piece.span.end;) {
    const std::string_view rest = source.substr(at, piece.span.end - at);
    if (const std::size_t splice = is_raw ? 0 : splice_length(rest); splice > 0) {
      at += splice;
      continue;
    }
    const CEscape escape = !is_raw && rest[0] == '\\' && rest.size() > 1 ? read_c_escape(rest.substr(1))
                                                                         : CEscape{.length = 0, .value = rest[0]};
    const auto end = static_cast<std::uint32_t>(at + 1 + escape.length);
    add({&escape.value, 1}, {0, at, end});
    at = end;
  }
}

void AsmTemplate::expand_percents(const AsmStatement& statement) {
  std::map<std::string_view, std::uint32_t> numbers;
  for (std::uint32_t i = 0; i < statement.operands.size(); ++i) numbers.emplace(statement.operands[i].name, i);
  const std::string text = std::exchange(text_, {});
  const std::vector<Span> origins = std::exchange(map_.origins, {});
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = std::string_view(text).substr(at);
    PercentEscape escape = rest[0] == '%' ? read_percent(rest, numbers) : PercentEscape{.text = {rest[0]}};
    const auto begin = static_cast<std::uint32_t>(text_.size());
    if (escape.text == rest.substr(0, escape.length)) {
      for (std::size_t i = 0; i < escape.length; ++i) add(rest.substr(i, 1), origins[at + i]);
    } else {
      add(escape.text, {0, origins[at].begin, origins[at + escape.length - 1].end});
    }
    // %%0 is a register of that name, which could not be told from the operand.
    pastes_operands_ |= rest.starts_with("%%") && rest.size() > 2 && is_digit(rest[2]);
    if (escape.use) {
      escape.use->range = {.begin = begin, .end = static_cast<std::uint32_t>(text_.size())};
      uses_.push_back(*escape.use);
    }
    at += escape.length;
  }
}

bool AsmTemplate::has_single_percent(std::uint32_t offset) const {
  return doubles_percent_ && text_[offset] == '%' && map_.origins[offset].end - map_.origins[offset].begin == 1;
}

Edit AsmTemplate::percent_doubling(std::uint32_t offset) const {
  const std::uint32_t at = map_.origins.at(offset).begin;
  return {.span = {.file = kOuterFile, .begin = at, .end = at}, .text = "%"};
}

}  // namespace clptx::lang::inline_asm
