add_subdirectory(engine)
add_subdirectory(desktop)
add_subdirectory(text)
add_subdirectory(cli)
