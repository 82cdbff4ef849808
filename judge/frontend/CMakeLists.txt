# A program of its own: loading clang would slow the start of every command.
judge_module(frontend USES sandbox LINKS clang_library)
# Its work is done inside clang's library, and clang's headers are slow to optimise.
target_compile_options(frontend PRIVATE -O1)

add_executable(judge-clang main.cpp)
target_link_libraries(judge-clang PRIVATE frontend)
set_target_properties(judge-clang PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
