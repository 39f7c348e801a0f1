// Shorthand that lets a whole kernel stand on one line of a case.
#define L get_local_id(0)
#define G get_global_id(0)
#define SYNC barrier(CLK_LOCAL_MEM_FENCE)
#define KERNEL(name) kernel void name(global int* o, global const int* in, local int* s, int n)
#define SIZE(items) __attribute__((reqd_work_group_size(items, 1, 1)))
