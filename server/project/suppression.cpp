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
  const std::string_view body = comment.substr(std::min(comment.find_first_not_of("#/*! \t"), comment.size()));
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

std::vector<Span> comments_in(const lang::Analysis& analysis, std::uint32_t file) {
  if (file == 0 && analysis.comments) return *analysis.comments;
  std::vector<Span> comments;
  CLexer lexer(analysis.sources.lines(file).text());
  while (const CToken token = lexer.next()) {
    if (token.kind == CToken::Kind::comment) comments.push_back(token.span());
  }
  return comments;
}

/// The start of the first line after that of `comment` with more than comments on it, or else of its own.
std::size_t next_line_of_code(std::string_view text, std::span<const Span> from_comment) {
  const std::size_t own = start_of_line(text, from_comment.front().begin);
  std::size_t at = std::min(text.find_first_of("\r\n", own), text.size());
  for (auto comment = from_comment.begin(); at < text.size();) {
    if (comment != from_comment.end() && comment->begin <= at) {
      at = std::max<std::size_t>(at, comment++->end);
    } else if (const std::size_t blank = is_space(text[at]) ? 1 : splice_length(text.substr(at)); blank > 0) {
      at += blank;
    } else {
      return start_of_line(text, at);
    }
  }
  return own;
}

std::vector<Suppression> read_suppressions(const lang::Analysis& analysis, std::uint32_t file) {
  const std::string_view text = analysis.sources.lines(file).text();
  std::vector<Suppression> suppressions;
  if (!has_text(text, kDirective)) return suppressions;
  const std::vector<Span> comments = comments_in(analysis, file);
  for (std::size_t i = 0; i < comments.size(); ++i) {
    auto suppression = read_suppression(text.substr(comments[i].begin, comments[i].end - comments[i].begin));
    if (!suppression) continue;
    if (suppression->line != kWholeFile)
      suppression->line = suppression->awaits_line ? next_line_of_code(text, std::span(comments).subspan(i))
                                                   : start_of_line(text, comments[i].begin);
    suppressions.push_back(std::move(*suppression));
  }
  return suppressions;
}

/// The comments of one file, by the line that they cover.
class FileSuppressions {
 public:
  FileSuppressions(const lang::Analysis& analysis, std::uint32_t file) : text_(analysis.sources.lines(file).text()) {
    for (Suppression& one : read_suppressions(analysis, file)) {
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

/// Whether the offset is inside a string that holds code.
bool is_in_region(const lang::Analysis& analysis, std::size_t offset) {
  return std::ranges::any_of(analysis.regions, [&](const lang::RegionAnalysis& region) {
    return std::ranges::any_of(region.literals, [&](const Span& literal) { return literal.touches(offset); });
  });
}

}  // namespace

void apply_suppressions(lang::Analysis& analysis) {
  std::map<std::uint32_t, FileSuppressions> files;
  const auto suppressions_of = [&](std::uint32_t file) -> FileSuppressions& {
    return files.try_emplace(file, analysis, file).first->second;
  };
  const auto is_silenced = [&](const Finding& finding) { return suppressions_of(finding.span.file).silences(finding); };
  std::erase_if(analysis.findings, is_silenced);
  // An error or a stand-in can hide the finding that a comment is there for.
  if (!analysis.assumptions.empty()) return;
  if (analysis.has_compile_errors && std::ranges::count(analysis.findings, Severity::error, &Finding::severity) > 0)
    return;
  std::vector<Finding> unused = suppressions_of(0).unused(analysis.files.front().skipped);
  std::erase_if(unused, is_silenced);
  append(analysis.findings, std::move(unused));
}

std::optional<Edit> SuppressionWriter::edit_for(const Finding& finding) {
  const std::string_view text = analysis_.sources.lines(0).text();
  if (finding.rule == kUnusedSuppression.name || !can_be_silenced(finding.rule)) return std::nullopt;
  const auto insertion = [&](std::size_t offset, std::string inserted) {
    const auto at = static_cast<std::uint32_t>(offset);
    return Edit{.span = {.file = 0, .begin = at, .end = at}, .text = std::move(inserted)};
  };
  const std::size_t line = std::max(start_of_line(text, std::min<std::size_t>(finding.span.begin, text.size())),
                                    text.size() - without_byte_order_mark(text).size());
  const std::string on_the_line = fmt::format("/* {}({}) */", kDirective, finding.rule);
  if (!comments_) {
    comments_ = comments_in(analysis_, 0);
    line_ending_ = has_text(text, "\r\n") ? "\r\n" : "\n";
  }
  const auto comment = std::ranges::partition_point(*comments_, [&](const Span& one) { return one.end <= line; });
  if (comment != comments_->end() && comment->begin < line) return insertion(comment->end, " " + on_the_line);

  const std::string_view indent = text.substr(line, text.find_first_not_of(" \t", line) - line);
  const std::string directive = fmt::format("{}-next-line({})", kDirective, finding.rule);
  const bool continues_macro = text.substr(0, line).ends_with(fmt::format("\\{}", line_ending_));
  const std::string_view line_comment = is_in_region(analysis_, line) ? "//" : line_comment_;
  if (!continues_macro) return insertion(line, fmt::format("{}{} {}{}", indent, line_comment, directive, line_ending_));
  // Where a backslash joins the lines and the host has no comment that ends, one goes into the string.
  return line_comment == "//" ? insertion(line, fmt::format("{}/* {} */ \\{}", indent, directive, line_ending_))
                              : insertion(word_span(text, finding.span.begin).begin, on_the_line + " ");
}

}  // namespace clptx::project
