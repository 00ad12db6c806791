adoube_library(adoube_document adoube_storage adoube_jobs)
adoube_use_qt(adoube_document <QObject> <QTimer> <QFuture>)
