#include "languages/host/strings/signs.h"

#include <array>
#include <cstring>

namespace clptx::lang::host {
namespace {

using Words = std::initializer_list<std::string_view>;

bool begins_with_any(std::string_view text, Words prefixes) {
  return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return text.starts_with(prefix); });
}

bool begins_with_scalar(std::string_view text) {
  return begins_with_any(text, {"const", "float", "double", "half", "int", "uint", "uchar", "ulong", "ushort"});
}

/// Passes over white space, and over the quotes and escapes that stand for some between two literals.
std::string_view after_gap(std::string_view text) {
  while (!text.empty() && (is_space(text[0]) || text[0] == '"' || text[0] == '\'' || text[0] == '\\'))
    text.remove_prefix(text[0] == '\\' && text.size() > 1 ? 2 : 1);
  return text;
}

bool ends_word(std::string_view rest) { return rest.empty() || !is_word_char(rest[0]); }

/// Text that counts if `fits` accepts what follows it.
struct Sign {
  std::string_view text;
  bool (*fits)(std::string_view rest) = [](std::string_view /*rest*/) { return true; };
};

bool follows_asm(std::string_view rest) {
  // Any word may stand for `volatile`, but few of them are on the line of a sentence that has a parenthesis.
  constexpr std::size_t kLongestQualifiers = 40;
  if (begins_with_any(rest, {"!", "_elementwise"})) return true;
  if (rest.starts_with("__")) rest.remove_prefix(2);
  const std::string_view head = rest.substr(0, kLongestQualifiers);
  const auto* end = std::ranges::find_if(head, [](char c) { return !is_word_char(c) && !is_space(c) && c != '\\'; });
  return ends_word(rest) && end != head.end() && *end == '(';
}

constexpr std::array kSigns{
    Sign{"kernel",
         [](std::string_view rest) { return ends_word(rest) && begins_with_any(after_gap(rest), {"void", "__attr"}); }},
    Sign{"__kernel", ends_word},
    Sign{"__global", ends_word},
    Sign{"__local", ends_word},
    Sign{"__constant", ends_word},
    Sign{"global ", begins_with_scalar},
    Sign{"(global "},
    Sign{"get_global_id"},
    Sign{"get_local_id"},
    Sign{"get_group_id"},
    Sign{"_only image"},
    Sign{"OPENCL EXTENSION"},
    Sign{"//CL//"},
    Sign{"clptx-language"},
    Sign{"asm", follows_asm},
    Sign{"InlineAsm"},
    Sign{".version ",
         [](std::string_view rest) {
           return !rest.empty() && (is_digit(rest[0]) || has_text("{%$", rest.substr(0, 1)));
         }},
    Sign{".entry "},
};

bool starts_with_sign(std::string_view text) {
  return std::ranges::any_of(kSigns, [&](const Sign& sign) {
    return text.starts_with(sign.text) && sign.fits(text.substr(sign.text.size()));
  });
}

constexpr std::size_t kHashBits = 15;

std::uint32_t hash_of_four(const char* bytes) {
  std::uint32_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return (word * 0x9E3779B1U) >> (32 - kHashBits);
}

}  // namespace

// C++ libraries name variables `__global` and `kernel`, so a qualifier counts only where it qualifies something.
bool is_only_opencl(std::string_view word, const CToken& next) {
  if (contains(Words{"__global", "__local", "__constant", "__private", "__kernel", "__read_only", "__write_only"},
               word))
    return next.kind == CToken::Kind::word || next.text == "*" || next.text == "#";
  if (contains(Words{"global", "local", "constant"}, word)) return begins_with_scalar(next.text);
  if ((word == "kernel" && next.text == "void") || (word == "pragma" && next.text == "OPENCL")) return true;
  return begins_with_any(word, {"__OPENCL_VERSION", "__OPENCL_C_VERSION", "__OPENCL_CPP_VERSION"}) ||
         contains(Words{"image1d_t", "image2d_t", "image3d_t", "sampler_t"}, word) ||
         (next.text == "(" && begins_with_any(word, {"get_global_id", "get_local_id", "get_group_id"}));
}

bool starts_kernel(std::span<const CToken> tokens) {
  constexpr std::size_t kLongestHead = 80;
  if (tokens.front().text != "kernel" && tokens.front().text != "__kernel") return false;
  tokens = tokens.first(std::min(tokens.size(), kLongestHead));
  bool is_void = false;
  int depth = 0;
  for (std::size_t i = 1; i + 1 < tokens.size() && !tokens[i].is(';') && !tokens[i].is('{'); ++i) {
    depth += (tokens[i].is('(') ? 1 : 0) - (tokens[i].is(')') ? 1 : 0);
    if (depth != 0 || tokens[i].is(')')) continue;
    if (is_void) return tokens[i].kind == CToken::Kind::word && tokens[i + 1].is('(');
    is_void = tokens[i].text == "void";
    if (i == 1 && tokens[0].text == "kernel" && !is_void && !tokens[2].is('(')) return false;
  }
  return false;
}

bool may_hold_code(std::string_view text) {
  static const auto may_start = [] {
    std::array<bool, 1U << kHashBits> table{};
    for (const Sign& sign : kSigns) {
      for (const char next : std::string_view(" \t\r\n\\(!_"))
        table.at(hash_of_four((std::string(sign.text) + next).data())) = true;
    }
    return table;
  }();
  const bool* const table = may_start.data();
  const char* const bytes = text.data();
  for (std::size_t at = 0, size = text.size(); at + 4 <= size; ++at) {
    if (table[hash_of_four(bytes + at)] && starts_with_sign(text.substr(at))) [[unlikely]]
      return true;
  }
  return false;
}

}  // namespace clptx::lang::host
