#include "values.h"
#define IS_BAD(a) (isnan(a) | isinf(a))
int4 is_bad(float4 v) { return isnan(v); }
void cases(VALUES) {
  isnan(v) == 1; // finds isnan(v) == 1 | says never true | fix isnan(v) != 0 | unsafe
  isinf(dv) != 1; // finds | says always true | fix isinf(dv) == 0
  (v > w) > 0; // finds | fix (v > w) != 0
  (short)0 < signbit(hv); // finds | fix signbit(hv) != (short)0
  isless(v, w) >= (int4)(1); // finds
  IS_BAD(v) == 1; // finds
  { int4 m = v > w; m.x == 1; } // finds | note v > w
  { int4 m = !n; if (m.s2 == true) x = 0; } // finds
  as_uint4(v > w) == 1; // finds
  is_bad(v) == 1; // finds | note isnan(v)
  mix(v, w, convert_float4(v > w)); // finds | says weight of -1 | fix (-convert_float4(v > w))
  dot(convert_float4(v > w), (float4)(1.0f)); // finds
  n += isinf(v); // finds | says counts down | fix n -= isinf(v)
  n = n + (v > w && w > 0); // finds | fix n = n - (v > w
  v += convert_float4(v > w); // finds
  { int4 m = v > w; i = m.x + m.y + m.z + m.w; } // finds m.x + m.y + m.z + m.w
  w = v * convert_float4(v > 0); // finds | says changes the sign
  { int4 m = n * (v > 0); i = any(m); } // finds
  n = 3 + 2 * (v < w); // finds | says changes the sign
  n *= n > 0; // finds | fix n *= -(n > 0)
  n = (v > 0) - (v < 0); // finds | says opposite of the sign
}
void correct(VALUES) {
  isnan(x) == 1; // silent
  i += x > y; // silent
  isnan(v) == -1; // silent
  isnan(v) != 0; // silent
  (v > w) < 0; // silent
  (v > w) == (w > 0); // silent
  as_uint4(v > w) > 0; // silent
  -isnan(v) == 1; // silent
  select(n, n, v > w) == 1; // silent
  any(v > w) == 1; // silent
  mix(v, w, -convert_float4(v > w)); // silent
  -dot(convert_float4(v > w), w); // silent
  n -= isinf(v); // silent
  n += (v > w) & 1; // silent
  n += abs(v > w) > 5 ? 1 : 0; // silent
  n = (v < 0) - (v > 0); // silent
  n = convert_int4(v) + (v < 0); // silent
  w -= v * convert_float4(v > 0); // silent
  w = -v * convert_float4(v > 0); // silent
  n = (v > 0) * (w > 0); // silent
  n = (v > 0) * -2; // silent
  { int4 one = (int4)(1, 1, 1, 1); n = one + 2 * (v < w); } // silent
  v = shuffle(v, as_uint4((v < w) * 2 + (int4)(2, 3, 2, 3))); // silent
  { int4 m = (v > 0) * (w > 0) * (v < 8); i = m.x && m.y; } // silent
  { int4 m = n; m *= v > 0; if (m.x) x = 0; i = m.y != 0; } // silent
  { int4 m = v > w; i = -(m.x + m.y + m.z + m.w); } // silent
  { int4 m = v > w; if (m.x + m.y == -2) x = 0; } // silent
  { int4 count = 0; count += v > w; n = -count; } // silent
  { int4 m = v > w; m &= 1; m == 1; } // silent
}
