__device__ void f(int x, int y, int z, long long w) {
  asm("add.s32 %0, %1, 1; mul.lo.s32 %0, %0, %2;" : "+r"(x) : "r"(y), "r"(x));  // finds %0 | says both are 'x' | note %2 | fix "+&r"
  asm("add.s32 %0, %1, 1; mul.lo.s32 %0, %0, %1;" : "=r"(x) : "r"(x));  // finds %0 | fix "=&r" | unsafe
  asm("add.s32 %0, %0, 1; mul.lo.s32 %0, %0, %1;" : "+r"(x) : "r"(y));  // finds | says if they hold
  asm("add.s32 %0, %1, 1; mul.lo.s32 %0, %0, %1;" : "=&r"(x) : "r"(x));  // silent
  asm("add.s32 %0, %1, 1; mul.lo.s32 %0, %0, %1;" : "=r"(x) : "r"(y));  // silent
  asm("{.reg .s32 t; add.s32 t, %1, 1; mul.lo.s32 %0, t, %1;}" : "=r"(x) : "r"(x));  // silent
  asm("add.s32 %0, %0, 1; st.u32 [%1], %0;" : "+r"(x) : "l"(w));  // silent
  asm("add.s32 %0, %0, 1; add.s32 %0, %0, %1;" : "+r"(x) : "n"(1));  // silent
  asm("{.reg .pred p; setp.lt.s32 p, %1, 0; @p mov.s32 %0, 0; @!p mov.s32 %0, %1;}" : "=r"(x) : "r"(x));  // silent
}
