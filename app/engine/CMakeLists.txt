add_executable(adoube-engine main.cpp console.cpp console.h)
target_include_directories(adoube-engine PRIVATE ..)
target_link_libraries(adoube-engine PRIVATE adoube_uci)
