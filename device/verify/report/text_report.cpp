#include "device/verify/report/descriptions.h"
#include "device/verify/report/formats.h"

namespace clptx::verify {
namespace {

constexpr std::size_t kMostListedInFull = 200;

std::string failure_text(const Observation& failure, const Result& result, const Verification& verification) {
  const std::string place = failure.output == 0 ? "" : result.contract.second_result + ": ";
  const std::string element = result.lanes > 1 ? fmt::format(", in element {}", failure.lane) : "";
  const std::string error = failure.ulp > 0 ? ", " + describe_error(failure, result) : "";
  return fmt::format(
      "            input     {}{}\n            expected  {}{}\n            actual    {}{}{}\n            {}\n",
      describe_input(failure, result), element, place, describe_output(failure.expected, failure, result), place,
      describe_output(failure.actual, failure, result), error.ends_with("ulp") ? error + " off" : error,
      eval_command(failure, verification));
}

}  // namespace

std::string verification_text(const Verification& verification) {
  const std::size_t shown = verification.count(Verdict::fail) > 50 ? 1 : 3;
  std::string text = describe_setting(verification) + "\n\n";
  const std::vector<ResultGroup> groups = group_results(verification.results);
  std::size_t unlisted = 0;
  for (const ResultGroup& group : groups) {
    const Result& result = *group.first;
    if (groups.size() > kMostListedInFull && result.verdict == Verdict::pass && result.max_ulp() == 0 &&
        result.noted == 0) {
      unlisted += 1 + group.others.size();
      continue;
    }
    text +=
        fmt::format("{:<10}{}\n          {}\n", result.verdict == Verdict::fail ? "FAIL" : verdict_name(result.verdict),
                    group.title(), join(describe_outcome(result), "; "));
    for (const Observation& failure : std::span(result.failures).first(std::min(result.failures.size(), shown))) {
      text += "\n" + failure_text(failure, result, verification);
    }
    if (!result.noted_cases.empty())
      text += fmt::format("\n          note: {}\n{}", result.contract.note,
                          failure_text(result.noted_cases.front(), result, verification));
    if (!result.failures.empty() || !result.noted_cases.empty()) text += "\n";
  }
  if (unlisted > 0) text += fmt::format("pass      {} more, with no error at all\n", grouped_digits(unlisted));
  for (const std::string& line : describe_skipped(verification.results)) text += "skipped   " + line + "\n";
  return printable(text + (text.ends_with("\n\n") ? "" : "\n") + describe_totals(verification) + "\n");
}

}  // namespace clptx::verify
