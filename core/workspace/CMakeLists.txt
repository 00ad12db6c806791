adoube_library(adoube_workspace adoube_play adoube_study adoube_progress)
adoube_use_qt(adoube_workspace <QObject> <QTimer> <QFuture>)
