#include "values.h"
#ifdef WIDE
typedef float row[8];
#else
typedef float4 row;
#endif
#define THIRD(v) v[2]
void cases(VALUES, global float4 *pixels, float8 wide, float4 *own) {
  float plain[4] = {0};
  float4 rows[2] = {v, w};
  row either = {0, 0, 0, 0};
  x = pixels[i][2]; // finds pixels[i][2] | fix pixels[i].z | safe
  (*own)[ 0 ] = x; // finds | fix (*own).x = x
  x = wide[7]; // finds | fix wide.s7
  x = either[1]; // finds | unsafe
  x = v[i]; // finds | says array | no fix
  x = THIRD(v); // finds | no fix
  x = pixels[i].z; // silent
  x = plain[i]; // silent
  w = rows[1]; // silent
  w = own[0]; // silent
  x = ((float *)own)[2]; // silent
  x = p[2]; // silent
}
