adoube_library(adoube_match adoube_controllers)
adoube_use_qt(adoube_match <QObject>)
