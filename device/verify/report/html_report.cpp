#include "device/verify/report/descriptions.h"
#include "device/verify/report/error_plot.h"
#include "device/verify/report/formats.h"
#include "docgen/render/html.h"

extern "C" const char clptx_report_head_begin[];

namespace clptx::verify {
namespace {

std::string html_text(std::string_view text) { return render::escape_html(printable(text)); }

/// `total` counts the inputs that the cases are the first of.
std::string cases_table(const std::vector<Observation>& cases, std::uint64_t total, std::string_view kind,
                        const Result& result, const Verification& verification) {
  if (cases.empty()) return "";
  std::string text = "<table>";
  if (total > cases.size())
    text += fmt::format("<caption>The first {} of {} {} inputs</caption>", cases.size(), grouped_digits(total), kind);
  text += "<tr><th>Input<th>Expected<th>Actual<th>Error<th>To see it again\n";
  for (const Observation& each : cases) {
    const std::string place = each.output == 0 ? "" : result.contract.second_result + ": ";
    text += fmt::format("<tr><td>{0}{1}<td>{2}{3}<td>{2}{4}<td>{5}<td><code>{6}</code>\n", describe_input(each, result),
                        result.lanes > 1 ? fmt::format(", in element {}", each.lane) : "", place,
                        describe_output(each.expected, each, result), describe_output(each.actual, each, result),
                        each.ulp > 0 ? describe_error(each, result) : "", html_text(eval_command(each, verification)));
  }
  return text + "</table>\n";
}

/// Overloads that fail one contract may each fail it in their own way.
std::string others_list(const ResultGroup& group) {
  if (group.others.empty() || group.first->verdict != Verdict::fail) return "";
  std::string text = "<p>These fail too:</p><ul>\n";
  for (const Result* other : group.others) {
    text += fmt::format("<li><code>{}</code>: {}\n", html_text(other->signature),
                        html_text(join(describe_outcome(*other), "; ")));
  }
  return text + "</ul>\n";
}

}  // namespace

std::string verification_html(const Verification& verification) {
  std::string page =
      clptx_report_head_begin + fmt::format("<h1>clptx verify</h1>\n<p>{}</p>\n<p><strong>{}</strong></p>\n",
                                            html_text(describe_setting(verification)), describe_totals(verification));
  std::vector<ResultGroup> groups = group_results(verification.results);
  std::ranges::stable_partition(groups, [](const ResultGroup& group) { return group.first->verdict == Verdict::fail; });
  for (const ResultGroup& group : groups) {
    const Result& result = *group.first;
    page += fmt::format(
        "<section class=\"{0}\"><h2><span class=\"verdict\">{0}</span> <code>{1}</code></h2>\n<p>{2}</p>\n",
        verdict_name(result.verdict), html_text(group.title()), html_text(join(describe_outcome(result), "; ")));
    if (!result.bins.empty()) page += error_plot(result);
    page += cases_table(result.failures, result.failed + result.unconfirmed, "failed", result, verification);
    if (!result.noted_cases.empty()) page += fmt::format("<p>Note: {}.</p>\n", html_text(result.contract.note));
    page += cases_table(result.noted_cases, result.noted, "noted", result, verification) + others_list(group) +
            "</section>\n";
  }
  for (const std::string& line : describe_skipped(verification.results)) {
    page += fmt::format("<section><span class=\"verdict\">skipped</span> {}</section>\n", html_text(line));
  }
  return page + "</html>\n";
}

}  // namespace clptx::verify
