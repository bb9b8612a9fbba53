#include "model.h"
Model* makeModel() { return new Model; }
