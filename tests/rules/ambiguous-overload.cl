#include "values.h"
void cases(VALUES, short4 sv) {
  clamp(hv, 0.0f, 1.0f); // finds | says clamp(half4, float, float) | fix clamp(hv, (half)0.0f, (half)1.0f) | unsafe
  clamp(v, 0, 1); // finds
  max(v, i + 1); // finds | fix max(v, (float)(i + 1))
  mix(v, w, 0.5); // finds
  clamp(sv, 0, 255); // finds
  clamp(v, 0.0f, 1.0f); // silent
  clamp(v, 0.0f, 1); // silent
  pow(v, 2); // silent
  max(n, s); // silent
  fmax(dv, 0.0f); // silent
  ldexp(v, s); // silent
  vload4(0, p); // silent
}
