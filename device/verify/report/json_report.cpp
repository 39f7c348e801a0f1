#include "device/verify/report/descriptions.h"
#include "device/verify/report/formats.h"
#include "support/json.h"

namespace clptx::verify {
namespace {

constexpr int kReportVersion = 1;

Json observation_json(const Observation& observation, const Result& result, const Verification& verification) {
  const Format& format = result.contract.results.at(observation.output);
  return {{"input", input_bits(observation, result)},
          {"output", observation.output == 0 ? "result" : result.contract.second_result},
          {"element", observation.lane},
          {"expected", numbers::format_bits(observation.expected, format)},
          {"actual", numbers::format_bits(observation.actual, format)},
          {"ulp", observation.ulp},
          {"absolute", observation.absolute},
          {"command", eval_command(observation, verification)}};
}

Json result_json(const Result& result, const Verification& verification) {
  const auto worst = [&](const std::optional<Observation>& observation) {
    return observation ? observation_json(*observation, result, verification) : Json();
  };
  Json failures = Json::array();
  for (const Observation& failure : result.failures)
    failures.push_back(observation_json(failure, result, verification));
  Json notes = Json::array();
  for (const Observation& noted : result.noted_cases) {
    notes.push_back(observation_json(noted, result, verification));
    notes.back()["reason"] = result.contract.note;
  }
  return {{"name", result.name},
          {"signature", result.signature},
          {"verdict", verdict_name(result.verdict)},
          {"promise", result.contract.accuracy_text},
          {"note", result.note},
          {"inputs", result.inputs},
          {"exhaustive", result.is_exhaustive},
          {"screened", result.was_screened},
          {"failed", result.failed},
          {"unconfirmed", result.unconfirmed},
          {"flushed", result.flushed},
          {"undefined", result.undefined},
          {"max_ulp", result.max_ulp()},
          {"worst", worst(result.worst_ulp)},
          {"worst_absolute", worst(result.worst_absolute)},
          {"failures", failures},
          {"noted", result.noted},
          {"notes", notes},
          {"seconds", result.seconds}};
}

}  // namespace

std::string verification_json(const Verification& verification) {
  const VerifyRequest& request = verification.request;
  Json results = Json::array();
  for (const Result& result : verification.results) results.push_back(result_json(result, verification));
  return dump_json({{"version", kReportVersion},
                    {"device", verification.device.name},
                    {"platform", verification.device.platform},
                    {"driver", verification.device.driver},
                    {"options", request.build_options},
                    {"with", request.expression.empty() ? Json() : Json(request.expression)},
                    {"reference", request.criteria.reference.empty() ? Json() : Json(request.criteria.reference)},
                    {"ranges", request.criteria.ranges},
                    {"seed", request.run.seed},
                    {"shard", fmt::format("{}/{}", request.run.shard.index, request.run.shard.count)},
                    {"results", results}},
                   2) +
         "\n";
}

}  // namespace clptx::verify
