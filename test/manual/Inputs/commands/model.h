#pragma once
#include <arc/arc.h>
struct Model : arc::Object {};
Model* makeModel();
