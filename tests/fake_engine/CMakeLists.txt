add_executable(fake-engine main.cpp)
target_link_libraries(fake-engine PRIVATE adoube_uci)
