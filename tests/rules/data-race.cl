#include "kernels.h"
void put(local int *s, int at, int v) { s[at] = v; }
KERNEL(k1) { local int t[64]; t[L] = in[G]; o[G] = t[63 - L]; } // finds t[63 - L] | says work-item 63 writes | note t[L]
KERNEL(k2) { s[L] = in[G]; mem_fence(CLK_LOCAL_MEM_FENCE); o[G] = s[L ^ 1]; } // finds | fix barrier(CLK_LOCAL | unsafe
KERNEL(k3) { o[0] += in[G]; } // finds | says atomic
KERNEL(k4) { if (L == 0) o[0] += get_group_id(0); } // finds | says work-groups 0 and 1
KERNEL(k5) { s[0] = L; SYNC; o[G] = s[0]; } // finds | says both write
KERNEL(k6) { o[G / 2] = in[G]; } // finds
KERNEL(k7) { put(s, L, in[G]); o[G] = s[0]; } // finds
KERNEL(k8) { s[L] = in[G]; SYNC; for (int d = get_local_size(0) / 2; d > 0; d /= 2) if (L < d) s[L] += s[L + d]; } // finds
KERNEL(k9) { for (int i = 0; i < n; i++) { s[L] = in[G + i]; SYNC; o[G] += s[0]; } } // finds
KERNEL(k10) { local int h[16]; if (L < 16) h[L] = 0; atomic_inc(&h[in[G] & 15]); } // finds | says an element of 'h'
KERNEL(k11) { local int h[16]; if (L < 16) h[L] = 0; SYNC; atomic_inc(&h[in[G] & 15]); if (L < 16) o[G] = h[L]; } // finds
KERNEL(k12) { local int c; if (L == 0) c = 0; if (atomic_min(&o[G], 3) > 2) atomic_inc(&c); } // finds
KERNEL(k13) { local int c; if (L == 0) c = 0; SYNC; s[atomic_inc(&c)] = in[G]; o[G] = s[L]; } // finds
SIZE(64) KERNEL(k14) { local int t[8]; if (L < 8) t[L] = n; SYNC; o[G] = t[in[G] & 7]; if (L < 8) t[L] = in[L]; } // finds
KERNEL(k15) { volatile local int *v = s; v[L] = in[G]; if (L < 16) v[L] += v[L + 16]; } // finds | says lock step
KERNEL(k16) { local int t[64]; t[L] = in[G]; SYNC; o[G] = t[63 - L]; } // silent
KERNEL(k17) { s[L] = in[G]; o[G] = s[L]; } // silent
KERNEL(k18) { o[0] += in[0]; } // silent
KERNEL(k19) { if (G == 0) o[0] += n; } // silent
KERNEL(k20) { if (in[G] == 7) o[0] = 1; } // silent
KERNEL(k21) { s[0] = n; SYNC; o[G] = s[0]; } // silent
KERNEL(k22) { atomic_add(o, in[G]); } // silent
KERNEL(k23) { o[in[G]] = G; } // silent
KERNEL(k24) { if (G == n) o[0] = in[G]; } // silent
KERNEL(k25) { o[G * 1024 & (n - 1)] = G; } // silent
KERNEL(k26) { o[get_global_id(1) * n + G] = in[G] + get_global_id(1); } // silent
KERNEL(k27) { for (int i = G; i < n; i += get_global_size(0)) o[i] += in[i]; } // silent
KERNEL(k28) { s[L] = in[G]; for (int d = get_local_size(0) / 2; SYNC, d > 0; d /= 2) if (L < d) s[L] += s[L + d]; } // silent
KERNEL(k29) { for (int i = 0; i < 16; i++) s[16 * L + i] = 0; s[16 * L + (in[G] & 15)]++; o[G] = s[16 * L]; } // silent
KERNEL(k30) { local int h[16]; if (L < 16) h[L] = 0; SYNC; atomic_inc(&h[in[G] & 15]); SYNC; o[G] = h[L % 16]; } // silent
KERNEL(k31) { while (atomic_xchg(&o[0], 1)); o[1] += in[G]; atomic_xchg(&o[0], 0); } // silent
KERNEL(k32) { o[1 + G] = in[G]; mem_fence(CLK_GLOBAL_MEM_FENCE); if (atomic_inc(o) == n) o[1] += o[2]; } // silent
KERNEL(k33) { if (in[0]) s[L] = 1; else s[L ^ 1] = 2; } // silent
KERNEL(k34) { int y = 0; if (sizeof y == 8) y = get_local_id(1); s[L + y] = in[G]; SYNC; o[G] = s[0]; } // silent
