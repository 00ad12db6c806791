adoube_library(adoube_study adoube_document adoube_engines adoube_insights)
adoube_use_qt(adoube_study <QObject> <QTimer> <QFuture>)
