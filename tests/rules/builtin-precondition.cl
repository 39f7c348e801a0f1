// flags: -cl-std=CL2.0
#include "values.h"
#define EDGES CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE
constant sampler_t smooth = EDGES | CLK_FILTER_LINEAR;
constant sampler_t exact = EDGES | CLK_FILTER_NEAREST;
constant sampler_t scaled = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_NEAREST;
constant sampler_t tiled = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_MIRRORED_REPEAT | CLK_FILTER_NEAREST;
void images(VALUES, read_only image2d_t image, sampler_t given) {
  const sampler_t own = CLK_ADDRESS_NONE | CLK_FILTER_LINEAR;
  read_imageui(image, smooth, n.xy); // finds | says CLK_FILTER_NEAREST
  read_imagei(image, smooth, v.xy); // finds | says not interpolated
  read_imagef(image, smooth, n.xy); // finds | says integer coordinates
  read_imagef(image, own, n.xy); // finds
  read_imagef(image, scaled, n.xy); // finds | says CLK_NORMALIZED_COORDS_FALSE
  read_imagef(image, tiled, v.xy); // finds | says repeats
  read_imagef(image, smooth, v.xy); // silent
  read_imagef(image, own, v.xy); // silent
  read_imagef(image, scaled, v.xy); // silent
  read_imageui(image, scaled, v.xy); // silent
  read_imageui(image, exact, n.xy); // silent
  read_imageui(image, given, n.xy); // silent
  read_imageui(image, n.xy); // silent
}
void atomics(VALUES, global atomic_int *a, global atomic_flag *flag, memory_order given) {
  const memory_order both = memory_order_acq_rel;
  atomic_load_explicit(a, memory_order_release); // finds | says a load cannot release
  atomic_load_explicit(a, both, memory_scope_device); // finds | note memory_order_acq_rel
  atomic_store_explicit(a, 1, memory_order_acquire); // finds
  atomic_flag_clear_explicit(flag, memory_order_acquire); // finds
  atomic_compare_exchange_weak_explicit(a, &i, 1, both, both); // finds | says only loads
  atomic_compare_exchange_weak_explicit(a, &i, 1, memory_order_relaxed, memory_order_seq_cst); // finds | says stronger
  atomic_fetch_add_explicit(a, 1, memory_order_relaxed, memory_scope_work_item); // finds | says scope
  atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, both, memory_scope_work_item); // finds
  atomic_load_explicit(a, memory_order_acquire); // silent
  atomic_load_explicit(a, given); // silent
  atomic_load_explicit(a, b ? memory_order_relaxed : memory_order_acquire); // silent
  atomic_store_explicit(a, 1, memory_order_release, memory_scope_work_group); // silent
  atomic_flag_test_and_set_explicit(flag, memory_order_acquire); // silent
  atomic_compare_exchange_weak_explicit(a, &i, 1, both, memory_order_acquire); // silent
  atomic_compare_exchange_weak_explicit(a, &i, 1, memory_order_seq_cst, memory_order_seq_cst); // silent
  atomic_fetch_add_explicit(a, 1, both); // silent
  atomic_work_item_fence(CLK_IMAGE_MEM_FENCE, both, memory_scope_work_item); // silent
}
enum { kDimensions = 3 };
void numbers(VALUES, local float *tile) {
  get_global_id(3); // finds | says dimindx is 3
  get_local_size(kDimensions); // finds
  mul24(i, 1 << 23); // finds | says 8388608 is implementation-defined
  mad24(n, (int4)(1, 2, 3, 0x1000193), n); // finds
  clamp(x, 1.0f, 0.0f); // finds | says minval is 1 and maxval is 0
  clamp(v, (float4)(2.0f), (float4)(-2.0f)); // finds
  async_work_group_strided_copy(tile, p, 4, 0, 0); // finds | says source
  async_work_group_strided_copy(p, tile, 4, 0, 0); // finds | says destination
  get_global_id(2); // silent
  get_global_id(kDimensions - 1); // silent
  get_global_id(ui); // silent
  kDimensions > 3 ? get_global_id(3) : 0; // silent
  mul24(ui, 1u << 23); // silent
  mad24(i, j, 1 << 30); // silent
  clamp(x, 0.0f, 0.0f); // silent
  clamp(x, y, 0.0f); // silent
  clamp(l, LONG_MIN, LONG_MAX); // silent
  async_work_group_strided_copy(tile, p, 4, 2, 0); // silent
}
