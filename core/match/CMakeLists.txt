adoube_library(adoube_match adoube_play)
adoube_use_qt(adoube_match <QObject>)
