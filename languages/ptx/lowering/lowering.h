// Turns a checked module into the flow graph. A function with an error in it is not followed.
#pragma once

#include <map>
#include <unordered_map>

#include "languages/flow/builder.h"
#include "languages/ptx/lowering/instruction_kinds.h"

namespace clptx::lang::ptx {

/// Some bytes of a parameter. They are passed only if caller and callee both use exactly those.
struct ParameterPiece {
  std::uint32_t position = 0;
  std::int64_t offset = 0;
  /// 0 for the whole of a parameter that is a register.
  int bits = 0;

  auto operator<=>(const ParameterPiece&) const = default;
};

struct LoweredFunction {
  /// In the graph. kNone while it is being lowered, and if it has no body.
  std::uint32_t number = kNone;
  /// In the order in which they are passed.
  std::vector<ParameterPiece> inputs;
  std::vector<ParameterPiece> outputs;
};

/// Lowers functions as they are asked for. A site is the index of a statement.
class ModuleLowering {
 public:
  explicit ModuleLowering(const Module& module);

  [[nodiscard]] const flow::Graph& graph() const { return graph_; }
  const LoweredFunction& lowered(const Function& function);

 private:
  friend class FunctionLowering;

  /// 0 if it is no variable in memory.
  std::uint32_t object_of(std::uint32_t symbol);
  const InstructionTraits& traits_of(const Reading& reading);

  const Module& module_;
  flow::Graph graph_{.is_ptx = true};
  std::map<const Function*, LoweredFunction> functions_;
  std::unordered_map<std::uint32_t, std::uint32_t> objects_;
  std::unordered_map<const Reading*, InstructionTraits> traits_;
  /// Where the errors begin, in order.
  std::vector<std::uint32_t> errors_;
  int depth_ = 0;
};

class FunctionLowering {
 public:
  FunctionLowering(ModuleLowering& owner, const Function& function)
      : owner_(owner), module_(owner.module_), function_(function), code_(owner.graph_) {}

  LoweredFunction run() &&;

 private:
  using Op = flow::Op;
  using Register = flow::Register;
  using Registers = std::vector<Register>;

  // functions.cpp
  void read_tunings();
  void statement(const Statement& next);
  void guarded(const Term& guard);
  void instruction();
  void call();
  void pass_across_ends(LoweredFunction& lowered);
  std::uint32_t block_of(std::uint32_t label);
  [[nodiscard]] bool is_kernel() const { return module_.symbols[function_.symbol].kind == SymbolKind::kernel; }

  // operands.cpp
  [[nodiscard]] const Operand& operand(std::size_t position) const { return module_.operands_of(*now_)[position]; }
  /// The operand for the form's parameter of this name, or null.
  [[nodiscard]] const Operand* named(std::string_view name) const;
  Register source(std::size_t position) { return value(operand(position)); }
  Register value(const Operand& from);
  Register value(const Term& term);
  Register special_register(const Term& term);
  Register address(const Operand& from, flow::Space space);
  [[nodiscard]] std::optional<std::int64_t> offset_in(const Operand& address) const;
  Register register_of(const Term& term);
  Register piece(std::uint32_t symbol, std::int64_t offset, int bits);
  void set(const Term& term, Register to);
  void set_result(Register to) { set(module_.terms_of(operand(0))[0], to); }
  /// With kNone, nothing is known of them.
  void set_all_results(Register to);
  Registers sources();

  // arithmetic.cpp
  [[nodiscard]] bool compute();
  [[nodiscard]] Register arithmetic();
  [[nodiscard]] Register product(const forms::Type& type);
  [[nodiscard]] Register convert();
  [[nodiscard]] bool compare();
  [[nodiscard]] Register extract();
  void shuffle();
  Register typed(Op op, const forms::Type& type, Register a, Register b = kNone);
  Register negated(Register truth);
  Register lane();

  // effects.cpp
  void effect();
  void load_or_store(bool is_store);
  void use_parameter(const Operand& place, const Operand& data, bool is_store);
  Register kernel_argument(std::uint32_t symbol, std::int64_t offset, const forms::Type& type);
  void matrix_access(bool is_store);
  void barrier();
  void asynchronous();
  void read_descriptors();
  void clobber();

  ModuleLowering& owner_;
  const Module& module_;
  const Function& function_;
  flow::Builder code_;
  /// The instruction that is being lowered.
  const Statement* now_ = nullptr;
  const InstructionTraits* traits_ = nullptr;
  /// By symbol, and by the number in a name such as %r7.
  std::unordered_map<std::uint64_t, Register> registers_;
  std::map<std::tuple<std::uint32_t, std::int64_t, int>, Register> pieces_;
  std::map<std::pair<std::uint32_t, std::int64_t>, std::int64_t> arguments_;
  std::unordered_map<std::uint32_t, std::uint32_t> labels_;
  /// The objects in .local that it names.
  std::vector<std::uint32_t> locals_;
};

}  // namespace clptx::lang::ptx
