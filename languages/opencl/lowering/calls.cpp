#include "languages/opencl/lowering/lowering.h"

namespace clptx::lang::opencl {
namespace {

/// In the order of flow::Query.
constexpr std::array<std::string_view, 11> kQueryEffects{
    "local_id",  "global_id", "group_id",     "local_size",     "global_size",    "group_count",
    "linear_id", "lane_id",   "sub_group_id", "sub_group_size", "sub_group_count"};

flow::Space target_space(Syntax pointer) {
  return is_pointer(pointer->shape) ? flow_space(pointer->shape.target) : flow::Space::generic;
}

}  // namespace

FunctionLowering::Parts FunctionLowering::call(Syntax node) {
  if (const std::string_view effect = program_.effect_of(node); !effect.empty()) return builtin_call(node, effect);
  if (node->is_unknown) {
    opaque_code(node);
    return code_.unknown();
  }
  return own_call(node, program_.definition_of(program_.program_.unit.nodes[node.index()]));
}

FunctionLowering::Parts FunctionLowering::own_call(Syntax node, Syntax callee) {
  const std::vector<Syntax> parameters = callee.children();
  std::vector<Parts> arguments;
  for (const Syntax argument : node.children()) {
    const Parts parts = value(argument);
    const bool is_converted = !node.type().empty() || arguments.size() + 1 >= parameters.size();
    arguments.push_back(is_converted ? parts : converted(parts, argument->shape, parameters[arguments.size()]->shape));
  }
  const bool is_followed = callee && !callee->is_kernel && parameters.size() == arguments.size() + 1;
  const std::uint32_t number = is_followed ? program_.lowered(callee) : kNone;
  if (number == kNone) {
    code_.emit({.op = Op::unknown_call, .site = node.index()});
    return unpacked(code_.unknown(), node->shape);
  }
  for (std::size_t position = 0; position < arguments.size(); ++position) {
    for (std::size_t part = 0; part < part_count(parameters[position]->shape); ++part) {
      code_.emit({.op = Op::pass,
                  .a = arguments[position].at(part),
                  .immediate = static_cast<std::int64_t>(position * Parts::kMost + part)});
    }
  }
  code_.emit({.op = Op::call, .immediate = number, .site = node.index()});
  Parts result;
  while (result.count < part_count(node->shape))
    result.add(code_.value({.op = Op::receive, .immediate = static_cast<std::int64_t>(result.count)}));
  return result;
}

void FunctionLowering::clobber_pointers(Syntax node, const std::vector<Parts>& arguments) {
  std::size_t position = 0;
  for (const Syntax argument : node.children()) {
    const Parts& parts = arguments[position++];
    const bool may_point = is_pointer(argument->shape) || argument.is(Node::Kind::unary, "&");
    if (may_point && argument->shape.target != TypeShape::Space::constant)
      code_.emit({.op = Op::clobber, .space = target_space(argument), .a = parts.at(0), .site = node.index()});
  }
}

/// Empty unless it is arithmetic on integers.
FunctionLowering::Parts FunctionLowering::integer_builtin(Syntax node, std::string_view effect,
                                                          const std::vector<Parts>& arguments) {
  const TypeShape& type = node->shape;
  const bool is_plain = is_countable(type) && !arguments.empty() && is_countable(node.child(0)->shape);
  if (!is_plain || effect == "pure" || has_text(node.text(), "_sat")) return {};
  if (effect == "convert") return converted(arguments[0], node.child(0)->shape, type);
  Parts result;
  while (result.count < type.width && arguments.size() >= 2) {
    const auto at = [&](std::size_t position) { return arguments.at(position).at(result.count); };
    Op first = effect.starts_with("multiply") ? Op::multiply : Op::maximum;
    if (effect == "minimum") first = Op::minimum;
    const Register part = typed(first, type, at(0), at(1));
    result.add(arguments.size() == 2 ? part : typed(effect == "clamp" ? Op::minimum : Op::add, type, part, at(2)));
  }
  return result;
}

/// The offset of `vloadn` and `vstoren` counts whole vectors.
FunctionLowering::Parts FunctionLowering::vector_access(Syntax node, bool is_store,
                                                        const std::vector<Parts>& arguments) {
  const std::size_t last = is_store ? 2 : 1;
  if (arguments.size() != last + 1 || node.type().empty()) {
    if (is_store) code_.emit({.op = Op::clobber, .a = packed(arguments.back()), .site = node.index()});
    return code_.unknown();
  }
  const Syntax pointer = node.child(last);
  const std::int64_t width = (is_store ? node.child(0) : node)->shape.width;
  const bool is_padded = width == 3 && has_text(node.text(), "a_half");
  const std::int64_t element = pointer->shape.stride;
  flow::Instruction access{
      .op = is_store ? Op::store : Op::load,
      .space = target_space(pointer),
      .a = offset(arguments[last].at(0), arguments[last - 1].at(0), (is_padded ? 4 : width) * element),
      .immediate = width * element,
      .site = node.index()};
  if (!is_store) return unpacked(code_.mix(0, {code_.value(access)}), node->shape);
  access.b = code_.mix(0, {packed(arguments[0])});
  code_.emit(access);
  return code_.unknown();
}

void FunctionLowering::group_effect(Syntax node, std::string_view effect, const std::vector<Parts>& arguments) {
  const flow::Site site = node.index();
  const auto argument = [&](std::size_t position) {
    return position < arguments.size() ? arguments[position].at(0) : code_.unknown();
  };
  if (effect == "barrier" || effect == "sub_group_barrier") {
    code_.emit({.op = effect == "barrier" ? Op::barrier : Op::sub_group_barrier, .a = argument(0), .site = site});
    return;
  }
  code_.emit({.op = effect == "sub_group" ? Op::sub_group_function : Op::group_function, .site = site});
  if (effect == "wait") {
    code_.emit({.op = Op::wait, .is_collective = true, .site = site});
  } else if (effect == "copy") {
    const Register bytes = offset(code_.constant(0), argument(2), node.child(0)->shape.stride);
    code_.emit({.op = Op::async_copy,
                .space = target_space(node.child(0)),
                .is_collective = true,
                .a = argument(0),
                .b = argument(1),
                .c = bytes,
                .site = site});
  } else {
    clobber_pointers(node, arguments);
  }
}

FunctionLowering::Parts FunctionLowering::builtin_call(Syntax node, std::string_view effect) {
  const auto is_any = [&](std::initializer_list<std::string_view> effects) { return contains(effects, effect); };
  std::vector<Parts> arguments;
  for (const Syntax argument : node.children()) arguments.push_back(value(argument));
  const flow::Site site = node.index();
  if (const auto* const query = std::ranges::find(kQueryEffects, effect); query != kQueryEffects.end()) {
    const Syntax dimension = node.child(0);
    const bool is_fixed = !dimension || (dimension->is_constant && dimension->value < 3);
    const Register axis = is_fixed ? code_.constant(static_cast<std::int64_t>(dimension->value)) : arguments[0].at(0);
    return code_.value({.op = Op::query, .a = axis, .immediate = query - kQueryEffects.begin()});
  }
  if (effect == "zero") return code_.constant(0);
  if (effect == "group_uniform") return unpacked(code_.value({.op = Op::group_function, .site = site}), node->shape);
  if (is_any({"load", "store"}) && !arguments.empty()) return vector_access(node, effect == "store", arguments);
  if (is_any({"barrier", "sub_group_barrier", "group_varying", "copy", "other_copy", "wait", "sub_group"})) {
    group_effect(node, effect, arguments);
  } else if (effect == "atomic" && !arguments.empty()) {
    const Syntax pointer = node.child(0);
    return code_.value({.op = Op::atomic,
                        .space = target_space(pointer),
                        .a = arguments[0].at(0),
                        .immediate = pointer->shape.stride,
                        .site = site});
  } else if (is_any({"fence", "handshake", "varying"})) {
    if (effect != "varying") code_.emit({.op = effect == "fence" ? Op::fence : Op::handshake, .site = site});
    clobber_pointers(node, arguments);
  } else if (effect != "idle") {
    return pure_call(node, effect, arguments);
  }
  return unpacked(code_.unknown(), node->shape);
}

FunctionLowering::Parts FunctionLowering::pure_call(Syntax node, std::string_view effect,
                                                    const std::vector<Parts>& arguments) {
  if (const Parts exact = integer_builtin(node, effect, arguments); exact.count > 0) return exact;
  clobber_pointers(node, arguments);
  std::vector<Register> operands;
  operands.reserve(arguments.size());
  for (const Parts& argument : arguments) operands.push_back(packed(argument));
  return unpacked(operands.empty() ? code_.unknown() : code_.mix(flow::operation_name(node.text()), operands),
                  node->shape);
}

}  // namespace clptx::lang::opencl
