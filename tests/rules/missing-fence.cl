#include "kernels.h"
KERNEL(k1) { s[L] = in[G]; barrier(CLK_GLOBAL_MEM_FENCE); o[G] = s[0]; } // finds | fix CLK_LOCAL_MEM_FENCE | safe
KERNEL(k2) { s[L] = in[G]; barrier(0); o[G] = s[0]; } // finds | fix barrier(CLK_LOCAL_MEM_FENCE) | note s[0]
KERNEL(k3) { o[G] = in[G]; barrier(CLK_LOCAL_MEM_FENCE); s[L] = o[G ^ 1]; } // finds | says global memory
KERNEL(k4) { s[L] = in[G]; SYNC; o[G] = s[0]; } // silent
KERNEL(k5) { s[L] = in[G]; barrier(CLK_GLOBAL_MEM_FENCE); o[G] = s[L]; } // silent
KERNEL(k6) { s[L] = in[G]; barrier(n); o[G] = s[0]; } // silent
KERNEL(k7) { int v = o[G ^ 1]; SYNC; o[G] = v; } // silent
