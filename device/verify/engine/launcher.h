// Owns the device buffers of a check, and launches its kernel by the convention in engine.h.
#pragma once

#include "device/verify/engine/batch.h"
#include "device/verify/engine/engine.h"

namespace clptx::verify {

class CheckLauncher {
 public:
  /// The buffers hold `capacity` rows. With `numbers_inputs`, it launches with kNumbersInputs.
  CheckLauncher(driver::Driver& driver, const Device& device, DeviceProgram program, const Contract& contract,
                std::size_t capacity, bool numbers_inputs = false);

  void write_inputs(const Batch& batch);
  void poison_outputs();
  void launch(std::uint32_t which, const Check& check, std::size_t count, bool waits = true);
  /// Fills the batch from the rows that begin at `first`.
  void read_outputs(Batch& batch, std::size_t first = 0);

  /// An operand or a result that the check lacks has a buffer all the same.
  [[nodiscard]] const driver::DeviceBuffer& input(std::size_t i) const {
    return i < inputs_.size() ? inputs_[i] : scratch_;
  }
  [[nodiscard]] const driver::DeviceBuffer& output(std::size_t i) const {
    return i < outputs_.size() ? outputs_[i] : scratch_;
  }

 private:
  driver::Driver& driver_;
  DeviceProgram program_;
  bool numbers_inputs_;
  std::vector<driver::DeviceBuffer> inputs_;
  std::vector<driver::DeviceBuffer> outputs_;
  std::uint64_t most_work_items_;
  driver::DeviceBuffer scratch_;
};

}  // namespace clptx::verify
