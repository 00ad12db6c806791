adoube_library(adoube_play adoube_engines adoube_learning)
adoube_use_qt(adoube_play <QObject> <QTimer> <QFuture>)
