# Finds one installation of clang: its program, as JUDGE_CLANG, and its library, as clang_library.
# A precompiled header is read only by the version that wrote it, so the two must belong together.
find_program(LLVM_CONFIG NAMES llvm-config-19 llvm-config REQUIRED)
execute_process(COMMAND "${LLVM_CONFIG}" --bindir --includedir --libdir
                OUTPUT_VARIABLE folders OUTPUT_STRIP_TRAILING_WHITESPACE)
string(REPLACE "\n" ";" folders "${folders}")
list(POP_FRONT folders programs headers libraries)

find_program(JUDGE_CLANG clang++ PATHS "${programs}" NO_DEFAULT_PATH REQUIRED)
find_path(CLANG_HEADERS clang/AST/Decl.h PATHS "${headers}" NO_DEFAULT_PATH REQUIRED)
find_library(CLANG_LIBRARY clang-cpp PATHS "${libraries}" NO_DEFAULT_PATH REQUIRED)
find_library(LLVM_LIBRARY LLVM PATHS "${libraries}" NO_DEFAULT_PATH REQUIRED)

add_library(clang_library INTERFACE)
target_include_directories(clang_library SYSTEM INTERFACE "${CLANG_HEADERS}")
target_link_libraries(clang_library INTERFACE "${CLANG_LIBRARY}" "${LLVM_LIBRARY}")
