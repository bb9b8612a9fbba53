#pragma once
#include "probe.h"
struct Owner : arc::Object {
  Probe* get() const;
  Probe* detach();
  Probe* item = new Probe("item");
};
void getByHand(Owner* owner);
