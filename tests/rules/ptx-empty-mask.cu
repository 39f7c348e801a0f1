__device__ void f(unsigned v, unsigned mask) {
  asm volatile("shfl.sync.bfly.b32 %0, %0, 1, 31, 0;" : "+r"(v));  // finds 0 | fix 31, 0xffffffff; | unsafe
  asm volatile("bar.warp.sync 0x00;");  // finds 0x00
  asm volatile("bar.warp.sync %0;" :: "n"(0));  // finds %0
  asm volatile("bar.warp.sync %0;" :: "n"(kMask));  // silent
  asm volatile("shfl.sync.idx.b32 %0, %0, 0, 0, 0x10;" : "+r"(v));  // silent
  asm volatile("shfl.sync.idx.b32 %0, %0, 0, 31, %1;" : "+r"(v) : "r"(mask));  // silent
  asm volatile("bar.sync 0;");  // silent
}
