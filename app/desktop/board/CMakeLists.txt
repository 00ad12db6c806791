adoube_library(adoube_board adoube_notation Qt6::Widgets Qt6::Svg)
adoube_use_qt(adoube_board <QPainter> <QWidget>)
