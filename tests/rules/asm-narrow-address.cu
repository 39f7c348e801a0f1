__device__ void f(unsigned at, unsigned *p, unsigned v) {
  asm volatile("ldmatrix.sync.aligned.m8n8.x1.b16 {%0}, [%1];" : "=r"(v) : "r"(at));  // finds %1 | fix .x1.shared.b16 | unsafe
  asm volatile("st.v2.u32 [%0+8], {%1, %1};" :: "r"(at), "r"(v));  // finds %0 | fix st.shared.v2 | fix "l"(at)
  asm volatile("ld.global.u32 %0, [%1];" : "=r"(v) : "r"(at));  // finds %1 | says global
  asm volatile("prefetch.L2 [%0];" :: "r"(at));  // finds %0 | says generic
  asm volatile("cp.async.ca.shared.global [%0], [%1], 4;" :: "r"(at), "r"(v));  // finds %1 | says global
  asm volatile("cvta.to.shared.u32 %0, %1;" : "=r"(v) : "r"(at));  // finds %0 | says generic
#ifdef __LP64__
  asm volatile("ld.global.ca.u32 %0, [%1];" : "=r"(v) : "l"(p));
#define POINTER "l"
#else
  asm volatile("ld.global.ca.u32 %0, [%1];" : "=r"(v) : "r"(p));  // silent
#define POINTER "r"
  asm volatile("ld.global.cs.u32 %0, [%1];" : "=r"(v) : POINTER(p));  // silent
#endif
  asm volatile("ld.global.cg.u32 %0, [%1];" : "=r"(v) : POINTER(p));  // silent
  asm volatile("ld.shared.u32 %0, [%1];" : "=r"(v) : "r"(at));  // silent
  asm volatile("ld.local.u32 %0, [%1];" : "=r"(v) : "r"(at));  // silent
  asm volatile("ld.u32 %0, [%1];" : "=r"(v) : "l"(p));  // silent
  asm volatile("cp.async.ca.shared.global [%0], [%1], 4;" :: "r"(at), "l"(p));  // silent
  asm volatile("tcgen05.ld.sync.aligned.32x32b.x1.b32 {%0}, [%1];" : "=r"(v) : "r"(at));  // silent
}
