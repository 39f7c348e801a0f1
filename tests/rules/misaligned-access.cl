#include "kernels.h"
KERNEL(k1) { int4 v = *(global const int4 *)(in + 1); o[G] = v.x; } // finds | says vload4
KERNEL(k2) { int4 v = *(global const int4 *)(in + G); o[G] = v.x; } // finds | says work-item 1
KERNEL(k3) { *(global int2 *)(o + 2 * G + 1) = n; } // finds | says vstore2
KERNEL(k4) { int4 v = *(global const int4 *)(in + 4 * G); o[G] = v.x; } // silent
KERNEL(k5) { int4 v = *(global const int4 *)(in + n); o[G] = v.x; } // silent
KERNEL(k6) { int4 v = *(global const int4 *)(in + in[G]); o[G] = v.x; } // silent
KERNEL(k7) { o[G] = vload4(0, in + 1).x; } // silent
KERNEL(k8) { if (G % 4 == 0) { int4 v = *(global const int4 *)(in + G); o[G] = v.x; } } // silent
