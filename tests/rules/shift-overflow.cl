#include "values.h"
#define ROTATE(x, n) (((x) << (n)) | ((x) >> (32 - (n))))
#define FUNNEL(a, b, n) (((a) << (n)) | ((b) >> (32 - (n))))
#define HIGH(x) (sizeof(x) > 4 ? (x) >> 32 : 0)
void cases(VALUES) {
  const int word = 32;
  l >> 64; // finds | no fix
  l = ui << 32; // finds ui << 32 | says by 0, not 32 | fix (ulong)ui << 32 | unsafe
  l = i + j << 40; // finds | says by 8, not 40 | fix (long)(i + j) << 40
  l = (1 << word) - 1; // finds | note 32
  ui >>= 32; // finds
  cv << 8; // finds | says the 8 bits | no fix
  n << (int4)(0, 16, 32, 48); // finds
  FUNNEL(ui, (uint)i, 0); // finds
  ui << 31; // silent
  l << 32; // silent
  c << 8; // silent
  c <<= 8; // silent
  cv << 7; // silent
  ui << i; // silent
  ui >> -i; // silent
  ROTATE(ui, 0); // silent
  ROTATE(ui, 32); // silent
  HIGH(ui); // silent
  get_global_id(0) >> 32; // silent
}
