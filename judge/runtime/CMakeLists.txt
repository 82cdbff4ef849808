# Users' machines compile the runner into their cache. This target is only for the linters.
add_library(runner OBJECT EXCLUDE_FROM_ALL runner.cpp)
target_link_libraries(runner PRIVATE sdk)
