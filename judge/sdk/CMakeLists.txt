add_library(sdk INTERFACE)
target_include_directories(sdk INTERFACE ..)

# Users' machines compile the runner into their cache. This target is only for the linters.
add_library(sdk_runner OBJECT EXCLUDE_FROM_ALL runtime/runner.cpp)
target_link_libraries(sdk_runner PRIVATE sdk)
