#include "languages/opencl/lowering/lowering.h"

namespace clptx::lang::opencl {
namespace {

/// The elements of a longer array are not stored one by one.
constexpr std::size_t kLongestTable = 32;

}  // namespace

std::uint32_t FunctionLowering::run() && {
  flow::Function& function = code_.function();
  function.is_kernel = function_->is_kernel;
  const Strings size = function_.parameter_types();
  for (std::size_t axis = 0; axis < size.size() && axis < 3; ++axis)
    function.required_size.at(axis) = std::stoul(size[axis]);
  find_escapes();
  result_ = new_parts(function_->shape);
  const std::vector<Syntax> children = function_.children();
  for (std::size_t position = 0; position + 1 < children.size(); ++position) parameter(children[position], position);
  statement(children.back());
  code_.fall_into(flow::Builder::kExit);
  for (std::size_t part = 0; part < result_.count && function_.type() != "void"; ++part)
    code_.emit({.op = Op::pass, .a = result_.at(part), .immediate = static_cast<std::int64_t>(part)});
  if (is_too_deep_) code_.abandon(true);
  return code_.finish();
}

void FunctionLowering::find_escapes() {
  const Unit& unit = program_.program_.unit;
  for (std::uint32_t index = function_.index(); index < function_.end(); ++index) {
    if (unit.nodes[index].kind != Node::Kind::unary || unit.strings[unit.nodes[index].text] != "&") continue;
    Syntax operand(unit, index + 1);
    while ((operand.is(Node::Kind::member) || operand.is(Node::Kind::subscript)) &&
           !is_pointer(operand.child(0)->shape))
      operand = operand.child(0);
    if (operand.variable()) escaping_.insert(operand.variable().index());
  }
}

FunctionLowering::Parts FunctionLowering::kernel_argument(Syntax variable) {
  const TypeShape& type = variable->shape;
  if (type.kind == TypeShape::Kind::unknown) return code_.unknown();
  if (type.kind == TypeShape::Kind::pointer)
    return code_.value({.op = Op::address, .immediate = program_.object_of(variable)});
  if (!is_countable(type)) return code_.value({.op = Op::input, .immediate = variable.index()});
  Parts parts;
  Strings& names = code_.function().arguments;
  while (parts.count < type.width) {
    parts.add(code_.value({.op = Op::argument,
                           .bits = element_bits(type),
                           .is_signed = type.kind == TypeShape::Kind::signed_integer,
                           .immediate = std::ssize(names)}));
    names.push_back(variable.text());
  }
  return parts;
}

void FunctionLowering::parameter(Syntax variable, std::size_t position) {
  const TypeShape& type = variable->shape;
  Parts parts;
  if (function_->is_kernel) {
    // Its object has what the host passed. That of a pointer is the buffer, so the pointer's own is not followed.
    if (is_in_memory(variable)) return;
    parts = escaping_.contains(variable.index()) ? unpacked(code_.unknown(), type) : kernel_argument(variable);
  } else {
    while (parts.count < part_count(type)) {
      parts.add(code_.value(
          {.op = Op::receive, .immediate = static_cast<std::int64_t>(position * Parts::kMost + parts.count)}));
    }
  }
  if (!is_in_memory(variable)) {
    variables_[variable.index()] = parts;
    return;
  }
  const std::uint32_t object = program_.object_of(variable);
  code_.emit({.op = Op::declare, .immediate = object});
  write({.address = code_.value({.op = Op::address, .immediate = object})}, parts, variable);
}

void FunctionLowering::declare(Syntax variable) {
  const Syntax initialiser = variable.child(0);
  if (is_in_memory(variable)) {
    if (variable->shape.space != TypeShape::Space::private_space) return;
    const std::uint32_t object = program_.object_of(variable);
    code_.emit({.op = Op::declare, .immediate = object});
    if (initialiser) initialise(variable, code_.value({.op = Op::address, .immediate = object}));
    return;
  }
  const Parts parts = variables_[variable.index()] = new_parts(variable->shape);
  const bool is_known = variable->shape.kind != TypeShape::Kind::unknown;
  if (initialiser) {
    const Parts initial = value(initialiser);
    assign(parts, is_known ? initial : code_.unknown());
    return;
  }
  for (std::size_t part = 0; part < parts.count; ++part)
    code_.emit({.op = is_known ? Op::unset : Op::unknown, .result = parts.at(part)});
}

void FunctionLowering::initialise(Syntax variable, Register address) {
  const Syntax initialiser = variable.child(0);
  if (variable->shape.kind != TypeShape::Kind::array) {
    write({.address = address}, value(initialiser), variable);
    return;
  }
  code_.emit({.op = Op::clobber, .space = flow::Space::own, .a = address});
  const std::vector<Syntax> elements = initialiser.children();
  for (std::size_t index = 0; index < elements.size(); ++index) {
    const Syntax element = elements[index];
    const bool is_kept = elements.size() <= kLongestTable && is_countable(element->shape) &&
                         element->shape.bytes == variable->shape.stride;
    if (!is_kept && element->is_constant) continue;
    const Parts parts = value(element);
    if (!is_kept) continue;
    const Register at = offset(address, code_.constant(static_cast<std::int64_t>(index)), variable->shape.stride);
    write({.address = at, .space = flow::Space::own}, parts, element);
  }
}

void FunctionLowering::test(Syntax condition, std::uint32_t if_true, std::uint32_t if_false) {
  const bool is_scalar = condition->shape.width == 1 && ++program_.depth_ < kDeepestLowering;
  const bool is_and = condition.is(Node::Kind::binary, "&&");
  if (condition->is_constant) {
    code_.jump(condition->value != 0 ? if_true : if_false);
  } else if (is_scalar && (is_and || condition.is(Node::Kind::binary, "||"))) {
    const std::uint32_t second = code_.new_block();
    test(condition.child(0), is_and ? second : if_true, is_and ? if_false : second);
    code_.move_to(second);
    test(condition.child(1), if_true, if_false);
  } else if (is_scalar && condition.is(Node::Kind::unary, "!")) {
    test(condition.child(0), if_false, if_true);  // NOLINT(readability-suspicious-call-argument)
  } else {
    code_.branch(scalar(condition), if_true, if_false, condition.index());
  }
  if (condition->shape.width == 1) --program_.depth_;
}

void FunctionLowering::lower_if(Syntax node) {
  const std::uint32_t then = code_.new_block();
  const std::uint32_t otherwise = code_.new_block();
  const std::uint32_t after = code_.new_block();
  test(node.child(Node::Role::condition), then, otherwise);
  code_.move_to(then);
  statement(node.child(Node::Role::body));
  code_.jump(after);
  code_.move_to(otherwise);
  statement(node.child(Node::Role::else_body));
  code_.fall_into(after);
}

void FunctionLowering::lower_loop(Syntax node) {
  statement(node.child(Node::Role::init));
  const std::uint32_t head = code_.new_block();
  const std::uint32_t body = code_.new_block();
  const Jumps outer = std::exchange(jumps_, {.on_break = code_.new_block(), .on_continue = code_.new_block()});
  code_.jump(node.is(Node::Kind::do_loop) ? body : head);
  code_.move_to(head);
  if (const Syntax condition = node.child(Node::Role::condition)) {
    test(condition, body, jumps_.on_break);
  } else {
    code_.jump(body);
  }
  code_.move_to(body);
  statement(node.child(Node::Role::body));
  code_.fall_into(jumps_.on_continue);
  statement(node.child(Node::Role::increment));
  code_.jump(head);
  code_.move_to(jumps_.on_break);
  jumps_ = outer;
}

std::uint32_t FunctionLowering::block_of(Syntax label) {
  const auto [entry, is_new] = labels_.emplace(label.index(), 0);
  if (is_new) entry->second = code_.new_block();
  return entry->second;
}

void FunctionLowering::lower_switch(Syntax node) {
  const Syntax condition = node.child(Node::Role::condition);
  const Register chosen = scalar(condition);
  const Jumps outer = std::exchange(jumps_, {.on_break = code_.new_block(), .on_continue = jumps_.on_continue});
  std::uint32_t fallback = jumps_.on_break;
  const Unit& unit = program_.program_.unit;
  for (Syntax inner(unit, node.index() + 1); node.covers(inner);) {
    if (inner.is(Node::Kind::default_label)) fallback = block_of(inner);
    if (inner.is(Node::Kind::case_label)) {
      const bool is_range = inner.child(1)->role != Node::Role::body;
      const Register matches =
          is_range ? code_.unknown() : typed(Op::equal, condition->shape, chosen, scalar(inner.child(0)));
      const std::uint32_t next = code_.new_block();
      code_.branch(matches, block_of(inner), next, condition.index());
      code_.move_to(next);
    }
    const bool may_hold_cases = inner->is_statement() && !inner.is(Node::Kind::switch_statement);
    inner = Syntax(unit, may_hold_cases ? inner.index() + 1 : inner.end());
  }
  code_.jump(fallback);
  statement(node.child(Node::Role::body));
  code_.fall_into(jumps_.on_break);
  jumps_ = outer;
}

/// Assembly or an unknown macro may assign any variable that it names.
void FunctionLowering::opaque_code(Syntax node) {
  const Unit& unit = program_.program_.unit;
  for (std::uint32_t index = node.index(); index < node.end(); ++index) {
    const auto found = variables_.find(unit.nodes[index].variable);
    if (found != variables_.end()) assign(found->second, code_.unknown());
  }
  code_.emit({.op = Op::unknown_call, .site = node.index()});
}

void FunctionLowering::statement(Syntax node) {
  using enum Node::Kind;
  if (!node) return;
  is_too_deep_ |= program_.depth_ >= kDeepestLowering;
  if (is_too_deep_) return;
  ++program_.depth_;
  switch (node->kind) {
    case block:
    case declaration:
    case other_statement:
      for (const Syntax inner : node.children()) statement(inner);
      break;
    case variable:
      declare(node);
      break;
    case if_statement:
      lower_if(node);
      break;
    case switch_statement:
      lower_switch(node);
      break;
    case for_loop:
    case while_loop:
    case do_loop:
      lower_loop(node);
      break;
    case case_label:
    case default_label:
    case label:
      code_.fall_into(block_of(node));
      statement(node.child(Node::Role::body));
      break;
    case goto_statement:
      if (!node.target()) code_.emit({.op = Op::stop});
      code_.jump(node.target() ? block_of(node.target()) : flow::Builder::kExit);
      break;
    case break_statement:
    case continue_statement:
      code_.jump(node.is(break_statement) ? jumps_.on_break : jumps_.on_continue);
      break;
    case return_statement:
      if (node.child(0)) assign(result_, value(node.child(0)));
      code_.jump(flow::Builder::kExit);
      break;
    case asm_statement:
      opaque_code(node);
      break;
    default:
      // An unknown macro that stands as a statement may return.
      if (node->is_unknown) code_.emit({.op = Op::stop});
      if (!node.is(cast) || node.type() != "void" || !node.child(0).is(reference)) value(node);
  }
  --program_.depth_;
}

}  // namespace clptx::lang::opencl
