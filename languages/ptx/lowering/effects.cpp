#include <fmt/format.h>

#include "languages/ptx/lowering/lowering.h"

namespace clptx::lang::ptx {

/// An integer of 32 bits is taken for a size or a count. Anything else may be an address or a flag.
flow::Register FunctionLowering::kernel_argument(std::uint32_t symbol, std::int64_t offset, const forms::Type& type) {
  if (type.bits != 32 || !is_whole_number(type))
    return code_.value({.op = Op::input, .immediate = (std::int64_t{symbol} << 24) + offset % (1 << 24)});
  Strings& names = code_.function().arguments;
  const auto [entry, is_new] = arguments_.try_emplace({symbol, offset}, names.size());
  if (is_new) names.push_back(fmt::format("parameter {}", symbol - function_.parameters.first));
  return code_.value({.op = Op::argument, .bits = 32, .immediate = entry->second});
}

void FunctionLowering::use_parameter(const Operand& place, const Operand& data, bool is_store) {
  const forms::Type& type = *traits_->types[0];
  std::optional<std::int64_t> offset = offset_in(place);
  const std::uint32_t symbol = offset ? module_.terms_of(place)[0].symbol : kNone;
  if (!offset || symbol == kNone || module_.symbols[symbol].is_register()) {
    set_all_results(kNone);
    return;
  }
  const bool is_from_host = is_kernel() && module_.symbols[symbol].kind == SymbolKind::parameter;
  for (const Term& term : module_.terms_of(data)) {
    if (is_store) {
      code_.assign(piece(symbol, *offset, type.bits), data.terms.count == 1 ? value(data) : value(term));
    } else {
      const Register held = is_from_host ? kernel_argument(symbol, *offset, type) : piece(symbol, *offset, type.bits);
      set(term, is_whole_number(type) && type.bits < 64 ? typed(Op::convert, type, held) : held);
    }
    offset = static_cast<std::uint64_t>(*offset) + type.bits / 8;
  }
}

void FunctionLowering::load_or_store(bool is_store) {
  const Operand& place = operand(is_store ? 0 : 1);
  const Operand& data = operand(is_store ? 1 : 0);
  if (traits_->is_in_parameter) {
    use_parameter(place, data, is_store);
    return;
  }
  const forms::Type& type = *traits_->types[0];
  const int count = now_->reading->parameters[is_store ? 1 : 0].lanes;
  const bool is_split = std::cmp_equal(count, data.terms.count) && type.bits <= 64;
  flow::Instruction access{.op = is_store ? Op::store : Op::load,
                           .bits = static_cast<std::uint8_t>(std::min(type.bits, 64)),
                           .is_signed = is_store || type.kind == forms::TypeKind::signed_integer,
                           .space = traits_->space,
                           .alignment = static_cast<std::uint8_t>(count * type.bits / 8),
                           .is_volatile = now_->reading->has("volatile") || now_->reading->has("mmio"),
                           .a = address(place, traits_->space),
                           .immediate = std::int64_t{type.bits} / 8 * (is_split ? 1 : count)};
  // The first result may be the address's own register.
  if (count > 1) access.a = code_.value({.op = Op::copy, .a = access.a});
  for (const Term& term : module_.terms_of(data).first(is_split ? count : std::min(data.terms.count, 1U))) {
    if (is_store) {
      const Register stored = count == 1 ? value(data) : value(term);
      access.b = is_split ? code_.value({.op = Op::convert, .bits = access.bits, .a = stored}) : code_.unknown();
    } else {
      access.result = code_.new_register();
    }
    if (term.kind != TermKind::sink) code_.emit(access);
    if (!is_store) set(term, access.result);
    access.a = code_.binary(Op::add, access.a, code_.constant(access.immediate));
    access.alignment = 1;
  }
  if (!is_split) set_all_results(kNone);
}

/// Each of the first lanes gives the address of one row.
void FunctionLowering::matrix_access(bool is_store) {
  constexpr int kRows = 8;
  constexpr int kRowBytes = 16;
  const std::uint32_t row = code_.new_block();
  const std::uint32_t after = code_.new_block();
  const std::int64_t rows = std::int64_t{kRows} * operand(is_store ? 1 : 0).terms.count;
  code_.branch(code_.binary(Op::less, lane(), code_.constant(rows)), row, after, code_.site());
  code_.move_to(row);
  code_.emit({.op = is_store ? Op::store : Op::load,
              .space = traits_->space,
              .alignment = kRowBytes,
              .a = address(operand(is_store ? 0 : 1), traits_->space),
              .b = is_store ? code_.mix(0, {source(1)}) : kNone,
              .immediate = kRowBytes});
  code_.fall_into(after);
  set_all_results(kNone);
}

/// One with a count of threads is for a part of the block.
void FunctionLowering::barrier() {
  if (named("b") == nullptr) {
    code_.emit({.op = Op::barrier, .is_unaligned = !traits_->is_aligned, .a = code_.constant(3)});
    return;
  }
  if (traits_->is_aligned) code_.emit({.op = Op::sub_group_function});
  code_.emit({.op = Op::handshake});
}

void FunctionLowering::read_descriptors() {
  for (const std::string_view name : {"descA", "descB"}) {
    if (const Operand* descriptor = named(name)) code_.emit({.op = Op::async_read, .a = value(*descriptor)});
  }
}

void FunctionLowering::asynchronous() {
  const Reading& reading = *now_->reading;
  const flow::Queue of_copies = reading.has("bulk") ? flow::Queue::bulk_copies : flow::Queue::copies;
  const auto queue = static_cast<int>(reading.form->opcode == "wgmma" ? flow::Queue::multiplies : of_copies);
  const Operand* const size = named("size");
  if (traits_->kind == InstructionKind::multiply) {
    read_descriptors();
    for (const Term& term : module_.terms_of(operand(0))) {
      if (term.symbol != kNone)
        code_.emit({.op = Op::async_multiply, .result = register_of(term), .a = register_of(term)});
    }
  } else if (traits_->kind == InstructionKind::commit) {
    code_.emit({.op = Op::commit, .immediate = queue});
  } else if (traits_->kind == InstructionKind::wait) {
    code_.emit({.op = Op::wait, .a = now_->operands.count > 0 ? source(0) : kNone, .immediate = queue});
  } else if (size == nullptr) {
    code_.emit({.op = Op::async_read, .a = source(1)});
  } else if (traits_->kind == InstructionKind::copy) {
    code_.emit(
        {.op = Op::async_copy, .space = flow::Space::group, .a = source(0), .c = value(*size), .immediate = queue});
  } else {
    code_.emit(
        {.op = Op::async_copy, .space = flow::Space::global, .b = source(1), .c = value(*size), .immediate = queue});
  }
}

void FunctionLowering::clobber() {
  const std::span<const Operand> operands = module_.operands_of(*now_);
  const auto place = std::ranges::find(operands, OperandKind::address, &Operand::kind);
  if (place != operands.end()) code_.emit({.op = Op::clobber, .space = traits_->space, .a = value(*place)});
}

void FunctionLowering::effect() {
  using Kind = InstructionKind;
  const Kind kind = traits_->kind;
  if (traits_->is_aligned && kind != Kind::barrier) code_.emit({.op = Op::sub_group_function});
  // Real code relies on any of these to order a warp's accesses, as bar.warp.sync does.
  if (traits_->is_synchronous && kind != Kind::barrier) code_.emit({.op = Op::sub_group_barrier});
  switch (kind) {
    case Kind::load:
    case Kind::store:
      load_or_store(kind == Kind::store);
      return;
    case Kind::matrix_load:
    case Kind::matrix_store:
      matrix_access(kind == Kind::matrix_store);
      return;
    case Kind::shuffle:
      shuffle();
      return;
    case Kind::multiply:
    case Kind::commit:
    case Kind::wait:
    case Kind::bulk_store:
    case Kind::copy:
      asynchronous();
      return;
    case Kind::atomic: {
      const bool has_result = operand(0).kind != OperandKind::address;
      const Register old = code_.new_register();
      code_.emit({.op = Op::atomic,
                  .space = traits_->space,
                  .result = old,
                  .a = address(operand(has_result ? 1 : 0), traits_->space),
                  .immediate = traits_->types[0]->bits / 8});
      set_all_results(old);
      return;
    }
    case Kind::elect:
      set_all_results(kNone);
      if (operand(0).terms.count > 1) set(module_.terms_of(operand(0))[1], negated(lane()));
      return;
    case Kind::barrier:
      barrier();
      break;
    case Kind::arrive_after_copies:
      code_.emit({.op = Op::wait});
      [[fallthrough]];
    case Kind::handshake:
      code_.emit({.op = Op::handshake});
      break;
    case Kind::proxy_fence:
      code_.emit({.op = Op::proxy_fence});
      break;
    case Kind::fence:
      code_.emit({.op = Op::fence});
      break;
    case Kind::register_fence:
      code_.emit({.op = Op::register_fence});
      break;
    case Kind::idle:
      read_descriptors();
      break;
    default:
      clobber();
  }
  set_all_results(kNone);
}

}  // namespace clptx::lang::ptx
