adoube_library(adoube_progress adoube_learning Qt6::Core)
target_link_libraries(adoube_progress PRIVATE Qt6::Sql)
adoube_use_qt(adoube_progress <QObject>)
