// Turns an OpenCL C snippet into kernels that compute it, and reads back what they leave.

#include <cmath>
#include <cstring>

#include "device/run/c_text.h"
#include "device/run/document_context.h"
#include "device/run/snippet.h"

namespace clptx::run {
namespace {

/// The kernel's one buffer is in blocks of this size. The first holds a Header, and each value has one after that.
constexpr std::size_t kBlockBytes = 4096;

/// The kernel reads and writes it as 32-bit words, since a device may have no wider integers.
struct Header {
  std::uint32_t zero = 0;
  std::uint32_t finished = 0;
  /// Of each variable that the snippet declares, by its block.
  std::array<std::uint32_t, 64> sizes{};
  /// The snippet's literals, each in the low bytes.
  std::array<Bits, 256> literals{};
};

/// Two runs, over memory that starts with different bytes, tell which of them a snippet writes.
constexpr std::array<char, 2> kPoisons{'\x55', '\xaa'};

bool must_stay_constant(const Syntax& constant) {
  Syntax outer = constant.parent();
  if (outer->is_statement() || (has_text(outer.type(), "*") && !outer.is(Node::Kind::call))) return true;
  while (outer && !outer.is(Node::Kind::variable)) outer = outer.parent();
  return has_text(outer.type(), "__constant") || has_text(outer.type(), "sampler_t");
}

/// Whether its span is the name of a macro that expands to this node alone. Such a span is not exact if the macro has
/// parentheses around its body, as INFINITY has.
bool is_whole_macro(const Syntax& node, const lang::opencl::Program& program) {
  if (!node->in_macro || !std::ranges::all_of(program.sources.text(node->span), is_word_char)) return false;
  const auto is_other_part = [&](const Syntax& other) {
    return other->token == node->span && !node.covers(other) && !other.is(Node::Kind::implicit_cast);
  };
  return node->span_is_exact ||
         (node->is_parenthesised && std::ranges::none_of(all_nodes(program.unit), is_other_part));
}

/// A literal, or a macro that stands for a constant.
bool is_hideable(const Syntax& node, const lang::opencl::Program& program) {
  if (node->span.file != 0 || node.is(Node::Kind::implicit_cast)) return false;
  if (node->span_is_exact && (node.is(Node::Kind::literal) || (node->is_constant && node->in_macro))) return true;
  if (!is_whole_macro(node, program)) return false;
  // Clang gives no value to as_float(), and so none to NAN.
  const auto varies = [](const Node& part) {
    return part.kind == Node::Kind::call || part.kind == Node::Kind::reference;
  };
  return node->is_constant ||
         std::ranges::none_of(std::span(program.unit.nodes).subspan(node.index(), node->size), varies);
}

/// Keeps each constant from the driver's compiler, so that the device computes the result. A literal is read from the
/// header, which also lets one program serve for other numbers. Any other constant, such as the macro NAN, is mixed
/// with a zero from there.
std::vector<Edit> hide_constants(const lang::opencl::Program& program, Header& header) {
  std::vector<Edit> edits;
  std::size_t literals = 0;
  for (const Syntax& node : all_nodes(program.unit)) {
    const auto type = node.value_type();
    if (!type || !is_hideable(node, program) || must_stay_constant(node)) continue;
    const bool is_held_exactly = type->element.is_floating() || std::fabs(node->value) < 0x1p53;
    if (node.is(Node::Kind::literal) && !node->in_macro && node->is_constant && is_held_exactly &&
        literals < header.literals.size()) {
      edits.push_back({node->span, fmt::format("(({0})*(global {0} *)(clptx_bytes + {1}))", type->name(),
                                               offsetof(Header, literals) + literals * sizeof(Bits))});
      header.literals.at(literals++) = numbers::rounded_bits(node->value, type->element);
      continue;
    }
    edits.push_back(
        {node->span, fmt::format("as_{0}(({1})(as_{1}(({0})({2})) ^ ({1})clptx_zero))", type->name(),
                                 numbers::unsigned_like(type->element).name, program.sources.text(node->span))});
  }
  return edits;
}

/// One kernel: the snippet's statements, then one of its expressions.
struct Computation {
  std::string name;
  Span expression;
  std::string type;
  std::vector<Edit> edits;
};

std::string copy_loop(std::string_view to, std::string_view from, std::string_view count) {
  return fmt::format("  for (uint clptx_i = 0; clptx_i < {}; ++clptx_i) ({})[clptx_i] = ({})[clptx_i];\n", count, to,
                     from);
}

std::string kernel_text(const Snippet& snippet, const Computation& computation, std::size_t number) {
  std::string before;
  std::string after;
  const std::string size = std::to_string(kBlockBytes);
  for (std::size_t i = 0; i < snippet.outputs().size(); ++i) {
    const auto& [name, space, type, is_single] = snippet.outputs()[i];
    const std::string block = fmt::format("clptx_bytes + {}", (i + 2) * kBlockBytes);
    std::string memory = block;
    if (space.empty()) {
      after += fmt::format("  ((global uint *)clptx_bytes)[{}] = sizeof {};\n", i + 2, name);
      after += copy_loop(block, "(uchar *)&" + name, fmt::format("min((uint)sizeof {}, {}u)", name, size));
      continue;
    }
    if (space != "__global") {
      memory = "clptx_for_" + name;
      before += fmt::format("  {} uchar {}[{}] __attribute__((aligned(128)));\n", space, memory, size);
      before += copy_loop(memory, block, size);
      after += copy_loop(block, memory, size);
    }
    before += fmt::format("  {0} {1} *{2} = ({0} {1} *)({3});\n", space, type, name, memory);
  }
  const Sources& sources = snippet.program().sources;
  std::string value = "(" + edited_text(sources, computation.expression, computation.edits) + "\n)";
  if (const auto type = opencl_number_type(computation.type))
    value = fmt::format("*(global {} *)(clptx_bytes + {}) = {}", type->name, size, value);
  return fmt::format(
      "kernel void clptx_eval{}(global uchar *clptx_bytes) {{\n"
      "  const uint clptx_zero = *(global uint *)clptx_bytes;\n{}#line 1 \"expression\"\n{}{};\n{}"
      "  ((global uint *)clptx_bytes)[1] = 1;\n}}\n",
      number, before, edited_text(sources, snippet.statements(), computation.edits), value, after);
}

/// The outermost call that has rounding variants gives one computation for each, then one for its operand.
std::vector<Computation> rounding_variants(const Snippet& snippet, const Computation& written,
                                           const db::Database& database) {
  for (const Syntax& call : all_nodes(snippet.program().unit)) {
    if (!call.is(Node::Kind::call) || call->in_macro || !snippet.expression().covers(call->span)) continue;
    const auto symbol = database.symbol(call.text());
    const db::NamePart* rounding = symbol ? symbol->part(db::NamePart::kRounding) : nullptr;
    if (rounding == nullptr) continue;
    const std::string stem = call.text().substr(0, call.text().size() - rounding->text.size());
    Strings names{stem};
    for (const db::NamePart& suffix : database.suffixes()) {
      if (suffix.kind == db::NamePart::kRounding && database.has(stem + suffix.text))
        add_once(names, stem + suffix.text);
    }
    std::vector<Computation> variants;
    for (const std::string& name : names) {
      variants.push_back(
          {.name = name, .expression = written.expression, .type = written.type, .edits = written.edits});
      variants.back().edits.push_back({call->token, name});
    }
    variants.push_back({.expression = call.child(0)->span, .type = call.child(0).type(), .edits = written.edits});
    return variants;
  }
  throw Error("--all-roundings needs a call that has rounding variants, such as convert_int or vstore_half");
}

class SnippetRunner {
 public:
  SnippetRunner(const EvaluationRequest& request, const Snippet& snippet, const std::vector<Computation>& computations,
                const Header& header)
      : snippet_(snippet),
        header_(header),
        driver_(request.limits),
        device_(driver::choose_device(driver_.devices(), request.device, driver::Backend::opencl)) {
    std::string source = snippet.preamble();
    for (std::size_t i = 0; i < computations.size(); ++i) {
      require_arithmetic(computations[i].type);
      source += kernel_text(snippet, computations[i], i);
    }
    program_ = build_opencl(driver_, device_, source, snippet.program(), request.configuration, request.build_options);
  }

  [[nodiscard]] const Device& device() const { return device_; }

  EvaluatedVariant run(const Computation& computation, std::size_t number) {
    const std::string first = launch(number, kPoisons[0]);
    const bool has_pointer = std::ranges::any_of(snippet_.outputs(), is_open_ended);
    const std::string second = has_pointer ? launch(number, kPoisons[1]) : first;
    Header header;
    std::memcpy(static_cast<void*>(&header), first.data(), sizeof header);
    if (header.finished != 1) throw Error("the kernel did not run to its end on {}", device_.name);

    EvaluatedVariant variant{.name = computation.name};
    if (const auto type = opencl_number_type(computation.type)) {
      variant.values.push_back(numbers_in(first.substr(kBlockBytes, type->size()), *type));
      variant.values.back().type = computation.type;
    }
    for (std::size_t i = 0; i < snippet_.outputs().size(); ++i) {
      const SnippetOutput& output = snippet_.outputs()[i];
      const NumberType type = opencl_number_type(output.type).value_or(NumberType{});
      std::size_t size = output.is_single ? type.size() : kBlockBytes;
      if (output.space.empty()) size = std::min<std::size_t>(header.sizes.at(i), kBlockBytes);
      NamedNumbers numbers = numbers_in(first.substr((i + 2) * kBlockBytes, size), type);
      if (is_open_ended(output)) keep_written(numbers, numbers_in(second.substr((i + 2) * kBlockBytes, size), type));
      numbers.name = output.name;
      variant.values.push_back(std::move(numbers));
    }
    return variant;
  }

 private:
  static bool is_open_ended(const SnippetOutput& output) { return !output.is_single && !output.space.empty(); }

  static void keep_written(NamedNumbers& numbers, const NamedNumbers& again) {
    for (std::size_t i = 0; i < numbers.bits.size(); ++i) {
      if (numbers.bits[i] != again.bits[i]) numbers.bits[i].reset();
    }
    while (numbers.bits.size() > 1 && !numbers.bits.back()) numbers.bits.pop_back();
  }

  void require_arithmetic(const std::string& type) const {
    if ((type.starts_with("half") && !device_.has_half) || (type.starts_with("double") && !device_.has_double))
      throw Error("{} has no {} arithmetic (cl_khr_fp{})", device_.name, type, type.starts_with("half") ? 16 : 64);
  }

  std::string launch(std::size_t number, char poison) {
    std::string bytes(2 * kBlockBytes, '\0');
    std::memcpy(bytes.data(), &header_, sizeof header_);
    for (const SnippetOutput& output : snippet_.outputs()) bytes.append(kBlockBytes, output.is_single ? '\0' : poison);
    return driver_.run_once(device_, program_, fmt::format("clptx_eval{}", number), bytes);
  }

  const Snippet& snippet_;
  Header header_;
  Driver driver_;
  Device device_;
  DeviceProgram program_;
};

}  // namespace

Evaluation evaluate_opencl(const EvaluationRequest& asked) {
  const EvaluationRequest request = with_document_included(asked);
  const Snippet snippet(request);
  const std::string type = snippet.root().type();
  if (!opencl_number_type(type) && (type != "void" || snippet.outputs().empty()))
    throw Error("'{}' has the type {}, and only a number or a vector can be shown", request.text, type);
  if (snippet.outputs().size() > Header().sizes.size())
    throw Error("an expression may have at most {} outputs", Header().sizes.size());

  Header header;
  std::vector<Computation> computations{
      {.expression = snippet.expression(), .type = type, .edits = hide_constants(snippet.program(), header)}};
  if (request.all_roundings)
    append(computations, rounding_variants(snippet, computations[0], request.configuration.database));

  SnippetRunner runner(request, snippet, computations, header);
  Evaluation evaluation{.device = runner.device(), .written = runner.run(computations[0], 0)};
  for (std::size_t i = 1; i < computations.size(); ++i) evaluation.roundings.push_back(runner.run(computations[i], i));
  if (request.all_roundings) {
    evaluation.exact = full_texts(evaluation.roundings.back().values.at(0));
    evaluation.roundings.pop_back();
  }
  return evaluation;
}

}  // namespace clptx::run
