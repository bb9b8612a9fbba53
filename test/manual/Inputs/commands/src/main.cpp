#include <arc/arc.h>
int main() { return new arc::Object ? 0 : 1; }
