__device__ void f(unsigned *p, unsigned v) {
  asm volatile("membar.gl;");  // finds membar.gl | says orders | fix "membar.gl;" ::: "memory") | unsafe
  asm volatile("st.global.u32 [%0], %1;" :: "l"(p), "r"(v));  // finds | says writes | fix "r"(v) : "memory")
  asm volatile("cp.async.wait_group 0;" :::);  // finds | fix ::: "memory")
  asm("ld.global.u32 %0, [%1];" : "=r"(v) : "l"(p));  // finds | says reads
  asm volatile("membar.gl;" ::: "memory");  // silent
  asm volatile("membar.gl;" ::: CLOBBERS);  // silent
  asm volatile("ld.global.u32 %0, [%1];" : "=r"(v) : "l"(p));  // silent
  asm("ld.global.nc.u32 %0, [%1];" : "=r"(v) : "l"(p));  // silent
  asm("add.u32 %0, %0, 1;" : "+r"(v));  // silent
}
