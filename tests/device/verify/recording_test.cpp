// Holds the host's model to a GPU, and to what an H200 was recorded to give. A line of a recording is a text for
// `eval`, " = " and the bits of the result. With CLPTX_RECORD set to a file, the tests that run on a GPU add their
// lines to it.

#include <gmock/gmock.h>

#include <fstream>
#include <random>

#include "device/run/ptx_build.h"
#include "device/verify/ptx/host_model.h"
#include "device/verify/ptx/matrix_comparison.h"
#include "device/verify/ptx/matrix_inputs.h"
#include "device/verify/ptx/ptx_checks.h"
#include "model/forms/listing.h"
#include "server/project/settings.h"

namespace clptx::verify {
namespace {

using run::LiteralInstruction;

std::string result_bits(const run::EvaluatedVariant& variant) {
  Strings texts;
  for (const run::NamedNumbers& numbers : variant.values) append(texts, run::bits_texts(numbers));
  return join(texts, " ");
}

/// Returns the count of lines.
std::size_t replay(const std::string& fixture, const std::string& target) {
  const std::string lines = read_file(fs::path(CLPTX_SOURCE_DIR) / "tests/device/verify/fixtures" / fixture);
  run::EvaluationRequest request{.target = target, .model = compute_on_host};
  request.configuration.database = project::builtin_database();
  std::size_t count = 0;
  for (const std::string_view line : split_lines(lines)) {
    const std::size_t equals = line.find(" = ");
    if (equals == std::string_view::npos) continue;
    request.text = line.substr(0, equals);
    try {
      const run::Evaluation evaluation = run::evaluate(request);
      EXPECT_EQ(result_bits(evaluation.written), line.substr(equals + 3))
          << request.text << " # " << join(evaluation.notes, "; ");
    } catch (const Error& error) {
      ADD_FAILURE() << error.what();
    }
    ++count;
  }
  return count;
}

TEST(Recording, TheModelGivesWhatAnH200Gave) {
  const char* recorded = std::getenv("CLPTX_RECORDING");
  EXPECT_GT(replay(recorded != nullptr ? recorded : "h200.txt", "sm_90a"), 500);
}

TEST(Recording, NarrowFormatsRoundAsInTheHeadersOfCuda) { EXPECT_GT(replay("narrow-formats.txt", "sm_100a"), 100); }

TEST(HostModel, FormsOfLaterTargetsGiveAResultOrAReason) {
  std::size_t computed = 0;
  for (const std::string_view opcode : {"add", "mul", "fma", "min", "neg", "cvt"}) {
    for (const std::string& mnemonic : forms::mnemonics(opcode)) {
      const forms::Reading reading = forms::readings_of(mnemonic).front();
      if (reading.requirement.allows(forms::Target{90, 'a'})) continue;
      Strings sources;
      for (const forms::Parameter& parameter : std::span(reading.parameters).subspan(1))
        sources.emplace_back(parameter.lanes > 1 ? "{1,2,3,4}" : "0x0");
      LiteralInstruction instruction = run::read_instruction(mnemonic, sources, {});
      if (has_text(mnemonic, "ue5m3")) {
        EXPECT_THROW(compute_on_host(instruction, project::builtin_database()), Error) << mnemonic;
      } else {
        EXPECT_NO_THROW(compute_on_host(instruction, project::builtin_database())) << mnemonic;
        ++computed;
      }
    }
  }
  EXPECT_GT(computed, 300);
}

constexpr std::size_t kShares = 12;

/// The parameter is a share of the forms.
class OnGpu : public testing::TestWithParam<std::size_t> {
 protected:
  static constexpr std::size_t kRows = 32;
  static constexpr std::size_t kSlots = 8;

  void SetUp() override {
    const driver::DeviceList list = driver.devices();
    if (!list.cuda_absence.empty()) GTEST_SKIP() << "there is no NVIDIA GPU";
    device = driver::choose_device(list, "", driver::Backend::cuda);
    if (const char* path = std::getenv("CLPTX_RECORD")) recording.open(path, std::ios::app);
  }

  Bits random_element(const Format& format) {
    const Bits top = Bits{1} << (format.bits - 1);
    const Bits sign = random() % 2 * top;
    if (random() % 3 == 0) return random();
    if (!format.is_floating())
      return std::array{random() % 34, random() % 70, top + random() % 3 - 1, random() % 3 - 1}.at(random() % 4);
    const std::array<Exact, 8> landmarks{0, 0.5, 1, 2.5, 448, 65520, numbers::smallest_normal(format), INFINITY};
    return (numbers::rounded_bits(landmarks.at(random() % landmarks.size()), format) +
            (random() % 2 == 0 ? 0 : random() % 3 - 1)) ^
           sign;
  }

  LiteralInstruction with_random_sources(LiteralInstruction instruction) {
    for (std::size_t i = 0; i < instruction.values.size(); ++i) {
      const run::Register& held = instruction.registers[i];
      if (held.is_result || !held.immediate.empty()) continue;
      instruction.values[i] = 0;
      for (int lane = 0; lane < held.type.width; ++lane)
        instruction.values[i] |= held.element(random_element(held.type.format), 0) << (lane * held.element_bits());
      if (held.type.name == "pred") instruction.values[i] = random() % 2;
    }
    return instruction;
  }

  static std::optional<Strings> modelled(LiteralInstruction& instruction) try {
    return compute_on_host(instruction, project::builtin_database());
  } catch (const Error&) {
    return std::nullopt;
  }

  static bool is_in_share(const std::string& mnemonic) {
    return std::hash<std::string>()(mnemonic) % kShares == GetParam();
  }

  /// Every form of the opcode that takes literals and that the model computes.
  [[nodiscard]] std::vector<LiteralInstruction> modelled_forms(std::string_view opcode) const {
    std::vector<LiteralInstruction> found;
    for (const std::string& mnemonic : forms::mnemonics(opcode, run::platform_of(device))) {
      if (!is_in_share(mnemonic)) continue;
      for (const forms::Reading& reading : forms::readings_of(mnemonic)) {
        if (reading.parameters.empty() || !reading.requirement.allows(run::platform_of(device))) continue;
        try {
          Strings sources(reading.parameters.size() - 1, "0x1");
          if (opcode == "lop3") sources[3] = "0xca";
          const LiteralInstruction instruction = run::read_instruction(mnemonic, sources, run::platform_of(device));
          if (LiteralInstruction trial = instruction; modelled(trial)) found.push_back(instruction);
        } catch (const Error&) {
          return found;
        }
      }
    }
    return found;
  }

  /// Thread i runs each form on its row i.
  void compare_forms(std::span<const LiteralInstruction> forms) {
    std::vector<LiteralInstruction> rows;
    std::vector<Bits> slots;
    std::string body;
    for (const LiteralInstruction& form : forms) {
      body += run::wrapped_instruction(form.mnemonic, form.registers, [&](std::size_t i) {
        return fmt::format("%row+{}", (slots.size() + i) * sizeof(Bits));
      });
      for (std::size_t i = 0; i < kRows; ++i) {
        append(slots, rows.emplace_back(with_random_sources(form)).values);
        slots.resize(rows.size() * kSlots);
      }
    }
    const std::string source = fmt::format(
        "{}.visible .entry forms(.param .u64 slots) {{\n.reg .b64 %row;\n.reg .b32 %i;\nld.param.u64 %row, [slots];\n"
        "mov.u32 %i, %tid.x;\nmad.wide.u32 %row, %i, {}, %row;\n{}ret;\n}}\n",
        run::module_header(run::platform_of(device)), kSlots * sizeof(Bits), body);
    const driver::DeviceBuffer buffer = driver.allocate(device, slots.size() * sizeof(Bits));
    driver.write(buffer, slots);
    driver.launch(
        run::build_ptx(driver, device, source, ""),
        {.kernel = "forms", .arguments = {buffer_argument(buffer)}, .global_size = {kRows}, .group_size = {kRows}});
    slots = driver.read<Bits>(buffer, slots.size());
    for (std::size_t i = 0; i < rows.size(); ++i)
      compare_row(rows[i], std::span(slots).subspan(i * kSlots, rows[i].values.size()));
  }

  void compare_row(LiteralInstruction instruction, std::span<const Bits> slots) {
    const std::optional<Strings> notes = modelled(instruction);
    if (!notes) return;
    const std::string expected = result_bits(run::results_of(instruction));
    instruction.values.assign(slots.begin(), slots.end());
    Strings sources;
    for (const Bits bits : instruction.sources()) sources.push_back(fmt::format("{:#x}", bits));
    const std::string text = instruction.mnemonic + " " + join(sources, ", ");
    const std::string actual = result_bits(run::results_of(instruction));
    recording << text << " = " << actual << "\n";
    // A note says that PTX leaves a choice.
    EXPECT_TRUE(expected == actual || !notes->empty()) << text << " gives " << actual << ", not " << expected;
  }

  driver::Driver driver{{.time_limit = std::chrono::minutes(1)}};
  Device device;
  std::ofstream recording;
  std::mt19937_64 random{testing::UnitTest::GetInstance()->random_seed() + std::uint64_t{1}};
};

TEST_P(OnGpu, EveryScalarFormGivesWhatTheModelDoes) {
  constexpr std::size_t kFormsInAKernel = 100;
  std::vector<LiteralInstruction> all;
  for (const std::string_view opcode : forms::opcodes(run::platform_of(device))) append(all, modelled_forms(opcode));
  for (std::size_t first = 0; first < all.size(); first += kFormsInAKernel)
    compare_forms(std::span(all).subspan(first, std::min(kFormsInAKernel, all.size() - first)));
  EXPECT_GT(all.size(), 100);
}

TEST_P(OnGpu, SingleDotProductsGiveWhatTheModelDoes) {
  constexpr std::size_t kTiles = 400;
  for (const auto& [product, skip_reason] :
       ptx_checks({"mma*", "wgmma*n8k*"}, project::builtin_database(), device).matrices) {
    const std::optional<db::TensorModel> model = db::tensor_model(product, static_cast<int>(device.sm));
    if (!model || !is_in_share(product.mnemonic) || product.scales > 0 || product.reading.has("sp::ordered_metadata"))
      continue;
    const run::MatrixKernel kernel(product, run::platform_of(device));
    std::vector<run::MatrixTile> tiles;
    tiles.reserve(kTiles);
    for (std::size_t i = 0; i < kTiles; ++i) tiles.push_back(sample_tile(product, kernel, i, 1));
    kernel.run(driver, device, run::build_ptx(driver, device, kernel.source(), ""), tiles);
    std::size_t wrong = 0;
    for (const run::MatrixTile& tile : tiles) {
      const std::size_t index = random() % tile.d.size();
      const run::DotOperands operands = run::dot_operands(product, tile, index);
      recording << dot_expression(product, operands) << " = " << numbers::format_bits(tile.d[index], product.d) << "\n";
      wrong += is_same_sum(run::model_dot(product, model->accumulation, operands), tile.d[index], product.d) ? 0 : 1;
    }
    EXPECT_EQ(wrong, 0) << product.mnemonic;
  }
}

INSTANTIATE_TEST_SUITE_P(Shares, OnGpu, testing::Range(std::size_t{0}, kShares));

}  // namespace
}  // namespace clptx::verify
