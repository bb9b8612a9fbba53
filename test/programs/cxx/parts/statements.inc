Probe* inner = new Probe("inner");
