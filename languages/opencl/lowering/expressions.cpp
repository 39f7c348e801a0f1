#include <bit>
#include <cmath>

#include "languages/opencl/lowering/lowering.h"

namespace clptx::lang::opencl {
namespace {

using flow::Op;

/// Node::value is a double, which holds every integer below this.
constexpr double kExactIntegers = 0x1p53;

constexpr std::array<std::pair<std::string_view, Op>, 10> kOperators{{{"+", Op::add},
                                                                      {"-", Op::subtract},
                                                                      {"*", Op::multiply},
                                                                      {"/", Op::divide},
                                                                      {"%", Op::remainder},
                                                                      {"<<", Op::shift_left},
                                                                      {">>", Op::shift_right},
                                                                      {"&", Op::bit_and},
                                                                      {"|", Op::bit_or},
                                                                      {"^", Op::bit_xor}}};

constexpr TypeShape kInt{.kind = TypeShape::Kind::signed_integer, .bytes = 4};
constexpr TypeShape kLong{.kind = TypeShape::Kind::signed_integer, .bytes = 8};

bool is_relation(std::string_view name) { return contains(std::array{"<", ">", "<=", ">=", "==", "!="}, name); }

}  // namespace

flow::Register FunctionLowering::typed(Op op, const TypeShape& type, Register a, Register b) {
  return code_.value({.op = op,
                      .bits = element_bits(type),
                      .is_signed = type.kind == TypeShape::Kind::signed_integer,
                      .a = a,
                      .b = b});
}

flow::Register FunctionLowering::offset(Register address, Register index, std::int64_t stride) {
  if (stride == 0) return code_.binary(Op::add, address, code_.unknown());
  return code_.binary(Op::add, address,
                      stride == 1 ? index : code_.binary(Op::multiply, index, code_.constant(stride)));
}

flow::Register FunctionLowering::packed(const Parts& parts) {
  if (parts.count == 1) return parts.at(0);
  return code_.mix(0, {parts.registers.begin(), parts.registers.begin() + parts.count});
}

FunctionLowering::Parts FunctionLowering::unpacked(Register whole, const TypeShape& type) {
  if (part_count(type) == 1) return whole;
  Parts parts;
  while (parts.count < type.width) parts.add(code_.mix(static_cast<std::int64_t>(parts.count), {whole}));
  return parts;
}

FunctionLowering::Parts FunctionLowering::new_parts(const TypeShape& type) {
  Parts parts;
  while (parts.count < part_count(type)) parts.add(code_.new_register());
  return parts;
}

void FunctionLowering::assign(const Parts& to, const Parts& from) {
  if (to.count == 1) {
    code_.assign(to.at(0), packed(from));
    return;
  }
  // The two may share registers, as in `v = v.yx`.
  Parts copies;
  while (copies.count < to.count) copies.add(code_.value({.op = Op::copy, .a = from.at(copies.count)}));
  for (std::size_t part = 0; part < to.count; ++part) code_.assign(to.at(part), copies.at(part));
}

FunctionLowering::Parts FunctionLowering::converted(const Parts& parts, const TypeShape& from, const TypeShape& to) {
  using enum TypeShape::Kind;
  if (from.kind == unknown || to.kind == unknown) return unpacked(code_.unknown(), to);
  if (is_pointer(to) || (from.kind == floating && to.kind == floating)) return packed(parts);
  if (to.kind == floating && is_integer(from)) return code_.value({.op = Op::to_float, .a = packed(parts)});
  if (!is_countable(to) || !(is_countable(from) || is_pointer(from)))
    return unpacked(code_.mix(to.bytes + static_cast<int>(to.kind) * 256, {packed(parts)}), to);
  Parts result;
  while (result.count < to.width) {
    const Register part = parts.at(result.count);
    result.add(to.kind == boolean ? integer_arithmetic("!=", from, part, code_.constant(0))
                                  : typed(Op::convert, to, part));
  }
  return result;
}

flow::Register FunctionLowering::integer_arithmetic(std::string_view name, const TypeShape& type, Register a,
                                                    Register b) {
  if (is_relation(name)) {
    if (name == ">" || name == "<=") std::swap(a, b);
    const Register holds = typed(name == "==" || name == "!=" ? Op::equal : Op::less, type, a, b);
    const bool is_negated = name.size() == 2 && name != "==";
    return is_negated ? typed(Op::equal, kInt, holds, code_.constant(0)) : holds;
  }
  const auto* const found = std::ranges::find(kOperators, name, &std::pair<std::string_view, Op>::first);
  if (found == kOperators.end()) return code_.mix(flow::operation_name(name), {a, b});
  // OpenCL takes the count of a shift modulo the width.
  if (name.size() == 2) b = typed(Op::bit_and, kInt, b, code_.constant(element_bits(type) - 1));
  return typed(found->second, type, a, b);
}

flow::Register FunctionLowering::pointer_arithmetic(std::string_view name, Syntax left, Register a, Syntax right,
                                                    Register b) {
  if (is_relation(name)) return integer_arithmetic(name, kLong, a, b);
  if (!is_pointer(left->shape)) return offset(b, a, right->shape.stride);
  const std::int64_t stride = left->shape.stride;
  if (!is_pointer(right->shape)) return offset(a, b, name == "-" ? -stride : stride);
  return code_.binary(Op::divide, code_.binary(Op::subtract, a, b), code_.constant(stride));
}

/// The result of `+=` and the like is still to be converted to the type of the left side.
FunctionLowering::Parts FunctionLowering::arithmetic(std::string_view name, Syntax left, const Parts& a, Syntax right,
                                                     const Parts& b) {
  if (is_pointer(left->shape) || is_pointer(right->shape))
    return pointer_arithmetic(name, left, packed(a), right, packed(b));
  if (!is_countable(left->shape) || !is_countable(right->shape) || name == "&&" || name == "||")
    return code_.mix(flow::operation_name(name), {packed(a), packed(b)});
  // Clang has converted the right side of a compound assignment to the type of the computation, except for a shift.
  const bool is_shift = name == "<<" || name == ">>";
  TypeShape type = is_shift || left->shape.width > 1 ? left->shape : right->shape;
  if (type.width == 1 && type.bytes < kInt.bytes) type = kInt;
  Parts result;
  while (result.count < std::max(a.count, b.count)) {
    const Register part = integer_arithmetic(name, type, a.at(result.count), b.at(result.count));
    result.add(is_relation(name) && type.width > 1 ? code_.binary(Op::subtract, code_.constant(0), part) : part);
  }
  return result;
}

FunctionLowering::Parts FunctionLowering::constant(Syntax node) {
  const double number = node->value;
  const bool is_exact = std::abs(number) < kExactIntegers && number == std::trunc(number);
  const Register bits =
      code_.constant(is_exact ? static_cast<std::int64_t>(number) : std::bit_cast<std::int64_t>(number));
  if (node->shape.kind == TypeShape::Kind::floating) return code_.value({.op = Op::to_float, .a = bits});
  return is_exact ? bits : code_.unknown();
}

/// `++` and `--`.
FunctionLowering::Parts FunctionLowering::step(Syntax node) {
  const Syntax operand = node.child(0);
  const TypeShape& type = operand->shape;
  const Place target = place(operand);
  const Parts old = new_parts(type);
  assign(old, read(target, operand, true));
  const Register change = code_.constant(node.text() == "++" ? 1 : -1);
  Parts now;
  while (now.count < old.count) {
    const Register part = old.at(now.count);
    if (is_pointer(type)) {
      now.add(offset(part, change, type.stride));
    } else {
      now.add(is_countable(type) ? typed(Op::add, type, part, change) : code_.mix(0, {part, change}));
    }
  }
  write(target, now, operand, true);
  return node->is_postfix ? old : now;
}

FunctionLowering::Parts FunctionLowering::unary(Syntax node) {
  const std::string& name = node.text();
  const Syntax operand = node.child(0);
  if (name == "++" || name == "--") return step(node);
  if (name == "*") return read(place(node), node);
  if (name == "&") {
    const Register address = place(operand).address;
    return address != kNone ? address : code_.unknown();
  }
  if (name == "+") return value(operand);
  const TypeShape& type = operand->shape;
  if (name == "!" && type.width == 1 && (is_integer(type) || is_pointer(type)))
    return typed(Op::equal, type, scalar(operand), code_.constant(0));
  if (!is_countable(type) || (name != "-" && name != "~")) return mixed(node);
  const Parts parts = value(operand);
  Parts result;
  while (result.count < parts.count)
    result.add(typed(Op::subtract, type, code_.constant(name == "-" ? 0 : -1), parts.at(result.count)));
  return result;
}

FunctionLowering::Parts FunctionLowering::assignment(Syntax node) {
  const Syntax left = node.child(0);
  const Syntax right = node.child(1);
  Parts parts = value(right);
  const Place target = place(left);
  const std::string_view name = std::string_view(node.text()).substr(0, node.text().size() - 1);
  if (!name.empty()) {
    parts = arithmetic(name, left, read(target, left, true), right, parts);
    if (parts.count < part_count(left->shape)) parts = unpacked(parts.at(0), left->shape);
    if (is_countable(left->shape)) parts = converted(parts, left->shape, left->shape);
  }
  // Clang adds no conversions where a type depends on an unknown name.
  if (node->shape.kind == TypeShape::Kind::unknown) parts = code_.unknown();
  write(target, parts, left, !name.empty());
  return parts;
}

/// `?:`, `&&` and `||` on scalars, which evaluate only some of their operands.
FunctionLowering::Parts FunctionLowering::choice(Syntax node) {
  const bool is_conditional = node.is(Node::Kind::conditional);
  const Parts result = new_parts(node->shape);
  const std::array blocks{code_.new_block(), code_.new_block(), code_.new_block()};
  test(is_conditional ? node.child(0) : node, blocks[0], blocks[1]);
  for (std::size_t side = 0; side < 2; ++side) {
    code_.move_to(blocks.at(side));
    assign(result, is_conditional ? value(node.child(side + 1)) : code_.constant(side == 0 ? 1 : 0));
    code_.jump(blocks[2]);
  }
  code_.move_to(blocks[2]);
  return result;
}

FunctionLowering::Parts FunctionLowering::binary(Syntax node) {
  const std::string& name = node.text();
  if (node.is_assignment()) return assignment(node);
  if ((name == "&&" || name == "||") && node->shape.width == 1) return choice(node);
  const Syntax left = node.child(0);
  const Syntax right = node.child(1);
  if (name == ",") {
    statement(left);
    return value(right);
  }
  const Parts a = value(left);
  const Parts result = arithmetic(name, left, a, right, value(right));
  return result.count < part_count(node->shape) ? unpacked(result.at(0), node->shape) : result;
}

FunctionLowering::Parts FunctionLowering::list(Syntax node) {
  const std::vector<Syntax> elements = node.children();
  std::size_t count = 0;
  for (const Syntax element : elements) count += is_countable(element->shape) ? element->shape.width : Parts::kMost + 1;
  if (!is_countable(node->shape) || count != node->shape.width) {
    const Parts parts = mixed(node);
    return node->shape.kind == TypeShape::Kind::array ? code_.unknown() : parts;
  }
  Parts parts;
  for (const Syntax element : elements) {
    const Parts own = value(element);
    for (std::size_t part = 0; part < element->shape.width; ++part) parts.add(own.at(part));
  }
  return parts;
}

FunctionLowering::Parts FunctionLowering::mixed(Syntax node) {
  std::vector<Register> operands;
  for (const Syntax operand : node.children()) operands.push_back(scalar(operand));
  return unpacked(code_.mix(flow::operation_name(node.text()), operands), node->shape);
}

FunctionLowering::Parts FunctionLowering::compute(Syntax node) {
  using Kind = Node::Kind;
  switch (node->kind) {
    case Kind::call:
      return call(node);
    case Kind::reference:
    case Kind::subscript:
    case Kind::member:
      return read(place(node), node);
    case Kind::unary:
      return unary(node);
    case Kind::binary:
      return binary(node);
    case Kind::conditional:
      return node.child(0)->shape.width == 1 ? choice(node) : mixed(node);
    case Kind::cast:
    case Kind::implicit_cast:
      return converted(value(node.child(0)), node.child(0)->shape, node->shape);
    case Kind::list:
      return list(node);
    case Kind::as_type:
      return mixed(node);
    case Kind::size_of:
      return code_.unknown();
    default:
      // A block or a statement inside an expression.
      if (node->size > 1 && node->shape.kind != TypeShape::Kind::other) code_.emit({.op = Op::stop});
      if (node->size > 1) opaque_code(node);
      return code_.unknown();
  }
}

FunctionLowering::Parts FunctionLowering::value(Syntax node) {
  is_too_deep_ |= program_.depth_ >= kDeepestLowering;
  if (is_too_deep_ || !node) return code_.unknown();
  if (node->is_constant) return constant(node);
  ++program_.depth_;
  const Parts parts = compute(node);
  --program_.depth_;
  return node->shape.kind == TypeShape::Kind::unknown ? code_.unknown() : parts;
}

}  // namespace clptx::lang::opencl
