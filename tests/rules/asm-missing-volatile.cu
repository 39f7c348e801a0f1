__device__ void f(unsigned *p, unsigned v, unsigned long long t, unsigned bar) {
  asm("ld.acquire.gpu.u32 %0, [%1];" : "=r"(v) : "l"(p));  // finds ld.acquire.gpu.u32 | fix asm volatile( | unsafe
  __asm__ ("ld.global.volatile.u32 %0, [%1];" : "=r"(v) : "l"(p));  // finds | fix __asm__ volatile (
  asm("atom.add.u32 %0, [%1], 1;" : "=r"(v) : "l"(p));  // finds atom.add.u32
  asm("mov.u64 %0, %%clock64;" : "=l"(t));  // finds %%clock64
  asm("mbarrier.arrive.shared.b64 %0, [%1];" : "=l"(t) : "r"(bar));  // finds
  asm volatile("ld.acquire.gpu.u32 %0, [%1];" : "=r"(v) : "l"(p));  // silent
  asm VOLATILE("ld.acquire.gpu.u32 %0, [%1];" : "=r"(v) : "l"(p));  // silent
  asm("ld.acquire.gpu.u32 %0, [%1];" : "=r"(v) : "l"(p) : "memory");  // silent
  asm("ld.global.u32 %0, [%1];" : "=r"(v) : "l"(p));  // silent
  asm("mbarrier.arrive.shared.b64 _, [%0];" :: "r"(bar));  // silent
  asm("mov.u32 %0, %%laneid;" : "=r"(v));  // silent
}
