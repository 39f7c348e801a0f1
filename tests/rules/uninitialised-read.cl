#include "kernels.h"
void add(int *sum, int v) { *sum += v; }
void set(int *to, int v) { *to = v; }
KERNEL(k1) { int sum; for (int i = 0; i < 4; i++) sum += in[i]; o[G] = sum; } // finds | says 'sum'
KERNEL(k2) { int a; o[G] = a + a * a; } // finds
KERNEL(k3) { int sum; add(&sum, in[G]); o[G] = sum; } // finds add(&sum, in[G])
KERNEL(k4) { local int t[4]; o[G] = t[0]; } // finds
KERNEL(k5) { int a; if (n > 4) a = 1; o[G] = a; } // silent
KERNEL(k6) { int a; if (in[G]) a = 1; if (in[G]) o[G] = a; } // silent
KERNEL(k7) { int sum; set(&sum, in[G]); o[G] = sum; } // silent
KERNEL(k8) { int last; for (int i = 0; i < n; i++) { if (i > 0) o[G] += last; last = in[i]; } } // silent
KERNEL(k9) { float whole; fract((float)n, &whole); o[G] = whole; } // silent
KERNEL(k10) { int4 v; v.x = n; int4 w = v; o[G] = w.x; } // silent
