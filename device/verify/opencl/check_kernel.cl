// The kernel that engine.h describes. It is read after the user's files, so every name begins with clptx_.
// check_program() defines CLPTX_POISON, CLPTX_GROUP_SIZE, CLPTX_SCRATCH_BYTES, CLPTX_IS_CPU, CLPTX_TABLE,
// CLPTX_NUMBERS_INPUTS and CLPTX_ALL_CHECKS ahead of this, and appends a function for each check.
typedef ushort __attribute__((may_alias)) clptx_bits;
// It has room for any vector, on a device that may lack long.
typedef struct __attribute__((aligned(128))) { uint16 low, high; } clptx_room;
constant clptx_bits clptx_table[] __attribute__((aligned(32))) = {CLPTX_TABLE};

// These poison the halves around a store, and count those that it should not have changed.
#define CLPTX_GUARDS(space) \
  __attribute__((noinline)) void clptx_guard_##space(space clptx_bits *halves, uint count) { \
    for (uint k = 0; k < count; ++k) halves[k] = CLPTX_POISON; \
  } \
  __attribute__((noinline)) uint clptx_changed_##space(space clptx_bits *halves, uint stride, uint offset) { \
    uint changed = 0; \
    for (uint k = 0; k < 4 * stride; ++k) changed += k - offset * stride >= stride && halves[k] != CLPTX_POISON; \
    return changed; \
  }
CLPTX_GUARDS(global) CLPTX_GUARDS(local) CLPTX_GUARDS(private)

// A processor's work-items each take a stretch of memory, and a GPU's take turns through it.
#if CLPTX_IS_CPU
#define CLPTX_LOOP(calls) \
  const uint clptx_share = (calls + clptx_items - 1) / clptx_items, clptx_end = (clptx_item + 1) * clptx_share; \
  for (uint clptx_i = clptx_end - clptx_share; clptx_i < (clptx_end < calls ? clptx_end : calls); ++clptx_i)
#else
#define CLPTX_LOOP(calls) for (uint clptx_i = clptx_item; clptx_i < calls; clptx_i += clptx_items)
#endif

#define CLPTX_EACH_CALL(lanes) \
  clptx_room clptx_own; \
  private uchar *clptx_private = (private uchar *)&clptx_own; \
  CLPTX_LOOP(clptx_count / lanes)

#define CLPTX_BUFFERS \
  global const uchar *clptx_in0, global const uchar *clptx_in1, global const uchar *clptx_in2, \
  global const uchar *clptx_in3, global uchar *clptx_out0, global uchar *clptx_out1, global uchar *clptx_global

// A function for each check keeps the compiler's time linear.
#define CLPTX_CHECK(n) \
  __attribute__((noinline)) void clptx_check_##n(uint clptx_item, uint clptx_items, uint clptx_count, CLPTX_BUFFERS, \
                                                 local uchar *clptx_local, bool clptx_numbers, uint clptx_first)
#define CLPTX_DECLARE(n) CLPTX_CHECK(n);
CLPTX_ALL_CHECKS(CLPTX_DECLARE)

#define CLPTX_CASE(n) \
  case n: \
    clptx_check_##n(clptx_item, clptx_items, clptx_count, clptx_in0, clptx_in1, clptx_in2, clptx_in3, clptx_out0, \
                    clptx_out1, clptx_global, clptx_local, clptx_numbers, clptx_first); \
    break;

kernel void clptx_check(uint clptx_which, uint clptx_count, CLPTX_BUFFERS) {
  local clptx_room clptx_locals[CLPTX_GROUP_SIZE];
  const uint clptx_item = get_global_id(0), clptx_items = get_global_size(0);
  local uchar *clptx_local = (local uchar *)&clptx_locals[get_local_id(0)];
  clptx_global += clptx_item * CLPTX_SCRATCH_BYTES;
  const bool clptx_numbers = clptx_which & CLPTX_NUMBERS_INPUTS;
  const uint clptx_first = *(global const uint *)clptx_in0;
  switch (clptx_which & ~CLPTX_NUMBERS_INPUTS) { CLPTX_ALL_CHECKS(CLPTX_CASE) }
}
