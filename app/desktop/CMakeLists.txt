add_subdirectory(board)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/desktop/(board/[^/]*|main\\.cpp)$")
add_library(adoube_desktop STATIC ${sources})
target_link_libraries(adoube_desktop PUBLIC adoube_board adoube_controllers adoube_text)
adoube_use_qt(adoube_desktop <QApplication> <QDialog> <QBoxLayout> <QLabel> <QPainter> <QPushButton> <QAction>
              <QTimer> <QAbstractItemView> <QThreadPool>)

add_executable(adoube main.cpp)
target_link_libraries(adoube PRIVATE adoube_desktop adoube_resources)
