__device__ void f(int x) {
  asm(".reg .s32 t; neg.s32 t, %0; neg.s32 %0, t;\n" : "+r"(x));  // finds t | says register | fix "{ .reg | unsafe
  asm volatile("again: bra again;");  // finds again | says label | fix bra again; }"
  asm("{.reg .s32 t; neg.s32 t, %0; neg.s32 %0, t;}" : "+r"(x));  // silent
  asm volatile("spin%=: bra spin%=;" : "+r"(x));  // silent
}
__device__ void in_several(int x) {
  asm volatile(".reg .pred kept; setp.eq.s32 kept, %0, 0;" :: "r"(x));  // silent
  asm volatile("@kept trap;");
  asm volatile("{");
  asm volatile(".reg .s32 t; neg.s32 t, %0; neg.s32 %0, t;" : "+r"(x));  // silent
  asm volatile("}");
}
__global__ void k(int x) {
  asm(".reg .s32 t; neg.s32 t, %0; neg.s32 %0, t;" : "+r"(x));  // silent
  for (int i = 0; i < 4; ++i) asm(".reg .s32 u; neg.s32 u, %0; neg.s32 %0, u;" : "+r"(x));  // finds u
}
