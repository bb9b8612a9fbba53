// What a store drops dies after the store, so its destructor can read and write the property.
#include "probe.h"
struct Model { @property Probe* value; };
static Model model;
struct Meddler : Probe {
  Meddler() : Probe("meddler") {}
  ~Meddler() override {
    show(model.value);
    model.value = nullptr;
  }
};
int main() {
  model.value = new Meddler;
  model.value = new Probe("next");
  show(model.value);
}
// prints: +meddler +next =next -meddler -next =nil
