// Each function here gives kNone, or false, for a form whose exact result the analysis has no use for.
#include "languages/ptx/lowering/lowering.h"

namespace clptx::lang::ptx {
namespace {

using flow::Op;

constexpr std::array<std::pair<std::string_view, Op>, 11> kBinaryOpcodes{{{"add", Op::add},
                                                                          {"sub", Op::subtract},
                                                                          {"div", Op::divide},
                                                                          {"rem", Op::remainder},
                                                                          {"min", Op::minimum},
                                                                          {"max", Op::maximum},
                                                                          {"and", Op::bit_and},
                                                                          {"or", Op::bit_or},
                                                                          {"xor", Op::bit_xor},
                                                                          {"shl", Op::shift_left},
                                                                          {"shr", Op::shift_right}}};

/// Op::copy for a word that is none of those.
Op binary_op(std::string_view word) {
  const auto* const found = std::ranges::find(kBinaryOpcodes, word, &std::pair<std::string_view, Op>::first);
  return found == kBinaryOpcodes.end() ? Op::copy : found->second;
}

}  // namespace

flow::Register FunctionLowering::typed(Op op, const forms::Type& type, Register a, Register b) {
  const int bits = type.kind == forms::TypeKind::predicate ? 1 : type.bits;
  return code_.value({.op = op,
                      .bits = static_cast<std::uint8_t>(bits),
                      .is_signed = type.kind == forms::TypeKind::signed_integer,
                      .a = a,
                      .b = b});
}

flow::Register FunctionLowering::negated(Register truth) { return code_.binary(Op::equal, truth, code_.constant(0)); }

flow::Register FunctionLowering::lane() {
  return code_.value({.op = Op::query, .a = code_.constant(0), .immediate = static_cast<int>(flow::Query::lane_id)});
}

flow::Register FunctionLowering::product(const forms::Type& type) {
  const Reading& reading = *now_->reading;
  const bool is_wide = reading.has("wide");
  if (reading.has("hi") && reading.form->opcode.ends_with("24")) return kNone;
  const forms::Type result{.kind = type.kind, .bits = is_wide ? 2 * type.bits : type.bits};
  const auto factor = [&](std::size_t at) { return is_wide ? typed(Op::convert, type, source(at)) : source(at); };
  const Register made = typed(reading.has("hi") ? Op::multiply_high : Op::multiply, result, factor(1), factor(2));
  return now_->operands.count > 3 ? typed(Op::add, result, made, source(3)) : made;
}

flow::Register FunctionLowering::arithmetic() {
  const Reading& reading = *now_->reading;
  const std::string_view opcode = reading.form->opcode;
  const forms::Type& type = *traits_->types[0];
  if (!is_whole_number(type) || reading.has("sat") || reading.has("relu")) return kNone;
  if (opcode.starts_with("mul") || opcode.starts_with("mad")) return product(type);
  if (opcode == "not")
    return type.kind == forms::TypeKind::predicate ? negated(source(1))
                                                   : typed(Op::subtract, type, code_.constant(-1), source(1));
  if (now_->operands.count == 3) return typed(binary_op(opcode), type, source(1), source(2));
  if (now_->operands.count != 2) return kNone;
  const Register opposite = typed(Op::subtract, type, code_.constant(0), source(1));
  return opcode == "neg" ? opposite : typed(Op::maximum, type, opposite, source(1));
}

flow::Register FunctionLowering::convert() {
  if (traits_->types.size() != 2 || now_->operands.count != 2 || !is_whole_number(*traits_->types[1])) return kNone;
  const forms::Type& to = *traits_->types[0];
  const Register from = typed(Op::convert, *traits_->types[1], source(1));
  if (to.kind == forms::TypeKind::floating) return code_.value({.op = Op::to_float, .a = from});
  return is_whole_number(to) && !now_->reading->has("sat") ? typed(Op::convert, to, from) : kNone;
}

bool FunctionLowering::compare() {
  const forms::Type& type = *traits_->types[0];
  if (!is_whole_number(type)) return false;
  const auto has_any = [&](std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return now_->reading->has(word); });
  };
  const bool is_swapped = has_any({"gt", "hi", "le", "ls"});
  Register holds =
      typed(has_any({"eq", "ne"}) ? Op::equal : Op::less, type, source(is_swapped ? 2 : 1), source(is_swapped ? 1 : 2));
  if (has_any({"ne", "le", "ls", "ge", "hs"})) holds = negated(holds);
  const auto combined = [&](Register truth) {
    if (now_->operands.count < 4) return truth;
    const Op either = has_any({"or"}) ? Op::bit_or : Op::bit_xor;
    return typed(has_any({"and"}) ? Op::bit_and : either, {.kind = forms::TypeKind::predicate}, truth, source(3));
  };
  const Register first = combined(holds);
  if (operand(0).terms.count > 1) set(module_.terms_of(operand(0))[1], combined(negated(holds)));
  set_result(first);
  return true;
}

/// The field is moved to the top of the word, and from there to the bottom.
flow::Register FunctionLowering::extract() {
  const forms::Type& type = *traits_->types[0];
  const Register width = code_.constant(type.bits);
  const Register end = code_.binary(Op::minimum, code_.binary(Op::add, source(2), source(3)), width);
  const Register above = code_.binary(Op::subtract, width, end);
  const Register field = typed(Op::shift_right, type, typed(Op::shift_left, type, source(1), above),
                               code_.binary(Op::add, above, source(2)));
  return code_.value({.op = Op::select, .a = source(3), .b = field, .c = code_.constant(0)});
}

void FunctionLowering::shuffle() {
  const Reading& reading = *now_->reading;
  const auto low_bits = [&](Register whole) { return code_.binary(Op::bit_and, whole, code_.constant(31)); };
  const Register own = lane();
  const Register step = low_bits(source(2));
  const Register segment = low_bits(code_.binary(Op::shift_right, source(3), code_.constant(8)));
  const auto within_segment = [&](Register index) {
    const Register inner = code_.binary(Op::bit_and, index, code_.binary(Op::bit_xor, segment, code_.constant(31)));
    return code_.binary(Op::bit_or, code_.binary(Op::bit_and, own, segment), inner);
  };
  const Register limit = within_segment(source(3));
  const Op sideways = reading.has("down") ? Op::add : Op::bit_xor;
  const Register wanted =
      reading.has("idx") ? within_segment(step) : code_.binary(reading.has("up") ? Op::subtract : sideways, own, step);
  const Register is_valid =
      negated(reading.has("up") ? code_.binary(Op::less, wanted, limit) : code_.binary(Op::less, limit, wanted));
  const Register from = code_.value({.op = Op::select, .a = is_valid, .b = wanted, .c = own});
  set_result(code_.binary(Op::shuffle, source(1), from));
  if (operand(0).terms.count > 1) set(module_.terms_of(operand(0))[1], is_valid);
}

bool FunctionLowering::compute() {
  const InstructionKind kind = traits_->kind;
  if (kind < InstructionKind::address || traits_->has_address || traits_->is_synchronous) return false;
  const bool is_scalar = !traits_->types.empty() && now_->operands.count > 1 && operand(0).kind == OperandKind::term;
  if (kind == InstructionKind::compare && operand(0).terms.count > 0 && compare()) return true;
  Register result = kNone;
  if (is_scalar && kind == InstructionKind::move) result = source(1);
  if (is_scalar && kind == InstructionKind::convert) result = convert();
  if (is_scalar && kind == InstructionKind::extract) result = extract();
  if (is_scalar && kind == InstructionKind::arithmetic) result = arithmetic();
  if (is_scalar && kind == InstructionKind::select)
    result = code_.value({.op = Op::select, .a = source(3), .b = source(1), .c = source(2)});
  if (is_scalar && kind == InstructionKind::address) {
    result = code_.value(
        {.op = now_->reading->has("to") ? Op::from_generic : Op::to_generic, .space = traits_->space, .a = source(1)});
  }
  if (result == kNone) result = code_.mix(traits_->name, sources());
  if (is_scalar) {
    set_result(result);
  } else {
    set_all_results(result);
  }
  return true;
}

}  // namespace clptx::lang::ptx
