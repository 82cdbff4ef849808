add_executable(judge_fuzzer EXCLUDE_FROM_ALL fuzzer.cpp)
target_link_libraries(judge_fuzzer PRIVATE explain)
target_link_options(judge_fuzzer PRIVATE -fsanitize=fuzzer)
