#include "values.h"
#define FRAC(a) ((a) - floor(a))
void cases(VALUES) {
  x - floor(x); // finds x - floor(x) | says fract | fix fract(x, &(private float){0}) | unsafe
  v - floor(v); // finds | fix fract(v, &(private float4){(float4)0})
  d -= floor(d); // finds | fix d = fract(d, &(private double){0})
  p[i] * y - floor(p[i] * y); // finds
  FRAC(v.x); // finds | no fix
  { float whole = floor(x); x - whole; } // finds | note floor(x)
  { int cell = (int)floor(x); x - cell; } // finds
  v - convert_float4(convert_int4_rtn(v)); // finds
  x - floor(y); // silent
  floor(x) - x; // silent
  x - trunc(x); // silent
  x - y * floor(x / y); // silent
  v.x - floor(v.y); // silent
  fabs(x) - floor(fabs(x)); // silent
  fmin(x - floor(x), 0x1.fffffep-1f); // silent
  { float whole = floor(z); z += 1; z - whole; } // silent
  unknown(x) - floor(unknown(x)); // silent
}
