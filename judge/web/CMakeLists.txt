add_library(web INTERFACE)
