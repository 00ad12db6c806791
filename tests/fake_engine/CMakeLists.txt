add_executable(fake-engine main.cpp)
