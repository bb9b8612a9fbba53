// A receiver stays alive through the call, even if a statement expression among the arguments clears its variable.
#include "probe.h"
struct User : Probe {
  User() : Probe("u") {}
  void use(int) { show(this); }
};
int main() {
  User* user = new User;
  user->use(__extension__({
    user = nullptr;
    0;
  }));
}
// prints: +u =u -u
