__device__ void f(int ok, int &given) {
  int a = 0, b, c[2] = {}, d, e;
  asm("{.reg .pred p; setp.ne.s32 p, %1, 0; @p mov.s32 %0, 1;}" : "=r"(a) : "r"(ok));  // finds %0 | says @p | fix "+r"(a) | unsafe
  asm("{.reg .pred p; setp.ne.s32 p, %1, 0; @!p mov.s32 %0, 1;}" : "=r"(c[1]) : "r"(ok));  // finds | note "=r"(c[1])
  asm("{.reg .pred p; setp.ne.s32 p, %1, 0; @p mov.s32 %0, 1;}" : "=r"(given) : "r"(ok));  // finds
  asm("{.reg .pred p; setp.ne.s32 p, %1, 0; @p mov.s32 %0, 1;}" : "=r"(b) : "r"(ok));  // silent
  asm("{.reg .pred p; setp.ne.s32 p, %1, 0; @p mov.s32 %0, 1;}" : "+r"(a) : "r"(ok));  // silent
  asm("{.reg .pred p; setp.ne.s32 p, %1, 0; @p mov.s32 %0, 1;}" : "=r"(a) : "r"(ok), "0"(a));  // silent
  d = e = 0;
  asm("{.reg .pred p; setp.ne.s32 p, %1, 0; mov.s32 %0, 0; @p mov.s32 %0, 1;}" : "=r"(d) : "r"(ok));  // silent
  asm("{.reg .pred p; setp.ne.s32 p, %1, 0; @p mov.s32 %0, 1; @!p mov.s32 %0, 2;}" : "=r"(e) : "r"(ok));  // silent
}
