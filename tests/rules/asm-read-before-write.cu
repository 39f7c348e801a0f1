#define MMA "wgmma.mma_async.sync.aligned.m64n8k32.f16.e4m3.e4m3 "
__device__ void f(int a, int b, long long d, int keep) {
  asm volatile("{.reg .pred p; setp.ne.b32 p, 1, 0; " MMA "{%0, %1}, %2, %2, p, 1, 1;}" : "=r"(a), "+r"(b) : "l"(d));  // finds %0 | fix "+r"(a)
  asm volatile("{.reg .pred p; setp.ne.b32 p, %3, 0; " MMA "{%0, %1}, %2, %2, p, 1, 1;}" : "=r"(a), "+r"(b) : "l"(d), "r"(keep));  // finds
  asm volatile("{.reg .pred p; setp.ne.b32 p, %3, 0; " MMA "{%0, %1}, %2, %2, p, 1, 1;}" : "=r"(a), "+r"(b) : "l"(d), "n"(1));  // finds
  asm volatile("{.reg .pred p; setp.ne.b32 p, 0, 0; " MMA "{%0, %1}, %2, %2, p, 1, 1;}" : "=r"(a), "+r"(b) : "l"(d));  // silent
  asm volatile("{.reg .pred p; setp.ne.b32 p, %3, 0; " MMA "{%0, %1}, %2, %2, p, 1, 1;}" : "=r"(a), "+r"(b) : "l"(d), "n"(0));  // silent
  asm volatile("{.reg .pred p; setp.ne.b32 p, %3, 0; " MMA "{%0, %1}, %2, %2, p, 1, 1;}" : "=r"(a), "+r"(b) : "l"(d), "n"(kKeep));  // silent
  asm volatile("{.reg .pred p; setp.ne.b32 p, 1, 0; " MMA "{%0, %1}, %2, %2, p, 1, 1;}" : "+r"(a), "+r"(b) : "l"(d));  // silent
}
