adoube_library(adoube_search adoube_notation Threads::Threads)
