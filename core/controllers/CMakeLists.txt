adoube_library(adoube_controllers adoube_engines adoube_insight adoube_storage Qt6::Concurrent)
adoube_use_qt(adoube_controllers <QObject> <QTimer> <QFuture>)
