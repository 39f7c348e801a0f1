#include <random>

#include "server/lint/output.h"
#include "server/lint/report.h"
#include "server/lint/revision.h"
#include "server/project/suppression.h"
#include "tests/helpers.h"

namespace clptx::lint {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

/// A source in which each `BAD` is a finding of compile-warning, after its comments have had their say.
lang::Analysis marked(const std::string& text) {
  lang::Analysis analysis = lang::Analysis::of("/k.cl", share_text(text));
  for (auto at = text.find("BAD"); at != std::string::npos; at = text.find("BAD", at + 1)) {
    const auto begin = static_cast<std::uint32_t>(at);
    analysis.findings.push_back({.rule = "compile-warning",
                                 .severity = Severity::warning,
                                 .span = {.file = 0, .begin = begin, .end = begin + 3}});
  }
  project::apply_suppressions(analysis);
  return analysis;
}

std::string findings_in(const lang::Analysis& analysis) {
  Strings found;
  for (const Report& report : make_reports(analysis, "k.cl"))
    found.push_back(fmt::format("{}:{}", report.place.region.line, report.rule.substr(0, report.rule.find('-'))));
  return join(found, " ");
}

std::string edited(const std::string& text, std::vector<Edit> edits) {
  Revision revision(text);
  revision.apply(std::move(edits));
  return revision.text();
}

TEST(Suppression, CoversWhatItSays) {
  for (const auto& [text, expected] : std::vector<std::pair<std::string, std::string>>{
           {"BAD // clptx-ignore\nBAD", "2:compile"},
           {"BAD\n/* clptx-ignore(compile-warning) why */ BAD BAD", "1:compile"},
           {"// clptx-ignore-next-line(compile-warning): why\nBAD\nBAD", "3:compile"},
           {"// clptx-ignore-next-line\n// More of why.\n\nBAD", ""},
           {"/* clptx-ignore-next-line */ BAD\nBAD", "1:compile"},
           {"#define F \\\n  /* clptx-ignore-next-line */ \\\n  BAD", ""},
           {"BAD\nBAD\n/// clptx-ignore-file(compile-warning)", ""},
           {"BAD // clptx-ignore (compile-warning, unused-suppression, compile-error)", ""},
           {"BAD // clptx-ignore(compile-error)", "1:compile 1:unused"},
           {"BAD // clptx-ignore: compile-warning", "1:compile 1:unused"},
           {"BAD // clptx-ignore()", "1:compile 1:unused"},
           {"BAD // clptx-ignore(compile-warning", "1:compile 1:unused"},
           {"BAD // clptx-ignore-line", "1:compile 1:unused"},
           {"// clptx-ignore\nBAD", "2:compile 1:unused"},
           {"// clptx-ignore-next-line\n", "1:unused"},
           {"BAD \"// clptx-ignore\" // see clptx-ignore", "1:compile"},
           {"'\"' 1'000 BAD // clptx-ignore", ""},
           {"asm(R\"(\n  BAD // clptx-ignore\n)\");", ""}}) {
    EXPECT_EQ(findings_in(marked(text)), expected) << text;
    EXPECT_EQ(findings_in(marked(std::string(kByteOrderMark) + replace_all(text, "\n", "\r\n"))), expected) << text;
  }
}

TEST(Suppression, AMisspeltRuleGetsTheNearOne) {
  EXPECT_THAT(marked("// clptx-ignore(compile-warnign)").findings.at(0).message, HasSubstr("mean 'compile-warning'"));
}

TEST(Suppression, AnUnusedOneIsRemovedCleanly) {
  for (const auto& [text, expected] : std::vector<std::pair<std::string, std::string>>{
           {"a;  // clptx-ignore\r\nb;", "a;\r\nb;"},
           {"a;\r\n  // clptx-ignore-next-line\r\nb;", "a;\r\nb;"},
           {"\xEF\xBB\xBF// clptx-ignore-file\na;",
            "\xEF\xBB\xBF"
            "a;"},
           {"  /* clptx-ignore */ a;", "  a;"},
           {"int/* clptx-ignore */a;", "int a;"},
           {"#define A \\\n// clptx-ignore\nb;", "#define A \\\n\nb;"},
           {"BAD // clptx-ignore(compile-error, compile-warning) why", "BAD // clptx-ignore(compile-warning) why"}}) {
    EXPECT_EQ(edited(text, marked(text).findings.at(0).fixes.at(0).edits), expected);
  }
}

TEST(Suppression, ItsEditSilencesTheFinding) {
  for (const auto& [text, expected] : std::vector<std::pair<std::string, std::string>>{
           {"a;\r\n\tBAD", "a;\r\n\t// NEXT\r\n\tBAD"},
           {"\xEF\xBB\xBF"
            "BAD",
            "\xEF\xBB\xBF// NEXT\nBAD"},
           {"#define F \\\n  BAD", "#define F \\\n  /* NEXT */ \\\n  BAD"},
           {"/* a\n */ BAD", "/* a\n */ /* clptx-ignore(compile-warning) */ BAD"}}) {
    const std::string result =
        edited(text, {project::SuppressionWriter(marked(text)).edit_for(marked(text).findings.at(0)).value_or(Edit{})});
    EXPECT_EQ(result, replace_all(expected, "NEXT", "clptx-ignore-next-line(compile-warning)"));
    EXPECT_THAT(marked(result).findings, IsEmpty());
  }
  EXPECT_FALSE(project::SuppressionWriter(marked("")).edit_for({.rule = "analysis-failed", .span = {.file = 0}}));
}

TEST(Suppression, IsNotJudgedWhereClangDidNotLook) {
  EXPECT_EQ(findings_in(analyse_text("#if 0\nx // clptx-ignore\n#endif\n// clptx-ignore\n")), "4:unused");
  EXPECT_EQ(findings_in(analyse_text("#include \"none.h\"\n// clptx-ignore\n")), "1:compile");
}

TEST(Reports, CountCharactersOnALongLine) {
  const std::string line = join(Strings(300, "\xF0\x9F\x99\x82\xE9 BAD"), "");
  const std::vector<Report> reports = make_reports(marked(std::string(kByteOrderMark) + line), "k.cl");
  ASSERT_EQ(reports.size(), 300);
  for (std::size_t i = 0; i < reports.size(); ++i) {
    EXPECT_EQ(reports[i].place.region, (LineRange{1, (6 * i) + 4, 1, (6 * i) + 7}));
    EXPECT_LT(reports[i].place.excerpt.size(), 500);
  }
}

TEST(Reports, TheirHashNeverChanges) { EXPECT_EQ(stable_hash("foobar"), 0x85944171F73967E8); }

/// Applies a unified diff strictly, checking its context and its line numbers.
std::string patched(const std::string& original, const std::string& diff) {
  const std::string flat = replace_all(diff, "\n\\ No newline at end of file\n", "$\n");
  const auto lines_in = [](std::string_view text) {
    return std::ranges::count(text, '\n') + (text.empty() || text.ends_with('\n') ? 0 : 1);
  };
  std::string result;
  std::size_t read = 0;
  for (const std::string_view line : split_lines(flat)) {
    if (line.empty() || line.starts_with("--- ") || line.starts_with("+++ ")) continue;
    if (line.starts_with("@@")) {
      std::vector<long> numbers;
      for (const std::string& word : split(line, "@-+, ")) numbers.push_back(std::stol(word));
      while (lines_in(original.substr(0, read)) < numbers[0] - 1) {
        const std::size_t end = original.find('\n', read) + 1;
        result += original.substr(read, end - read);
        read = end;
      }
      EXPECT_EQ(lines_in(result), numbers[2] - (numbers[3] == 0 ? 0 : 1));
      continue;
    }
    const std::string text = replace_all(std::string(line.substr(1)) + "\n", "$\n", "");
    if (line.front() != '-') result += text;
    if (line.front() == '+') continue;
    EXPECT_EQ(original.substr(std::exchange(read, read + text.size()), text.size()), text);
  }
  return result + original.substr(read);
}

TEST(Revision, ItsDiffMakesItsTextAfterRandomRounds) {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  const auto random_text = [&](std::size_t longest) {
    std::string text(random() % (longest + 1), ' ');
    for (char& c : text) c = "ab\n"[random() % 3];
    return text;
  };
  for (int trial = 0; trial < 2000; ++trial) {
    Revision revision(random_text(trial % 2 == 0 ? 6 : 120));
    for (int round = 0; round < 3; ++round) {
      std::vector<Edit> edits;
      std::string expected = revision.text();
      for (auto end = static_cast<int>(expected.size() - (random() % 3)); end >= 0;
           end -= static_cast<int>(5 + (random() % 60))) {
        const auto begin = static_cast<std::uint32_t>(std::max(end - static_cast<int>(random() % 5), 0));
        edits.push_back(
            {.span = {.file = 0, .begin = begin, .end = static_cast<std::uint32_t>(end)}, .text = random_text(3)});
        expected.replace(begin, end - begin, edits.back().text);
      }
      revision.apply(edits);
      ASSERT_EQ(revision.text(), expected);
    }
    ASSERT_EQ(patched(revision.original(), revision.diff("k.cl")), revision.text()) << revision.diff("k.cl");
  }
}

TEST(Revision, InsertsTheLineEndingOfItsText) {
  EXPECT_EQ(edited("a\r\n", {{.span = {.file = 0}, .text = "b\n"}}), "b\r\na\r\n");
}

TEST(Sarif, KeepsTheGravestResultsThatGitHubTakes) {
  std::vector<Report> reports(kMostSarifResults + 1,
                              {.place = {.path = "/k.cl"}, .rule = "compile-warning", .severity = Severity::warning});
  reports.back().severity = Severity::error;
  const std::string log = format_sarif(reports, "/", {});
  std::size_t results = 0;
  for (std::size_t at = 0; (at = log.find("ruleId", at + 1)) != std::string::npos;) ++results;
  EXPECT_EQ(results, kMostSarifResults);
  EXPECT_TRUE(has_text(log, R"("level": "error")"));
}

}  // namespace
}  // namespace clptx::lint
