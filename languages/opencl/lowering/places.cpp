#include "languages/opencl/lowering/lowering.h"

namespace clptx::lang::opencl {
namespace {

/// The elements that a swizzle such as `xy`, `s0a` or `hi` selects.
std::vector<std::size_t> swizzled(std::string_view name, std::size_t width) {
  std::vector<std::size_t> elements;
  const std::size_t half = (width + 1) / 2;
  if (name == "lo" || name == "hi") {
    for (std::size_t at = 0; at < half; ++at) elements.push_back(name == "hi" ? half + at : at);
  } else if (name == "even" || name == "odd") {
    for (std::size_t at = 0; at < half; ++at) elements.push_back(2 * at + (name == "odd" ? 1 : 0));
  } else if (name.starts_with('s') || name.starts_with('S')) {
    for (const char digit : lower_case(name.substr(1)))
      elements.push_back(std::string_view("0123456789abcdef").find(digit));
  } else {
    for (const char letter : name) elements.push_back(std::string_view("xyzwrgba").find(letter) % 4);
  }
  return elements;
}

bool is_run(const std::vector<std::size_t>& elements) {
  return !elements.empty() && std::ranges::adjacent_find(
                                  elements, [](std::size_t a, std::size_t b) { return b != a + 1; }) == elements.end();
}

bool is_place(Syntax node) {
  return node.is(Node::Kind::reference) || node.is(Node::Kind::member) || node.is(Node::Kind::subscript) ||
         node.is(Node::Kind::unary, "*");
}

}  // namespace

bool FunctionLowering::is_in_memory(Syntax variable) const {
  using enum TypeShape::Kind;
  const TypeShape& type = variable->shape;
  if (type.kind == unknown || type.kind == other || (type.kind == pointer && variable.parent()->is_kernel))
    return false;
  return type.kind == array || type.kind == record || type.space != TypeShape::Space::private_space ||
         escaping_.contains(variable.index());
}

FunctionLowering::Place FunctionLowering::variable_place(Syntax reference) {
  const Syntax variable = reference.variable();
  if (variable && is_in_memory(variable)) {
    return {.address = code_.value({.op = Op::address, .immediate = program_.object_of(variable)}),
            .space = flow_space(variable->shape.space)};
  }
  const auto found = variables_.find(variable.index());
  if (found == variables_.end() || escaping_.contains(variable.index())) {
    // A sampler at file scope has no bearing on where an image is read.
    const bool is_handle = reference->shape.kind == TypeShape::Kind::other;
    return {.parts = unpacked(is_handle ? code_.constant(0) : code_.unknown(), reference->shape)};
  }
  const bool is_bare = variable->size == 1 && !variable.parent().is(Node::Kind::function);
  return {.parts = found->second, .unset = is_bare ? reference : Syntax()};
}

/// With no elements, they are not known.
FunctionLowering::Place FunctionLowering::vector_place(Syntax vector, const std::vector<std::size_t>& elements) {
  Place whole = place(vector);
  if (whole.address != kNone) {
    whole.is_scattered = whole.is_scattered || !is_run(elements);
    if (!whole.is_scattered)
      whole.address =
          offset(whole.address, code_.constant(static_cast<std::int64_t>(elements[0])), vector->shape.stride);
    return whole;
  }
  const bool is_split = whole.parts.count > 1 && !whole.is_partial && !elements.empty() &&
                        elements.size() <= Parts::kMost && std::ranges::max(elements) < whole.parts.count;
  if (!is_split) {
    whole.is_partial = true;
    return whole;
  }
  Place some{.unset = whole.unset};
  for (const std::size_t element : elements) some.parts.add(whole.parts.at(element));
  return some;
}

FunctionLowering::Place FunctionLowering::element_place(Syntax node) {
  Syntax base = node.child(0);
  Syntax index = node.child(1);
  if (is_pointer(index->shape)) std::swap(base, index);
  if (base->shape.width > 1) {
    value(index);
    const bool is_known = index->is_constant && index->value >= 0 && index->value < base->shape.width;
    return vector_place(base,
                        is_known ? std::vector{static_cast<std::size_t>(index->value)} : std::vector<std::size_t>());
  }
  const Register start = scalar(base);
  return {.address = offset(start, scalar(index), base->shape.stride),
          .space = is_pointer(base->shape) ? flow_space(base->shape.target) : flow::Space::generic};
}

FunctionLowering::Place FunctionLowering::member_place(Syntax node) {
  const Syntax base = node.child(0);
  if (base->shape.width > 1) return vector_place(base, swizzled(node.text(), base->shape.width));
  Place whole =
      is_pointer(base->shape) ? Place{.address = scalar(base), .space = flow_space(base->shape.target)} : place(base);
  if (whole.address == kNone) {
    // A field of a value, or of a type that is not known and may be a pointer.
    if (base->shape.kind == TypeShape::Kind::unknown) return {.address = code_.unknown()};
    whole.is_partial = true;
    return whole;
  }
  whole.is_scattered = node->offset == kNone;
  whole.address =
      code_.binary(Op::add, whole.address, whole.is_scattered ? code_.unknown() : code_.constant(node->offset));
  return whole;
}

FunctionLowering::Place FunctionLowering::place(Syntax node) {
  is_too_deep_ |= program_.depth_ >= kDeepestLowering;
  if (is_too_deep_ || !is_place(node)) return {.parts = value(node)};
  if (node.is(Node::Kind::reference)) return variable_place(node);
  if (node.is(Node::Kind::unary)) {
    const TypeShape& pointer = node.child(0)->shape;
    return {.address = scalar(node.child(0)),
            .space = is_pointer(pointer) ? flow_space(pointer.target) : flow::Space::generic};
  }
  ++program_.depth_;
  const Place found = node.is(Node::Kind::member) ? member_place(node) : element_place(node);
  --program_.depth_;
  return found;
}

flow::Instruction FunctionLowering::access(Op op, const Place& at, Syntax node) {
  const TypeShape& type = node->shape;
  const bool is_whole_vector = type.width > 1 && (node.is(Node::Kind::unary) || node.is(Node::Kind::subscript));
  // The fourth element of a vector of three is padding, and a swizzle has none.
  const std::uint32_t bytes = type.width == 3 ? 3 * type.stride : type.bytes;
  return {.op = op,
          .bits = type.width == 1 ? element_bits(type) : std::uint8_t{64},
          .is_signed = type.kind != TypeShape::Kind::unsigned_integer,
          .space = at.space,
          .alignment = is_whole_vector ? type.alignment : std::uint8_t{1},
          .is_volatile = type.is_volatile,
          .is_aggregate = type.kind == TypeShape::Kind::record,
          .a = at.address,
          .immediate = at.is_scattered ? 0 : bytes,
          .site = node.index()};
}

FunctionLowering::Parts FunctionLowering::read(const Place& from, Syntax node, bool is_update) {
  if (from.address != kNone) {
    if (node->shape.kind == TypeShape::Kind::array) return from.address;
    flow::Instruction load = access(Op::load, from, node);
    load.is_update = is_update;
    return unpacked(code_.value(load), node->shape);
  }
  Parts parts = from.parts;
  // A vector may be copied while only some of its elements are set.
  if (from.unset && (is_update || parts.count == 1))
    parts.registers[0] =
        code_.value({.op = Op::read, .a = parts.at(0), .immediate = from.unset->variable, .site = from.unset.index()});
  if (!from.is_partial) return parts;
  if (node.is(Node::Kind::subscript) || is_pointer(node->shape)) return unpacked(code_.unknown(), node->shape);
  return unpacked(code_.mix(flow::operation_name(node.text()), {packed(parts)}), node->shape);
}

void FunctionLowering::write(const Place& to, const Parts& parts, Syntax node, bool is_update) {
  if (to.address != kNone) {
    flow::Instruction store = access(Op::store, to, node);
    store.b = packed(parts);
    store.is_update = is_update;
    code_.emit(store);
  } else if (to.is_partial) {
    const bool is_traced = to.parts.count == 1 && node.is(Node::Kind::member);
    assign(to.parts,
           is_traced ? code_.mix(flow::operation_name(node.text()), {to.parts.at(0), packed(parts)}) : code_.unknown());
  } else {
    assign(to.parts, parts);
  }
}

}  // namespace clptx::lang::opencl
