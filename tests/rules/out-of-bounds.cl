#include "kernels.h"
void fill(int *a, int count) { for (int i = 0; i < count; i++) a[i] = i; }
KERNEL(k1) { int a[4]; for (int i = 0; i <= 4; i++) a[i] = in[i]; o[G] = a[G % 4]; } // finds a[i] | says a[4], but 'a' has 4
KERNEL(k2) { int a[8] = {0}; vstore4((int4)(1), 2, a); o[G] = a[0]; } // finds | says bytes 32 to 47
SIZE(16) KERNEL(k3) { local int t[8]; t[L] = in[G]; } // finds | says work-item 8
KERNEL(k4) { local int t[64]; t[L] = in[G]; SYNC; o[G] = t[(int)L - 1]; } // finds | says before the start
KERNEL(k5) { int a[4]; fill(a, 5); o[G] = a[0]; } // finds fill(a, 5)
KERNEL(k6) { int a[4]; for (int i = 0; i < 4; i++) a[i] = in[i]; o[G] = a[G % 4]; } // silent
KERNEL(k7) { int a[4]; for (int i = 0; i < n; i++) a[i] = in[i]; o[G] = a[0]; } // silent
KERNEL(k8) { local int t[8]; t[L] = in[G]; } // silent
SIZE(16) KERNEL(k9) { local int t[8]; if (L < 8) t[L] = in[G]; } // silent
KERNEL(k10) { int a[4] = {0}; for (int i = 0; i < 8; i++) if (i < in[0]) a[i] = i; o[G] = a[0]; } // silent
KERNEL(k11) { int a[4]; fill(a, 4); o[G] = a[0]; } // silent
