game::Sprite* load();
