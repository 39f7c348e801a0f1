#include "kernels.h"
KERNEL(k1) { async_work_group_copy(s, in, 64, 0); o[G] = s[L]; } // finds s[L] | says still be writing
KERNEL(k2) { event_t e = async_work_group_copy(s, in, 64, 0); SYNC; o[G] = s[L]; wait_group_events(1, &e); } // finds
KERNEL(k3) { s[L] = in[G]; SYNC; async_work_group_copy(o, s, 4, 0); s[L] = 0; } // finds | says still be reading
KERNEL(k4) { event_t e = async_work_group_copy(s, in, 64, 0); wait_group_events(1, &e); o[G] = s[L]; } // silent
KERNEL(k5) { event_t e = async_work_group_copy(s, in, 64, 0); o[G] = in[G]; wait_group_events(1, &e); } // silent
SIZE(64) KERNEL(k6) { s[L] = n; event_t e = async_work_group_copy(s + 64, in, 64, 0); o[G] = s[L]; } // silent
