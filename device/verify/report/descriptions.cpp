#include "device/verify/report/descriptions.h"

#include <cmath>
#include <map>

namespace clptx::verify {
namespace {

std::string shell_word(const std::string& word) {
  const bool is_plain =
      std::ranges::all_of(word, [](char c) { return is_word_char(c) || has_text("-+=./:,", {&c, 1}); });
  return is_plain && !word.empty() ? word : "'" + replace_all(word, "'", "'\\''") + "'";
}

std::string describe_bits(Bits bits, const Format& format) {
  const Exact value = value_of_bits(bits, format);
  const bool is_long = format.is_floating() && std::isfinite(value) && std::fabs(value) >= 1e9;
  const std::string text = is_long ? fmt::format("{:.{}g}", static_cast<double>(value), format.bits > 32 ? 17 : 9)
                                   : numbers::format_value(value, format);
  return fmt::format("{} ({})", text, numbers::format_bits(bits, format));
}

std::string describe_operands(const Observation& observation, const Result& result,
                              std::string (*describe)(Bits, const Format&)) {
  // A matrix product has too many operands for a contract.
  if (result.contract.operands.empty()) return observation.expression.substr(observation.expression.find(' ') + 1);
  Strings operands;
  for (std::size_t i = 0; i < result.contract.operands.size(); ++i) {
    const Format& format = result.contract.operands[i];
    Strings elements;
    // Only the first two operands are ever whole vectors.
    for (const Operands& row :
         std::span(observation.rows)
             .first(i < 2 ? observation.rows.size() : std::min<std::size_t>(observation.rows.size(), 1)))
      elements.push_back(describe(row.at(i), format));
    if (elements.empty()) elements.push_back(describe(observation.input.at(i), format));
    operands.push_back(elements.size() == 1 ? elements.front() : "{" + join(elements, "; ") + "}");
  }
  return join(operands, ", ");
}

bool is_same_outcome(const Result& a, const Result& b) {
  return a.family == b.family && a.verdict == b.verdict && a.note == b.note &&
         (a.verdict == Verdict::fail || describe_outcome(a) == describe_outcome(b));
}

}  // namespace

std::string grouped_digits(std::uint64_t count) {
  return count < 1000 ? std::to_string(count) : fmt::format("{},{:03}", grouped_digits(count / 1000), count % 1000);
}

std::string format_error(double error) {
  if (error == 0 || error > 1e300) return fmt::format("{:.3g}", error);
  const double unit = std::pow(10.0, std::floor(std::log10(error)) - 3);
  return fmt::format("{:.4g}", std::ceil(error / unit * (1 - 1e-15)) * unit);
}

std::string describe_error(const Observation& observation, const Result& result) {
  // So many ulp are more than the value itself, as near a zero of the function.
  const bool has_no_digit =
      observation.ulp >= numbers::power_of_two(result.contract.results.at(observation.output).precision);
  return has_no_digit ? "no correct digit" : format_error(observation.ulp) + " ulp";
}

std::string input_bits(const Observation& observation, const Result& result) {
  return describe_operands(observation, result, numbers::format_bits);
}

std::string describe_input(const Observation& observation, const Result& result) {
  return describe_operands(observation, result, describe_bits);
}

std::string describe_output(Bits bits, const Observation& observation, const Result& result) {
  return describe_bits(bits, result.contract.results.at(observation.output));
}

std::string eval_command(const Observation& observation, const Verification& verification) {
  const VerifyRequest& request = verification.request;
  Strings words{"clptx", "eval", observation.expression};
  for (const std::string& file : request.includes) append(words, {"--include", file});
  if (!request.device.empty()) append(words, {"--device", request.device});
  if (!request.build_options.empty()) words.emplace_back("--");
  append(words, request.build_options);
  std::ranges::transform(words, words.begin(), shell_word);
  return join(words, " ");
}

std::string describe_worst(const Observation& worst, const Result& result) {
  const std::string error = describe_error(worst, result);
  return fmt::format("{}{} at {}", error.ends_with("ulp") ? "worst " : "", error, describe_input(worst, result));
}

Strings describe_outcome(const Result& result) {
  Strings parts;
  if (!result.note.empty()) parts.push_back(result.note);
  if (result.inputs == 0) return parts;
  parts.push_back(fmt::format("{}{} inputs", result.is_exhaustive ? "all " : "", grouped_digits(result.inputs)));
  const auto add_count = [&](std::uint64_t count, std::string_view what) {
    if (count > 0) parts.push_back(fmt::format("{} {}", grouped_digits(count), what));
  };
  add_count(result.failed, "failed");
  add_count(result.unconfirmed, "more failed the device's screen");
  add_count(result.noted, "noted");
  add_count(result.flushed, "flushed to zero, as is allowed");
  add_count(result.undefined, "with no defined result");
  if (result.max_ulp() > 0 && result.worst_ulp) {
    parts.push_back(describe_worst(*result.worst_ulp, result));
  }
  // Near a zero of the function, ulps say little.
  const bool is_absolute_telling =
      has_text(result.contract.accuracy_text, "absolute") ||
      (result.max_ulp() > 8192 && result.worst_absolute && result.worst_absolute->absolute < 1e3);
  if (result.worst_absolute && is_absolute_telling) {
    parts.push_back(fmt::format("worst absolute error {} at {}", format_error(result.worst_absolute->absolute),
                                describe_input(*result.worst_absolute, result)));
  }
  parts.push_back(result.contract.accuracy_text.empty() ? "no bound is promised"
                                                        : "promised: " + result.contract.accuracy_text);
  return parts;
}

std::string describe_setting(const Verification& verification) {
  const auto& [request, device, results] = verification;
  std::string text = fmt::format("{} ({}, driver {})", device.name, device.platform, device.driver);
  if (!request.build_options.empty()) text += ", built with " + join(request.build_options, " ");
  if (!request.expression.empty()) text += ", computing " + request.expression;
  if (!request.criteria.reference.empty()) text += ", against " + request.criteria.reference;
  if (!request.criteria.ranges.empty()) text += ", over " + join(request.criteria.ranges, " and ");
  const Shard& shard = request.run.shard;
  return shard.count > 1 ? fmt::format("{}, shard {}/{}", text, shard.index, shard.count) : text;
}

std::string describe_totals(const Verification& verification) {
  constexpr std::array<std::string_view, 4> kWords{"passed", "failed", "measured", "skipped"};
  Strings parts;
  for (std::size_t i = 0; i < kWords.size(); ++i) {
    const std::size_t count = verification.count(static_cast<Verdict>(i));
    if (count > 0) parts.push_back(fmt::format("{} {}", grouped_digits(count), kWords.at(i)));
  }
  const auto noted = std::ranges::count_if(verification.results, [](const Result& result) { return result.noted > 0; });
  if (parts.empty()) return "nothing falls to this shard";
  return join(parts, ", ") + (noted > 0 ? fmt::format("; {} with a note", grouped_digits(noted)) : "");
}

std::string ResultGroup::title() const {
  return others.empty() ? first->signature : fmt::format("{} and {} more", first->signature, others.size());
}

std::vector<ResultGroup> group_results(std::span<const Result> results) {
  std::vector<ResultGroup> groups;
  for (const Result& result : results) {
    if (result.verdict == Verdict::skipped) continue;
    auto group = groups.rbegin();
    while (group != groups.rend() && group->first->family == result.family && !is_same_outcome(*group->first, result))
      ++group;
    if (group != groups.rend() && group->first->family == result.family) {
      group->others.push_back(&result);
    } else {
      groups.push_back({&result});
    }
  }
  return groups;
}

Strings describe_skipped(std::span<const Result> results) {
  std::map<std::string, ResultGroup> by_reason;
  for (const Result& result : results) {
    if (result.verdict != Verdict::skipped) continue;
    const auto [group, is_new] = by_reason.try_emplace(result.note, ResultGroup{&result});
    if (!is_new) group->second.others.push_back(&result);
  }
  Strings lines;
  for (const auto& [reason, group] : by_reason) lines.push_back(group.title() + ": " + reason);
  return lines;
}

}  // namespace clptx::verify
