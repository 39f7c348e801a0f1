// The graph that OpenCL C and PTX are both lowered to: functions of blocks, whose instructions compute integers and
// addresses in registers, and have effects on memory and on other work-items. It keeps only what decides where control
// goes and which bytes are touched; any other computation is a `mix` of its operands.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <string>
#include <vector>

#include "support/span.h"

namespace clptx::lang::flow {

/// Numbered within a function. It may be assigned any number of times.
using Register = std::uint32_t;

/// The front end's own number for a piece of source.
using Site = std::uint32_t;

/// `own` is OpenCL's private and PTX's .local; `group` is OpenCL's local and PTX's .shared.
enum class Space : std::uint8_t { own, group, global, constant, generic };

/// A variable in memory, or a buffer that is passed to a kernel.
struct Object {
  std::string name;
  Space space = Space::global;
  /// 0 if it is not known.
  std::uint32_t bytes = 0;
  /// The sizes of what each subscript selects, outermost first. Empty for a scalar.
  std::vector<std::uint32_t> strides;
  /// The host fills it.
  bool is_input = false;
};

/// What a work-item can ask about the launch.
enum class Query : std::uint8_t {
  local_id,
  global_id,
  group_id,
  local_size,
  global_size,
  group_count,
  linear_id,
  lane_id,
  sub_group_id,
  sub_group_size,
  sub_group_count,
};

/// A bit for the dimension, if the answer tells the work-items of a group apart.
inline std::uint8_t asked_dimensions(Query query, std::int64_t dimension) {
  if (query >= Query::linear_id && query <= Query::sub_group_id) return 1;
  return query <= Query::global_id && dimension >= 0 && dimension < 3 ? 1U << dimension : 0;
}

/// Asynchronous work completes in the order of its queue.
enum class Queue : std::uint8_t { copies, bulk_copies, multiplies };

enum class Op : std::uint8_t {
  /// `immediate`.
  constant,
  /// The kernel's integer argument of number `immediate`.
  argument,
  /// Some value from the host that is the same for all, told apart from others by `immediate`.
  input,
  /// A value of which nothing is known.
  unknown,
  /// The value of a variable that was declared without one.
  unset,
  /// Of the object `immediate`.
  address,
  /// The Query `immediate`, in dimension `a`.
  query,

  copy,
  /// These work in `bits` and `is_signed`. A comparison gives 0 or 1.
  convert,
  add,
  subtract,
  multiply,
  multiply_high,
  divide,
  remainder,
  shift_left,
  shift_right,
  bit_and,
  bit_or,
  bit_xor,
  minimum,
  maximum,
  equal,
  less,
  /// a ? b : c
  select,
  /// From an integer. The result is not computed with, but differs where the integers do.
  to_float,
  /// Some function of `a`, `b` and `c`, which `immediate` names.
  mix,
  /// `a` as lane `b` of the same warp has it.
  shuffle,
  /// What was last passed as number `immediate`, by a caller or a callee.
  receive,

  // From here on, an instruction matters even if its result is not used.

  pass,
  /// A copy of a variable, which must be set. `immediate` is the site of its declaration.
  read,
  /// Between an address in `space` and a generic one.
  to_generic,
  from_generic,
  /// The object `immediate` begins its life.
  declare,
  /// Of `immediate` bytes at the address `a`. The value to store is `b`.
  load,
  store,
  atomic,
  /// Something is written to the object that `a` points into.
  clobber,
  /// `a` has the spaces that it orders: 1 for `group` and 2 for `global`.
  barrier,
  sub_group_barrier,
  /// These need the whole work-group or sub-group, and order nothing. The first gives all the same result.
  group_function,
  sub_group_function,
  /// Orders one work-item's own accesses.
  fence,
  /// Makes earlier writes visible to bulk copies and to multiplies.
  proxy_fence,
  /// Makes earlier writes of registers visible to multiplies.
  register_fence,
  /// Work-items synchronise in a way that is not followed, such as by a lock.
  handshake,
  /// Starts to copy `c` bytes from `b` to `a`, in the Queue `immediate`.
  async_copy,
  /// Starts to accumulate into the register `a`, which is also the result.
  async_multiply,
  /// A multiply reads some part of the object that `a` was derived from.
  async_read,
  /// Closes a batch of the Queue `immediate`.
  commit,
  /// Waits until at most `a` closed batches are unfinished; without `a`, for all work.
  wait,
  /// Of the function `immediate`.
  call,
  /// Of code that may write to any memory and may synchronise, but returns.
  unknown_call,
  /// What happens from here on is not known.
  stop,
};

struct Instruction {
  Op op = Op::unknown;
  std::uint8_t bits = 64;
  bool is_signed = true;
  Space space = Space::generic;
  /// What an access needs its address to be a multiple of.
  std::uint8_t alignment = 1;
  bool is_volatile : 1 = false;
  /// The load or store is part of `x += y`.
  bool is_update : 1 = false;
  /// The load copies a struct, of which any part may be unset.
  bool is_aggregate : 1 = false;
  /// The work-items may arrive at different barriers.
  bool is_unaligned : 1 = false;
  /// The work-group makes the copy, or waits for it, as one.
  bool is_collective : 1 = false;
  Register result = kNone;
  Register a = kNone;
  Register b = kNone;
  Register c = kNone;
  std::int64_t immediate = 0;
  Site site = kNone;
};

/// What some code may do, with all that it calls.
struct Effects {
  /// A bit for each Space that it writes to.
  std::uint8_t stores = 0;
  /// A bit for each dimension in which it asks for a work-item's id, and for a group's.
  std::uint8_t item_dimensions = 0;
  std::uint8_t group_dimensions = 0;
  bool asks_sub_group = false;
  bool has_arguments = false;
  bool synchronises = false;
  bool has_handshake = false;
  bool has_collective = false;
  bool has_atomic = false;
  bool has_shared_store = false;
  bool has_volatile = false;
  bool has_async = false;
  bool stops = false;
  /// It has something that may be found at fault.
  bool is_checkable = false;

  [[nodiscard]] bool stores_to(Space space) const { return ((stores >> static_cast<int>(space)) & 1) != 0; }
  void add(const Effects& other);
};

struct Block {
  std::vector<Instruction> code;
  /// Control goes to `next`, or to `other` if there is a condition and it is 0.
  Register condition = kNone;
  std::uint32_t next = kNone;
  std::uint32_t other = kNone;
  Site site = kNone;
  /// It aborts the kernel. A branch to it is taken to go the other way.
  bool traps = false;

  // The rest is set by finish().

  /// The first block that every path from this one must reach.
  std::uint32_t join = kNone;
  /// The first block that may run before `join` does. It is not after this one if this one can leave a loop.
  std::uint32_t region = kNone;
  bool is_in_loop = false;
  bool is_header = false;
  Effects effects;
};

struct Function {
  /// Until finish(), the first is the entry and the second the exit. Then each block comes before those that it leads
  /// to, but for one block at the end of each loop, which leads back to its header. The exit is last.
  std::vector<Block> blocks{2};
  std::uint32_t register_count = 0;
  bool is_kernel = false;
  /// The size of a work-group that its attributes demand, and the most work-items that they allow; or 0.
  std::array<std::uint32_t, 3> required_size{};
  std::uint32_t most_items = 0;
  /// The names of its integer arguments.
  Strings arguments;

  // The rest is set by finish().

  /// The values of the first so many registers can outlast a block.
  std::uint32_t lasting_registers = 0;
  Effects effects;
  /// Some of it, or of what it calls, was too large or too tangled to be lowered.
  bool is_cut_short = false;
};

struct Graph {
  /// A function calls only those that were finished before it.
  std::deque<Function> functions;
  /// The first stands for all memory that is reached through an address of unknown origin.
  std::vector<Object> objects{1};
  /// PTX has warps of 32, and its barriers do not wait for threads that have ended.
  bool is_ptx = false;
};

}  // namespace clptx::lang::flow
