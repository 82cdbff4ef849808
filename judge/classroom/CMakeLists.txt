add_library(classroom INTERFACE)
