#include "server/project/suppression.h"

#include <map>

#include "server/project/rules.h"
#include "support/c_lexer.h"

namespace clptx::project {

namespace {

constexpr std::string_view kDirective = "clptx-ignore";
constexpr std::size_t kWholeFile = std::string_view::npos;

/// Its views are into the source.
struct Suppression {
  std::string_view comment;
  /// From "clptx-ignore" to the closing parenthesis.
  std::string_view directive;
  /// None means every rule.
  std::vector<std::string_view> rules;
  /// The offset of the line that it covers, or kWholeFile.
  std::size_t line = 0;
  bool awaits_line = false;
  /// Why it silences nothing, if it is badly written.
  std::string mistake;
  Strings silenced;
};

std::size_t start_of_line(std::string_view text, std::size_t offset) {
  return offset == 0 ? 0 : text.find_last_of("\r\n", offset - 1) + 1;
}

std::size_t offset_in(std::string_view text, std::string_view part) { return part.data() - text.data(); }

Span span_in(std::string_view text, std::size_t begin, std::size_t length) {
  return {.file = 0,
          .begin = static_cast<std::uint32_t>(begin),
          .end = static_cast<std::uint32_t>(std::min(begin + length, text.size()))};
}

void read_rule_list(std::string_view list, Suppression& suppression) {
  constexpr std::string_view kSeparators = ", \t\r\n";
  for (std::size_t begin = list.find_first_not_of(kSeparators); begin < list.size();) {
    const std::size_t end = list.find_first_of(kSeparators, begin);
    suppression.rules.push_back(list.substr(begin, end - begin));
    begin = list.find_first_not_of(kSeparators, end);
  }
  if (suppression.rules.empty()) suppression.mistake = "name a rule between the parentheses";
}

std::optional<Suppression> read_suppression(std::string_view comment) {
  const std::string_view body = comment.substr(std::min(comment.find_first_not_of("/*! \t"), comment.size()));
  if (!body.starts_with(kDirective)) return std::nullopt;
  const auto* keyword_end = std::ranges::find_if(body, [](char c) { return !is_word_char(c) && c != '-'; });
  Suppression suppression{.comment = comment, .directive = {body.begin(), keyword_end}};
  const std::string_view scope = suppression.directive.substr(kDirective.size());
  suppression.awaits_line = scope == "-next-line";
  if (scope == "-file") suppression.line = kWholeFile;

  const std::string_view rest = trim(body.substr(suppression.directive.size()));
  if (const std::size_t closing = rest.find(')'); rest.starts_with('(') && closing < rest.size()) {
    suppression.directive = body.substr(0, offset_in(body, rest) + closing + 1);
    read_rule_list(rest.substr(1, closing - 1), suppression);
  } else if (!rest.empty() && rest != "*/") {
    // "clptx-ignore: some-rule" must not pass for a comment that silences every rule.
    suppression.mistake = fmt::format("put the rules in parentheses, as in {}(rule)", suppression.directive);
  }
  if (!scope.empty() && scope != "-next-line" && scope != "-file")
    suppression.mistake = "write clptx-ignore, clptx-ignore-next-line or clptx-ignore-file";
  return suppression;
}

std::vector<Suppression> read_suppressions(std::string_view text) {
  std::vector<Suppression> suppressions;
  if (!has_text(text, kDirective)) return suppressions;
  std::vector<std::size_t> waiting;
  std::size_t line = 0;
  std::size_t scanned = 0;
  CLexer lexer(text);
  while (const CToken token = lexer.next()) {
    const std::size_t offset = token.begin;
    if (const std::size_t last = text.substr(scanned, offset - scanned).find_last_of("\r\n"); last < offset)
      line = scanned + last + 1;
    scanned = offset;
    if (token.kind != CToken::Kind::comment) {
      if (token.text.empty() || waiting.empty() || suppressions[waiting.front()].line == line) continue;
      for (const std::size_t index : std::exchange(waiting, {})) suppressions[index].line = line;
    } else if (auto suppression = read_suppression(token.text)) {
      if (suppression->line != kWholeFile) suppression->line = line;
      if (suppression->awaits_line) waiting.push_back(suppressions.size());
      suppressions.push_back(std::move(*suppression));
    }
  }
  return suppressions;
}

/// The comments of one file, by the line that they cover.
class FileSuppressions {
 public:
  explicit FileSuppressions(const LineIndex& lines) : text_(lines.text()) {
    for (Suppression& one : read_suppressions(text_)) {
      if (!line_ends_.contains(one.line)) line_ends_[one.line] = text_.find_first_of("\r\n", one.line);
      by_line_.emplace(one.line, std::move(one));
    }
  }

  bool silences(const Finding& finding) {
    const auto line = line_ends_.lower_bound(finding.span.begin);
    const bool on_line =
        line != line_ends_.end() && finding.span.begin <= line->second && silences(finding.rule, line->first);
    return silences(finding.rule, kWholeFile) || on_line;
  }

  [[nodiscard]] std::vector<Finding> unused(const std::vector<Span>& skipped) const {
    std::vector<Finding> findings;
    for (const auto& [line, suppression] : by_line_) {
      const Span span = span_in(text_, offset_in(text_, suppression.directive), suppression.directive.size());
      const auto after = std::ranges::upper_bound(skipped, span);
      if (after != skipped.begin() && std::prev(after)->covers(span)) continue;
      if (auto finding = judge(suppression, span)) findings.push_back(std::move(*finding));
    }
    return findings;
  }

 private:
  bool silences(const std::string& rule, std::size_t line) {
    bool silenced = false;
    for (auto [entry, end] = by_line_.equal_range(line); entry != end; ++entry) {
      Suppression& suppression = entry->second;
      // A comment for every rule must not silence the report that it is itself unused.
      const bool covers =
          suppression.rules.empty() ? rule != kUnusedSuppression.name : contains(suppression.rules, rule);
      if (!covers || !suppression.mistake.empty()) continue;
      add_once(suppression.silenced, rule);
      silenced = true;
    }
    return silenced;
  }

  [[nodiscard]] std::optional<Finding> judge(const Suppression& suppression, const Span& span) const {
    Finding finding = kUnusedSuppression.finding(span, "this comment silences nothing: " + suppression.mistake);
    if (!suppression.mistake.empty()) return finding;
    Strings idle;
    Strings needed;
    for (const std::string_view rule : suppression.rules) {
      if (const auto mistake = rule_name_mistake(rule)) {
        finding.message = *mistake;
        return finding;
      }
      add_once(contains(suppression.silenced, rule) || rule == finding.rule ? needed : idle, std::string(rule));
    }
    if (suppression.rules.empty() ? !suppression.silenced.empty() : idle.empty()) return std::nullopt;
    finding.message =
        fmt::format("there is no {}finding here to silence", idle.empty() ? "" : join_prose(idle, "or") + " ");
    // Another set of flags may need the comment, so removing it is not safe.
    if (needed.empty()) {
      finding.fixes = {{.title = "Remove the comment", .edits = {removal_of(suppression.comment)}}};
    } else {
      const std::string_view keyword = suppression.directive.substr(0, suppression.directive.find('('));
      finding.fixes = {{.title = "Remove " + join_prose(idle, "and"),
                        .edits = {{.span = span, .text = fmt::format("{}({})", keyword, join(needed, ", "))}}}};
    }
    return finding;
  }

  /// Takes the comment out with the space that sets it off, or with its whole line if it stands alone.
  [[nodiscard]] Edit removal_of(std::string_view comment) const {
    const std::size_t start = offset_in(text_, comment);
    const std::size_t first = text_.size() - without_byte_order_mark(text_).size();
    const std::size_t begin = std::max(text_.substr(0, start).find_last_not_of(" \t") + 1, first);
    std::size_t end = std::min(text_.find_first_not_of(" \t", start + comment.size()), text_.size());
    const bool begins_line = begin == first || is_space(text_[begin - 1]);
    if (end < text_.size() && !is_space(text_[end]))
      return {.span = span_in(text_, start, end - start), .text = begins_line || begin < start ? "" : " "};
    // An emptied line must stay if it is what ends a macro.
    if (begins_line && !trim(text_.substr(0, begin)).ends_with('\\'))
      end += text_.substr(end).starts_with("\r\n") ? 2 : 1;
    return {.span = span_in(text_, begin, end - begin)};
  }

  std::string_view text_;
  std::multimap<std::size_t, Suppression> by_line_;
  /// Where each of those lines ends, the last line first.
  std::map<std::size_t, std::size_t, std::greater<>> line_ends_;
};

/// The end of the comment that `offset` lies inside, if there is one.
std::optional<std::size_t> end_of_comment_around(std::string_view text, std::size_t offset) {
  CLexer lexer(text);
  for (CToken token = lexer.next(); token && token.begin < offset; token = lexer.next()) {
    if (token.end() > offset && token.kind == CToken::Kind::comment) return token.end();
  }
  return std::nullopt;
}

}  // namespace

void apply_suppressions(lang::Analysis& analysis) {
  std::map<std::uint32_t, FileSuppressions> files;
  const auto suppressions_of = [&](std::uint32_t file) -> FileSuppressions& {
    return files.try_emplace(file, analysis.sources.lines(file)).first->second;
  };
  const auto is_silenced = [&](const Finding& finding) { return suppressions_of(finding.span.file).silences(finding); };
  std::erase_if(analysis.findings, is_silenced);
  // An error can hide the finding that a comment is there for.
  if (analysis.has_compile_errors && std::ranges::count(analysis.findings, Severity::error, &Finding::severity) > 0)
    return;
  std::vector<Finding> unused = suppressions_of(0).unused(analysis.files.front().skipped);
  std::erase_if(unused, is_silenced);
  append(analysis.findings, std::move(unused));
}

std::optional<Edit> suppression_edit(const Finding& finding, std::string_view text) {
  if (finding.rule == kUnusedSuppression.name || !can_be_silenced(finding.rule)) return std::nullopt;
  const auto insertion = [&](std::size_t offset, std::string inserted) {
    const auto at = static_cast<std::uint32_t>(offset);
    return Edit{.span = {.file = finding.span.file, .begin = at, .end = at}, .text = std::move(inserted)};
  };
  const std::size_t line = std::max(start_of_line(text, std::min<std::size_t>(finding.span.begin, text.size())),
                                    text.size() - without_byte_order_mark(text).size());
  if (const auto end = end_of_comment_around(text, line))
    return insertion(*end, fmt::format(" /* {}({}) */", kDirective, finding.rule));

  const std::string_view indent = text.substr(line, text.find_first_not_of(" \t", line) - line);
  const std::string_view ending = has_text(text, "\r\n") ? "\r\n" : "\n";
  const std::string directive = fmt::format("{}-next-line({})", kDirective, finding.rule);
  const bool continues_macro = text.substr(0, line).ends_with(fmt::format("\\{}", ending));
  return insertion(line, continues_macro ? fmt::format("{}/* {} */ \\{}", indent, directive, ending)
                                         : fmt::format("{}// {}{}", indent, directive, ending));
}

}  // namespace clptx::project
