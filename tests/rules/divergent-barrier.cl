// flags: -cl-std=CL2.0
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
#include "kernels.h"
void meet(void) { SYNC; }
KERNEL(k1) { if (L < 4) SYNC; } // finds | says without work-item 4 | note L < 4
KERNEL(k2) { if (G >= n) return; SYNC; } // finds | says if n is
KERNEL(k3) { for (int i = G; i < n; i += get_global_size(0)) SYNC; } // finds
KERNEL(k4) { if (L % 2) SYNC; else SYNC; } // finds
KERNEL(k5) { if (in[G] > 0) SYNC; } // finds | says their data differ
KERNEL(k6) { if (L == 0) meet(); } // finds meet() | says in 'meet'
KERNEL(k7) { if (L == 0) o[G] = work_group_reduce_add(in[G]); } // finds
KERNEL(k8) { if (get_sub_group_local_id() == 0) o[G] = sub_group_reduce_add(in[G]); } // finds | says sub-group
KERNEL(k9) { if (L == 0) async_work_group_copy(s, in, 4, 0); } // finds
KERNEL(k10) { if (n > 4) SYNC; } // silent
KERNEL(k11) { if (get_group_id(0) >= n) return; SYNC; } // silent
KERNEL(k12) { if (in[get_group_id(0)] > 0) SYNC; } // silent
KERNEL(k13) { if (L == 0) s[0] = in[G]; SYNC; if (s[0] > 0) SYNC; } // silent
KERNEL(k14) { if (L < 4) o[G] = 0; meet(); } // silent
KERNEL(k15) { for (int i = 0; i < n; i++) { if (i == L) o[G] = 0; SYNC; } } // silent
KERNEL(k16) { if (work_group_any(in[G] > 0)) SYNC; } // silent
KERNEL(k17) { if (get_sub_group_id() == 0) o[G] = sub_group_reduce_add(in[G]); } // silent
SIZE(32) KERNEL(k18) { if (L < 32) SYNC; } // silent
KERNEL(k19) { for (int i = L; i < 1024; i += get_local_size(0)) SYNC; } // silent
