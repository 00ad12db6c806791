add_subdirectory(engine)
add_subdirectory(desktop/board)
