#include <cxxabi.h>

#include <memory>

#include "languages/ptx/checks/parameter_walk.h"
#include "languages/ptx/lowering/faults.h"
#include "languages/ptx/lowering/lowering.h"

namespace clptx::lang::ptx {
namespace {

constexpr int kDeepestCallee = 100;

bool has_tuning(const Module& module, const Function& function, std::string_view word) {
  return std::ranges::any_of(std::span(module.directives).subspan(function.tunings.first, function.tunings.count),
                             [&](const Directive& tuning) { return module.text_of(tuning.range) == word; });
}

}  // namespace

std::string source_name(std::string_view symbol) {
  std::string mangled(symbol);
  const std::unique_ptr<char, decltype(&std::free)> full(
      symbol.starts_with("_Z") ? abi::__cxa_demangle(mangled.c_str(), nullptr, nullptr, nullptr) : nullptr, std::free);
  if (!full) return mangled;
  // The last word outside all brackets.
  std::string bare;
  int depth = 0;
  for (const char c : std::string_view(full.get())) {
    if (c == '(' || c == '<') ++depth;
    if (depth == 0) bare += c;
    if (c == ')' || c == '>') --depth;
  }
  Strings words = split(bare, ": ");
  std::erase(words, "const");
  return words.empty() ? mangled : words.back();
}

ModuleLowering::ModuleLowering(const Module& module) : module_(module) {
  for (const Finding& finding : module.findings) {
    if (finding.severity == Severity::error) errors_.push_back(finding.span.begin);
  }
}

const LoweredFunction& ModuleLowering::lowered(const Function& function) {
  const auto [entry, is_new] = functions_.try_emplace(&function);
  const auto error = std::ranges::lower_bound(errors_, function.range.begin);
  if (!is_new || !function.is_closed || function.broken || function.symbol == kNone || depth_ >= kDeepestCallee ||
      (error != errors_.end() && *error < function.range.end))
    return entry->second;
  ++depth_;
  entry->second = FunctionLowering(*this, function).run();
  --depth_;
  return entry->second;
}

std::uint32_t ModuleLowering::object_of(std::uint32_t symbol) {
  const Symbol& variable = module_.symbols[symbol];
  const flow::Space space = flow_space(variable.space);
  if (variable.kind != SymbolKind::variable || space == flow::Space::generic || variable.type == nullptr) return 0;
  const std::uint64_t length = variable.length.value_or(1);
  // All the arrays of dynamic shared memory begin at one address.
  const auto [entry, is_new] = objects_.emplace(space == flow::Space::group && length == 0 ? kNone : symbol, 0);
  if (!is_new) return entry->second;
  const std::uint64_t bytes = length < kNone ? length * variable.element_bytes() : 0;
  return entry->second = flow::add_object(graph_, {.name = source_name(variable.name),
                                                   .space = space,
                                                   .bytes = static_cast<std::uint32_t>(bytes < kNone ? bytes : 0),
                                                   .is_input = space >= flow::Space::global});
}

const InstructionTraits& ModuleLowering::traits_of(const Reading& reading) {
  return traits_.try_emplace(&reading, reading).first->second;
}

LoweredFunction FunctionLowering::run() && {
  code_.function().is_kernel = is_kernel();
  read_tunings();
  const std::uint32_t body = code_.new_block();
  code_.move_to(body);
  for (const Statement& next :
       std::span(module_.statements).subspan(function_.statements.first, function_.statements.count))
    statement(next);
  code_.jump(flow::Builder::kExit);

  LoweredFunction lowered;
  pass_across_ends(lowered);
  for (const std::uint32_t object : locals_) code_.emit({.op = Op::declare, .immediate = object});
  code_.jump(body);
  lowered.number = code_.finish();
  return lowered;
}

/// Which pieces of the parameters matter is known only after the body. It leaves the entry block open.
void FunctionLowering::pass_across_ends(LoweredFunction& lowered) {
  const auto each_piece = [&](Slice parameters, std::vector<ParameterPiece>& list, auto emit) {
    for (std::uint32_t position = 0; position < parameters.count && !is_kernel(); ++position) {
      const std::uint32_t symbol = parameters.first + position;
      for (auto at = pieces_.lower_bound({symbol, INT64_MIN, 0}); at != pieces_.end() && get<0>(at->first) == symbol;
           ++at) {
        emit(at->second, std::ssize(list));
        list.push_back({position, get<1>(at->first), get<2>(at->first)});
      }
    }
  };
  code_.move_to(flow::Builder::kExit);
  each_piece(function_.results, lowered.outputs,
             [&](Register held, std::int64_t slot) { code_.emit({.op = Op::pass, .a = held, .immediate = slot}); });
  code_.move_to(0);
  each_piece(function_.parameters, lowered.inputs, [&](Register held, std::int64_t slot) {
    code_.emit({.op = Op::receive, .result = held, .immediate = slot});
  });
}

void FunctionLowering::read_tunings() {
  for (const Directive& tuning :
       std::span(module_.directives).subspan(function_.tunings.first, function_.tunings.count)) {
    std::array<std::uint32_t, 3> size{1, 1, 1};
    for (std::size_t axis = 0; axis < std::min<std::size_t>(tuning.arguments.count, size.size()); ++axis)
      size.at(axis) = std::min<std::uint64_t>(module_.arguments[tuning.arguments.first + axis].value, 1025);
    if (module_.text_of(tuning.range) == ".reqntid") code_.function().required_size = size;
    if (module_.text_of(tuning.range) == ".maxntid") code_.function().most_items = size[0] * size[1] * size[2];
  }
}

std::uint32_t FunctionLowering::block_of(std::uint32_t label) {
  const auto [entry, is_new] = labels_.emplace(label, 0);
  if (is_new) entry->second = code_.new_block();
  return entry->second;
}

void FunctionLowering::statement(const Statement& next) {
  now_ = &next;
  code_.set_site(&next - module_.statements.data());
  if (next.kind == StatementKind::label) {
    if (const Term* label = module_.term_at(next.head.begin)) code_.fall_into(block_of(label->symbol));
    return;
  }
  if (next.kind != StatementKind::instruction) return;
  // An instruction that is newer than the tables is no error.
  if (next.reading == nullptr || next.broken || next.operands.count < count_required(next.reading->parameters)) {
    code_.emit({.op = Op::stop});
    return;
  }
  traits_ = &owner_.traits_of(*next.reading);
  if (next.guard == kNone) {
    instruction();
  } else {
    guarded(module_.terms[next.guard]);
  }
}

void FunctionLowering::guarded(const Term& guard) {
  const bool is_branch = traits_->kind == InstructionKind::branch && operand(0).terms.count == 1;
  const std::uint32_t taken = is_branch ? block_of(module_.terms_of(operand(0))[0].symbol) : code_.new_block();
  const std::uint32_t after = code_.new_block();
  const bool is_negated = contains(module_.text_of({now_->range.begin, guard.range.begin}), '!');
  code_.branch(value(guard), is_negated ? after : taken, is_negated ? taken : after, code_.site());
  if (!is_branch) {
    code_.move_to(taken);
    instruction();
  }
  code_.fall_into(after);
}

void FunctionLowering::instruction() {
  switch (traits_->kind) {
    case InstructionKind::branch:
      code_.jump(operand(0).terms.count == 1 ? block_of(module_.terms_of(operand(0))[0].symbol) : flow::Builder::kExit);
      break;
    case InstructionKind::call:
      call();
      break;
    case InstructionKind::trap:
      code_.trap();
      break;
    case InstructionKind::indirect_branch:
    case InstructionKind::exit:
      if (!is_kernel() || traits_->kind != InstructionKind::exit) code_.emit({.op = Op::stop});
      [[fallthrough]];
    case InstructionKind::return_from:
      code_.jump(flow::Builder::kExit);
      break;
    default:
      if (!compute()) effect();
  }
}

void FunctionLowering::call() {
  const auto terms_named = [&](std::string_view name) {
    const Operand* const found = named(name);
    return found != nullptr ? module_.terms_of(*found) : std::span<const Term>();
  };
  const std::span<const Term> arguments = terms_named("arguments");
  const std::span<const Term> results = terms_named("results");
  const Symbol* const target =
      terms_named("function").empty() ? nullptr : module_.symbol_of(terms_named("function")[0]);
  const bool is_direct = target != nullptr && target->kind == SymbolKind::function && target->function != kNone;
  const Function* const function = is_direct ? &module_.functions[target->function] : nullptr;
  if (function != nullptr && has_tuning(module_, *function, ".noreturn")) {
    code_.trap();
    return;
  }
  const bool is_matched = function != nullptr && function->parameters.count == arguments.size() &&
                          function->results.count == results.size();
  const LoweredFunction callee = is_matched ? owner_.lowered(*function) : LoweredFunction();
  for (std::int64_t slot = 0; const auto& [position, offset, bits] : callee.inputs) {
    const Term& given = arguments[position];
    code_.emit(
        {.op = Op::pass, .a = bits == 0 ? value(given) : piece(given.symbol, offset, bits), .immediate = slot++});
  }
  code_.emit({.op = callee.number == kNone ? Op::unknown_call : Op::call, .immediate = callee.number});
  for (const Term& result : results) set(result, code_.unknown());
  for (std::int64_t slot = 0; const auto& [position, offset, bits] : callee.outputs) {
    const Register returned = code_.value({.op = Op::receive, .immediate = slot++});
    if (bits == 0) set(results[position], returned);
    if (bits != 0) code_.assign(piece(results[position].symbol, offset, bits), returned);
  }
}

}  // namespace clptx::lang::ptx
