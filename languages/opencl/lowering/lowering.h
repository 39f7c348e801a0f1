// Turns Clang's tree into the flow graph. Whatever depends on a name from the host becomes an unknown value, and a
// function whose tree may not be what the compiler will see is not followed at all.
#pragma once

#include <map>
#include <set>
#include <utility>

#include "languages/flow/builder.h"
#include "languages/opencl/analysis/builtin_calls.h"
#include "languages/opencl/analysis/program.h"

namespace clptx::lang::opencl {

using compiler::TypeShape;

/// Lowers the functions of a program as they are asked for. A site is the index of a node.
class ProgramLowering {
 public:
  ProgramLowering(const Program& program, BuiltinCalls& builtins);

  [[nodiscard]] const flow::Graph& graph() const { return graph_; }
  /// The definitions of functions, in order.
  [[nodiscard]] const std::vector<Syntax>& functions() const { return functions_; }

  /// Its number in the graph, or kNone while it is being lowered.
  std::uint32_t lowered(Syntax function);

  /// Whether its tree is what the compiler will see.
  [[nodiscard]] bool is_readable(Syntax function) const;
  /// None if the name that is called has no definition, or several.
  [[nodiscard]] Syntax definition_of(const Node& call) const {
    const auto found = definitions_.find(call.text);
    return found != definitions_.end() ? found->second : Syntax();
  }

 private:
  friend class FunctionLowering;

  std::uint32_t object_of(Syntax variable);
  /// Its key in specs/opencl/effects.txt, "pure" if it has none, or "" if it is no builtin.
  std::string_view effect_of(Syntax call);

  const Program& program_;
  BuiltinCalls& builtins_;
  flow::Graph graph_;
  std::vector<Syntax> functions_;
  /// By Node::text. None if the name is overloaded.
  std::map<std::uint32_t, Syntax> definitions_;
  std::map<std::uint32_t, std::string_view> effects_;
  /// By the index of the node.
  std::map<std::uint32_t, std::uint32_t> numbers_;
  std::map<std::uint32_t, std::uint32_t> objects_;
  /// Where the tree has a gap that code may be missing from, in order.
  std::vector<Span> gaps_;
  int depth_ = 0;
};

class FunctionLowering {
 public:
  FunctionLowering(ProgramLowering& program, Syntax function)
      : program_(program), function_(function), code_(program.graph_) {}

  std::uint32_t run() &&;

 private:
  using Op = flow::Op;
  using Register = flow::Register;

  /// The registers of a value: one, or one for each element of a short vector of integers, such as a position.
  struct Parts {
    static constexpr std::size_t kMost = 4;

    std::array<Register, kMost> registers{};
    std::size_t count = 0;

    Parts() = default;
    Parts(Register only) : registers{only}, count(1) {}
    void add(Register next) { registers.at(count++) = next; }
    /// A scalar stands for each element.
    [[nodiscard]] Register at(std::size_t index) const { return registers.at(index < count ? index : 0); }
  };

  /// What an expression can assign to: registers, or else memory.
  struct Place {
    Parts parts;
    /// It is only some elements of what the one register in `parts` stands for.
    bool is_partial = false;
    /// The variable that must have been set, if it was declared without a value.
    Syntax unset;
    Register address = kNone;
    flow::Space space = flow::Space::generic;
    /// Which bytes it has is not known.
    bool is_scattered = false;
  };

  struct Jumps {
    std::uint32_t on_break = kNone;
    std::uint32_t on_continue = kNone;
  };

  // statements.cpp
  void find_escapes();
  void parameter(Syntax variable, std::size_t position);
  Parts kernel_argument(Syntax variable);
  void statement(Syntax node);
  void declare(Syntax variable);
  void initialise(Syntax variable, Register address);
  void lower_if(Syntax node);
  void lower_loop(Syntax node);
  void lower_switch(Syntax node);
  void opaque_code(Syntax node);
  void test(Syntax condition, std::uint32_t if_true, std::uint32_t if_false);
  std::uint32_t block_of(Syntax label);

  // expressions.cpp
  Parts value(Syntax node);
  Parts compute(Syntax node);
  Register scalar(Syntax node) { return packed(value(node)); }
  Parts constant(Syntax node);
  Parts unary(Syntax node);
  Parts step(Syntax node);
  Parts binary(Syntax node);
  Parts assignment(Syntax node);
  Parts choice(Syntax node);
  Parts list(Syntax node);
  Parts mixed(Syntax node);
  Parts arithmetic(std::string_view name, Syntax left, const Parts& a, Syntax right, const Parts& b);
  Register pointer_arithmetic(std::string_view name, Syntax left, Register a, Syntax right, Register b);
  Register integer_arithmetic(std::string_view name, const TypeShape& type, Register a, Register b);
  Parts converted(const Parts& parts, const TypeShape& from, const TypeShape& to);
  Register typed(Op op, const TypeShape& type, Register a, Register b = kNone);
  Register offset(Register address, Register index, std::int64_t stride);
  Register packed(const Parts& parts);
  Parts unpacked(Register whole, const TypeShape& type);
  Parts new_parts(const TypeShape& type);
  void assign(const Parts& to, const Parts& from);

  // places.cpp
  [[nodiscard]] bool is_in_memory(Syntax variable) const;
  Place place(Syntax node);
  Place variable_place(Syntax reference);
  Place element_place(Syntax node);
  Place member_place(Syntax node);
  Place vector_place(Syntax vector, const std::vector<std::size_t>& elements);
  Parts read(const Place& from, Syntax node, bool is_update = false);
  void write(const Place& to, const Parts& parts, Syntax node, bool is_update = false);
  [[nodiscard]] static flow::Instruction access(Op op, const Place& at, Syntax node);

  // calls.cpp
  Parts call(Syntax node);
  Parts own_call(Syntax node, Syntax callee);
  Parts builtin_call(Syntax node, std::string_view effect);
  Parts integer_builtin(Syntax node, std::string_view effect, const std::vector<Parts>& arguments);
  Parts pure_call(Syntax node, std::string_view effect, const std::vector<Parts>& arguments);
  Parts vector_access(Syntax node, bool is_store, const std::vector<Parts>& arguments);
  void group_effect(Syntax node, std::string_view effect, const std::vector<Parts>& arguments);
  void clobber_pointers(Syntax node, const std::vector<Parts>& arguments);

  ProgramLowering& program_;
  Syntax function_;
  flow::Builder code_;
  /// By the index of the node.
  std::unordered_map<std::uint32_t, Parts> variables_;
  std::set<std::uint32_t> escaping_;
  std::map<std::uint32_t, std::uint32_t> labels_;
  Parts result_;
  Jumps jumps_;
  bool is_too_deep_ = false;
};

inline bool is_integer(const TypeShape& type) {
  return type.kind >= TypeShape::Kind::boolean && type.kind <= TypeShape::Kind::unsigned_integer;
}

inline bool is_pointer(const TypeShape& type) {
  return type.kind == TypeShape::Kind::pointer || type.kind == TypeShape::Kind::array;
}

/// How many registers a value takes.
inline std::size_t part_count(const TypeShape& type) { return is_integer(type) && type.width <= 4 ? type.width : 1; }

/// Whether each of those holds a number.
inline bool is_countable(const TypeShape& type) { return is_integer(type) && type.width <= 4; }

inline std::uint8_t element_bits(const TypeShape& type) {
  return is_integer(type) ? std::clamp<std::uint32_t>(8 * (type.width > 1 ? type.stride : type.bytes), 8, 64) : 64;
}

/// The two enumerations are in the same order.
inline flow::Space flow_space(TypeShape::Space space) { return static_cast<flow::Space>(space); }

/// The most nodes around a node, and calls around its function, that the lowering recurses through.
inline constexpr int kDeepestLowering = 400;

}  // namespace clptx::lang::opencl
