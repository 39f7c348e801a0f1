#include "device/run/matrix_kernel.h"

#include <map>

#include "device/run/ptx_instruction.h"
#include "model/forms/fragments.h"

namespace clptx::run {
namespace {

constexpr int kWordBits = 64;
/// What wmma asks of the start of a row.
constexpr int kRowAlignmentBits = 256;

}  // namespace

/// Lays out the records, and writes the PTX that reads them.
class MatrixKernel::Writer {
 public:
  Writer(MatrixKernel& kernel, const MatrixProduct& product) : kernel_(kernel), product_(product) {
    const bool is_wmma = product.reading.form->opcode == "wmma";
    // Shared memory is a copy of the start of the record.
    if (has_operand("descA"))
      describe_in_shared("descA", &MatrixTile::a, product.m, product.stored_k(), product.a.bits);
    if (has_operand("descB")) describe_in_shared("descB", &MatrixTile::b, product.n, product.k, product.b.bits);
    shared_bytes_ = kernel.input_words_ * sizeof(Bits);
    for (const forms::Parameter& parameter : product.reading.parameters) {
      if (parameter.allows(forms::Trait::matrix) || parameter.name == "metadata") declare(parameter);
    }
    if (is_wmma) move_with_wmma();
    for (const forms::Fragment& fragment : forms::fragments_of(product.mnemonic)) {
      if (has_operand(fragment.operand)) move_fragment(fragment);
    }
  }

  [[nodiscard]] std::string module(const forms::Platform& platform) const {
    return fmt::format(
        "{}.visible .entry clptx_matrix(.param .u64 inputs, .param .u64 outputs) {{\n"
        ".reg .b64 %in, %out, %at, %shared, %word;\n.reg .b32 %thread, %tile, %selector, %byte;\n.reg .pred %test;\n"
        "mov.u32 %thread, %tid.x;\nmov.u32 %tile, %ctaid.x;\nrem.u32 %selector, %tile, {};\n"
        "ld.param.u64 %in, [inputs];\ncvta.to.global.u64 %in, %in;\nmad.wide.u32 %in, %tile, {}, %in;\n"
        "ld.param.u64 %out, [outputs];\ncvta.to.global.u64 %out, %out;\nmad.wide.u32 %out, %tile, {}, %out;\n"
        "{}{}{}{}ret;\n}}\n",
        module_header(platform), kernel_.selectors_, kernel_.input_words_ * sizeof(Bits),
        kernel_.output_words_ * sizeof(Bits), shared_copy(), loads_, instructions(), stores_);
  }

 private:
  using Matrix = std::vector<Bits> MatrixTile::*;
  using Slots = std::vector<Placement::Slot>;

  [[nodiscard]] bool has_operand(std::string_view name) const {
    return std::ranges::count(product_.reading.parameters, name, &forms::Parameter::name) > 0;
  }

  void declare(const forms::Parameter& parameter) {
    Strings names;
    for (int i = 0; i < parameter.lanes; ++i) names.push_back(fmt::format("%{}{}", parameter.name, i));
    loads_ += fmt::format(".reg .b{} {};\n", product_.d == numbers::kDouble ? 64 : 32, join(names, ", "));
    operands_[parameter.name] = parameter.name == "metadata" ? names.front() : "{" + join(names, ", ") + "}";
  }

  /// Adds a matrix to the record of the input, or of the output if it is D. Returns the byte at which it starts.
  std::size_t place(Matrix matrix, Slots slots, std::size_t bits) {
    const bool is_output = matrix == &MatrixTile::d;
    std::size_t& words = is_output ? kernel_.output_words_ : kernel_.input_words_;
    const std::size_t first = std::exchange(words, words + round_up(bits, kRowAlignmentBits) / kWordBits);
    for (Placement::Slot& slot : slots) slot.bit += first * kWordBits;
    if (!is_output) (kernel_.blank_.*matrix).resize(slots.size());
    (is_output ? kernel_.output_ : kernel_.inputs_.emplace_back()) = {matrix, std::move(slots)};
    return first * sizeof(Bits);
  }

  /// wgmma reads blocks of 8 rows by 16 bytes. The descriptor has the distances between them, in units of 16 bytes.
  void describe_in_shared(std::string_view name, Matrix matrix, std::uint32_t rows, std::uint32_t columns,
                          std::uint32_t bits) {
    constexpr std::uint32_t kLine = 128;
    const std::uint32_t row_bits = columns * bits;
    Slots slots;
    for (std::uint32_t element = 0; element < rows * columns; ++element) {
      const std::uint32_t row = element / columns;
      const std::uint32_t at = element % columns * bits;
      slots.push_back({row / 8 * 8 * row_bits + at / kLine * 8 * kLine + row % 8 * kLine + at % kLine, element});
    }
    const Bits start = place(matrix, slots, std::size_t{rows} * row_bits);
    loads_ += fmt::format(".reg .b64 %{0};\nshr.u64 %{0}, %shared, 4;\nadd.u64 %{0}, %{0}, {1};\n", name,
                          start / 16 | Bits{8} << 16 | Bits{8 * row_bits / kLine} << 32);
    operands_[name] = fmt::format("%{}", name);
  }

  /// Lanes that hold the same positions have different matrices, which are numbered in the order of the lanes.
  [[nodiscard]] Slots fragment_slots(const forms::Fragment& fragment) const {
    const forms::Layout& layout = fragment.layout;
    const Format& format = fragment.key == "a" ? product_.a : product_.b;
    // A 4-bit float lies in the middle of its byte.
    const int shift = (fragment.key == "a" || fragment.key == "b") && format.bits == 4 && layout.bits == 8 ? 2 : 0;
    std::vector<int> holders(static_cast<std::size_t>(layout.rows) * layout.columns);
    Slots slots;
    for (int lane = 0; lane < layout.lanes; ++lane) {
      for (int i = 0; i < layout.elements(); ++i) {
        const int row = layout.row.at(lane, i);
        const int column = layout.column.at(lane, i);
        const int position = fragment.key == "b" ? column * layout.rows + row : row * layout.columns + column;
        slots.push_back({static_cast<std::uint32_t>(slots.size() * layout.bits + shift),
                         static_cast<std::uint32_t>(holders.at(position)++ * holders.size() + position)});
      }
    }
    return slots;
  }

  void move_fragment(const forms::Fragment& fragment) {
    static const std::map<std::string_view, Matrix> matrices{
        {"a", &MatrixTile::a}, {"b", &MatrixTile::b}, {"c", &MatrixTile::c}, {"metadata", &MatrixTile::metadata}};
    const forms::Layout& layout = fragment.layout;
    const Slots slots = fragment_slots(fragment);
    const int register_bytes = layout.per_register * layout.bits / 8;
    const auto move = [&](Matrix matrix) {
      const bool is_store = matrix == &MatrixTile::d;
      const std::size_t start = place(matrix, slots, slots.size() * layout.bits);
      std::string& text = is_store ? stores_ : loads_;
      text += fmt::format("mad.wide.u32 %at, %thread, {}, {};\n", layout.registers * register_bytes,
                          is_store ? "%out" : "%in");
      for (int i = 0; i < layout.registers; ++i) {
        const std::string name = fmt::format("%{}{}", fragment.operand, i);
        const std::string address = fmt::format("[%at+{}]", start + static_cast<std::size_t>(i) * register_bytes);
        text += is_store ? fmt::format("st.global.b{} {}, {};\n", register_bytes * 8, address, name)
                         : fmt::format("ld.global.b{} {}, {};\n", register_bytes * 8, name, address);
      }
    };
    kernel_.threads_ = layout.lanes;
    if (fragment.operand == "metadata")
      kernel_.selectors_ = static_cast<int>(slots.size()) / layout.rows / layout.columns;
    move(fragment.operand == "d" ? &MatrixTile::d : matrices.at(fragment.operand));
    if (fragment.operand == "d" && !has_operand("c")) move(&MatrixTile::c);
  }

  /// Its layouts are not specified, so its own loads and stores deal the elements out.
  void move_with_wmma() {
    const forms::Words orders = product_.reading.words("layout");
    const auto move = [&](std::string_view name, Matrix matrix, std::string_view order, std::uint32_t lines,
                          std::uint32_t length, const std::string& type, const Format& format) {
      // The tile holds B by columns.
      const bool is_transposed = (order == "col") != (name == "b");
      const auto stride =
          static_cast<std::uint32_t>(round_up(is_transposed ? lines : length, kRowAlignmentBits / format.bits));
      Slots slots;
      for (std::uint32_t i = 0; i < lines * length; ++i)
        slots.push_back(
            {(is_transposed ? i % length * stride + i / length : i / length * stride + i % length) * format.bits, i});
      const std::size_t start =
          place(matrix, slots, std::size_t{is_transposed ? length : lines} * stride * format.bits);
      const std::string form =
          fmt::format("{}.sync.aligned.{}.m{}n{}k{}.global.{}", name, order, product_.m, product_.n, product_.k, type);
      if (name == "d")
        stores_ += fmt::format("wmma.store.{} [%out+{}], {}, {};\n", form, start, operands_[name], stride);
      if (name != "d") loads_ += fmt::format("wmma.load.{} {}, [%in+{}], {};\n", form, operands_[name], start, stride);
    };
    const MatrixProduct& p = product_;
    move("a", &MatrixTile::a, orders.at(0), p.m, p.k, p.a_type, p.a);
    move("b", &MatrixTile::b, orders.at(1), p.n, p.k, p.b_type, p.b);
    move("c", &MatrixTile::c, "row", p.m, p.n, p.c_type, p.c);
    move("d", &MatrixTile::d, "row", p.m, p.n, p.d_type, p.d);
  }

  [[nodiscard]] std::string shared_copy() const {
    if (shared_bytes_ == 0) return "";
    return fmt::format(
        ".shared .align 1024 .b8 matrices[{0}];\nmov.u64 %shared, matrices;\nmul.lo.u32 %byte, %thread, 8;\n"
        "COPY:\nsetp.ge.u32 %test, %byte, {0};\n@%test bra COPIED;\n"
        "mad.wide.u32 %at, %byte, 1, %in;\nld.global.b64 %word, [%at];\n"
        "mad.wide.u32 %at, %byte, 1, %shared;\nst.shared.b64 [%at], %word;\n"
        "add.u32 %byte, %byte, {1};\nbra COPY;\nCOPIED:\nfence.proxy.async;\nbar.sync 0;\n",
        shared_bytes_, kernel_.threads_ * sizeof(Bits));
  }

  /// The selector is a constant, so each has an instruction of its own.
  [[nodiscard]] std::string instructions() const {
    std::map<std::string_view, std::string> operands = operands_;
    operands.insert({{"scaleD", "1"}, {"signA", "1"}, {"signB", "1"}, {"transA", "0"}, {"transB", "0"}});
    std::string branches;
    std::string bodies;
    for (int selector = 0; selector < kernel_.selectors_; ++selector) {
      operands["selector"] = std::to_string(selector);
      Strings written;
      for (const forms::Parameter& parameter : product_.reading.parameters)
        written.push_back(operands.at(parameter.name));
      std::string text = fmt::format("{} {};\n", product_.mnemonic, join(written, ", "));
      if (shared_bytes_ > 0)
        text = "wgmma.fence.sync.aligned;\n" + text +
               "wgmma.commit_group.sync.aligned;\nwgmma.wait_group.sync.aligned 0;\n";
      if (selector > 0)
        branches += fmt::format("setp.eq.u32 %test, %selector, {0};\n@%test bra.uni SELECTOR{0};\n", selector);
      bodies += fmt::format("SELECTOR{}:\n{}bra.uni DONE;\n", selector, text);
    }
    return branches + bodies + "DONE:\n";
  }

  MatrixKernel& kernel_;
  const MatrixProduct& product_;
  std::size_t shared_bytes_ = 0;
  std::map<std::string_view, std::string> operands_;
  std::string loads_;
  std::string stores_;
};

MatrixKernel::MatrixKernel(const MatrixProduct& product, const forms::Platform& platform)
    : result_bits_(product.d.bits) {
  if (product.scales > 0) throw Error("clptx cannot pass scale factors to a GPU; 'eval --model' computes such forms");
  source_ = Writer(*this, product).module(platform);
}

void MatrixKernel::run(driver::Driver& driver, const driver::Device& device, const driver::DeviceProgram& program,
                       std::span<MatrixTile> tiles) const {
  constexpr std::uint8_t kUnwritten = 0xde;
  std::vector<Bits> words(tiles.size() * input_words_);
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    for (const auto& [matrix, slots] : inputs_) {
      for (const auto [bit, element] : slots)
        words[i * input_words_ + bit / kWordBits] |= (tiles[i].*matrix)[element] << bit % kWordBits;
    }
  }
  const driver::DeviceBuffer input = driver.allocate(device, words.size() * sizeof(Bits));
  const driver::DeviceBuffer output = driver.allocate(device, tiles.size() * output_words_ * sizeof(Bits));
  driver.write(input, words);
  driver.fill(output, kUnwritten);
  driver.launch(program, {.kernel = "clptx_matrix",
                          .arguments = {buffer_argument(input), buffer_argument(output)},
                          .global_size = {tiles.size() * threads_},
                          .group_size = {static_cast<std::uint64_t>(threads_)}});
  words = driver.read<Bits>(output, tiles.size() * output_words_);
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    tiles[i].d.resize(output_.slots.size());
    for (const auto [bit, element] : output_.slots)
      tiles[i].d[element] =
          numbers::low_bits(words[i * output_words_ + bit / kWordBits] >> bit % kWordBits, result_bits_);
  }
}

}  // namespace clptx::run
