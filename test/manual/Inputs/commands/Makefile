app: main.o model.o
	$(CXX) $^ -o $@
