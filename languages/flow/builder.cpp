#include "languages/flow/builder.h"

#include <utility>

#include "languages/flow/control_flow.h"

namespace clptx::lang::flow {
namespace {

void avoid_traps(std::vector<Block>& blocks) {
  const auto is_doomed = [&](std::uint32_t block) {
    for (int step = 0; step < 8 && block != kNone && blocks[block].condition == kNone; ++step) {
      if (blocks[block].traps) return true;
      block = blocks[block].next;
    }
    return false;
  };
  for (Block& block : blocks) {
    if (block.condition == kNone || is_doomed(block.next) == is_doomed(block.other)) continue;
    if (is_doomed(block.next)) block.next = block.other;
    block.condition = block.other = kNone;
  }
}

/// Drops the computations that no effect and no branch depends on, which are most of a numeric kernel.
void drop_dead_code(Function& function) {
  // The instructions that assign each register, as linked lists.
  std::vector<std::uint32_t> last(function.register_count, kNone);
  std::vector<std::pair<const Instruction*, std::uint32_t>> definitions;
  std::vector<bool> is_needed(function.register_count);
  std::vector<Register> work;
  const auto need = [&](std::initializer_list<Register> registers) {
    for (const Register one : registers) {
      if (one == kNone || is_needed[one]) continue;
      is_needed[one] = true;
      work.push_back(one);
    }
  };
  for (const Block& block : function.blocks) {
    need({block.condition});
    for (const Instruction& instruction : block.code) {
      if (instruction.op >= Op::pass) {
        need({instruction.a, instruction.b, instruction.c});
      } else {
        definitions.emplace_back(&instruction, last[instruction.result]);
        last[instruction.result] = definitions.size() - 1;
      }
    }
  }
  while (!work.empty()) {
    const Register next = work.back();
    work.pop_back();
    for (std::uint32_t at = last[next]; at != kNone; at = definitions[at].second)
      need({definitions[at].first->a, definitions[at].first->b, definitions[at].first->c});
  }
  for (Block& block : function.blocks) {
    std::erase_if(block.code, [&](const Instruction& one) { return one.op < Op::pass && !is_needed[one.result]; });
    for (Instruction& one : block.code) {
      if ((one.op == Op::load || one.op == Op::atomic) && one.result != kNone && !is_needed[one.result])
        one.result = kNone;
    }
  }
}

/// Calls `visit(register, is_read)` in the order in which the block uses them.
void visit_registers(Block& block, auto visit) {
  // NOLINTNEXTLINE(misc-const-correctness): one of the visitors renumbers them.
  for (Instruction& instruction : block.code) {
    for (const auto operand : {&Instruction::a, &Instruction::b, &Instruction::c}) {
      if (instruction.*operand != kNone) visit(instruction.*operand, true);
    }
    if (instruction.result != kNone) visit(instruction.result, false);
  }
  if (block.condition != kNone) visit(block.condition, true);
}

/// The registers that are read in a block which has not assigned them come first. Every block then numbers its other
/// ones anew, since a register takes room for a whole work-group.
void renumber_registers(Function& function) {
  std::vector<Register> numbers(function.register_count, kNone);
  std::vector<const Block*> assigned_in(function.register_count);
  for (Block& block : function.blocks) {
    visit_registers(block, [&](Register one, bool is_read) {
      if (!is_read) assigned_in[one] = &block;
      if (assigned_in[one] != &block && numbers[one] == kNone) numbers[one] = function.lasting_registers++;
    });
  }
  std::ranges::fill(assigned_in, nullptr);
  function.register_count = function.lasting_registers;
  for (Block& block : function.blocks) {
    Register next = function.lasting_registers;
    visit_registers(block, [&](Register& one, bool /*is_read*/) {
      if (numbers[one] >= function.lasting_registers && std::exchange(assigned_in[one], &block) != &block)
        numbers[one] = next++;
      one = numbers[one];
    });
    function.register_count = std::max(function.register_count, next);
  }
}

std::uint8_t spaces_of(Space space) { return space == Space::generic ? 0xF : 1U << static_cast<int>(space); }

void add_query(Query query, std::int64_t dimension, Effects& effects) {
  const std::uint8_t bit = dimension >= 0 && dimension < 3 ? 1U << dimension : 0;
  effects.item_dimensions |= asked_dimensions(query, dimension);
  if (query == Query::group_id || query == Query::global_id) effects.group_dimensions |= bit;
  effects.asks_sub_group |= query >= Query::lane_id;
}

void add_instruction(const Instruction& instruction, Effects& effects) {
  using enum Op;
  const Op op = instruction.op;
  const auto is_any = [&](std::initializer_list<Op> ops) { return contains(ops, op); };
  effects.has_arguments |= op == argument;
  if (op <= pass) return;
  if (is_any({store, atomic, clobber, async_copy, unknown_call})) effects.stores |= spaces_of(instruction.space);
  effects.synchronises |= is_any({barrier, sub_group_barrier, handshake, unknown_call});
  effects.has_collective |= is_any({barrier, sub_group_barrier, group_function, sub_group_function});
  effects.has_handshake |= is_any({handshake, unknown_call});
  effects.has_atomic |= op == atomic;
  effects.has_shared_store |= op == store && instruction.space != Space::own;
  effects.has_volatile |= op == load && instruction.is_volatile;
  effects.has_async |= is_any({proxy_fence, register_fence, async_copy, async_multiply, commit, wait, unknown_call});
  effects.stops |= op == stop;
  effects.is_checkable |= !is_any({call, unknown_call, stop, clobber, declare});
}

void find_effects(const Graph& graph, Function& function) {
  for (Block& block : function.blocks) {
    const Instruction* previous = nullptr;
    for (const Instruction& instruction : block.code) {
      add_instruction(instruction, block.effects);
      if (instruction.op == Op::query) {
        const bool is_constant =
            previous != nullptr && previous->op == Op::constant && previous->result == instruction.a;
        add_query(static_cast<Query>(instruction.immediate), is_constant ? previous->immediate : -1, block.effects);
      } else if (instruction.op == Op::call) {
        const Function& callee = graph.functions[instruction.immediate];
        block.effects.add(callee.effects);
        function.is_cut_short |= callee.is_cut_short;
      }
      previous = &instruction;
    }
    function.effects.add(block.effects);
  }
}

}  // namespace

void Effects::add(const Effects& other) {
  stores |= other.stores;
  item_dimensions |= other.item_dimensions;
  group_dimensions |= other.group_dimensions;
  for (const auto flag :
       {&Effects::asks_sub_group, &Effects::has_arguments, &Effects::synchronises, &Effects::has_handshake,
        &Effects::has_collective, &Effects::has_atomic, &Effects::has_shared_store, &Effects::has_volatile,
        &Effects::has_async, &Effects::stops, &Effects::is_checkable})
    this->*flag |= other.*flag;
}

std::uint32_t Builder::new_block() {
  function_.blocks.emplace_back();
  return function_.blocks.size() - 1;
}

Register Builder::value(Instruction instruction) {
  instruction.result = new_register();
  emit(instruction);
  return instruction.result;
}

Register Builder::mix(std::int64_t name, const std::vector<Register>& operands) {
  const auto at = [&](std::size_t index) { return index < operands.size() ? operands[index] : kNone; };
  Register mixed = value({.op = Op::mix, .a = at(0), .b = at(1), .c = at(2), .immediate = name});
  for (std::size_t next = 3; next < operands.size(); next += 2)
    mixed = value({.op = Op::mix, .a = mixed, .b = at(next), .c = at(next + 1), .immediate = name});
  return mixed;
}

void Builder::branch(Register condition, std::uint32_t if_true, std::uint32_t if_false, Site site) {
  Block& block = function_.blocks[current_];
  block.condition = condition;
  block.next = if_true;
  block.other = if_false;
  block.site = site;
  if (unreachable_ == kNone) unreachable_ = new_block();
  current_ = unreachable_;
}

void Builder::trap() {
  function_.blocks[current_].traps = has_trap_ = true;
  jump(kExit);
}

void Builder::fall_into(std::uint32_t block) {
  jump(block);
  move_to(block);
}

void Builder::abandon(bool is_cut_short) {
  function_.blocks = {{.code = {{.op = Op::stop}}, .next = kExit}, {}};
  function_.is_cut_short = is_cut_short;
}

std::uint32_t Builder::finish() {
  if (has_trap_) avoid_traps(function_.blocks);
  drop_dead_code(function_);
  if (!order_blocks(function_)) {
    abandon(true);
    order_blocks(function_);
  }
  renumber_registers(function_);
  find_effects(graph_, function_);
  graph_.functions.push_back(std::move(function_));
  return graph_.functions.size() - 1;
}

std::uint32_t add_object(Graph& graph, Object object) {
  if (graph.objects.size() > std::numeric_limits<std::uint16_t>::max()) return 0;
  graph.objects.push_back(std::move(object));
  return graph.objects.size() - 1;
}

std::int64_t operation_name(std::string_view text) {
  return static_cast<std::int64_t>(std::hash<std::string_view>()(text));
}

}  // namespace clptx::lang::flow
