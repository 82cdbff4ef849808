add_library(trace INTERFACE)
