#include "model.h"
int main() { return makeModel() ? 0 : 1; }
