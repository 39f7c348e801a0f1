#include "device/run/evaluation.h"

#include "device/run/ptx_instruction.h"

namespace clptx::run {
namespace {

std::string in_columns(const std::vector<Strings>& rows) {
  std::vector<std::size_t> widths;
  for (const Strings& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    // A row's last cell may run on past the columns of the others.
    for (std::size_t i = 0; i + 1 < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const Strings& row : rows) {
    for (std::size_t i = 0; i + 1 < row.size(); ++i) text += fmt::format("{:{}}  ", row[i], widths[i]);
    text += row.back() + "\n";
  }
  return text;
}

void add_value_rows(std::vector<Strings>& rows, const NamedNumbers& numbers) {
  const std::string values = one_or_list(value_texts(numbers));
  const std::string bits = one_or_list(bits_texts(numbers));
  if (numbers.name.empty()) {
    append(rows, {{"value", values}, {"type", numbers.type}, {"bits", bits}});
  } else {
    rows.push_back({numbers.name, fmt::format("{}  ({}, bits {})", values, numbers.type, bits)});
  }
}

}  // namespace

Evaluation evaluate(const EvaluationRequest& request) {
  if (trim(request.text).empty()) throw Error("eval needs an expression, such as 'convert_int_rtn(-1.5f)'");
  if (starts_with_mnemonic(request.text)) return evaluate_ptx(request);
  // An included file may define any name.
  if (request.includes.empty() && is_nvidia_code(request.text, request.configuration.database))
    return evaluate_intrinsic(request);
  if (!request.target.empty())
    throw Error("--model takes a PTX instruction or a CUDA intrinsic, and '{}' is neither", request.text);
  return evaluate_opencl(request);
}

std::string evaluation_text(const Evaluation& evaluation) {
  std::vector<Strings> rows;
  if (!evaluation.exact.empty()) rows.push_back({"exact", one_or_list(evaluation.exact)});
  for (const EvaluatedVariant& variant : evaluation.roundings) {
    rows.push_back({variant.name});
    for (const NamedNumbers& numbers : variant.values)
      append(rows.back(), {one_or_list(full_texts(numbers)), one_or_list(bits_texts(numbers))});
  }
  if (evaluation.roundings.empty()) {
    for (const NamedNumbers& numbers : evaluation.written.values) add_value_rows(rows, numbers);
  }
  if (!evaluation.error.empty()) {
    const std::string ulp = evaluation.error_ulp == 0 ? "" : fmt::format(" ({:.3g} ulp)", evaluation.error_ulp);
    rows.push_back({"error", evaluation.error + ulp});
  }
  rows.push_back({"device", evaluation.model.empty() ? device_text(evaluation.device) : evaluation.device.name});
  for (const std::string& note : evaluation.notes) rows.push_back({"note", note});
  return printable(in_columns(rows));
}

std::string device_text(const driver::Device& device) {
  return fmt::format("{} ({}, driver {})", device.name, device.platform, device.driver);
}

}  // namespace clptx::run
