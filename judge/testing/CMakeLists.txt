judge_module(testing USES base GTest::gmock GTest::gtest LINKS PkgConfig::cpp-httplib)
target_compile_options(testing PRIVATE -O0)
configure_file(paths.hpp.in paths.hpp @ONLY)
target_include_directories(testing PUBLIC "${CMAKE_CURRENT_BINARY_DIR}/..")
