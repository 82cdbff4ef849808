add_library(sdk INTERFACE)
target_include_directories(sdk INTERFACE ..)
