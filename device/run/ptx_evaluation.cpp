// Evaluates a PTX instruction, on a GPU or on the model.

#include "device/run/matrix_evaluation.h"
#include "device/run/ptx_machine.h"

namespace clptx::run {
namespace {

/// The mnemonic with each rounding modifier that can stand in the place of its own, or be added to it.
Strings rounding_mnemonics(const std::string& written, const forms::Reading& reading, const forms::Platform& platform) {
  std::string before = written.substr(0, written.find('.'));
  std::string after = written.substr(before.size());
  for (const forms::Modifier& modifier : reading.modifiers) {
    if (modifier.role != forms::kRoundingRole) continue;
    before = written.substr(0, modifier.offset);
    after = written.substr(modifier.offset + 1 + modifier.word.size());
  }
  Strings mnemonics;
  for (const forms::Form& form : forms::form_tables().forms.at(reading.form->opcode)) {
    for (const forms::Slot& slot : form.slots) {
      for (const std::string_view word : slot.role == forms::kRoundingRole ? slot.words : forms::Words()) {
        const std::string mnemonic = fmt::format("{}.{}{}", before, word, after);
        const forms::Match found = forms::match(mnemonic, platform);
        if (!found.fault && found.readings.front().parameters.size() == reading.parameters.size())
          add_once(mnemonics, mnemonic);
      }
    }
  }
  if (mnemonics.empty()) throw Error("--all-roundings needs an instruction that takes a rounding modifier");
  return mnemonics;
}

Evaluation evaluate_instruction(const EvaluationRequest& request, const std::string& mnemonic, const Strings& sources) {
  // A mistake in the text is named before any driver starts.
  const forms::Reading reading = legal_readings(mnemonic, {}).front();
  const std::optional<MatrixProduct> product = MatrixProduct::of(mnemonic, reading);
  const DotOperands operands = product ? read_dot_operands(*product, sources) : DotOperands();
  if (!product) read_instruction(mnemonic, sources, {});

  PtxMachine machine(request, reading.requirement);
  const auto compute = [&](const std::string& variant) {
    if (!product) return results_of(machine.execute(read_instruction(variant, sources, machine.platform())));
    const auto form = MatrixProduct::of(variant, legal_readings(variant, machine.platform()).front());
    const Bits result = machine.multiply(form.value_or(*product), operands);
    return EvaluatedVariant{variant, {{.type = product->d_type, .format = product->d, .bits = {result}}}};
  };
  Evaluation evaluation{.written = compute(mnemonic)};
  if (product) add_exact_sum(evaluation, *product, operands);
  if (request.all_roundings) {
    for (const std::string& variant : rounding_mnemonics(mnemonic, reading, machine.platform()))
      evaluation.roundings.push_back(compute(variant));
    if (!product) evaluation.exact = exact_texts(read_instruction(mnemonic, sources, {}));
  }
  machine.sign(evaluation);
  return evaluation;
}

}  // namespace

Evaluation evaluate_ptx(const EvaluationRequest& request) {
  if (!request.includes.empty() || !request.build_options.empty())
    throw Error("--include and build options are for OpenCL C, and '{}' is PTX", request.text);
  const auto [mnemonic, sources] = split_instruction(request.text);
  try {
    return evaluate_instruction(request, mnemonic, sources);
  } catch (const platform::WorkerLost&) {
    throw;
  } catch (const Error& error) {
    throw Error("cannot evaluate '{}': {}", request.text, error.what());
  }
}

}  // namespace clptx::run
