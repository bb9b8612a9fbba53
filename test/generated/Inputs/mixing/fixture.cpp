
// The slots of one kind. T is a slot's type, P that of its value, and B one that P converts to.
struct $name {
  using P = $value;
  using T = $qualifier P;
  using B = $base;
  using Class = std::remove_pointer_t<P>;
  struct Box : arc::Object { T field{}; };
  struct Maker {
    P operator*() const { return make(); }
    void operator++() { --left; }
    bool operator!=(Maker) const { return left; }
    int left;
  };
  struct Makers { Maker begin() { return {2}; } Maker end() { return {}; } };

  $name() {
    keepsAll = $keepsAll, self = this;
    field = fill(), global = fill(), array[0] = fill(), list[0] = fill(), box->field = fill();
  }
  ~$name() { showAll(), clear(); }
  static P make() { return $make; }
  P copyOne() { return make(); }
  static std::vector<P> makeList() { std::vector<P> made; made.push_back(make()); return made; }
  // Something else must hold what a weak slot is given.
  P fill() { P made = make(); if ($isWeak) owners.push_back(made); return made; }
  void showAll() { show(field), show(global), show(array[0]), show(list[0]), show(box->field); }
  static void clear() {
    self->field = P(), global = P(), self->array[0] = P(), self->list[0] = P();
    self->box->field = P(), self->owners.clear();
  }

  $field field;
  T array[1]{};
  std::vector<T> list = std::vector<T>(1);
  Box* box = new Box;
  std::vector<P> owners;
  static inline T global{};
  static inline $name* self;
};
