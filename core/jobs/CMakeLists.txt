adoube_library(adoube_jobs Qt6::Concurrent)
