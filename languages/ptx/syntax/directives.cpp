// The parser's directives, other than variables and functions.

#include <fmt/core.h>

#include <array>

#include "languages/ptx/syntax/parser.h"

namespace clptx::lang::ptx {
namespace {

constexpr std::array<std::string_view, 4> kLinkages{".visible", ".extern", ".weak", ".common"};
constexpr std::array<std::string_view, 4> kTargetOptions{"debug", "texmode_unified", "texmode_independent",
                                                         "map_f64_to_f32"};

}  // namespace

void Parser::take_directive(Directive::Role role) {
  const Slice arguments{.first = static_cast<std::uint32_t>(module_.arguments.size())};
  module_.directives.push_back(
      {.range = token_.range, .role = role, .site = site(), .owner = owner_, .arguments = arguments});
  advance();
}

/// Adds a constant to the last directive.
bool Parser::argument() {
  Argument read{.first_token = token_.range};
  if (!integer(read.value)) return false;
  module_.arguments.push_back(read);
  ++module_.directives.back().arguments.count;
  return true;
}

bool Parser::directive() {
  const std::uint32_t begin = owner_ = token_.range.begin;
  const bool external = text() == ".extern";
  while (contains(kLinkages, text())) take_directive(Directive::Role::linkage);
  const std::string_view word = text();
  if (word == ".loc" || word == ".file") {
    skip_line_directive();
    return true;
  }
  if (contains(kStateSpaces, word) || word == ".align") return variables(begin, external);
  if (token_.kind != TokenKind::dotted) return expected("a state space, .func or .entry");
  if (skip_newer_directive()) return true;
  module_.directives.push_back({.range = token_.range, .owner = owner_});
  if (word == ".entry" || word == ".func")
    return function(word == ".entry" ? SymbolKind::kernel : SymbolKind::function, begin);
  if (word == ".callprototype") return function(SymbolKind::label, begin);
  if (word == ".version" || word == ".target" || word == ".address_size") return header_directive(word);
  if (word == ".pragma") return pragma();
  if (word == ".section") return section();
  if (word == ".nv_intermediate_source_section") return source_section();
  if (word == ".loc_intermediate") {
    skip_line_directive();
    return true;
  }
  if (word == ".alias" || word == ".branchtargets" || word == ".calltargets") return name_list();
  return fail(token_.range, fmt::format("{} cannot begin a statement", word));
}

bool Parser::header_directive(std::string_view word) {
  advance();
  if (word == ".address_size") {
    if (text() != "32" && text() != "64") return expected("32 or 64");
    if (site() == Site::file) module_.has_64_bit_addresses = text() == "64";
    advance();
  } else if (word == ".version") {
    const std::optional<forms::IsaVersion> version = forms::IsaVersion::parse(text());
    if (!version) return expected("a version such as 8.0");
    module_.platform.version = version;
    module_.platform_names.push_back(module_.version_range = token_.range);
    advance();
  } else {
    do {
      if (const std::optional<forms::Target> target = forms::Target::parse(text())) {
        module_.platform_names.push_back(token_.range);
        if (forms::form_tables().targets.contains(*target) || module_.is_newer_than_tables()) {
          module_.platform.target = target;
          module_.target_range = token_.range;
        }
      } else if (!contains(kTargetOptions, text())) {
        return expected("a target such as sm_90");
      }
      advance();
    } while (accept(','));
  }
  return true;
}

/// .loc and .file have no semicolon, and hold nothing that an instruction uses.
void Parser::skip_line_directive() {
  advance();
  for (;;) {
    if (accept(',') || accept('+')) {
      const bool takes_label = text() == "function_name";
      advance();
      if (takes_label) advance();
    } else if (token_.kind == TokenKind::number || token_.kind == TokenKind::string) {
      advance();
    } else {
      return;
    }
  }
}

/// Passes over a directive that a later ISA may have, to the end of its line or of a section's block.
bool Parser::skip_newer_directive() {
  const std::string_view word = text();
  if (!module_.is_newer_than_tables() || forms::form_tables().directives.contains(word.substr(1))) return false;
  take_directive(Directive::Role::head);
  while (token_.kind != TokenKind::end && !token_.starts_line && token_.mark != '{' && token_.mark != '}' &&
         !accept(';'))
    advance();
  if (!word.ends_with("section") || !accept('{')) return true;
  for (int depth = 1; depth > 0 && token_.kind != TokenKind::end; advance()) {
    if (token_.mark == '{') ++depth;
    if (token_.mark == '}') --depth;
  }
  return true;
}

bool Parser::pragma() {
  advance();
  do {
    if (token_.kind != TokenKind::string) return expected("a string");
    advance();
  } while (accept(','));
  return end_statement();
}

bool Parser::section() {
  advance();
  if (token_.kind != TokenKind::dotted && token_.kind != TokenKind::name) return expected("a section's name");
  while (token_.kind == TokenKind::dotted || token_.kind == TokenKind::name) advance();
  if (!expect('{')) return false;
  while (token_.kind != TokenKind::end && token_.mark != '}') advance();
  return expect('}');
}

/// Its blocks hold the text of another language between .source_begin and .source_end.
bool Parser::source_section() {
  advance();
  if (!expect('{')) return false;
  for (int depth = 1; depth > 0; advance()) {
    if (token_.kind == TokenKind::end) return expected("'}'");
    if (token_.mark == '{') ++depth;
    if (token_.mark == '}') --depth;
    if (text() == ".source_begin")
      lexer_.move_to(std::min(module_.text.find(".source_end", token_.range.end), module_.text.size()));
  }
  return true;
}

bool Parser::name_list() {
  advance();
  do {
    // L<4> stands for L0 to L3.
    if (peek().mark == '<') {
      advance();
      advance();
      if (!primary(0) || !expect('>')) return false;
    } else if (!name()) {
      return false;
    }
  } while (accept(','));
  return end_statement();
}

}  // namespace clptx::lang::ptx
