add_subdirectory(rules)
add_subdirectory(notation)
add_subdirectory(game)
