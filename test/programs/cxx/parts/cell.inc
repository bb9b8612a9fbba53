#include <arc/arc.h>
struct NAME { TYPE* value; void set(TYPE* to) { value = to; } };
#undef NAME
#undef TYPE
