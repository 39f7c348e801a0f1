#include "values.h"
#define FAR 1e10f
void cases(VALUES) {
  convert_uint(-2.5f); // finds | says _sat | fix convert_uint_sat(-2.5f) | unsafe
  convert_uchar_rte(255.5f); // finds | fix convert_uchar_sat_rte(
  convert_uint_rtn(-0.5f); // finds
  convert_int(2147483647.0f); // finds
  (int)FAR; // finds | note 1e10f | fix convert_int_sat(FAR)
  (int)INFINITY; // finds
  convert_uchar4((float4)(x, 1.0f, 256.0f, y)); // finds
  convert_uint_sat(-2.5f); // silent
  convert_uint(-0.5f); // silent
  convert_uchar(255.5f); // silent
  convert_int(-2147483648.0f); // silent
  (long)FAR; // silent
  convert_uint(-1); // silent
  convert_uint(x); // silent
  (float)1e300; // silent
}
