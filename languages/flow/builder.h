// What a front end uses to write one function of a graph.
#pragma once

#include "languages/flow/graph.h"

namespace clptx::lang::flow {

class Builder {
 public:
  static constexpr std::uint32_t kExit = 1;

  explicit Builder(Graph& graph) : graph_(graph) {}

  [[nodiscard]] Function& function() { return function_; }

  Register new_register() { return function_.register_count++; }
  std::uint32_t new_block();

  /// For the instructions that name no site, from now on.
  void set_site(Site site) { site_ = site; }
  [[nodiscard]] Site site() const { return site_; }

  void emit(const Instruction& instruction) {
    Instruction& added = function_.blocks[current_].code.emplace_back(instruction);
    if (added.site == kNone) added.site = site_;
  }
  /// The same, with a new register for its result.
  Register value(Instruction instruction);

  Register constant(std::int64_t number) { return value({.op = Op::constant, .immediate = number}); }
  Register unknown() { return value({.op = Op::unknown}); }
  /// In 64 bits.
  Register binary(Op op, Register a, Register b) { return value({.op = op, .a = a, .b = b}); }
  Register mix(std::int64_t name, const std::vector<Register>& operands);
  void assign(Register to, Register from) { emit({.op = Op::copy, .result = to, .a = from}); }

  /// These end the current block. What follows cannot be reached until move_to() or fall_into() is called.
  void jump(std::uint32_t target) { branch(kNone, target, kNone, kNone); }
  void branch(Register condition, std::uint32_t if_true, std::uint32_t if_false, Site site);
  void trap();

  void move_to(std::uint32_t block) { current_ = block; }
  void fall_into(std::uint32_t block);

  /// Makes the function one that cannot be followed.
  void abandon(bool is_cut_short);

  /// Adds the function to the graph, and returns its number there.
  std::uint32_t finish();

 private:
  Graph& graph_;
  Function function_;
  Site site_ = kNone;
  std::uint32_t current_ = 0;
  /// Takes the code that cannot be reached.
  std::uint32_t unreachable_ = kNone;
  bool has_trap_ = false;
};

/// Returns the object's number, or 0 if there are too many.
std::uint32_t add_object(Graph& graph, Object object);

/// A name for a `mix`.
std::int64_t operation_name(std::string_view text);

}  // namespace clptx::lang::flow
