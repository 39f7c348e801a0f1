#include "device/run/ptx_machine.h"

#include "device/run/matrix_kernel.h"
#include "device/run/ptx_build.h"

namespace clptx::run {
namespace {

/// The one whose model was measured, if it will do.
forms::Target default_target(const forms::Requirement& needed) {
  constexpr forms::Target kHopper{90, 'a'};
  return needed.allows(kHopper) ? kHopper : needed.targets.front();
}

/// The operands come from memory, so that the device computes the result and not the driver's compiler.
std::vector<Bits> run_on_device(const LiteralInstruction& instruction, const driver::Device& device,
                                driver::Driver& driver) {
  const std::string body = wrapped_instruction(instruction.mnemonic, instruction.registers, [](std::size_t i) {
    return fmt::format("%slots+{}", i * sizeof(Bits));
  });
  const std::string source = fmt::format(
      "{}.visible .entry clptx_eval(.param .u64 slots) {{\n.reg .b64 %slots;\nld.param.u64 %slots, [slots];\n"
      "cvta.to.global.u64 %slots, %slots;\n{}st.global.u64 [%slots+{}], 1;\nret;\n}}\n",
      module_header(platform_of(device)), body, instruction.values.size() * sizeof(Bits));
  std::vector<Bits> slots = instruction.values;
  slots.push_back(0);
  slots = driver.run_once(device, build_ptx(driver, device, source, ""), "clptx_eval", slots);
  if (slots.back() != 1) throw Error("the kernel did not run to its end on {}", device.name);
  slots.pop_back();
  return slots;
}

/// The operands are the first row and column, and all else is zero.
MatrixTile tile_of(const MatrixProduct& product, const MatrixKernel& kernel, const DotOperands& operands) {
  MatrixTile tile = kernel.blank_tile();
  const std::vector<Bits> metadata = metadata_for(product, operands);
  for (std::size_t i = 0; i < tile.metadata.size(); ++i) tile.metadata[i] = metadata[i % metadata.size()];
  std::ranges::transform(stored_columns(product, metadata), tile.a.begin(), [&](int at) { return operands.row[at]; });
  std::ranges::copy(operands.column, tile.b.begin());
  tile.c.front() = operands.c;
  return tile;
}

}  // namespace

PtxMachine::PtxMachine(const EvaluationRequest& request, const forms::Requirement& needed)
    : request_(request), driver_(request.limits) {
  if (!request.target.empty()) {
    if (!request.device.empty()) throw Error("--model needs no device, so it does not go with --device");
    const std::optional<forms::Target> target = forms::Target::parse(request.target);
    if (!target || !forms::form_tables().targets.contains(*target))
      throw Error("--model takes a target such as sm_80 or sm_90a, and '{}' is none", request.target);
    use_model(*target);
    return;
  }
  const driver::DeviceList list = driver_.devices();
  const bool has_gpu = std::ranges::count(list.devices, driver::Backend::cuda, &driver::Device::backend) > 0;
  if (has_gpu || !request.device.empty()) {
    device_ = driver::choose_device(list, request.device, driver::Backend::cuda);
    platform_ = platform_of(*device_);
  } else {
    use_model(default_target(needed));
    notes_.emplace_back("no NVIDIA GPU was found, so the model was used");
  }
}

void PtxMachine::use_model(const forms::Target& target) {
  platform_ = {.target = target, .version = forms::form_tables().versions.back()};
}

LiteralInstruction PtxMachine::execute(LiteralInstruction instruction) {
  if (device_ && instruction.reading.requirement.allows(platform_)) {
    instruction.values = run_on_device(instruction, *device_, driver_);
    return instruction;
  }
  if (request_.model == nullptr) throw Error("{} needs a GPU", instruction.mnemonic);
  if (device_) add_once(notes_, fmt::format("the GPU lacks {}, so the model computed that", instruction.mnemonic));
  for (const std::string& note : request_.model(instruction, request_.configuration.database)) add_once(notes_, note);
  return instruction;
}

Bits PtxMachine::multiply(const MatrixProduct& product, const DotOperands& operands) {
  if (device_) {
    const MatrixKernel kernel(product, platform_);
    MatrixTile tile = tile_of(product, kernel, operands);
    kernel.run(driver_, *device_, build_ptx(driver_, *device_, kernel.source(), ""), std::span(&tile, 1));
    return tile.d.front();
  }
  const forms::Target target = platform_.target.value_or(forms::Target());
  const std::optional<db::TensorModel> model = db::tensor_model(product, target.number);
  if (!model) throw Error("PTX does not say how it adds, and clptx has no model of that for {}", target.text());
  if (!request_.all_roundings)
    notes_.push_back(fmt::format("it {} ({})", db::describe(model->accumulation, product), model->evidence()));
  return model_dot(product, model->accumulation, operands);
}

void PtxMachine::sign(Evaluation& evaluation) const {
  evaluation.notes = notes_;
  if (!device_) evaluation.model = platform_.target.value_or(forms::Target()).text();
  evaluation.device = device_.value_or(driver::Device{.name = "the model of " + evaluation.model});
}

}  // namespace clptx::run
