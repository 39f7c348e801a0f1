#include "values.h"
#define KNOWN 4
#ifndef WIDTH
#define WIDTH 8
#endif
void cases(VALUES) {
  x = LIMIT; // finds LIMIT | says a value
  { ELEM a = x; } // finds ELEM | says a type
  x = LOAD(v, 1); // finds LOAD | says with arguments
  x = LIMIT + 1; // silent
  x = KNOWN; // silent
  x = WIDTH; // silent
  x = M_PI_F; // silent
}
