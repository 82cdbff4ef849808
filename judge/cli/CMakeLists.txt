judge_module(cli USES practice trace authoring classroom LINKS CLI11::CLI11 PkgConfig::md4c)

configure_file(build_info.hpp.in build_info.hpp @ONLY)
target_include_directories(cli PUBLIC "${CMAKE_CURRENT_BINARY_DIR}/..")
# CLI11 is slow to optimise, and runs for microseconds.
set_source_files_properties(parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O1)

add_executable(judge main.cpp)
target_link_libraries(judge PRIVATE cli)
add_dependencies(judge judge-clang judge-serve)
