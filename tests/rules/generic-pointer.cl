#ifdef ON_THE_HOST
#define OWN
#else
#define OWN __private
#endif
#ifdef EXPLICIT
#define ANY __private
#else
#define ANY
#endif
typedef float Row[4];
typedef struct { float values[4]; private float *kept; } Block;
void stated(private float *to) { *to = 1; }
void by_macro(OWN float *to) { *to = 1; }
void sized(float to[4]) { *to = 1; }
void by_typedef(Row to) { *to = 1; }
void unstated(float *to) { *to = 1; }
void empty_macro(ANY float *to) { *to = 1; }
void cases(float *p, ANY float *q, private float *own, float array[4], Block *block, float4 v) {
  float mine[4];
  Block whole;
  stated(p); // finds p | says 'to'
  by_macro(q); // finds
  sized(p + 1); // finds
  by_typedef(&p[1]); // finds
  sized(block->values); // finds
  sized((float *)&v); // finds
  private float *copy = p; // finds
  copy = q; // finds
  unstated(p); // silent
  empty_macro(p); // silent
  unstated(own); // silent
  stated(own); // silent
  stated(array); // silent
  sized(mine); // silent
  sized(&mine[1]); // silent
  sized(whole.values); // silent
  sized(block->kept); // silent
  sized((private float *)p); // silent
  p = copy; // silent
}
