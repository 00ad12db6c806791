adoube_library(adoube_engines adoube_uci Qt6::Core)
adoube_use_qt(adoube_engines <QObject>)
