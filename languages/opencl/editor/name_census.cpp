#include "languages/opencl/editor/name_census.h"

#include <fnmatch.h>

#include "languages/document.h"
#include "languages/opencl/editor/typing.h"

namespace clptx::lang::opencl {
namespace {

bool has_token(std::string_view code, std::string_view word) {
  return has_text(code, word) && std::ranges::count(words_in(code), word, &CToken::text) > 0;
}

std::string_view slice(const SharedText& text, const Span& span) {
  const std::string_view whole = text->text();
  return whole.substr(std::min<std::size_t>(span.begin, whole.size()), span.end - span.begin);
}

Strings parameters_of(std::string_view macro) {
  return macro.starts_with('(') ? split(macro.substr(1, macro.find(')') - 1), ", \t\r\n\\") : Strings();
}

/// A shell pattern for each run of tokens that a macro pastes together, with "?*" for a parameter.
Strings paste_patterns(std::string_view macro) {
  const Strings parameters = parameters_of(macro);
  const std::vector<CToken> tokens = c_tokens(macro);
  const auto is_paste = [&](std::size_t at) {
    return at + 2 < tokens.size() && tokens[at].is('#') && tokens[at + 1].is('#');
  };
  Strings patterns;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (!is_paste(at + 1)) continue;
    std::string& pattern = patterns.emplace_back();
    for (bool goes_on = true; goes_on; at += goes_on ? 3 : 0) {
      pattern += contains(parameters, tokens[at].text) ? "?*" : tokens[at].text;
      goes_on = is_paste(at + 1);
    }
  }
  return patterns;
}

/// Whether a macro pastes an argument, makes a string of it or takes it for a field.
bool takes_argument_as_word(std::string_view macro) {
  const Strings parameters = parameters_of(macro);
  const std::vector<CToken> tokens = c_tokens(macro);
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    const bool is_word = tokens[at - 1].is('#') || tokens[at - 1].is('.') ||
                         (at > 1 && tokens[at - 1].is('>') && tokens[at - 2].is('-')) ||
                         (at + 1 < tokens.size() && tokens[at + 1].is('#'));
    if (is_word && contains(parameters, tokens[at].text)) return true;
  }
  return false;
}

/// The name before the parenthesis of which the token at `position` is a whole argument; empty if it is none.
std::string_view callee_of(const std::vector<CToken>& tokens, std::size_t position) {
  if (position == 0 || !(tokens[position - 1].is('(') || tokens[position - 1].is(','))) return "";
  for (int depth = 0; --position > 0;) {
    if (tokens[position].is(';')) break;
    depth += static_cast<int>(tokens[position].is(')')) - static_cast<int>(tokens[position].is('('));
    if (depth < 0) return tokens[position - 1].text;
  }
  return "";
}

bool is_member(const std::vector<CToken>& tokens, std::size_t at) {
  return at > 1 && (tokens[at - 1].is('.') || (tokens[at - 1].is('>') && tokens[at - 2].is('-')));
}

bool is_macro_parameter(const CToken& token, const std::vector<Definition>& definitions) {
  return std::ranges::any_of(definitions, [&](const Definition& one) {
    return one.macro && one.text.data() <= token.text.data() && token.text.data() < one.text.data() + one.text.size() &&
           contains(parameters_of(*one.macro), token.text);
  });
}

/// Adds the words of each macro among `words`, until no more come.
void add_expansions(std::set<std::string_view>& words, const std::vector<std::pair<std::string, Definition>>& macros) {
  for (std::size_t before = 0; std::exchange(before, words.size()) != words.size();) {
    for (const auto& [path, macro] : macros) {
      if (!words.contains(macro.name)) continue;
      for (const CToken& word : words_in(macro.macro.value_or(""))) words.insert(word.text);
    }
  }
}

}  // namespace

Location real_location(const Span& span, const Unit& unit) {
  std::error_code unreadable;
  const fs::path real = fs::weakly_canonical(unit.files[span.file].path, unreadable);
  return {.path = unreadable ? unit.files[span.file].path : real.native(), .span = {0, span.begin, span.end}};
}

void NameCensus::add(const Program& program, const std::vector<std::uint32_t>& entities) {
  const Unit& unit = program.unit;
  if (files_.empty() && !entities.empty()) {
    entity_ = unit.names.entities[entities.front()];
    if (entity_.scope.valid()) scope_ = real_location(entity_.scope, unit);
  }
  for (const compiler::Occurrence& occurrence : unit.names.occurrences) {
    if (contains(entities, occurrence.entity)) {
      uses_[real_location(occurrence.span, unit)] |= occurrence.role == compiler::Occurrence::Role::declaration;
    } else if (unit.names.entities[occurrence.entity].name == spelling_) {
      others_.insert(real_location(occurrence.span, unit));
    }
  }
  add_files(program, entities);
  add_unknown_names(program, !entities.empty());
}

void NameCensus::add_files(const Program& program, const std::vector<std::uint32_t>& entities) {
  const Unit& unit = program.unit;
  std::vector<Span> rivals;
  for (std::uint32_t i = 0; i < unit.names.entities.size(); ++i) {
    const compiler::Entity& other = unit.names.entities[i];
    const bool shares_space =
        (other.kind == NameKind::field) == (entity_.kind == NameKind::field) || entity_.kind == NameKind::macro;
    if (other.name == spelling_ && shares_space && !contains(entities, i)) rivals.push_back(other.scope);
  }
  for (std::uint32_t number = 0; number < unit.files.size(); ++number) {
    // An includer is read only as far as its `#include`.
    if (unit.files[number].is_context && entities.empty()) continue;
    File& file = files_[real_location({.file = number}, unit).path];
    const std::vector<Span>& skipped = unit.files[number].skipped;
    if (!file.text) file.skipped = skipped;
    if (!file.text || file.text->text().size() < program.sources.lines(number).text().size())
      file.text = program.sources.shared(number);
    file.sees_name |= !entities.empty();
    for (const Span& rival : rivals) {
      if (!rival.valid() || rival.file == number)
        add_once(file.rivals, rival.valid() ? Span{0, rival.begin, rival.end} : Span{});
    }
    std::erase_if(file.skipped, [&](const Span& span) {
      return std::ranges::none_of(skipped,
                                  [&](const Span& too) { return too.begin < span.end && span.begin < too.end; });
    });
  }
}

void NameCensus::add_unknown_names(const Program& program, bool has_name) {
  const Unit& unit = program.unit;
  for (compiler::UnknownName use : unit.unknown_names) {
    // A macro with the name of a variable is read as a placeholder of that name.
    use.name = replace_all(use.name, kPlaceholderPrefix, "");
    const Location place = real_location(use.span, unit);
    const auto assumed = std::ranges::find(program.assumptions, use.name, &Assumption::name);
    if (!files_.contains(place.path)) continue;
    use.span = place.span;
    files_[place.path].unknown_names.push_back(use);
    if (!has_name || !scope_ || !is_in_reach(place.path, place.span) || assumed == program.assumptions.end()) continue;
    const bool is_shown = assumed->supplier && has_token(assumed->supplier->definition, spelling_);
    if (is_shown || use.role == compiler::UnknownName::Role::statements)
      doubts_.push_back({.reason = describe(place, fmt::format("the host's '{}' may use it", use.name))});
  }
}

bool NameCensus::is_in_reach(const std::string& path, const Span& span) const {
  return !scope_ || (path == scope_->path && scope_->span.covers({0, span.begin, span.end}));
}

std::string NameCensus::describe(const Location& place, std::string_view what) const {
  return fmt::format("{}:{}: {}", place.path, files_.at(place.path).text->saved_position(place.span.begin).line + 1,
                     what);
}

bool NameCensus::may_rewrite_arguments(std::string_view callee) const {
  return !callee.empty() && std::ranges::any_of(files_, [&](const auto& any) {
    const std::string_view code = any.second.text->text();
    return has_text(code, callee) && std::ranges::any_of(definitions_in(code), [&](const Definition& macro) {
             return macro.name == callee && macro.macro && takes_argument_as_word(*macro.macro);
           });
  });
}

/// Nothing if the token is another name, and an empty text if it is surely this one.
std::optional<std::string_view> NameCensus::doubt_about(const Unresolved& token, const File& file) const {
  const bool is_field = entity_.kind == NameKind::field;
  if (token.is_member && !is_field && entity_.kind != NameKind::macro) return std::nullopt;
  if (token.is_tag && !contains(std::array{NameKind::record, NameKind::enumeration, NameKind::macro}, entity_.kind))
    return std::nullopt;
  const bool has_rival =
      std::ranges::any_of(file.rivals, [&](const Span& rival) { return !rival.valid() || rival.covers(token.span); });
  const bool is_unknown = std::ranges::count(file.unknown_names, token.span, &compiler::UnknownName::span) > 0;
  const bool is_skipped = std::ranges::any_of(
      file.skipped, [&](const Span& span) { return span.begin <= token.span.begin && token.span.end <= span.end; });
  if (!file.sees_name) {
    // It is another kernel's own, unless the host joins the two or another branch includes the name's file.
    if (is_field ? !token.is_member || has_rival || is_skipped
                 : !is_unknown && (has_rival || token.is_in_declaring_file))
      return std::nullopt;
    return "this file uses the name without including its declaration";
  }
  if (is_field &&
      (!token.is_member || !is_skipped || !swizzle_elements(spelling_, 4).empty() || !file.unknown_names.empty()))
    return "it is not known whether this is the same field";
  if (has_rival || is_unknown || (!is_field && token.may_declare_field))
    return "this code is not compiled here, and the name may mean something else in it";
  return may_rewrite_arguments(token.callee) ? "a macro that is not expanded here may paste the name" : "";
}

void NameCensus::read_tokens(const std::string& path, const File& file, Outcome& outcome) const {
  const std::string_view text = file.text->text();
  if (!has_text(text, spelling_)) return;
  const std::vector<CToken> tokens = c_tokens(text);
  const std::vector<Definition> definitions = definitions_in(text);
  std::set<std::uint32_t> declared;
  for (const CToken& word : maybe_declared_in(text)) {
    if (word.text == spelling_) declared.insert(word.begin);
  }
  const std::string_view reach = scope_ && scope_->path == path ? slice(file.text, scope_->span) : text;
  const bool may_have_field = (has_token(reach, "struct") || has_token(reach, "union")) &&
                              (has_text(reach, "." + spelling_) || has_text(reach, "->" + spelling_));
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Location place{.path = path, .span = tokens[i].span()};
    if (tokens[i].text != spelling_ || uses_.contains(place) || others_.contains(place) ||
        !is_in_reach(path, place.span))
      continue;
    const bool is_in_include = i > 1 &&
                               has_text(file.text->line(file.text->saved_position(place.span.begin).line), "include") &&
                               (tokens[i - 1].is('<') || tokens[i - 1].is('/'));
    if (is_in_include || is_macro_parameter(tokens[i], definitions)) continue;
    const auto doubt = doubt_about({.span = place.span,
                                    .is_member = is_member(tokens, i),
                                    .is_tag = i > 0 && is_tag_keyword(tokens[i - 1].text),
                                    .is_in_declaring_file = !declared.empty(),
                                    .may_declare_field = may_have_field && declared.contains(place.span.begin),
                                    .callee = callee_of(tokens, i)},
                                   file);
    if (!doubt) continue;
    if (doubt->empty()) outcome.uses[place] = false;
    if (!doubt->empty()) outcome.doubts.push_back({.place = place, .reason = describe(place, *doubt)});
  }
}

NameCensus::Words NameCensus::words_reached(const Macros& macros) const {
  Words words;
  for (const auto& [path, file] : files_) {
    if (!file.sees_name) continue;
    for (const Span& span : file.skipped) {
      for (const CToken& word : words_in(slice(file.text, span))) {
        const bool is_near = is_in_reach(path, {0, span.begin + word.begin, span.begin + word.end()});
        (is_near ? words.near : words.far).insert(word.text);
      }
    }
    for (const CToken& word : words_in(scope_ && scope_->path == path ? slice(file.text, scope_->span) : ""))
      words.compiled.insert(word.text);
  }
  add_expansions(words.near, macros);
  add_expansions(words.far, macros);
  add_expansions(words.compiled, macros);
  return words;
}

void NameCensus::read_macro(const std::string& path, const Definition& macro, const Words& words,
                            Outcome& outcome) const {
  const File& file = files_.at(path);
  const std::string_view body = macro.macro.value_or("");
  const auto offset = static_cast<std::uint32_t>(body.data() - file.text->text().data());
  const bool is_skipped = std::ranges::any_of(file.skipped, [&](const Span& span) { return span.touches(offset); });
  const bool may_expand_unseen = words.near.contains(macro.name) || (is_skipped && words.compiled.contains(macro.name));
  const auto doubt = [&](std::string_view what) {
    outcome.doubts.push_back({.reason = describe({.path = path, .span = {0, offset, offset}}, what)});
  };
  const auto may_make_name = [&](const std::string& pattern) {
    const auto begins_name = [&](std::string_view word) { return word != spelling_ && spelling_.starts_with(word); };
    return fnmatch(pattern.c_str(), spelling_.c_str(), 0) == 0 &&
           (!pattern.starts_with("?*") || std::ranges::any_of(words.near, begins_name) ||
            (is_skipped && std::ranges::any_of(words.compiled, begins_name)));
  };
  if (may_expand_unseen && std::ranges::any_of(paste_patterns(body), may_make_name))
    doubt("in another build, this macro may paste the name together");
  if (!scope_ || is_in_reach(path, {0, offset, offset}) || contains(parameters_of(body), spelling_)) return;
  const bool is_used_elsewhere = words.far.contains(macro.name) || path != scope_->path;
  for (const CToken& word : words_in(body)) {
    if (word.text != spelling_ || body.substr(0, word.begin).ends_with('.')) continue;
    const bool is_use = uses_.contains({.path = path, .span = {0, offset + word.begin, offset + word.end()}});
    if (is_use ? is_used_elsewhere : may_expand_unseen)
      doubt("this macro has the name, and is used in code that is not compiled here");
  }
}

/// A macro reaches a name from outside its scope, and may paste it together.
void NameCensus::read_macros(Outcome& outcome) const {
  Macros macros;
  for (const auto& [path, file] : files_) {
    if (!file.sees_name) continue;
    for (const Definition& definition : definitions_in(file.text->text())) {
      if (definition.macro) macros.emplace_back(path, definition);
    }
  }
  const Words words = words_reached(macros);
  for (const auto& [path, macro] : macros) read_macro(path, macro, words, outcome);
}

NameCensus::Outcome NameCensus::conclude() const {
  Outcome outcome{.uses = uses_, .doubts = doubts_};
  if (uses_.empty()) return outcome;
  for (const auto& [path, file] : files_) read_tokens(path, file, outcome);
  read_macros(outcome);
  return outcome;
}

std::string NameCensus::unresolved_place_of(const std::string& word) const {
  for (const auto& [path, file] : files_) {
    if (!file.sees_name) continue;
    for (const compiler::UnknownName& use : file.unknown_names) {
      if (use.name == word) return describe({.path = path, .span = use.span}, "the host may define it");
    }
    for (const Span& span : file.skipped) {
      const std::string_view code = slice(file.text, span);
      for (const CToken& token : words_in(has_text(code, word) ? code : "")) {
        const Span at{0, span.begin + token.begin, span.begin + token.end()};
        const bool is_macro = trim(code.substr(0, token.begin)).ends_with("define");
        if (token.text == word && !code.substr(0, token.begin).ends_with('.') && (is_macro || is_in_reach(path, at)))
          return describe({.path = path, .span = at}, "another branch of #if has it");
      }
    }
  }
  return "";
}

}  // namespace clptx::lang::opencl
