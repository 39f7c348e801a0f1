#include "languages/opencl/lowering/lowering.h"

extern "C" const char clptx_opencl_effects_begin[], clptx_opencl_effects_end[];

namespace clptx::lang::opencl {
namespace {

/// No trial could get through a larger function.
constexpr std::uint32_t kLargestFunction = 60'000;

std::string_view listed_effect(std::string_view name) {
  static const std::vector<Strings> rows = [] {
    std::vector<Strings> all;
    for (const std::string_view line : split_lines({clptx_opencl_effects_begin, clptx_opencl_effects_end})) {
      if (!line.empty() && !line.starts_with('#')) all.push_back(split(line));
    }
    return all;
  }();
  const auto fits = [&](std::string_view pattern) {
    return pattern.ends_with('*') ? name.starts_with(pattern.substr(0, pattern.size() - 1)) : name == pattern;
  };
  for (const Strings& row : rows) {
    if (std::any_of(row.begin() + 1, row.end(), fits)) return row[0];
  }
  return "pure";
}

/// "float[4][16]" has 64 and 4.
std::vector<std::uint32_t> strides_of(Syntax variable) {
  if (!is_pointer(variable->shape) || variable->shape.stride == 0) return {};
  std::vector<std::uint32_t> strides{variable->shape.stride};
  if (variable->shape.kind != TypeShape::Kind::array) return strides;
  const Strings pieces = split(variable.type(), "[]");
  for (std::size_t inner = 2; inner < pieces.size(); ++inner) {
    const auto length = static_cast<std::uint32_t>(std::strtoul(pieces[inner].c_str(), nullptr, 10));
    if (length == 0 || strides.back() < length) break;
    strides.push_back(strides.back() / length);
  }
  return strides;
}

}  // namespace

ProgramLowering::ProgramLowering(const Program& program, BuiltinCalls& builtins)
    : program_(program), builtins_(builtins) {
  const Unit& unit = program.unit;
  for (Syntax top(unit, 0); top; top = Syntax(unit, top.end())) {
    if (!top.is(Node::Kind::function)) continue;
    functions_.push_back(top);
    if (const auto [entry, is_new] = definitions_.emplace(top->text, top); !is_new) entry->second = {};
  }
  for (const compiler::Diagnostic& diagnostic : unit.diagnostics) {
    if (diagnostic.is_error) gaps_.push_back(diagnostic.span);
  }
  for (const compiler::UnknownName& name : unit.unknown_names) {
    using enum compiler::UnknownName::Role;
    if (name.role >= fragment && name.role <= statements) gaps_.push_back(name.span);
  }
  // A host that defines some macros may well define those of the conditions.
  for (std::uint32_t file = 0; file < unit.files.size() && !program.assumptions.empty(); ++file) {
    for (const Span& skipped : unit.files[file].skipped) gaps_.push_back({file, skipped.begin, skipped.end});
  }
  std::ranges::sort(gaps_);
}

bool ProgramLowering::is_readable(Syntax function) const {
  const Span span = function->span;
  const auto gap = std::ranges::lower_bound(gaps_, Span{.file = span.file, .begin = span.begin});
  return gap == gaps_.end() || gap->file != span.file || gap->begin >= span.end;
}

std::uint32_t ProgramLowering::lowered(Syntax function) {
  const auto [entry, is_new] = numbers_.emplace(function.index(), kNone);
  if (!is_new) return entry->second;
  if (is_readable(function) && function->size <= kLargestFunction)
    return entry->second = FunctionLowering(*this, function).run();
  flow::Builder code(graph_);
  code.abandon(is_readable(function));
  return entry->second = code.finish();
}

std::uint32_t ProgramLowering::object_of(Syntax variable) {
  const auto [entry, is_new] = objects_.emplace(variable.index(), 0);
  if (!is_new) return entry->second;
  const TypeShape& type = variable->shape;
  const bool is_argument = variable.parent()->is_kernel;
  const bool is_buffer = is_argument && type.kind == TypeShape::Kind::pointer;
  const flow::Space space = flow_space(is_buffer ? type.target : type.space);
  flow::Object object{.name = variable.text(),
                      .space = space,
                      .bytes = is_buffer ? 0 : type.bytes,
                      .is_input = is_argument && space != flow::Space::group};
  if (is_buffer || type.kind == TypeShape::Kind::array) object.strides = strides_of(variable);
  return entry->second = space == flow::Space::generic ? 0 : flow::add_object(graph_, std::move(object));
}

std::string_view ProgramLowering::effect_of(Syntax call) {
  const auto [entry, is_new] = effects_.emplace(call->text, "");
  if (is_new) {
    const Symbol* symbol = builtins_.symbol(call.text());
    if (symbol != nullptr && symbol->kind == Symbol::Kind::function) entry->second = listed_effect(call.text());
  }
  // A call that depends on an unknown name is not resolved.
  const bool is_builtin = call->is_builtin || (call.type().empty() && !definitions_.contains(call->text));
  return is_builtin && !call->is_unknown ? entry->second : "";
}

}  // namespace clptx::lang::opencl
