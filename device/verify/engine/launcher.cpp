#include "device/verify/engine/launcher.h"

namespace clptx::verify {
namespace {

/// PoCL compiles a kernel again for a large grid, and a processor has no use for one.
std::uint64_t most_work_items(const Device& device, std::size_t capacity) {
  return std::min(round_up(capacity, kCheckGroupSize), device.kind == "CPU" ? 16384 : kMaxWorkItems);
}

}  // namespace

CheckLauncher::CheckLauncher(driver::Driver& driver, const Device& device, DeviceProgram program,
                             const Contract& contract, std::size_t capacity, bool numbers_inputs)
    : driver_(driver),
      program_(std::move(program)),
      numbers_inputs_(numbers_inputs),
      most_work_items_(most_work_items(device, capacity)),
      scratch_(driver.allocate(device, most_work_items_ * kScratchBytes)) {
  for (const Format& format : contract.operands)
    inputs_.push_back(driver.allocate(device, numbers_inputs ? sizeof(std::uint32_t) : capacity * format.bits / 8));
  for (const Format& format : contract.results) outputs_.push_back(driver.allocate(device, capacity * format.bits / 8));
}

void CheckLauncher::write_inputs(const Batch& batch) {
  for (std::size_t i = 0; i < inputs_.size(); ++i) driver_.write_bytes(inputs_[i], batch.inputs[i].bytes());
}

void CheckLauncher::poison_outputs() {
  for (const driver::DeviceBuffer& buffer : outputs_) driver_.fill(buffer, kPoison);
}

void CheckLauncher::launch(std::uint32_t which, const Check& check, std::size_t count, bool waits) {
  if (numbers_inputs_) which |= kNumbersInputs;
  driver::KernelLaunch launch{
      .kernel = std::string(kCheckKernel),
      .arguments = {driver::value_argument(which), driver::value_argument(static_cast<std::uint32_t>(count))},
      .global_size = {std::clamp(round_up(count / check.lanes, kCheckGroupSize), kCheckGroupSize, most_work_items_)},
      .group_size = {kCheckGroupSize},
      .waits = waits};
  for (std::size_t i = 0; i < kMaxOperands; ++i) launch.arguments.push_back(driver::buffer_argument(input(i)));
  for (std::size_t i = 0; i < kMaxResults; ++i) launch.arguments.push_back(driver::buffer_argument(output(i)));
  launch.arguments.push_back(driver::buffer_argument(scratch_));
  driver_.launch(program_, launch);
}

void CheckLauncher::read_outputs(Batch& batch, std::size_t first) {
  for (std::size_t i = 0; i < outputs_.size(); ++i) {
    driver_.read_bytes(outputs_[i], batch.outputs[i].bytes(), first * batch.outputs[i].value_size());
  }
}

}  // namespace clptx::verify
